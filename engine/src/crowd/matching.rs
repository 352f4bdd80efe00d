//! Pairs agents with slots so that the total travel is least.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use crate::geometry::{Bounds, Point};

/// Up to this many, a matching is exact. That takes cubic time.
pub const EXACT_MATCH_LIMIT: usize = 64;

/// A larger one is improved in groups of at most this many, by trading partners.
const GROUP: usize = 32;

/// How many times it is regrouped.
const ROUNDS: usize = 4;

/// For each of `from`, the position of its partner in `to`, with a small sum of distances.
///
/// The sum is the least possible up to [`EXACT_MATCH_LIMIT`] points. Beyond that it is near the
/// least, and takes O(n log n) time.
///
/// # Panics
///
/// If the two lists differ in length.
pub fn match_points(from: &[Point], to: &[Point]) -> Vec<usize> {
    assert_eq!(from.len(), to.len(), "every point needs a partner");
    if from.len() <= EXACT_MATCH_LIMIT {
        match_exactly(from.len(), |row, column| from[row].distance(to[column]))
    } else {
        match_roughly(from, to, None)
    }
}

/// The column for each row of a square table that makes the sum of `cost` least (Kuhn–Munkres).
pub(super) fn match_exactly(size: usize, cost: impl Fn(usize, usize) -> f64) -> Vec<usize> {
    if size == 0 {
        return Vec::new();
    }
    let costs = Matrix::from_fn(size, size, |(row, column)| cost(row, column));
    let greatest = costs.values().filter(|cost| cost.is_finite()).fold(1e-300, |a, &b| b.max(a));
    // The method needs whole numbers. One impossible pair outweighs all the possible ones.
    let whole =
        |cost: f64| if cost.is_finite() { (cost / greatest * 1e12) as i64 } else { 1 << 50 };
    kuhn_munkres_min(&costs.map(whole)).1
}

/// A good matching of many points, which is never worse than the one that it had `before`.
pub(super) fn match_roughly(
    from: &[Point],
    to: &[Point],
    before: Option<Vec<usize>>,
) -> Vec<usize> {
    let all: Vec<usize> = (0..from.len()).collect();
    let (mut rows, mut columns) = (all.clone(), all.clone());
    halve_together(from, to, &mut rows, &mut columns);
    let mut partners = all;
    for (&row, &column) in rows.iter().zip(&columns) {
        partners[row] = column;
    }
    let total = |partners: &[usize]| -> f64 {
        from.iter().zip(partners).map(|(point, &partner)| point.distance(to[partner])).sum()
    };
    if let Some(before) = before.filter(|before| total(before) <= total(&partners)) {
        partners = before;
    }

    // Those who pass near each other may gain by trading. Each round looks at another stage of
    // the journey, and cuts at another slant, so that no pair is always kept apart.
    for round in 0..ROUNDS {
        let stage = round as f64 / (ROUNDS - 1) as f64;
        let slant = Point::from_angle(0.4 * (round + 1) as f64);
        let passes = from.iter().zip(&partners).map(|(point, &partner)| {
            let passed = point.lerp(to[partner], stage);
            Point::new(passed.dot(slant), passed.perp_dot(slant))
        });
        in_groups(&passes.collect::<Vec<_>>(), &mut rows, &mut |group| {
            trade(from, to, group, &mut partners);
        });
    }
    partners
}

/// Lets each pair in `group` swap partners if that shortens their travel.
fn trade(from: &[Point], to: &[Point], group: &[usize], partners: &mut [usize]) {
    let mut trips = [(Point::ZERO, Point::ZERO, 0.0); GROUP];
    for (index, &row) in group.iter().enumerate() {
        let (start, mut goal) = (from[row], to[partners[row]]);
        let mut length = start.distance(goal);
        for ((other_start, other_goal, other_length), &other) in
            trips.iter_mut().zip(&group[..index])
        {
            let (mine, theirs) = (start.distance(*other_goal), other_start.distance(goal));
            if mine + theirs < length + *other_length {
                partners.swap(row, other);
                std::mem::swap(&mut goal, other_goal);
                (length, *other_length) = (mine, theirs);
            }
        }
        trips[index] = (start, goal, length);
    }
}

/// Orders both lists alike: the left half of one gets the left half of the other, and so on down.
fn halve_together(from: &[Point], to: &[Point], rows: &mut [usize], columns: &mut [usize]) {
    if rows.len() > 1 {
        let size = size_of_set(from, rows) + size_of_set(to, columns);
        let (low_rows, high_rows) = halve(from, rows, size);
        let (low_columns, high_columns) = halve(to, columns, size);
        halve_together(from, to, low_rows, low_columns);
        halve_together(from, to, high_rows, high_columns);
    }
}

fn in_groups(points: &[Point], set: &mut [usize], visit: &mut impl FnMut(&[usize])) {
    if set.len() <= GROUP {
        // The order within a half is not promised, and ties must break alike everywhere.
        set.sort_unstable();
        return visit(set);
    }
    let (low, high) = halve(points, set, size_of_set(points, set));
    in_groups(points, low, visit);
    in_groups(points, high, visit);
}

fn size_of_set(points: &[Point], set: &[usize]) -> Point {
    Bounds::around(set.iter().map(|&index| points[index])).size()
}

/// Splits `set` at its median across the longer side of `size`.
fn halve<'a>(
    points: &[Point],
    set: &'a mut [usize],
    size: Point,
) -> (&'a mut [usize], &'a mut [usize]) {
    let along = |index: usize| if size.x >= size.y { points[index].x } else { points[index].y };
    let half = set.len() / 2;
    set.select_nth_unstable_by(half, |&a, &b| along(a).total_cmp(&along(b)).then(a.cmp(&b)));
    set.split_at_mut(half)
}
