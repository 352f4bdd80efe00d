//! A simulation's link holds the user's moves, and going back in time leaves nothing stuck.

use navtrace_engine::crowd::AgentId;
use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{Frame, SkeletonEvent};
use navtrace_engine::trace::digest;
use navtrace_lessons::run::Link;
use navtrace_lessons::session::Command;

use super::Page;

const STAR: [f64; 2] = [10.0, -60.0];

impl Page {
    pub(super) fn tick(&self) -> u64 {
        self.run().spot(self.session.playhead().step).tick
    }

    fn pause_at(&mut self, seconds: f64) {
        self.send(Command::GoTo(self.run().step_at(seconds)));
    }

    fn frame(&self) -> Frame {
        Frame::at(&self.run().trace.events, self.session.playhead().step)
    }

    /// Where the crowd's player is.
    fn player(&self) -> Point {
        self.session.view(0).map(|(_, view)| view.handles()[0].at).unwrap()
    }
}

#[test]
fn a_link_and_a_stop_carry_the_drags_and_the_changes_of_setting() {
    let mut page = Page::at("#/skeleton?vs=elbow:up");
    page.play(0.5);
    page.set("speed", "0.5");
    page.drag("star", STAR);
    page.play(0.5);
    page.send(Command::Drop);
    page.play(0.5);
    page.send(Command::AddStop);
    page.send(Command::SetLive(false));
    assert_eq!(page.frame().pose.unwrap().0, STAR.into());

    let shared = Page::at(&page.session.link_to_share().unwrap().to_string());
    let mut toured = Page::open(page.browser.clone(), "#/funnel");
    toured.send(Command::PlayDraft);
    for again in [shared, toured] {
        assert_eq!((again.frame(), again.words()), (page.frame(), page.words()));
    }
}

#[test]
fn moves_beyond_the_limit_of_a_link_are_left_out_and_that_is_said() {
    let moves = vec!["1d10.123456789,-60.123456789"; 2_240].join("_");
    let mut page = Page::at(&format!("#/skeleton?moves={moves}&tick=2240"));
    assert_eq!((page.tick(), page.session.address().unwrap().fitted().1), (2_240, None));
    for turn in 0..60 {
        page.drag("star", [f64::from(turn) / 7.0, -1.0 / 3.0]);
        page.play(0.05);
    }
    let (link, shortfall) = page.session.address().unwrap().fitted();
    assert!(shortfall.is_some() && link.script.last_tick() > 1_900);
    assert_eq!(Link::parse(&link.to_string()).1, []);
}

#[test]
fn a_link_made_after_tapping_an_enemy_opens_at_the_same_moment() {
    let mut page = Page::at("#/crowd?seconds=8");
    page.play(3.9);
    page.send(Command::SetLive(false));
    page.send(Command::Select(Some(AgentId(5).into())));
    let again = page.reloaded();
    assert_eq!((again.tick(), again.words()), (page.tick(), page.words()));

    page.send(Command::Select(None));
    assert_eq!(page.reloaded().tick(), page.tick());
}

#[test]
fn a_setting_that_is_changed_and_changed_back_while_paused_leaves_no_mark() {
    let plain = Page::at("#/skeleton?step=0");
    // At the first tick, at one with a checkpoint of its own, and at any other.
    for seconds in [0.0, 1.0, 1.3] {
        for (name, [there, back]) in [("ik", ["off", "on"]), ("speed", ["0", "1"])] {
            let mut page = Page::at("#/skeleton?step=0");
            page.pause_at(seconds);
            page.set(name, there);
            page.set(name, back);
            let digests = [&page, &plain]
                .map(|it| digest(it.run().trace.events.range(0..plain.run().end() - 1)));
            assert_eq!(digests[0], digests[1], "{name} at {seconds} s");
            assert!(page.link().script.is_empty() && page.run().trace.scenario.settings.is_empty());
        }
    }
}

#[test]
fn going_back_into_a_drag_and_changing_something_lets_the_star_go() {
    let mut page = Page::at("#/skeleton");
    page.drag("star", STAR);
    page.play(1.0);
    page.send(Command::Drop);
    page.play(0.2);
    page.pause_at(0.5);
    page.set("speed", "0.5");
    page.send(Command::SetLive(true));
    page.play(5.0);
    let is_drifting = |event| matches!(event, SkeletonEvent::Star { is_drifting: true, .. });
    let events = page.run().trace.events.range(page.session.playhead().step - 40..usize::MAX);
    assert!(events.filter_map(|record| record.event()).any(is_drifting));
}

#[test]
fn going_back_into_a_held_key_and_changing_something_stops_the_player() {
    let changes: [fn(&mut Page); 2] = [
        |page| {
            page.send(Command::Tap {
                side: 0,
                at: Point::new(10.0, 5.0),
                reach: 0.1,
                is_tool_on: true,
            })
        },
        |page| page.set("method", "boids"),
    ];
    for change in changes {
        let mut page = Page::at("#/crowd");
        page.send(Command::Steer(Point::new(0.0, 1.0)));
        page.play(0.6);
        page.send(Command::Steer(Point::ZERO));
        page.play(0.2);
        page.pause_at(0.3);
        let there = page.player();
        assert!(there.y > 0.0);
        change(&mut page);
        page.send(Command::SetLive(true));
        page.play(1.0);
        // A tick shows where the player stood as it began, so there is one more stride.
        assert!(page.player().distance(there) < 0.11);
    }
}

#[test]
fn a_key_that_is_still_held_outlasts_another_input() {
    let mut page = Page::at("#/crowd");
    page.send(Command::Steer(Point::new(0.0, 1.0)));
    page.play(0.2);
    page.send(Command::Tap { side: 0, at: Point::new(10.0, 5.0), reach: 0.1, is_tool_on: true });
    page.play(0.1);
    let there = page.player();
    page.play(0.2);
    assert!(page.player().y > there.y);
}

#[test]
fn another_method_is_shown_at_the_same_moment() {
    for pause in [Command::SetLive(false), Command::TogglePlaying] {
        let mut page = Page::at("#/crowd?seconds=6");
        page.play(3.4);
        page.send(pause);
        let tick = page.tick();
        page.set("method", "boids");
        assert_eq!(
            (page.tick(), page.run().trace.scenario.settings.contains_key("method")),
            (tick, true)
        );
    }
}
