//! The figure and its solvers, judged by plain geometry.

use std::f64::consts::{PI, TAU};

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{
    ChainOptions, ElbowSide, Faults, Frame, Gait, Input, Joints, Rig, SkeletonRule, Solver, Walker,
    ccd, check, fabrik, two_bone_ik,
};
use navtrace_engine::trace::{Recorder, Scenario, Silent, Trace, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rig(change: impl FnOnce(&mut Rig)) -> Rig {
    let mut rig = Rig::default();
    change(&mut rig);
    rig
}

fn record(rig: Rig, ticks: u32, inputs: &[Input]) -> Trace {
    let (mut walker, mut recorder) = (Walker::new(rig), Recorder::default());
    (0..ticks).for_each(|_| _ = walker.tick(inputs, &mut recorder));
    Trace::new(Scenario::new("skeleton"), World::default(), recorder.finish())
}

fn poses(rig: Rig, ticks: usize) -> Vec<Joints> {
    let mut walker = Walker::new(rig);
    (0..ticks).map(|_| walker.tick(&[], &mut Silent)).collect()
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}

fn side() -> impl Strategy<Value = ElbowSide> {
    prop::sample::select(ElbowSide::ALL)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_hand_comes_as_near_as_the_bones_allow(
        upper in 1.0..40.0_f64, forearm in 1.0..40.0_f64, angle in -PI..PI, side in side(),
        distance in prop_oneof![Just(0.0_f64), 0.0..3.0_f64, 0.0..100.0_f64],
    ) {
        let shoulder = Point::new(3.0, -7.0);
        let target = shoulder + Point::from_angle(angle) * distance;
        let arm = two_bone_ik(shoulder, [upper, forearm], target, side);
        prop_assert!(is_near(shoulder.distance(arm.elbow), upper));
        prop_assert!(is_near(arm.elbow.distance(arm.hand), forearm));
        let reached = distance.clamp((upper - forearm).abs() + 0.01, upper + forearm - 0.01);
        prop_assert!(is_near(arm.hand.distance(target), (distance - reached).abs()));
        prop_assert!((arm.hand - shoulder).perp_dot(arm.elbow - shoulder) * side.sign() > 0.0);
    }

    #[test]
    fn past_its_reach_the_arm_points_straight_with_no_jump(
        upper in 4.0..40.0_f64, forearm in 4.0..40.0_f64, angle in -PI..PI, side in side(),
        beyond in 0.0..500.0_f64,
    ) {
        let (way, reach) = (Point::from_angle(angle), upper + forearm);
        let arm = |distance: f64| two_bone_ik(Point::ZERO, [upper, forearm], way * distance, side);
        let (far, just_inside) = (arm(reach + beyond), arm(reach - 0.010_01));
        prop_assert!(is_near(far.hand.unit().dot(way), 1.0));
        prop_assert!(far.elbow.unit().dot(way) > 0.997);
        prop_assert!(far.elbow.distance(just_inside.elbow) < 1e-3);
    }

    #[test]
    fn swing_and_bend_grow_with_speed_up_to_one(phase in 0.0..TAU, speed in 0.0..2.0_f64) {
        let angles = |speed| {
            let Gait { bob, front_leg: a, back_leg: b, back_arm: c, .. } = Gait::at(phase, &rig(|it| it.speed = speed));
            [bob, a.swing, a.bend, b.swing, b.bend, c.swing, c.bend]
        };
        let (sin, cos) = (libm::sin(phase), libm::cos(phase));
        let full = [2.5 * cos.abs(), 0.48 * sin, 0.95 * cos.max(0.0), -0.48 * sin, 0.95 * (-cos).max(0.0), 0.6 * sin, 0.5];
        prop_assert!(angles(speed).iter().zip(full).all(|(&angle, full)| is_near(angle, full * speed.min(1.0))));
        prop_assert_eq!(angles(0.0), [0.0; 7]);
    }

    #[test]
    fn any_figure_keeps_its_bones_and_breaks_no_rule(
        lengths in prop::array::uniform4(4.0..40.0_f64), speed in 0.0..2.0_f64, ik: bool, elbow in side(),
        star in prop::option::of((-40.0..40.0, -110.0..-30.0)),
    ) {
        let [thigh, shin, upper, forearm] = lengths;
        let rig = rig(|it| {
            [it.thigh, it.shin, it.upper_arm, it.forearm] = lengths;
            (it.speed, it.ik, it.elbow) = (speed, ik, elbow);
        });
        let expected = [30.0, thigh, shin, thigh, shin, upper, forearm, upper, forearm];
        for joints in poses(rig, 60) {
            prop_assert!(joints.bones().iter().zip(expected).all(|([a, b], length)| is_near(a.distance(*b), length)));
        }
        let inputs = Vec::from_iter(star.map(|(x, y)| Input::Drag(Point::new(x, y))));
        prop_assert_eq!(check(&record(rig, 60, &inputs)), []);
    }

    #[test]
    fn a_chain_keeps_its_root_and_bones_and_closes_in(
        turns in prop::collection::vec(0.1..0.5_f64, 3..=12), angle in -PI..PI,
        share in prop_oneof![0.1..0.9_f64, 1.1..3.0_f64],
    ) {
        let (mut start, mut heading) = (vec![Point::ZERO], 0.0_f64);
        for turn in &turns {
            heading += turn;
            start.push(start[start.len() - 1] + Point::from_angle(heading) * 10.0);
        }
        let length = 10.0 * turns.len() as f64;
        let target = Point::from_angle(angle) * (share * length);
        let mut options = ChainOptions::default();
        options.most_passes = 2000;
        for solve in [fabrik, ccd] {
            let mut joints = start.clone();
            let error = solve(&mut joints, target, options);
            prop_assert_eq!((joints[0], error), (Point::ZERO, joints[turns.len()].distance(target)));
            prop_assert!(joints.array_windows().all(|[a, b]| is_near(a.distance(*b), 10.0)));
            prop_assert!(error <= (share - 1.0).max(0.0) * length + 0.01, "{error}");
        }
    }
}

#[test]
fn a_chain_copes_with_no_bones_and_with_a_target_on_a_joint() {
    for solve in [fabrik, ccd] {
        let options = ChainOptions::default();
        assert_eq!(solve(&mut [], Point::ZERO, options), f64::INFINITY);
        assert_eq!(solve(&mut [Point::ZERO], Point::new(3.0, 4.0), options), 5.0);
        let mut joints = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [2.0, 1.0]].map(Point::from);
        assert!(solve(&mut joints, Point::new(1.0, 1.0), options) < 0.1);
        assert!(joints.array_windows().all(|[a, b]| is_near(a.distance(*b), 1.0)));
    }
}

