//! What users have stored with a release must open whole in every later one. Never edit these
//! fixtures: add one for each new version. The trace's is opened in `traces.rs`.

use navtrace_engine::debug::Anchor;
use navtrace_lessons::lesson::Source;
use navtrace_lessons::lesson::mystery;
use navtrace_lessons::lesson_named;
use navtrace_lessons::run::Link;
use navtrace_lessons::teach::{Notebook, Tour};
use serde_json::Value;

use super::record;

const TOUR: &str = include_str!("../fixtures/tour-v1.json");

fn json(text: &str) -> Value {
    text.parse().unwrap()
}

#[test]
fn a_room_of_version_1_opens() {
    let room = Source::read("room", include_bytes!("../fixtures/room-v1.json"), &|_| None).unwrap();
    assert_eq!(room.navmesh(0.0).unwrap().0.area(), 776.0);
}

#[test]
fn a_tour_of_version_1_opens() {
    assert_eq!(json(&Tour::read(TOUR).unwrap().file()), json(TOUR));
}

#[test]
fn storage_of_version_1_opens_and_a_later_one_is_left_alone() {
    let stored = include_str!("../fixtures/storage-v1.json");
    assert_eq!(json(&Notebook::read(stored).unwrap().text()), json(stored));
    assert_eq!(Notebook::read(&stored.replacen(r#""version":1"#, r#""version":2"#, 1)), None);
}

#[test]
fn links_of_version_1_open() {
    let links = include_str!("../fixtures/links-v1.txt").lines().map(|text| {
        let (link, complaints) = Link::parse(text);
        assert_eq!((link.to_string().as_str(), complaints), (text, Vec::new()));
        let events = record(&link.scenario).trace.events;
        assert_eq!(Anchor::of(&events, link.step_in(&events).unwrap()), link.anchor, "{text}");
        link
    });
    let links: Vec<_> = links.collect();
    let culprit = mystery::culprit(lesson_named("navmesh").unwrap(), &links[4].scenario);
    assert_eq!(culprit.unwrap().unwrap().name, "no-restart");
    assert_eq!(Tour::unpacked(&links[5].tour.as_ref().unwrap().0).unwrap(), Tour::read(TOUR));
}
