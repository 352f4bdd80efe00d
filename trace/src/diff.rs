//! Compares two traces, of which the second may be anybody's and may say less.

use std::collections::BTreeMap;

use crate::{Events, Level, Record, TraceEvent, Value};

/// The first place at which two traces disagree.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// The step in the reference.
    pub step: usize,
    /// The step in the other trace.
    pub other_step: usize,
    /// How they disagree.
    pub mismatch: Mismatch,
}

/// How two traces disagree.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    /// The events are of different types.
    Type,
    /// This field has different values.
    Field(&'static str),
    /// The other event has fields, and none that is known.
    Unread,
    /// The other trace has no more events.
    Missing,
    /// The reference has no more events.
    Extra,
}

/// What counts as a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Focus {
    /// What was done, and to what: the types of the events, and all their fields but bare numbers.
    Decisions,
    /// Those, and the numbers that led to them.
    Working,
    /// Those, and the checkpoints and openings of stages, which repeat the settings.
    Everything,
}

/// What a comparison found, and how much it covered.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Diff {
    /// Where they first disagree.
    pub difference: Option<Difference>,
    /// How many events had a value compared.
    pub compared: usize,
    /// The step in the reference of the last event that was matched.
    pub reached: usize,
}

/// Compares the types of event that `other` gives, by the fields that both give. A run of events
/// whose order does not matter is compared as a set. What either left in a gap is passed over.
pub fn diff(reference: &Events, other: &Events, tolerance: f64, focus: Focus) -> Diff {
    let mut terms = Terms { tolerance, focus, is_after_gap: false };
    let is_gap = |record: &Record| record.is(TraceEvent::KIND.Gap);
    let is_aside = |record: &Record| {
        record.kind.is_note()
            || (focus < Focus::Everything && record.kind.name.ends_with(".checkpoint"))
    };
    // Detail that only one side recorded is no disagreement, nor a result that a gap made it restate.
    let is_optional =
        |record: &Record| record.kind.level == Level::Fine || record.kind.name.ends_with(".result");
    let counts = |record: &Record| {
        !is_aside(record) && (!is_optional(record) || reference.has_named(record.kind.name))
    };
    let mut theirs = other.iter().filter(|record| counts(record) || is_gap(record)).peekable();
    let mut ours = reference.iter().peekable();

    let mut found = Diff::default();
    // The events since the last match, all of types that the other trace never gives.
    let mut passed_over = Vec::new();
    let mut stage = None;
    let difference = loop {
        let is_turn =
            |record: &Record| record.kind.level > Level::Stage && record.kind.stage() == stage;
        let is_ours_due = ours.peek().is_some_and(|next| other.has_named(next.kind.name));
        terms.is_after_gap =
            ours.next_if(is_gap).is_some() || (is_ours_due && theirs.next_if(is_gap).is_some());
        if terms.is_after_gap {
            while ours.next_if(|next| is_turn(next) || is_gap(next)).is_some() {}
            while theirs.next_if(|next| is_turn(next) || is_gap(next)).is_some() {}
        }
        let Some(first) = ours.next() else {
            let Some(extra) = theirs.find(|record| !is_gap(record)) else { return found };
            break Difference {
                step: reference.len(),
                other_step: extra.step,
                mismatch: Mismatch::Extra,
            };
        };
        stage = first.kind.stage().or(stage);
        let is_in_run = |next: &Record| first.kind.is_unordered && next.kind.is_unordered;
        let run = [first].into_iter().chain(std::iter::from_fn(|| ours.next_if(is_in_run)));
        let (run, ungiven): (Vec<_>, Vec<_>) =
            run.partition(|record| !is_aside(record) && other.has_named(record.kind.name));
        passed_over.extend(ungiven);

        // A stage of nothing but unordered turns is one run, and a gap can end it anywhere.
        let counterparts: Vec<_> =
            std::iter::from_fn(|| theirs.next_if(|next| !is_gap(next))).take(run.len()).collect();
        let run =
            &run[..if theirs.peek().is_some_and(is_gap) { counterparts.len() } else { run.len() }];
        let has_values = |their: &&Record| {
            terms.fields(their).any(|(name, _)| {
                run.iter()
                    .find(|our| our.kind.name == their.kind.name)
                    .is_some_and(|our| our.gives(name))
            })
        };
        found.compared += counterparts.iter().filter(has_values).count();
        match (terms.compare_runs(run, &counterparts, other.len()), run.last()) {
            (Some(difference), _) => break difference,
            (None, Some(last)) => (found.reached, passed_over) = (last.step, Vec::new()),
            (None, None) => {}
        }
    };

    // A bug can keep a program from ever printing some type. Where it prints the same facts under
    // another type is then the place where it went wrong.
    let their =
        other.at_step(difference.other_step).filter(|_| difference.mismatch != Mismatch::Missing);
    let misnamed =
        their.and_then(|their| passed_over.iter().find(|our| terms.has_all_fields(our, &their)));
    found.difference = Some(match misnamed.filter(|our| our.step < difference.step) {
        Some(our) => Difference { step: our.step, mismatch: Mismatch::Type, ..difference },
        None => difference,
    });
    found
}

