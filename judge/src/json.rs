//! Values as an answer takes and gives them.

use navtrace_engine::geometry::Point;
use serde_json::{Value as Json, json};

use crate::{Flaw, FlawKind};

/// A whole number has no `.0`, so that any language can read it as an integer.
pub(crate) fn number(value: f64) -> Json {
    if value.fract() == 0.0 { (value as i64).into() } else { value.into() }
}

pub(crate) fn point(Point { x, y }: Point) -> Json {
    json!({ "x": number(x), "y": number(y) })
}

pub(crate) fn points(points: &[Point]) -> Json {
    points.iter().copied().map(point).collect()
}

/// A number, or the word that a trace has for one that JSON lacks.
pub fn read_number(json: &Json) -> Option<f64> {
    match json.as_str() {
        Some(word @ ("NaN" | "inf" | "-inf")) => word.parse().ok(),
        _ => json.as_f64(),
    }
}

pub fn read_point(json: &Json) -> Option<Point> {
    Some(Point::new(read_number(json.get("x")?)?, read_number(json.get("y")?)?))
}

/// A whole number that is not negative.
pub fn read_index(json: &Json) -> Option<usize> {
    json.as_f64().filter(|it| it.fract() == 0.0 && *it >= 0.0).map(|it| it as usize)
}

pub(crate) fn expect_list(json: &Json) -> Result<&[Json], Flaw> {
    json.as_array().map(Vec::as_slice).ok_or_else(|| FlawKind::Shape(json.clone()).into())
}

pub(crate) fn expect_point(json: &Json) -> Result<Point, Flaw> {
    match read_point(json) {
        Some(point) if point.is_finite() => Ok(point),
        Some(_) => Err(Flaw::from(FlawKind::NotFinite).blaming(json)),
        None => Err(Flaw::from(FlawKind::Item(json.clone())).blaming(json)),
    }
}

/// The index of one of so many points.
pub(crate) fn expect_index(json: &Json, count: usize) -> Result<usize, Flaw> {
    let kind = || match read_number(json) {
        Some(index) => FlawKind::NoSuchPoint { index, count },
        None => FlawKind::Item(json.clone()),
    };
    read_index(json).filter(|&index| index < count).ok_or_else(|| Flaw::from(kind()).blaming(json))
}
