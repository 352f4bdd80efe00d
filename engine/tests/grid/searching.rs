use std::f64::consts::SQRT_2;

use navtrace_engine::floor::mesh_floor;
use navtrace_engine::grid::{
    Algorithm, CostGrid, GridEnd, GridError, GridState, Heuristic, MazeOptions, Options, Searcher,
    TieBreak, floor, maze, random_ends,
};
use navtrace_engine::map::Grid;
use navtrace_engine::trace::{Replay, Silent, Trace};
use navtrace_engine::{NoRoute, Point, find_path};
use pathfinding::prelude::dijkstra;

use super::{record, scattered, seeds};

type Xy = [i32; 2];

/// The steps from a cell, written afresh: where each leads, its length, and its cost.
fn steps(grid: &CostGrid, [x, y]: Xy) -> Vec<(Xy, f64, f64)> {
    let cost = |x, y| grid.cell([x, y]).map_or(0.0, |cell| f64::from(grid.cost(cell)));
    let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x + dx, y + dy)));
    let free =
        around.filter(|&(u, v)| (u, v) != (x, y) && cost(u, v) * cost(u, y) * cost(x, v) > 0.0);
    free.map(|(u, v)| {
        let length = if u != x && v != y { SQRT_2 } else { 1.0 };
        ([u, v], length, length * (cost(x, y) + cost(u, v)) / 2.0)
    })
    .collect()
}

/// What an algorithm sets out to make least, in billionths.
fn measure(algorithm: Algorithm, (_, length, cost): (Xy, f64, f64)) -> u64 {
    let measure = match algorithm {
        Algorithm::BreadthFirst => 1.0,
        Algorithm::JumpPoint => length,
        _ => cost,
    };
    (measure * 1e9).round() as u64
}

fn least(grid: &CostGrid, [start, goal]: [Xy; 2], algorithm: Algorithm) -> Option<u64> {
    let next =
        |&at: &Xy| steps(grid, at).into_iter().map(|step| (step.0, measure(algorithm, step)));
    dijkstra(&start, next, |&at| at == goal).map(|(_, least)| least)
}

fn sound_options() -> impl Iterator<Item = Options> {
    let heuristics = || Heuristic::ALL.iter().filter(|it| it.is_admissible());
    Algorithm::ALL.iter().flat_map(move |&algorithm| {
        heuristics().zip(TieBreak::ALL.iter().cycle()).map(move |(&heuristic, &tie_break)| {
            let mut options = Options::new(algorithm);
            (options.heuristic, options.tie_break) = (heuristic, tie_break);
            options
        })
    })
}

