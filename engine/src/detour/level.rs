//! A small level on which each cause of a long way shows. `tests/recast/courtyard.mjs` bakes it.

use crate::formats::read_detour;
use crate::geometry::Place;
use crate::polymesh::{Area, PolyMesh};

/// What ground, mud, road and drops cost, in the order of their areas.
const COSTS: [f32; 4] = [1.0, 4.0, 1.0, 1.0];

/// The ends of a query for each cause.
pub const COURTYARD_PROBLEMS: [[Place; 2]; 6] = [
    // A tile's border.
    [Place::new(11.0, 0.125, 2.5), Place::new(29.0, 0.125, 14.5)],
    // The mud.
    [Place::new(11.0, 0.125, 18.5), Place::new(29.0, 0.125, 14.5)],
    // Midpoints.
    [Place::new(13.0, 0.125, 22.5), Place::new(17.0, 0.125, 5.5)],
    // The drop from the balcony.
    [Place::new(28.0, 3.125, 1.5), Place::new(28.5, 0.125, 18.0)],
    // A goal in the air under the balcony.
    [Place::new(22.0, 0.125, 22.0), Place::new(31.0, 1.75, 4.0)],
    // The ledge, which can only be left.
    [Place::new(23.0, 0.125, 12.5), Place::new(2.0, 1.625, 2.0)],
];

/// Six tiles with mud, a road, a balcony, a ledge, two drops and a locked store room.
pub fn courtyard() -> PolyMesh {
    let mesh = read_detour(include_bytes!("../../assets/courtyard.navmesh"))
        .expect("the tests read it too");
    let areas = COSTS.map(|travel_cost| Area { name: String::new(), travel_cost, enter_cost: 0.0 });
    PolyMesh { areas: areas.to_vec(), ..mesh }
}
