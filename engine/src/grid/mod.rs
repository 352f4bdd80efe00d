//! Searches on a grid: breadth-first, Dijkstra, A*, jump point search and a flow field.
//!
//! A step goes to any of eight neighbours. As in the Moving AI benchmarks, a diagonal is √2 long and
//! may not cut a corner. Costs are counted in cells, and lengths in the map's own units.
//!
//! ```
//! use navtrace_engine::grid::{CostGrid, Options, Searcher};
//! use navtrace_engine::{Point, trace::Silent};
//!
//! let grid = CostGrid::from_rows(&[".#.", "..."])?;
//! let ends = [Point::new(0.5, 0.5), Point::new(2.5, 0.5)];
//! let path = Searcher::new(&grid, Options::default()).search(ends, &mut Silent).path?;
//! assert_eq!(path.len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod astar;
mod audit;
mod board;
mod breadth_first;
mod events;
mod flow;
mod frontier;
mod jump;
mod maze;
mod options;
mod rules;
mod searcher;
mod state;

pub use audit::audit;
pub use events::{GridEnd, GridEvent, Stop, TrailEvent};
pub use maze::{MazeOptions, maze, random_ends};
pub use options::{Algorithm, Faults, Heuristic, Options, TieBreak};
pub use rules::{GridRule, check};
pub use searcher::{Outcome, Searcher, record_search};
pub use state::{CellState, GridState, Scan};

pub use crate::map::{CellId, CostGrid, GridError};

/// The floor of `grid` as rings, so that a navmesh can be built on the same problem.
#[cfg(feature = "maps")]
pub fn floor(grid: &CostGrid) -> Result<crate::floor::Floor, crate::floor::FloorError> {
    crate::floor::trace_walls(&grid.into())
}
