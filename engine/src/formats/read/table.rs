//! Tables of numbers, as spreadsheets and scripts write them.

use csv::{ReaderBuilder, StringRecord};

use super::text::{Decimals, Skipped, line_at, words_of};
use crate::formats::number::float;
use crate::formats::{Cause, Note, ReadError};

/// How many rows are enough to find the separator and the header.
pub(super) const SAMPLE_ROWS: usize = 200;
/// No real row is longer. A longer one would take gigabytes as cells.
const LONGEST_ROW: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    text: &'a str,
    separator: u8,
}

/// A row that is not blank.
pub(super) struct Row {
    pub(super) line: usize,
    record: StringRecord,
}

pub(super) fn is_number(cell: &str) -> bool {
    float(cell).is_some()
        || (!cell.starts_with(',')
            && !cell.ends_with(',')
            && float(&cell.replace(',', ".")).is_some())
}

/// The axis that a column's name stands for, as in `X`, `pos_x`, `x (m)` or `longitude`.
pub(super) fn axis(name: &str) -> Option<char> {
    words_of(name).iter().find_map(|word| match word.as_str() {
        "x" | "lon" | "lng" | "longitude" | "easting" => Some('x'),
        "y" | "lat" | "latitude" | "northing" => Some('y'),
        "z" => Some('z'),
        _ => None,
    })
}

impl<'a> Table<'a> {
    /// Takes the separator that finds the most rows of numbers, if any finds one.
    pub(super) fn open(text: &'a str) -> Option<Self> {
        if text.contains('\0') || text.lines().any(|row| row.len() > LONGEST_ROW) {
            return None;
        }
        let sample = &text[..text.floor_char_boundary(2 * LONGEST_ROW)];
        let score = |separator| {
            let (mut numeric, mut pure, mut headers) = (0, 0, 0);
            for row in (Table { text: sample, separator }).rows().take(SAMPLE_ROWS) {
                let numbers = row.numbers().count();
                numeric += usize::from(numbers >= 2);
                let filled = row.cells().filter(|cell| !cell.is_empty()).count();
                pure += usize::from(numbers >= 2 && numbers == filled);
                headers += usize::from(numbers == 0 && row.cells().filter_map(axis).count() >= 2);
            }
            (numeric + headers, pure)
        };
        // Of equals, the last wins.
        let (score, separator) =
            b" ,|;\t".iter().map(|&it| (score(it), it)).max_by_key(|it| it.0)?;
        (score.0 > 0).then_some(Self { text, separator })
    }

    pub(super) fn rows(self) -> impl Iterator<Item = Row> {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.separator);
        let (mut offset, mut line) = (0, 1);
        let records = builder.from_reader(self.text.as_bytes()).into_records();
        records.map_while(Result::ok).filter_map(move |mut record| {
            // The library places a record before the line ends that precede it.
            let rest = self.text.get(record.position()?.byte() as usize..)?;
            let start = self.text.len() - rest.trim_start_matches(['\r', '\n']).len();
            line += line_at(&self.text[offset..], start - offset) - 1;
            offset = start;
            if self.separator == b' ' {
                record = record
                    .iter()
                    .flat_map(|cell| cell.split('\t'))
                    .filter(|cell| !cell.is_empty())
                    .collect();
            }
            Some(Row { line, record }).filter(|row| row.width() > 0)
        })
    }
}

impl Row {
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.record.len()).map(|column| self.cell(column))
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.record.get(column).unwrap_or("").trim().trim_matches('"')
    }

    pub(super) fn joined(&self) -> String {
        self.cells().collect::<Vec<_>>().join(",")
    }

    /// The number of cells, less empty ones at the end.
    pub(super) fn width(&self) -> usize {
        (0..self.record.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |at| at + 1)
    }

    /// The columns that hold numbers.
    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> {
        (0..self.record.len()).filter(|&column| is_number(self.cell(column)))
    }

    /// A spreadsheet's `#N/A` or `#REF!` is no comment.
    pub(super) fn is_comment(&self) -> bool {
        let first = self.cell(0);
        let is_error = first == "#N/A" || (first.ends_with(['!', '?']) && !first.contains(' '));
        first.starts_with("//") || (first.starts_with('#') && !is_error)
    }

    /// Whether this is what a spreadsheet adds under its data.
    pub(super) fn is_summary(&self) -> bool {
        const LABELS: [&str; 6] = ["total", "totals", "grand total", "sum", "average", "mean"];
        let is_label = |cell: &str| LABELS.iter().any(|label| cell.eq_ignore_ascii_case(label));
        self.cells().any(|cell| is_label(cell.trim_end_matches(':')))
    }

    /// Refuses a row whose cells may have shifted.
    pub(super) fn check_width(&self, expected: usize) -> Result<(), Cause> {
        let found = self.width();
        let fits = found <= expected && expected <= self.record.len();
        if fits { Ok(()) } else { Err(Cause::ColumnCount { found, expected }) }
    }
}

/// Reads the numbers of a table, and keeps what must be said of them.
#[derive(Default)]
pub(super) struct Cells {
    decimals: Decimals,
    pub(super) skipped: Skipped,
    /// The first number such as `1,234`, which may be a thousand times larger.
    doubt: Option<ReadError>,
    /// Whether a number such as `1,5` has shown what commas mean.
    is_settled: bool,
}

impl Cells {
    pub(super) fn read(&mut self, row: &Row, column: usize) -> Result<f64, Cause> {
        let cell = row.cell(column);
        if cell.is_empty() {
            return Err(Cause::EmptyCell(column + 1));
        }
        let value = self.decimals.read(cell)?;
        if let Some((before, after)) = cell.split_once(',') {
            let before = before.trim_start_matches(['-', '+', '−']);
            let could_be_thousands = (1..=3).contains(&before.len())
                && !before.starts_with('0')
                && after.len() == 3
                && after.bytes().all(|digit| digit.is_ascii_digit());
            self.is_settled |= !could_be_thousands;
            self.doubt.get_or_insert_with(|| Cause::AmbiguousNumber(cell.into()).at(row.line));
        }
        Ok(value)
    }

    pub(super) fn finish(self) -> Result<impl Iterator<Item = Note>, ReadError> {
        match self.doubt {
            Some(error) if !self.is_settled => Err(error),
            _ => Ok(self.decimals.note().into_iter().chain(self.skipped.note())),
        }
    }
}
