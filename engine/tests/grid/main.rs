//! The grid searches, against the crate `pathfinding` and against their own rules.

mod checking;
mod searching;

use navtrace_engine::Point;
use navtrace_engine::grid::{CostGrid, Options, record_search};
use navtrace_engine::random::Random;
use navtrace_engine::trace::{Recorder, Scenario, Trace, World};

fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("NAVTRACE_SOAK").map_or(1, |factor| factor.parse().unwrap())
}

/// Walls thrown down at random, costs on odd seeds, and two ends that may be anywhere.
fn scattered(seed: u64) -> (CostGrid, [Point; 2]) {
    let random = &mut Random::new(seed, 0);
    let size = [(); 2].map(|()| 1 + random.below(18) as u32);
    let (mut grid, walls) = (CostGrid::filled(size, CostGrid::PLAIN), random.between(0.0, 0.4));
    for cell in grid.cells() {
        if random.between(0.0, 1.0) < walls {
            grid.paint(cell, CostGrid::WALL);
        } else if seed % 2 == 1 && random.below(3) == 0 {
            grid.paint(cell, 1 + random.below(9) as u8);
        }
    }
    let ends = [(); 2].map(|()| size.map(|side| random.between(-0.1, side.into())).into());
    (grid, ends)
}

fn record(grid: &CostGrid, ends: [Point; 2], options: Options) -> Trace {
    let mut recorder = Recorder::default();
    record_search(grid, ends, options, &mut recorder);
    let mut world = World::default();
    world.grid = Some(grid.clone());
    [world.start, world.goal] = ends.map(|end| Some(end.into()));
    Trace::new(Scenario::new("grid"), world, recorder.finish())
}
