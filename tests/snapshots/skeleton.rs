use navtrace_engine::trace::{Record, Trace};

use super::{Review, record};

/// The events of one tick.
fn tick(trace: &Trace, nth: usize) -> impl Iterator<Item = Record<'_>> {
    let mut begun = 0;
    trace.events.iter().filter(move |record| {
        begun += usize::from(record.kind.name == "skeleton.tick");
        begun == nth + 1
    })
}

#[test]
fn one_tick_of_each_way_to_reach() {
    let mut review = Review::default();
    for (name, query, nth) in [
        ("in-reach", "", 130),
        ("out-of-reach", "", 10),
        ("wave", "ik=off&speed=0.5", 10),
        ("fabrik", "tail=fabrik&tail-bones=3", 130),
        ("ccd", "tail=ccd&tail-bones=3", 130),
    ] {
        let trace = record(&format!("skeleton?{query}")).trace;
        review.events(&format!("skeleton-{name}"), &trace, tick(&trace, nth));
    }
}
