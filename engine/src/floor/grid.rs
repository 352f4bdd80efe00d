//! Follows the walls of a grid, with one hand on the floor.

use super::{Floor, FloorError};
use crate::geometry::{Point, Ring};
use crate::limits::{MAX_COORDINATE, MAX_TRIANGLES, MIN_COORDINATE};
use crate::map::Grid;

/// East, north, west and south: each is a left turn from the one before.
const STEPS: [[isize; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// For each heading, the cell that is ahead and to the left of a grid point.
const AHEAD_LEFT: [[isize; 2]; 4] = [[0, 0], [-1, 0], [-1, -1], [0, -1]];
const EAST: usize = 0;

/// The rings around the floor of a grid.
pub fn trace_walls(grid: &Grid) -> Result<Floor, FloorError> {
    let Grid { width, cell_size, ref walkable } = *grid;
    let is_sane = |size: f64| (MIN_COORDINATE..=MAX_COORDINATE).contains(&size);
    if !is_sane(cell_size.x) || !is_sane(cell_size.y) {
        return Err(FloorError::BadCellSize(cell_size));
    }
    if !walkable.len().is_multiple_of(width) {
        return Err(FloorError::RaggedGrid);
    }

    // Every ring runs east somewhere: along the low side of a floor cell.
    let mut followed = vec![false; walkable.len()];
    let (mut rings, mut corners) = (Vec::new(), 0);
    for (cell, &is_floor) in walkable.iter().enumerate() {
        if is_floor && (cell < width || !walkable[cell - width]) && !followed[cell] {
            let ring =
                follow(grid, [cell % width, cell / width].map(|at| at as isize), &mut followed);
            corners += ring.len();
            if corners > MAX_TRIANGLES {
                return Err(FloorError::TooManyCorners);
            }
            rings.push(ring);
        }
    }
    Ok(Floor { rings })
}

fn follow(grid: &Grid, start: [isize; 2], followed: &mut [bool]) -> Ring {
    let width = grid.width as isize;
    let ([mut x, mut y], mut heading) = (start, EAST);
    let mut ring = Vec::new();
    loop {
        if heading == EAST {
            followed[(y * width + x) as usize] = true;
        }
        (x, y) = (x + STEPS[heading][0], y + STEPS[heading][1]);

        let is_floor = |[across, up]: [isize; 2]| {
            let cell = ((y + up) * width + x + across) as usize;
            (0..width).contains(&(x + across)) && grid.walkable.get(cell) == Some(&true)
        };
        let (left, right) = ((heading + 1) % 4, (heading + 3) % 4);
        // Left comes first, so two cells that share only a corner are kept apart.
        let onward = match (is_floor(AHEAD_LEFT[heading]), is_floor(AHEAD_LEFT[right])) {
            (false, _) => left,
            (true, false) => heading,
            (true, true) => right,
        };
        if onward != heading {
            ring.push(Point::new(x as f64 * grid.cell_size.x, y as f64 * grid.cell_size.y));
            heading = onward;
        }
        if ([x, y], heading) == (start, EAST) {
            return ring;
        }
    }
}
