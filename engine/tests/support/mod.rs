//! What several test programs share. Each uses only a part.

#![allow(dead_code, unreachable_pub)]

pub mod hostile;
pub mod visibility;

use std::ops::Range;
use std::path::PathBuf;

use navtrace_engine::floor::{ExactMesh, FloorError, mesh_outline};
use navtrace_engine::geometry::Point;
use navtrace_engine::map::Room;
use navtrace_engine::trace::{Detail, Event, Events, Recorder, Silent};

/// `count` seeds, or as many times more as `NAVTRACE_SOAK` says.
pub fn seeds(count: u64) -> Range<u64> {
    0..count * std::env::var("NAVTRACE_SOAK").map_or(1, |times| times.parse().unwrap())
}

/// A file of the folder that `NAVTRACE_DATA` names.
pub fn real_file(name: &str) -> Vec<u8> {
    let path = PathBuf::from(std::env::var_os("NAVTRACE_DATA").unwrap()).join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// What `run` gives, and the events that it emits.
pub fn record<T>(detail: Detail, run: impl FnOnce(&mut Recorder) -> T) -> (T, Events) {
    let mut recorder = Recorder::new(Events::default(), detail);
    (run(&mut recorder), recorder.finish())
}

/// The last event of one algorithm.
pub fn last<E: Event>(events: &Events) -> E {
    events.of().next_back().unwrap()
}

pub fn rectangle(left: f64, low: f64, right: f64, high: f64) -> Vec<Point> {
    [[left, low], [right, low], [right, high], [left, high]].map(Point::from).to_vec()
}

pub fn exact_mesh(room: &Room, radius: f64) -> Result<ExactMesh, FloorError> {
    mesh_outline(&room.into(), radius, &mut Silent)
}
