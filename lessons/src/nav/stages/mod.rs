//! A module for each stage, with its pseudocode, its sentences and its pictures.

pub(crate) mod astar;
pub(crate) mod check;
pub(crate) mod corridor;
pub(crate) mod delaunay;
pub(crate) mod filter;
pub(crate) mod funnel;
pub(crate) mod map;
pub(crate) mod outcome;
pub(crate) mod polyanya;
pub(crate) mod portals;
pub(crate) mod walls;

use navtrace_engine::trace::Record;

use super::Frame;
use crate::scene::Sketch;

pub(super) fn builds_mesh(stage: &str) -> bool {
    matches!(stage, "room" | "floor" | "points" | "delaunay" | "walls" | "flood" | "filter")
}

pub(super) fn narrate(frame: Frame, record: Record) -> Option<String> {
    Some(match record.kind.stage() {
        Some("room") => map::narrate_room(frame, record.event()?),
        Some("floor") => map::narrate_floor(frame, record.event()?),
        Some("points") => map::narrate_points(frame, record.event()?),
        Some("delaunay") => delaunay::narrate(frame, record.event()?),
        Some("walls") => walls::narrate_walls(frame, record.event()?),
        Some("flood") => walls::narrate_flood(frame, record.event()?),
        Some("filter") => filter::narrate(frame, record.event()?),
        Some("astar") => astar::narrate(frame, record.event()?),
        Some("polyanya") => polyanya::narrate(frame, record.event()?),
        Some("corridor") => corridor::narrate(frame, record.event()?),
        Some("portals") => portals::narrate(frame, record.event()?),
        Some("funnel") => funnel::narrate(frame, record.event()?),
        Some("check") => check::narrate(frame, record.event()?),
        Some(_) => outcome::narrate_route(frame.lang, record.event()?),
        None => outcome::narrate_end(frame),
    })
}

pub(super) fn draw(frame: Frame, sketch: &mut Sketch) {
    let Some(record) = frame.view.record() else {
        portals::draw_faintly(frame, sketch, frame.known.path.portals, 1.0);
        return delaunay::number_points(frame, sketch);
    };
    match frame.known.stage {
        _ if record.kind.name == "end" => outcome::draw(frame, sketch),
        "room" => map::draw_room(record.event(), sketch),
        "floor" => map::draw_floor(record.event(), sketch),
        "points" => map::draw_points(frame, record.event(), sketch),
        "delaunay" => delaunay::draw(frame, record.event(), sketch),
        "walls" | "flood" => walls::draw(frame, record, sketch),
        "filter" => filter::draw(frame, record.event(), sketch),
        "astar" => astar::draw(frame, record.event(), sketch),
        "polyanya" => polyanya::draw(frame, record.event(), sketch),
        "corridor" => corridor::draw(frame, record.event(), sketch),
        "portals" => portals::draw(frame, record.event(), sketch),
        "funnel" => funnel::draw(frame, record.event(), sketch),
        "check" => check::draw(frame, record.event(), sketch),
        "mesh" => outcome::draw_links(frame, sketch),
        _ => outcome::draw_obstacle(frame, sketch),
    }
}