#[derive(Clone, Copy)]
struct Terms {
    tolerance: f64,
    focus: Focus,
    /// A stage with a gap lists at its end what the other has told one by one.
    is_after_gap: bool,
}

impl Terms {
    /// The fields of an event that are compared.
    fn fields(self, record: &Record) -> impl Iterator<Item = (&'static str, Value)> {
        let counts = self.focus == Focus::Everything || !record.kind.is_opening();
        let is_number = |value: &Value| matches!(value, Value::Number(_));
        record.fields().filter(move |(_, value)| {
            counts && (self.focus > Focus::Decisions || !is_number(value))
        })
    }

    fn mismatch(self, our: &Record, their: &Record) -> Option<Mismatch> {
        if our.kind.name != their.kind.name {
            return Some(Mismatch::Type);
        }
        let differs = |(name, theirs): &(&str, Value)| {
            let is_restated = |ours: &Value| {
                self.is_after_gap && [ours, theirs].contains(&&Value::List(Vec::new()))
            };
            our.field(name).is_some_and(|ours| {
                !ours.agrees_with(theirs, self.tolerance) && !is_restated(&ours)
            })
        };
        let field = self.fields(their).find(differs).map(|(name, _)| Mismatch::Field(name));
        field.or((their.is_unread() || our.is_unread()).then_some(Mismatch::Unread))
    }

    fn has_all_fields(self, our: &Record, their: &Record) -> bool {
        let is_shared = |(name, theirs)| {
            our.field(name).is_some_and(|ours| ours.agrees_with(&theirs, self.tolerance))
        };
        their.fields().next().is_some() && their.fields().all(is_shared)
    }

    fn compare_runs(
        self,
        ours: &[Record],
        theirs: &[Record],
        other_len: usize,
    ) -> Option<Difference> {
        let in_step = |(our, their)| self.mismatch(our, their).is_none();
        if ours.len() == theirs.len() && ours.iter().zip(theirs).all(in_step) {
            return None;
        }

        // A run can be a whole mesh, so partners are looked up by the thing that they concern.
        let chief = |record: &Record| record.field(record.kind.fields.first()?.name)?.corners();
        let mut unmatched: BTreeMap<_, Vec<Record>> = BTreeMap::new();
        for record in theirs {
            unmatched.entry(chief(record)).or_default().push(*record);
        }
        let lonely: Vec<_> = ours
            .iter()
            .filter(|our| {
                let mut take_partner = |key| {
                    let group = unmatched.get_mut(&key)?;
                    let partner =
                        group.iter().position(|their| self.mismatch(our, their).is_none())?;
                    Some(group.remove(partner))
                };
                take_partner(chief(our)).or_else(|| take_partner(None)).is_none()
            })
            .collect();

        let our = lonely.first()?;
        let about_the_same = unmatched.get(&chief(our)).and_then(|group| group.first());
        let their =
            about_the_same.or(unmatched.values().flatten().min_by_key(|record| record.step));
        Some(Difference {
            step: our.step,
            other_step: their.map_or(other_len, |their| their.step),
            mismatch: their
                .and_then(|their| self.mismatch(our, their))
                .unwrap_or(Mismatch::Missing),
        })
    }
}
