//! How plainly wrong a pose is.

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{Frame, Joints, Rig, SkeletonEvent};
use navtrace_engine::trace::Trace;

/// The step of the pose that strays furthest from a sound one, if any strays.
pub(super) fn worst_step(trace: &Trace) -> Option<usize> {
    /// Less than this is rounding.
    const NOTICEABLE: f64 = 0.1;
    let (mut rig, mut worst) = (Rig::default(), (NOTICEABLE, None));
    for record in trace.events.iter() {
        match record.event() {
            Some(SkeletonEvent::Checkpoint { .. }) => {
                rig = Frame::at(&trace.events, record.step).rig.unwrap_or(rig);
            }
            Some(SkeletonEvent::Pose { joints, .. }) => {
                // A stretched forearm lies along the upper arm, and shows only while it is picked out.
                let [stretch, others] = strain(&joints, &rig);
                let step = record.step - usize::from(stretch > others && rig.tail.is_none());
                if stretch.max(others) > worst.0 {
                    worst = (stretch.max(others), Some(step));
                }
            }
            _ => {}
        }
    }
    worst.1
}

/// How far the forearm is from its length, and the other joints from where they may be.
fn strain(joints: &Joints, rig: &Rig) -> [f64; 2] {
    let Joints { hip, shoulder, elbow_front: elbow, hand_front: hand, .. } = *joints;
    if !elbow.is_finite() {
        // No arm is drawn, so the further the star, the plainer the lack.
        return [0.0, shoulder.distance(hand)];
    }
    let aside = |from: Point, to: Point, joint: Point| (to - from).unit().perp_dot(joint - from);
    let others = [
        (joints.knee_front.x + joints.knee_back.x - 2.0 * hip.x).abs(),
        -aside(hip, joints.knee_front, joints.foot_front),
        -aside(hip, joints.knee_back, joints.foot_back),
        if rig.ik { -aside(shoulder, hand, elbow) * rig.elbow.sign() } else { 0.0 },
    ];
    [(elbow.distance(hand) - rig.forearm).abs(), others.into_iter().fold(0.0, f64::max)]
}
