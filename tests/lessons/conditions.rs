use std::collections::BTreeMap;

use navtrace_engine::debug::Condition;
use navtrace_engine::trace::{Scenario, Value};
use navtrace_lessons::LESSONS;
use navtrace_lessons::messages::value_text;
use navtrace_lessons::run::{Run, filter_events, read_condition};

use super::{record, record_link};

#[test]
fn conditions_compare_numbers_and_words() {
    let events = record_link("funnel").trace.events;
    let hold = events.iter().find(|record| record.kind.name == "funnel.hold").unwrap();
    let is_left = hold.field("cross").unwrap().number().unwrap() > 0.0;
    let holds = |text: &str| Condition::parse(text).unwrap().holds(&hold);
    assert_eq!(["cross>0", "cross >= 0", "Side == Left", "side != right"].map(holds), [is_left; 4]);
    assert_eq!(["cross < 0", "cross ≤ 0", "side = right"].map(holds), [!is_left; 3]);
    assert!(!holds("f != 1") && !holds("cross == NaN"));
    assert!(
        ["f", "f >", "> 4", "f >> 3", "a b > 1"].iter().all(|it| Condition::parse(it).is_none())
    );
}

#[test]
fn a_value_typed_as_it_is_shown_finds_the_events_that_show_it() {
    let mut tried = 0;
    for lesson in LESSONS {
        let events = record(&Scenario::new(lesson.name)).trace.events;
        let mut by_type = BTreeMap::<_, Vec<_>>::new();
        events.iter().for_each(|record| by_type.entry(record.kind.name).or_default().push(record));
        for records in by_type.values().map(|records| &records[..records.len().min(25)]) {
            for (name, value) in records.iter().flat_map(|record| record.fields()) {
                if matches!(value, Value::List(_) | Value::Object(_) | Value::Text(_)) {
                    continue;
                }
                let shown = value_text(&value);
                let [is, is_not] = ["==", "!="].map(|sign| {
                    read_condition(&format!("{name} {sign} {shown}"), &[records[0].kind]).unwrap()
                });
                for other in records {
                    let theirs = other.field(name).unwrap();
                    let is_shown_alike = value_text(&theirs) == shown;
                    assert!(is.holds(other) || !is_shown_alike, "{is} misses {theirs:?}");
                    assert_ne!(is.holds(other), is_not.holds(other));
                    // Only a number with two decimals or more stands for all that round to it.
                    if let (Some(ours), Some(theirs)) = (value.number(), theirs.number()) {
                        let is_near =
                            (ours - theirs).abs() <= 0.1_f64.min(0.01 + ours.abs() / 100.0);
                        assert!(!is.holds(other) || is_near || is_shown_alike, "{is}: {theirs}");
                    }
                }
                tried += 1;
            }
        }
    }
    assert!(tried > 3000, "{tried}");
}

#[test]
fn a_filter_works_or_says_why_it_cannot() {
    let run = Run::new(record_link("navmesh"));
    let events = &run.trace.events;
    let found =
        |filter: &str| filter_events(&run.plain_view(), filter).map_err(|why| why.to_string());
    let open = events.iter().find(|record| record.kind.name == "astar.open").unwrap();
    let Some(Value::Triangle(triangle)) = open.field("triangle") else { panic!() };
    let [a, b, c] = triangle.corners().map(|corner| corner.0);
    for typed in [format!("{c} {a} {b}"), format!("{a}-{b}-{c}"), format!("({b}, {a}, {c})")] {
        assert_eq!(found(&format!("astar.open triangle == {typed}")), Ok(vec![open.step as u32]));
    }
    assert_eq!(found("").unwrap().len(), events.len());
    assert_eq!(found("astar f>0"), found("F > 0"));

    let refused = [
        ("triangle == 5", "three vertices"),
        ("astar.open f >> 3", "no condition"),
        ("f >> 3", "no condition"),
        ("astar f", "no condition"),
        ("f > four", "one number"),
        ("funnel side == up", "left, right"),
        ("funnel side > left", "left, right"),
        ("funnel f > 3", "no field `f`"),
        ("funnel point > 3", "several numbers"),
        ("end path == 3", "many values"),
        ("astra", "`astra`"),
    ];
    for (filter, reason) in refused {
        let why = found(filter).unwrap_err();
        assert!(why.contains(reason), "{filter}: {why}");
    }
}
