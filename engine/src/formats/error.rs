//! Why a file was refused.

use std::fmt;

use thiserror::Error;

use super::Doubt;
use super::limits::{Limit, MAX_COORDINATE};

/// What is wrong with a file, and where. The caller knows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct ReadError {
    /// The line, counted from 1, if the fault lies on one.
    pub line: Option<usize>,
    /// What was found.
    pub cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => self.cause.fmt(out),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// What is wrong with a file. It is exhaustive, so that a missing translation does not compile.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("there is nothing to read: it is empty")]
    Empty,
    #[error(
        "this is no known kind of map; use OBJ, glTF, GLB, a Detour, Unity or Godot navmesh, \
         Moving AI .map, Polyanya .mesh, Tiled TMX or JSON, room JSON, or points as JSON or CSV"
    )]
    UnknownFormat,
    #[error(
        "this is a {0} file, which cannot be read; export a mesh as OBJ or GLB, a table as CSV"
    )]
    OtherFormat(&'static str),
    #[error("this is a navtrace trace, not a map; open it as a trace")]
    TraceNotMap,
    #[error("this is a list of queries, not a map; open the .map file that it belongs to")]
    QueriesNotMap,
    #[error("it has more than the limit of {0}; use a smaller part of the map")]
    TooLarge(Limit),
    #[error("the file ends too early; copy or export it again")]
    CutShort,
    /// `example` is a piece of the format's own syntax, the same in every language.
    #[error("expected something like `{example}`, but found `{found}`")]
    Expected { example: &'static str, found: Quote },
    /// `detail` is a parsing library's own message, in English.
    #[error("this is not valid {language}: {detail}")]
    Syntax { language: &'static str, detail: Quote },

    #[error("`{0}` is not a number; write one like -12.5")]
    NotANumber(Quote),
    #[error("`{0}` is not a whole number that can stand here")]
    NotAWholeNumber(Quote),
    #[error("`{0}` is no usable coordinate; it must be finite and within ±{MAX_COORDINATE:e}")]
    BadCoordinate(Quote),
    #[error(
        "`{0}` can be read in two ways; write a point for decimals, and no thousands separator"
    )]
    AmbiguousNumber(Quote),
    #[error("it is unclear which of the {0} columns are the coordinates; head them x and y")]
    AmbiguousColumns(usize),
    #[error("column {0} is empty; fill it in, or delete the row")]
    EmptyCell(usize),
    #[error("this row has {found} values, but {expected} were expected")]
    ColumnCount { found: usize, expected: usize },

    #[error("a face names vertex {index}, but there are {count} to choose from")]
    NoSuchVertex { index: i64, count: usize },
    #[error("a polygon needs three corners or more, but this one has {0}")]
    TooFewCorners(usize),
    #[error("the file holds no faces to walk on; export the navmesh with its faces")]
    NoFaces,
    #[error("this row has {found} cells, but the map is {expected} wide")]
    RowLength { found: usize, expected: usize },
    #[error("the map has {found} rows, but its header says {expected}")]
    RowCount { found: usize, expected: usize },
    #[error("`{found}` in column {column} is no terrain; floor is . G S, and solid is @ O T W")]
    UnknownTerrain { found: Quote, column: usize },

    #[error("it needs the file `{0}`; supply that too, or export everything as one file")]
    MissingCompanion(Quote),
    #[error("in `{name}`: {error}")]
    InCompanion { name: Quote, error: Box<ReadError> },
    /// The feature, as the file itself names it.
    #[error("it uses `{0}`, which is not supported; export it again without that")]
    Unsupported(Quote),
    /// The part, as the format names it, such as `accessors[2]`.
    #[error("`{0}` is missing or damaged; export the file again")]
    Damaged(Quote),
    #[error(
        "it is unclear which of the columns `{0}` are the ends; head them from_x, from_y, to_x \
         and to_y, with from_z and to_z for points of three numbers"
    )]
    UnclearQueries(Quote),
    #[error(transparent)]
    Doubt(#[from] Doubt),

    #[error("this is version {found} of the {format} format, and only {known} can be read")]
    UnknownVersion { format: &'static str, found: Quote, known: &'static str },
    #[error(
        "this is a binary Godot resource; in Godot, choose Save As… and end the name in .tres \
         or .tscn, which saves it as text"
    )]
    GodotBinary,
    #[error("too many polygons lie in one place to be joined; bake the navmesh again")]
    Heaped,
}

impl Cause {
    /// This cause, found on `line`.
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    pub(super) fn expected(example: &'static str, found: &str) -> Self {
        Self::Expected { example, found: found.into() }
    }
}

/// A piece of a file, cut short and cleared of anything that could steer a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(String);

impl From<&str> for Quote {
    fn from(text: &str) -> Self {
        const LONGEST: usize = 80;
        let mut letters = text.trim().chars().map(|letter| match letter {
            _ if letter.is_whitespace() => ' ',
            // These are invisible, or reverse the text around them.
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '�',
            _ if letter.is_control() => '�',
            _ => letter,
        });
        let mut quote: String = letters.by_ref().take(LONGEST).collect();
        quote.extend(letters.next().map(|_| '…'));
        Self(quote)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
