//! A figure that walks by forward kinematics, and reaches for a star by inverse kinematics.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::{
    Arm, BoneId, ChainEvent, ChainOptions, Gait, Joints, Rig, SkeletonEnd, SkeletonEvent, Solver,
    TICKS_PER_SECOND, two_bone,
};
use crate::geometry::Point;
use crate::trace::{Record, Silent, Tracer, fields};

pub(super) const SPINE: f64 = 30.0;
const LEAN: f64 = 0.06;
const DOWN: f64 = FRAC_PI_2;
const TAIL_LENGTH: f64 = 132.0;
/// The ticks for which a star that was let go stays put, and those in which it then drifts back.
const LINGER: u32 = 3 * TICKS_PER_SECOND;
const RETURN: u32 = TICKS_PER_SECOND;

/// What the user can do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// Holds the star here.
    Drag(Point),
    /// Lets go of it.
    Release,
}

impl Input {
    /// The input that an event records, if it records one.
    pub fn of(record: Record) -> Option<Self> {
        match record.event()? {
            SkeletonEvent::Drag { to } => Some(Self::Drag(to)),
            SkeletonEvent::Release { .. } => Some(Self::Release),
            _ => None,
        }
    }
}

fields! {
    /// The whole state of the figure, as a tick begins.
    #[derive(Copy)]
    pub struct Walker {
        /// What it is made of.
        pub(super) rig: Rig,
        /// The next tick.
        tick: u32,
        /// The phase of the walk.
        phase: f64,
        /// How much ground has gone by.
        walked: f64,
        /// Where the user has put the star.
        held: Option<Point>,
        /// The tick from which it drifts back.
        held_until: u32,
        /// The tick that saves the next checkpoint.
        checkpoint_due: u32,
    }
}

/// The end of a bone, and the way that it points.
#[derive(Clone, Copy)]
struct Joint {
    at: Point,
    angle: f64,
}

impl Joint {
    /// Forward kinematics: the end of a bone that starts here.
    fn bone(self, bone: BoneId, length: f64, turn: f64, tracer: &mut impl Tracer) -> Self {
        let angle = self.angle + turn;
        let end = self.at + Point::from_angle(angle) * length;
        tracer.emit(|| SkeletonEvent::Bone { bone, from: self.at, length, turn, angle, end });
        Self { at: end, angle }
    }

    /// Two bones that hang from `root`. `first` is the id of the first of them.
    fn limb(
        root: Point,
        first: BoneId,
        lengths: [f64; 2],
        turns: [f64; 2],
        tracer: &mut impl Tracer,
    ) -> Arm {
        let middle = Self { at: root, angle: DOWN }.bone(first, lengths[0], turns[0], tracer);
        let end = middle.bone(BoneId(first.0 + 1), lengths[1], turns[1], tracer);
        Arm { elbow: middle.at, hand: end.at }
    }
}

impl Walker {
    /// A figure at tick 0.
    pub fn new(rig: Rig) -> Self {
        Self { rig, tick: 0, phase: 0.0, walked: 0.0, held: None, held_until: 0, checkpoint_due: 0 }
    }

    /// Goes on with another rig, from the same phase.
    pub fn set_rig(&mut self, rig: Rig) {
        if rig != self.rig {
            (self.rig, self.checkpoint_due) = (rig, self.tick);
        }
    }

    /// The event that ends a trace.
    pub fn end(&self) -> SkeletonEnd {
        SkeletonEnd::End { ticks: self.tick }
    }

