//! Floors that lie over one another.

use std::f64::consts::TAU;

use navtrace_engine::floor::mesh_grid;
use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::map::{Grid, Surface};
use navtrace_engine::mesh::{ImportOptions, NavMesh, import};
use navtrace_engine::trace::Silent;

use crate::support::hostile::noisy_grid;
use crate::support::visibility::VisibilityGraph;
use crate::support::{rectangle, seeds};
use crate::{Checked, assert_close};

const STOREY: f64 = 2.0;

/// The place over `point` on a ramp that winds round `axis`, starting from the west.
fn on_ramp(axis: Point, point: Point, storey: u32) -> Place {
    Place { point, height: Some(STOREY * (f64::from(storey) + (point - axis).angle() / TAU)) }
}

/// A grid wound five times round the middle of a solid cell.
fn spiral(grid: &Grid, axis: Point) -> NavMesh {
    let (mut surface, mut heights) = (Surface::default(), Vec::new());
    for storey in 0..5 {
        for cell in (0..grid.walkable.len()).filter(|&cell| grid.walkable[cell]) {
            let (x, y) = ((cell % grid.width) as f64, (cell / grid.width) as f64);
            let middle = on_ramp(axis, Point::new(x + 0.5, y + 0.5), storey).height.unwrap();
            for corner in rectangle(x, y, x + 1.0, y + 1.0) {
                let height = on_ramp(axis, corner, storey).height.unwrap();
                heights.push(height + STOREY * ((middle - height) / STOREY).round());
                surface.corners.push(surface.vertices.len() as u32);
                surface.vertices.push(corner);
            }
            surface.face_sizes.push(4);
        }
    }
    import(&Surface { heights: Some(heights), ..surface }, ImportOptions::default()).unwrap().0
}

#[test]
fn a_path_to_the_place_overhead_winds_up_the_ramp() {
    let walkable = (0..9).map(|cell| cell != 4).collect();
    let axis = Point::new(1.5, 1.5);
    let mesh = spiral(&Grid { width: 3, cell_size: Point::new(1.0, 1.0), walkable }, axis);
    let [from, to] = [0, 3].map(|storey| on_ramp(axis, Point::new(2.5, 1.5), storey));
    let path = Checked::new(&mesh).path(from, to).unwrap();
    assert_close(path.length, 11.0 + 2f64.sqrt(), 1e-12);
    assert_eq!(path.places.len(), 14);
    assert!(path.places.windows(2).all(|leg| leg[0].height < leg[1].height));
}

#[test]
fn the_nearest_storey_of_a_spiral_is_as_far_as_on_the_flat() {
    let mut climbs = 0;
    for seed in seeds(40) {
        let (mut grid, points) = noisy_grid(seed);
        grid.walkable[grid.width + 1] = false;
        let axis = Point::new(1.5, 1.5);
        let (mesh, flat) = (spiral(&grid, axis), mesh_grid(&grid, 0.0, &mut Silent).unwrap().floor);
        let (graph, mut search) = (VisibilityGraph::new(&flat), Checked::new(&mesh));
        for pair in points.windows(2).filter(|pair| !pair.contains(&axis)) {
            let from = on_ramp(axis, pair[0], 2);
            let paths =
                (0..5).filter_map(|storey| search.path(from, on_ramp(axis, pair[1], storey)).ok());
            let lengths: Vec<f64> = paths.map(|path| path.length).collect();
            let expected = graph.shortest(pair[0], pair[1]);
            assert_eq!(expected.is_none(), lengths.is_empty(), "seed {seed}");
            if let Some(expected) = expected {
                assert_close(lengths.iter().copied().fold(f64::INFINITY, f64::min), expected, 1e-9);
                climbs += lengths.len() - 1;
            }
        }
    }
    assert!(climbs > 50, "{climbs}");
}
