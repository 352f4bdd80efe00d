//! Follows the winning node back to the start, to give its path and its corridor.

use super::ShortestPath;
use super::layout::Layout;
use super::memory::{Arrival, Memory};
use crate::geometry::{Place, Point, on_segment};
use crate::mesh::{NavMesh, TriangleId};

pub(super) fn path(
    mesh: &NavMesh,
    layout: &Layout,
    memory: &Memory,
    arrival: Arrival,
    [from, to]: [Point; 2],
) -> ShortestPath {
    let corridor = corridor(layout, memory, arrival);
    let root = |number: u32| memory.roots[number as usize];
    let roots = std::iter::successors(Some(root(arrival.origin.root)), |it| Some(root(it.turn?.0)));
    let corners = roots.filter_map(|root| layout.name(root.vertex)).map(|vertex| Place {
        point: mesh.point(vertex),
        height: mesh.heights().map(|heights| heights[vertex.index()]),
    });

    let mut places = vec![mesh.place(TriangleId(arrival.slot as u32), to)];
    for place in corners.chain([mesh.place(corridor[0], from)]) {
        while let [.., a, b] = places[..]
            && on_segment([a.point, place.point], b.point)
        {
            places.pop();
        }
        places.push(place);
    }
    places.dedup_by_key(|place| place.point);
    places.reverse();
    let length = places.windows(2).fold(0.0, |sum, leg| sum + leg[0].point.distance(leg[1].point));
    ShortestPath { places, length, corridor }
}

fn corridor(layout: &Layout, memory: &Memory, arrival: Arrival) -> Vec<TriangleId> {
    let Arrival { mut origin, mut slot, .. } = arrival;
    let mut slots = vec![slot];
    while let Some(parent) = origin.parent {
        let parent = memory.nodes[parent.index()];
        // A turn may have passed over several triangles round its corner.
        if let Some((_, hand)) = memory.roots[origin.root as usize].turn
            && slot != parent.entry.slot()
        {
            let fan = layout.entries_round(hand.exit(parent.entry), hand).map(|entry| entry.slot());
            let passed: Vec<usize> = fan.take_while(|&passed| passed != slot).collect();
            slots.extend(passed.into_iter().rev().chain([parent.entry.slot()]));
        }
        (origin, slot) = (parent.origin, layout.twin(parent.entry).slot());
        slots.push(slot);
    }
    slots.into_iter().rev().map(|slot| TriangleId(slot as u32)).collect()
}
