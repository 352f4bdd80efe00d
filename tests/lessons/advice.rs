//! Advice on a bare spot is held to the navmesh that the command would bake with it.

use navtrace_engine::geometry::Point;
use navtrace_lessons::lesson::{Advice, Refusal, Source, SpotId, Workshop};
use navtrace_lessons::run::{Link, Recording, Run};
use navtrace_lessons::text::Lang;

/// A yard with a crate, a bank of 56°, and a thin shelf that has 0.7 of headroom under it.
const YARD: &str = "v 0 0 0\nv 0 0 8\nv 8 0 8\nv 8 0 0\nf -4 -3 -2 -1
v 1 1.5 1\nv 1 1.5 2.6\nv 2.6 1.5 2.6\nv 2.6 1.5 1\nf -4 -3 -2 -1
v 5 0 1\nv 5 0 4\nv 7 3 4\nv 7 3 1\nf -4 -3 -2 -1
v 1 0.75 5\nv 1 0.75 7\nv 4 0.75 7\nv 4 0.75 5\nf -4 -3 -2 -1";

/// The cause and the advice for a tap from above. A remedy must keep the spot, and need all of itself.
fn tap(source: &Source, query: &str, at: Point) -> (String, Option<Advice>) {
    let workshop = || Workshop::heavy(Some(source), &|_, _| {});
    let given = Link::parse(&format!("bake?view=above&{query}")).0.scenario;
    let run = Run::new(Recording::of(&given, workshop()).unwrap());
    let view = run.still(&given, Lang::En);
    let spot = view.pick(at, 0.0).unwrap();
    let (point, height) = (view.outline(spot)[0], view.place_at(at).xyz()[1]);
    let keeps = |scenario: &_| {
        source.baked(scenario).is_ok_and(|(mesh, _)| {
            let mut floors = mesh.floors_at(point).into_iter();
            floors.any(|at| (mesh.place(at.triangle, at.point).xyz()[1] - height).abs() < 0.7)
        })
    };

    let (cause, _) = view.why(spot).unwrap();
    let advise = |workshop| view.advise(SpotId::of(spot).unwrap(), &workshop);
    let advice = advise(workshop()).unwrap();
    assert_eq!(advice.is_none(), keeps(&given), "{at:?}: {cause}");
    if let Some(advice) = advice.as_ref().filter(|advice| advice.remedy.is_some()) {
        assert_eq!(advise(Workshop::light()), Err(Refusal::TooHeavy));
        let mut mended = given.clone();
        advice.apply(run.lesson, &mut mended);
        assert!(keeps(&mended), "{at:?}: {}", advice.words);
        for setting in run.lesson.settings {
            let is_named = advice.words.get(Lang::En).contains(&format!("“{}”", setting.title.en));
            assert_eq!(
                is_named,
                setting.value(&mended) != setting.value(&given),
                "{}",
                advice.words
            );
        }
    }
    (cause, advice)
}

fn yard() -> Source {
    Source::read("yard.obj", YARD.as_bytes(), &|_| None).unwrap()
}

#[test]
fn every_spot_of_a_grid_is_kept_by_its_advice() {
    let (yard, mut bare) = (yard(), 0);
    for (x, z) in (0..49).map(|number| (f64::from(number / 7), f64::from(number % 7))) {
        let at = Point::new(0.33 + 1.13 * x, 0.47 + 1.09 * z);
        let (cause, advice) = tap(&yard, "cell-size=0.2&climb=0.7", at);
        let is_on_the_shelf = (1.0..4.0).contains(&at.x) && (5.0..7.0).contains(&at.y);
        assert!(!(is_on_the_shelf && cause.contains("headroom")), "{at:?} is under open sky");
        if let Some(Advice { words, remedy }) = advice {
            assert!(remedy.is_some(), "{at:?}: {words}");
            bare += 1;
        }
    }
    assert!(bare > 15, "{bare}");
}

#[test]
fn advice_names_a_fault_and_owns_up_when_nothing_helps() {
    let (cause, advice) = tap(&yard(), "fault=baked-twice&radius=0.3", Point::new(3.8, 0.6));
    assert!(cause.contains("erosion"), "{cause}");
    assert!(advice.unwrap().words.to_string().ends_with("with “Baked twice” off."));

    let Advice { words, remedy } = tap(&yard(), "", Point::new(0.005, 4.0)).1.unwrap();
    assert!(remedy.is_none() && words.to_string().starts_with("No setting was found"), "{words}");
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn a_real_level_gets_the_right_cause_and_advice_that_works() {
    let path = std::env::var("NAVTRACE_DATA").unwrap() + "/three/level.obj";
    let level = Source::read("level.obj", &std::fs::read(path).unwrap(), &|_| None).unwrap();
    for at in [Point::new(-5.12, -2.47), Point::new(7.81, 0.71)] {
        let (cause, advice) = tap(&level, "", at);
        assert!(!cause.contains("headroom") && advice.unwrap().remedy.is_some(), "{cause}");
    }
}
