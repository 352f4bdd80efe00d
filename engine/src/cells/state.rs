//! What is known of the cells, the path and the actor at any step.

use super::{ActorEvent, CellEvent, MidpointEvent};
use crate::astar::SearchState;
use crate::geometry::Place;
use crate::mesh::Triangle;
use crate::trace::{Record, State};

/// What is known of a route across cells.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CellState {
    /// How many cells have been built. They are built in the mesh's order.
    pub built: usize,
    /// The latest cell's events, while cells are being built.
    pub building: Vec<CellEvent>,
    /// What the search knows. Its first end is the goal's cell.
    pub search: SearchState,
    /// The waypoints through the midpoints, each with the cell that the path goes on in.
    pub waypoints: Vec<(Triangle, Place)>,
    /// The waypoints that straightening has kept so far.
    pub path: Vec<Place>,
    /// The way between those, with a point wherever a clear line of sight crossed a side.
    pub laid: Vec<Place>,
    /// The latest clear line of sight from the last waypoint that was kept.
    pub clear: Vec<Place>,
    /// The cells that the latest line of sight has entered, and where.
    pub crossed: Vec<(Triangle, Place)>,
    /// Where the actor has stood.
    pub trail: Vec<Place>,
}

impl State for CellState {
    fn apply(&mut self, record: Record) {
        self.search.apply(record);
        match record.event() {
            Some(event @ CellEvent::Build { .. }) => {
                self.built += 1;
                self.building = vec![event];
            }
            Some(event @ CellEvent::Side { .. }) if self.building.len() <= 3 => {
                self.building.push(event);
            }
            Some(CellEvent::Done { cells, .. }) => {
                self.built = cells as usize;
                self.building.clear();
            }
            _ => {}
        }
        let waypoint = |index: usize| self.waypoints.get(index).map(|&(_, place)| place);
        match record.event() {
            Some(MidpointEvent::Add { triangle, place, .. }) => {
                self.waypoints.push((triangle, place));
            }
            Some(MidpointEvent::Straighten { .. }) => {
                self.path.extend(waypoint(0));
                self.laid.extend(waypoint(0));
                self.clear.extend(waypoint(1));
            }
            Some(MidpointEvent::Clear { waypoint: seen, .. }) => {
                let crossings = self.crossed.iter().map(|&(_, place)| place);
                self.clear = crossings.chain(waypoint(seen.index())).collect();
            }
            Some(MidpointEvent::Test { .. }) => self.crossed.clear(),
            Some(MidpointEvent::Cross { triangle, place }) => self.crossed.push((triangle, place)),
            Some(MidpointEvent::Blocked { kept, waypoint: hidden, .. }) => {
                self.path.extend(waypoint(kept.index()));
                self.laid.append(&mut self.clear);
                self.clear.extend(waypoint(hidden.index()));
            }
            Some(MidpointEvent::Done { path, .. }) => {
                self.laid.append(&mut self.clear);
                (self.path, self.crossed) = (path, Vec::new());
            }
            _ => {}
        }
        if let Some(ActorEvent::Stride { point, height, .. }) = record.event() {
            self.trail.push(Place { point, height: Some(height) });
        }
    }
}
