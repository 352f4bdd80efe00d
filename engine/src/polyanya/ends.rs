//! Finds every triangle that holds an end of the path.

use crate::geometry::{Place, Point, cross, ring_edges, triangle_holds};
use crate::mesh::{Location, NavMesh, TriangleId};

/// Floors this near in height, as a share of the map's extent, are one floor.
const SAME_FLOOR: f64 = 1e-9;

/// The start or the goal.
pub(super) struct Footing {
    /// The point asked for, or one a rounding away that is exactly on the floor.
    pub(super) point: Point,
    /// The triangles that hold it: several if it is on an edge or a vertex.
    pub(super) triangles: Vec<TriangleId>,
}

impl Footing {
    pub(super) fn find(mesh: &NavMesh, place: Place) -> Option<Self> {
        let mut near = mesh.floors_at(place.point);
        if mesh.heights().is_some() {
            let height = |at: Location| mesh.place(at.triangle, at.point).height.unwrap_or(0.0);
            let floor = height(mesh.locate(place)?);
            near.retain(|&at| (height(at) - floor).abs() <= SAME_FLOOR * mesh.bounds().extent());
        }
        let inside = near.iter().map(|&at| step_inside(mesh, at));
        let point =
            inside.min_by(|a, b| a.distance(place.point).total_cmp(&b.distance(place.point)))?;

        let holds = |id: &TriangleId| triangle_holds(mesh.corners(*id), point);
        let mut triangles: Vec<_> = near.iter().map(|at| at.triangle).filter(holds).collect();
        // Across an edge that the point is on, the floor goes on whatever the heights round to.
        let mut checked = 0;
        while let Some(&id) = triangles.get(checked) {
            for ([a, b], across) in ring_edges(&mesh.corners(id)).zip(mesh.neighbours(id)) {
                triangles.extend(
                    across.filter(|it| cross(a, b, point) == 0.0 && !triangles.contains(it)),
                );
            }
            checked += 1;
        }
        Some(Self { point, triangles })
    }
}

/// A point snapped to a slanted wall may have been rounded to its far side. This moves it in.
fn step_inside(mesh: &NavMesh, Location { triangle, point }: Location) -> Point {
    let (corners, middle) = (mesh.corners(triangle), mesh.centroid(triangle));
    let fractions = std::iter::successors(Some(f64::EPSILON), |fraction| Some(2.0 * fraction));
    let nudged = fractions.take_while(|&it| it <= 1.0).map(|fraction| point.lerp(middle, fraction));
    let inside = std::iter::once(point).chain(nudged).find(|&it| triangle_holds(corners, it));
    // The thinnest of slivers holds no float but its corners.
    inside.unwrap_or(corners[0])
}
