//! A number of a step, worked out with that step's values.

use std::ops::Range;

use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub title: Text,
    /// The numbers that it explains, as the sentence and the picture print them.
    pub numbers: Vec<String>,
    /// A line to an equation.
    pub lines: Vec<String>,
    /// What the result means.
    pub meaning: String,
}

impl Working {
    /// Where each of its numbers first stands in `text`, whole.
    pub fn find_in(&self, text: &str) -> Vec<Range<usize>> {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let is_whole = |span: &Range<usize>| {
            let (before, after) = (&text[..span.start], &text[span.end..]);
            !before.ends_with(|letter| is_digit(letter) || letter == '.')
                && !after.strip_prefix('.').unwrap_or(after).starts_with(is_digit)
        };
        let find = |number: &String| {
            text.match_indices(number).map(|(at, _)| at..at + number.len()).find(is_whole)
        };
        self.numbers.iter().filter_map(find).collect()
    }
}
