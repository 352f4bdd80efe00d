//! Ties the stage `floor` to the map.

use super::{Floor, FloorEvent};
use crate::audit::{Audit, follows, given, holds};
use crate::geometry::path_length;

/// Gives the walls that the mesh is built within.
pub(crate) fn audit(audit: &mut Audit) -> Floor {
    let world = &audit.trace.world;
    let mut floor = Floor { rings: world.walls().into_owned() };
    let mut asked_radius = None;
    audit.hear(|said| {
        let slack = said.slack;
        let area_slack = |floor: &Floor| {
            slack * floor.walls().map(|wall| path_length(&wall)).sum::<f64>() / 10.0
        };
        match said.record.event() {
            Some(FloorEvent::Begin { floors, obstacles, radius }) => {
                asked_radius = given!(said.radius);
                if let Some(room) = &world.room {
                    follows!(said, Repeated; floors = vec![room.boundary.clone()], obstacles = room.obstacles.clone());
                }
            }
            Some(FloorEvent::Merge { rings, area, .. }) if !world.floor.is_empty() => {
                follows!(said, Repeated; rings = world.floor.clone());
                follows!(said, Measured, area_slack(&floor); area = floor.area());
            }
            Some(FloorEvent::Grow { rings, area, radius }) if said.gives("rings") => {
                follows!(said, Repeated; radius = asked_radius);
                let grown = Floor { rings };
                follows!(said, Measured, area_slack(&grown); area = grown.area());
                holds!(said, Measured; area => area <= floor.area());
                floor = grown;
            }
            Some(FloorEvent::Done { ring_count, wall_count, area }) => {
                follows!(said, Counted; ring_count = floor.rings.len() as u32, wall_count = floor.walls().count() as u32);
                follows!(said, Measured, area_slack(&floor); area = floor.area());
            }
            _ => {}
        }
    });
    floor
}
