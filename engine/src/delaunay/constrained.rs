//! The constrained Delaunay triangulation of a floor.

use super::Options;
use super::bowyer_watson::delaunay;
use super::flood::flood_outside;
use super::run::EXACT_RANGE;
use super::walls::force_walls;
use crate::geometry::Point;
use crate::map::{Floor, FloorError};
use crate::mesh::{Edge, NavMesh, VertexId};
use crate::trace::Tracer;

/// Triangles that cover exactly `floor`, as near to Delaunay as its walls allow.
///
/// It inserts the corners (the stage `delaunay`), forces each wall in (`walls`), and floods away
/// the outside (`flood`). Vertices are numbered as they first appear in the rings.
pub fn constrained(floor: &Floor, tracer: &mut impl Tracer) -> Result<NavMesh, FloorError> {
    let (vertices, walls) = number_corners(floor)?;
    let mut mesh = delaunay(&vertices, Options::default(), tracer);
    let walls = force_walls(&mut mesh, &walls, tracer)?;
    let triangles = flood_outside(&mesh, &walls, tracer)?;
    if triangles.is_empty() {
        return Err(FloorError::NoFloor);
    }
    Ok(NavMesh::new(vertices, None, triangles))
}

/// The distinct corners, and the walls between them.
pub(super) fn number_corners(floor: &Floor) -> Result<(Vec<Point>, Vec<Edge>), FloorError> {
    let corners: Vec<Point> = floor.rings.concat();
    let is_exact = |value: f64| value == 0.0 || EXACT_RANGE.contains(&value.abs());
    if let Some(&bad) = corners.iter().find(|at| !is_exact(at.x) || !is_exact(at.y)) {
        return Err(FloorError::BadCorner(bad));
    }

    // Adding zero turns −0 into 0.
    let place = |at: &Point| [at.x + 0.0, at.y + 0.0].map(f64::to_bits);
    let mut by_place: Vec<_> = corners.iter().map(place).zip(0..).collect();
    by_place.sort_unstable();
    let mut first_there = vec![0; corners.len()];
    for same in by_place.chunk_by(|a, b| a.0 == b.0) {
        same.iter().for_each(|&(_, corner)| first_there[corner] = same[0].1);
    }

    let (mut vertices, mut ids) = (Vec::new(), Vec::with_capacity(corners.len()));
    for (corner, first) in first_there.into_iter().enumerate() {
        if first == corner {
            ids.push(VertexId(vertices.len() as u32));
            vertices.push(corners[corner]);
        } else {
            ids.push(ids[first]);
        }
    }

    let (mut walls, mut rest) = (Vec::with_capacity(ids.len()), &ids[..]);
    for ring in &floor.rings {
        let (ring, later) = rest.split_at(ring.len());
        let sides = ring.iter().zip(ring.iter().cycle().skip(1));
        walls.extend(sides.filter(|(from, to)| from != to).map(|(&from, &to)| Edge([from, to])));
        rest = later;
    }
    Ok((vertices, walls))
}
