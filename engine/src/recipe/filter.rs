//! Keeps the triangles that are floor.

use super::{Recipe, Walls};
use crate::geometry::{Bounds, Point, centroid, cross, ring_edges};
use crate::mesh::{NavMesh, Triangle};
use crate::trace::{Tracer, events, words};

words! {
    /// A point of a triangle that is tested against the obstacles.
    pub enum Probe {
        /// The mean of the corners.
        Centroid = "centroid",
        /// Just inside the middle of an edge.
        Edge = "edge",
    }
}

events! {
    /// What the filter decides.
    pub enum FilterEvent {
        /// The points go back to where they truly are, and each triangle will be probed.
        Begin("filter.begin", Stage) {
            /// How many triangles there are.
            triangles: u32,
            /// How far an edge's probe is from its midpoint towards the centroid, if edges are probed.
            inset: Option<f64>,
        },
        /// Every probe of a triangle is on the floor.
        Keep("filter.keep", Iteration, unordered) {
            /// The triangle.
            triangle: Triangle,
        },
        /// A probe of a triangle is in an obstacle.
        Drop("filter.drop", Iteration, unordered) {
            /// The triangle.
            triangle: Triangle,
            /// Which kind of probe hit.
            probe: Probe,
            /// Where that probe is.
            point: Point,
        },
        /// Without the jitter, a triangle has no area.
        Flat("filter.flat", Iteration, unordered) {
            /// The triangle.
            triangle: Triangle,
        },
        /// What is left, if the events that decided it were left out.
        Result("filter.result", Stage) {
            /// The triangles that were kept.
            triangles: Vec<Triangle>,
        },
    }
}

pub(super) fn filter(
    points: Vec<Point>,
    mut triangles: Vec<Triangle>,
    walls: &Walls,
    recipe: Recipe,
    tracer: &mut impl Tracer,
) -> NavMesh {
    let inset = (!recipe.centroid_filter).then_some(recipe.probe_inset);
    tracer.emit(|| FilterEvent::Begin { triangles: triangles.len() as u32, inset });

    // In order of their names, so that the mesh does not depend on how they were stored.
    triangles.sort_unstable();
    triangles.retain(|&triangle| {
        let corners @ [a, b, c] = triangle.corners().map(|vertex| points[vertex.index()]);
        if cross(a, b, c) <= walls.tolerance() * Bounds::around(corners).extent() {
            tracer.emit(|| FilterEvent::Flat { triangle });
            return false;
        }
        let hit = Probe::all(&corners, inset).find(|&(_, point)| !walls.is_floor(point));
        tracer.emit(|| match hit {
            Some((probe, point)) => FilterEvent::Drop { triangle, probe, point },
            None => FilterEvent::Keep { triangle },
        });
        hit.is_none()
    });

    if tracer.has_skipped() {
        tracer.emit(|| FilterEvent::Result { triangles: triangles.clone() });
    }
    NavMesh::new(points, None, triangles)
}

impl Probe {
    /// The probes of a triangle, in the order in which they are tested.
    pub fn all(corners: &[Point; 3], inset: Option<f64>) -> impl Iterator<Item = (Self, Point)> {
        let centre = centroid(*corners);
        let near_edges = ring_edges(corners)
            .filter_map(move |[a, b]| Some((Self::Edge, a.lerp(b, 0.5).lerp(centre, inset?))));
        std::iter::once((Self::Centroid, centre)).chain(near_edges)
    }
}
