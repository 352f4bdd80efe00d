//! Eases the limbs from one rig's pose into the next, as a game would.
//!
//! Each change of the rig leaves every bone an offset, which dies away. Offsets add up, so a slider
//! can be dragged through. Only the live picture is eased: the trace keeps what was worked out.

use std::f64::consts::{PI, TAU};

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{Frame, Joints, SkeletonEvent};

use crate::lesson::View;

const TICKS: usize = 24;

/// The hip, and then each bone's length and angle.
type Pose = [Point; 10];

pub(super) fn eased(view: &View, mut joints: Joints) -> Joints {
    let (events, mut age) = (&view.trace.events, 0);
    for record in events.range(0..view.step).rev() {
        if record.is(SkeletonEvent::KIND.Checkpoint) {
            // A checkpoint follows its tick's first event, which follows the last tick's pose.
            let frames =
                [record.step.saturating_sub(2), record.step].map(|it| Frame::at(events, it));
            if let [
                Frame { rig: old, pose: Some((_, before)), .. },
                Frame { rig, pose: Some((_, after)), .. },
            ] = frames
                && old != rig
            {
                let left = 1.0 - age as f64 / TICKS as f64;
                joints = offset(joints, [before, after], left * left * (3.0 - 2.0 * left));
            }
        }
        age += usize::from(record.is(SkeletonEvent::KIND.Tick));
        if age == TICKS {
            break;
        }
    }
    joints
}

fn pose(joints: Joints) -> Pose {
    let bones = joints.bones().map(|[from, to]| Point::new(from.distance(to), (to - from).angle()));
    std::array::from_fn(|index| index.checked_sub(1).map_or(joints.hip, |bone| bones[bone]))
}

/// `joints`, moved by `share` of the way back from `after` to `before`.
fn offset(mut joints: Joints, [before, after]: [Joints; 2], share: f64) -> Joints {
    let [now, before, after] = [joints, before, after].map(pose);
    let moved = |index: usize| {
        let mut back = before[index] - after[index];
        if index > 0 {
            back.y = (back.y + PI).rem_euclid(TAU) - PI;
        }
        now[index] + if back.is_finite() { back * share } else { Point::ZERO }
    };
    let end =
        |from: Point, bone: usize| from + Point::from_angle(moved(bone + 1).y) * moved(bone + 1).x;
    let limb = |root: Point, bone: usize| [end(root, bone), end(end(root, bone), bone + 1)];
    (joints.hip, joints.shoulder) = (moved(0), end(moved(0), 0));
    [joints.knee_front, joints.foot_front] = limb(joints.hip, 1);
    [joints.knee_back, joints.foot_back] = limb(joints.hip, 3);
    [joints.elbow_back, joints.hand_back] = limb(joints.shoulder, 5);
    [joints.elbow_front, joints.hand_front] = limb(joints.shoulder, 7);
    joints
}
