//! The outline of an object.

use super::element::Element;
use crate::formats::number::coordinate;
use crate::formats::{Cause, ReadError};
use crate::geometry::{Bounds, Point, Ring};

/// The sides that stand for a quarter of an ellipse. The area is 0.16% short.
const QUARTER_SIDES: u8 = 16;

/// The ring of an object in its layer, unless it has no inside. A rectangle is placed by the point
/// that is `anchor` of the way across it.
pub(super) fn ring_of(object: &Element, anchor: Point) -> Result<Option<Ring>, ReadError> {
    if let Some(template) = object.get("template") {
        return Err(object.unsupported("template", template));
    }
    let size = object.pair("width", "height")?;
    let ring = if let Some(polygon) = object.child("polygon") {
        corners(polygon)?
    } else if let Some(polyline) = object.child("polyline") {
        let mut ring = corners(polyline)?;
        let last = ring.pop();
        if last.as_ref() == ring.first() { ring } else { Ring::new() }
    } else if size.x == 0.0 || size.y == 0.0 || object.child("text").is_some() {
        Ring::new()
    } else if object.child("ellipse").is_some() {
        rounded(size, size / 2.0)
    } else if object.child("capsule").is_some() {
        rounded(size, Point::new(0.5, 0.5) * size.x.min(size.y))
    } else {
        let min = -Point::new(size.x * anchor.x, size.y * anchor.y);
        Bounds { min, max: min + size }.corners().to_vec()
    };

    // With y down, this turns clockwise, as Tiled does.
    let (origin, turn) = (object.pair("x", "y")?, direction(object.number("rotation")?));
    let place = |corner: Point| origin + (turn * corner.x + turn.perp() * corner.y);
    Ok((ring.len() >= 3).then(|| ring.into_iter().map(place).collect()))
}

/// Exact at right angles, so that a turned rectangle stays flush with its neighbours.
fn direction(degrees: f64) -> Point {
    let quarters = (degrees / 90.0).floor();
    let rest = Point::from_angle((degrees - 90.0 * quarters).to_radians());
    (0..quarters.rem_euclid(4.0) as u8).fold(rest, |turned, _| turned.perp())
}

fn corners(polygon: &Element) -> Result<Ring, ReadError> {
    let corner = |pair: &str| {
        let (x, y) = pair.split_once(',').ok_or_else(|| Cause::expected("1.5,2", pair))?;
        Ok(Point::new(coordinate(x)?, coordinate(y)?))
    };
    let pairs = polygon.get("points").unwrap_or("").split_whitespace();
    pairs.map(corner).collect::<Result<_, _>>().map_err(|cause| polygon.error(cause))
}

/// A rectangle whose corners are quarters of an ellipse with these `radii`.
fn rounded(size: Point, radii: Point) -> Ring {
    let centres = Bounds { min: radii, max: size - radii }.corners();
    let mut ring = Ring::new();
    for (centre, start) in centres.into_iter().zip([180.0, 270.0, 0.0, 90.0]) {
        for side in 0..=QUARTER_SIDES {
            let out = direction(start + 90.0 * f64::from(side) / f64::from(QUARTER_SIDES));
            ring.push(centre + Point::new(radii.x * out.x, radii.y * out.y));
        }
    }
    ring.dedup();
    ring.pop_if(|last| *last == centres[0] - Point::new(radii.x, 0.0));
    ring
}
