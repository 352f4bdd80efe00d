//! A simulation that is carried on, cut, changed and trimmed still has the trace of one plain run.

use navtrace_engine::debug::{Focus, diff};
use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{BoneId, Frame, SkeletonEvent};
use navtrace_engine::trace::{Scenario, digest};
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::Input;
use navtrace_lessons::run::{Link, Look, Recording, Run, Variant, adopt, read_trace, simulate};
use navtrace_lessons::text::Lang;

use super::{record, record_link, show};

const STAR: Point = Point::new(10.0, -60.0);

fn scenario(link: &str) -> Scenario {
    Link::parse(link).0.scenario
}

fn last_tick(run: &Run) -> u64 {
    run.ticks.as_ref().unwrap().kept().end - 1
}

fn frame(run: &Run, tick: u64) -> Frame {
    Frame::at(&run.trace.events, run.ticks.as_ref().unwrap().last_step(tick))
}

/// Plays as the page does, so many ticks to a frame.
fn play(runs: &mut [Run], until: u64, ticks_a_frame: u64) {
    while last_tick(&runs[0]) < until {
        let now = last_tick(&runs[0]);
        simulate(runs, now, until.min(now + ticks_a_frame), &[]);
        for run in &mut *runs {
            run.check_new_ticks(false);
            run.forget_old_ticks(now);
        }
    }
}

#[test]
fn a_live_run_is_the_recorded_one_at_any_frame_rate() {
    for lesson in LESSONS {
        let Some(simulated) = lesson.simulation else { continue };
        let lasting = |seconds| {
            let mut scenario = Scenario::new(lesson.name);
            simulated.set_seconds(&mut scenario, seconds);
            Run::new(record(&scenario))
        };
        let whole = lasting(5.0);
        for ticks_a_frame in [1, 7] {
            let mut runs = [lasting(1.0)];
            play(&mut runs, last_tick(&whole), ticks_a_frame);
            let live = runs[0].whole_trace();
            assert_eq!(
                digest(live.events.iter()),
                digest(whole.trace.events.iter()),
                "{}",
                lesson.name
            );
        }
    }
}

#[test]
fn a_long_run_keeps_a_window_that_saves_and_links() {
    let mut runs = [Run::new(record_link("skeleton?seconds=1"))];
    play(&mut runs, 60 * 60, 3);
    let [run] = &mut runs;
    let kept = run.ticks.as_ref().unwrap().kept();
    assert!((11 * 60..=16 * 60).contains(&(kept.end - kept.start)), "{kept:?}");

    let saved = Recording::shown(read_trace("t", &run.whole_trace().to_json_lines()).unwrap());
    assert_eq!((&saved.remarks[..], &saved.alarms[..]), (&[][..], &[][..]));
    assert_eq!(Run::new(saved).ticks.unwrap().kept(), kept);

    let shown = show(run, 5000, Lang::En);
    let look = Look { scenario: &run.trace.scenario, lang: Lang::En, clock: 0.0, is_live: false };
    let link = Link::parse(&run.link(&run.view(look)).to_string()).0;
    let mut linked = Run::new(record(&link.scenario));
    let step = link.step_in(&linked.trace.events).unwrap();
    let there = show(&mut linked, step, Lang::En);
    assert!((there.0, there.2) == (shown.0, shown.2));
}

#[test]
fn an_input_cuts_off_the_future_and_reaches_both_runs() {
    let mut runs = ["skeleton", "skeleton?elbow=up"].map(|link| Run::new(record_link(link)));
    let before = frame(&runs[0], 100);
    simulate(&mut runs, 100, 110, &[Input::Drag(STAR.into())]);
    assert_eq!(frame(&runs[0], 100), before);
    // Cutting again runs the drag again, from the checkpoint before it.
    simulate(&mut runs, 105, 106, &[Input::Release]);
    for run in &runs {
        assert_eq!((last_tick(run), frame(run, 106).pose.unwrap().0), (106, STAR));
        let drags = run.trace.events.of().filter(|it| matches!(it, SkeletonEvent::Drag { .. }));
        assert_eq!(drags.count(), 1);
    }
    play(&mut runs, 359, 2);
    assert_eq!(
        frame(&runs[1], 359).pose.unwrap().0,
        frame(&Run::new(record_link("skeleton")), 359).pose.unwrap().0
    );
}

