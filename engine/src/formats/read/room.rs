//! Rooms, arrays of rings, point sets and lists of portals in JSON.

use super::json::{Fields, Json};
use crate::formats::number::coordinate;
use crate::formats::{Cause, Limit, Note, ReadError};
use crate::funnel::Portal;
use crate::geometry::Point;
use crate::map::{Map, PortalList, Room};

pub(super) fn read_object(fields: &Fields, notes: &mut Vec<Note>) -> Result<Map, ReadError> {
    if let Some(boundary) = fields.get("boundary")? {
        let obstacles = fields.get("obstacles")?;
        // A misspelt key must not give an empty room.
        let stray = fields.0.iter().find(|(key, value)| {
            depth(*value) >= 3 && !key.trim().eq_ignore_ascii_case("boundary")
        });
        if let (None, Some((key, value))) = (obstacles, stray) {
            return Err(value.error(Cause::expected("obstacles", key)));
        }
        room(boundary, &obstacles.map_or(Ok(Vec::new()), Json::items)?, notes)
    } else if let Some(list) = fields.get("portals")? {
        portal_list(fields, list)
    } else if let Some(list) = fields.get("points")? {
        point_set(list)
    } else if let Some(obstacles) = fields.get("obstacles")? {
        Err(obstacles.error(Cause::Damaged("boundary".into())))
    } else if fields.get("features")?.or(fields.get("coordinates")?).is_some() {
        Err(Cause::OtherFormat("GeoJSON").into())
    } else if fields.get("format")?.is_some_and(|format| format.text() == "navtrace") {
        Err(Cause::TraceNotMap.into())
    } else {
        Err(Cause::UnknownFormat.into())
    }
}

pub(super) fn read_array(json: Json, notes: &mut Vec<Note>) -> Result<Map, ReadError> {
    if depth(json) < 3 {
        return point_set(json);
    }
    let rings = json.items()?;
    let (&boundary, obstacles) = rings.split_first().ok_or(Cause::Empty)?;
    room(boundary, obstacles, notes)
}

/// How many brackets open before the first value: 2 for points, 3 for rings.
fn depth(json: Json) -> usize {
    let letters = json.raw.chars().filter(|letter| !letter.is_whitespace());
    letters.take_while(|letter| matches!(letter, '[' | '{')).count()
}

fn room(boundary: Json, rings: &[Json], notes: &mut Vec<Note>) -> Result<Map, ReadError> {
    let mut room = Room { boundary: points(boundary)?, obstacles: Vec::new() };
    let mut corners = room.boundary.len();
    if corners < 3 {
        return Err(boundary.error(Cause::TooFewCorners(corners)));
    }
    for &ring in rings {
        let obstacle = points(ring)?;
        corners = Limit::Points.check(corners + obstacle.len()).map_err(|it| ring.error(it))?;
        room.obstacles.extend((obstacle.len() >= 3).then_some(obstacle));
    }
    let skipped = rings.len() - room.obstacles.len();
    notes.extend((skipped > 0).then_some(Note::SkippedShapes(skipped)));
    Ok(Map::Room(room))
}

fn portal_list(fields: &Fields, list: Json) -> Result<Map, ReadError> {
    let end =
        |key: &str| point(fields.get(key)?.ok_or_else(|| list.error(Cause::Damaged(key.into())))?);
    let portal = |pair: Json| match points(pair)?[..] {
        [left, right] => Ok(Portal { left, right }),
        _ => Err(pair.unlike("[[5, 4], [5, 2]]")),
    };
    let portals = list.items()?.into_iter().map(portal).collect::<Result<_, _>>()?;
    Ok(Map::Portals(PortalList { start: end("start")?, goal: end("goal")?, portals }))
}

fn point_set(list: Json) -> Result<Map, ReadError> {
    let points = points(list)?;
    if points.is_empty() { Err(Cause::Empty.into()) } else { Ok(Map::Points(points)) }
}

fn points(list: Json) -> Result<Vec<Point>, ReadError> {
    list.items()?.into_iter().map(point).collect()
}

/// `[x, y]`, `{"x": …, "y": …}` or `{"x": …, "z": …}`. Of three numbers, either could be the height.
pub(super) fn point(json: Json) -> Result<Point, ReadError> {
    let pair = if json.is_object() {
        let fields = json.fields()?;
        fields.get("x")?.zip(fields.get("y")?.xor(fields.get("z")?))
    } else {
        match json.is_array().then(|| json.items()).transpose()?.as_deref() {
            Some(&[x, y]) if !x.is_array() => Some((x, y)),
            _ => None,
        }
    };
    let (x, y) = pair.ok_or_else(|| json.unlike("[1.5, 2]"))?;
    let number = |value: Json| coordinate(value.text().trim()).map_err(|cause| value.error(cause));
    Ok(Point::new(number(x)?, number(y)?))
}
