//! A seeded maze, and two ends that are far apart on any grid.

use std::ops::Range;

use super::searcher::Truth;
use super::{CellId, CostGrid};
use crate::geometry::Point;
use crate::random::Random;

/// A room is two cells wide, so that there are diagonals to choose, and has a wall of one.
const PITCH: u32 = 3;
const MUD_COST: u8 = 4;
/// The maze, its halls and its mud each have a stream, so that one setting changes one thing.
const STREAMS: [u64; 3] = [0, 1, 2];
const FIRST_PROBLEM_STREAM: u64 = 16;

/// What [`maze`] makes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MazeOptions {
    /// Cells in a row.
    pub width: u32,
    /// How many rows there are.
    pub height: u32,
    /// The share of its spare walls that are knocked through, from 0 to 1. Each makes a loop.
    pub loops: f64,
    /// How many open halls there are.
    pub halls: u32,
    /// How many patches of floor cost more.
    pub mud: u32,
}

impl Default for MazeOptions {
    fn default() -> Self {
        Self { width: 24, height: 16, loops: 0.25, halls: 2, mud: 0 }
    }
}

/// A maze in which all floor is connected. Its loops and halls give the searches room to differ.
pub fn maze(seed: u64, options: MazeOptions) -> CostGrid {
    let [doors, halls, mud] = &mut STREAMS.map(|stream| Random::new(seed, stream));
    let mut plan = Plan::new(CostGrid::filled([options.width, options.height], CostGrid::WALL));
    let [columns, rows] = plan.rooms;

    // Kruskal's algorithm: open each wall, in any order, that parts two rooms not yet joined.
    let mut walls = Vec::new();
    for room @ [x, y] in (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y])) {
        plan.clear(room, room);
        walls.extend((x + 1 < columns).then_some([room, [x + 1, y]]));
        walls.extend((y + 1 < rows).then_some([room, [x, y + 1]]));
    }
    doors.shuffle(&mut walls);
    let mut joined = Joined((0..columns * rows).collect());
    for [first, second] in walls {
        let is_needed = joined.join([first, second].map(|[x, y]| y * columns + x));
        if doors.between(0.0, 1.0) < options.loops || is_needed {
            plan.clear(first, second);
        }
    }

    for _ in 0..options.halls {
        let [first, last] = plan.random_block([3, 2], halls);
        plan.clear(first, last);
    }
    for _ in 0..options.mud {
        let [first, last] = plan.random_block([2, 1], mud);
        plan.repaint(first, last, |cost| if cost == CostGrid::WALL { cost } else { MUD_COST });
    }
    plan.grid
}

/// The ends of problem `number` of a seed, at the centres of two cells with a long way between
/// them. A grid with no floor has none.
pub fn random_ends(grid: &CostGrid, seed: u64, number: u32) -> Option<[Point; 2]> {
    /// So many tries are likely to land on the largest piece of floor.
    const TRIES: usize = 4;
    let random = &mut Random::new(seed, FIRST_PROBLEM_STREAM + u64::from(number));
    let mut any_of = |cells: &[CellId]| cells.get(random.below(cells.len())).copied();

    let floor: Vec<_> = grid.cells().filter(|&cell| grid.is_floor(cell)).collect();
    let tries = (0..TRIES).filter_map(|_| Some(far_from(grid, any_of(&floor)?)));
    let (_, outskirts) = tries.max_by_key(|&(reached, _)| reached)?;
    let start = any_of(&outskirts)?;
    let goal = any_of(&far_from(grid, start).1)?;
    Some([start, goal].map(|cell| grid.centre(cell)))
}

/// How many cells can be reached from `origin`, and those that are nearly the furthest.
fn far_from(grid: &CostGrid, origin: CellId) -> (usize, Vec<CellId>) {
    const NEARLY: f64 = 0.8;
    let truth = Truth::new(grid, grid.centre(origin));
    let reached = || grid.cells().filter_map(|cell| Some((cell, truth.least(cell)?)));
    let furthest = reached().fold(0.0, |most, (_, cost)| cost.max(most));
    let far = reached().filter(|&(_, cost)| cost >= NEARLY * furthest);
    (reached().count(), far.map(|(cell, _)| cell).collect())
}

/// The column and row of a room.
type Room = [u32; 2];

/// A grid, seen as rooms with walls between them.
struct Plan {
    grid: CostGrid,
    rooms: [u32; 2],
}

impl Plan {
    fn new(grid: CostGrid) -> Self {
        let rooms = [grid.width(), grid.height()].map(|cells| ((cells + 1) / PITCH).max(1));
        Self { grid, rooms }
    }

    /// Makes plain floor of a block of rooms, and of the walls within it.
    fn clear(&mut self, first: Room, last: Room) {
        self.repaint(first, last, |_| CostGrid::PLAIN);
    }

    fn repaint(&mut self, first: Room, last: Room, paint: impl Fn(u8) -> u8) {
        let size = [self.grid.width(), self.grid.height()];
        // The last room of a row or a column takes the cells that are left over.
        let span = |axis: usize| -> Range<u32> {
            let is_outermost = last[axis] + 1 == self.rooms[axis];
            first[axis] * PITCH..if is_outermost {
                size[axis]
            } else {
                (last[axis] + 1) * PITCH - 1
            }
        };
        let (columns, rows) = (span(0), span(1));
        for cell in rows.flat_map(|y| columns.clone().map(move |x| CellId(y * size[0] + x))) {
            self.grid.paint(cell, paint(self.grid.cost(cell)));
        }
    }

    /// The first and the last room of a block of this size, or of as much of it as fits.
    fn random_block(&self, size: [u32; 2], random: &mut Random) -> [Room; 2] {
        let size = [0, 1].map(|axis| size[axis].min(self.rooms[axis]));
        let first =
            [0, 1].map(|axis| random.below((self.rooms[axis] - size[axis] + 1) as usize) as u32);
        [first, [0, 1].map(|axis| first[axis] + size[axis] - 1)]
    }
}

/// Which rooms are joined: each names another of its set, and one of each set names itself.
struct Joined(Vec<u32>);

impl Joined {
    /// Joins two rooms, and says whether they were apart.
    fn join(&mut self, rooms: [u32; 2]) -> bool {
        let [first, second] = rooms.map(|mut room| {
            while self.0[room as usize] != room {
                self.0[room as usize] = self.0[self.0[room as usize] as usize];
                room = self.0[room as usize];
            }
            room
        });
        self.0[first as usize] = second;
        first != second
    }
}
