//! Lists of starts and goals.

use super::table::{Cells, Row, Table, axis, is_number};
use super::text::{decode, lines, whole};
use crate::formats::{Cause, Limit, ReadError};
use crate::geometry::Point;

/// A path that a file asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    /// The line that it is on, counted from 1.
    pub line: usize,
    /// The start.
    pub from: Point,
    /// The goal.
    pub to: Point,
}

/// Reads a Moving AI `.scen` file, whose points are the centres of its cells, or a table whose rows
/// start with from x, from y, to x, to y.
pub fn read_queries(bytes: &[u8]) -> Result<Vec<Query>, ReadError> {
    super::check_start(bytes)?;
    let text = decode(bytes);
    let queries = if is_scenario(&text) { read_scenario(&text) } else { read_table(&text) }?;
    if queries.is_empty() { Err(Cause::Empty.into()) } else { Ok(queries) }
}

pub(super) fn is_scenario(text: &str) -> bool {
    let first = lines(text).next().and_then(|(_, row)| row.split_once(char::is_whitespace));
    first.is_some_and(|(word, number)| {
        word.eq_ignore_ascii_case("version") && is_number(number.trim())
    })
}

fn read_scenario(text: &str) -> Result<Vec<Query>, ReadError> {
    let query = |count, line, row: &str| {
        Limit::Points.check(count)?;
        // Counted from the end, since the map's name may have spaces in it.
        let words: Vec<&str> = row.split_whitespace().rev().take(9).collect();
        let [_length, to_y, to_x, from_y, from_x, height, width, _, _] = words[..] else {
            return Err(Cause::expected("0 arena.map 49 49 1 11 1 12 1", row));
        };
        whole::<u32>(width).and(whole::<u32>(height))?;
        let centre = |cell| whole::<u32>(cell).map(|cell| f64::from(cell) + 0.5);
        let from = Point::new(centre(from_x)?, centre(from_y)?);
        Ok(Query { line, from, to: Point::new(centre(to_x)?, centre(to_y)?) })
    };
    let rows = lines(text).skip(1).filter(|(_, row)| !row.starts_with('#')).zip(1..);
    rows.map(|((line, row), count)| query(count, line, row).map_err(|it| it.at(line))).collect()
}

fn read_table(text: &str) -> Result<Vec<Query>, ReadError> {
    let (line, first) = lines(text).next().ok_or(Cause::Empty)?;
    let not_queries = || Cause::expected("1.5 2 10 4.5", first).at(line);
    let table = Table::open(text).ok_or_else(not_queries)?;
    let mut cells = Cells::default();
    let mut queries = Vec::new();
    let (mut width, mut columns) = (None, [0, 1, 2, 3]);
    for row in table.rows().filter(|row| !row.is_comment()) {
        let is_heading = queries.is_empty() && row.numbers().count() < 2;
        let mut read_row = || {
            if is_heading {
                match named_columns(&row) {
                    Some(named) => (width, columns) = (Some(row.width()), named),
                    None => width = named_width(&row)?.or(width),
                }
                return Ok(0);
            }
            // More numbers than the other rows have may be decimal commas among commas.
            let numbers = row.numbers().count();
            if row.width() < 4 || numbers > *width.get_or_insert(row.width()) {
                let expected = width.filter(|_| row.width() >= 4).unwrap_or(4);
                return Err(Cause::ColumnCount { found: row.width(), expected });
            }
            let [from_x, from_y, to_x, to_y] = columns.map(|column| cells.read(&row, column));
            let (from, to) = (Point::new(from_x?, from_y?), Point::new(to_x?, to_y?));
            queries.push(Query { line: row.line, from, to });
            Limit::Points.check(queries.len())
        };
        read_row().map_err(|cause| cause.at(row.line))?;
    }
    if queries.is_empty() {
        return Err(not_queries());
    }
    cells.finish().map(|_| queries)
}

/// Where a heading such as `to_y` or `Start X` puts each of the four numbers, if it names all four.
fn named_columns(row: &Row) -> Option<[usize; 4]> {
    let find = |ends: &[&str], axes: &[char]| {
        let is_named = |cell: &str| {
            let name = cell.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
            name.strip_suffix(axes).is_some_and(|end| ends.contains(&end))
        };
        let mut found = row.cells().enumerate().filter(|(_, cell)| is_named(cell));
        // With both a y and a z, which is the height is anyone's guess.
        found.next().filter(|_| found.next().is_none()).map(|(column, _)| column)
    };
    let (from, to) = (["from", "start"], ["to", "goal", "end"]);
    Some([
        find(&from, &['x'])?,
        find(&from, &['y', 'z'])?,
        find(&to, &['x'])?,
        find(&to, &['y', 'z'])?,
    ])
}

/// The width of a row that names the axes, which must be in the order that they are read in.
fn named_width(row: &Row) -> Result<Option<usize>, Cause> {
    let axes: Vec<_> = row.cells().map(axis).collect();
    match axes[..] {
        [Some('x'), Some('y' | 'z'), Some('x'), Some('y' | 'z'), ..] => Ok(Some(row.width())),
        _ if axes.iter().flatten().count() < 4 => Ok(None),
        _ => {
            let names: Vec<_> = row.cells().collect();
            Err(Cause::expected("from_x,from_y,to_x,to_y", &names.join(",")))
        }
    }
}
