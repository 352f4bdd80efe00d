use crate::geometry::Ring;
use crate::trace::events;

events! {
    /// How a map becomes a [`Floor`](super::Floor). Each event holds all the rings of its moment.
    pub enum FloorEvent {
        /// The work begins on the map as it was given. A grid has no rings yet.
        Begin("floor.begin", Stage) {
            /// The outlines of the floor.
            floors: Vec<Ring>,
            /// The outlines of the obstacles.
            obstacles: Vec<Ring>,
            /// The agent's radius.
            radius: f64,
        },
        /// The obstacles or solid cells are merged, and cut out of the floor.
        Merge("floor.merge", Stage) {
            /// The walls that remain, with floor on their left.
            rings: Vec<Ring>,
            /// The area of the floor.
            area: f64,
            /// How many of the map's rings cross themselves.
            self_crossing: u32,
        },
        /// Every wall moves into the floor by the agent's radius, so that the agent is a point.
        Grow("floor.grow", Stage, because = FloorEvent::KIND.Merge) {
            /// The walls that remain, with floor on their left.
            rings: Vec<Ring>,
            /// The area of the floor.
            area: f64,
            /// The agent's radius.
            radius: f64,
        },
        /// The floor is ready to be triangulated.
        Done("floor.done", Stage) {
            /// How many rings it has.
            ring_count: u32,
            /// How many walls they have.
            wall_count: u32,
            /// Its area.
            area: f64,
        },
    }
}
