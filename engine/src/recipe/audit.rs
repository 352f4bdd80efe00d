//! Ties the recipe's own stages to the room.

use std::collections::BTreeMap;

use super::room::{gap_between, gap_between_sides};
use super::{CrateId, FilterEvent, PointsEvent, Probe, RoomEvent, Walls};
use crate::atlas::Atlas;
use crate::audit::{Audit, follows, given, holds};
use crate::delaunay::audit::Standing;
use crate::floor::Floor;
use crate::geometry::{Bounds, Point, path_length, ring_edges, signed_area};
use crate::mesh::VertexId;

pub(crate) fn room(audit: &mut Audit) {
    let Some(room) = &audit.trace.world.room else { return };
    let mut placed = 0;
    audit.hear(|said| {
        let gap_to_crates = |corners: &[Point]| {
            let earlier = room.obstacles.iter().take(placed).filter(|ring| !ring.is_empty());
            earlier.map(|other| gap_between(corners, other)).fold(f64::INFINITY, f64::min)
        };
        match said.record.event() {
            Some(RoomEvent::Begin { width, height, crates }) => {
                let size = Bounds::around(room.boundary.iter().copied()).size();
                follows!(said, Repeated; width = size.x, height = size.y);
                holds!(said, Counted; crates => crates as usize >= room.obstacles.len());
            }
            Some(RoomEvent::Reject { corners, gap }) if !corners.is_empty() => {
                follows!(said, Measured; gap = gap_to_crates(&corners));
            }
            Some(RoomEvent::Place { obstacle, corners, gap, .. }) => {
                let own = room.obstacles.get(placed).filter(|ring| !ring.is_empty());
                holds!(said, InTurn; own.is_some());
                follows!(said, InTurn; obstacle = CrateId(placed as u32));
                follows!(said, Repeated; corners = own.cloned());
                let nearest =
                    |own: &Vec<_>| gap_to_crates(own).min(gap_between_sides(own, &room.boundary));
                follows!(said, Measured; gap = own.map(nearest));
                placed += 1;
            }
            _ => {}
        }
    });
}

/// Gives each point that was placed, as the triangulation should see it.
pub(crate) fn points(audit: &mut Audit, floor: &Floor) -> BTreeMap<VertexId, Point> {
    let mut sides = floor.rings.iter().flat_map(|ring| {
        let is_outer = signed_area(ring) > 0.0;
        ring_edges(ring).map(move |side| (side, is_outer))
    });
    let (mut spacings, mut jittered) = ([f64::NAN; 2], BTreeMap::new());
    // The side that is being divided, into how many parts, and how many have their point.
    let mut dividing: Option<([Point; 2], u32, u32)> = None;
    let mut is_whole = true;
    audit.hear(|said| match said.record.event() {
        Some(PointsEvent::Begin { wall_spacing, crate_spacing }) => {
            spacings = [crate_spacing, wall_spacing];
        }
        Some(PointsEvent::Side { from, to, parts }) => {
            let next = sides.next();
            holds!(said, InTurn; next.is_some());
            let Some((side @ [first, second], is_outer)) = next else { return };
            follows!(said, Repeated; from = first, to = second);
            let needed = (path_length(&side) + said.slack * 0.1) / spacings[usize::from(is_outer)];
            let spare = (path_length(&side) - said.slack * 0.1) / spacings[usize::from(is_outer)];
            let is_fewest = (spare.ceil()..=needed.ceil()).contains(&parts.into());
            holds!(said, Counted; parts => needed.is_finite().then_some(is_fewest));
            dividing = given!(said.parts).map(|parts| (side, parts, 0));
        }
        Some(PointsEvent::Place { vertex, point, jitter }) => {
            if let Some(([from, to], parts, done)) = &mut dividing {
                let even = from.lerp(*to, f64::from(*done) / f64::from(*parts));
                // Fractions are rounded to 256ths.
                follows!(said, Measured, said.slack + from.distance(*to) / 500.0; point = even);
                *done += 1;
            }
            holds!(said, InTurn; vertex => jittered.insert(vertex, point + jitter).is_none());
        }
        Some(PointsEvent::Done { count, points }) if said.gives("points") && !points.is_empty() => {
            follows!(said, Counted; count = points.len() as u32);
        }
        Some(PointsEvent::Done { count, .. }) if is_whole && !jittered.is_empty() => {
            follows!(said, Counted; count = jittered.len() as u32);
        }
        _ => is_whole &= !said.is_gap_in::<PointsEvent>(),
    });
    if is_whole { jittered } else { BTreeMap::new() }
}

/// The rules see to it that what is kept is floor. This sees to it that nothing else is lost.
pub(crate) fn filter(audit: &mut Audit, atlas: &Atlas, floor: &Floor, standing: &mut Standing) {
    let walls = std::cell::LazyCell::new(|| Walls::new(&floor.rings));
    let mut probe_inset = None;
    audit.hear(|said| match said.record.event() {
        Some(FilterEvent::Begin { triangles, inset }) => {
            follows!(said, Counted; triangles = standing.count());
            probe_inset = given!(said.inset);
        }
        Some(FilterEvent::Keep { triangle }) => standing.take(said, triangle),
        Some(FilterEvent::Flat { triangle }) => {
            standing.take(said, triangle);
            let corners = atlas.corners(triangle);
            let breadth = signed_area(&corners) / Bounds::around(corners).extent();
            holds!(said, Decided; triangle => breadth.is_finite().then_some(breadth <= said.slack));
        }
        Some(FilterEvent::Drop { triangle, probe, point }) => {
            standing.take(said, triangle);
            let corners = atlas.corners(triangle);
            let is_placed = !floor.rings.is_empty() && signed_area(&corners).is_finite();
            if let Some(inset) = probe_inset.filter(|_| is_placed) {
                let is_meant =
                    |&(kind, at): &(Probe, Point)| kind == probe && said.is_near(at, point);
                let meant = Probe::all(&corners, inset).find(is_meant);
                holds!(said, Measured; point, triangle, probe => meant.is_some());
                let around = Bounds::around([point]).grown(said.slack).corners();
                let is_solid =
                    around.into_iter().chain(meant.map(|it| it.1)).any(|at| !walls.is_floor(at));
                holds!(said, Decided; point => is_solid);
            }
        }
        Some(FilterEvent::Result { triangles }) => {
            let is_placed = |&triangle| signed_area(&atlas.corners(triangle)) > 0.0;
            holds!(said, Covered; triangles => triangles.iter().all(is_placed));
        }
        None => {}
    });
}
