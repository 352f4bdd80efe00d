//! "Which node is popped next?", for any best-first search.

use navtrace_engine::geometry::Point;
use navtrace_engine::sorting::SortByNumber;

use crate::lesson::{Choice, Question, Worth};
use crate::text::num;

const MOST_CHOICES: usize = 4;

/// An open node.
pub(crate) struct Candidate {
    pub(crate) outline: Vec<Point>,
    pub(crate) g: f64,
    pub(crate) h: f64,
    pub(crate) is_popped: bool,
}

/// Asks which of the `open` nodes the event at `step` pops.
pub(crate) fn cheapest(mut open: Vec<Candidate>, weight: f64, step: usize) -> Option<Question> {
    let f = |node: &Candidate| node.g + weight * node.h;
    open.sort_by_number(|node| f64::from(!node.is_popped));
    open.sort_by_number(f);
    open.truncate(MOST_CHOICES);
    // The learner has only the rounded numbers to go by.
    let as_shown = |value: f64| num(value).replace('−', "-").parse().unwrap_or(value);
    let shown_f = |node: &Candidate| as_shown(node.g) + weight * as_shown(node.h);
    let popped = open.first().filter(|first| first.is_popped && open.len() > 2)?;
    let (least, least_shown) = (num(f(popped)), shown_f(popped));

    // From left to right, so that the order gives nothing away.
    let left = |node: &Candidate| node.outline.iter().map(|corner| corner.x).sum::<f64>();
    open.sort_by_number(left);
    let choice = |node: Candidate| {
        let (g, h, cost) = (num(node.g), num(node.h), num(f(&node)));
        let (worth, why) = if node.is_popped {
            (
                Worth::Right,
                message!("f = {cost}, the least of all.", "f = {cost}[으로/로] 가장 작습니다."),
            )
        } else if cost == least || shown_f(&node) <= least_shown + 1e-9 {
            (
                Worth::Tied,
                message!(
                    "f = {cost} is a tie, so either will do.",
                    "f = {cost}[으로/로] 동점이라 어느 쪽이든 됩니다."
                ),
            )
        } else {
            (
                Worth::Wrong,
                message!(
                    "f = {cost} is more than {least}, so it must wait.",
                    "f = {cost}[으로/로] {least}보다 커서 더 기다립니다."
                ),
            )
        };
        Choice::new(message!("g {g}, h {h}", "g {g}, h {h}"), node.outline, worth, why)
    };
    let choices: Vec<_> = open.into_iter().map(choice).collect();
    let sum = if weight == 1.0 { "g + h".to_owned() } else { format!("g + {} × h", num(weight)) };
    let sum = sum.replace(' ', "\u{a0}");
    choices.iter().any(|choice| choice.worth == Worth::Wrong).then(|| Question {
        step: step - 1,
        reveal: step,
        prompt: message!(
            "Which open node is popped next? Here f\u{a0}=\u{a0}{sum}.",
            "다음에 꺼낼 열린 노드는 어느 것일까요? 여기서 f\u{a0}=\u{a0}{sum}입니다.",
        ),
        spot: None,
        context: Vec::new(),
        choices,
        is_multiple: false,
    })
}
