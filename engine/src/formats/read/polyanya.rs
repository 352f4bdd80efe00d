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
use crate::geometry::{Bounds, BoxIndex, Point, cross, on_segment};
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

    let (mut sides, mut links, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for polygon in 0..polygons as u32 {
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
            links
                .extend(u32::try_from(neighbour).ok().filter(|_| walkable).map(|it| [polygon, it]));
        }
        lines.push(words.line);
        if walkable {
            let ring = &surface.corners[first..];
            let side = |(&a, &b): (&u32, &u32)| Side { ends: [a.min(b), a.max(b)], polygon };
            sides.extend(ring.iter().zip(ring.iter().cycle().skip(1)).map(side));
            close_face(&mut surface, size)?;
        }
    }
    if let Ok(extra) = words.next() {
        return Err(Cause::expected("EOF", extra));
    }
    match thin_wall(&surface.vertices, sides, links) {
        Some(polygon) => {
            words.line = lines[polygon as usize];
            Err(Cause::Unsupported("a wall of no thickness".into()))
        }
        None => Ok(surface),
    }
}

#[derive(Clone, Copy)]
struct Side {
    /// The lesser vertex first, whatever the polygon's winding.
    ends: [u32; 2],
    polygon: u32,
}

/// A polygon that lies against an earlier one, though the two are not each other's neighbours.
/// Import would link them.
fn thin_wall(vertices: &[Point], mut sides: Vec<Side>, mut links: Vec<[u32; 2]>) -> Option<u32> {
    links.sort_unstable();
    let are_neighbours = |a: Side, b: Side| {
        let both_ways = [[a.polygon, b.polygon], [b.polygon, a.polygon]];
        both_ways.iter().all(|link| links.binary_search(link).is_ok())
    };
    let points = |side: Side| side.ends.map(|end| vertices[end as usize]);

    // Most sides are shared by two neighbours, and need no geometry.
    sides.sort_unstable_by_key(|side| (side.ends, side.polygon));
    let is_portal = |alike: &[Side]| matches!(*alike, [a, b, ..] if are_neighbours(a, b));
    let unshared = sides.chunk_by(|a, b| a.ends == b.ends).filter(|alike| !is_portal(alike));
    let has_length = |&side: &Side| matches!(points(side), [a, b] if a != b);
    let walls: Vec<Side> = unshared.flatten().copied().filter(has_length).collect();

    let index = BoxIndex::new(walls.iter().map(|&wall| Bounds::around(points(wall))));
    walls.iter().find_map(|&wall| {
        let near =
            index.near(Bounds::around(points(wall))).into_iter().map(|at| walls[at as usize]);
        let mut against = near
            .filter(|&other| other.polygon != wall.polygon && covers(points(wall), points(other)));
        let other = against.find(|&other| !are_neighbours(wall, other))?;
        Some(wall.polygon.max(other.polygon))
    })
}

/// Whether `side` is the same segment as `other`, or holds an end of it and a stretch from there.
fn covers(side: [Point; 2], other: [Point; 2]) -> bool {
    let is_same = other.iter().all(|end| side.contains(end));
    let is_in_line = other.iter().all(|&end| cross(side[0], side[1], end) == 0.0);
    let is_within = |&end: &Point| on_segment(side, end) && !side.contains(&end);
    is_same || (is_in_line && other.iter().any(is_within))
}
