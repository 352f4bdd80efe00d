//! A search that measures nearly as a character walks: A* with many points on each portal, an
//! estimate that is never too high, and no limit on its nodes.
//!
//! It is what an engine's corridor is judged against. With areas of different cost, no search that
//! is quick enough can promise the very cheapest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corridor::Corridor;
use super::graph::{Filter, Graph};
use crate::polymesh::{PolyMesh, Snapped, Vec3, along};

/// They are evenly spaced, and two are its ends.
pub const POINTS_ON_A_PORTAL: usize = 9;

/// How a point was reached. Points are numbered portal by portal, and then come the two ends.
#[derive(Clone, Copy)]
struct Visit {
    g: f32,
    parent: u32,
}

pub(super) fn cheapest(
    mesh: &PolyMesh,
    graph: &Graph,
    filter: &Filter,
    [start, goal]: [Snapped; 2],
) -> Option<Corridor> {
    let portal_points = graph.len() * POINTS_ON_A_PORTAL;
    let (first, last) = (portal_points, portal_points + 1);
    let exit_of = |point| (point < first).then(|| graph.exit((point / POINTS_ON_A_PORTAL) as u32));
    let polygon_of = |point| exit_of(point).map_or(start.polygon, |exit| exit.to);
    let mut visits = vec![Visit { g: f32::INFINITY, parent: first as u32 }; portal_points + 2];
    let mut is_closed = vec![false; visits.len()];
    let mut open = BinaryHeap::from([(Reverse(0), first)]);
    visits[first].g = 0.0;

    while let Some((_, point)) = open.pop() {
        if point == last {
            let back = std::iter::successors(Some(last), |&it| Some(visits[it].parent as usize));
            let mut exits: Vec<_> = back.skip(1).map_while(exit_of).collect();
            exits.reverse();
            return Some(Corridor { first: start.polygon, exits });
        }
        if std::mem::replace(&mut is_closed[point], true) {
            continue;
        }
        let (Visit { g, parent }, polygon) = (visits[point], polygon_of(point));
        let here = exit_of(point).map_or(start.at, |exit| on_portal(exit.portal, point));
        let mut offer = |next: usize, at: Vec3, toll: f32| {
            let g = g + here.distance(at) * filter.rate(polygon) + toll;
            if g < visits[next].g && !is_closed[next] {
                visits[next] = Visit { g, parent: point as u32 };
                open.push((Reverse((g + at.distance(goal.at) * filter.rates[0]).to_bits()), next));
            }
        };
        if polygon == goal.polygon {
            offer(last, goal.at, 0.0);
        }
        let behind = polygon_of(parent as usize);
        let exits = graph.exits(polygon).filter(|(_, it)| it.to != behind && filter.admits(it.to));
        for (number, exit) in exits {
            let toll = filter.toll(mesh, polygon, exit.to);
            for next in
                (0..POINTS_ON_A_PORTAL).map(|nth| number as usize * POINTS_ON_A_PORTAL + nth)
            {
                offer(next, on_portal(exit.portal, next), toll);
            }
        }
    }
    None
}

fn on_portal(portal: [Vec3; 2], point: usize) -> Vec3 {
    along(portal, (point % POINTS_ON_A_PORTAL) as f32 / (POINTS_ON_A_PORTAL - 1) as f32)
}
