//! Traces of a crowd: repeating, resuming, replaying and checking them.

use navtrace_engine::crowd::{
    AgentId, CrowdEnd, CrowdError, CrowdEvent, CrowdRule, CrowdState, Input, SlotId, check,
    checkpoints, record_again,
};
use navtrace_engine::trace::{
    Detail, Event, Events, Family, Level, Recorder, Replay, RoughPoint, Scenario, State, Trace,
    World, digest,
};

use super::*;

const FAMILIES: &[Family] = &[CrowdEvent::types, CrowdEnd::types];

fn busy_user(tick: u32) -> Vec<Input> {
    match tick {
        20 => vec![Input::Drag(Point::new(-3.0, 2.0))],
        70 => vec![Input::Add(Point::new(6.0, 4.0)), Input::Remove(AgentId(3))],
        100 => vec![Input::Steer(Point::new(-1.0, -0.4))],
        190 => vec![Input::Steer(Point::ZERO), Input::Add(Point::UNKNOWN)],
        _ => Vec::new(),
    }
}

/// Records 8 seconds among the crates, so many ticks to a frame.
fn record(method: Method, watched: &[AgentId], ticks_a_frame: u32) -> (Crowd, Events) {
    let (mut crowd, mut events) = (crowd_in(Scene::Crates, settings(method, 5)), Events::default());
    crowd.watch(watched);
    for _ in 0..240 / ticks_a_frame {
        let mut recorder = Recorder::new(events, Detail::default());
        for _ in 0..ticks_a_frame {
            crowd.tick(&busy_user(crowd.state().tick), &mut recorder);
        }
        events = recorder.finish();
    }
    (crowd, events)
}

fn trace_of(scene: Scene, events: Events) -> Trace {
    let mut world = World::default();
    world.room = Some(scene.room(&Settings::default()));
    Trace::new(Scenario::new("crowd"), world, events)
}

/// What a window keeps if it starts with the tick of this checkpoint.
fn from_checkpoint(events: &Events, nth: usize) -> Events {
    let checkpoint = events.iter().filter(|record| record.kind.name == "crowd.checkpoint").nth(nth);
    let mut window = Events::default();
    events
        .range(checkpoint.unwrap().step - 2..events.len())
        .for_each(|record| window.push_record(record));
    window
}

fn state_at_end(events: &Events) -> CrowdState {
    let mut replay = Replay::new(CrowdState::default());
    replay.seek(events, events.len());
    replay.state().clone()
}

#[test]
fn runs_repeat_bit_for_bit_whatever_the_frame_rate_and_whoever_is_watched() {
    for &method in Method::ALL {
        let (crowd, events) = record(method, &[AgentId(0)], 1);
        assert_eq!(digest(events.iter()), digest(record(method, &[AgentId(0)], 8).1.iter()));
        assert_eq!(events.iter().filter(|record| record.kind.level == Level::Stage).count(), 240);

        let mut silent = crowd_in(Scene::Crates, settings(method, 5));
        (0..240).for_each(|tick| silent.tick(&busy_user(tick), &mut Silent));
        assert_eq!(silent.state(), crowd.state());
    }
}

#[test]
fn a_saved_window_is_recorded_again_with_another_agent_watched() {
    for &method in Method::ALL {
        let window = from_checkpoint(&record(method, &[], 1).1, 1);
        let text = String::from_utf8(trace_of(Scene::Crates, window).to_json_lines()).unwrap();
        let window = Trace::read(&text, &|_| Some(FAMILIES)).unwrap().events;

        let (mut recorder, watched) = (Recorder::default(), [AgentId(9)]);
        let again = record_again(
            &window,
            arena(Scene::Crates),
            settings(method, 5),
            &watched,
            &mut recorder,
        );
        let (crowd, whole) = record(method, &watched, 1);
        assert_eq!(again.unwrap().state(), crowd.state());
        assert_eq!(digest(recorder.finish().iter()), digest(from_checkpoint(&whole, 1).iter()));
    }
}

#[test]
fn another_method_runs_on_the_same_players_moves() {
    let (_, events) = record(Method::Matched, &[], 1);
    let boids =
        record_again(&events, arena(Scene::Crates), settings(Method::Boids, 5), &[], &mut Silent);
    assert_eq!(boids.unwrap().state(), record(Method::Boids, &[], 1).0.state());
}

#[test]
fn a_checkpoint_from_another_map_is_refused() {
    let state = checkpoints(record(Method::Matched, &[], 1).1.iter()).next_back().unwrap();
    let resumed = Crowd::resume(arena(Scene::Open), Settings::default(), state);
    assert_eq!(resumed.err(), Some(CrowdError::Checkpoint));
}