    /// Takes the user's `inputs`, poses the figure, and moves the clock on by one tick.
    pub fn tick(&mut self, inputs: &[Input], tracer: &mut impl Tracer) -> Joints {
        let Self { rig, tick, phase, walked, .. } = *self;
        let (time, gait) = (f64::from(tick) / f64::from(TICKS_PER_SECOND), Gait::at(phase, &rig));
        tracer.emit(|| SkeletonEvent::Tick { tick, time, phase, scale: gait.scale, walked });
        if tick >= self.checkpoint_due {
            tracer.emit(|| SkeletonEvent::Checkpoint { state: *self });
            self.checkpoint_due = tick.saturating_add(TICKS_PER_SECOND);
        }
        inputs.iter().for_each(|&input| self.take(input, tracer));

        let hip = Point::new(0.0, -gait.hip_height);
        tracer.emit(|| SkeletonEvent::Hip { bob: gait.bob, hip });
        let shoulder = Joint { at: hip, angle: -DOWN }.bone(BoneId::SPINE, SPINE, LEAN, tracer).at;

        // With y down, a turn forward from hanging is negative. Knees bend back, and elbows forward.
        let [front_leg, back_leg] =
            [(BoneId::THIGH_FRONT, gait.front_leg), (BoneId::THIGH_BACK, gait.back_leg)].map(
                |(thigh, leg)| {
                    Joint::limb(hip, thigh, [rig.thigh, rig.shin], [-leg.swing, leg.bend], tracer)
                },
            );
        let (arm, swing) =
            ([rig.upper_arm, rig.forearm], [-gait.back_arm.swing, -gait.back_arm.bend]);
        let back_arm = Joint::limb(shoulder, BoneId::UPPER_ARM_BACK, arm, swing, tracer);

        let target = self.star(shoulder, time, tracer);
        let front_arm = if rig.ik {
            two_bone::solve(shoulder, arm, target, rig.elbow, rig.faults, tracer)
        } else {
            let wave = [-1.7, -0.7 + 0.5 * libm::sin(8.0 * time)];
            Joint::limb(shoulder, BoneId::UPPER_ARM_FRONT, arm, wave, tracer)
        };
        if let Some(solver) = rig.tail {
            reach_with_tail(hip, rig.tail_bones, target, solver, tracer);
        }

        let joints = Joints {
            hip,
            shoulder,
            knee_front: front_leg.elbow,
            foot_front: front_leg.hand,
            knee_back: back_leg.elbow,
            foot_back: back_leg.hand,
            elbow_front: front_arm.elbow,
            hand_front: front_arm.hand,
            elbow_back: back_arm.elbow,
            hand_back: back_arm.hand,
        };
        tracer.emit(|| SkeletonEvent::Pose { target, joints });

        let advance = Gait::CADENCE * rig.speed / f64::from(TICKS_PER_SECOND);
        self.phase = (phase + advance) % TAU;
        self.walked += gait.stride * advance / TAU;
        self.tick = tick.saturating_add(1);
        joints
    }

    fn take(&mut self, input: Input, tracer: &mut impl Tracer) {
        match input {
            Input::Drag(to) if to.is_finite() => {
                (self.held, self.held_until) = (Some(to), u32::MAX);
                tracer.emit(|| SkeletonEvent::Drag { to });
            }
            Input::Drag(_) => {}
            Input::Release => {
                self.held_until = self.tick.saturating_add(LINGER);
                tracer.emit(|| SkeletonEvent::Release { until: self.held_until });
            }
        }
    }

    fn star(&mut self, shoulder: Point, time: f64, tracer: &mut impl Tracer) -> Point {
        let drift =
            Point::new(30.0 + 18.0 * libm::cos(1.1 * time), -12.0 + 30.0 * libm::sin(1.7 * time));
        let returned = f64::from(self.tick.saturating_sub(self.held_until)) / f64::from(RETURN);
        self.held = self.held.filter(|_| returned < 1.0);
        let eased = returned * returned * (3.0 - 2.0 * returned);
        let target = self.held.map_or(shoulder + drift, |held| held.lerp(shoulder + drift, eased));
        tracer.emit(|| SkeletonEvent::Star { target, is_drifting: self.held.is_none() });
        target
    }
}

/// The tail starts each tick from the same curl over the back, so every pass has work to show.
fn reach_with_tail(
    hip: Point,
    bones: u32,
    target: Point,
    solver: Solver,
    tracer: &mut impl Tracer,
) {
    let bones = bones.clamp(3, 12);
    let mut curl = vec![hip];
    for bone in 0..bones {
        let angle = PI * (1.0 + (f64::from(bone) + 0.5) / f64::from(bones));
        curl.push(
            curl[curl.len() - 1] + Point::from_angle(angle) * (TAIL_LENGTH / f64::from(bones)),
        );
    }
    let options = ChainOptions::default();
    solver.solve(&mut curl.clone(), target, options, tracer);
    tracer.emit(|| {
        let errors = solver.other().solve(&mut curl, target, options, &mut Silent);
        ChainEvent::Rival { solver: solver.other(), errors }
    });
}
