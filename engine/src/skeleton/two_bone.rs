//! Inverse kinematics for two bones, by the law of cosines.
//!
//! ```text
//!    shoulder ●─────── d ───────● hand
//!              ╲ opening      ╱
//!         upper  ╲          ╱  forearm       forearm² = upper² + d² − 2 upper d cos(opening)
//!                  ╲      ╱
//!                    ● elbow
//! ```

use super::Faults;
use crate::geometry::Point;
use crate::trace::{Silent, Tracer, events, words};

/// How far the hand keeps from either end of its reach, where the triangle would have no height.
const MARGIN: f64 = 0.01;

words! {
    /// Which of the two elbows that reach a target. The names are for an arm that points along x,
    /// with y pointing down.
    pub enum ElbowSide {
        /// The opening is added to the direction of the target.
        Down = "down",
        /// It is subtracted.
        Up = "up",
    }
}

impl ElbowSide {
    /// The sign of the opening.
    pub fn sign(self) -> f64 {
        if self == Self::Down { 1.0 } else { -1.0 }
    }
}

events! {
    /// The steps of two-bone inverse kinematics.
    pub enum IkEvent {
        /// The target is measured.
        Aim("ik.aim", Iteration) {
            /// How far it is from the shoulder.
            distance: f64,
            /// In which direction.
            direction: f64,
        },
        /// The distance is brought within the arm's reach.
        Clamp("ik.clamp", Step) {
            /// As it was measured.
            distance: f64,
            /// The nearest that the hand can come.
            least: f64,
            /// The furthest that it can go.
            most: f64,
            /// The distance that is used.
            clamped: f64,
        },
        /// The law of cosines gives the angle at the shoulder.
        Open("ik.cosine", Step) {
            /// The length of the upper arm.
            upper: f64,
            /// The length of the forearm.
            forearm: f64,
            /// The third side.
            distance: f64,
            /// The cosine, before it is clamped.
            cosine: f64,
            /// The angle.
            opening: f64,
        },
        /// The upper arm is placed.
        Elbow("ik.elbow", Step, because = IkEvent::KIND.Open) {
            /// The direction of the target.
            direction: f64,
            /// The opening, with the sign of the side.
            turn: f64,
            /// Where the elbow is.
            elbow: Point,
            /// Where it would be on the other side.
            other: Point,
        },
        /// The forearm is placed.
        Hand("ik.hand", Step) {
            /// Where the hand is.
            hand: Point,
            /// How far that is from the target.
            miss: f64,
        },
    }
}

/// Where the joints of two bones are.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arm {
    /// The joint between them.
    pub elbow: Point,
    /// The far end.
    pub hand: Point,
}

/// Bends two bones of positive length so that their far end is as near to `target` as it can be.
///
/// The end keeps 0.01 inside either limit of its reach, or a hundredth of the shorter bone if that
/// is less.
///
/// ```
/// use navtrace_engine::{ElbowSide, Point, two_bone_ik};
///
/// let target = Point::new(5.0, 0.0);
/// let arm = two_bone_ik(Point::ZERO, [3.0, 4.0], target, ElbowSide::Down);
/// assert!(arm.hand.distance(target) < 1e-9);
/// assert!(arm.elbow.distance(Point::new(1.8, 2.4)) < 1e-9);
/// ```
pub fn two_bone_ik(shoulder: Point, lengths: [f64; 2], target: Point, side: ElbowSide) -> Arm {
    solve(shoulder, lengths, target, side, Faults::default(), &mut Silent)
}

pub(super) fn solve(
    shoulder: Point,
    [upper, forearm]: [f64; 2],
    target: Point,
    side: ElbowSide,
    faults: Faults,
    tracer: &mut impl Tracer,
) -> Arm {
    let mut offset = target - shoulder;
    let (distance, direction) = (offset.length(), offset.angle());
    tracer.emit(|| IkEvent::Aim { distance, direction });

    let margin = MARGIN * upper.min(forearm).min(1.0);
    let (least, most) = ((upper - forearm).abs() + margin, upper + forearm - margin);
    if distance < least && !faults.no_inner_clamp {
        offset = Point::from_angle(direction) * least;
    }
    let clamped = if faults.no_clamp { offset.length() } else { offset.length().min(most) };
    tracer.emit(|| IkEvent::Clamp { distance, least, most, clamped });

    let cosine = (upper * upper + clamped * clamped - forearm * forearm) / (2.0 * upper * clamped);
    let opening = libm::acos(if faults.no_clamp { cosine } else { cosine.clamp(-1.0, 1.0) });
    tracer.emit(|| IkEvent::Open { upper, forearm, distance: clamped, cosine, opening });

    let turn = opening * if faults.inward_elbow { -side.sign() } else { side.sign() };
    let elbow_at = |turn: f64| shoulder + Point::from_angle(direction + turn) * upper;
    let elbow = elbow_at(turn);
    tracer.emit(|| IkEvent::Elbow { direction, turn, elbow, other: elbow_at(-turn) });

    let hand = shoulder + offset * (clamped / offset.length());
    tracer.emit(|| IkEvent::Hand { hand, miss: hand.distance(target) });
    Arm { elbow, hand }
}
