//! Searching a grid.

use navtrace_bench::{milliseconds, moving_ai, race};
use navtrace_engine::Point;
use navtrace_engine::formats::read_map;
use navtrace_engine::geometry::path_length;
use navtrace_engine::grid::{Algorithm, CostGrid, Options, Searcher};
use navtrace_engine::map::{Grid, Map};
use navtrace_engine::trace::Silent;

use crate::meshes::queries_of;

/// The peer wants whole costs. Their ratio is √2 to eight digits.
const STRAIGHT: u32 = 5741;
const DIAGONAL: u32 = 8119;

/// The peer's A* with the same steps and the same estimate, and nothing allocated for a cell.
fn peer(grid: &Grid, ends: [Point; 2]) -> Option<f64> {
    let [start, goal] = ends.map(|end| (end.x as i32, end.y as i32));
    let width = grid.width as i32;
    let is_floor = move |x, y| {
        (0..width).contains(&x) && grid.walkable.get((y * width + x) as usize) == Some(&true)
    };
    let steps = |&(x, y): &(i32, i32)| {
        let ways = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        ways.into_iter().filter_map(move |(dx, dy)| {
            let (next, is_straight) = ((x + dx, y + dy), dx == 0 || dy == 0);
            let is_free = is_floor(next.0, next.1)
                && (is_straight || is_floor(next.0, y) && is_floor(x, next.1));
            is_free.then_some((next, if is_straight { STRAIGHT } else { DIAGONAL }))
        })
    };
    let octile = |&(x, y): &(i32, i32)| {
        let (dx, dy) = (x.abs_diff(goal.0), y.abs_diff(goal.1));
        DIAGONAL * dx.min(dy) + STRAIGHT * dx.abs_diff(dy)
    };
    let (_, cost) = pathfinding::prelude::astar(&start, steps, octile, |&at| at == goal)?;
    Some(f64::from(cost) / f64::from(STRAIGHT))
}

/// Our time includes preparing the grid, once for all its queries.
pub(crate) fn searches() {
    println!("map       queries  same length  A* µs each  ÷ pathfinding  JPS µs each");
    for name in ["den520d", "brc202d"] {
        let Some((bytes, queries)) = moving_ai(&format!("{name}.map")).zip(queries_of(name)) else {
            continue;
        };
        let Map::Grid(map) = read_map(&bytes, &|_| None).expect("a map").map else { continue };
        let grid = CostGrid::try_from(&map).expect("square cells");
        let ours = |algorithm| {
            let mut searcher = Searcher::new(&grid, Options::new(algorithm));
            Vec::from_iter(queries.iter().map(|&ends| {
                let cells = searcher.search(ends, &mut Silent).path.ok()?;
                Some(path_length(&Vec::from_iter(cells.into_iter().map(|it| grid.centre(it)))))
            }))
        };
        let theirs = || Vec::from_iter(queries.iter().map(|&ends| peer(&map, ends)));
        let agree = |(ours, theirs): &(Option<f64>, Option<f64>)| {
            (ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 1e-4
        };
        let same = ours(Algorithm::Astar).into_iter().zip(theirs()).filter(agree).count();
        let [astar, peer, jps] = race([
            &mut || milliseconds(|| ours(Algorithm::Astar)),
            &mut || milliseconds(theirs),
            &mut || milliseconds(|| ours(Algorithm::JumpPoint)),
        ]);
        let count = queries.len();
        let [each, jps] = [astar, jps].map(|all| 1e3 * all / count as f64);
        println!("{name:9} {count:7} {same:12} {each:11.1} {:14.2} {jps:12.1}", astar / peer);
    }
}
