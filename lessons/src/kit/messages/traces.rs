//! What can be wrong with a trace file.

use navtrace_engine::trace::{
    MAX_TRACE_BYTES, Role, Stranger, Trace, TraceCause, TraceError, VERSION,
};

use super::listed;
use super::{quote, translated};
use crate::text::{Lang, Message};

pub fn trace_error(error: &TraceError) -> Message {
    let cause = match &error.cause {
        TraceCause::NoHeader => {
            r#"트레이스는 {"format":"navtrace","version":1,"lesson":…} 줄로 시작해야 합니다"#.into()
        }
        TraceCause::Newer(version) => {
            format!("형식 버전이 {version}인데, 이 릴리스는 {VERSION}까지 읽습니다")
        }
        TraceCause::UnknownLesson(name) => format!("이 릴리스에는 {name:?} 수업이 없습니다"),
        TraceCause::TooLarge => format!("파일이 한도({} MB)를 넘습니다", MAX_TRACE_BYTES >> 20),
        TraceCause::Json(detail) => format!("이 자리에 올 수 있는 JSON이 아닙니다: {detail}"),
        TraceCause::NoType => r#"이벤트는 "type"이 있는 JSON 객체여야 합니다"#.into(),
        TraceCause::Field { event, field, expected } => {
            format!("{event}의 {field:?} 값은 {} 꼴이어야 합니다", expected.example())
        }
        TraceCause::NoSuchVertex(vertex) => {
            format!("메시가 없는 정점 {vertex}[을/를] 가리킵니다")
        }
        TraceCause::AfterEnd => r#""end" 이벤트 뒤에 내용이 더 있습니다"#.into(),
    };
    translated(error, &format!("{}번째 줄: {cause}", error.line))
}

/// The names in a trace's file that were not understood, if there are any.
pub fn strangers(trace: &Trace) -> Option<Message> {
    let strangers = Some(&trace.origin.strangers).filter(|all| !all.is_empty())?;
    Some(Message::new(|lang| {
        let names = listed(strangers.iter().map(|it| stranger(it, lang)));
        say!(lang, "Not understood: {names}.", "알 수 없는 이름: {names}.")
    }))
}

fn stranger(
    Stranger { name, role, line, nearest, is_taken_for_it }: &Stranger,
    lang: Lang,
) -> String {
    let name = quote(name);
    let what = match role {
        Role::Header => say!(lang, "“{name}” in the header", "헤더의 “{name}”"),
        Role::Type => {
            say!(lang, "the type “{name}” on line {line}", "{line}번째 줄의 이벤트 “{name}”")
        }
        Role::Field(kind) => {
            say!(lang, "“{name}” of {kind} on line {line}", "{line}번째 줄 {kind}의 “{name}”")
        }
    };
    match nearest {
        Some(known) if *is_taken_for_it => {
            say!(lang, "{what} (read as “{known}”)", "{what} (“{known}” 값으로 읽음)")
        }
        Some(known) => {
            say!(lang, "{what} (nearest: “{known}”)", "{what} (가장 비슷한 이름: “{known}”)")
        }
        None => what,
    }
}
