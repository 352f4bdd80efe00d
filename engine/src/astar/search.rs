//! A* over the triangles of a navmesh.

use super::AstarEvent;
use super::books::{Books, Node};
use crate::mesh::{Location, NavMesh, TriangleId};
use crate::trace::Tracer;

/// The cheapest corridor, with any `cost` of a step between neighbours and any `estimate` of the rest.
pub(crate) fn astar_by(
    mesh: &NavMesh,
    [start, goal]: [TriangleId; 2],
    cost: impl Fn(TriangleId, TriangleId) -> f64,
    estimate: impl Fn(TriangleId) -> f64,
    AstarOptions { weight, stop_on_open, greedy }: AstarOptions,
    tracer: &mut impl Tracer,
) -> Result<Vec<TriangleId>, Failure> {
    let mut books = Books::new(mesh, greedy);
    books.open(start, None, 0.0, weight * estimate(start));
    tracer.emit(|| AstarEvent::Begin {
        triangle: mesh.triangle(start),
        goal: mesh.triangle(goal),
        h: estimate(start),
        weight,
    });

    let mut expanded = 0;
    'search: loop {
        let Some((current, f)) = books.pop_least_f() else {
            tracer.emit(|| AstarEvent::Exhausted { expanded });
            return Err(Failure::Exhausted);
        };
        expanded += 1;
        let (parent, so_far) = (mesh.triangle(current), books.g(current));
        tracer.emit(|| AstarEvent::Expand { triangle: parent, g: so_far, h: estimate(current), f });
        if !books.close(current) {
            return Err(Failure::Loop { at: current, expanded });
        }
        if current == goal {
            break;
        }

        let came_from = books.recall(current).parent;
        for next in mesh.neighbours(current).into_iter().flatten() {
            if Some(next) == came_from {
                continue;
            }
            let triangle = mesh.triangle(next);
            let Node { g: best, closed, .. } = books.recall(next);
            let g = so_far + cost(current, next);
            let h = estimate(next);
            let f = g + weight * h;
            if closed || g >= best {
                tracer.emit(|| AstarEvent::Pass { triangle, parent, g, h, f, best });
                continue;
            }
            books.open(next, Some(current), g, f);
            tracer.emit(|| match best {
                f64::INFINITY => AstarEvent::Open { triangle, parent, g, h, f },
                _ => AstarEvent::Improve { triangle, parent, g, h, f, best },
            });
            if stop_on_open && next == goal {
                break 'search;
            }
        }
    }

    tracer.emit(|| AstarEvent::Found { triangle: mesh.triangle(goal), g: books.g(goal), expanded });
    Ok(books.way_to(goal))
}

/// Why a search has no corridor to give.
pub(crate) enum Failure {
    /// Nothing is left open.
    Exhausted,
    /// It is back at a triangle that it has left. Only a greedy search comes back, and as its choice
    /// depends on nothing but where it is, it would go round for ever.
    Loop { at: TriangleId, expanded: u32 },
}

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
    astar_by(mesh, [start.triangle, goal.triangle], cost, estimate, options, tracer).ok()
}

/// How [`astar`] searches.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AstarOptions {
    /// How much the estimate counts. 0 is Dijkstra; over 1 is quicker, but may miss the best way.
    pub weight: f64,
    /// A fault: stop when the goal is first seen, not when it is the cheapest.
    pub stop_on_open: bool,
    /// A fault: forget each turn what the earlier ones found, and so take the cheapest neighbour.
    pub greedy: bool,
}

impl Default for AstarOptions {
    fn default() -> Self {
        Self { weight: 1.0, stop_on_open: false, greedy: false }
    }
}
