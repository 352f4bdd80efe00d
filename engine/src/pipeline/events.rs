//! How the whole run turns out.

use crate::geometry::Point;
use crate::mesh::Triangle;
use crate::route::Status;
use crate::trace::events;

events! {
    /// The last event of the lesson `navmesh`.
    pub enum NavmeshEnd {
        /// The run is over.
        End("end", Stage, answers = &["path"]) {
            /// How it turned out.
            status: Status,
            /// The path that the character walks.
            path: Vec<Point>,
            /// The start, the corridor's inner centroids, and the goal.
            centre_path: Vec<Point>,
            /// The true shortest path on this mesh.
            optimum: Vec<Point>,
            /// The triangles that the true shortest path runs through.
            optimal_corridor: Vec<Triangle>,
        },
    }
}
