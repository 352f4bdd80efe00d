//! What each method achieves, and how each fails.

use navtrace_engine::crowd::{AgentId, CrowdError, CrowdEvent, Input, Reason};
use navtrace_engine::floor::mesh_outline;
use navtrace_engine::geometry::{nearest_on_segment, ring_edges, ring_holds};
use navtrace_engine::map::Room;
use navtrace_engine::trace::Recorder;

use super::*;

/// The widest empty arc, by trying each agent as its start.
fn empty_arc(crowd: &Crowd) -> f64 {
    let player = crowd.state().player.point;
    let angles: Vec<f64> =
        positions(crowd).iter().map(|&at| (at - player).angle().to_degrees()).collect();
    let gap_after = |from: &f64| {
        let turns = angles.iter().map(|to| (to - from).rem_euclid(360.0));
        turns.filter(|&turn| turn > 0.0).fold(360.0, f64::min)
    };
    angles.iter().map(gap_after).fold(0.0, f64::max)
}

/// Whether every whole disc is on the floor.
fn is_on_floor(crowd: &Crowd, room: &Room) -> bool {
    let walls = || room.obstacles.iter().chain([&room.boundary]).flat_map(|ring| ring_edges(ring));
    positions(crowd).into_iter().all(|at| {
        ring_holds(&room.boundary, at)
            && !room.obstacles.iter().any(|ring| ring_holds(ring, at))
            && walls().all(|wall| nearest_on_segment(wall, at).distance(at) > 0.2999)
    })
}

/// Runs until all have been at rest for longer than a re-forming, and returns when that began.
fn settle(crowd: &mut Crowd, room: &Room, seconds: f64) -> Option<f64> {
    let mut restless_at = crowd.seconds();
    while restless_at < seconds {
        crowd.tick(&[], &mut Silent);
        assert!(least_distance(crowd) >= 0.95 * 0.6, "overlap at {} s", crowd.seconds());
        assert!(is_on_floor(crowd, room), "off the floor at {} s", crowd.seconds());
        if !is_at_rest(crowd) {
            restless_at = crowd.seconds();
        } else if crowd.seconds() > restless_at + 5.0 {
            return Some(restless_at);
        }
    }
    None
}

fn surrounds_the_player(scene: Scene) {
    let seeds = std::env::var("NAVTRACE_SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    let mut slowest: f64 = 0.0;
    for seed in 0..seeds {
        let settings = settings(Method::Matched, seed);
        let mut crowd = crowd_in(scene, settings);
        let rest = settle(&mut crowd, &scene.room(&settings), 90.0);
        slowest = slowest.max(rest.unwrap_or_else(|| panic!("seed {seed} never rests")));
        assert!(scene != Scene::Open || empty_arc(&crowd) <= 45.0, "seed {seed}");
    }
    println!("{scene:?}: the slowest of {seeds} seeds rests after {slowest:.1} s");
}

#[test]
fn matched_surrounds_the_player_in_the_open() {
    surrounds_the_player(Scene::Open);
}

#[test]
fn matched_surrounds_the_player_among_crates() {
    surrounds_the_player(Scene::Crates);
}

#[test]
fn matched_surrounds_the_player_through_a_doorway() {
    surrounds_the_player(Scene::Doorway);
}

#[test]
fn a_crowd_gets_through_a_door_that_fits_one_at_a_time() {
    let room: Room = serde_json::from_str(
        r#"{"boundary": [[-12,-8],[12,-8],[12,8],[-12,8]], "obstacles": [
            [[-3,-9],[-2,-9],[-2,-0.45],[-3,-0.45]], [[-3,0.45],[-2,0.45],[-2,9],[-3,9]]]}"#,
    )
    .unwrap();
    let mut arena = Arena::new(mesh_outline(&(&room).into(), 0.3, &mut Silent).unwrap().mesh);
    for (seed, &method) in (0..6).zip([Method::Formation, Method::Matched].iter().cycle()) {
        let settings = settings(method, seed);
        let [player, camp] = [5.0, -7.0].map(|x| Some(Point::new(x, 0.0)));
        let [player, camp] = [player, camp].map(|at| at.map(Into::into));
        let start = Start::pack(&mut arena, player, camp, &settings).unwrap();
        let mut crowd = Crowd::new(arena.clone(), settings, &start).unwrap();
        let rest = settle(&mut crowd, &room, 120.0);
        assert!(rest.is_some(), "{method:?}, seed {seed}");
    }
}

