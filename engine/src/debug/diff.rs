//! Compares two traces, of which the second may be anybody's and may say less.

use std::collections::BTreeMap;

use crate::mesh::VertexId;
use crate::trace::{Events, Level, Record, Trace, Value, World};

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
    /// The other trace has no more events.
    Missing,
    /// The reference has no more events.
    Extra,
}

/// A hundred-thousandth of the map: coarser than rounding, and finer than any real difference.
pub fn default_tolerance(reference: &Trace) -> f64 {
    let extent = reference.world.bounds().extent();
    1e-5 * if extent > 0.0 { extent } else { 1.0 }
}

/// Compares the types of event that `other` gives, by the fields that both give. A run of events
/// whose order does not matter is compared as a set.
pub fn first_difference(reference: &Events, other: &Events, tolerance: f64) -> Option<Difference> {
    let gives = |events: &Events, record: &Record| {
        events.types().iter().any(|kind| kind.name == record.kind.name)
    };
    // A checkpoint repeats the settings, so two runs would always part there, before doing anything.
    let is_note = |record: &Record| {
        record.kind.name.starts_with("trace.") || record.kind.name.ends_with(".checkpoint")
    };
    // Detail that only one side recorded is no disagreement.
    let counts = |record: &Record| {
        !is_note(record) && (record.kind.level < Level::Fine || gives(reference, record))
    };
    let mut theirs = other.iter().filter(counts).peekable();
    // A trace that says nothing must not pass for a right one.
    if theirs.peek().is_none() && !reference.is_empty() {
        return Some(Difference { step: 1, other_step: 0, mismatch: Mismatch::Missing });
    }

    // The events since the last match, all of types that the other trace never gives.
    let mut passed_over = Vec::new();
    let mut ours = reference.iter().peekable();
    let difference = loop {
        let Some(first) = ours.next() else {
            let other_step = theirs.next()?.step;
            break Difference { step: reference.len(), other_step, mismatch: Mismatch::Extra };
        };
        let is_in_run = |next: &Record| first.kind.is_unordered && next.kind.is_unordered;
        let run = [first].into_iter().chain(std::iter::from_fn(|| ours.next_if(is_in_run)));
        let (run, ungiven): (Vec<_>, Vec<_>) =
            run.partition(|record| !is_note(record) && gives(other, record));
        passed_over.extend(ungiven);
        let counterparts: Vec<_> = theirs.by_ref().take(run.len()).collect();
        match compare_runs(&run, &counterparts, other.len(), tolerance) {
            Some(difference) => break difference,
            None if run.is_empty() => {}
            None => passed_over.clear(),
        }
    };

    // A bug can keep a program from ever printing some type. Where it prints the same facts under
    // another type is then the place where it went wrong.
    let their =
        other.at_step(difference.other_step).filter(|_| difference.mismatch != Mismatch::Missing);
    let misnamed = their
        .and_then(|their| passed_over.iter().find(|our| has_all_fields(our, &their, tolerance)));
    Some(match misnamed.filter(|our| our.step < difference.step) {
        Some(our) => Difference { step: our.step, mismatch: Mismatch::Type, ..difference },
        None => difference,
    })
}

fn has_all_fields(our: &Record, their: &Record, tolerance: f64) -> bool {
    let is_shared =
        |(name, theirs)| our.field(name).is_some_and(|ours| agree(&ours, &theirs, tolerance));
    their.fields().next().is_some() && their.fields().all(is_shared)
}

