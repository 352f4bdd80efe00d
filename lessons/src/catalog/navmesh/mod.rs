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

use crate::lesson::{BandSpec, Lesson, Quiz, heavy, stages};
use crate::stages::astar::Astar;
use crate::stages::delaunay::{Delaunay, Flood, Walls};
use crate::stages::floor::Floor;
use crate::stages::funnel::{Bends, Check, Corridor, Funnel, Portals};
use crate::stages::plan;
use crate::stages::plan::build::is_floor_plan;
use crate::stages::plan::rules::check_paths;
use crate::stages::plan::settings::{NEW_PROBLEM, NEW_ROOM, next_problem};
use crate::stages::plan::{Mesh, Misfits, ends};
use crate::stages::recipe::{Filter, Points, Room};
use crate::stages::route::{Arrival, GamePath, Journey, Optimum, Route, Walker};
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "navmesh",
    title: Text::new("Navmesh", "내비 메시"),
    guide: guide::GUIDE,
    settings: settings::ALL,
    faults: faults::ALL,
    actions: &[NEW_PROBLEM, NEW_ROOM],
    stages: stages![
        Room,
        Floor,
        Points,
        Delaunay,
        Walls,
        Flood,
        Filter,
        Route,
        Astar,
        Corridor,
        Portals,
        Funnel,
        Check,
        Arrival<NavmeshEnd>
    ],
    board: plan::BOARD,
    layers: &[&Optimum, &GamePath, &Misfits, &Mesh, &Portals, &Walker],
    things: &[&Bends, &Portals, &Mesh],
    show: &Journey,
    bands: &[
        BandSpec::of(
            Text::new("Map", "맵"),
            &[
                RoomEvent::KIND.Begin,
                FloorEvent::KIND.Begin,
                PointsEvent::KIND.Begin,
                RouteEvent::KIND.Link,
            ],
        ),
        BandSpec::of(Text::new("Delaunay", "들로네"), &[DelaunayEvent::KIND.Begin]),
        BandSpec::of(Text::new("Walls", "벽"), &[WallsEvent::KIND.Begin, FloodEvent::KIND.Begin]),
        BandSpec::of(Text::new("Filter", "필터"), &[FilterEvent::KIND.Begin]),
        BandSpec::of(Text::new("A*", "A*"), &[AstarEvent::KIND.Begin, CorridorEvent::KIND.Begin]),
        BandSpec::at(Text::new("Portals", "문"), &[PortalEvent::KIND.Begin, PortalEvent::KIND.Add]),
        BandSpec::of(Text::new("Funnel", "깔때기"), &[FunnelEvent::KIND.Begin]),
        BandSpec::of(Text::new("Check", "검사"), &[CheckEvent::KIND.Begin]),
        BandSpec::at(Text::new("Retry", "재시도"), &[PortalEvent::KIND.FlipRetry]),
    ],
    accepts: is_floor_plan,
    record: record::record,
    check: check_paths,
    audit: heavy(navtrace_engine::pipeline::audit),
    tap: None,
    gesture: ends::drag,
    advance: next_problem,
    simulation: None,
    quiz: Quiz::AS_IT_IS,
    advisor: None,
    rivals: &["optimal"],
    attaches: |_| false,
};