#[test]
fn two_agents_head_on_pass_each_other() {
    // With two slots on the ring, list order sends each to where the other stands.
    let mut settings = settings(Method::Formation, 0);
    (settings.ring_slots, settings.priority_max) = (2, settings.priority_min);
    for agents in [[[-2.0, 0.0], [2.0, 0.0]], [[3.0, 0.0], [6.0, 0.0]], [[-6.0, 0.0], [-3.0, 0.0]]]
    {
        let mut crowd = crowd_at(&agents, settings);
        assert!(settle(&mut crowd, &Scene::Open.room(&settings), 30.0).is_some(), "{agents:?}");
    }

    // And with nothing between them but each other.
    settings.ring_slots = 4;
    let mut crowd = crowd_at(&[[-2.0, 4.0], [4.0, -2.0]], settings);
    assert!(settle(&mut crowd, &Scene::Open.room(&settings), 30.0).is_some());
}

#[test]
fn agents_on_the_same_spot_come_apart() {
    for &method in Method::ALL {
        for count in [2, 12] {
            let mut crowd = crowd_at(&vec![[-9.0, 0.0]; count], settings(method, 0));
            let mut widest: f64 = 0.0;
            run(&mut crowd, 8, |crowd| {
                assert!(crowd.agents().iter().all(|it| (it.at.point + it.velocity).is_finite()));
                widest = widest.max(least_distance(crowd));
            });
            let apart = if method.has_slots() { least_distance(&crowd) } else { widest };
            assert!(
                apart > if method.has_slots() { 0.57 } else { 0.3 },
                "{method:?} {count}: {apart}"
            );
        }
    }
}

#[test]
fn boids_never_stop_and_jitter_and_rub_together() {
    let mut crowd = crowd_in(Scene::Open, settings(Method::Boids, 1));
    run(&mut crowd, 20, |_| {});
    let (mut jitter, mut before) = (0.0, crowd.agents().to_vec());
    run(&mut crowd, 10, |crowd| {
        assert!(crowd.agents().iter().all(|agent| (agent.velocity.length() - 3.0).abs() < 1e-9));
        let turns = crowd
            .agents()
            .iter()
            .zip(&before)
            .filter(|(now, then)| now.velocity.dot(then.velocity) < 0.0);
        let overlaps =
            pairs(&positions(crowd)).filter(|(one, other)| one.distance(*other) < 0.57).count();
        let measures = crowd.measures();
        assert_eq!(
            (measures.jitter, measures.overlaps as usize),
            (turns.count() as f64 / 36.0, overlaps)
        );
        assert!(overlaps > 0);
        jitter += measures.jitter / 300.0;
        before = crowd.agents().to_vec();
    });
    println!("boids turn by over 90° in {jitter:.2} of ticks");
    assert!(jitter > 0.35, "{jitter}");
    assert!((crowd.measures().walked - 90.0).abs() < 0.5);
}

#[test]
fn a_stop_wave_settles_in_a_clump_on_one_side() {
    for seed in 0..5 {
        let mut crowd = crowd_in(Scene::Open, settings(Method::StopWave, seed));
        run(&mut crowd, 30, |_| {});
        println!("the stop wave leaves {:.0}° empty", empty_arc(&crowd));
        assert!(is_at_rest(&crowd) && empty_arc(&crowd) > 200.0, "{}", empty_arc(&crowd));
        assert!((crowd.measures().empty_arc - empty_arc(&crowd)).abs() < 1e-9);

        crowd.tick(&[Input::Drag(Point::new(12.0, 8.0))], &mut Silent);
        run(&mut crowd, 1, |_| {});
        assert!(crowd.agents().iter().all(|agent| agent.gait == Gait::Move));
    }
}

#[test]
fn steering_with_arrive_alone_halts_at_the_stop_distance() {
    let mut settings = settings(Method::Steering, 0);
    settings.seek = 0.0;
    let mut crowd = crowd_at(&[[-10.0, 3.0]], settings);
    run(&mut crowd, 15, |_| {});
    assert!((positions(&crowd)[0].length() - 2.0).abs() < 0.01);
}

#[test]
fn no_method_leaves_the_floor_however_the_player_runs() {
    for (&method, &scene) in
        Method::ALL.iter().flat_map(|method| Scene::ALL.iter().map(move |scene| (method, scene)))
    {
        let settings = settings(method, 3);
        let (mut crowd, room) = (crowd_in(scene, settings), scene.room(&settings));
        for turn in 0..12 {
            let heading = Point::from_angle(2.4 * f64::from(turn));
            let input =
                if turn % 2 == 0 { Input::Drag(heading * 17.0) } else { Input::Steer(heading) };
            crowd.tick(&[input], &mut Silent);
            run(&mut crowd, 3, |crowd| {
                assert!(is_on_floor(crowd, &room), "{method:?} in {scene:?}");
                assert!(
                    !method.has_slots() || least_distance(crowd) >= 0.57,
                    "{method:?} in {scene:?}"
                );
            });
        }
    }
}

