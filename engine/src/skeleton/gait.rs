//! The walk: every joint's angle as a function of one phase.

use std::f64::consts::PI;

use super::Rig;

const THIGH_SWING: f64 = 0.48;
const KNEE_BEND: f64 = 0.95;
const ARM_SWING: f64 = 0.6;
const ELBOW_BEND: f64 = 0.5;
const BOB: f64 = 2.5;

/// The angles of two bones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limb {
    /// How far the first swings forward from straight down.
    pub swing: f64,
    /// How far the joint between them is bent, the way that it should bend.
    pub bend: f64,
}

/// The walk at one phase.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gait {
    /// What swings, bends and the bob are scaled by.
    pub scale: f64,
    /// How far the hip is above its lowest.
    pub bob: f64,
    /// The height of the hip over the ground.
    pub hip_height: f64,
    /// The ground that a whole cycle covers.
    pub stride: f64,
    /// The nearer leg.
    pub front_leg: Limb,
    /// The further leg.
    pub back_leg: Limb,
    /// The further arm.
    pub back_arm: Limb,
}

impl Gait {
    /// How far the phase advances in a second, at speed 1.
    pub const CADENCE: f64 = 6.5;

    /// The walk of `rig` at `phase`.
    pub fn at(phase: f64, rig: &Rig) -> Self {
        let (scale, faults, leg_length) = (rig.speed.min(1.0), rig.faults, rig.thigh + rig.shin);
        let leg = |phase: f64| {
            // The knee bends only while the leg comes forward, to lift the foot clear.
            let lift =
                if faults.two_way_knee { libm::cos(phase) } else { libm::cos(phase).max(0.0) };
            Limb { swing: scale * THIGH_SWING * libm::sin(phase), bend: scale * KNEE_BEND * lift }
        };
        let bob = scale * BOB * libm::cos(phase).abs();
        Self {
            scale,
            bob,
            // At the top of the bob, a straight leg stands just on the ground.
            hip_height: leg_length - scale * BOB + bob,
            stride: 4.0 * leg_length * libm::sin(scale * THIGH_SWING),
            front_leg: leg(phase),
            back_leg: leg(if faults.same_phase { phase } else { phase - PI }),
            back_arm: Limb {
                swing: scale * ARM_SWING * libm::sin(phase),
                bend: scale * ELBOW_BEND,
            },
        }
    }
}
