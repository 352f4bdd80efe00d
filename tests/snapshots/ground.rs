use navtrace_engine::server::{ServerEvent, SimulationEvent};
use navtrace_engine::trace::Record;

use super::{HALL, Review, record};

#[test]
fn cells() {
    let mut review = Review::default();
    let level = record("cells").trace;
    review.digest("cells", &level, &|stage| stage == "cells");
    review.stages("cells", &level, &["astar"]);
    let hall = record(&format!("cells?{HALL}")).trace;
    review.stages("hall", &hall, &["cells", "midpoints", "sight", "compare", "actor"]);
}

#[test]
fn bake() {
    let mut review = Review::default();
    review.digest("bake", &record("bake").trace, &|_| true);
    let coarse = record("bake?cell-size=0.5&radius=0.5&simplification-error=0.65").trace;
    review.stages("bake-coarse", &coarse, &["polygons", "end"]);
}

#[test]
fn the_frame_in_which_each_cheat_is_caught() {
    let mut review = Review::default();
    let is_tick = |record: &Record| matches!(record.event(), Some(SimulationEvent::Tick { .. }));
    let corrects = |record: &Record| matches!(record.event(), Some(ServerEvent::Correct { .. }));
    for player in ["wall-walk", "speed", "teleport"] {
        let trace = record(&format!("server?{HALL}&player={player}&seconds=8")).trace;
        let records: Vec<_> = trace.events.iter().collect();
        let mut frames = records.chunk_by(|_, next| !is_tick(next));
        let frame = frames.find(|frame| frame.iter().any(corrects)).expect(player);
        review.events(&format!("server-{player}"), &trace, frame.iter().copied());
    }
}
