//! The syntax of Godot's text files: headings in brackets, each followed by its properties.
//!
//! ```text
//! [node name="Bridge" type="NavigationLink3D" parent="."]
//! end_position = Vector3(0, 0, 11)
//! ```

use crate::formats::number::coordinate;
use crate::formats::read::text::whole;
use crate::formats::{Cause, ReadError};

pub(super) struct Section<'a> {
    pub(super) line: usize,
    /// The first word of the heading.
    pub(super) tag: &'a str,
    attributes: Vec<Entry<'a>>,
    properties: Vec<Entry<'a>>,
}

/// `key = value`.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) line: usize,
    key: &'a str,
    pub(super) value: &'a str,
}

pub(super) fn parse(text: &str) -> Result<Vec<Section<'_>>, ReadError> {
    let mut sections: Vec<Section> = Vec::new();
    let (mut rest, mut next_line) = (text, 1);
    while !rest.is_empty() {
        let line = next_line;
        let is_comment = rest.trim_start_matches([' ', '\t']).starts_with(';');
        let length = match is_comment {
            true => rest.find('\n').unwrap_or(rest.len()),
            false => balanced(rest, |byte| byte == b'\n').ok_or(Cause::CutShort.at(line))?,
        };
        let row = rest[..length].trim();
        next_line += 1 + rest[..length].matches('\n').count();
        rest = rest.get(length + 1..).unwrap_or_default();
        if is_comment || row.is_empty() {
            continue;
        }
        match (row.strip_prefix('[').and_then(|row| row.strip_suffix(']')), sections.last_mut()) {
            (Some(heading), _) => sections.push(Section::new(heading, line)),
            (None, Some(section)) if let Some(entry) = Entry::new(row, line) => {
                section.properties.push(entry);
            }
            _ => return Err(Cause::expected("name = value", row).at(line)),
        }
    }
    Ok(sections)
}

/// The length of `text` up to a byte that `ends` it outside all strings and brackets.
fn balanced(text: &str, ends: impl Fn(u8) -> bool) -> Option<usize> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0usize, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' if is_quoted => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && ends(byte) => return Some(offset),
            _ => {}
        }
    }
    (depth == 0 && !is_quoted).then_some(text.len())
}

impl<'a> Section<'a> {
    fn new(mut heading: &'a str, line: usize) -> Self {
        let mut words = std::iter::from_fn(|| {
            let length = balanced(heading, |byte| byte.is_ascii_whitespace());
            let word;
            (word, heading) = heading.split_at(length.unwrap_or(heading.len()));
            heading = heading.trim_start();
            (!word.is_empty()).then_some(word)
        });
        let tag = words.next().unwrap_or_default();
        let attributes = words.filter_map(|word| Entry::new(word, line)).collect();
        Self { line, tag, attributes, properties: Vec::new() }
    }

    /// A value in the heading, without its quotes.
    pub(super) fn attribute(&self, key: &str) -> Option<&'a str> {
        self.attributes.iter().find(|entry| entry.key == key).map(|it| it.value.trim_matches('"'))
    }

    pub(super) fn property(&self, key: &str) -> Option<Entry<'a>> {
        self.properties.iter().rfind(|entry| entry.key == key).copied()
    }

    /// Godot writes no property that has its default.
    pub(super) fn is_on(&self, key: &str, default: bool) -> Result<bool, ReadError> {
        let Some(Entry { value, line, .. }) = self.property(key) else { return Ok(default) };
        value.parse().map_err(|_| Cause::expected("true", value).at(line))
    }

    pub(super) fn number(&self, key: &str, default: f64) -> Result<f64, ReadError> {
        let Some(Entry { value, line, .. }) = self.property(key) else { return Ok(default) };
        coordinate(value).map_err(|cause| cause.at(line))
    }

    /// The numbers of a property that is written as `example` is.
    pub(super) fn numbers<const N: usize>(
        &self,
        key: &str,
        example: &'static str,
    ) -> Result<Option<[f64; N]>, ReadError> {
        let Some(entry) = self.property(key) else { return Ok(None) };
        entry.numbers(example)?.try_into().map(Some).map_err(|_| entry.unlike(example))
    }
}

impl<'a> Entry<'a> {
    fn new(row: &'a str, line: usize) -> Option<Self> {
        let (key, value) = row.split_once('=')?;
        Some(Self { line, key: key.trim(), value: value.trim() })
    }

    pub(super) fn unlike(&self, example: &'static str) -> ReadError {
        Cause::expected(example, self.value).at(self.line)
    }

    /// What is between the parentheses, if the value starts as `example` does.
    pub(super) fn arguments(&self, example: &str) -> Option<&'a str> {
        let (name, rest) = self.value.split_once('(')?;
        (example.split('(').next() == Some(name.trim())).then_some(rest.strip_suffix(')')?.trim())
    }

    pub(super) fn numbers(&self, example: &'static str) -> Result<Vec<f64>, ReadError> {
        let list = self.arguments(example).ok_or_else(|| self.unlike(example))?;
        items(list).map(coordinate).collect::<Result<_, _>>().map_err(|cause| cause.at(self.line))
    }

    /// The lists in `[PackedInt32Array(…), …]`, which may be wrapped in `Array[…](…)`.
    pub(super) fn index_lists(&self) -> Result<Vec<Vec<i64>>, ReadError> {
        let unlike = || self.unlike("[PackedInt32Array(0, 1, 2)]");
        let bare = self.arguments("Array[PackedInt32Array]").unwrap_or(self.value);
        let inside =
            bare.strip_prefix('[').and_then(|it| it.strip_suffix(']')).ok_or_else(unlike)?;
        let lists = inside.trim().split_terminator(')').map(|list| {
            let list =
                list.trim_start_matches(|letter: char| letter == ',' || letter.is_whitespace());
            let indices = items(list.strip_prefix("PackedInt32Array(").ok_or_else(unlike)?);
            indices.map(whole).collect::<Result<_, _>>().map_err(|cause| cause.at(self.line))
        });
        lists.collect()
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.trim().split_terminator(',').map(str::trim)
}
