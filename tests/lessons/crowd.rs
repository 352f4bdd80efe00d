use std::collections::BTreeSet;

use navtrace_engine::crowd::{AgentId, CrowdEnd, CrowdEvent, Input, Method, inputs};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Event, Scenario};
use navtrace_lessons::lesson::{self, Source, Workshop};
use navtrace_lessons::run::{Recording, Run, simulate};
use navtrace_lessons::text::Lang;

use super::{record_link, show};

fn live(link: &str) -> Run {
    Run::new(record_link(&format!("crowd?seconds=0&{link}")))
}

#[test]
fn every_kind_of_event_happens_and_is_told_in_both_languages() {
    let mut seen = BTreeSet::new();
    for method in Method::ALL.iter().map(|method| method.word()) {
        let mut runs =
            [live(&format!("method={method}&scene=crates&agents=6&from=-6,4.2&watch=0"))];
        let spot = lesson::Input::Tap(Point::new(10.0, 0.0).into());
        let drag = lesson::Input::Drag(Point::new(0.0, 2.0).into());
        simulate(&mut runs, 0, 1, &[spot, drag, lesson::Input::Steer(Point::ZERO)]);
        simulate(&mut runs, 1, 600, &[spot]);

        let [mut run] = runs;
        let mut kinds = BTreeSet::new();
        let firsts = run.trace.events.iter().filter(|record| kinds.insert(record.kind.name));
        for (step, kind) in firsts.map(|it| (it.step, it.kind)).collect::<Vec<_>>() {
            let [english, korean] = [Lang::En, Lang::Ko].map(|lang| show(&mut run, step, lang).0);
            assert!(run.plain_view().line_of(kind).is_some(), "{} has no line", kind.name);
            assert!(english.ends_with('.') && korean.ends_with("다."), "{english} / {korean}");
        }
        seen.extend(kinds);
    }
    assert_eq!(seen, CrowdEvent::types().iter().map(|kind| kind.name).collect());
}

#[test]
fn a_second_method_gets_the_same_taps_and_drags() {
    let mut runs = [live("method=matched"), live("method=boids")];
    let (spot, corner) = (Point::new(10.0, 8.0), Point::new(12.0, -9.0));
    simulate(&mut runs, 0, 9, &[lesson::Input::Tap(spot.into())]);
    let both = [lesson::Input::Tap(spot.into()), lesson::Input::Drag(corner.into())];
    simulate(&mut runs, 9, 20, &both);
    for run in &runs {
        let taken: Vec<_> =
            inputs(run.trace.events.iter()).into_iter().flat_map(|it| it.1).collect();
        assert_eq!(taken, [Input::Add(spot), Input::Remove(AgentId(36)), Input::Drag(corner)]);
    }
}

#[test]
fn on_a_users_map_they_gather_and_the_page_carries_on_bit_for_bit() {
    let room = r#"{"boundary":[[0,0],[30,0],[30,16],[0,16]],"obstacles":[[[9,4],[12,8],[8,12]]]}"#;
    let source = Source::read("room.json", room.as_bytes(), &|_| None).unwrap();
    let record = |seconds: &str| {
        let mut scenario = Scenario::new("crowd");
        (scenario.from, scenario.to) = [4.0, 19.0].map(|x| Some(Point::new(x, 8.0).into())).into();
        for (name, value) in [("seconds", seconds), ("agents", "6")] {
            scenario.settings.insert(name.into(), serde_json::from_str(value).unwrap());
        }
        Recording::of(&scenario, Workshop::heavy(Some(&source), &|_, _| {})).unwrap()
    };
    let (whole, mut runs) = (record("50"), [Run::new(record("1"))]);
    simulate(&mut runs, 29, 1499, &[]);
    assert_eq!(whole.alarms, []);

    let end = whole.trace.events.of::<CrowdEnd>().next_back().unwrap();
    assert_eq!(runs[0].whole_trace().events.of().next_back().as_ref(), Some(&end));
    let CrowdEnd::End { agents, target } = end;
    assert!(agents.len() == 6 && agents.iter().all(|at| (at.distance(target) - 2.0).abs() <= 0.5));
}
