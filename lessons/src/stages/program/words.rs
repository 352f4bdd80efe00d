//! What a line did, in one sentence.

use std::collections::BTreeMap;

use navtrace_engine::trace::{AnyJson, Program, Stop};
use serde_json::{Map, Value as Json};

use super::History;
use super::history::rank;
use crate::lesson::View;
use crate::messages::{json_text, quote};
use crate::text::{Lang, count};

/// The changes that a sentence has room for.
const MOST_CHANGES: usize = 3;

pub(super) fn say(view: &View, event: Program) -> String {
    let (lang, history) = (view.lang, History::of(view));
    let shown =
        |AnyJson(json)| serde_json::from_str(&json).ok().map(|value| code(&json_text(&value, 50)));
    match event {
        Program::Source { text } => {
            say!(
                lang,
                "The program has {n} lines.",
                "프로그램은 {n}줄입니다.",
                n = count(text.lines().count())
            )
        }
        Program::Line { line, test, locals, outer, .. } => {
            let test = test.map(|is_true| match is_true {
                true => say!(lang, "the test is true", "조건이 참입니다"),
                false => say!(lang, "the test is false", "조건이 거짓입니다"),
            });
            let news =
                Vec::from_iter(test.into_iter().chain(changes(view, &locals, &outer))).join("; ");
            match (news.as_str(), history.code_of(line)) {
                ("", "") => say!(lang, "Line {line} has run.", "{line}번째 줄을 실행했습니다."),
                ("", text) => say!(
                    lang,
                    "Line {line}: {text}",
                    "{line}번째 줄: {text}",
                    text = code(&quote(text))
                ),
                _ => say!(lang, "Line {line}: {news}.", "{line}번째 줄: {news}."),
            }
        }
        Program::Call { function, locals, .. } => {
            let name = code(&quote(&function));
            match changes(view, &locals, &AnyJson::default()) {
                Some(given) => say!(lang, "Into {name}, with {given}.", "{name} 호출: {given}."),
                None => say!(lang, "Into {name}.", "{name} 호출."),
            }
        }
        Program::Return { value, .. } => {
            let name = code(&quote(
                &history.stack(view.step).next().map(|it| it.function).unwrap_or_default(),
            ));
            match shown(value) {
                Some(value) => {
                    say!(lang, "{name} returns {value}.", "{name} 함수가 돌려준 값: {value}.")
                }
                None => say!(lang, "{name} is over.", "{name} 함수가 끝났습니다."),
            }
        }
        Program::Log { text, .. } => {
            say!(lang, "It prints {text}.", "출력: {text}", text = code(&quote(&text)))
        }
        Program::Error { line, kind, message } => stop_words(kind, line, &message, lang),
        Program::End { answer } => match (
            view.trace.events.at_step(view.step - 1).and_then(|it| it.event()),
            shown(answer),
        ) {
            (Some(error @ Program::Error { .. }), _) => say(view, error),
            (_, Some(answer)) => say!(
                lang,
                "The run is over. It came to {answer}.",
                "실행이 끝났습니다. 결과: {answer}"
            ),
            (_, None) => say!(lang, "The run is over.", "실행이 끝났습니다."),
        },
    }
}

/// `text`, to be set as code.
fn code(text: &str) -> String {
    format!("`{}`", text.replace('`', "'"))
}

/// The first few changes that a step made, each as an assignment.
fn changes(view: &View, AnyJson(locals): &AnyJson, AnyJson(outer): &AnyJson) -> Option<String> {
    let history = History::of(view);
    let depth = history.depth(view.step);
    let mut frames: BTreeMap<usize, Map<String, Json>> =
        serde_json::from_str(outer).unwrap_or_default();
    frames.insert(depth, serde_json::from_str(locals).unwrap_or_default());
    let (line, mut told) = (history.code_of(history.line(view.step).unwrap_or(0)), Vec::new());
    for (&own, changed) in frames.iter().rev() {
        let mut changed = Vec::from_iter(changed);
        changed.sort_by_key(|(name, _)| rank(name, line));
        for (name, new) in changed {
            let old = history.before(name, depth.saturating_sub(own), view.step);
            let (way, part) = old.map_or((String::new(), new), |old| narrow(&old, new));
            told.push(code(&format!("{}{way} = {}", quote(name), json_text(part, 30))));
        }
    }
    told.dedup();
    if told.len() > MOST_CHANGES {
        told.splice(MOST_CHANGES.., ["…".to_owned()]);
    }
    (!told.is_empty()).then(|| told.join(", "))
}

