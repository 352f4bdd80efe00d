//! Sets a midpoint route beside the funnel's path and the true shortest one.

use super::route::length;
use super::{MidpointRoute, drape};
use crate::geometry::Place;
use crate::mesh::NavMesh;
use crate::pipeline::{RouteOptions, centroid_route};
use crate::polyanya::find_path;
use crate::route::locate_ends;
use crate::trace::{Silent, Tracer, events, words};

words! {
    /// A way to find a path.
    pub enum Method {
        /// Side midpoints, straightened by line of sight.
        Midpoint = "midpoint",
        /// A* over centroids, then the funnel.
        Funnel = "funnel",
        /// Polyanya, which finds the true shortest path.
        Optimal = "optimal",
    }
}

events! {
    /// How a path compares.
    pub enum RivalEvent {
        /// One method's path between the same ends.
        Path("compare.path", Stage) {
            /// The method.
            method: Method,
            /// Its path laid on the floor, with a point wherever it enters a cell.
            path: Vec<Place>,
            /// Its length, seen from above.
            length: f64,
        },
    }
}

/// Tells `tracer` of each method's path between the `ends` of `route`.
pub fn compare(mesh: &NavMesh, ends: [Place; 2], route: &MidpointRoute, tracer: &mut impl Tracer) {
    let Ok([start, _]) = locate_ends(mesh, ends) else { return };
    for &method in Method::ALL {
        tracer.emit(|| {
            let corners = match method {
                Method::Midpoint => Ok(route.path.clone()),
                Method::Funnel => centroid_route(mesh, ends, RouteOptions::default(), &mut Silent)
                    .map(|route| route.places(mesh)),
                Method::Optimal => find_path(mesh, ends[0], ends[1]).map(|path| path.places),
            };
            let corners = corners.unwrap_or_default();
            let path = drape(mesh, start, &corners).into_iter().map(|(_, place)| place).collect();
            RivalEvent::Path { method, path, length: length(&corners) }
        });
    }
}
