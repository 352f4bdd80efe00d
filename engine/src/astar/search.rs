//! A* over the centroids of a navmesh's triangles.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::AstarEvent;
use crate::mesh::{Location, NavMesh, TriangleId};
use crate::trace::Tracer;

/// The corridor of triangles from `start` to `goal` that is shortest from centroid to centroid.
///
/// That is not always the corridor of the shortest path.
pub fn astar(
    mesh: &NavMesh,
    start: Location,
    goal: Location,
    options: AstarOptions,
    tracer: &mut impl Tracer,
) -> Option<Vec<TriangleId>> {
    let position = |id| match id {
        _ if id == goal.triangle => goal.point,
        _ if id == start.triangle => start.point,
        _ => mesh.centroid(id),
    };
    let cost = |from, to| position(from).distance(position(to));
    let estimate = |id| position(id).distance(goal.point);
    astar_by(mesh, [start.triangle, goal.triangle], cost, estimate, options, tracer)
}

/// [`astar`], with any `cost` of a step between neighbours and any `estimate` of the rest.
pub(crate) fn astar_by(
    mesh: &NavMesh,
    [start, goal]: [TriangleId; 2],
    cost: impl Fn(TriangleId, TriangleId) -> f64,
    estimate: impl Fn(TriangleId) -> f64,
    AstarOptions { weight, stop_on_open }: AstarOptions,
    tracer: &mut impl Tracer,
) -> Option<Vec<TriangleId>> {
    let mut nodes =
        vec![Node { g: f64::INFINITY, parent: None, closed: false }; mesh.triangles().len()];
    nodes[start.index()].g = 0.0;
    let mut open = BinaryHeap::from([Open { f: weight * estimate(start), id: start }]);
    tracer.emit(|| AstarEvent::Begin {
        triangle: mesh.triangle(start),
        goal: mesh.triangle(goal),
        h: estimate(start),
        weight,
    });

    let mut expanded = 0;
    'search: loop {
        let Some(Open { f, id: current }) = open.pop() else {
            tracer.emit(|| AstarEvent::Exhausted { expanded });
            return None;
        };
        let node = nodes[current.index()];
        if node.closed {
            continue;
        }
        nodes[current.index()].closed = true;
        expanded += 1;
        let parent = mesh.triangle(current);
        tracer.emit(|| AstarEvent::Expand { triangle: parent, g: node.g, h: estimate(current), f });
        if current == goal {
            break;
        }

        for next in mesh.neighbours(current).into_iter().flatten() {
            if Some(next) == node.parent {
                continue;
            }
            let triangle = mesh.triangle(next);
            let Node { g: best, closed, .. } = nodes[next.index()];
            let g = node.g + cost(current, next);
            let h = estimate(next);
            let f = g + weight * h;
            if closed || g >= best {
                tracer.emit(|| AstarEvent::Pass { triangle, parent, g, h, f, best });
                continue;
            }
            nodes[next.index()] = Node { g, parent: Some(current), closed: false };
            open.push(Open { f, id: next });
            tracer.emit(|| match best {
                f64::INFINITY => AstarEvent::Open { triangle, parent, g, h, f },
                _ => AstarEvent::Improve { triangle, parent, g, h, f, best },
            });
            if stop_on_open && next == goal {
                break 'search;
            }
        }
    }

    let g = nodes[goal.index()].g;
    tracer.emit(|| AstarEvent::Found { triangle: mesh.triangle(goal), g, expanded });
    let mut corridor: Vec<_> =
        std::iter::successors(Some(goal), |id| nodes[id.index()].parent).collect();
    corridor.reverse();
    Some(corridor)
}

/// How [`astar`] searches.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AstarOptions {
    /// How much the estimate counts. 0 is Dijkstra; over 1 is quicker, but may miss the best way.
    pub weight: f64,
    /// A fault: stop when the goal is first seen, not when it is the cheapest.
    pub stop_on_open: bool,
}

impl Default for AstarOptions {
    fn default() -> Self {
        Self { weight: 1.0, stop_on_open: false }
    }
}

#[derive(Clone, Copy)]
struct Node {
    g: f64,
    parent: Option<TriangleId>,
    closed: bool,
}

/// An entry of the open list. An improved triangle gets a new one, and its old one is ignored.
#[derive(PartialEq)]
struct Open {
    f: f64,
    id: TriangleId,
}

impl Eq for Open {}

impl Ord for Open {
    fn cmp(&self, other: &Self) -> Ordering {
        // Reversed, since the heap yields its greatest.
        other.f.total_cmp(&self.f).then(other.id.cmp(&self.id))
    }
}

impl PartialOrd for Open {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
