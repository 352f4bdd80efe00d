//! One picture of each lesson. The page's gallery shows these very files.

use navtrace_engine::trace::Scenario;
use navtrace_lessons::LESSONS;
use navtrace_lessons::export::poster;
use navtrace_lessons::run::{Link, Run};

use super::record;

const SCENES: [&str; 12] = [
    "grid?seed=2&columns=17&rows=12&at=end",
    "navmesh?seed=11&width=64&height=40&max-crates=3&shortest=on&at=end",
    "delaunay?seed=2&points=30&at=delaunay.bad:70",
    "funnel?seed=2&at=funnel.portal:6",
    "optimal?seed=11&width=64&height=40&max-crates=3&at=polyanya.expand:12",
    "cells?at=end",
    "bake?at=contours.begin",
    "crowd?seed=2&seconds=9&at=crowd.tick:260",
    "server?seed=2&player=teleport&seconds=5&at=server.correct:1",
    "detour?problem=1&at=why.dear",
    "audit?at=end",
    "skeleton?at=skeleton.pose:100",
];

#[test]
fn a_picture_of_each_lesson() {
    for lesson in LESSONS {
        let link = SCENES.iter().find(|link| link.starts_with(lesson.name)).expect(lesson.name);
        let (mut run, (link, _)) = (Run::new(record(link)), Link::parse(link));
        run.seek(link.step_in(&run.trace.events).unwrap());
        pin(&run, &link.scenario);
    }
}

pub(super) fn pin(run: &Run, scenario: &Scenario) {
    let picture = poster(run, &run.still(scenario, Default::default()));
    insta::with_settings!(
        { snapshot_path => "../../snapshots/pictures", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_binary_snapshot!(&format!("{}.svg", run.lesson.name), picture.into_bytes()) }
    );
}
