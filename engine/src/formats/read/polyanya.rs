//! Polyanya's `.mesh`: a stream of numbers, in which line breaks mean nothing.
//!
//! ```text
//!            version 2, counted from 0              version 3, counted from 1
//! vertex     x y n polygon×n                        x y
//! polygon    n vertex×n neighbour×n                 walkable n vertex×n neighbour×n
//! ```

use std::str::FromStr;

use super::close_face;
use super::text::{Decimals, lines, whole};
use crate::formats::{Cause, Limit, ReadError};
use crate::geometry::{Bounds, BoxIndex, Point, cross, on_segment, ring_edges};
use crate::map::Surface;

struct Words<Rest> {
    rest: Rest,
    line: usize,
}

impl<'a, Rest: Iterator<Item = (usize, &'a str)>> Words<Rest> {
    fn next(&mut self) -> Result<&'a str, Cause> {
        let word;
        (self.line, word) = self.rest.next().ok_or(Cause::CutShort)?;
        Ok(word)
    }

    fn whole<Number: FromStr>(&mut self) -> Result<Number, Cause> {
        whole(self.next()?)
    }
}

pub(super) fn read(text: &str) -> Result<Surface, ReadError> {
    let rows = lines(text).filter(|(_, row)| !row.starts_with('#'));
    let rest = rows.flat_map(|(line, row)| row.split_whitespace().map(move |word| (line, word)));
    let mut words = Words { rest, line: 1 };
    let surface = read_mesh(&mut words).map_err(|cause| cause.at(words.line))?;
    if surface.face_sizes.is_empty() { Err(Cause::NoFaces.into()) } else { Ok(surface) }
}

fn read_mesh<'a>(
    words: &mut Words<impl Iterator<Item = (usize, &'a str)>>,
) -> Result<Surface, Cause> {
    words.next()?;
    let is_third = match words.next()? {
        "1" | "2" => false,
        "3" => true,
        other => return Err(Cause::Unsupported(format!("mesh {other}").as_str().into())),
    };
    let count = Limit::Vertices.check(words.whole()?)?;
    let polygons = Limit::Triangles.check(words.whole()?)?;

    let mut surface = Surface::default();
    let mut decimals = Decimals::default();
    for _ in 0..count {
        let point = Point::new(decimals.read(words.next()?)?, decimals.read(words.next()?)?);
        surface.vertices.push(point);
        for _ in 0..if is_third { 0 } else { words.whole::<usize>()? } {
            words.whole::<i64>()?;
        }
    }

    let (mut sides, mut links) = (Vec::new(), Vec::new());
    for polygon in 0..polygons as i64 {
        let walkable = match if is_third { words.next()? } else { "1" } {
            "1" => true,
            "0" => false,
            other => return Err(Cause::expected("1 3  1 2 3  0 0 0", other)),
        };
        let (size, first) = (Limit::FaceCorners.check(words.whole()?)?, surface.corners.len());
        for _ in 0..size {
            let index: i64 = words.whole()?;
            let slot = u32::try_from(index.saturating_sub(is_third.into())).ok();
            let slot = slot.filter(|&slot| (slot as usize) < count);
            let slot = slot.ok_or(Cause::NoSuchVertex { index, count })?;
            surface.corners.extend(walkable.then_some(slot));
        }
        for _ in 0..size {
            // In both versions, what is not a neighbour's own number is a wall.
            let neighbour = words.whole::<i64>()?.saturating_sub(is_third.into());
            links.extend((walkable && neighbour >= 0).then_some([polygon, neighbour]));
        }
        if walkable {
            let ring = surface.corners[first..].iter().map(|&at| surface.vertices[at as usize]);
            let side = |ends| Side::new(ends, polygon, words.line);
            sides.extend(ring_edges(&ring.collect::<Vec<_>>()).map(side));
            close_face(&mut surface, size)?;
        }
    }
    if let Ok(extra) = words.next() {
        return Err(Cause::expected("EOF", extra));
    }
    match thin_wall(sides, links) {
        Some(line) => {
            words.line = line;
            Err(Cause::Unsupported("a wall of no thickness".into()))
        }
        None => Ok(surface),
    }
}

struct Side {
    /// In an order that does not depend on the polygon's winding.
    ends: [Point; 2],
    polygon: i64,
    line: usize,
}

impl Side {
    fn new([a, b]: [Point; 2], polygon: i64, line: usize) -> Self {
        Self { ends: if (a.x, a.y) < (b.x, b.y) { [a, b] } else { [b, a] }, polygon, line }
    }
}

/// The line of a polygon that lies against another, though the two are not each other's neighbours.
/// Import would link them.
fn thin_wall(mut sides: Vec<Side>, mut links: Vec<[i64; 2]>) -> Option<usize> {
    links.sort_unstable();
    let is_linked = |a: &Side, b: &Side| links.binary_search(&[a.polygon, b.polygon]).is_ok();
    sides.sort_by_cached_key(|side| side.ends.map(|end| [end.x, end.y].map(f64::to_bits)));
    let mut walls = Vec::new();
    for alike in sides.chunk_by(|a, b| a.ends == b.ends).filter(|it| it[0].ends[0] != it[0].ends[1])
    {
        match alike {
            [a, b, ..] if is_linked(a, b) && is_linked(b, a) => {}
            _ => walls.extend(alike),
        }
    }

    let index = BoxIndex::new(walls.iter().map(|wall| Bounds::around(wall.ends)));
    let overlap = |a: &Side, b: &Side| {
        let is_within = |ends: [Point; 2], at| on_segment(ends, at) && !ends.contains(&at);
        let is_in_line = b.ends.iter().all(|&end| cross(a.ends[0], a.ends[1], end) == 0.0);
        a.ends == b.ends || (is_in_line && b.ends.iter().any(|&end| is_within(a.ends, end)))
    };
    walls.iter().find_map(|&wall| {
        let near = index.near(Bounds::around(wall.ends)).into_iter().map(|at| walls[at as usize]);
        let mut against =
            near.filter(|other| other.polygon != wall.polygon && overlap(wall, other));
        let other = against.find(|other| !is_linked(wall, other) || !is_linked(other, wall))?;
        Some(wall.line.max(other.line))
    })
}
