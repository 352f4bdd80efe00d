//! Marks, for a person, a program, a spreadsheet and Gradescope.

use std::path::Path;

use anyhow::Result;
use navtrace_judge::Verdict;
use navtrace_lessons::catalog::code::verdict_words;
use navtrace_lessons::run::Link;
use serde_json::{Value as Json, json};

use super::{Arguments, Mark};
use crate::files;
use crate::sheet::{self, number};

impl Mark {
    fn why(&self, arguments: &Arguments) -> String {
        verdict_words(arguments.exercise, &self.verdict).get(arguments.lang).to_owned()
    }

    fn line(&self) -> Option<u32> {
        if let Verdict::Broken { breakdown, .. } = &self.verdict { breakdown.line } else { None }
    }

    /// The failing case, if it is to blame at all.
    fn input(&self) -> Option<String> {
        self.verdict.case().filter(|_| self.verdict.has_run()).map(|case| case.input())
    }

    fn link(&self, arguments: &Arguments) -> Option<String> {
        let site = arguments.site.split('#').next().unwrap_or_default();
        self.verdict.case().map(|_| format!("{site}{}", Link::to(self.scenario.clone(), "end")))
    }
}

pub(super) fn line(mark: &Mark, arguments: &Arguments) -> String {
    let input = mark.input().map(|input| format!("\n  input: {input}")).unwrap_or_default();
    format!(
        "{}: {}. {}{input}",
        mark.name.replace(char::is_control, " "),
        mark.verdict.word(),
        mark.why(arguments)
    )
}

pub(super) fn json(mark: &Mark, arguments: &Arguments) -> String {
    let mut report = json!({ "file": mark.name, "verdict": mark.verdict.word() });
    let fields = match &mark.verdict {
        Verdict::Right { cases } => vec![("cases", json!(cases))],
        failure => vec![
            ("why", mark.why(arguments).into()),
            ("line", json!(mark.line())),
            ("input", mark.input().and_then(|it| it.parse::<Json>().ok()).into()),
            (
                "answer",
                if let Verdict::Wrong { answer, .. } = failure {
                    answer.clone()
                } else {
                    Json::Null
                },
            ),
            ("passed", failure.passed().into()),
            ("link", mark.link(arguments).into()),
        ],
    };
    fields
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .for_each(|(key, value)| report[key] = value);
    report.to_string()
}

pub(super) fn csv(path: &Path, marks: &[Mark], arguments: &Arguments) -> Result<()> {
    let row = |mark: &Mark| {
        let (result, passed) = (mark.verdict.word().to_owned(), mark.verdict.passed().to_string());
        [
            mark.name.clone(),
            result,
            passed,
            number(mark.line()),
            mark.why(arguments),
            mark.link(arguments).unwrap_or_default(),
        ]
    };
    sheet::write(
        Some(path),
        ["file", "result", "passed", "line", "detail", "link"],
        marks.iter().map(row),
    )
}

/// A test for each answer, worth one point.
pub(super) fn gradescope(path: &Path, marks: &[Mark], arguments: &Arguments) -> Result<()> {
    let is_right = |mark: &Mark| mark.verdict.case().is_none();
    let test = |mark: &Mark| {
        let output = [Some(mark.why(arguments)), mark.input(), mark.link(arguments)];
        json!({
            "name": format!("{}: {}", arguments.exercise.word(), mark.name),
            "name_format": "text",
            "score": u8::from(is_right(mark)),
            "max_score": 1,
            "status": if is_right(mark) { "passed" } else { "failed" },
            "output": Vec::from_iter(output.into_iter().flatten()).join("\n\n"),
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let score = marks.iter().filter(|mark| is_right(mark)).count();
    let results = json!({ "score": score, "tests": Json::from_iter(marks.iter().map(test)) });
    files::write(Some(path), |out| writeln!(out, "{results:#}"))
}
