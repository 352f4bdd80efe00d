//! A file to an exercise: how to make its cases, check an answer, and make a case simpler.
//!
//! Every coordinate is a whole number of eighths, so sums and products are exact in doubles, and a
//! point that is in line is in line for any program.

mod astar;
mod delaunay;
mod funnel;
mod grid;
mod two_bone;

use std::ops::{Range, RangeInclusive};

use navtrace_engine::geometry::Point;
use navtrace_engine::random::Random;
use serde_json::Value as Json;

pub use astar::Graph;
pub use delaunay::Cloud;
pub use funnel::Strip;
pub use grid::Maze;
pub use two_bone::Arm;

use crate::{Flaw, FlawKind};

/// So many cases, each with so many parts.
pub(crate) type Tier = (usize, RangeInclusive<usize>);

/// [`Case`](crate::Case) says what most of these mean.
pub(crate) trait Problem: Sized {
    /// Small cases come first, so that most bugs need little shrinking. Trivial ones come later,
    /// so that a crash on one does not hide a bug of more interest.
    const TIERS: &[Tier];

    fn random(random: &mut Random, parts: usize) -> Option<Self>;
    fn example(random: &mut Random) -> Option<Self>;
    fn is_valid(&self) -> bool;

    fn is_fair(&self) -> bool {
        true
    }

    fn arguments(&self) -> Vec<Json>;
    fn solve(&self) -> Json;
    fn check(&self, answer: &Json) -> Result<(), Flaw>;
    fn figure(&self, answer: &Json) -> Vec<Vec<Point>>;
    /// The steps that the slowest sensible answer needs.
    fn brute_force(&self) -> u64;

    fn parts(&self) -> usize;

    /// What else there should be less of: edges, walls, lengths.
    fn clutter(&self) -> f64 {
        0.0
    }

    fn points(&self) -> Vec<Point>;
    fn moved(&self, shift: &dyn Fn(Point) -> Point) -> Self;
    fn simpler(&self) -> Vec<Self>;
    /// What a tap could mean, the likeliest first.
    fn tapped(&self, at: Point) -> Vec<Self>;
}

/// A length may be off by this share, which single precision keeps within.
const SLACK: f64 = 1e-6;

/// A whole number from `-reach` to `reach`.
fn offset(random: &mut Random, reach: usize) -> f64 {
    random.below(2 * reach + 1) as f64 - reach as f64
}

fn spot(random: &mut Random, reach: usize) -> Point {
    Point::new(offset(random, reach), offset(random, reach))
}

fn choose<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

pub(crate) fn rounded(point: Point) -> Point {
    // Adding zero turns −0 into 0.
    Point::new(point.x.round() + 0.0, point.y.round() + 0.0)
}

/// Mostly leaves points be, and now and then scales them by one of `scales`, or moves them far.
fn disguise(random: &mut Random, scales: &[f64]) -> impl Fn(Point) -> Point + use<> {
    let scale = if random.below(4) == 0 { choose(random, scales) } else { 1.0 };
    let reach = choose(random, &[0, 0, 0, 0, 20, 300]);
    let shift = spot(random, reach);
    move |point| point * scale + shift
}

/// Runs of `0..count` to try taking away: halves, then quarters, and so on down to single items.
fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths =
        std::iter::successors(Some(count.div_ceil(2).max(1)), |&it| (it > 1).then_some(it / 2));
    lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |at| at..count.min(at + length))
    })
}

fn without<T: Clone>(items: &[T], run: &Range<usize>) -> Vec<T> {
    [&items[..run.start], &items[run.end..]].concat()
}

fn are_distinct(points: &[Point]) -> bool {
    points.iter().enumerate().all(|(index, point)| !points[..index].contains(point))
}

/// Checks that a `path`, which was read from `items`, joins `ends` to within `slack`.
fn check_ends(path: &[Point], items: &[Json], ends: [Point; 2], slack: f64) -> Result<(), Flaw> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(FlawKind::Empty { is_reachable: true }.into());
    };
    let is_at = |point: Point, end: usize| point.distance(ends[end]) <= slack;
    match (is_at(first, 0), is_at(last, 1)) {
        (true, true) => Ok(()),
        _ if is_at(first, 1) && is_at(last, 0) => Err(FlawKind::Backwards.at(first)),
        (false, _) => Err(FlawKind::WrongStart.at(first).blaming(&items[0])),
        (true, false) => Err(FlawKind::WrongEnd.at(last).blaming(&items[items.len() - 1])),
    }
}

/// The items of a route, unless it rightly says that there is none. `best` is the least length.
fn route_items(answer: &Json, best: Option<f64>) -> Result<Option<&[Json]>, Flaw> {
    match (answer, best) {
        (Json::Null, None) => Ok(None),
        (Json::Null, Some(best)) => Err(FlawKind::GaveUp { best }.into()),
        _ => match crate::json::expect_list(answer)? {
            [] => Err(FlawKind::Empty { is_reachable: best.is_some() }.into()),
            items => Ok(Some(items)),
        },
    }
}

fn check_length(length: f64, best: f64) -> Result<(), Flaw> {
    if length > best * (1.0 + SLACK) + 1e-9 {
        Err(FlawKind::TooLong { length, best }.into())
    } else {
        Ok(())
    }
}

/// A cheapest route among `count` nodes, by relaxing every edge until none improves. It is no A*,
/// so it shares no mistake with one.
fn cheapest<I: Iterator<Item = (usize, f64)>>(
    count: usize,
    [start, goal]: [usize; 2],
    edges: impl Fn(usize) -> I,
) -> Option<Vec<usize>> {
    let mut best = vec![(f64::INFINITY, goal); count];
    best[goal].0 = 0.0;
    let mut queue = std::collections::VecDeque::from([goal]);
    while let Some(node) = queue.pop_front() {
        for (next, cost) in edges(node) {
            if best[node].0 + cost < best[next].0 - 1e-12 {
                best[next] = (best[node].0 + cost, node);
                queue.push_back(next);
            }
        }
    }
    let onward = |&node: &usize| (node != goal).then(|| best[node].1);
    best[start].0.is_finite().then(|| std::iter::successors(Some(start), onward).collect())
}

/// The points of a list, as far as they are points.
fn polyline(answer: &Json, point: impl Fn(&Json) -> Option<Point>) -> Vec<Point> {
    answer.as_array().into_iter().flatten().filter_map(point).collect()
}