#[test]
fn each_search_finds_the_least_of_what_it_measures() {
    let mut outcomes = [0; 3];
    for (seed, options) in seeds(600).flat_map(|seed| sound_options().map(move |it| (seed, it))) {
        let (grid, ends) = scattered(seed);
        let mut searcher = Searcher::new(&grid, options);
        // An earlier query must leave nothing behind.
        searcher.search([ends[1], ends[0]], &mut Silent);
        let path = searcher.search(ends, &mut Silent).path;
        let cells = ends.map(|end| grid.cell_at(end).filter(|&it| grid.is_floor(it)));
        let [Some(start), Some(goal)] = cells else {
            assert!(matches!(path, Err(NoRoute::OffMesh(_))), "{seed}");
            outcomes[0] += 1;
            continue;
        };
        let paid = path.ok().map(|path| {
            assert_eq!([path[0], path[path.len() - 1]], [start, goal]);
            let steps = path.array_windows().map(|&[from, to]| {
                steps(&grid, grid.xy(from)).into_iter().find(|it| it.0 == grid.xy(to)).unwrap()
            });
            steps.map(|step| measure(options.algorithm, step)).sum::<u64>()
        });
        let least = least(&grid, [start, goal].map(|it| grid.xy(it)), options.algorithm);
        assert_eq!(paid.is_some(), least.is_some(), "{seed} {options:?}");
        assert!(paid.unwrap_or(0).abs_diff(least.unwrap_or(0)) < 100, "{seed} {options:?}");
        outcomes[1 + usize::from(paid.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}

#[test]
fn the_end_says_when_a_path_is_not_the_shortest() {
    let mut manhattan = Options::default();
    manhattan.heuristic = Heuristic::Manhattan;
    let careless =
        [Options::new(Algorithm::BreadthFirst), Options::new(Algorithm::JumpPoint), manhattan];
    for options in careless {
        let mut verdicts = [0; 2];
        for (grid, ends) in seeds(400).map(scattered) {
            let end = record(&grid, ends, options).events.of().next_back();
            let Some(GridEnd::End { cost, least: Some(told), is_shortest, .. }) = end else {
                continue;
            };
            let cells = ends.map(|end| grid.xy(grid.cell_at(end).unwrap()));
            let least = least(&grid, cells, Algorithm::Dijkstra).unwrap() as f64 / 1e9;
            assert!((told - least).abs() < 1e-6);
            assert_eq!(is_shortest, cost < least + 1e-6);
            verdicts[usize::from(is_shortest)] += 1;
        }
        assert!(verdicts[0] > 0 && verdicts[1] > 0, "{options:?}: {verdicts:?}");
    }
}

#[test]
fn a_tie_break_decides_how_much_of_an_open_floor_is_expanded() {
    let grid = CostGrid::filled([20, 10], CostGrid::PLAIN);
    let expanded = |tie_break| {
        let mut options = Options::default();
        options.tie_break = tie_break;
        let ends = [Point::ZERO, Point::new(19.0, 9.0)];
        Searcher::new(&grid, options).search(ends, &mut Silent).expanded
    };
    // One path, and all 11 × 10 cells of the equally short ones.
    assert_eq!([TieBreak::NearGoal, TieBreak::NearStart].map(expanded), [20, 110]);
}

#[test]
fn a_maze_is_one_piece_with_ends_far_apart_and_a_shorter_way_on_its_mesh() {
    for seed in seeds(60) {
        let mut options = MazeOptions::default();
        if seed % 2 == 1 {
            (options.width, options.height, options.mud) = (seed as u32 % 31, seed as u32 % 7, 2);
        }
        let grid = maze(seed, options);
        let ends = random_ends(&grid, seed, 0).unwrap();
        let mesh = mesh_floor(&floor(&grid).unwrap(), 0.0, &mut Silent).unwrap().mesh;
        assert_eq!(mesh.piece_count(), 1);
        let end = record(&grid, ends, Options::default()).events.of().next_back();
        let GridEnd::End { length, .. } = end.unwrap();
        assert!(find_path(&mesh, ends[0], ends[1]).unwrap().length <= length + 1e-9);
        assert!(seed % 2 == 1 || length > 20.0, "{seed}: {length}");
    }
    assert_eq!(random_ends(&CostGrid::filled([3, 3], CostGrid::WALL), 1, 0), None);
}

#[test]
fn a_replay_knows_what_the_search_knew() {
    let grid = maze(1, MazeOptions::default());
    let ends = random_ends(&grid, 1, 0).unwrap();
    for &algorithm in Algorithm::ALL {
        let Trace { world, events, .. } = record(&grid, ends, Options::new(algorithm));
        let GridEnd::End { expanded, path, .. } = events.of().next_back().unwrap();
        let [mut replay, mut fresh] = [(); 2].map(|()| Replay::new(GridState::new(&world)));
        replay.seek(&events, events.len());
        let state = replay.state();
        assert_eq!(state.cells().filter(|(_, it)| it.is_closed).count(), expanded as usize);
        assert_eq!(Vec::from_iter(state.branch(state.trail[0])), state.trail);
        assert!(state.trail.iter().all(|&cell| path.contains(&grid.centre(cell))));
        assert_eq!(
            grid.cells().any(|cell| state.is_scanned(cell)),
            algorithm == Algorithm::JumpPoint
        );

        let earlier = events.len() * 2 / 3;
        replay.seek(&events, earlier);
        fresh.seek(&events, earlier);
        assert_eq!(replay.state(), fresh.state());
    }
}

#[test]
fn a_grid_is_its_rows_in_json() {
    let json = r#"{"cell_size":16.0,"rows":[".#","9."]}"#;
    let grid: CostGrid = serde_json::from_str(json).unwrap();
    assert_eq!(grid.cell_at(Point::new(3.0, 20.0)).map(|cell| grid.cost(cell)), Some(9));
    assert_eq!(serde_json::to_string(&grid).unwrap(), json);

    assert_eq!(CostGrid::from_rows(&["..", "."]), Err(GridError::Ragged));
    assert_eq!(CostGrid::from_rows(&[""]), Err(GridError::BadSize));
    assert_eq!(CostGrid::from_rows(&["é"]), Err(GridError::BadLetter('é')));
    let oblong = Grid { cell_size: Point::new(32.0, 16.0), ..Grid::from(&grid) };
    assert_eq!(CostGrid::try_from(&oblong), Err(GridError::NotSquare(oblong.cell_size)));
}
