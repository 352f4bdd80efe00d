//! The outline of an object.

use super::element::Element;
use super::projection::Projection;
use crate::formats::number::coordinate;
use crate::formats::{Cause, ReadError};
use crate::geometry::{Bounds, Point, Ring};

/// The sides that stand for a quarter of an ellipse. The area is 0.16% short.
const QUARTER_SIDES: u8 = 16;
/// A floor cannot hold a wall of no width, so a line is this many pixels thick on either side.
const HALF_LINE: f64 = 1.0 / 1024.0;

/// All of an object's geometry that a template can give: everything but its position.
#[derive(Clone, Default)]
pub(super) struct Shape {
    pub(super) size: Point,
    rotation: f64,
    figure: Figure,
}

#[derive(Clone, Default)]
enum Figure {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Drawn(Stroke),
    /// A point or a text.
    Label,
}

/// A ring, or an open line.
#[derive(Clone)]
pub(super) struct Stroke {
    pub(super) points: Vec<Point>,
    pub(super) is_open: bool,
}

impl Shape {
    /// That of `object`, which takes from `template` whatever it does not say itself.
    pub(super) fn of(object: &Element, template: &Self) -> Result<Self, ReadError> {
        let number = |name, given| object.get(name).map_or(Ok(given), |_| object.number(name));
        let mut figures = object.children.iter().filter_map(|child| match &*child.tag {
            "polygon" | "polyline" => Some(Stroke::read(child).map(Figure::Drawn)),
            "ellipse" => Some(Ok(Figure::Ellipse)),
            "capsule" => Some(Ok(Figure::Capsule)),
            "point" | "text" => Some(Ok(Figure::Label)),
            _ => None,
        });
        Ok(Self {
            size: Point::new(number("width", template.size.x)?, number("height", template.size.y)?),
            rotation: number("rotation", template.rotation)?,
            figure: figures.next().unwrap_or_else(|| Ok(template.figure.clone()))?,
        })
    }

    /// Its outline around the object's position, unless it has no extent.
    pub(super) fn stroke(&self, projection: Projection) -> Option<Stroke> {
        let size = self.size;
        let stroke = match &self.figure {
            Figure::Drawn(stroke) => stroke.clone(),
            Figure::Label => return None,
            _ if size.x == 0.0 || size.y == 0.0 => return None,
            Figure::Rectangle => Stroke::rectangle(size),
            Figure::Ellipse => Stroke::rounded(size, size / 2.0),
            Figure::Capsule => Stroke::rounded(size, Point::new(0.5, 0.5) * size.x.min(size.y)),
        };
        let turn = |point| projection.onto_map(self.turned(projection.onto_screen(point)));
        let stroke = if self.rotation == 0.0 { stroke } else { stroke.map(turn) };
        Some(stroke).filter(|it| it.points.len() >= if it.is_open { 2 } else { 3 })
    }

    /// With y down, this turns clockwise, as Tiled does.
    pub(super) fn turned(&self, vector: Point) -> Point {
        let turn = direction(self.rotation);
        turn * vector.x + turn.perp() * vector.y
    }
}

impl Stroke {
    fn read(element: &Element) -> Result<Self, ReadError> {
        let corner = |pair: &str| {
            let (x, y) = pair.split_once(',').ok_or_else(|| Cause::expected("1.5,2", pair))?;
            Ok(Point::new(coordinate(x)?, coordinate(y)?))
        };
        let pairs = element.get("points").unwrap_or("").split_whitespace();
        let points: Result<Vec<_>, _> = pairs.map(corner).collect();
        let mut points = points.map_err(|cause| element.error(cause))?;

        let is_line = element.tag == "polyline";
        let comes_back = is_line && points.len() > 3 && points.first() == points.last();
        points.pop_if(|_| comes_back);
        Ok(Self { points, is_open: is_line && !comes_back })
    }

    pub(super) fn rectangle(size: Point) -> Self {
        Self { points: Bounds { min: Point::ZERO, max: size }.corners().to_vec(), is_open: false }
    }

    /// A rectangle whose corners are quarters of an ellipse with these `radii`.
    fn rounded(size: Point, radii: Point) -> Self {
        let centres = Bounds { min: radii, max: size - radii }.corners();
        let mut points = Vec::new();
        for (centre, start) in centres.into_iter().zip([180.0, 270.0, 0.0, 90.0]) {
            for side in 0..=QUARTER_SIDES {
                let out = direction(start + 90.0 * f64::from(side) / f64::from(QUARTER_SIDES));
                points.push(centre + Point::new(radii.x * out.x, radii.y * out.y));
            }
        }
        points.dedup();
        points.pop_if(|last| *last == centres[0] - Point::new(radii.x, 0.0));
        Self { points, is_open: false }
    }

    pub(super) fn map(&self, place: impl Fn(Point) -> Point) -> Self {
        Self { points: self.points.iter().copied().map(place).collect(), ..*self }
    }

    /// What it covers. Each leg of a line overlaps the next, and whatever wall it ends on.
    pub(super) fn rings(self) -> Vec<Ring> {
        if !self.is_open {
            return vec![self.points];
        }
        let leg = |&[from, to]: &[Point; 2]| {
            let ahead = (to - from).unit() * HALF_LINE;
            let (from, to, aside) = (from - ahead, to + ahead, ahead.perp());
            vec![from - aside, to - aside, to + aside, from + aside]
        };
        self.points.array_windows().filter(|[from, to]| from != to).map(leg).collect()
    }
}

/// Exact at right angles, so that a turned rectangle stays flush with its neighbours.
fn direction(degrees: f64) -> Point {
    let quarters = (degrees / 90.0).floor();
    let rest = Point::from_angle((degrees - 90.0 * quarters).to_radians());
    (0..quarters.rem_euclid(4.0) as u8).fold(rest, |turned, _| turned.perp())
}
