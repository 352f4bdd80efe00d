//! What a lesson hands the page besides its picture.

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Scenario, Subject};

use crate::text::Text;

/// A message between two parties, one above the timeline and one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// One of a steady stream.
    Routine,
    Down,
    Up,
    Lost,
}

/// A point that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub name: &'static str,
    pub at: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub words: String,
    /// A step that shows it, and what to call the button that goes there.
    pub jump: Option<(usize, Text)>,
}

/// Another run that explains this step.
#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    /// What to call the button that goes there.
    pub title: Text,
    pub scenario: Scenario,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: Text,
    pub columns: &'static [Text],
    pub rows: Vec<Row>,
    /// How many rows there would be, were they all listed.
    pub total: usize,
}

impl Table {
    const MOST_ROWS: usize = 200;

    pub fn new(
        title: Text,
        columns: &'static [Text],
        rows: impl ExactSizeIterator<Item = Row>,
    ) -> Self {
        Self { title, columns, total: rows.len(), rows: rows.take(Self::MOST_ROWS).collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The thing on the stage that it stands for.
    pub subject: Subject,
    pub cells: Vec<String>,
    /// How far it is indented, in a tree.
    pub depth: usize,
}

impl Row {
    pub fn new(subject: impl Into<Subject>, cells: impl Into<Vec<String>>) -> Self {
        Self { subject: subject.into(), cells: cells.into(), depth: 0 }
    }
}
