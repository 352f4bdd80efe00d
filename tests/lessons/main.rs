//! What must hold for every lesson, and for the tools that are built once for them all.

mod advice;
mod auditing;
mod comparing;
mod conditions;
mod crowd;
mod debugging;
mod editing;
mod equations;
mod faults;
mod grid;
mod layers;
mod links;
mod painting;
mod questions;
mod serializing;
mod session;
mod showing;
mod simulations;
mod snapshots;
mod stored;
mod stories;
mod tours;
mod traces;

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Scenario, SettingValue};
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::{Kind, Workshop};
use navtrace_lessons::run::{Link, Look, Marks, Recording, Run};
use navtrace_lessons::scene::{Scene, Style};
use navtrace_lessons::text::Lang;

fn record(scenario: &Scenario) -> Recording {
    Recording::of(scenario, Workshop::heavy(None, &|_, _| {}))
        .unwrap_or_else(|why| panic!("{scenario:?}: {why:?}"))
}

/// How many times as many seeds to try.
fn soak() -> usize {
    std::env::var("NAVTRACE_SOAK").map_or(1, |factor| factor.parse().unwrap())
}

fn record_link(link: &str) -> Recording {
    let (link, complaints) = Link::parse(link);
    assert_eq!(complaints, []);
    record(&link.scenario)
}

/// Each lesson as it opens, on each fault's scene, and with each choice of each setting.
fn scenarios() -> Vec<Scenario> {
    let mut scenarios = Vec::new();
    for lesson in LESSONS {
        scenarios.push(Scenario::new(lesson.name));
        scenarios.extend(lesson.faults.iter().map(|fault| fault.scenario(lesson)));
        for setting in lesson.settings {
            let Kind::Choice([_, others @ ..]) = setting.kind else { continue };
            for (choice, _) in others {
                let mut scenario = Scenario::new(lesson.name);
                setting.set(&mut scenario, SettingValue::Choice((*choice).to_owned()));
                scenarios.push(scenario);
            }
        }
    }
    let links = [
        "navmesh?builder=exact&radius=2&crate-gap=0.5",
        "navmesh?from=-5,3&to=9,9",
        "navmesh?funnel=off",
    ];
    scenarios.extend(links.map(|link| Link::parse(link).0.scenario));
    scenarios
}

/// All that the page shows at a step.
fn show(run: &mut Run, step: usize, lang: Lang) -> (String, Scene, Scene, String) {
    run.seek(step);
    let view = run.view(Look {
        scenario: &run.trace.scenario,
        lang,
        clock: run.time_of(step),
        is_live: false,
    });
    let camera = run.whole(Point::new(390.0, 320.0));
    let picked = view.pick(camera.centre, 20.0 / camera.scale);
    let panels = (view.tables(), view.headline(), view.notices(), view.focus());
    let answer = picked.and_then(|subject| view.why(subject));
    (
        run.sentence(&view),
        run.backdrop(&view, camera, Style::default()),
        run.foreground(
            &view,
            camera,
            Style::default(),
            Marks { selected: picked, ..Marks::default() },
        ),
        format!("{panels:?} {answer:?}"),
    )
}
