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
use crate::geometry::Point;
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

    let mut is_walkable = Vec::new();
    for _ in 0..polygons {
        let walkable = match if is_third { words.next()? } else { "1" } {
            "1" => true,
            "0" => false,
            other => return Err(Cause::expected("1 3  1 2 3  0 0 0", other)),
        };
        let size = Limit::FaceCorners.check(words.whole()?)?;
        for _ in 0..size {
            let index: i64 = words.whole()?;
            let slot = u32::try_from(index.saturating_sub(is_third.into())).ok();
            let slot = slot.filter(|&slot| (slot as usize) < count);
            let slot = slot.ok_or(Cause::NoSuchVertex { index, count })?;
            surface.corners.extend(walkable.then_some(slot));
        }
        for _ in 0..size {
            // A negative neighbour is behind a wall. With floor on both sides, import would link it.
            let neighbour: isize = words.whole()?;
            let is_walled_off = is_third && walkable && neighbour < 0;
            if is_walled_off && is_walkable.get(neighbour.unsigned_abs() - 1) == Some(&true) {
                return Err(Cause::Unsupported("a wall of no thickness".into()));
            }
        }
        is_walkable.push(walkable);
        if walkable {
            close_face(&mut surface, size)?;
        }
    }
    match words.next() {
        Ok(extra) => Err(Cause::expected("EOF", extra)),
        Err(_) => Ok(surface),
    }
}
