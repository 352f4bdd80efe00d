//! The choices that Bowyer–Watson offers.

use super::Method;

/// How to run [`bowyer_watson`](super::bowyer_watson). The default is the fast way, with no fault.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// How bad triangles are found. A fault always scans, since a walk needs a sound mesh.
    pub method: Method,
    /// A fault: compare a rounded distance with a rounded radius.
    pub naive_circumcircle: bool,
    /// A fault: start from a finite super-triangle that only just holds the points.
    pub small_super_triangle: bool,
}

impl Options {
    /// This method, with no fault.
    pub const fn new(method: Method) -> Self {
        Self { method, naive_circumcircle: false, small_super_triangle: false }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Method::Walk)
    }
}
