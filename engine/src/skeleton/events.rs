//! What a walking figure records.
//!
//! ```text
//! tick
//!   checkpoint     every second, and when the rig has changed
//!   drag, release
//!   hip, bone ×7   forward kinematics
//!   star
//!   ik.*           or two more bones, if the arm waves
//!   chain.*        if there is a tail
//!   pose
//! ```

use super::Walker;
use crate::geometry::Point;
use crate::trace::{events, fields, ids};

ids! {
    /// A bone of the figure.
    pub struct BoneId("bone");
}

#[allow(missing_docs)]
impl BoneId {
    pub const SPINE: Self = Self(0);
    pub const THIGH_FRONT: Self = Self(1);
    pub const SHIN_FRONT: Self = Self(2);
    pub const THIGH_BACK: Self = Self(3);
    pub const SHIN_BACK: Self = Self(4);
    pub const UPPER_ARM_BACK: Self = Self(5);
    pub const FOREARM_BACK: Self = Self(6);
    pub const UPPER_ARM_FRONT: Self = Self(7);
    pub const FOREARM_FRONT: Self = Self(8);
}

fields! {
    /// Where every joint is. The ground is at y = 0.
    #[derive(Copy)]
    pub struct Joints {
        /// The root.
        pub hip: Point,
        /// The top of the spine.
        pub shoulder: Point,
        /// The nearer knee.
        pub knee_front: Point,
        /// The nearer foot.
        pub foot_front: Point,
        /// The further knee.
        pub knee_back: Point,
        /// The further foot.
        pub foot_back: Point,
        /// The nearer elbow.
        pub elbow_front: Point,
        /// The hand that reaches.
        pub hand_front: Point,
        /// The further elbow.
        pub elbow_back: Point,
        /// The further hand.
        pub hand_back: Point,
    }
}

impl Joints {
    /// The two ends of each bone, in the order of their ids.
    pub fn bones(&self) -> [[Point; 2]; 9] {
        [
            [self.hip, self.shoulder],
            [self.hip, self.knee_front],
            [self.knee_front, self.foot_front],
            [self.hip, self.knee_back],
            [self.knee_back, self.foot_back],
            [self.shoulder, self.elbow_back],
            [self.elbow_back, self.hand_back],
            [self.shoulder, self.elbow_front],
            [self.elbow_front, self.hand_front],
        ]
    }
}

events! {
    /// What happens in a tick.
    pub enum SkeletonEvent {
        /// A tick begins.
        Tick("skeleton.tick", Stage) {
            /// Its number, from 0.
            tick: u32,
            /// The time in seconds.
            time: f64,
            /// The phase of the walk, from 0 to 2π.
            phase: f64,
            /// What swings, bends and the bob are scaled by.
            scale: f64,
            /// How much ground has gone by.
            walked: f64,
        },
        /// The whole state is saved, so that the run can go on from here.
        Checkpoint("skeleton.checkpoint", Iteration) {
            /// The state.
            state: Walker,
        },
        /// The user holds the star.
        Drag("skeleton.drag", Iteration) {
            /// Where.
            to: Point,
        },
        /// The user lets go of the star.
        Release("skeleton.release", Iteration) {
            /// The tick from which it drifts back.
            until: u32,
        },
        /// The root is placed.
        Hip("skeleton.hip", Iteration) {
            /// How far it is above its lowest.
            bob: f64,
            /// Where it is.
            hip: Point,
        },
        /// A bone is placed by forward kinematics.
        Bone("skeleton.bone", Iteration) {
            /// Which.
            bone: BoneId,
            /// Its parent's end.
            from: Point,
            /// Its length.
            length: f64,
            /// Its own angle, from its parent's direction or from the vertical.
            turn: f64,
            /// The sum of the angles.
            angle: f64,
            /// Its end.
            end: Point,
        },
        /// The star is placed.
        Star("skeleton.star", Iteration) {
            /// Where it is.
            target: Point,
            /// Whether it is on its own course, and not where the user put it.
            is_drifting: bool,
        },
        /// The pose is complete.
        Pose("skeleton.pose", Iteration, answers = &["joints"]) {
            /// Where the star is.
            target: Point,
            /// Every joint.
            joints: Joints,
        },
    }
}

events! {
    /// The end of a walk.
    pub enum SkeletonEnd {
        /// The recording stops.
        End("end", Stage) {
            /// How many ticks have run.
            ticks: u32,
        },
    }
}