fn compare_runs(
    ours: &[Record],
    theirs: &[Record],
    other_len: usize,
    tolerance: f64,
) -> Option<Difference> {
    let in_step = |(our, their)| mismatch(our, their, tolerance).is_none();
    if ours.len() == theirs.len() && ours.iter().zip(theirs).all(in_step) {
        return None;
    }

    // A run can be a whole mesh, so partners are looked up by the thing that they concern.
    let mut unmatched: BTreeMap<_, Vec<Record>> = BTreeMap::new();
    for &record in theirs {
        unmatched.entry(chief_corners(&record)).or_default().push(record);
    }
    let lonely: Vec<_> = ours
        .iter()
        .filter(|our| {
            let mut take_partner = |key| {
                let group = unmatched.get_mut(&key)?;
                let partner =
                    group.iter().position(|their| mismatch(our, their, tolerance).is_none())?;
                Some(group.remove(partner))
            };
            take_partner(chief_corners(our)).or_else(|| take_partner(None)).is_none()
        })
        .collect();

    let our = lonely.first()?;
    let about_the_same = unmatched.get(&chief_corners(our)).and_then(|group| group.first());
    let their = about_the_same.or(unmatched.values().flatten().min_by_key(|record| record.step));
    Some(Difference {
        step: our.step,
        other_step: their.map_or(other_len, |their| their.step),
        mismatch: their
            .and_then(|their| mismatch(our, their, tolerance))
            .unwrap_or(Mismatch::Missing),
    })
}

fn chief_corners(record: &Record) -> Option<Vec<VertexId>> {
    sorted_corners(&record.field(record.kind.fields.first()?.name)?)
}

/// Other programs may wind a triangle, or run an edge, the other way.
fn sorted_corners(value: &Value) -> Option<Vec<VertexId>> {
    let mut corners = match value {
        Value::Triangle(triangle) => triangle.corners().to_vec(),
        Value::Edge(edge) => edge.0.to_vec(),
        _ => return None,
    };
    corners.sort_unstable();
    Some(corners)
}

fn mismatch(our: &Record, their: &Record, tolerance: f64) -> Option<Mismatch> {
    if our.kind.name != their.kind.name {
        return Some(Mismatch::Type);
    }
    let differs = |(name, theirs): &(&str, Value)| {
        our.field(name).is_some_and(|ours| !agree(&ours, theirs, tolerance))
    };
    their.fields().find(differs).map(|(name, _)| Mismatch::Field(name))
}

fn agree(ours: &Value, theirs: &Value, tolerance: f64) -> bool {
    let near = |a: f64, b: f64, slack: f64| {
        a == b || (a.is_nan() && b.is_nan()) || ((a - b).abs() <= slack && slack.is_finite())
    };
    match (ours, theirs) {
        (Value::Number(a), Value::Number(b)) => near(*a, *b, tolerance + 1e-9 * a.abs()),
        (Value::Point(a), Value::Point(b)) => {
            near(a.x, b.x, tolerance) && near(a.y, b.y, tolerance)
        }
        (Value::Triangle(_) | Value::Edge(_), _) => sorted_corners(ours) == sorted_corners(theirs),
        (Value::List(a), Value::List(b)) => match (as_set(a), as_set(b)) {
            (Some(a), Some(b)) => a == b,
            _ => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b, tolerance)),
        },
        (Value::Object(a), Value::Object(b)) => {
            a.iter().zip(b).all(|((_, a), (_, b))| agree(a, b, tolerance))
        }
        _ => ours == theirs,
    }
}

fn as_set(items: &[Value]) -> Option<Vec<Vec<VertexId>>> {
    let mut set: Vec<_> = items.iter().map(sorted_corners).collect::<Option<_>>()?;
    set.sort_unstable();
    Some(set)
}

/// `partial`, led up to by the stages of `reference` that come before its own first stage.
pub fn overlay(reference: &Trace, partial: &Trace) -> Trace {
    let stage = partial.events.iter().find_map(|record| record.kind.stage());
    let is_before = |record: &Record| {
        record.kind.name != "end" && (stage.is_none() || record.kind.stage() != stage)
    };
    let mut events = Events::default();
    let lead_in = reference.events.iter().take_while(is_before);
    lead_in.chain(partial.events.iter()).for_each(|record| events.push_record(record));
    let world = if partial.world == World::default() { &reference.world } else { &partial.world };
    Trace::new(partial.scenario.clone(), world.clone(), events)
}
