//! Points as a programmer types them, or pastes them from a log.

use super::number::{coordinate, float};
use super::{Cause, Limit, ReadError};
use crate::geometry::Place;

const EXAMPLE: &str = "(1.5, 0.3, 120)";
const OPENERS: [char; 4] = ['(', '[', '{', '<'];
const CLOSERS: [char; 4] = [')', ']', '}', '>'];

/// Reads one point or many: `1.5,2`, `1.5 0.3 120`, `(1.5, 0.3, 120)`, a JSON array of points, or
/// a log with such points among its words. Three numbers are x, height and z.
///
/// If any point is in brackets, the words around the points are passed over. Otherwise each line,
/// or each part between semicolons, is a point.
pub fn parse_places(text: &str) -> Result<Vec<Place>, ReadError> {
    Limit::Bytes.check(text.len())?;
    let text: String = text.trim_start_matches('\u{feff}').chars().map(narrow).collect();
    let mut lists = among_words(&text);
    if !text.contains(OPENERS) || lists.is_empty() {
        let parts = text.lines().zip(1..).flat_map(|(row, line)| {
            row.split(';').filter(|part| !part.trim().is_empty()).map(move |part| (line, part))
        });
        lists = parts.take(Limit::Points.most() + 1).collect();
    }
    if Limit::Points.check(lists.len())? == 0 {
        return Err(Cause::Empty.into());
    }
    lists.into_iter().map(|(line, list)| place(list).map_err(|cause| cause.at(line))).collect()
}

/// East Asian keyboards can type full-width digits, commas and brackets.
fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    }
}

/// The lists of numbers that fill their innermost brackets or a whole line, each with its line.
fn among_words(text: &str) -> Vec<(usize, &str)> {
    let mut lists = Vec::new();
    let mut opened: Option<(usize, usize)> = None;
    // A point that lost its closing bracket keeps its opening one, and so is refused.
    let unclosed = |(line, from): (usize, usize), to: usize| {
        is_list(&text[from..to]).then(|| (line, &text[from - 1..to]))
    };
    let mut start = 0;
    for (row, line) in text.split_inclusive('\n').zip(1..) {
        if opened.is_none() && is_list(row) && words(row).all(|word| float(word).is_some()) {
            lists.push((line, row));
        }
        for (at, letter) in row.char_indices().map(|(at, letter)| (start + at, letter)) {
            if OPENERS.contains(&letter) {
                let earlier = opened.replace((line, at + 1)).filter(|earlier| earlier.0 < line);
                lists.extend(earlier.and_then(|earlier| unclosed(earlier, at)));
            } else if let Some((line, from)) = opened.take_if(|_| CLOSERS.contains(&letter)) {
                // A compiler's "Agent.cs(12,5)" is a place in a file.
                if is_list(&text[from..at]) && !text[..from - 1].ends_with(".cs") {
                    lists.push((line, &text[from..at]));
                }
            }
        }
        start += row.len();
    }
    lists.extend(opened.and_then(|last| unclosed(last, text.len())));
    lists
}

/// Tells a point, even a mistyped one, from "[12:30:01]", "corner[2]" or "(at Agent.cs:12)".
fn is_list(text: &str) -> bool {
    let numbers = words(text).filter(|word| float(word).is_some()).count();
    let is_clock = text.split_whitespace().any(|word| word.matches(':').count() == 2);
    let starts_a_list = text.contains(',') && words(text).next().and_then(float).is_some();
    starts_a_list || (numbers >= 2 && !is_clock && words(text).count() <= numbers + 1)
}

/// The values of a list, less the labels of `x: 1.5` or `"x":1.5` and the suffix of `1.5f`.
fn words(list: &str) -> impl Iterator<Item = &str> {
    labelled(list).map(|(_, word)| word)
}

fn labelled(list: &str) -> impl Iterator<Item = (Option<usize>, &str)> {
    let mut words = list
        .split(|letter: char| letter.is_whitespace() || ",;=:\"".contains(letter))
        .filter(|word| !word.is_empty());
    std::iter::from_fn(move || {
        let first = words.next()?;
        let axis = ["x", "y", "z"].iter().position(|axis| first.eq_ignore_ascii_case(axis));
        let word = if axis.is_some() { words.next().unwrap_or(first) } else { first };
        let bare = word.strip_suffix(['f', 'F']).filter(|bare| float(bare).is_some());
        Some((axis, bare.unwrap_or(word)))
    })
}

fn place(list: &str) -> Result<Place, Cause> {
    // In "1,5, 2" or "1,5 2", a comma between digits may be a decimal mark.
    let is_tight =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    let is_spaced = list.trim().contains([' ', '\t', ';']);
    if is_spaced && !list.contains('.') && list.as_bytes().windows(3).any(is_tight) {
        return Err(Cause::AmbiguousNumber(list.into()));
    }
    let mut values: Vec<_> = labelled(list).take(4).collect();
    values.sort_by_key(|&(axis, _)| axis);
    let is_unclear = values.windows(2).any(|pair| pair[1].0.is_some() && pair[0].0 == pair[1].0)
        || values.iter().any(|value| value.0.is_some() != values[0].0.is_some());
    let numbers: Result<Vec<f64>, _> = values.iter().map(|(_, word)| coordinate(word)).collect();
    let place = Place::try_from(numbers?).ok().filter(|_| !is_unclear);
    place.ok_or_else(|| Cause::expected(EXAMPLE, list))
}
