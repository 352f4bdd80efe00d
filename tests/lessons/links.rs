use navtrace_engine::debug::Anchor;
use navtrace_lessons::run::{Link, Task, Variant};
use navtrace_lessons::text::Lang;

use super::{record_link, scenarios};

#[test]
fn a_link_carries_the_whole_scenario() {
    for mut scenario in scenarios() {
        (scenario.seed, scenario.problem) = (Some(u64::MAX), 4);
        scenario.from = Some(vec![-0.1, 3.0, 1e-7].try_into().unwrap());
        scenario.added = vec![[1.5, -2.0].into(); 2];
        scenario.map = Some("마을 #1 & more?.obj".to_owned());
        let anchor = Anchor::parse("funnel.cross:3");
        let link = Link {
            scenario,
            step: Some(7),
            anchor,
            lang: Some(Lang::Ko),
            versus: Some(Variant::Sound),
            task: Some(Task::Predict),
            tour: Some(("lecture".to_owned(), 3)),
            is_embedded: true,
            ..Link::default()
        };
        assert_eq!(Link::parse(&link.to_string()), (link, Vec::new()));
    }
}

#[test]
fn an_anchor_wins_unless_the_step_was_edited() {
    let events = record_link("navmesh").trace.events;
    let third =
        events.iter().filter(|record| record.kind.name == "astar.expand").nth(2).unwrap().step;
    let step = |query: &str| Link::parse(&format!("#/navmesh?{query}")).0.step_in(&events);
    assert_eq!(step("step=120&at=astar.expand:3@120"), Some(third));
    assert_eq!(step("at=astar.expand:3@120&step=121"), Some(121));
    assert_eq!(step("step=120&at=gone.since:3@120"), Some(120));
    assert_eq!(step("step=99999999"), Some(events.len()));
    assert_eq!(step("seed=2"), None);
}

#[test]
fn a_bad_part_of_a_link_is_named_and_the_rest_is_kept() {
    for (query, named) in [
        ("weight=-1", "weight"),
        ("wieght=2", "wieght"),
        ("from=1", "from"),
        ("fault=x", "`x`"),
        ("speed=NaN", "speed"),
    ] {
        let (link, complaints) = Link::parse(&format!("#/navmesh?{query}&seed=9"));
        assert_eq!(link.scenario.seed, Some(9));
        assert!(
            complaints.len() == 1 && complaints[0].to_string().contains(named),
            "{complaints:?}"
        );
    }
}
