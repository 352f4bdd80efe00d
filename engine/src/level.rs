//! A small 3D level made by code: two towers and a bridge, a ramp, stairs and a wall.
//!
//! ```text
//!      0  3    8    13 15   20   25 28  x
//!    3    ┌────┐            ┌────┐
//!         │    ╞═══bridge═══╡    │      the towers and the bridge are 3 high
//!    8    ├────┤            ├────┤
//!         │ramp│            stairs
//!   13    │    │     ┌┐     └────┘
//!   16    └────┘     ││wall
//!   19               └┘
//!    z
//! ```

use crate::geometry::{Place, Point};
use crate::mesh::{NavMesh, Triangle, VertexId};
use crate::trace::BareMesh;

/// From where to where along one axis.
type Range = [f64; 2];

const DECK: f64 = 3.0;
const WEST: Range = [3.0, 8.0];
const EAST: Range = [20.0, 25.0];
const TOWERS: Range = [3.0, 8.0];
const BRIDGE: Range = [4.0, 7.0];
const RAMP: Range = [8.0, 16.0];
const STAIRS: Range = [8.0, 13.0];
const WALL: Range = [13.0, 19.0];
const STEPS: u8 = 10;

/// The level's floor as a navmesh, laid out in tiles.
pub fn navmesh() -> NavMesh {
    let mut floor = Builder::default();
    floor.ground(&[
        (WEST, [TOWERS[0], RAMP[1]]),
        (EAST, [TOWERS[0], STAIRS[1]]),
        ([13.0, 15.0], WALL),
    ]);
    for tower in [WEST, EAST] {
        for strip in [[TOWERS[0], BRIDGE[0]], BRIDGE, [BRIDGE[1], TOWERS[1]]] {
            floor.top(tower, strip, [DECK; 2]);
        }
    }
    for span in [[WEST[1], 12.0], [12.0, 16.0], [16.0, EAST[0]]] {
        floor.top(span, BRIDGE, [DECK; 2]);
    }
    floor.top(WEST, [RAMP[0], 12.0], [DECK, DECK / 2.0]);
    floor.top(WEST, [12.0, RAMP[1]], [DECK / 2.0, 0.0]);
    floor.top(EAST, STAIRS, [DECK, 0.0]);

    let BareMesh { vertices, triangles } = floor.0;
    NavMesh::new(
        vertices.iter().map(|place| place.point).collect(),
        vertices.iter().map(|place| place.height).collect(),
        triangles.into_iter().map(|corners| Triangle::new(corners.map(VertexId))).collect(),
    )
}

/// The solids that [`navmesh`] lies on.
pub fn structure() -> BareMesh {
    let mut level = Builder::default();
    level.ground(&[(WEST, [TOWERS[0], RAMP[1]]), (EAST, [TOWERS[0], STAIRS[1]])]);
    level.block(WEST, TOWERS, 0.0, [DECK; 2]);
    level.block(EAST, TOWERS, 0.0, [DECK; 2]);
    level.block([WEST[1], EAST[0]], BRIDGE, DECK - 0.3, [DECK; 2]);
    level.block(WEST, RAMP, 0.0, [DECK, 0.0]);
    for step in (0..STEPS).map(f64::from) {
        let edge = |step: f64| STAIRS[0] + (STAIRS[1] - STAIRS[0]) * step / f64::from(STEPS);
        let height = DECK * (1.0 - step / f64::from(STEPS));
        level.block(EAST, [edge(step), edge(step + 1.0)], 0.0, [height; 2]);
    }
    level.block([13.5, 14.5], WALL, 0.0, [2.5; 2]);
    level.0
}

/// The [`structure`], with something for each stage of a bake to remove.
pub fn geometry() -> BareMesh {
    let mut level = Builder(structure());
    // A bank that is too steep, a shelf too low to walk under, and a crate too small to stand on.
    level.block([22.0, 26.0], [17.0, 19.0], 0.0, [2.8, 0.0]);
    level.block([3.0, 7.0], [19.5, 22.0], 1.3, [1.5; 2]);
    level.block([17.05, 18.95], [16.05, 17.95], 0.0, [1.5; 2]);
    level.0
}

#[derive(Default)]
struct Builder(BareMesh);

impl Builder {
    /// Tiles at height 0, but for the `holes`.
    fn ground(&mut self, holes: &[(Range, Range)]) {
        let within = |inner: Range, outer: Range| outer[0] <= inner[0] && inner[1] <= outer[1];
        for &z in [0.0, 3.0, 8.0, 13.0, 16.0, 19.0, 22.0].array_windows() {
            for &x in [0.0, 3.0, 8.0, 13.0, 15.0, 20.0, 25.0, 28.0].array_windows() {
                if !holes.iter().any(|hole| within(x, hole.0) && within(z, hole.1)) {
                    self.top(x, z, [0.0; 2]);
                }
            }
        }
    }

    /// A face that looks up, with a height at each end of `z`. Returns its corners.
    fn top(&mut self, x: Range, z: Range, heights: [f64; 2]) -> [Place; 4] {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
            .map(|(across, along)| Place::new(x[across], heights[along], z[along]));
        self.quad(corners);
        corners
    }

    /// A solid from `base` up to a [`top`](Self::top).
    fn block(&mut self, x: Range, z: Range, base: f64, heights: [f64; 2]) {
        let lower = |Place { point: Point { x, y }, .. }| Place::new(x, base, y);
        let [a, b, c, d] = self.top(x, z, heights);
        for [from, to] in [[a, b], [b, c], [c, d], [d, a]] {
            self.quad([to, from, lower(from), lower(to)]);
        }
        if base > 0.0 {
            self.quad([d, c, b, a].map(lower));
        }
    }

    fn quad(&mut self, corners: [Place; 4]) {
        let BareMesh { vertices, triangles } = &mut self.0;
        let mut corners = corners.map(|corner| {
            vertices.iter().position(|&known| known == corner).unwrap_or_else(|| {
                vertices.push(corner);
                vertices.len() - 1
            }) as u32
        });
        // Diagonals take turns, so that no direction across the floor is favoured.
        corners.rotate_left(triangles.len() / 2 % 2);
        let [a, b, c, d] = corners;
        let has_area = |&[a, b, c]: &[u32; 3]| a != b && b != c && c != a;
        triangles.extend([[a, b, c], [a, c, d]].into_iter().filter(has_area));
    }
}
