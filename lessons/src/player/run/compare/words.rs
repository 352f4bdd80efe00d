//! What a comparison has to say.

use std::collections::BTreeSet;

use navtrace_engine::debug::Mismatch;
use navtrace_engine::trace::{EventType, Events, Record, Scenario, TraceEvent};

use super::Side;
use crate::lesson::Setting;
use crate::lesson_named;
use crate::messages::quote;
use crate::messages::{contrast, listed, plain};
use crate::text::{Message, count};

pub(super) fn other_lesson(sides: [Side; 2]) -> Message {
    let [(a, ours), (b, theirs)] = sides.map(|side| (side.name, &side.trace.scenario.lesson));
    message!(
        "The lesson is `{ours}` in {a}, but `{theirs}` in {b}.",
        "수업이 다릅니다. {a}: `{ours}` / {b}: `{theirs}`"
    )
}

pub(super) fn no_answer(Side { name, .. }: Side, wanted: &[(&str, &str)]) -> Message {
    // The lesson's last answers are its most telling.
    let wanted = listed(wanted.iter().rev().map(|(kind, field)| format!("{kind} ({field})")));
    message!(
        "No part of the answer is in {name}. Any of these would do: {wanted}.",
        "{name}에는 답이 하나도 들어 있지 않습니다. 다음 가운데 하나면 됩니다: {wanted}",
    )
}

pub(super) fn stopped_early(
    Side { name, .. }: Side,
    compared: usize,
    answer: &EventType,
) -> Message {
    let (compared, answer) = (count(compared), answer.name);
    message!(
        "The {compared} events of {name} agree, but it stops before {answer}, with no “end” to say that it meant to.",
        "{name}의 이벤트 {compared}개는 맞지만, {answer}에 이르기 전에 “end” 없이 멈춥니다.",
    )
}

pub(super) fn nothing_in_common([a, b]: [&str; 2]) -> Message {
    message!(
        "There is no value that both {a} and {b} give.",
        "{a}, {b} 양쪽에 다 있는 값이 하나도 없습니다."
    )
}

pub(super) fn coverage(
    [a, _]: [&str; 2],
    reference: &Events,
    other: &Events,
    compared: usize,
) -> Message {
    let all = reference.iter().filter(|record| !record.kind.is_note()).count();
    let given = other.types().iter().filter(|kind| !kind.is_note()).filter_map(|&kind| {
        let mut alike = other.iter().filter(|record| record.kind.name == kind.name);
        let fields: Vec<_> = alike.next()?.fields().map(|(name, _)| name).collect();
        (!fields.is_empty()).then(|| format!("{} ({})", kind.name, fields.join(", ")))
    });
    let is_whole = compared == all && other.iter().all(|record| record.is_complete());
    let (compared, all) = (count(compared), count(all));
    let agreed = if is_whole {
        message!(
            "All {all} events agree, in every field.",
            "이벤트 {all}개가 모든 값까지 같습니다."
        )
    } else {
        let given = listed(given);
        message!(
            "Of the {all} events in {a}, {compared} were compared and agree: {given}.",
            "{a}의 이벤트 {all}개 가운데 {compared}개를 비교했고 모두 같습니다: {given}",
        )
    };
    let has_gap = [reference, other].iter().any(|events| events.has(TraceEvent::KIND.Gap));
    let gap = has_gap.then(|| {
        message!(
            "What a gap left out was not compared.",
            "기록에서 건너뛴 구간은 비교하지 않았습니다."
        )
    });
    Message::joined([Some(agreed), gap])
}

pub(super) fn difference(
    [a, b]: [&str; 2],
    records: [Option<Record>; 2],
    mismatch: &Mismatch,
    tolerance: f64,
) -> Message {
    let [ours, theirs] = records.map(|record| record.map(plain).unwrap_or_default());
    let kind = records[0].map_or("", |record| record.kind.name);
    match *mismatch {
        Mismatch::Type => message!(
            "{a} goes on with {ours}, but {b} with {theirs}.",
            "다음 이벤트가 다릅니다. {a}: {ours} / {b}: {theirs}"
        ),
        Mismatch::Missing => {
            message!(
                "{a} goes on with {ours}, which {b} lacks.",
                "{a}에만 있는 이벤트입니다: {ours}"
            )
        }
        Mismatch::Extra => {
            message!(
                "{a} is over, but {b} goes on with {theirs}.",
                "{b}에만 있는 이벤트입니다: {theirs}"
            )
        }
        Mismatch::Unread => message!(
            "Both have {kind} here, but one has no field that is known, so it matches nothing.",
            "둘 다 {kind} 이벤트이지만, 한쪽에는 아는 필드가 하나도 없어서 같다고 할 수 없습니다.",
        ),
        Mismatch::Field(field) => {
            let values = records.map(|record| record.and_then(|it| it.field(field)));
            let [Some(ours), Some(theirs)] = &values else { return Message::joined([]) };
            let (way, parts) = ours.narrow(theirs, tolerance);
            let [ours, theirs] = contrast(parts);
            message!(
                "Both have {kind} here, but its {field}{way} is {ours} in {a} and {theirs} in {b}.",
                "둘 다 {kind} 이벤트인데, {field}{way} 값이 {a}에서는 {ours}, {b}에서는 {theirs}입니다.",
            )
        }
    }
}

/// Which run has which seed, settings and faults, if those differ. A header without a seed is
/// somebody else's, and need not repeat any of them.
pub(super) fn changes(sides @ [reference, other]: [Side; 2]) -> Option<Message> {
    let scenarios = sides.map(|side| &side.trace.scenario);
    let lesson = lesson_named(&scenarios[0].lesson)
        .ok()
        .filter(|_| scenarios.iter().all(|it| it.seed.is_some()))?;
    let facts = |scenario: &Scenario| {
        let settings = lesson.settings.iter().map(|setting| {
            format!("{}={}", setting.name, quote(&Setting::write(&setting.value(scenario))))
        });
        let faults = scenario.faults.iter().map(|fault| format!("fault={}", quote(fault)));
        let problem = [
            format!("seed={}", scenario.seed.unwrap_or(0)),
            format!("problem={}", scenario.problem),
        ];
        settings.chain(faults).chain(problem).collect::<BTreeSet<_>>()
    };
    let [ours, theirs] = scenarios.map(facts);
    let has = |Side { name, .. }: Side, own: &BTreeSet<String>, others| {
        let own = listed(own.difference(others).cloned());
        (!own.is_empty()).then(|| format!("{name}: {own}"))
    };
    let both: Vec<_> = [has(reference, &ours, &theirs), has(other, &theirs, &ours)]
        .into_iter()
        .flatten()
        .collect();
    (!both.is_empty()).then(|| Message::new(|_| format!("({})", both.join("; "))))
}

pub(super) fn own_events([first, second]: [&str; 2]) -> Message {
    message!(
        "{first} and {second} are of no lesson of ours. Their marks and lines agree, but a program’s own events cannot be compared.",
        "{first}, {second} 모두 navtrace 수업의 트레이스가 아닙니다. 그림과 줄은 같지만 프로그램 고유의 이벤트는 비교할 수 없습니다.",
    )
}
