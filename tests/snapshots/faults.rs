use navtrace_engine::trace::snapshot_text;
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::{Fault, Lesson};
use navtrace_lessons::run::Link;

use super::{HALL, Review, record};

/// A fault's own scene, unless a search would come between that scene and the fault.
fn scene(lesson: &Lesson, fault: &Fault) -> String {
    let query = match (lesson.name, fault.name) {
        ("navmesh", "mirrored" | "mixed-portals" | "no-restart") | ("server", _) => HALL.to_owned(),
        ("navmesh", "no-retry" | "sampled-check") => format!("{HALL}&fault=mirrored"),
        ("navmesh", "stop-on-open") => "map=yard.obj&from=9,19&to=5,9&weight=0".to_owned(),
        ("bake", _) => "cell-size=0.5&radius=1".to_owned(),
        _ => return Link { scenario: fault.scenario(lesson), ..Link::default() }.to_string(),
    };
    format!("{}?{query}&fault={}", lesson.name, fault.name)
}

/// The first event at which each fault breaks a rule, and the two before it in its stage.
#[test]
fn where_each_fault_is_caught() {
    let mut review = Review::default();
    for (lesson, fault) in
        LESSONS.iter().flat_map(|&it| it.faults.iter().map(move |fault| (it, fault)))
    {
        let link = scene(lesson, fault);
        let run = record(&link);
        // A scene may need a second fault, whose alarms are not this one's.
        let mut without = Link::parse(&link).0;
        fault.set(&mut without.scenario, false);
        let others = record(&without.to_string()).alarms;
        let alarm = run
            .alarms
            .iter()
            .find(|alarm| others.iter().all(|it| it.rule != alarm.rule))
            .expect(&link);

        let stage = run.trace.events.at_step(alarm.step).unwrap().kind.stage();
        let lead_up = run.trace.events.range(0..alarm.step).rev().take(3);
        let count = lead_up.take_while(|record| record.kind.stage() == stage).count();
        let text =
            snapshot_text(&run.trace, run.trace.events.range(alarm.step - count..alarm.step));
        let name = format!("fault-{}-{}", lesson.name, fault.name);
        review.text(&name, &run.trace, &format!("{text}# breaks {}\n", alarm.rule));
    }
}
