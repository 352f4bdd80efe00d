//! Fills the hole on one side of a forced wall.
//!
//! Every vertex of such a hole can see the wall, so any ear may be cut as soon as it is met, as in
//! Graham's scan (Toussaint and Avis). Edges are then flipped until no circle holds a neighbour's
//! apex. Searching the whole hole for each apex would take quadratic time beside a long wall.

use crate::geometry::{Point, cross, in_circle};
use crate::mesh::VertexId;

/// An edge, and what has been filled on its left.
struct Span {
    from: VertexId,
    to: VertexId,
    /// The two other sides of the triangle on it.
    sides: Option<Box<[Span; 2]>>,
}

/// The Delaunay triangles between `chain` and the edge that joins its ends, which has the chain on
/// its left. Each stands on that edge, or on a side of an earlier one, and has its apex last.
pub(super) fn fill_hole(chain: &[VertexId], points: &[Point]) -> Vec<[VertexId; 3]> {
    let mut spans = Vec::new();
    for edge in chain.windows(2) {
        spans.push(Span { from: edge[0], to: edge[1], sides: None });
        while let [.., first, second] = &spans[..]
            && let [from, to, apex] = [first.from, second.to, first.to].map(|it| points[it.index()])
            && cross(from, to, apex) > 0.0
        {
            join_last_two(&mut spans, points);
        }
    }

    let mut triangles = Vec::with_capacity(chain.len());
    while let Some(Span { from, to, sides }) = spans.pop() {
        if let Some([first, second]) = sides.map(|sides| *sides) {
            triangles.push([from, to, first.to]);
            spans.extend([second, first]);
        }
    }
    triangles
}

/// Closes the triangle on the last two spans. If its circle holds the apex of either, flips that
/// edge instead: (a b) c becomes a (b c), or the reverse.
fn join_last_two(spans: &mut Vec<Span>, points: &[Point]) {
    // Each entry is one join to make, after putting back a span if it has one.
    let mut joins = vec![None];
    while let Some(set_aside) = joins.pop() {
        spans.extend(set_aside);
        let (Some(mut second), Some(mut first)) = (spans.pop(), spans.pop()) else { return };
        let (from, to) = (first.from, second.to);
        let triangle = [from, to, first.to].map(|corner| points[corner.index()]);
        let is_bad =
            |sides: &mut Box<[Span; 2]>| in_circle(triangle, points[sides[0].to.index()]) > 0.0;
        if let Some([a, b]) = first.sides.take_if(is_bad).map(|sides| *sides) {
            spans.extend([a, b, second]);
            joins.extend([None, None]);
        } else if let Some([b, c]) = second.sides.take_if(is_bad).map(|sides| *sides) {
            spans.extend([first, b]);
            joins.extend([Some(c), None]);
        } else {
            spans.push(Span { from, to, sides: Some(Box::new([first, second])) });
        }
    }
}
