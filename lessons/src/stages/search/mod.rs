//! What every best-first search shares: its tables, its labels and its question.

mod question;

use std::collections::BTreeMap;

pub(crate) use self::question::{Candidate, cheapest};
use crate::lesson::{Effect, Panel, Setting};
use crate::text::{Text, apart};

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
