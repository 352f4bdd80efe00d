//! The five exercises, and the signature of each.

use navtrace_engine::trace::words;

words! {
    pub enum Exercise {
        Funnel = "funnel",
        Astar = "astar",
        Grid = "grid",
        Delaunay = "delaunay",
        TwoBone = "two-bone",
    }
}

/// The type of a parameter or of a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Type {
    Flag,
    Index,
    Number,
    Point,
    /// A point whose numbers are whole.
    Cell,
    Portal,
    Pose,
    List(&'static Self),
    Maybe(&'static Self),
}

use Type::{Cell, Flag, Index, List, Maybe, Number, Point, Portal, Pose};

impl Exercise {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|exercise| exercise.word() == name)
    }

    /// The function that an answer defines.
    pub fn function(self) -> &'static str {
        ["funnel", "astar", "gridPath", "triangulate", "twoBone"][self as usize]
    }

    pub(crate) fn parameters(self) -> &'static [(&'static str, Type)] {
        match self {
            Self::Funnel => &[("start", Point), ("goal", Point), ("portals", List(&Portal))],
            Self::Astar => &[
                ("points", List(&Point)),
                ("neighbours", List(&List(&Index))),
                ("start", Index),
                ("goal", Index),
            ],
            Self::Grid => &[("blocked", List(&List(&Flag))), ("start", Cell), ("goal", Cell)],
            Self::Delaunay => &[("points", List(&Point))],
            Self::TwoBone => {
                &[("root", Point), ("target", Point), ("upper", Number), ("lower", Number)]
            }
        }
    }

    pub(crate) fn result(self) -> Type {
        match self {
            Self::Funnel => List(&Point),
            Self::Astar => Maybe(&List(&Index)),
            Self::Grid => Maybe(&List(&Cell)),
            Self::Delaunay => List(&List(&Index)),
            Self::TwoBone => Pose,
        }
    }
}