#[test]
fn the_replay_shows_what_the_crowd_did() {
    let (mut crowd, mut state) =
        (crowd_in(Scene::Crates, Settings::default()), CrowdState::default());
    crowd.watch(&[AgentId(4)]);
    for tick in 0..240 {
        let (before, mut recorder) = (crowd.agents().to_vec(), Recorder::default());
        crowd.tick(&busy_user(tick), &mut recorder);
        recorder.finish().iter().for_each(|record| state.apply(record));

        assert_eq!(state.agents.len(), crowd.agents().len());
        for (agent, seen) in before.iter().filter_map(|agent| Some((agent, state.agent(agent.id)?)))
        {
            assert!(seen.position.distance(agent.at.point) <= RoughPoint::ERROR);
        }
        for agent in crowd.agents() {
            let slot = agent.slot.map(|slot| (slot, &crowd.state().slots[slot.index()]));
            assert_eq!(state.slot_of(agent.id), slot);
        }
        let watched = crowd.agents().iter().find(|agent| agent.id == AgentId(4)).unwrap();
        let [(_, thought)] = &state.thoughts[..] else { panic!("one agent is watched") };
        assert_eq!((thought.chosen, &thought.path), (Some(watched.velocity), &watched.path));
    }
}

#[test]
fn the_latest_checkpoint_is_all_that_a_replay_needs() {
    for &method in Method::ALL {
        let (_, events) = record(method, &[AgentId(1)], 1);
        let latest = checkpoints(events.iter()).count() - 1;
        assert_eq!(state_at_end(&from_checkpoint(&events, latest)), state_at_end(&events));

        let mut state = CrowdState::default();
        for record in events.iter() {
            state.apply(record);
            assert!(record.step == 1 || CrowdState::at(&events, record.step) == state);
        }
    }
}

fn broken_rules(scene: Scene, events: Events) -> Vec<CrowdRule> {
    check(&trace_of(scene, events)).iter().map(|violation| violation.rule).collect()
}

#[test]
fn the_default_run_breaks_no_rule_and_boids_overlap() {
    for &scene in Scene::ALL {
        for (method, broken) in
            [(Method::Matched, &[][..]), (Method::Boids, &[CrowdRule::NoOverlap])]
        {
            let (mut crowd, mut recorder) =
                (crowd_in(scene, settings(method, 1)), Recorder::default());
            crowd.watch(&(0..8).map(AgentId).collect::<Vec<_>>());
            (0..60 * TICKS_PER_SECOND).for_each(|_| crowd.tick(&[], &mut recorder));
            assert_eq!(broken_rules(scene, recorder.finish()), broken, "{scene:?}");
        }
    }
    assert_eq!(broken_rules(Scene::Crates, record(Method::Matched, &[AgentId(0)], 1).1), []);
}

#[test]
fn each_rule_catches_the_event_that_breaks_it() {
    let (_, sound) = record(Method::Matched, &[AgentId(0)], 1);
    for &rule in CrowdRule::ALL {
        let (mut events, mut spoilt_at) = (Events::default(), None);
        for record in sound.iter() {
            let mut event: CrowdEvent = record.event().unwrap();
            if record.step > 100 && spoilt_at.is_none() && spoil(&mut event, rule) {
                spoilt_at = Some(record.step);
            }
            events.push(&event);
        }
        let found = check(&trace_of(Scene::Crates, events));
        let step =
            found.iter().find(|violation| violation.rule == rule).map(|violation| violation.step);
        assert!(step.is_some() && step == spoilt_at, "{rule:?}: {found:?}");
    }
}

/// Makes `event` break `rule`, if it is the kind that can.
fn spoil(event: &mut CrowdEvent, rule: CrowdRule) -> bool {
    use CrowdEvent::{Assign, Choose, Tick};
    match (event, rule) {
        (Tick { velocities, .. }, CrowdRule::FiniteNumbers) => velocities[2].0.x = f64::NAN,
        (Tick { positions, .. }, CrowdRule::StayOnFloor) => positions[2].0 = Point::new(6.0, 4.0),
        (Tick { positions, .. }, CrowdRule::NoOverlap) => {
            positions[2].0 = positions[1].0 + Point::new(0.56, 0.0);
        }
        (Tick { positions, .. }, CrowdRule::SpeedLimit) => positions[2].0.x += 0.04,
        (Assign { slots, .. }, CrowdRule::OneSlotEach) => slots[..2].fill(Some(SlotId(0))),
        (Choose { velocity, .. }, CrowdRule::AllowedVelocity) => *velocity = Point::new(50.0, 0.0),
        _ => return false,
    }
    true
}
