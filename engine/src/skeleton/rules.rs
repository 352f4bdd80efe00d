//! The rules of a figure. They judge its joints, however those were worked out.

use super::walker::SPINE;
use super::{IkEvent, Joints, Rig, SkeletonEvent};
use crate::geometry::Point;
use crate::rules::{Findings, Violation};
use crate::trace::{Trace, words};

words! {
    /// A rule of a figure.
    pub enum SkeletonRule {
        /// Every angle and joint is a number.
        FiniteJoints = "finite_joints",
        /// Bones keep their lengths.
        BoneLengths = "bone_lengths",
        /// One thigh is as far forward as the other is back.
        LegsAlternate = "legs_alternate",
        /// A knee bends only backwards.
        KneeBendsBack = "knee_bends_back",
        /// The reaching elbow is on the chosen side.
        ElbowOnItsSide = "elbow_on_its_side",
        /// The reaching hand is as near to the target as the arm allows.
        HandOnTarget = "hand_on_target",
    }
}

/// The margin of the reach, and what rounding to three decimals can add.
const SLACK: f64 = 0.02;

/// The first event that breaks each rule of a figure, in order.
pub fn check(trace: &Trace) -> Vec<Violation<SkeletonRule>> {
    let (mut findings, mut rig, mut star) = (Findings::new(), None, Point::UNKNOWN);
    for record in trace.events.iter().filter(|record| record.is_complete()) {
        let mut report = |rule, place| findings.report(record.step, rule, place);
        match (record.event(), record.event()) {
            (Some(SkeletonEvent::Checkpoint { state }), _) => rig = Some(state.rig),
            (Some(SkeletonEvent::Star { target, .. }), _) => star = target,
            // This is where a NaN is born. The pose only inherits it.
            (_, Some(IkEvent::Open { opening, .. })) if !opening.is_finite() => {
                report(SkeletonRule::FiniteJoints, star);
            }
            (Some(SkeletonEvent::Pose { target, joints }), _) => {
                judge_walk(&joints, &mut report);
                rig.inspect(|rig| judge_build(&joints, target, rig, &mut report));
            }
            _ => {}
        }
    }
    findings.in_order()
}

/// How far `point` is from the line through two others, on the side that angles grow towards.
fn offset([from, to]: [Point; 2], point: Point) -> f64 {
    (to - from).unit().perp_dot(point - from)
}

fn judge_walk(joints: &Joints, report: &mut impl FnMut(SkeletonRule, Point)) {
    let Joints { hip, knee_front, foot_front, knee_back, foot_back, .. } = *joints;
    if let Some([from, _]) = joints.bones().into_iter().find(|&[a, b]| !(a + b).is_finite()) {
        report(SkeletonRule::FiniteJoints, from);
    }
    if (knee_front.x + knee_back.x - 2.0 * hip.x).abs() > SLACK {
        report(SkeletonRule::LegsAlternate, knee_back);
    }
    for (knee, foot) in [(knee_front, foot_front), (knee_back, foot_back)] {
        if offset([hip, knee], foot) < -SLACK {
            report(SkeletonRule::KneeBendsBack, knee);
        }
    }
}

fn judge_build(
    joints: &Joints,
    target: Point,
    rig: &Rig,
    report: &mut impl FnMut(SkeletonRule, Point),
) {
    let Rig { thigh, shin, upper_arm, forearm, .. } = *rig;
    let lengths = [SPINE, thigh, shin, thigh, shin, upper_arm, forearm, upper_arm, forearm];
    for ([from, to], length) in joints.bones().into_iter().zip(lengths) {
        if (from.distance(to) - length).abs() > SLACK {
            report(SkeletonRule::BoneLengths, from.lerp(to, 0.5));
        }
    }

    let Joints { shoulder, elbow_front: elbow, hand_front: hand, .. } = *joints;
    if rig.ik && offset([shoulder, hand], elbow) * rig.elbow.sign() < -SLACK {
        report(SkeletonRule::ElbowOnItsSide, elbow);
    }
    let distance = shoulder.distance(target);
    let beyond = (distance - upper_arm - forearm).max((upper_arm - forearm).abs() - distance);
    if rig.ik && hand.distance(target) > beyond.max(0.0) + SLACK {
        report(SkeletonRule::HandOnTarget, hand);
    }
}
