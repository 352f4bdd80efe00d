//! What the figure is made of, and how it moves.

use super::{ElbowSide, Solver};
use crate::trace::fields;

fields! {
    /// The lengths of a figure's bones, and how they are driven.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Rig {
        /// How fast it walks. 1 is a stroll, and at 0 it stands.
        pub speed: f64,
        /// The length of a thigh.
        pub thigh: f64,
        /// The length of a shin.
        pub shin: f64,
        /// The length of an upper arm.
        pub upper_arm: f64,
        /// The length of a forearm.
        pub forearm: f64,
        /// Whether the front arm reaches for the star. If not, it waves.
        pub ik: bool,
        /// Which way its elbow points.
        pub elbow: ElbowSide,
        /// How the tail reaches for the star, if there is one.
        pub tail: Option<Solver>,
        /// How many bones the tail has, from 3 to 12.
        pub tail_bones: u32,
        /// The mistakes that are put in.
        pub faults: Faults,
    }
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            speed: 1.0,
            thigh: 21.0,
            shin: 21.0,
            upper_arm: 17.0,
            forearm: 16.0,
            ik: true,
            elbow: ElbowSide::Down,
            tail: None,
            tail_bones: 8,
            faults: Faults::default(),
        }
    }
}

fields! {
    /// Classic mistakes, each one swapped decision.
    #[derive(Copy, Default)]
    #[non_exhaustive]
    pub struct Faults {
        /// Neither the distance nor the cosine is clamped for a target that is too far.
        pub no_clamp: bool,
        /// Both legs have the same phase.
        pub same_phase: bool,
        /// The knee follows the cosine below zero.
        pub two_way_knee: bool,
        /// The opening has the wrong sign.
        pub inward_elbow: bool,
        /// The distance is not clamped for a target that is too near.
        pub no_inner_clamp: bool,
    }
}
