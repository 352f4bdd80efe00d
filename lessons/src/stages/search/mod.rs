//! What every best-first search shares: its tables, its labels and its question.

mod question;

use std::collections::BTreeMap;

pub(crate) use self::question::{Candidate, cheapest};
use crate::lesson::{Effect, Panel, Setting, Working};
use crate::text::{Lang, Text, apart, cost_sum, cost_terms, num};

pub(crate) const PATH_LENGTH: Text = Text::new("Path length", "경로 길이");
pub(crate) const EXPANDED: Text = Text::new("Expanded", "확장한 노드");
pub(crate) const G: Text = Text::new("g", "g");
pub(crate) const H: Text = Text::new("h", "h");
pub(crate) const F: Text = Text::new("f", "f");
pub(crate) const OPEN_LIST: Text = Text::new("Open list, cheapest first", "열린 목록 (싼 순서)");
pub(crate) const TREE: Text = Text::new("Search tree", "탐색 트리");

pub(crate) static GOAL_BRANCH: Setting = Setting::switch(
    "goal-branch",
    Text::new("Only the branch that reached the goal", "목표에 닿은 가지만 보기"),
    false,
)
.with(Effect::Picture)
.on(Panel::Data);

/// The label of a node's costs.
pub(crate) fn costs([g, h, f]: [f64; 3], weight: f64) -> String {
    format!("f = {}", cost_sum(g, weight, h, f))
}

/// How a node's f comes about. `estimate` says how its h was measured.
pub(crate) fn work_out([g, h, f]: [f64; 3], weight: f64, estimate: Text, lang: Lang) -> Working {
    let (sum, how) = (cost_sum(g, weight, h, f), estimate.get(lang));
    let ([g, _, h], _) = cost_terms(g, weight, h, f);
    let mut lines = vec![
        say!(lang, "g = {g}: the cost so far", "g = {g}: 지금까지 온 비용"),
        format!("h = {h}: {how}"),
    ];
    let formula = if weight == 1.0 { "g + h" } else { "g + w·h" };
    lines.push(format!("f = {formula} = {sum}"));
    let meaning = match weight {
        0.0 => say!(
            lang,
            "With a weight w of 0, h is ignored: the node that is cheapest to reach goes first.",
            "가중치 w가 0이라 h를 무시합니다. 오는 비용이 가장 싼 노드부터 확장합니다.",
        ),
        1.0 => say!(
            lang,
            "f is a guess at the whole way through this node. The least goes first.",
            "f는 이 노드를 지나는 길 전체의 추정값입니다. 가장 작은 것부터 확장합니다.",
        ),
        _ => say!(
            lang,
            "The weight w = {w} says how much h counts. The least f goes first.",
            "가중치 w = {w}[은/는] h를 얼마나 쳐줄지 정합니다. f가 가장 작은 것부터 확장합니다.",
            w = num(weight),
        ),
    };
    Working {
        title: Text::new("A node’s f", "노드의 f"),
        numbers: vec![sum, num(f)],
        lines,
        meaning,
    }
}

/// The label of a way of cost `g` that is passed over for the `best` one.
pub(crate) fn passed_over(g: f64, best: f64) -> String {
    let [cost, least] = apart([g, best]);
    format!("g {cost} {} {least}", if g < best && cost != least { '<' } else { '≥' })
}

/// Nodes with their indents, each after its parent. Only a fork indents, or a corridor forty
/// triangles long would march off a phone.
pub(crate) fn tree<T: Copy + Ord>(links: impl Iterator<Item = (T, Option<T>)>) -> Vec<(T, usize)> {
    let mut children: BTreeMap<Option<T>, Vec<T>> = BTreeMap::new();
    links.for_each(|(node, parent)| children.entry(parent).or_default().push(node));
    let mut pending: Vec<_> =
        children.remove(&None).into_iter().flatten().map(|root| (root, 0)).collect();
    let mut rows = Vec::new();
    while let Some((node, depth)) = pending.pop() {
        rows.push((node, depth));
        // The first child carries the line on, and is listed after the side branches.
        let below = children.remove(&Some(node)).into_iter().flatten().enumerate();
        pending.extend(below.map(|(order, child)| (child, depth + usize::from(order > 0))));
    }
    rows
}
