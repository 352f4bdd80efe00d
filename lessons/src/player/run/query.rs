//! Conditions and filters as they are typed, and why one cannot work.

use navtrace_engine::debug::Condition;
use navtrace_engine::trace::{EventType, Events, FieldType, Record, TraceEvent};

use crate::lesson::View;
use crate::messages::quote;
use crate::text::Message;

/// Reads a condition, whatever it may be put to.
pub fn parse_condition(text: &str) -> Result<Condition, Message> {
    Condition::parse(text).ok_or_else(|| {
        message!(
            "`{text}` is no condition. Write a field, one of < <= == != >= >, and a value: `f > 40`.",
            "`{text}`[은/는] 조건이 아닙니다. `f > 40`처럼 필드, 비교 기호(< <= == != >= >), 값을 차례로 쓰세요.",
            text = quote(text.trim()),
        )
    })
}

/// Reads a condition that an event of one of these `kinds` could meet.
pub fn read_condition(text: &str, kinds: &[&'static EventType]) -> Result<Condition, Message> {
    let fields = || kinds.iter().flat_map(|kind| kind.fields);
    let condition = parse_condition(text)?;
    let named: Vec<_> =
        fields().filter(|field| field.name.eq_ignore_ascii_case(condition.field())).collect();
    match named.first() {
        Some(_) if named.iter().any(|field| condition.fits(field.kind)) => Ok(condition),
        Some(field) => Err(how_to_test(field.name, field.kind)),
        None => {
            let mut names: Vec<_> = fields().map(|field| field.name).collect();
            names.sort_unstable();
            names.dedup();
            let names = if names.is_empty() { "—".to_owned() } else { names.join(", ") };
            Err(message!(
                "These events have no field `{name}`. They have: {names}",
                "이 이벤트에는 `{name}` 필드가 없습니다. 있는 필드: {names}",
                name = quote(condition.field()),
            ))
        }
    }
}

fn how_to_test(name: &str, kind: FieldType) -> Message {
    let one_of = |words: &[&str]| {
        message!(
            "`{name}` is a word. Test it with == or != against one of: {words}",
            "`{name}` 값은 정해진 이름입니다. == 또는 != 뒤에 다음 중 하나를 쓰세요: {words}",
            words = words.join(", "),
        )
    };
    match kind {
        FieldType::Optional(&inner) => how_to_test(name, inner),
        FieldType::Flag => one_of(&["true", "false"]),
        FieldType::Word(words) => one_of(words),
        FieldType::Count | FieldType::BigCount | FieldType::Number | FieldType::Id(_) => message!(
            "`{name}` is one number. Write `{name} > 3`.",
            "`{name}` 값은 수 하나입니다. `{name} > 3`처럼 쓰세요.",
        ),
        FieldType::Triangle => message!(
            "A triangle has no number: its three vertices name it. Write `{name} == 5 9 12`.",
            "삼각형에는 번호가 없고 정점 셋이 이름입니다. `{name} == 5 9 12`처럼 쓰세요.",
        ),
        FieldType::Edge => message!(
            "An edge has no number: its two vertices name it. Write `{name} == 5 9`.",
            "변에는 번호가 없고 정점 둘이 이름입니다. `{name} == 5 9`처럼 쓰세요.",
        ),
        FieldType::Point | FieldType::RoughPoint | FieldType::List(FieldType::Number) => message!(
            "`{name}` is several numbers. Test them all with == or !=: `{name} == (1.5, 2)`.",
            "`{name}` 값은 수 여러 개입니다. `{name} == (1.5, 2)`처럼 모두 적고 == 또는 !=로 비교하세요.",
        ),
        FieldType::Text => message!(
            "`{name}` is text. Test it with == or !=.",
            "`{name}` 값은 문자열입니다. == 또는 !=로 비교하세요.",
        ),
        FieldType::List(_) | FieldType::Object(_) | FieldType::Json => message!(
            "`{name}` holds many values, so no condition can test it.",
            "`{name}` 필드에는 값이 여럿 들어 있어서 조건을 걸 수 없습니다.",
        ),
    }
}

/// A filter that these events understand, to show how one is written.
pub fn example_filter(events: &Events) -> String {
    let examples = events.types().iter().filter_map(|kind| {
        let field = kind.fields.iter().find(|field| matches!(field.kind, FieldType::Number))?;
        Some(format!("{} {} > 4", kind.name, field.name))
    });
    let any_type = || events.types().first().map(|kind| kind.name.to_owned());
    examples.min_by_key(String::len).or_else(any_type).unwrap_or_default()
}

/// The steps that pass a filter such as `astar`, `f > 40` or `astar.open f > 40`.
pub fn filter_events(view: &View, filter: &str) -> Result<Vec<u32>, Message> {
    let (events, debuggee) = (&view.trace.events, view.lesson.stages.debuggee());
    let filter = filter.trim();
    let is_sign = |letter| "<=>!≤≥≠".contains(letter);
    let names = filter.split(is_sign).next().unwrap_or_default().trim_end();
    let (part, test) = match names.split_once(' ') {
        Some((part, _)) => filter.split_at(part.len()),
        None if names == filter => (filter, ""),
        None => ("", filter),
    };

    let part = part.to_ascii_lowercase();
    let mut kinds = events.types().to_vec();
    kinds.retain(|kind| kind.name.contains(&part));
    let is_named = |record: &Record| {
        kinds.iter().any(|&kind| std::ptr::eq(kind, record.kind))
            || (record.is(TraceEvent::KIND.Unknown)
                && record.name().to_ascii_lowercase().contains(&part))
    };
    if !part.is_empty() && !events.iter().any(|record| is_named(&record)) {
        return Err(message!(
            "No event of this run has `{part}` in its type.",
            "이번 실행에는 종류 이름에 `{part}`[이/가] 들어간 이벤트가 없습니다.",
            part = quote(&part),
        ));
    }
    let read = || match debuggee {
        Some(debuggee) => {
            parse_condition(test).and_then(|it| debuggee.admit(view, &it).map(|()| it))
        }
        None => read_condition(test, &kinds),
    };
    let condition = (!test.is_empty()).then(read).transpose()?;
    let holds = |it: &Condition, record: &Record| {
        debuggee.map_or_else(|| it.holds(record), |by| by.holds(view, it, record))
    };
    let passes = events
        .iter()
        .filter(|record| is_named(record) && condition.iter().all(|it| holds(it, record)));
    Ok(passes.map(|record| record.step as u32).collect())
}
