use navtrace_engine::trace::snapshot_text;
use navtrace_lessons::LESSONS;
use navtrace_lessons::run::Link;

use super::{Review, record};

/// For each rule that a fault's scene breaks, the event that breaks it and the few before.
#[test]
fn where_each_fault_is_caught() {
    let mut review = Review::default();
    for lesson in LESSONS {
        for fault in lesson.faults {
            let run =
                record(&Link { scenario: fault.scenario(lesson), ..Link::default() }.to_string());
            let mut text = snapshot_text(&run.trace.scenario, std::iter::empty());
            for alarm in &run.alarms {
                let lead_up = snapshot_text(
                    &run.trace.scenario,
                    run.trace.events.range(alarm.step.saturating_sub(3)..alarm.step),
                );
                text.extend(lead_up.lines().skip(1).map(|line| format!("{line:.240}\n")));
                text += &format!("# breaks {}: {}\n", alarm.rule, alarm.words);
            }
            review.text(&format!("fault-{}-{}", lesson.name, fault.name), &text);
        }
    }
}
