//! The events around any search of a mesh: where it starts, and how it turns out.

use super::{NoRoute, locate_ends};
use crate::geometry::{Place, Point};
use crate::mesh::{NavMesh, Triangle};
use crate::trace::{Tracer, events, words};

words! {
    /// One end of a path.
    pub enum End {
        /// The start.
        From = "from",
        /// The goal.
        To = "to",
    }
}

words! {
    /// How a query turned out.
    pub enum Status {
        /// There is a path.
        Found = "found",
        /// The ends are on different pieces.
        Unreachable = "unreachable",
        /// An end is not on the floor.
        OffMesh = "off_mesh",
    }
}

impl Status {
    /// How a query with this result turned out.
    pub(crate) fn of<T>(result: &Result<T, NoRoute>) -> Self {
        match result {
            Ok(_) => Self::Found,
            Err(NoRoute::Unreachable) => Self::Unreachable,
            Err(NoRoute::OffMesh(_)) => Self::OffMesh,
        }
    }
}

events! {
    /// What is known of a mesh and a query, whichever search answers it.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum RouteEvent {
        /// Triangles that share an edge become neighbours.
        Link("mesh.link", Stage) {
            /// How many triangles there are.
            triangles: u32,
            /// How many edges two of them share.
            links: u32,
            /// How many pieces there are with no way between them.
            pieces: u32,
        },
        /// No triangle holds an end.
        OffMesh("locate.off_mesh", Stage) {
            /// Which end.
            which: End,
            /// Where it is.
            point: Point,
            /// The nearest point of the floor.
            nearest: Point,
        },
        /// The ends are on two pieces, which come nearest to each other here.
        Gap("locate.gap", Stage) {
            /// On the start's piece.
            from: Point,
            /// On the goal's piece.
            to: Point,
            /// The distance across, with any difference in height.
            distance: f64,
            /// The triangles of the start's piece.
            start_piece: Vec<Triangle>,
            /// The triangles of the goal's piece.
            goal_piece: Vec<Triangle>,
        },
    }
}

impl RouteEvent {
    /// The event that says how `mesh` is linked.
    pub fn linked(mesh: &NavMesh) -> Self {
        let triangles = mesh.triangles().len();
        Self::Link {
            triangles: triangles as u32,
            links: ((3 * triangles - mesh.walls().count()) / 2) as u32,
            pieces: mesh.piece_count() as u32,
        }
    }
}

events! {
    /// The last event of a lesson that finds one path.
    pub enum PathEnd {
        /// The run is over.
        End("end", Stage, answers = &["path"]) {
            /// How it turned out.
            status: Status,
            /// The path.
            path: Vec<Point>,
        },
    }
}

/// Records what stands in the way: the nearest floor, or the narrowest gap.
pub fn explain_no_route(
    why: NoRoute,
    mesh: &NavMesh,
    ends: [Place; 2],
    tracer: &mut impl Tracer,
) -> Status {
    if let NoRoute::OffMesh(which) = why {
        let point = ends[usize::from(which == End::To)].point;
        let nearest = mesh.nearest_floor(point).map_or(Point::UNKNOWN, |floor| floor.point);
        tracer.emit(|| RouteEvent::OffMesh { which, point, nearest });
        return Status::OffMesh;
    }
    let pieces = locate_ends(mesh, ends).map(|ends| ends.map(|end| mesh.piece(end.triangle)));
    if let Ok([first, second]) = pieces
        && let Some(gap) = mesh.narrowest_gap(first, second)
    {
        let triangles = |piece| {
            mesh.ids().filter(|&id| mesh.piece(id) == piece).map(|id| mesh.triangle(id)).collect()
        };
        tracer.emit(|| RouteEvent::Gap {
            from: gap.from.point,
            to: gap.to.point,
            distance: gap.distance,
            start_piece: triangles(first),
            goal_piece: triangles(second),
        });
    }
    Status::Unreachable
}
