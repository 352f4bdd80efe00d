//! Reads a trace from JSON Lines, whoever wrote it.

use std::collections::BTreeMap;
use std::io::{self, BufRead};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::error::shorten;
use crate::parse::read_event;
use crate::{
    EventType, Events, FORMAT, Family, JsonWorld, MAX_TRACE_BYTES, Role, Scenario, Stranger, Trace,
    TraceCause, TraceError, VERSION, WorldData, event_types,
};

/// Gives the events that a lesson's traces may hold, unless there is no such lesson.
type Lessons<'a> = &'a dyn Fn(&str) -> Option<&'static [Family]>;

impl<W: WorldData> Trace<W> {
    /// Reads a whole file, in which the events of `families` are expected.
    ///
    /// A trace that stops early opens as far as it goes. An event may leave out any field, and an
    /// event of an unknown type is kept as text. A [`TraceError`] comes as `InvalidData`.
    pub fn from_json_lines(
        mut file: impl BufRead,
        families: &'static [Family],
    ) -> io::Result<Self> {
        let invalid = |error| io::Error::new(io::ErrorKind::InvalidData, error);
        let mut reader = Reader::new(families);
        while let bytes @ [_, ..] = file.fill_buf()? {
            let count = bytes.len();
            reader.feed(bytes).map_err(invalid)?;
            file.consume(count);
        }
        reader.finish().map_err(invalid)
    }

    /// Reads a trace of any of these `lessons`.
    #[doc(hidden)]
    pub fn read(text: &str, lessons: Lessons) -> Result<Self, TraceError> {
        let mut reader = Reader::by_lesson(lessons);
        reader.feed(text.as_bytes())?;
        reader.finish()
    }
}

/// Reads a trace a piece at a time, so that a file which is still growing can be followed.
pub struct Reader<'a, W = JsonWorld> {
    expected: Expected<'a>,
    /// The trace and its types of event, from its header on.
    opened: Option<(Trace<W>, Vec<&'static EventType>)>,
    /// What has come of the next line.
    pending: Vec<u8>,
    line: usize,
    bytes: usize,
    /// A line that stops in the middle is no fault if it turns out to be the last.
    torn: Option<TraceError>,
}

enum Expected<'a> {
    Always(&'static [Family]),
    ByLesson(Lessons<'a>),
}

impl<'a, W: WorldData> Reader<'a, W> {
    /// A reader that expects the events of `families`.
    pub fn new(families: &'static [Family]) -> Self {
        Self::expecting(Expected::Always(families))
    }

    /// A reader that expects the events of the lesson that the header names.
    #[doc(hidden)]
    pub fn by_lesson(lessons: Lessons<'a>) -> Self {
        Self::expecting(Expected::ByLesson(lessons))
    }

    fn expecting(expected: Expected<'a>) -> Self {
        Self { expected, opened: None, pending: Vec::new(), line: 0, bytes: 0, torn: None }
    }

    /// Takes the next bytes of the file, which may end anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), TraceError> {
        self.bytes = self.bytes.saturating_add(bytes.len());
        if self.bytes > MAX_TRACE_BYTES {
            return Err(TraceError { line: self.line + 1, cause: TraceCause::TooLarge });
        }
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.pending.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.end_line()?;
            }
        }
        Ok(())
    }

    /// The trace as far as its last whole line, once its header has come.
    pub fn trace(&self) -> Option<&Trace<W>> {
        self.opened.as_ref().map(|(trace, _)| trace)
    }

    /// The trace, now that no more will come.
    pub fn finish(mut self) -> Result<Trace<W>, TraceError> {
        self.end_line()?;
        let no_header = TraceError { line: 1, cause: TraceCause::NoHeader };
        self.opened.map(|(trace, _)| trace).ok_or(no_header)
    }

    fn end_line(&mut self) -> Result<(), TraceError> {
        self.line += 1;
        let bytes = std::mem::take(&mut self.pending);
        match (String::from_utf8_lossy(&bytes).trim(), &self.torn) {
            ("", _) => Ok(()),
            (_, Some(torn)) => Err(torn.clone()),
            (text, None) => {
                self.read_line(text).map_err(|cause| TraceError { line: self.line, cause })
            }
        }
    }

    fn read_line(&mut self, text: &str) -> Result<(), TraceCause> {
        let Some((trace, types)) = &mut self.opened else {
            let trace = read_header(text, self.line)?;
            let lesson = &trace.scenario.lesson;
            let families = match self.expected {
                Expected::Always(families) => families,
                Expected::ByLesson(lessons) => {
                    lessons(lesson).ok_or_else(|| TraceCause::UnknownLesson(shorten(lesson)))?
                }
            };
            self.opened = Some((trace, event_types(families).collect()));
            return Ok(());
        };
        if !trace.is_cut_short() {
            return Err(TraceCause::AfterEnd);
        }
        match serde_json::from_str(text) {
            Ok(json) => {
                read_event(&json, (text, self.line), types, &mut trace.events, &mut trace.origin)
            }
            Err(error) if error.is_eof() => {
                self.torn = Some(TraceError { line: self.line, cause: TraceCause::json(&error) });
                Ok(())
            }
            Err(error) => Err(TraceCause::json(&error)),
        }
    }
}

/// The trace that this line opens, with no events yet.
fn read_header<W: WorldData>(text: &str, line: usize) -> Result<Trace<W>, TraceCause> {
    check_stamp(text)?;
    // Reading the line twice is far lighter than `flatten`, which buffers a whole mesh.
    let scenario = serde_json::from_str(text).map_err(|error| TraceCause::json(&error))?;
    let world: W = serde_json::from_str(text).map_err(|error| TraceCause::json(&error))?;
    let mut trace = Trace::new(scenario, world.vetted()?, Events::default());

    if let Some(world_keys) = W::KEYS {
        let known = own_keys().chain(world_keys.iter().copied());
        let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).unwrap_or_default();
        for key in keys.keys().filter(|key| known.clone().all(|known| known != *key)) {
            trace.origin.meet(Stranger::new(shorten(key), Role::Header, line, known.clone()));
        }
    }
    Ok(trace)
}

fn check_stamp(text: &str) -> Result<(), TraceCause> {
    #[derive(Deserialize)]
    struct Stamp {
        format: String,
        version: f64,
    }

    match serde_json::from_str(text) {
        Ok(Stamp { format, version }) if format == FORMAT && version > VERSION as f64 => {
            Err(TraceCause::Newer(version.ceil() as u64))
        }
        Ok(Stamp { format, version: 1.0.. }) if format == FORMAT => Ok(()),
        Err(error) if !error.is_data() && text.contains(FORMAT) => Err(TraceCause::json(&error)),
        _ => Err(TraceCause::NoHeader),
    }
}

/// The keys of the header that are not the world's.
pub(crate) fn own_keys<'a>() -> impl Iterator<Item = &'a str> + Clone {
    ["format", "version"].into_iter().chain(Scenario::KEYS)
}
