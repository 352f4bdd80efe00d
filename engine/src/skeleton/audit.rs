//! Ties a figure's ticks to its checkpoints, and the working of each tick to its pose.

use std::f64::consts::{PI, TAU};

use super::{BoneId, IkEvent, Input, Joints, SkeletonEvent, Walker};
use crate::audit::{Audit, Statement, Tie, follows, given, holds};
use crate::geometry::Point;
use crate::trace::{Detail, Events, Record, Recorder, Tracer};

/// How far an angle may be off, in radians.
const ANGLE_SLACK: f64 = 2e-3;

/// Holds each tick to its own arithmetic, and to the checkpoint before it if there is one.
pub fn audit(audit: &mut Audit) {
    let mut working = Working::default();
    audit.hear(|said| working.hear(said));
    if let Some((from, script)) = walk_again(&audit.trace.events) {
        audit.compare(Tie::Simulated, from, &script);
    }
}

/// Every tick from the first that has a checkpoint, on the same rigs and inputs.
fn walk_again(events: &Events) -> Option<(usize, Events)> {
    let opens_tick = |record: &Record| matches!(record.event(), Some(SkeletonEvent::Tick { .. }));
    let saved = |record: &Record| match record.event()? {
        SkeletonEvent::Checkpoint { state } => record.is_complete().then_some(state),
        _ => None,
    };
    let records: Vec<_> = events.iter().collect();
    let mut ticks = records
        .chunk_by(|_, next| !opens_tick(next))
        .skip_while(|tick| !opens_tick(&tick[0]) || tick.iter().find_map(saved).is_none())
        .peekable();
    let (from, mut walker): (_, Walker) =
        ticks.peek().and_then(|tick| Some((tick[0].step - 1, tick.iter().find_map(saved)?)))?;

    let mut recorder =
        Recorder::new(Events::default(), Detail { stage_budget: usize::MAX, ..Detail::default() });
    for tick in ticks {
        tick.iter().filter_map(saved).for_each(|state| walker.set_rig(state.rig));
        walker.tick(&Vec::from_iter(tick.iter().copied().filter_map(Input::of)), &mut recorder);
    }
    recorder.emit(|| walker.end());
    Some((from, recorder.finish()))
}

/// What a tick has worked out so far. It is all that a program with no checkpoints is held to.
#[derive(Default)]
struct Working {
    ends: [Option<Point>; 9],
    star: Option<Point>,
    lengths: Option<[f64; 9]>,
}

impl Working {
    fn hear(&mut self, said: &mut Statement) {
        let shoulder = self.ends[BoneId::SPINE.index()];
        let to_star = self.star.zip(shoulder).map(|(star, shoulder)| star - shoulder);
        match (said.record.event(), said.record.event()) {
            (Some(SkeletonEvent::Checkpoint { .. }), _) => self.lengths = None,
            (Some(SkeletonEvent::Bone { bone, from, length, angle, end, .. }), _) => {
                let slack = said.slack + ANGLE_SLACK * length;
                follows!(said, Measured, slack; end = from + Point::from_angle(angle) * length);
                self.place(bone, given!(said.end));
            }
            (Some(SkeletonEvent::Star { target, .. }), _) => self.star = given!(said.target),
            (Some(SkeletonEvent::Pose { target, joints }), _) if said.gives("joints") => {
                follows!(said, Repeated; target = self.star);
                self.pose(said, &joints);
            }
            (_, Some(IkEvent::Aim { distance, direction })) => {
                follows!(said, Measured; distance = to_star.map(Point::length));
                let slack = ANGLE_SLACK + said.slack / distance;
                let nearest =
                    |angle: f64| direction + (angle - direction + PI).rem_euclid(TAU) - PI;
                follows!(said, Measured, slack; direction = to_star.map(|way| nearest(way.angle())));
            }
            (_, Some(IkEvent::Open { upper, forearm, distance, cosine, opening })) => {
                let law = (upper * upper + distance * distance - forearm * forearm)
                    / (2.0 * upper * distance);
                follows!(said, Measured, ANGLE_SLACK + said.slack / distance; cosine = law);
                let is_its_angle =
                    (libm::cos(opening) - cosine.clamp(-1.0, 1.0)).abs() <= ANGLE_SLACK;
                holds!(said, Measured; opening, cosine => is_its_angle);
            }
            (_, Some(IkEvent::Elbow { elbow, .. })) => {
                self.place(BoneId::UPPER_ARM_FRONT, given!(said.elbow))
            }
            (_, Some(IkEvent::Hand { hand, miss })) => {
                follows!(said, Measured; miss = self.star.map(|star| star.distance(hand)));
                self.place(BoneId::FOREARM_FRONT, given!(said.hand));
            }
            _ => {}
        }
    }

    fn place(&mut self, bone: BoneId, end: Option<Point>) {
        self.ends.iter_mut().skip(bone.index()).take(1).for_each(|known| *known = end);
    }

    /// The joints are where the tick put them, and the bones as long as in the pose before.
    fn pose(&mut self, said: &mut Statement, joints: &Joints) {
        let bones = joints.bones();
        let lengths = bones.map(|[from, to]| from.distance(to));
        for (index, [_, end]) in bones.into_iter().enumerate() {
            let is_as_placed = self.ends[index].map(|placed| said.is_near(placed, end));
            said.holds(Tie::Repeated, Some("joints"), is_as_placed);
            let is_as_long = self
                .lengths
                .map(|before| (before[index] - lengths[index]).abs() <= 2.0 * said.slack);
            said.holds(Tie::Measured, Some("joints"), is_as_long);
            said.point_at(end);
        }
        *self = Self { lengths: Some(lengths), ..Self::default() };
    }
}
