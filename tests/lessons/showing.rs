use std::collections::BTreeSet;

use navtrace_engine::random::Random;
use navtrace_engine::trace::{Scenario, event_types};
use navtrace_lessons::LESSONS;
use navtrace_lessons::run::{Look, Run};
use navtrace_lessons::text::Lang;

use super::{record, record_link, scenarios, show};

fn has_hangul(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn every_event_has_a_line_and_a_sentence_in_both_languages() {
    for scenario in scenarios() {
        let mut run = Run::new(record(&scenario));
        let mut seen = BTreeSet::new();
        let firsts: Vec<_> = run
            .trace
            .events
            .iter()
            .filter(|it| seen.insert(it.kind.name))
            .map(|it| (it.step, it.kind))
            .collect();
        for (step, kind) in firsts {
            let (has_line, kind) = (run.plain_view().line_of(kind).is_some(), kind.name);
            assert!(has_line || kind.starts_with("trace."), "{kind} has no line");
            let [english, korean] = [Lang::En, Lang::Ko].map(|lang| show(&mut run, step, lang).0);
            assert!(!has_hangul(&english) && !english.starts_with(kind), "{kind}: {english}");
            assert!(!english.contains('`'), "{kind}: {english}");
            assert!(has_hangul(&korean) && !korean.contains(['[', '{']), "{kind}: {korean}");
        }
    }
}

#[test]
fn pseudocode_names_only_events_that_exist() {
    for lesson in LESSONS {
        let known: Vec<_> = event_types(lesson.stages.events).map(|kind| kind.name).collect();
        for line in lesson.stages.code().flat_map(|listing| listing.lines) {
            assert!(
                line.names().all(|event| known.contains(&event)),
                "{}: {}",
                lesson.name,
                line.code
            );
        }
    }
}

#[test]
fn a_step_is_the_same_by_seeking_stepping_forward_and_stepping_back() {
    let defaults = LESSONS.iter().map(|lesson| record(&Scenario::new(lesson.name)));
    // With every circle test there are enough events for keyframes to be thinned out.
    let others =
        ["navmesh?fault=mirrored&detail=full&seed=6", "navmesh?builder=exact&crate-gap=0.5"]
            .map(record_link);
    for recording in defaults.chain(others) {
        let [mut forward, mut backward] = [(); 2].map(|()| Run::new(recording.clone()));
        let (end, mut random) = (forward.end(), Random::new(1, 0));
        let steps: BTreeSet<_> = (0..14)
            .map(|nth| forward.bands.step((f64::from(nth) + random.between(0.0, 1.0)) / 14.0))
            .collect();

        let mut stepped_to = Vec::new();
        for step in 0..=end {
            forward.seek(step);
            stepped_to.extend(
                steps
                    .contains(&step)
                    .then(|| (step, format!("{:?}", show(&mut forward, step, Lang::En)))),
            );
        }
        backward.seek(end);
        for (step, expected) in stepped_to.into_iter().rev() {
            backward.seek(step + 1);
            assert!(
                format!("{:?}", show(&mut backward, step, Lang::En)) == expected,
                "{}: back to {step}",
                recording.lesson.name
            );
            let sought = show(&mut Run::new(recording.clone()), step, Lang::En);
            assert!(format!("{sought:?}") == expected, "{}: seeking {step}", recording.lesson.name);
        }
    }
}

#[test]
fn the_live_show_keeps_its_times() {
    let run = Run::new(record_link("navmesh?seed=2"));
    let phases: Vec<_> = run.phases.iter().map(|phase| (phase.title.en, phase.seconds)).collect();
    assert_eq!(
        phases,
        [
            ("Corridor", 1.4),
            ("Centre path", 1.1),
            ("Straight path", 1.4),
            ("Walking", 3.0),
            ("Done", 0.9)
        ]
    );
    for step in run.phases.iter().flat_map(|phase| phase.steps.clone()) {
        assert_eq!(run.step_at(run.time_of(step)), step, "going from Replay to Live and back");
    }
    let short = Run::new(record_link("navmesh?from=3,3&to=93,3"));
    assert_eq!(short.phases[3].seconds, 90.0 / 45.0);
}

#[test]
fn the_timeline_reaches_every_step_and_gives_each_stage_a_thumb() {
    let run = Run::new(record_link("navmesh?fault=mirrored"));
    assert!((0..=run.end()).all(|step| run.bands.step(run.bands.position(step)) == step));
    assert!(run.bands.0.iter().all(|band| (band.span[1] - band.span[0]) * 378.0 >= 44.0));
}

#[test]
fn a_path_that_is_too_long_is_traced_to_a_choice_of_the_search() {
    let mut too_long = 0;
    for seed in 0..150 {
        let mut run = Run::new(record_link(&format!("navmesh?seed={seed}")));
        let scenario = navtrace_lessons::run::Link::parse("navmesh?shortest=on").0.scenario;
        run.seek(run.end());
        let notice = run
            .view(Look { scenario: &scenario, lang: Lang::En, clock: 0.0, is_live: false })
            .notices()
            .remove(0);
        if notice.words.starts_with("No:") {
            too_long += 1;
            let (step, _) =
                notice.jump.unwrap_or_else(|| panic!("seed {seed} has no step to show"));
            let choice = run.trace.events.at_step(step).unwrap();
            assert!(["astar.pass", "astar.improve", "astar.found"].contains(&choice.kind.name));
        } else {
            assert!(notice.words.starts_with("Yes"), "seed {seed}: {}", notice.words);
        }
    }
    assert!(too_long > 30, "only {too_long} paths were too long");
}

#[test]
fn only_a_crowded_room_shows_where_the_sampled_mesh_is_wrong() {
    let is_flagged = |query: &str, seed| {
        let mut run = Run::new(record_link(&format!("navmesh?seed={seed}&{query}")));
        let end = run.end();
        show(&mut run, end, Lang::En).3.contains("The sampled mesh is wrong")
    };
    let crowded = "crate-gap=0.1&wall-gap=0.5&min-crates=25&max-crates=25";
    assert!((0..10).all(
        |seed| !is_flagged("", seed) && !is_flagged(&format!("{crowded}&builder=exact"), seed)
    ));
    assert!((0..10).filter(|&seed| is_flagged(crowded, seed)).count() >= 5);
}
