use navtrace_engine::detour::WhyEvent;
use navtrace_engine::trace::Event;

use super::{Review, record};

#[test]
fn each_engines_search_of_the_courtyard() {
    let mut review = Review::default();
    for engine in ["detour", "godot"] {
        let trace = record(&format!("detour?problem=3&engine={engine}")).trace;
        review.events(&format!("engine-{engine}"), &trace, trace.events.iter());
    }
}

#[test]
fn each_cause_of_a_long_way() {
    let mut review = Review::default();
    for (cause, problem) in [("border", 0), ("cost", 1), ("midpoints", 2), ("floor", 4)] {
        let trace = record(&format!("detour?problem={problem}")).trace;
        let causes = trace.events.iter().filter(|record| WhyEvent::owns(record.kind));
        review.events(&format!("engine-why-{cause}"), &trace, causes);
    }
}

#[test]
fn an_audit_of_the_courtyard() {
    let trace = record("audit?routes=12").trace;
    Review::default().events("audit", &trace, trace.events.iter());
}