/// The one part of `new` that differs from `old`, and the way to it, such as `[3].cost`.
fn narrow<'a>(old: &Json, new: &'a Json) -> (String, &'a Json) {
    let parts: Vec<_> = match (old, new) {
        (Json::Array(old), Json::Array(new)) if new.len() >= old.len() => {
            let items =
                new.iter().enumerate().filter(|&(index, item)| old.get(index) != Some(item));
            items.map(|(index, item)| (format!("[{index}]"), old.get(index), item)).collect()
        }
        (Json::Object(old), Json::Object(new))
            if !new.contains_key("x") && !new.contains_key("items") =>
        {
            let fields = new.iter().filter(|&(key, field)| old.get(key) != Some(field));
            fields.map(|(key, field)| (format!(".{}", quote(key)), old.get(key), field)).collect()
        }
        _ => Vec::new(),
    };
    let [(way, old, part)] = &parts[..] else { return (String::new(), new) };
    let (further, part) = old.map_or((String::new(), *part), |old| narrow(old, part));
    (format!("{way}{further}"), part)
}

/// Why a program returned nothing. `message` is what it, or whatever ran it, said.
pub(crate) fn stop_words(kind: Stop, line: Option<u32>, message: &str, lang: Lang) -> String {
    let said = code(
        &message
            .chars()
            .map(|it| if it.is_control() { ' ' } else { it })
            .take(300)
            .collect::<String>(),
    );
    let what = match kind {
        Stop::Threw => say!(lang, "It threw {said}.", "예외가 발생했습니다: {said}"),
        Stop::Syntax => say!(lang, "Syntax error: {said}.", "문법 오류: {said}"),
        Stop::Unread => say!(lang, "It could not be read: {said}.", "읽을 수 없습니다: {said}"),
        Stop::Missing => {
            say!(lang, "It defines no function {said}.", "{said} 함수가 정의되어 있지 않습니다.")
        }
        Stop::Steps => say!(
            lang,
            "It ran out of steps. Is there a loop that never ends?",
            "스텝 한도를 넘었습니다. 끝나지 않는 반복문이 있나요?",
        ),
        Stop::Time => say!(
            lang,
            "It ran out of time. Is there a loop that never ends, or that copies a growing array?",
            "시간 한도를 넘었습니다. 끝나지 않거나, 커지는 배열을 계속 복사하는 반복문이 있나요?",
        ),
        Stop::Memory => say!(
            lang,
            "It ran out of memory. Is there a loop that adds to something for ever?",
            "메모리 한도를 넘었습니다. 무언가를 끝없이 쌓는 반복문이 있나요?",
        ),
        Stop::Crashed => say!(
            lang,
            "It stopped without answering: {said}.",
            "답을 내지 않고 종료되었습니다: {said}"
        ),
        Stop::Stray => say!(
            lang,
            "It printed {said}, which is no answer. Print one line of JSON a case, and all else to standard error.",
            "답이 아닌 것을 출력했습니다: {said}. 케이스마다 JSON 한 줄만 출력하고, 나머지는 표준 오류로 보내세요.",
        ),
        Stop::Silent => say!(
            lang,
            "It printed no answer in time. Does it flush its output after each line, and does every loop end?",
            "제한 시간 안에 답을 출력하지 않았습니다. 줄마다 출력 버퍼를 비우나요? 반복문은 모두 끝나나요?",
        ),
    };
    match line {
        Some(line) => say!(lang, "Line {line}: {what}", "{line}번째 줄: {what}"),
        None => what,
    }
}
