//! Moving AI's `.scen`.

use super::{Queries, Query};
use crate::formats::number::coordinate;
use crate::formats::read::table::is_number;
use crate::formats::read::text::{lines, whole};
use crate::formats::{Cause, Limit, Note, ReadError};
use crate::geometry::{Place, Point};

pub(in crate::formats::read) fn is_scenario(text: &str) -> bool {
    let first = lines(text).next().and_then(|(_, row)| row.split_once(char::is_whitespace));
    first.is_some_and(|(word, number)| {
        word.eq_ignore_ascii_case("version") && is_number(number.trim())
    })
}

/// Its points are cells, unless any has a fraction: then it was made for a mesh, and all are exact.
pub(super) fn read(text: &str) -> Result<Queries, ReadError> {
    let (mut all, mut is_exact) = (Vec::new(), false);
    for (line, row) in lines(text).skip(1).filter(|(_, row)| !row.starts_with('#')) {
        let mut read_row = || {
            // Counted from the end, since the map's name may have spaces in it.
            let words: Vec<&str> = row.split_whitespace().rev().take(9).collect();
            let [_length, to_y, to_x, from_y, from_x, height, width, _, _] = words[..] else {
                return Err(Cause::expected("0 arena.map 49 49 1 11 1 12 1", row));
            };
            whole::<u32>(width).and(whole::<u32>(height))?;
            is_exact |= [from_x, from_y, to_x, to_y].iter().any(|word| word.contains('.'));
            let end = |x, y| Ok::<_, Cause>(Point::new(coordinate(x)?, coordinate(y)?).into());
            all.push(Query { line, ends: [end(from_x, from_y)?, end(to_x, to_y)?] });
            Limit::Points.check(all.len())
        };
        read_row().map_err(|cause| cause.at(line))?;
    }
    if !is_exact {
        let ends = all.iter_mut().flat_map(|query| &mut query.ends);
        ends.for_each(|Place { point, .. }| *point = *point + Point::new(0.5, 0.5));
    }
    Ok(Queries { all, note: is_exact.then_some(Note::ExactScenario) })
}
