//! Lists of starts and goals.

mod heading;
mod scenario;

pub(super) use scenario::is_scenario;

use self::heading::Columns;
use super::table::{Cells, Row, SAMPLE_ROWS, Table};
use super::text::{decode, lines};
use crate::formats::{Cause, Limit, Note, ReadError, Up};
use crate::geometry::{Place, Point};
use crate::mesh::NavMesh;

/// A character's position is no further over its floor than this, or than this share of the map.
const NEAR_FLOOR: [f64; 2] = [2.0, 0.01];

/// A path that a file asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    /// The line that it is on, counted from 1.
    pub line: usize,
    /// The start and the goal.
    pub ends: [Place; 2],
}

/// All that a file asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Queries {
    /// In the file's order.
    pub all: Vec<Query>,
    /// Which way it was read, if there were two.
    pub note: Option<Note>,
}

/// Reads a Moving AI `.scen` file, or a table with a query to a row. On a 3D map, `floors` is its
/// navmesh and its file's axis of heights.
pub fn read_queries(bytes: &[u8], floors: Option<(&NavMesh, Up)>) -> Result<Queries, ReadError> {
    super::check_start(bytes)?;
    let text = decode(bytes);
    let floors = floors.filter(|(mesh, _)| mesh.heights().is_some());
    let queries =
        if is_scenario(&text) { scenario::read(&text) } else { read_table(&text, floors) }?;
    if queries.all.is_empty() { Err(Cause::Empty.into()) } else { Ok(queries) }
}

fn read_table(text: &str, floors: Option<(&NavMesh, Up)>) -> Result<Queries, ReadError> {
    let (line, first) = lines(text).next().ok_or(Cause::Empty)?;
    let not_queries = || Cause::expected("1.5 2 10 4.5", first).at(line);
    let table = Table::open(text).ok_or_else(not_queries)?;
    let is_heading = |row: &Row| row.is_comment() || row.numbers().count() < 2;
    let headings: Vec<_> = table.rows().take_while(is_heading).take(SAMPLE_ROWS).collect();
    let rows = || table.rows().skip_while(is_heading).filter(|row| !row.is_comment());
    let first = rows().next().ok_or_else(not_queries)?;

    let (named, width) = headed(&headings, first.width())?;
    let up = floors.map_or(Up::Y, |(_, up)| up);
    let read = |columns, most| read_rows(rows().take(most), columns, width, up);
    let (columns, note) = match (named, floors) {
        (Some(columns), _) => (columns, None),
        (None, Some((mesh, _))) if width >= 6 => {
            let count = |columns| read(columns, SAMPLE_ROWS).map_or(0, |it| on_floor(&it, mesh));
            let [solid, flat] = [Columns::FIRST_SIX, Columns::FIRST_FOUR].map(count);
            let is_most = 2 * solid > rows().take(SAMPLE_ROWS).count();
            match is_most || solid >= flat.max(1) {
                true => (Columns::FIRST_SIX, Some(Note::QueriesWithHeights)),
                false => (Columns::FIRST_FOUR, Some(Note::QueriesWithoutHeights)),
            }
        }
        (None, _) => (Columns::FIRST_FOUR, None),
    };
    let mut all = read(columns, usize::MAX)?;
    let note = match (columns, floors) {
        (Columns::Solid(_), None) => Some(flatten(&mut all)),
        _ => note,
    };
    Ok(Queries { all, note })
}

/// The columns that the rows above the numbers name, and how wide a row may be.
fn headed(headings: &[Row], width: usize) -> Result<(Option<Columns>, usize), ReadError> {
    let header = headings.iter().rfind(|row| !row.is_comment() && row.width() >= 4);
    let widest = header.map_or(width, |header| header.width().max(width));
    if let Some(header) = header.filter(|header| header.width() == 4 && width == 4) {
        return Ok((Some(Columns::of_four(header).map_err(|cause| cause.at(header.line))?), 4));
    }
    let mut candidates = headings.iter().rev().filter(|_| widest > 4);
    let named = candidates.find_map(|row| Some((Columns::of_many(row, width)?, row.width())));
    match (named, header) {
        (Some((columns, width)), _) => Ok((Some(columns), width)),
        // Words above four columns are a title, whatever their number.
        (None, Some(header)) if width > 4 && header.width() >= width => {
            Err(Cause::UnclearQueries(header.joined().as_str().into()).at(header.line))
        }
        (None, _) => Ok((None, width)),
    }
}

fn read_rows(
    rows: impl Iterator<Item = Row>,
    columns: Columns,
    width: usize,
    up: Up,
) -> Result<Vec<Query>, ReadError> {
    let (mut cells, mut queries) = (Cells::default(), Vec::new());
    for row in rows {
        let mut read_row = || {
            // More numbers than the other rows have may be decimal commas among commas.
            if row.width() < 4 || row.numbers().count() > width {
                let expected = if row.width() < 4 { 4 } else { width };
                return Err(Cause::ColumnCount { found: row.width(), expected });
            }
            let mut number = |column| cells.read(&row, column);
            let mut end = |end: usize| -> Result<Place, Cause> {
                Ok(match columns {
                    Columns::Flat(ends) => {
                        let [x, y] = ends[end].map(&mut number);
                        Point::new(x?, y?).into()
                    }
                    Columns::Solid(ends) => {
                        let [x, y, z] = ends[end].map(&mut number);
                        up.reorder(Place::new(x?, y?, z?))
                    }
                })
            };
            queries.push(Query { line: row.line, ends: [end(0)?, end(1)?] });
            Limit::Points.check(queries.len())
        };
        read_row().map_err(|cause| cause.at(row.line))?;
    }
    cells.finish().map(|_| queries)
}

/// How many `queries` have both ends on or near a floor.
fn on_floor(queries: &[Query], mesh: &NavMesh) -> usize {
    let slack = NEAR_FLOOR[1] * mesh.bounds().extent();
    let is_near = |end: &Place| {
        let floor = mesh.snap(*end, slack);
        floor.is_some_and(|floor| floor.height_gap(*end) <= NEAR_FLOOR[0].max(slack))
    };
    queries.iter().filter(|query| query.ends.iter().all(is_near)).count()
}

/// Fits points of three numbers to a flat map. They are x, height and z, as typed points are, unless
/// only z is the same throughout, as in a 2D game's log.
fn flatten(queries: &mut [Query]) -> Note {
    let ends = || queries.iter().flat_map(|query| query.ends.map(Place::xyz));
    let is_fixed = |axis: usize| ends().zip(ends().skip(1)).all(|(a, b)| a[axis] == b[axis]);
    let up = if is_fixed(2) && !is_fixed(1) { Up::Z } else { Up::Y };
    for end in queries.iter_mut().flat_map(|query| &mut query.ends) {
        *end = up.reorder(*end).point.into();
    }
    Note::QueriesFlattened(up)
}
