//! JSON that is opened a level at a time, so that each value knows its line and no tree is built.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::text::{line_at, offset_in};
use crate::formats::limits::MAX_POINTS;
use crate::formats::{Cause, Limit, ReadError};

/// A valid value in a file.
#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    pub(super) file: &'a str,
    pub(super) raw: &'a str,
}

/// The members of an object, in the file's order.
pub(super) struct Fields<'a>(pub(super) Vec<(Cow<'a, str>, Json<'a>)>);

pub(super) fn syntax_error(error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let detail = message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail);
    let detail = format!("{detail} (column {})", error.column()).as_str().into();
    let cause =
        if error.is_eof() { Cause::CutShort } else { Cause::Syntax { language: "JSON", detail } };
    cause.at(error.line())
}

impl<'a> Json<'a> {
    pub(super) fn parse(file: &'a str) -> Result<Self, ReadError> {
        let value: &RawValue = serde_json::from_str(file).map_err(|error| syntax_error(&error))?;
        Ok(Self { file, raw: value.get() })
    }

    pub(super) fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    pub(super) fn is_array(self) -> bool {
        self.raw.starts_with('[')
    }

    /// A string's content, or any other value as it is written.
    pub(super) fn text(self) -> Cow<'a, str> {
        match self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.into(),
            Some(escaped) => serde_json::from_str(self.raw).map_or(escaped.into(), Cow::Owned),
            None => self.raw.into(),
        }
    }

    pub(super) fn items(self) -> Result<Vec<Self>, ReadError> {
        if self.is_array() { self.parts() } else { Err(self.unlike("[…]")) }
    }

    pub(super) fn fields(self) -> Result<Fields<'a>, ReadError> {
        let parts = if self.is_object() { self.parts() } else { Err(self.unlike("{…}")) }?;
        Ok(Fields(parts.as_chunks().0.iter().map(|[key, value]| (key.text(), *value)).collect()))
    }

    fn parts(self) -> Result<Vec<Self>, ReadError> {
        let parts = serde_json::Deserializer::from_str(self.raw).deserialize_any(Parts(self.file));
        parts.map_err(|_| self.error(Cause::TooLarge(Limit::Points)))
    }

    pub(super) fn error(self, cause: Cause) -> ReadError {
        cause.at(line_at(self.file, offset_in(self.file, self.raw)))
    }

    /// The error for a value that should look like `example`.
    pub(super) fn unlike(self, example: &'static str) -> ReadError {
        let words: Vec<_> = self.raw.split_whitespace().take(80).collect();
        self.error(Cause::expected(example, &words.join(" ")))
    }
}

impl<'a> Fields<'a> {
    /// The value of `key`, in any letter case, unless it is null. Two of them are an error.
    pub(super) fn get(&self, key: &str) -> Result<Option<Json<'a>>, ReadError> {
        let mut found = self.0.iter().filter(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        let first = found.next().map(|&(_, value)| value);
        if let Some((_, second)) = found.next() {
            let detail = format!("duplicate field `{key}`").as_str().into();
            return Err(second.error(Cause::Syntax { language: "JSON", detail }));
        }
        Ok(first.filter(|value| value.raw != "null"))
    }
}

/// Collects the items of an array, or the keys and values of an object, up to the limit.
struct Parts<'a>(&'a str);

impl<'a> Parts<'a> {
    fn add<Fault: Error>(
        &self,
        parts: &mut Vec<Json<'a>>,
        part: &'a RawValue,
    ) -> Result<(), Fault> {
        parts.push(Json { file: self.0, raw: part.get() });
        if parts.len() > MAX_POINTS { Err(Fault::custom("too many")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for Parts<'a> {
    type Value = Vec<Json<'a>>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array or an object")
    }

    fn visit_seq<Items: SeqAccess<'a>>(
        self,
        mut items: Items,
    ) -> Result<Self::Value, Items::Error> {
        let mut parts = Vec::new();
        while let Some(item) = items.next_element()? {
            self.add(&mut parts, item)?;
        }
        Ok(parts)
    }

    fn visit_map<Pairs: MapAccess<'a>>(
        self,
        mut pairs: Pairs,
    ) -> Result<Self::Value, Pairs::Error> {
        let mut parts = Vec::new();
        while let Some((key, value)) = pairs.next_entry()? {
            self.add(&mut parts, key)?;
            self.add(&mut parts, value)?;
        }
        Ok(parts)
    }
}
