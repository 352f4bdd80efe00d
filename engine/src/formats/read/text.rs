//! Text as editors and spreadsheets save it.

use std::borrow::Cow;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::formats::number::coordinate;
use crate::formats::{Cause, Note};

/// What surrounds text that was copied from a chat or a README.
const FENCE: &str = "```";

/// The text of a file, tidied. It is UTF-8 unless a byte order mark says UTF-16.
///
/// Other encodings, such as CP949, keep their digits, and lose only the letters of names.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    tidy(encoding_rs::UTF_8.decode(bytes).0)
}

/// Drops what joining and copying files leaves in them, and ends no line by CR alone.
fn tidy(text: Cow<'_, str>) -> Cow<'_, str> {
    // DOS ended a file with Ctrl-Z, and C programs forget to leave out the last NUL.
    let is_tidy = !text.contains('\u{feff}')
        && !text.starts_with(FENCE)
        && !text.ends_with(['\x1a', '\0'])
        && text.split('\r').skip(1).all(|rest| rest.starts_with('\n'));
    if is_tidy {
        return text;
    }
    let text = text.trim_end_matches(['\x1a', '\0']).replace('\u{feff}', "");
    let mut text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    if text.starts_with(FENCE) {
        text.drain(..text.find('\n').unwrap_or(0));
        text.truncate(text.trim_end().trim_end_matches(FENCE).len());
    }
    Cow::Owned(text)
}

/// The line that the byte at `offset` is on.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Where `part`, which is a slice of `text`, starts.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// The bytes that `text` stands for in Base64, with or without padding and line breaks.
pub(super) fn from_base64(text: &str) -> Option<Vec<u8>> {
    let mut letters = text.trim_end().trim_end_matches('=').as_bytes().to_vec();
    letters.retain(|letter| !letter.is_ascii_whitespace());
    STANDARD_NO_PAD.decode(letters).ok()
}

/// The words of a name in lower case: `NavMesh_2` has `nav` and `mesh`.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for letter in name.chars().take(200) {
        match words.last_mut() {
            _ if !letter.is_ascii_alphabetic() => {}
            Some(word)
                if last.is_ascii_uppercase()
                    || (last.is_ascii_lowercase() && letter.is_ascii_lowercase()) =>
            {
                word.push(letter.to_ascii_lowercase());
            }
            _ => words.push(letter.to_ascii_lowercase().into()),
        }
        last = letter;
    }
    words
}

/// The lines that are not blank, trimmed, each after its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, row)| !row.is_empty())
}

/// `word` as a count or an index.
pub(super) fn whole<Number: FromStr>(word: &str) -> Result<Number, Cause> {
    word.strip_suffix(".0").unwrap_or(word).parse().map_err(|_| Cause::NotAWholeNumber(word.into()))
}

/// Reads the coordinates of a file that has either decimal mark, but not both.
#[derive(Default)]
pub(super) struct Decimals {
    has_points: bool,
    has_commas: bool,
}

impl Decimals {
    pub(super) fn read(&mut self, word: &str) -> Result<f64, Cause> {
        let has_comma = word.contains(',');
        let value = if has_comma {
            coordinate(&word.replace(',', ".")).map_err(|cause| match cause {
                Cause::BadCoordinate(_) => Cause::BadCoordinate(word.into()),
                _ => Cause::NotANumber(word.into()),
            })?
        } else {
            coordinate(word)?
        };
        self.has_commas |= has_comma;
        self.has_points |= word.contains('.');
        if self.has_commas && self.has_points {
            return Err(Cause::AmbiguousNumber(word.into()));
        }
        Ok(value)
    }

    pub(super) fn note(&self) -> Option<Note> {
        self.has_commas.then_some(Note::DecimalCommas)
    }
}

/// Counts the lines that a reader passes over.
#[derive(Default)]
pub(super) struct Skipped {
    count: usize,
    first: Option<usize>,
}

impl Skipped {
    pub(super) fn add(&mut self, line: usize) {
        self.count += 1;
        self.first.get_or_insert(line);
    }

    pub(super) fn note(&self) -> Option<Note> {
        self.first.map(|first| Note::SkippedLines { count: self.count, first })
    }
}
