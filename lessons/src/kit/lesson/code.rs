//! Pseudocode, tied to the events that each line emits.

use navtrace_engine::trace::EventType;

use crate::text::Text;

/// The pseudocode of one stage.
#[derive(Debug, PartialEq)]
pub struct Listing {
    pub title: Text,
    pub lines: &'static [Line],
}

#[derive(Debug, PartialEq)]
pub struct Line {
    /// Indented by two spaces a level.
    pub code: &'static str,
    pub comment: Option<Text>,
    /// The types of event that it emits.
    pub events: &'static [&'static EventType],
}

impl Line {
    pub const fn new(code: &'static str, events: &'static [&'static EventType]) -> Self {
        Self { code, comment: None, events }
    }

    pub const fn note(self, en: &'static str, ko: &'static str) -> Self {
        Self { comment: Some(Text::new(en, ko)), ..self }
    }

    /// The names of the events that it emits.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.events.iter().map(|kind| kind.name)
    }

    pub fn depth(&self) -> usize {
        (self.code.len() - self.code.trim_start().len()) / 2
    }
}

impl Listing {
    /// The lines nested under a line, which folding it hides.
    pub fn block(&self, head: usize) -> std::ops::Range<usize> {
        let is_nested = |line: &&Line| line.depth() > self.lines[head].depth();
        head + 1..head + 1 + self.lines[head + 1..].iter().take_while(is_nested).count()
    }
}
