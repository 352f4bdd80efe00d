//! Inverse kinematics for any number of bones. No formula gives the answer, so it is closed in on.

use crate::geometry::Point;
use crate::trace::{Silent, Tracer, events, words};

words! {
    /// A way to bring the tip of a chain to a target.
    pub enum Solver {
        /// [`fabrik`].
        Fabrik = "fabrik",
        /// [`ccd`].
        Ccd = "ccd",
    }
}

events! {
    /// The passes of a chain solver.
    pub enum ChainEvent {
        /// A chain sets out for the target.
        Begin("chain.begin", Iteration) {
            /// By which solver.
            solver: Solver,
            /// How far its tip is from the target.
            error: f64,
            /// Its joints, from the root to the tip.
            joints: Vec<Point>,
        },
        /// FABRIK puts the tip on the target and pulls the rest after it, root and all.
        Pull("chain.pull", Step) {
            /// The pass, from 1.
            pass: u32,
            /// The joints.
            joints: Vec<Point>,
        },
        /// FABRIK ends a pass: it puts the root back, and pulls the rest after that.
        Fabrik("chain.fabrik", Step, because = ChainEvent::KIND.Pull) {
            /// The pass, from 1.
            pass: u32,
            /// How far the tip is from the target.
            error: f64,
            /// The joints.
            joints: Vec<Point>,
        },
        /// CCD ends a pass: each joint, from the tip to the root, has turned the tip to the target.
        Ccd("chain.ccd", Step) {
            /// The pass, from 1.
            pass: u32,
            /// How far the tip is from the target.
            error: f64,
            /// The joints.
            joints: Vec<Point>,
        },
        /// The other solver is tried from the same start, for comparison.
        Rival("chain.rival", Iteration) {
            /// Which.
            solver: Solver,
            /// Its error at the start, and after each pass.
            errors: Vec<f64>,
        },
    }
}

/// When a chain solver stops.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChainOptions {
    /// The tip is near enough within this distance.
    pub tolerance: f64,
    /// It gives up after this many passes.
    pub most_passes: u32,
}

impl Default for ChainOptions {
    fn default() -> Self {
        Self { tolerance: 0.01, most_passes: 16 }
    }
}

/// Forward and backward reaching: moves all `joints` but the first, so that the last comes to
/// `target` and the bones keep their lengths. Returns the distance that is left.
///
/// Like [`ccd`], it cannot bend a chain that lies exactly along the line to the target.
///
/// ```
/// use navtrace_engine::{ChainOptions, Point, fabrik};
///
/// let mut joints = [0.0, 1.0, 2.0, 3.0].map(|x| Point::new(x, 0.0));
/// let error = fabrik(&mut joints, Point::new(1.0, 2.0), ChainOptions::default());
/// assert!(error <= 0.01 && joints[0] == Point::ZERO);
/// ```
pub fn fabrik(joints: &mut [Point], target: Point, options: ChainOptions) -> f64 {
    Solver::Fabrik.solve(joints, target, options, &mut Silent).pop().unwrap_or(f64::INFINITY)
}

/// Cyclic coordinate descent: does what [`fabrik`] does, by turning one joint at a time.
///
/// ```
/// use navtrace_engine::{ChainOptions, Point, ccd};
///
/// let mut joints = [0.0, 1.0, 2.0, 3.0].map(|x| Point::new(x, 0.0));
/// let error = ccd(&mut joints, Point::new(1.0, 2.0), ChainOptions::default());
/// assert!(error <= 0.01 && joints[0] == Point::ZERO);
/// ```
pub fn ccd(joints: &mut [Point], target: Point, options: ChainOptions) -> f64 {
    Solver::Ccd.solve(joints, target, options, &mut Silent).pop().unwrap_or(f64::INFINITY)
}

impl Solver {
    /// The one that it is not.
    pub(super) fn other(self) -> Self {
        if self == Self::Fabrik { Self::Ccd } else { Self::Fabrik }
    }

    /// Returns the error at the start and after each pass.
    pub(super) fn solve(
        self,
        joints: &mut [Point],
        target: Point,
        options: ChainOptions,
        tracer: &mut impl Tracer,
    ) -> Vec<f64> {
        let Some(&root) = joints.first() else { return Vec::new() };
        let lengths: Vec<f64> = joints.array_windows().map(|[a, b]| a.distance(*b)).collect();
        let miss = |joints: &[Point]| joints[joints.len() - 1].distance(target);
        let mut errors = vec![miss(joints)];
        tracer.emit(|| ChainEvent::Begin { solver: self, error: errors[0], joints: joints.into() });

        for pass in 1..=options.most_passes {
            if miss(joints) <= options.tolerance {
                break;
            }
            match self {
                Self::Fabrik => {
                    pull(joints.iter_mut().rev(), lengths.iter().rev(), target);
                    tracer.emit(|| ChainEvent::Pull { pass, joints: joints.into() });
                    pull(joints.iter_mut(), lengths.iter(), root);
                    tracer.emit(|| ChainEvent::Fabrik {
                        pass,
                        error: miss(joints),
                        joints: joints.into(),
                    });
                }
                Self::Ccd => {
                    (0..lengths.len()).rev().for_each(|pivot| aim(&mut joints[pivot..], target));
                    tracer.emit(|| ChainEvent::Ccd {
                        pass,
                        error: miss(joints),
                        joints: joints.into(),
                    });
                }
            }
            errors.push(miss(joints));
        }
        errors
    }
}

/// Puts the first joint at `lead`. Each of the others slides straight towards the one before it,
/// until it is a bone's length away.
fn pull<'a>(
    joints: impl Iterator<Item = &'a mut Point>,
    lengths: impl Iterator<Item = &'a f64>,
    mut lead: Point,
) {
    for (joint, length) in joints.zip([&0.0].into_iter().chain(lengths)) {
        // A joint that lies on its leader has no direction, and any will do.
        let way = if *joint == lead { Point::new(0.0, 1.0) } else { (*joint - lead).unit() };
        *joint = lead + way * *length;
        lead = *joint;
    }
}

/// Turns a chain about its first joint, until its tip is in line with the target.
fn aim(joints: &mut [Point], target: Point) {
    let (pivot, tip) = (joints[0], joints[joints.len() - 1]);
    let turn = Point::from_angle((target - pivot).angle() - (tip - pivot).angle());
    for joint in &mut joints[1..] {
        let arm = *joint - pivot;
        *joint = pivot + arm * turn.x + arm.perp() * turn.y;
    }
}
