//! Wavefront OBJ. Only vertices, faces and their groups matter.

use std::borrow::Cow;

use super::parts::{PartId, Parts};
use super::text::{Decimals, Skipped, lines, whole};
use super::{Context, close_face};
use crate::formats::{Cause, Limit, ReadError};
use crate::geometry::Point;
use crate::map::Surface;

/// Statements that say nothing of where the floor is.
const IGNORED: [&str; 10] = ["vt", "vn", "vp", "s", "l", "p", "mg", "mtllib", "usemtl", "usemap"];

#[derive(Default)]
struct Reader {
    surface: Surface,
    heights: Vec<f64>,
    parts: Parts,
    /// The latest `o`, and the latest `g` within it.
    object: PartId,
    group: PartId,
    decimals: Decimals,
    skipped: Skipped,
    /// Ever greater indices of vertices that were still to come, each with its line.
    promised: Vec<(i64, usize)>,
}

pub(super) fn read(text: &str, context: &mut Context) -> Result<Surface, ReadError> {
    let mut reader = Reader::default();
    let mut rows = lines(text).map(|(line, row)| (line, uncommented(row)));
    while let Some((line, row)) = rows.next() {
        let mut statement = Cow::Borrowed(row);
        // A name may end in a backslash too, and must not swallow the next vertex.
        while statement.ends_with('\\') && matches!(row.split_whitespace().next(), Some("v" | "f"))
        {
            let joined = statement.to_mut();
            joined.pop();
            joined.push(' ');
            joined.push_str(rows.next().ok_or(Cause::CutShort.at(line))?.1);
        }
        reader.statement(&statement, line).map_err(|cause| cause.at(line))?;
    }

    let Reader { surface, heights, parts, decimals, skipped, promised, .. } = reader;
    let count = heights.len();
    if let Some(&(index, line)) = promised.iter().find(|(index, _)| *index > count as i64) {
        return Err(Cause::NoSuchVertex { index, count }.at(line));
    }
    if surface.face_sizes.is_empty() {
        return Err(Cause::NoFaces.into());
    }
    context.notes.extend(decimals.note().into_iter().chain(skipped.note()));
    Ok(parts.choose(Surface { heights: Some(heights), ..surface }, context)?)
}

fn uncommented(row: &str) -> &str {
    row.split_once('#').map_or(row, |(statement, _)| statement.trim_end())
}

impl Reader {
    fn statement(&mut self, statement: &str, line: usize) -> Result<(), Cause> {
        let mut words = statement.split_whitespace();
        match words.next() {
            Some("v" | "V") => {
                // A weight or a colour may follow. Two more numbers are two broken in half.
                let (Some(x), Some(y), Some(z), 0 | 1 | 3 | 4) =
                    (words.next(), words.next(), words.next(), words.clone().count())
                else {
                    return Err(Cause::expected("v 1.5 0 2", statement));
                };
                if words.any(|word| word.starts_with(['v', 'f'])) {
                    return Err(Cause::expected("v 1.5 0 2", statement));
                }
                let [x, height, z] = [x, y, z].map(|word| self.decimals.read(word));
                self.surface.vertices.push(Point::new(x?, z?));
                self.heights.push(height?);
                Limit::Vertices.check(self.heights.len())?;
            }
            Some("f" | "F" | "fo") => {
                let size = Limit::FaceCorners.check(words.clone().count())?;
                for word in words {
                    self.corner(word, line)?;
                }
                close_face(&mut self.surface, size)?;
                self.parts.assign(1, self.group);
            }
            Some("o") => {
                self.object = self.parts.add(&statement[1..], PartId::ROOT, false);
                self.group = self.object;
            }
            Some("g") => self.group = self.parts.add(&statement[1..], self.object, false),
            Some(word) if IGNORED.contains(&word) => {}
            // To pass over a broken vertex would shift every later index.
            Some(word) if is_broken_data(word) => {
                let example = if word.starts_with('f') { "f 1 2 3" } else { "v 1.5 0 2" };
                return Err(Cause::expected(example, statement));
            }
            Some(_) => self.skipped.add(line),
            None => {}
        }
        Ok(())
    }

    fn corner(&mut self, word: &str, line: usize) -> Result<(), Cause> {
        let index: i64 = whole(word.split_once('/').map_or(word, |(vertex, _)| vertex))?;
        let count = self.heights.len();
        let slot = if index < 0 { count as i64 + index } else { index - 1 };
        let slot = u32::try_from(slot).map_err(|_| Cause::NoSuchVertex { index, count })?;
        if index > self.promised.last().map_or(0, |last| last.0).max(count as i64) {
            self.promised.push((index, line));
        }
        self.surface.corners.push(slot);
        Ok(())
    }
}

/// Whether a line that starts with `word` is a vertex or a face that lost a space or its letter.
fn is_broken_data(word: &str) -> bool {
    let word = word.trim_matches(|letter: char| !letter.is_ascii_graphic() || letter == '"');
    let rest = word.strip_prefix(['v', 'f']);
    rest == Some("") || rest.unwrap_or(word).starts_with(|at| "0123456789+-.,;".contains(at))
}
