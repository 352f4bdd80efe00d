//! Opened files outlast a reload, another lesson and being opened again.

use navtrace_engine::geometry::Point;
use navtrace_lessons::run::Variant;
use navtrace_lessons::session::Command;

use super::{Browser, Page, trace_of};

pub(super) const FLOOR: &[u8] = b"v 0 0 0\nv 0 0 10\nv 20 0 10\nv 20 0 0\nf 1 2 3 4\n";
const ENDS: [Point; 2] = [Point::new(1.0, 2.0), Point::new(18.0, 7.0)];

pub(super) fn on_the_floor() -> Page {
    let mut page = Page::at("#/navmesh");
    page.open_file("floor.obj", FLOOR);
    page.send(Command::SetEnds(ENDS.map(|end| Some(end.into()))));
    page
}

pub(super) fn assert_on_the_floor(page: &Page) {
    assert_eq!(
        (page.files(), page.ends(), page.alert()),
        (vec!["floor.obj"], Some(ENDS), String::new())
    );
    assert_eq!(page.run().trace.world.bounds().max, Point::new(20.0, 10.0));
}

#[test]
fn a_map_and_its_ends_outlast_any_number_of_reloads() {
    assert_on_the_floor(&on_the_floor().reloaded().reloaded());
}

#[test]
fn without_its_file_a_link_stays_whole_until_the_file_is_opened() {
    let address = on_the_floor().address();
    let mut page = Page::at(&address);
    page.play(30.0);
    assert!(page.alert().contains("floor.obj") && page.files().is_empty());
    assert_eq!(page.reloaded().address(), address);

    page.open_file("floor.obj", FLOOR);
    assert_on_the_floor(&page);
}

#[test]
fn the_ends_outlast_opening_the_map_again() {
    let mut page = on_the_floor();
    page.open_file("floor.obj", FLOOR);
    assert_on_the_floor(&page);

    page.press("New room");
    page.choose("skeleton");
    page.open_file("floor.obj", FLOOR);
    assert_on_the_floor(&page);
}

#[test]
fn the_map_follows_through_lessons_that_cannot_use_it_until_it_is_closed() {
    let mut page = on_the_floor();
    page.set("weight", "3");
    for lesson in ["skeleton", "optimal", "delaunay", "navmesh"] {
        page.choose(lesson);
        assert_eq!(page.scenario().lesson, lesson);
    }
    assert_on_the_floor(&page);
    assert!(page.address().contains("weight=3"));

    page.send(Command::CloseFiles);
    page.choose("skeleton");
    page.choose("navmesh");
    assert_eq!(page.files(), [""; 0]);
}

#[test]
fn a_served_map_takes_the_ends_of_a_link_that_names_no_map() {
    let mut page = Page::serving("floor.obj", FLOOR, "#/navmesh");
    page.send(Command::Visit("#/optimal?from=1,2&to=18,7".into()));
    assert_on_the_floor(&page);
    assert_on_the_floor(&page.reloaded());

    page.press("New room");
    assert_eq!(page.reloaded().files(), [""; 0], "the built-in room was asked for");
    page.choose("skeleton");
    assert_eq!(page.reloaded().scenario().lesson, "skeleton");
}

#[test]
fn an_opened_trace_is_still_the_file_after_a_reload() {
    let mut page = Page::at("#/skeleton");
    page.open_file("mine.jsonl", &trace_of("navmesh?seed=9"));
    page.send(Command::GoTo(40));
    page.set("triangles", "off");
    let again = page.reloaded();
    assert!(again.run().is_from_file);
    assert_eq!((again.files(), again.words()), (vec!["mine.jsonl"], page.words()));
    assert_eq!(again.scenario(), page.scenario());

    let elsewhere = Page::open(Browser::default(), &page.address());
    assert!(elsewhere.alert().contains("mine.jsonl"));
}

#[test]
fn a_trace_that_a_setting_has_replaced_comes_back_by_undo() {
    let mut page = Page::at("#/navmesh");
    page.open_file("mine.jsonl", &trace_of("navmesh?seed=9"));
    page.set("weight", "0");
    assert!(!page.run().is_from_file && page.files().is_empty());
    page.send(Command::Undo);
    assert!(page.run().is_from_file);
}

#[test]
fn a_trace_beside_the_run_stays_through_live_edits_and_reloads() {
    let mut page = Page::at("#/navmesh?seed=9");
    let batch = page.shelve("theirs.jsonl", &trace_of("navmesh?seed=9&weight=0"));
    page.send(Command::OpenBeside(batch));
    page.play(60.0);
    assert_eq!(page.scenario().problem, 0, "the trace is of this problem");
    page.set("weight", "3");
    for page in [&page, &page.reloaded()] {
        assert_eq!(page.session.runs()[1].trace.origin.name, "theirs.jsonl");
        assert_eq!(page.files(), ["theirs.jsonl"]);
    }
    page.send(Command::Compare(Some(Variant::Sound)));
    page.send(Command::Undo);
    assert_eq!(page.files(), ["theirs.jsonl"]);
}

#[test]
fn two_traces_of_one_name_are_told_apart() {
    let mut page = Page::at("#/funnel");
    page.open_file("trace.jsonl", &trace_of("funnel?seed=3"));
    let batch = page.shelve("trace.jsonl", &trace_of("funnel?seed=4"));
    page.send(Command::OpenBeside(batch));
    let seeds = page
        .reloaded()
        .session
        .runs()
        .iter()
        .map(|run| run.trace.scenario.seed)
        .collect::<Vec<_>>();
    assert_eq!(seeds, [Some(3), Some(4)]);
}

#[test]
fn a_log_that_is_opened_after_its_map_is_reloaded_with_it() {
    let log = br#"{"time":0,"type":"move","start":[1,0,1],"target":[19,0,1]}"#;
    let mut page = on_the_floor();
    page.open_file("packets.jsonl", log);
    let again = page.reloaded();
    assert_eq!(
        (again.files(), &again.scenario().lesson[..]),
        (vec!["packets.jsonl", "floor.obj"], "server")
    );
}

#[test]
fn a_bad_file_leaves_the_scene_and_the_link() {
    let mut page = on_the_floor();
    let before = page.address();
    for bad in [&b"v 0 0 0\nf 1 2 3\n"[..], b"{\"format\":\"navtrace\",\"version\":99}"] {
        page.open_file("bad.obj", bad);
        assert!(page.alert().starts_with("bad.obj: "), "{}", page.alert());
        assert_eq!(page.address(), before);
    }
}

#[test]
fn a_saved_drawing_opens_with_its_ends_and_its_builder() {
    let room = "room:0,0,64,0,64,40,0,40_26,14,38,14,38,26,26,26_46,4,52,4,52,18,46,18";
    let drawn =
        Page::at(&format!("#/navmesh?drawing={room}&from=5,8&to=58,20&shortest=on&task=draw"));
    let (name, file) = drawn.session.drawing_file().unwrap();
    for file in [&file[..], include_str!("../../fixtures/room-v1-scenario.json")] {
        let mut page = Page::at("#/funnel");
        page.open_file(&name, file.as_bytes());
        let notices = |page: &Page| page.session.view(0).map(|(_, view)| view.notices());
        assert!(notices(&page).unwrap()[0].words.contains("% longer"));
        assert_eq!(notices(&page), notices(&drawn));
    }

    let mut page = Page::at("#/funnel");
    page.open_file(&name, file.replace("shortest", "tallest").as_bytes());
    assert!(page.alert().starts_with("room.json: there is no setting `tallest`"));
}
