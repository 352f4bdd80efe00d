//! The lesson `navmesh`: the classic recipe, from a room to a straight path.

mod faults;
mod guide;
mod record;
mod settings;

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::delaunay::{DelaunayEvent, FloodEvent, WallsEvent};
use navtrace_engine::floor::FloorEvent;
use navtrace_engine::funnel::{CheckEvent, CorridorEvent, FunnelEvent, PortalEvent};
use navtrace_engine::pipeline::NavmeshEnd;
use navtrace_engine::recipe::{FilterEvent, PointsEvent, RoomEvent};
use navtrace_engine::route::RouteEvent;
use navtrace_engine::trace::Event;

pub(crate) use self::faults::{NAIVE_CIRCUMCIRCLE, NO_RESTART, SMALL_SUPER_TRIANGLE};
pub(crate) use self::settings::WEIGHT;
use crate::lesson::{BandSpec, Lesson, heavy};
use crate::messages::check_paths;
use crate::nav::settings::{NEW_PROBLEM, NEW_ROOM, next_problem};
use crate::nav::{self, stages};
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "navmesh",
    title: Text::new("Navmesh", "내비 메시"),
    guide: guide::GUIDE,
    settings: settings::ALL,
    faults: faults::ALL,
    actions: &[NEW_PROBLEM, NEW_ROOM],
    code: &[
        &stages::map::ROOM_CODE,
        &stages::map::FLOOR_CODE,
        &stages::map::POINTS_CODE,
        &stages::delaunay::CODE,
        &stages::walls::WALLS_CODE,
        &stages::walls::FLOOD_CODE,
        &stages::filter::CODE,
        &stages::astar::CODE,
        &stages::corridor::CODE,
        &stages::portals::CODE,
        &stages::funnel::CODE,
        &stages::check::CODE,
        &stages::outcome::CODE,
    ],
    bands: &[
        BandSpec {
            title: Text::new("Map", "맵"), opened_by: &["room", "floor", "points", "mesh"]
        },
        BandSpec { title: Text::new("Delaunay", "들로네"), opened_by: &["delaunay"] },
        BandSpec { title: Text::new("Walls", "벽"), opened_by: &["walls", "flood"] },
        BandSpec { title: Text::new("Filter", "거르기"), opened_by: &["filter"] },
        BandSpec { title: Text::new("A*", "A*"), opened_by: &["astar", "corridor"] },
        BandSpec {
            title: Text::new("Portals", "문"),
            opened_by: &["portals.begin", "portals.add"],
        },
        BandSpec { title: Text::new("Funnel", "깔때기"), opened_by: &["funnel"] },
        BandSpec { title: Text::new("Check", "검사"), opened_by: &["check"] },
        BandSpec { title: Text::new("Retry", "재시도"), opened_by: &["portals.flip_retry"] },
    ],
    events: &[
        RoomEvent::types,
        FloorEvent::types,
        PointsEvent::types,
        DelaunayEvent::types,
        WallsEvent::types,
        FloodEvent::types,
        FilterEvent::types,
        RouteEvent::types,
        AstarEvent::types,
        CorridorEvent::types,
        PortalEvent::types,
        FunnelEvent::types,
        CheckEvent::types,
        NavmeshEnd::types,
    ],
    accepts: nav::build::is_floor_plan,
    record: record::record,
    check: check_paths,
    audit: heavy(navtrace_engine::pipeline::audit),
    view: nav::viewer,
    tap: None,
    gesture: nav::ends::drag,
    advance: next_problem,
    simulation: None,
    quiz: Some(nav::QUIZ),
    rivals: &["optimal"],
};
