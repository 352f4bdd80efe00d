//! What is known of the figure at any step. One tick's events and the latest checkpoint say it all.

use super::{ChainEvent, IkEvent, Joints, Rig, SkeletonEvent, Solver};
use crate::geometry::Point;
use crate::trace::{Events, Record, State};

/// One tick, as far as a step has got in it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// What the figure is made of, if a checkpoint has said.
    pub rig: Option<Rig>,
    /// The time in seconds.
    pub time: f64,
    /// The phase of the walk.
    pub phase: f64,
    /// What swings, bends and the bob are scaled by.
    pub scale: f64,
    /// How much ground has gone by.
    pub walked: f64,
    /// The star and the joints as the tick will leave them.
    pub pose: Option<(Point, Joints)>,
    /// Whether the tick has got that far.
    pub is_posed: bool,
    /// The step that placed each bone, in the order of their ids.
    pub placed: [Option<usize>; 9],
    /// The working of the front arm.
    pub reach: Reach,
    /// The tail, if there is one.
    pub tail: Option<Tail>,
}

/// What two-bone inverse kinematics has worked out so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// The target's distance and direction.
    pub aim: Option<[f64; 2]>,
    /// The least and the most that the arm reaches, and the distance that is used.
    pub clamp: Option<[f64; 3]>,
    /// The cosine, and the opening.
    pub angle: Option<[f64; 2]>,
    /// The opening with its sign, and the elbow that was not chosen.
    pub elbow: Option<(f64, Point)>,
}

/// A chain on its way to the target.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tail {
    /// Its joints at this step.
    pub joints: Vec<Point>,
    /// Its joints before the latest move.
    pub before: Vec<Point>,
    /// How many passes are over at this step.
    pub passes: usize,
    /// The error at the start and after every pass of the tick: its own solver's, then the other's.
    pub errors: Vec<(Solver, Vec<f64>)>,
}

impl State for Frame {
    fn apply(&mut self, record: Record) {
        self.learn(record, true);
    }

    fn recall(events: &Events, step: usize) -> Option<Self> {
        Some(Self::at(events, step))
    }
}

impl Frame {
    /// The frame that `step` is in. It runs from just after one pose to the next.
    pub fn at(events: &Events, step: usize) -> Self {
        let is_pose = |record: &Record| record.is(SkeletonEvent::KIND.Pose);
        let pose = events.range(step.saturating_sub(1)..events.len()).find(is_pose);
        let end = pose.or_else(|| events.iter().rfind(is_pose)).map_or(events.len(), |it| it.step);
        let start = events.range(0..end.saturating_sub(1)).rfind(is_pose).map_or(0, |it| it.step);
        let checkpoint = events.range(0..end).rfind(|it| it.is(SkeletonEvent::KIND.Checkpoint));

        let mut frame = Self { is_posed: step >= end, ..Self::default() };
        for record in checkpoint.into_iter().chain(events.range(start..end)) {
            frame.learn(record, record.step <= step);
        }
        frame
    }

    /// The rest of a tick is heard too, since the picture shows the pose that it is working towards.
    fn learn(&mut self, record: Record, is_past: bool) {
        if let Some(event) = record.event() {
            self.walk(event, Some(record.step).filter(|_| is_past));
        } else if let Some(event) = record.event() {
            self.curl(event, is_past);
        } else if let Some(event) = record.event().filter(|_| is_past) {
            self.bend(event, record.step);
        }
    }

    fn walk(&mut self, event: SkeletonEvent, step: Option<usize>) {
        match event {
            SkeletonEvent::Tick { time, phase, scale, walked, .. } => {
                (self.time, self.phase, self.scale, self.walked) = (time, phase, scale, walked);
            }
            SkeletonEvent::Checkpoint { state } => self.rig = Some(state.rig),
            SkeletonEvent::Bone { bone, .. } if bone.index() < self.placed.len() => {
                self.placed[bone.index()] = step;
            }
            SkeletonEvent::Pose { target, joints } => self.pose = Some((target, joints)),
            _ => {}
        }
    }

    fn bend(&mut self, event: IkEvent, step: usize) {
        let (reach, [.., upper_arm, forearm]) = (&mut self.reach, &mut self.placed);
        match event {
            IkEvent::Aim { distance, direction } => reach.aim = Some([distance, direction]),
            IkEvent::Clamp { least, most, clamped, .. } => {
                reach.clamp = Some([least, most, clamped]);
            }
            IkEvent::Open { cosine, opening, .. } => reach.angle = Some([cosine, opening]),
            IkEvent::Elbow { turn, other, .. } => {
                (reach.elbow, *upper_arm) = (Some((turn, other)), Some(step));
            }
            IkEvent::Hand { .. } => *forearm = Some(step),
        }
    }

    fn curl(&mut self, event: ChainEvent, is_past: bool) {
        let tail = self.tail.get_or_insert_default();
        let joints = match event {
            ChainEvent::Begin { solver, error, joints } => {
                tail.errors = vec![(solver, vec![error])];
                return tail.joints = joints;
            }
            ChainEvent::Rival { solver, errors } => return tail.errors.push((solver, errors)),
            ChainEvent::Pull { joints, .. } => joints,
            ChainEvent::Fabrik { error, joints, .. } | ChainEvent::Ccd { error, joints, .. } => {
                tail.errors.iter_mut().take(1).for_each(|(_, errors)| errors.push(error));
                tail.passes += usize::from(is_past);
                joints
            }
        };
        if is_past {
            tail.before = std::mem::replace(&mut tail.joints, joints);
        }
    }
}