#[test]
fn formation_lays_rings_in_list_order_and_strands_whoever_has_a_blocked_slot() {
    let mut crowd = crowd_in(Scene::Crates, settings(Method::Formation, 1));
    let start = positions(&crowd);
    run(&mut crowd, 2, |_| {});
    let state = crowd.state();
    let radii = state
        .slots
        .iter()
        .map(|slot| (slot.ideal.distance(state.player.point) * 1e6).round() / 1e6);
    assert_eq!(radii.collect::<Vec<_>>(), [vec![2.0; 6], vec![3.5; 12], vec![5.0; 18]].concat());
    assert!(state.slots.iter().all(|slot| slot.point().distance(slot.ideal) <= 1.0));
    assert!(state.slots.iter().any(|slot| slot.point() != slot.ideal));
    assert!(state.slots.iter().any(|slot| slot.floor.is_none()));
    for (index, (agent, slot)) in state.agents.iter().zip(&state.slots).enumerate() {
        assert_eq!(agent.slot.unwrap().index(), index);
        assert_eq!(agent.gait == Gait::Stranded, slot.floor.is_none());
        assert!(slot.floor.is_some() || agent.at.point.distance(start[index]) < 0.5);
        assert!((30..=60).contains(&agent.priority));
    }
}

#[test]
fn matched_takes_no_slot_behind_a_wall() {
    let mut crowd = crowd_in(Scene::Doorway, Settings::default());
    crowd.tick(&[Input::Drag(Point::new(-2.0, 7.0))], &mut Silent);
    let slots: Vec<Point> =
        crowd.state().slots.iter().map(|slot| slot.floor.unwrap().point).collect();
    assert_eq!(slots.len(), 36);
    assert!(slots.iter().all(|slot| slot.x > -3.0 || slot.y < 2.0));
    assert!(pairs(&slots).all(|(one, other)| one.distance(other) >= 0.9));
}

#[test]
fn all_reform_on_a_timer_when_the_player_has_moved_and_when_one_is_removed() {
    let (mut crowd, mut reforms) = (crowd_in(Scene::Open, Settings::default()), Vec::new());
    for tick in 0..200 {
        let input = match tick {
            62 => Some(Input::Drag(Point::new(5.4, 0.0))),
            80 => Some(Input::Drag(Point::new(5.6, 0.0))),
            100 | 110 => Some(Input::Remove(AgentId(7))),
            _ => None,
        };
        let mut recorder = Recorder::default();
        crowd.tick(input.as_slice(), &mut recorder);
        reforms.extend(recorder.finish().of().filter_map(|event| match event {
            CrowdEvent::Reform { reason, .. } => Some((tick, reason)),
            _ => None,
        }));
    }
    use Reason::*;
    assert_eq!(reforms, [(0, Start), (60, Timer), (90, PlayerMoved), (100, Roster), (160, Timer)]);
    assert_eq!(crowd.state().slots.len(), 35);
}

#[test]
fn a_crowd_too_large_to_match_exactly_still_comes_to_rest() {
    let mut settings = Settings::default();
    (settings.agents, settings.speed) = (250, 1.5);
    let mut crowd = crowd_in(Scene::Crates, settings);
    run(&mut crowd, 80, |crowd| assert_eq!(crowd.measures().overlaps, 0));
    assert!(is_at_rest(&crowd) && empty_arc(&crowd) < 20.0);
}

#[test]
fn what_cannot_start_says_why() {
    let mut settings = Settings::default();
    settings.agents = 5000;
    let crammed = Start::pack(&mut arena(Scene::Open), None, None, &settings);
    assert!(matches!(crammed, Err(CrowdError::NoRoom(1000..2000))), "{crammed:?}");
    settings.radius = f64::NAN;
    assert_eq!(Scene::Open.set_up(&settings).err(), Some(CrowdError::Setting("radius")));
    for &method in Method::ALL {
        let mut nobody = crowd_at(&[], super::settings(method, 0));
        run(&mut nobody, 3, |crowd| assert_eq!(crowd.measures().empty_arc, 360.0));
    }
}
