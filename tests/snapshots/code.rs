use navtrace_judge::{Exercise, Outcome};
use navtrace_lessons::catalog::code;
use navtrace_lessons::run::{Recording, Run};
use serde_json::json;

/// A funnel that walks through the middle of every portal, beside the right one.
#[test]
fn a_picture_of_a_wrong_answer() {
    let scenario = code::scenario(Exercise::Funnel);
    let [start, goal, portals] = code::case(&scenario).unwrap().arguments().try_into().unwrap();
    let middle = |portal: &serde_json::Value| {
        let mean = |axis| {
            (portal["left"][axis].as_f64().unwrap() + portal["right"][axis].as_f64().unwrap()) / 2.0
        };
        json!({ "x": mean("x"), "y": mean("y") })
    };
    let path =
        [start].into_iter().chain(portals.as_array().unwrap().iter().map(middle)).chain([goal]);
    let trace = code::trace_of(&scenario, Outcome::from(Ok(path.collect()))).unwrap();
    let mut run = Run::new(Recording::checked(&code::LESSON, trace, Vec::new()));
    run.seek(run.end());
    super::pictures::pin(&run, &scenario);
}
