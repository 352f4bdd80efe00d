//! A point set in a table.

use super::table::{Cells, Row, SAMPLE_ROWS, Table, axis, is_number};
use crate::formats::{Cause, Limit, Note, ReadError};
use crate::geometry::Point;

/// Where in a table the points are.
struct Layout {
    header_line: Option<usize>,
    first_line: usize,
    columns: [usize; 2],
    width: usize,
}

pub(super) fn read(text: &str, notes: &mut Vec<Note>) -> Result<Vec<Point>, ReadError> {
    let table = Table::open(text).ok_or(Cause::UnknownFormat)?;
    let sample: Vec<Row> = table.rows().take(SAMPLE_ROWS).collect();
    let layout = by_header(&sample).unwrap_or_else(|| by_numbers(&sample))?;
    let [x, y] = layout.columns;

    let mut cells = Cells::default();
    let mut points = Vec::new();
    for row in table.rows().filter(|row| Some(row.line) != layout.header_line) {
        let is_commented_out = row.is_comment()
            && (row.cell(0).len() <= 2 || row.cell(0).contains(' ') || !is_number(row.cell(x)));
        if row.line < layout.first_line || is_commented_out || row.is_summary() {
            cells.skipped.add(row.line);
            continue;
        }
        let mut read_row = || {
            row.check_width(layout.width)?;
            if layout.header_line.is_none() && layout.width > 2 && row.numbers().count() > 2 {
                return Err(Cause::AmbiguousColumns(layout.width));
            }
            points.push(Point::new(cells.read(&row, x)?, cells.read(&row, y)?));
            Limit::Points.check(points.len())
        };
        read_row().map_err(|cause| cause.at(row.line))?;
    }
    if points.is_empty() {
        return Err(Cause::Empty.into());
    }
    notes.extend(cells.finish()?);
    notes.extend((layout.width > 2 || x > y).then_some(Note::Columns(x + 1, y + 1)));
    Ok(points)
}

/// The layout that a row of column names gives, if there is one above the numbers.
fn by_header(rows: &[Row]) -> Option<Result<Layout, ReadError>> {
    // The "#" of "# x y" is no column.
    let names = |row: &Row| -> Vec<Option<char>> {
        let shift = usize::from(
            row.cell(0) == "#" && rows.last().is_some_and(|last| last.width() < row.width()),
        );
        row.cells().take(row.width()).skip(shift).map(axis).collect()
    };
    let above = rows.iter().take_while(|row| row.is_comment() || row.numbers().count() < 2);
    let (index, header) = above
        .enumerate()
        .filter(|(_, row)| {
            let names = names(row);
            names.contains(&Some('x')) && (names.contains(&Some('y')) || names.contains(&Some('z')))
        })
        .last()?;

    let names = names(header);
    let width = names.len();
    let only = |axis| {
        let mut columns = (0..width).filter(|&column| names[column] == Some(axis));
        columns.next().filter(|_| columns.next().is_none())
    };
    let second = if names.contains(&Some('y')) { 'y' } else { 'z' };
    let Some((x, y)) = only('x').zip(only(second)) else {
        return Some(Err(Cause::AmbiguousColumns(width).at(header.line)));
    };
    // A row of units may follow the names.
    let is_units =
        |row: &&Row| row.numbers().count() == 0 && !row.cell(x).contains(char::is_numeric);
    let last_header = rows.get(index + 1).filter(is_units).unwrap_or(header);
    let (header_line, first_line) = (Some(header.line), last_header.line + 1);
    Some(Ok(Layout { header_line, first_line, columns: [x, y], width }))
}

/// The layout of a table without names, which must have exactly two columns of numbers.
fn by_numbers(rows: &[Row]) -> Result<Layout, ReadError> {
    let is_data = |row: &Row| !row.is_comment() && row.numbers().count() >= 2;
    let index = rows.iter().position(is_data).ok_or(Cause::UnknownFormat)?;
    let width = rows[index].width();
    let [x, y] = rows[index].numbers().collect::<Vec<_>>()[..] else {
        return Err(Cause::AmbiguousColumns(width).at(rows[index].line));
    };
    // Names such as "id,x" show that a column is missing.
    let has_axis = |row: &&Row| {
        row.width() == width && row.cells().any(|cell| cell.len() == 1 && axis(cell).is_some())
    };
    if let Some(header) = rows[..index].last().filter(has_axis) {
        return Err(Cause::AmbiguousColumns(width).at(header.line));
    }
    // A row that is half numbers is a damaged point, not a title, and must be reported.
    let is_damaged = |row: &&Row| {
        !row.is_comment()
            && row.check_width(width).is_ok()
            && row.numbers().any(|at| at == x || at == y)
    };
    let first = rows[..index].iter().rev().take_while(is_damaged).last().unwrap_or(&rows[index]);
    Ok(Layout { header_line: None, first_line: first.line, columns: [x, y], width })
}
