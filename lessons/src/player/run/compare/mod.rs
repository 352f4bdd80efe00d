//! Two runs side by side: whether they are the same, how much that covers, and where they part.

mod snapshots;
mod words;

use std::borrow::Cow;

use navtrace_engine::debug::{
    Diff, Focus, SNAPSHOT_ROUNDING, default_tolerance, diff, start_of_excerpt,
};
use navtrace_engine::trace::{Events, Record, Snapshot, Trace, digest_text};

use crate::lesson::mystery;
use crate::lesson_named;
use crate::text::Message;

/// One of the two, and what to call it.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub name: &'a str,
    pub trace: &'a Trace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same,
    /// They part at this step of each.
    Different([usize; 2]),
    /// Too little could be compared to say.
    Withheld,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub verdict: Verdict,
    /// How many events, or lines of a digest, had a value compared.
    pub compared: usize,
    /// What was compared, or what differs, or why there is no verdict.
    pub words: Message,
}

impl Comparison {
    /// Judges the second side by the first. It may say less, but must give a part of the answer.
    pub fn of(sides @ [reference, other]: [Side; 2], tolerance: Option<f64>) -> Self {
        let names = sides.map(|side| side.name);
        match sides.map(|side| side.trace.origin.snapshot.as_ref()) {
            [Some(old), Some(new)] => {
                return Self::of_snapshots(names, [old, new], sides.map(|it| Some(it.trace)));
            }
            _ if reference.trace.scenario.lesson != other.trace.scenario.lesson => {
                return Self::withheld(words::other_lesson(sides));
            }
            [Some(digest), None] | [None, Some(digest)] if !digest.digests().is_empty() => {
                return Self::of_digests(sides, digest);
            }
            _ => {}
        }

        let has_snapshot = sides.iter().any(|side| side.trace.origin.snapshot.is_some());
        let least = if has_snapshot { SNAPSHOT_ROUNDING } else { 0.0 };
        let tolerance = tolerance.unwrap_or_else(|| default_tolerance(reference.trace).max(least));
        let [(our_start, ours), (their_start, theirs)] =
            [[reference, other], [other, reference]].map(stretch);
        if let Some(wanted) = lacking_answer(&ours, &theirs) {
            return Self::withheld(words::no_answer(other, &wanted));
        }

        let changes = words::changes(sides);
        let mut found = Diff::default();
        for &focus in foci(sides, changes.is_some()) {
            found = diff(&ours, &theirs, tolerance, focus);
            if let Some(difference) = found.difference {
                let steps = [our_start + difference.step, their_start + difference.other_step];
                let records =
                    [ours.at_step(difference.step), theirs.at_step(difference.other_step)];
                let parting = words::difference(names, records, &difference.mismatch, tolerance);
                let words = Message::joined([Some(parting), changes]);
                return Self {
                    verdict: Verdict::Different(steps),
                    compared: found.compared,
                    words,
                };
            }
        }

        let stage = theirs.iter().rfind(Record::is_answer).and_then(|last| last.kind.stage());
        let is_still_to_come = |record: &Record| {
            record.is_answer() && record.kind.stage().is_some_and(|later| Some(later) != stage)
        };
        match ours.range(found.reached..ours.len()).find(is_still_to_come) {
            Some(answer) if other.trace.is_cut_short() => Self {
                compared: found.compared,
                ..Self::withheld(words::stopped_early(other, found.compared, answer.kind))
            },
            _ if lesson_named(&reference.trace.scenario.lesson).is_err() => {
                Self::withheld(words::own_events(names))
            }
            _ if found.compared == 0 => Self::withheld(words::nothing_in_common(names)),
            _ => {
                let words = Message::joined([
                    Some(words::coverage(names, &ours, &theirs, found.compared)),
                    changes,
                ]);
                Self { verdict: Verdict::Same, compared: found.compared, words }
            }
        }
    }

    /// Sets a digest beside that of a whole trace.
    fn of_digests(sides: [Side; 2], digest: &Snapshot) -> Self {
        let stages = digest.digests();
        let wanted = |stage: &str| stages.iter().any(|&(name, _)| name == stage);
        let [old, new] = sides.map(|Side { trace, .. }| {
            trace
                .origin
                .snapshot
                .clone()
                .unwrap_or_else(|| Snapshot::new(&digest_text(trace, &wanted)))
        });
        Self::of_snapshots(
            sides.map(|side| side.name),
            [&old, &new],
            sides.map(|it| Some(it.trace)),
        )
    }

    fn withheld(words: Message) -> Self {
        Self { verdict: Verdict::Withheld, compared: 0, words }
    }
}

/// The events of a side that are compared, and how many come before them. What only leads up to a
/// file's own events is left out, and so is all that a snapshot beside it does not cover.
fn stretch<'a>([side, beside]: [Side<'a>; 2]) -> (usize, Cow<'a, Events>) {
    let own = |Side { trace, .. }: Side<'a>| match trace.origin.lead_in {
        0 => Cow::Borrowed(&trace.events),
        lead_in => Cow::Owned(trace.events.range(lead_in..usize::MAX).collect()),
    };
    let (events, lead_in) = (own(side), side.trace.origin.lead_in);
    if beside.trace.origin.snapshot.is_none() {
        return (lead_in, events);
    }
    let excerpt = own(beside);
    let start = start_of_excerpt(&events, &excerpt);
    (lead_in + start, Cow::Owned(events.range(start..start + excerpt.len()).collect()))
}

/// The fields that would give a part of the reference's answer, if the other trace has none of them.
fn lacking_answer(reference: &Events, other: &Events) -> Option<Vec<(&'static str, &'static str)>> {
    let answers = |events: &Events| {
        let mut answers = Vec::new();
        for record in events.iter() {
            let given = record.kind.answers.iter().filter(|field| record.gives(field));
            for answer in given.map(|&field| (record.kind.name, field)) {
                answers.extend((!answers.contains(&answer)).then_some(answer));
            }
        }
        answers
    };
    let (wanted, given) = (answers(reference), answers(other));
    (!wanted.is_empty() && !wanted.iter().any(|answer| given.contains(answer))).then_some(wanted)
}

/// What to look for, in turn. Another setting changes numbers that decide nothing, and events that
/// only repeat it. A fault is best shown at the first number that it spoils.
fn foci([reference, other]: [Side; 2], has_changes: bool) -> &'static [Focus] {
    let [ours, theirs] = [reference, other]
        .map(|side| (&side.trace.scenario.faults, mystery::is_on(&side.trace.scenario)));
    match has_changes {
        false => &[Focus::Everything],
        true if ours != theirs => &[Focus::Working],
        true => &[Focus::Decisions, Focus::Working],
    }
}
