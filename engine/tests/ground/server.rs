use navtrace_engine::geometry::Place;
use navtrace_engine::level;
use navtrace_engine::mesh::{ImportOptions, NavMesh, import};
use navtrace_engine::polyanya::Polyanya;
use navtrace_engine::random::Random;
use navtrace_engine::server::{
    self, Cadence, Check, Checkpoint, FRAME_RATE, Input, Link, MAX_POLYGONS, Offence, PacketKind,
    Player, ServerEvent, ServerRule, ServerState, Simulation, SimulationEvent, SimulationOptions,
    Validator, ValidatorOptions, Zone, seeded_walk, survey,
};
use navtrace_engine::trace::{Event, Family, Silent, State, Trace, digest};

use crate::{any_place, real_mesh, record, surface};

fn with(change: impl FnOnce(&mut SimulationOptions)) -> SimulationOptions {
    let mut options = SimulationOptions::default();
    change(&mut options);
    options
}

fn walks(mesh: &NavMesh, count: u64) -> Vec<[Place; 2]> {
    (0..count).map(|seed| seeded_walk(mesh, None, seed, 0).unwrap()).collect()
}

/// One walk, to its end.
fn walk(
    mesh: &NavMesh,
    ends: [Place; 2],
    seed: u64,
    options: SimulationOptions,
) -> (Trace, Simulation) {
    record(mesh.into(), |tracer| {
        let mut run = Simulation::new(mesh, ends, seed, options).unwrap();
        while !run.is_at_rest() {
            run.tick(mesh, &[], tracer);
            assert!(run.frame() < 10_000);
        }
        run
    })
}

fn any_network(seed: u64) -> SimulationOptions {
    let mut random = Random::new(seed, 9);
    // Every fourth network is as bad as can be.
    let mut up_to =
        |most: f64| if seed.is_multiple_of(4) { most } else { random.between(0.0, most) };
    with(|it| {
        it.link = Link { latency: up_to(0.2), jitter: up_to(0.1), loss: up_to(0.05) };
        it.cadence =
            if seed.is_multiple_of(3) { Cadence::TenthFrame } else { Cadence::EveryPacket };
    })
}

/// The most that any claim which reached the server is ahead of the best honest walk to it.
fn gain(mesh: &NavMesh, start: Place, trace: &Trace) -> f64 {
    let mut search = Polyanya::new(mesh);
    let gains = trace.events.of().filter_map(|event| {
        let SimulationEvent::Deliver { flight, .. } = event else { return None };
        let claimed = flight.packet.position;
        let path = search.search([start, claimed], &mut Silent).ok()?;
        let is_on_floor = path.places.last()?.height_gap(claimed) < 0.5;
        is_on_floor.then(|| path.length - 3.5 * f64::from(flight.sent + 1) / FRAME_RATE)
    });
    gains.fold(0.0, f64::max)
}

fn assert_strict_is_right(mesh: &NavMesh, count: u64) {
    let mut caught = [0; 4];
    for (ends, seed) in walks(mesh, count).into_iter().zip(0..) {
        for &player in Player::ALL {
            let mut options = any_network(seed);
            options.player = player;
            let (trace, run) = walk(mesh, ends, seed, options);
            assert_eq!(server::check(&trace), []);
            caught[player as usize] += u32::from(run.corrected > 0);
            if player == Player::Honest {
                assert_eq!(run.corrected, 0, "seed {seed}");
                let walked = trace.events.of().map(|event| match event {
                    SimulationEvent::Walk { distance, .. } => distance,
                    _ => 0.0,
                });
                assert!(walked.sum::<f64>() > 9.9, "seed {seed}");
            } else if run.corrected == 0 {
                let gain = gain(mesh, ends[0], &trace);
                assert!(
                    gain <= 1.4 + 3.5 * options.link.jitter,
                    "{player:?} gained {gain} with seed {seed}"
                );
            }
        }
    }
    println!("corrected, of {count} each of {:?}: {caught:?}", Player::ALL);
    assert!(caught[1..].iter().all(|&caught| caught > 0));
}

