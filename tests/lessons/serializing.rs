//! Traces and events go through serde in the shape that a file has.

use navtrace_engine::trace::{Event, EventType, Trace, World, WorldData, event_types};
use navtrace_engine::{Point, Portal, record_funnel, record_triangulation};
use navtrace_engine::{
    astar, bake, cells, crowd, delaunay, detour, floor, funnel, grid, inspect, pipeline, polyanya,
    recipe, route, server, skeleton, trace,
};
use navtrace_lessons::LESSONS;
use navtrace_lessons::run::{Recording, read_trace};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{record, scenarios};

/// `line`, read as the Rust type that `kind` belongs to, and written again.
fn through_its_type(kind: &EventType, line: &Json) -> Json {
    fn through<E: Event + Serialize + DeserializeOwned>(
        kind: &EventType,
        line: &Json,
    ) -> Option<Json> {
        E::owns(kind).then(|| json!(E::deserialize(line).unwrap()))
    }
    let families = [
        through::<astar::AstarEvent>,
        through::<bake::BakeEnd>,
        through::<bake::BakeEvent>,
        through::<cells::ActorEvent>,
        through::<cells::CellEvent>,
        through::<cells::MidpointEvent>,
        through::<cells::RivalEvent>,
        through::<crowd::CrowdEnd>,
        through::<crowd::CrowdEvent>,
        through::<delaunay::DelaunayEnd>,
        through::<delaunay::DelaunayEvent>,
        through::<delaunay::FloodEvent>,
        through::<delaunay::WallsEvent>,
        through::<detour::DetourEnd>,
        through::<detour::DetourEvent>,
        through::<detour::StraightEvent>,
        through::<detour::WhyEvent>,
        through::<floor::FloorEvent>,
        through::<funnel::CheckEvent>,
        through::<funnel::CorridorEvent>,
        through::<funnel::FunnelEvent>,
        through::<funnel::PortalEvent>,
        through::<grid::GridEnd>,
        through::<grid::GridEvent>,
        through::<grid::TrailEvent>,
        through::<inspect::FindingEvent>,
        through::<inspect::InspectionEnd>,
        through::<inspect::SampleEvent>,
        through::<pipeline::NavmeshEnd>,
        through::<polyanya::PolyanyaEvent>,
        through::<recipe::FilterEvent>,
        through::<recipe::PointsEvent>,
        through::<recipe::RoomEvent>,
        through::<route::PathEnd>,
        through::<route::RouteEvent>,
        through::<server::Checkpoint>,
        through::<server::LogEnd>,
        through::<server::LogEvent>,
        through::<server::ServerEvent>,
        through::<server::SimulationEvent>,
        through::<skeleton::ChainEvent>,
        through::<skeleton::IkEvent>,
        through::<skeleton::SkeletonEnd>,
        through::<skeleton::SkeletonEvent>,
        through::<trace::TraceEvent>,
    ];
    let again = families.iter().find_map(|through| through(kind, line));
    again.unwrap_or_else(|| panic!("the family of {} is not listed here", kind.name))
}

#[test]
fn a_trace_and_each_of_its_events_survive_serde() {
    for scenario in scenarios() {
        let trace = record(&scenario).trace;
        let file = trace.to_json_lines();
        let lines = serde_json::Deserializer::from_slice(&file).into_iter();
        let lines: Json = lines.collect::<Result<Vec<Json>, _>>().unwrap().into();
        // Through text, since a value would hold more of a single-precision number's digits.
        let written =
            |trace: &Trace| serde_json::to_string(trace).unwrap().parse::<Json>().unwrap();
        assert!(written(&trace) == lines, "{scenario:?}");
        let again: Trace = serde_json::from_value(lines.clone()).unwrap();
        assert!(written(&again) == lines, "{scenario:?}");
        for record in trace.events.iter() {
            assert_eq!(through_its_type(record.kind, &lines[record.step]), lines[record.step]);
        }
    }
}

#[test]
fn so_does_an_event_that_no_scenario_reaches() {
    for kind in LESSONS.iter().flat_map(|lesson| event_types(lesson.stages.events)) {
        let blank = through_its_type(kind, &json!({ "type": kind.name }));
        assert_eq!(blank.as_object().unwrap().len(), 1 + kind.fields.len());
        assert_eq!(through_its_type(kind, &blank), blank);
    }
}

#[test]
fn what_a_game_records_opens_in_its_lesson_and_passes_the_audit() {
    let points = [[0., 0.], [4., 1.], [5., 5.], [1., 3.], [9., 0.], [4., 1.]].map(Point::from);
    let door = Portal { left: points[2], right: points[1] };
    for recorded in [record_triangulation(&points), record_funnel(points[0], &[door], points[4])] {
        let recorded = recorded.unwrap();
        let shown = Recording::shown(read_trace("game.jsonl", &recorded.to_json_lines()).unwrap());
        assert_eq!((shown.alarms, shown.remarks), (vec![], vec![]));
        assert_eq!(shown.trace.events.types(), recorded.events.types());
        let expected = event_types(World::families(shown.lesson.name));
        assert_eq!(expected.count(), event_types(shown.lesson.stages.events).count());
    }
}
