//! What is wrong with an answer.

use navtrace_engine::geometry::Point;
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub kind: FlawKind,
    /// Where to look.
    pub place: Option<Point>,
    /// The part of the answer that is at fault, if any one part is.
    pub culprit: Option<Json>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FlawKind {
    /// The whole answer is this, which is not of the result's type.
    Shape(Json),
    /// A part of it is.
    Item(Json),
    NotFinite,
    NoSuchPoint {
        index: f64,
        count: usize,
    },

    Empty {
        is_reachable: bool,
    },
    Backwards,
    WrongStart,
    WrongEnd,
    /// It says that there is no way, and there is one of this length.
    GaveUp {
        best: f64,
    },
    TooLong {
        length: f64,
        best: f64,
    },
    LeavesCorridor {
        portal: usize,
    },
    NoEdge([usize; 2]),
    NoFloor(Point),
    Jump([Point; 2]),
    CutsCorner([Point; 2]),

    Flat([usize; 3]),
    CircleHolds {
        triangle: [usize; 3],
        point: usize,
    },
    Overlap([[usize; 3]; 2]),
    Uncovered {
        found: usize,
        needed: usize,
    },

    Stretched {
        is_upper: bool,
        length: f64,
        given: f64,
    },
    FallsShort {
        gap: f64,
        best: f64,
    },
}

impl From<FlawKind> for Flaw {
    fn from(kind: FlawKind) -> Self {
        Self { kind, place: None, culprit: None }
    }
}

impl FlawKind {
    pub(crate) fn at(self, place: Point) -> Flaw {
        Flaw { place: Some(place), ..self.into() }
    }
}

impl Flaw {
    pub(crate) fn blaming(self, culprit: &Json) -> Self {
        Self { culprit: Some(culprit.clone()), ..self }
    }
}
