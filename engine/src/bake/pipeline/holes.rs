//! Joins each hole of a region to its outline, which Recast does and `rerecast` leaves out.
//!
//! ```text
//!   ┌───────────┐      ┌───────────┐
//!   │   ┌───┐   │      │   ┌───┐   │    the outline goes over the bridge,
//!   │   └───┘   │  ──▶ │ ╱╱└───┘   │    round the hole, and back
//!   └───────────┘      └───────────┘
//! ```

use rerecast::Contour;

use crate::geometry::{Point, cross, ring_edges, segments_meet, signed_area};

/// The voxel coordinates of a bridge's ends.
pub(super) type Bridge = [[u16; 3]; 2];

/// The `contours` of one region as rings without holes, and the bridges that this took.
/// It is `None` if some hole cannot be reached, as happens when simplified rings cross.
pub(super) fn bridged(contours: &[Contour]) -> Option<(Vec<Contour>, Vec<Bridge>)> {
    // Recast's outlines run clockwise in x and z, and its holes counter-clockwise.
    let (mut holes, mut outlines): (Vec<_>, Vec<_>) =
        contours.iter().cloned().partition(|contour| signed_area(&ring(contour)) > 0.0);

    let mut bridges = Vec::new();
    while !holes.is_empty() {
        let ([outline, from], [hole, to]) = shortest_bridge(&outlines, &holes)?;
        let (hole, outline) = (holes.swap_remove(hole).vertices, &mut outlines[outline].vertices);
        bridges.push([outline[from].0.into(), hole[to].0.into()]);
        let detour =
            hole.iter().cycle().skip(to).take(hole.len() + 1).copied().chain([outline[from]]);
        outline.splice(from + 1..from + 1, detour);
    }
    Some((outlines, bridges))
}

/// Which corner of which outline to join to which corner of which hole.
fn shortest_bridge(outlines: &[Contour], holes: &[Contour]) -> Option<([usize; 2], [usize; 2])> {
    let [outlines, holes] = [outlines, holes].map(|all| all.iter().map(ring).collect::<Vec<_>>());
    let corners = |rings: &[Vec<Point>]| -> Vec<[usize; 2]> {
        let rings = rings.iter().enumerate();
        rings.flat_map(|(which, ring)| (0..ring.len()).map(move |corner| [which, corner])).collect()
    };
    let is_clear = |bridge: [Point; 2]| {
        let mut sides = outlines.iter().chain(&holes).flat_map(|ring| ring_edges(ring));
        sides
            .all(|side| side.iter().any(|end| bridge.contains(end)) || !segments_meet(side, bridge))
    };

    let (mut best, mut shortest, hole_corners) = (None, f64::INFINITY, corners(&holes));
    for [outline, from] in corners(&outlines) {
        for &[hole, to] in &hole_corners {
            let (start, end) = (outlines[outline][from], holes[hole][to]);
            if start.distance(end) < shortest
                && opens_towards(&outlines[outline], from, end)
                && opens_towards(&holes[hole], to, start)
                && is_clear([start, end])
            {
                (best, shortest) = (Some(([outline, from], [hole, to])), start.distance(end));
            }
        }
    }
    best
}

/// Whether the way from a corner to `point` starts on the floor, which is on the ring's right.
fn opens_towards(ring: &[Point], corner: usize, point: Point) -> bool {
    let [before, at, after] =
        [ring.len() - 1, 0, 1].map(|ahead| ring[(corner + ahead) % ring.len()]);
    let (of_first, of_second) = (cross(before, at, point) < 0.0, cross(at, after, point) < 0.0);
    if cross(before, at, after) < 0.0 { of_first && of_second } else { of_first || of_second }
}

fn ring(contour: &Contour) -> Vec<Point> {
    contour.vertices.iter().map(|(at, _)| Point::new(at.x.into(), at.z.into())).collect()
}
