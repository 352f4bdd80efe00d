//! An outline, and how it is filled and stroked.

use navtrace_engine::geometry::{Bounds, Point};

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve, by its control point and its end.
    Curve(Point, Point),
    Close,
    /// A whole circle, by its centre and radius.
    Circle(Point, f64),
}

impl Segment {
    /// A box that holds an outline.
    pub fn bounds(outline: &[Self]) -> Bounds {
        outline.iter().fold(Bounds::EMPTY, |bounds, &segment| match segment {
            Self::Move(to) | Self::Line(to) => bounds.including(to),
            Self::Curve(by, to) => bounds.including(by).including(to),
            Self::Circle(centre, radius) => {
                let corner = Point::new(radius, radius);
                bounds.including(centre - corner).including(centre + corner)
            }
            Self::Close => bounds,
        })
    }
}

/// Filled by the non-zero rule, and stroked with round caps and joins.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub outline: Vec<Segment>,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// The length of a dash and of a gap.
    pub dash: Option<[f64; 2]>,
}

impl Figure {
    /// How far smoothing, and snapping to whole pixels, can spread an edge.
    pub(super) const FRINGE: f64 = 2.0;

    /// The parts of its outline that do not join.
    pub fn pieces(&self) -> impl Iterator<Item = &[Segment]> {
        self.outline.chunk_by(|_, next| !matches!(next, Segment::Move(_) | Segment::Circle(..)))
    }

    /// How far its ink goes beyond its outline.
    pub fn reach(&self) -> f64 {
        self.stroke.map_or(0.0, |stroke| stroke.width / 2.0) + Self::FRINGE
    }

    pub fn fill(&mut self, colour: Colour) -> &mut Self {
        self.fill = Some(colour);
        self
    }

    pub fn stroke(&mut self, colour: Colour, width: f64) -> &mut Self {
        self.stroke = Some(Stroke { colour, width, dash: None });
        self
    }

    pub fn dashed(&mut self, colour: Colour, width: f64) -> &mut Self {
        self.stroke =
            Some(Stroke { colour, width, dash: Some([2.0 * width + 2.0, 2.0 * width + 2.0]) });
        self
    }

    pub fn dotted(&mut self, colour: Colour, width: f64) -> &mut Self {
        self.stroke = Some(Stroke { colour, width, dash: Some([0.1, 2.0 * width + 1.0]) });
        self
    }

    /// A wash of `colour` with an edge of it.
    pub fn tint(&mut self, colour: Colour, wash: f64, width: f64) -> &mut Self {
        self.fill(colour.fade(wash)).stroke(colour, width)
    }
}
