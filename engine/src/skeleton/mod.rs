//! Bones posed by forward and by inverse kinematics.
//!
//! [`two_bone_ik`], [`fabrik`] and [`ccd`] work alone. A [`Walker`] uses them in a figure that
//! walks while it reaches for a star. Angles are in radians from the x axis towards the y axis, and
//! the figure faces along x with y pointing down.

mod audit;
mod chain;
mod events;
mod frame;
mod gait;
mod rig;
mod rules;
mod two_bone;
mod walker;

pub use audit::audit;
pub use chain::{ChainEvent, ChainOptions, Solver, ccd, fabrik};
pub use events::{BoneId, Joints, SkeletonEnd, SkeletonEvent};
pub use frame::{Frame, Reach, Tail};
pub use gait::{Gait, Limb};
pub use rig::{Faults, Rig};
pub use rules::{SkeletonRule, check};
pub use two_bone::{Arm, ElbowSide, IkEvent, two_bone_ik};
pub use walker::{Input, Walker};

/// How many ticks make a simulated second, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;
