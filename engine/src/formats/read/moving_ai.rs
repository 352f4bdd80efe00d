//! The grids of the Moving AI benchmarks.

use super::text::{lines, whole};
use crate::formats::{Cause, Limit, ReadError};
use crate::geometry::Point;
use crate::map::Grid;

pub(super) fn is_header(row: &str) -> bool {
    let is_key =
        |word: &str| ["type", "height", "width"].iter().any(|key| word.eq_ignore_ascii_case(key));
    row.split_whitespace().next().is_some_and(is_key)
}

pub(super) fn read(text: &str) -> Result<Grid, ReadError> {
    let mut rows = lines(text);
    let (mut width, mut height) = (None, None);
    let (mut line, width, height) = loop {
        let (line, row) = rows.next().ok_or(Cause::CutShort)?;
        let (key, value) = row.split_once(char::is_whitespace).unwrap_or((row, ""));
        let size = || whole::<std::num::NonZeroUsize>(value.trim()).map_err(|cause| cause.at(line));
        match (key.to_ascii_lowercase().as_str(), width, height) {
            ("type", ..) => {}
            ("width", None, _) => width = Some(size()?.get()),
            ("height", _, None) => height = Some(size()?.get()),
            ("map", Some(width), Some(height)) => break (line, width, height),
            _ if row.starts_with('#') => {}
            (_, _, None) => return Err(Cause::expected("height 49", row).at(line)),
            (_, None, _) => return Err(Cause::expected("width 49", row).at(line)),
            _ => return Err(Cause::expected("map", row).at(line)),
        }
        let cells = width.unwrap_or(1).saturating_mul(height.unwrap_or(1));
        Limit::Cells.check(cells).map_err(|cause| cause.at(line))?;
    };

    let mut walkable = Vec::with_capacity(text.len().min(width * height));
    for found in 0..height {
        let row;
        (line, row) = rows.next().ok_or(Cause::RowCount { found, expected: height }.at(line))?;
        for (terrain, column) in row.chars().zip(1..=width) {
            walkable.push(match terrain {
                '.' | 'G' | 'S' => true,
                '@' | 'O' | 'T' | 'W' => false,
                _ => {
                    let found = terrain.to_string().as_str().into();
                    return Err(Cause::UnknownTerrain { found, column }.at(line));
                }
            });
        }
        if row.len() != width {
            return Err(Cause::RowLength { found: row.chars().count(), expected: width }.at(line));
        }
    }
    if let Some((line, _)) = rows.next() {
        return Err(Cause::RowCount { found: height + 1 + rows.count(), expected: height }.at(line));
    }
    Ok(Grid { width, cell_size: Point::new(1.0, 1.0), walkable })
}