#[test]
fn a_setting_changes_the_run_where_it_stands() {
    let mut runs =
        ["skeleton", "skeleton?fault=same-phase"].map(|link| Run::new(record_link(link)));
    let phase = frame(&runs[0], 70).phase;
    assert!(adopt(
        &mut runs,
        [69, 70],
        &scenario("skeleton?speed=0"),
        Some(&Variant::Fault("same-phase"))
    ));
    simulate(&mut runs, 69, 90, &[]);
    simulate(&mut runs, 80, 200, &[Input::Release]);
    for (run, hops) in runs.iter().zip([false, true]) {
        assert_eq!([69, 70].map(|tick| frame(run, tick).scale), [1.0, 0.0]);
        let last = frame(run, 200);
        assert_eq!((last.phase, last.rig.unwrap().faults.same_phase), (phase, hops));
    }
    assert!(
        !adopt(&mut runs, [69, 70], &scenario("skeleton?seed=9"), None),
        "that is another problem"
    );
}

#[test]
fn a_fault_that_is_put_in_live_raises_its_alarm_on_the_right_event() {
    let mut runs = [Run::new(record_link("skeleton"))];
    play(&mut runs, 2000, 2);
    assert_eq!(runs[0].alarms, []);
    assert!(adopt(&mut runs, [2000, 2001], &scenario("skeleton?fault=no-clamp"), None));
    play(&mut runs, 2500, 2);
    let [run] = &mut runs;
    assert_eq!(run.alarms[0], (run.lesson.check)(&run.trace)[0]);

    let text = run.whole_trace().to_json_lines();
    let mut opened = Run::new(Recording::shown(read_trace("t", &text).unwrap()));
    let step = opened.alarms[0].step;
    assert!(show(&mut opened, step, Lang::En).0.contains("acos gives NaN"));
    assert!(!opened.can_go_on());
}

#[test]
fn two_runs_part_where_they_act_differently() {
    let [sound, hopping] =
        ["skeleton", "skeleton?fault=same-phase"].map(|it| record_link(it).trace);
    let difference = diff(&sound.events, &hopping.events, 1e-5, Focus::Working).difference.unwrap();
    let event = sound.events.at_step(difference.step).unwrap().event();
    assert!(matches!(event, Some(SkeletonEvent::Bone { bone: BoneId::SHIN_BACK, .. })));
}

#[test]
fn the_start_of_a_window_is_not_the_start_of_the_run() {
    let mut runs = [Run::new(record_link("server?seconds=1"))];
    play(&mut runs, 45 * 60, 6);
    let [run] = &mut runs;
    let seconds = run.ticks.as_ref().unwrap().kept().start / 60;
    let sentence = show(run, 0, Lang::En).0;
    assert!(seconds > 0 && sentence.contains(&format!("starts {seconds} s into")), "{sentence}");
    let [before, after] = [0, 2].map(|step| {
        run.seek(step);
        run.still(&run.trace.scenario, Lang::En).totals()
    });
    assert!(before == after && before[0].1 != "0", "{before:?}");
}

#[test]
fn a_run_that_is_compared_is_plotted_under_its_own_name() {
    for (link, own) in
        [("server?seconds=1&check=classic&survey=on", "Classic"), ("skeleton?tail=ccd", "CCD")]
    {
        let run = Run::new(record_link(link));
        let look =
            Look { scenario: &run.trace.scenario, lang: Lang::En, clock: 0.0, is_live: true };
        let plot = run.view(look).plots().remove(0);
        assert_eq!(plot.shown(false).len(), 2);
        assert_eq!(Vec::from_iter(plot.shown(true).iter().map(|series| series.name.en)), [own]);
    }
}
