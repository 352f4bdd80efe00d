//! Matching against brute force, and against list order.

use navtrace_engine::crowd::match_points;
use navtrace_engine::geometry::segments_cross;
use navtrace_engine::random::Random;
use pathfinding::prelude::{Matrix, kuhn_munkres_min};

use super::*;

fn travel(from: &[Point], to: &[Point], partners: &[usize]) -> f64 {
    let mut sorted = partners.to_vec();
    sorted.sort_unstable();
    assert!(sorted.into_iter().eq(0..to.len()), "a partner is given twice");
    from.iter().zip(partners).map(|(point, &partner)| point.distance(to[partner])).sum()
}

fn least_by_trying_all(from: &[Point], to: &[Point]) -> f64 {
    let Some((first, rest)) = from.split_first() else { return 0.0 };
    let totals = (0..to.len()).map(|taken| {
        first.distance(to[taken])
            + least_by_trying_all(rest, &[&to[..taken], &to[taken + 1..]].concat())
    });
    totals.fold(f64::INFINITY, f64::min)
}

fn cloud(random: &mut Random, count: usize, left: f64) -> Vec<Point> {
    (0..count)
        .map(|_| Point::new(left + random.between(0.0, 9.0), random.between(0.0, 9.0)))
        .collect()
}

#[test]
fn a_small_matching_is_the_least_of_all() {
    for seed in 0..80 {
        let random = &mut Random::new(seed, 0);
        let [from, to] = [0.0, 2.0].map(|left| cloud(random, seed as usize % 8, left));
        let total = travel(&from, &to, &match_points(&from, &to));
        assert!((total - least_by_trying_all(&from, &to)).abs() < 1e-9);
    }
}

#[test]
fn a_large_matching_is_near_the_least() {
    for (apart, allowed) in [(0.0, 1.15), (4.0, 1.02), (15.0, 1.005)] {
        let random = &mut Random::new(1, 0);
        let [from, to] = [0.0, apart].map(|left| cloud(random, 400, left));
        let costs = Matrix::from_fn(400, 400, |(row, column)| {
            (from[row].distance(to[column]) * 1e6) as i64
        });
        let ratio = travel(&from, &to, &match_points(&from, &to))
            / travel(&from, &to, &kuhn_munkres_min(&costs).1);
        println!("clouds {apart} apart: {ratio:.4} of the least");
        assert!(ratio < allowed, "{apart}: {ratio}");
    }
}

#[test]
fn list_order_makes_paths_cross_and_matching_does_not() {
    let crossings_and_walk = |method| {
        let mut crowd = crowd_in(Scene::Open, settings(method, 1));
        let start = positions(&crowd);
        crowd.tick(&[], &mut Silent);
        let slots = crowd
            .agents()
            .iter()
            .map(|agent| crowd.state().slots[agent.slot.unwrap().index()].point());
        let lines: Vec<[Point; 2]> = start.into_iter().zip(slots).map(Into::into).collect();
        run(&mut crowd, 90, |_| {});
        assert!(is_at_rest(&crowd));
        (
            pairs(&lines).filter(|&(one, other)| segments_cross(one, other)).count(),
            crowd.measures().walked,
        )
    };
    let (listed, matched) =
        (crossings_and_walk(Method::Formation), crossings_and_walk(Method::Matched));
    println!("list order {listed:?}, matched {matched:?}");
    assert!(listed.0 > 100 && matched.0 == 0 && matched.1 < listed.1);
}
