//! Words and tables that several stages share.

use navtrace_engine::mesh::Triangle;
use navtrace_engine::trace::Value;

use crate::lesson::{Row, Table, View};
use crate::messages::value_text;
use crate::text::{Lang, Text, count};

pub(crate) const TRIANGLE: Text = Text::new("triangle", "삼각형");

pub(crate) fn triangle_name(triangle: Triangle) -> String {
    value_text(&Value::Triangle(triangle))
}

pub(crate) fn triangle_table(title: Text, list: impl ExactSizeIterator<Item = Triangle>) -> Table {
    Table::new(
        title,
        &[TRIANGLE],
        list.map(|triangle| Row::new(triangle, [triangle_name(triangle)])),
    )
}

pub(crate) fn skipped_to(lang: Lang, triangles: usize) -> String {
    say!(
        lang,
        "The steps that were left out end in these {n} triangles.",
        "건너뛴 과정의 결과는 이 삼각형 {n}개입니다.",
        n = count(triangles)
    )
}

/// Why a bend is there, if the trace does not say.
pub(crate) fn unrecorded(view: &View) -> (String, usize) {
    let words = view.lang.pick(
        "The step that put this point on the path is not in the trace.",
        "이 점을 길에 넣은 스텝은 트레이스에 없습니다.",
    );
    (words.to_owned(), view.step)
}