#[test]
fn strict_corrects_no_honest_player_and_every_cheat_that_gains() {
    assert_strict_is_right(&level::navmesh(), 200);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn so_it_does_over_a_thousand_walks_in_town() {
    assert_strict_is_right(&real_mesh("unity/Town Exported NavMesh.obj"), 1000);
}

#[test]
fn a_gain_just_past_what_jitter_explains_is_caught_however_slowly_it_is_made() {
    let (mesh, options) = (level::navmesh(), ValidatorOptions::default());
    let is_caught = |gain: f64, frames_to_gain: f64, seed| {
        let at = |x| Place::new(x, 0.0, 1.0);
        let mut random = Random::new(seed, 0);
        let mut player = Validator::new(&mesh, 0.0, at(1.0), options).unwrap();
        let mut arrival = 5.0 + random.between(0.0, options.jitter);
        player.on_move(&mesh, arrival, at(1.0), at(27.0));
        (1..=300).map(f64::from).any(|frame| {
            let time = frame / FRAME_RATE;
            arrival = arrival.max(5.0 + time + random.between(0.0, options.jitter));
            let ahead = gain * (frame / frames_to_gain).min(1.0);
            player.on_location(&mesh, arrival, at(1.0 + 3.5 * time + ahead)).offence.is_some()
        })
    };
    let blur = options.speed * options.jitter;
    for seed in 0..50 {
        for frames in [1.0, 30.0, 300.0] {
            assert!(is_caught(options.tolerance + blur + 0.001, frames, seed));
            assert!(!is_caught(options.tolerance - blur - 0.001, frames, seed));
        }
    }
}

#[test]
fn an_honest_player_may_change_their_mind_at_any_time() {
    let mesh = level::navmesh();
    for (ends, seed) in walks(&mesh, 60).into_iter().zip(0..) {
        let mut random = Random::new(seed, 1);
        let (trace, run) = record((&mesh).into(), |tracer| {
            let mut run = Simulation::new(&mesh, ends, seed, any_network(seed)).unwrap();
            for _ in 0..1500 {
                let tap =
                    (random.below(25) == 0).then(|| Input::Tap(any_place(&mesh, &mut random)));
                run.tick(&mesh, tap.as_slice(), tracer);
            }
            run
        });
        assert_eq!(run.corrected, 0, "seed {seed}");

        let mut first_sent = std::collections::BTreeMap::new();
        for event in trace.events.of() {
            if let SimulationEvent::Send { packet, flight } = event
                && flight.packet.kind == PacketKind::Move
            {
                first_sent.entry(packet).or_insert(flight.sent);
            }
        }
        let frames: Vec<u32> = first_sent.into_values().collect();
        assert!(frames.len() > 20 && frames.array_windows().all(|[a, b]| b - a >= 10));
    }
}

#[test]
fn classic_punishes_the_honest_past_twice_its_tolerance_and_misses_teleports() {
    let mesh = level::navmesh();
    let walks = walks(&mesh, 40);
    let wrong = |check, spacing, player| {
        let options = with(|it| {
            (it.validator.check, it.validator.spacing, it.player) = (check, spacing, player);
        });
        survey(&mesh, &walks, options).wrong
    };
    assert_eq!(wrong(Check::Classic, 2.79, Player::Honest), 0);
    assert!(wrong(Check::Classic, 3.0, Player::Honest) > 35);
    assert_eq!(wrong(Check::Classic, 1.0, Player::Teleport), 40);
    assert_eq!(wrong(Check::Strict, 6.0, Player::Honest), 0);
    assert_eq!(wrong(Check::Strict, 1.0, Player::Teleport), 0);
}

#[test]
fn strict_trusts_neither_a_start_nor_a_shortcut_through_a_wall() {
    let mesh = level::navmesh();
    let (west, east) = (Place::new(12.9, 0.0, 16.0), Place::new(15.1, 0.0, 16.0));
    let claim = |check, start| {
        let mut options = ValidatorOptions::default();
        options.check = check;
        Validator::new(&mesh, 0.0, west, options).unwrap().on_move(&mesh, 0.5, start, west).offence
    };
    assert_eq!(claim(Check::Classic, east), None);
    assert_eq!(claim(Check::Strict, east), Some(Offence::ThroughWall));
    assert_eq!(claim(Check::Strict, Place::new(10.7, 0.0, 16.0)), None);
    assert_eq!(claim(Check::Strict, Place::new(1.0, 0.0, 1.0)), Some(Offence::TooFast));
    assert_eq!(claim(Check::Strict, Place::new(12.9, 3.0, 16.0)), Some(Offence::ThroughWall));
    assert_eq!(claim(Check::Strict, Place::new(f64::NAN, 0.0, 1.0)), Some(Offence::OffPath));
}

#[test]
fn a_dragged_player_is_snapped_back_and_only_their_zone_hears() {
    let mesh = level::navmesh();
    let at = |x, z| Place::new(x, 0.0, z);
    for (zone, hearers) in [(Zone::Town, &[0, 1, 2][..]), (Zone::Dungeon, &[0, 3])] {
        let options =
            with(|it| (it.zone, it.validator.check, it.link.loss) = (zone, Check::Classic, 0.0));
        let (trace, ()) = record((&mesh).into(), |tracer| {
            let mut run =
                Simulation::new(&mesh, [at(1.0, 21.0), at(1.0, 1.0)], 0, options).unwrap();
            for frame in 0..120 {
                run.tick(
                    &mesh,
                    (frame == 60).then_some(Input::Drag(at(2.9, 17.2))).as_slice(),
                    tracer,
                );
            }
        });
        let mut state = ServerState::default();
        trace.events.iter().for_each(|record| state.apply(record));
        let view = state.view().unwrap();
        assert!(view.client.point.distance(at(1.0, 17.0).point) < 1e-9, "the nearest sample");
        assert!((view.facing + std::f64::consts::FRAC_PI_2).abs() < 1e-9);
        assert_eq!(state.noticed.iter().map(|(player, _)| player.0).collect::<Vec<_>>(), hearers);
        assert_eq!((state.corrected, server::check(&trace)), (1, vec![]));
    }
}

#[test]
fn a_path_through_too_many_polygons_is_partial_and_still_walked() {
    let mut text = String::from("v 0 0 0\nv 0 0 1\n");
    (1..=200).for_each(|x| text += &format!("v {x} 0 0\nv {x} 0 1\nf -4 -3 -1 -2\n"));
    let mesh = import(&surface(text.as_bytes()), ImportOptions::default()).unwrap().0;
    let ends = [Place::new(0.2, 0.0, 0.5), Place::new(199.8, 0.0, 0.5)];
    let (trace, run) = walk(&mesh, ends, 0, SimulationOptions::default());
    let plans = trace.events.of().filter_map(|event| match event {
        ServerEvent::Plan { track, .. } => Some(track),
        _ => None,
    });
    let [first, second] = &plans.collect::<Vec<_>>()[..] else { panic!("two plans") };
    assert_eq!((first.is_partial, first.polygons as usize), (true, MAX_POLYGONS));
    assert_eq!(
        (second.is_partial, second.places().last(), run.corrected),
        (false, Some(ends[1]), 0)
    );
}

#[test]
fn scanning_from_the_start_never_arrives_and_is_caught() {
    let mesh = level::navmesh();
    for ends in walks(&mesh, 30) {
        for is_broken in [false, true] {
            let (trace, mut run) = walk(&mesh, ends, 0, with(|it| it.scan_from_start = is_broken));
            let broken: Vec<_> = server::check(&trace).iter().map(|found| found.rule).collect();
            assert_eq!(broken, Vec::from_iter(is_broken.then_some(ServerRule::SteersAhead)));

            let (rest, ()) =
                record((&mesh).into(), |tracer| (0..50).for_each(|_| run.tick(&mesh, &[], tracer)));
            let has_arrived = trace.events.of().chain(rest.events.of()).any(|event| {
                matches!(event, SimulationEvent::Steer { position, .. } if position.point == ends[1].point)
            });
            assert_eq!(has_arrived, !is_broken);
        }
    }
}

#[test]
fn a_saved_trace_resumes_bit_for_bit_from_each_checkpoint() {
    const FAMILIES: &[Family] = &[SimulationEvent::types, ServerEvent::types, Checkpoint::types];
    let mesh = level::navmesh();
    let mut options = any_network(3);
    (options.player, options.link.loss) = (Player::Speed, 0.3);
    let mut run = Simulation::new(&mesh, walks(&mesh, 1)[0], u64::MAX - 5, options).unwrap();
    let finish = |run: &mut Simulation| {
        record((&mesh).into(), |tracer| {
            (run.frame()..900).for_each(|_| run.tick(&mesh, &[], tracer));
        })
        .0
    };
    let whole = finish(&mut run);
    let saved =
        Trace::read(&String::from_utf8(whole.to_json_lines()).unwrap(), &|_| Some(FAMILIES))
            .unwrap();

    let checkpoints = saved.events.iter().filter_map(|record| Some((record.step, record.event()?)));
    let checkpoints: Vec<(usize, Checkpoint)> = checkpoints.collect();
    assert!(checkpoints.len() == 15 && run.corrected > 0);
    for (step, checkpoint) in checkpoints {
        let mut resumed = Simulation::resume(&mesh, checkpoint).unwrap();
        let rest = finish(&mut resumed);
        assert_eq!(digest(rest.events.iter()), digest(whole.events.range(step - 2..usize::MAX)));
        assert_eq!(resumed, run);
    }
}