#[test]
fn at_speed_zero_it_stands_on_the_ground() {
    for joints in poses(rig(|it| it.speed = 0.0), 90) {
        assert_eq!(joints.hip, Point::new(0.0, -42.0));
        assert!([joints.foot_front, joints.foot_back].iter().all(|foot| foot.length() < 1e-9));
    }
}

#[test]
fn the_phase_and_the_star_keep_to_the_clock() {
    let trace = record(rig(|it| it.speed = 1.5), 121, &[]);
    let frame = Frame::at(&trace.events, trace.events.len());
    let (star, joints) = frame.pose.unwrap();
    assert!(is_near(frame.time, 2.0) && is_near(frame.phase, 6.5 * 1.5 * 2.0 % TAU));
    let drift = Point::new(30.0 + 18.0 * libm::cos(2.2), -12.0 + 30.0 * libm::sin(3.4));
    assert!(star.distance(joints.shoulder + drift) < 1e-9);
}

#[test]
fn a_frame_is_built_up_one_bone_at_a_time() {
    let events = record(rig(|it| it.tail = Some(Solver::Ccd)), 1, &[]).events;
    let placed = |step| Frame::at(&events, step).placed.iter().flatten().count();
    let mut counts: Vec<_> = (0..=events.len()).map(placed).collect();
    counts.dedup();
    assert_eq!(counts, Vec::from_iter(0..=9));
    let tail = Frame::at(&events, events.len()).tail.unwrap();
    assert_eq!(
        (tail.joints.len(), tail.errors.len(), tail.errors[0].1.len()),
        (9, 2, tail.passes + 1)
    );
}

#[test]
fn each_fault_breaks_its_own_rule() {
    let broken = |fault: fn(&mut Faults)| {
        let rig = rig(|it| {
            (it.upper_arm, it.forearm) = (34.0, 8.0);
            fault(&mut it.faults);
        });
        check(&record(rig, 360, &[])).iter().map(|found| found.rule).collect::<Vec<_>>()
    };
    assert_eq!(broken(|_| {}), []);
    assert_eq!(broken(|it| it.no_clamp = true)[0], SkeletonRule::FiniteJoints);
    assert_eq!(broken(|it| it.same_phase = true), [SkeletonRule::LegsAlternate]);
    assert_eq!(broken(|it| it.two_way_knee = true), [SkeletonRule::KneeBendsBack]);
    assert_eq!(broken(|it| it.inward_elbow = true), [SkeletonRule::ElbowOnItsSide]);
    assert_eq!(broken(|it| it.no_inner_clamp = true), [SkeletonRule::BoneLengths]);
}

#[test]
fn without_the_inner_clamp_the_forearm_stretches_and_then_vanishes() {
    let rig = rig(|it| (it.upper_arm, it.forearm, it.faults.no_inner_clamp) = (20.0, 10.0, true));
    let forearm = |distance| {
        let star = poses(rig, 1)[0].shoulder + Point::new(distance, 0.0);
        let joints = Walker::new(rig).tick(&[Input::Drag(star)], &mut Silent);
        joints.elbow_front.distance(joints.hand_front)
    };
    assert!(is_near(forearm(2.0), 18.0));
    assert!(forearm(0.0).is_nan());
}
