//! Events of any type, packed into two flat arrays.

use crate::{Event, EventType, FieldInfo, Packed, Subject, TraceEvent, Value};

/// The events of a run, in order.
#[derive(Clone, Debug, Default)]
pub struct Events {
    pub(crate) types: Vec<&'static EventType>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) payload: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// Where its fields start in the payload.
    pub(crate) offset: u32,
    /// Its position in the table of types.
    pub(crate) kind: u16,
    /// A bit for each field that was given. Other people's programs may print only some.
    pub(crate) given: u16,
}

/// Stands in `given` for an event whose every field has a name that is not known.
pub(crate) const UNREAD: u16 = 1 << (u16::BITS - 1);

impl<'a> FromIterator<Record<'a>> for Events {
    fn from_iter<I: IntoIterator<Item = Record<'a>>>(records: I) -> Self {
        let mut events = Self::default();
        records.into_iter().for_each(|record| events.push_record(record));
        events
    }
}

impl Events {
    /// How many events there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The memory that the events take.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + self.payload.len()
    }

    /// The types that occur, in order of first appearance.
    pub fn types(&self) -> &[&'static EventType] {
        &self.types
    }

    /// Whether an event of this type occurs.
    pub fn has(&self, kind: &EventType) -> bool {
        self.types.contains(&kind)
    }

    /// Whether an event of the type with this name occurs.
    #[doc(hidden)]
    pub fn has_named(&self, name: &str) -> bool {
        self.types.iter().any(|kind| kind.name == name)
    }

    /// The event at `index`, counted from 0.
    pub fn get(&self, index: usize) -> Option<Record<'_>> {
        (index < self.len()).then(|| self.record(index))
    }

    /// The event that led to `step`. Step N is the state after N events, so step 0 has none.
    pub fn at_step(&self, step: usize) -> Option<Record<'_>> {
        self.get(step.checked_sub(1)?)
    }

    /// Every event.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Record<'_>> + ExactSizeIterator {
        self.range(0..self.len())
    }

    /// The events with these indices.
    pub fn range(
        &self,
        indices: std::ops::Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Record<'_>> + ExactSizeIterator {
        (indices.start..indices.end.min(self.len())).map(|index| self.record(index))
    }

    /// Every event of one algorithm.
    pub fn of<E: Event>(&self) -> impl DoubleEndedIterator<Item = E> {
        self.iter().filter_map(|record| record.event())
    }

    /// Appends an event.
    pub fn push<E: Event>(&mut self, event: &E) {
        self.begin(event.kind(), u16::MAX);
        event.pack(&mut self.payload);
    }

    /// Appends an event of another trace.
    #[doc(hidden)]
    pub fn push_record(&mut self, record: Record) {
        self.begin(record.kind, record.given);
        self.payload.extend_from_slice(record.payload);
    }

    /// Keeps only the first `count` events.
    pub fn truncate(&mut self, count: usize) {
        if let Some(first_dropped) = self.entries.get(count) {
            self.payload.truncate(first_dropped.offset as usize);
            self.entries.truncate(count);
            // Types are numbered as they first appear.
            let last_type = self.entries.iter().map(|entry| usize::from(entry.kind)).max();
            self.types.truncate(last_type.map_or(0, |last| last + 1));
        }
    }

    /// Starts an event, whose fields the caller appends to the payload.
    #[inline]
    pub(crate) fn begin(&mut self, kind: &'static EventType, given: u16) {
        // The latest types are the likeliest, and there are a few dozen at most.
        let known = self.types.iter().rposition(|&other| other == kind);
        let position = known.unwrap_or_else(|| {
            self.types.push(kind);
            self.types.len() - 1
        });
        self.entries.push(Entry {
            offset: self.payload.len() as u32,
            kind: position as u16,
            given,
        });
    }

    #[inline]
    pub(crate) fn record(&self, index: usize) -> Record<'_> {
        let Entry { offset, kind, given } = self.entries[index];
        let end =
            self.entries.get(index + 1).map_or(self.payload.len(), |next| next.offset as usize);
        let payload = &self.payload[offset as usize..end];
        Record { step: index + 1, kind: self.types[usize::from(kind)], given, payload }
    }
}

/// One stored event, to be read by its type or by its description.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// The step that it leads to.
    pub step: usize,
    /// Its description.
    pub kind: &'static EventType,
    given: u16,
    payload: &'a [u8],
}

impl<'a> Record<'a> {
    /// Whether it is of this type.
    #[inline]
    pub fn is(&self, kind: &EventType) -> bool {
        self.kind == kind
    }

    /// The event, if it is one of `E`. A field that was not given is NaN, empty, or names nothing.
    pub fn event<E: Event>(&self) -> Option<E> {
        let position = E::types().iter().position(|kind| kind == self.kind)?;
        E::unpack(position, &mut Packed(self.payload))
    }

    /// Its `"type"`, be that one that no declaration has.
    pub fn name(&self) -> &'a str {
        let foreign = self.is(TraceEvent::KIND.Unknown).then(|| Packed(self.payload).take_bytes());
        foreign.and_then(|name| str::from_utf8(name).ok()).unwrap_or(self.kind.name)
    }

    /// Whether every field was given.
    pub fn is_complete(&self) -> bool {
        self.given.trailing_ones() as usize >= self.kind.fields.len()
    }

    /// Whether it came with fields, and none of them is known.
    #[doc(hidden)]
    pub fn is_unread(&self) -> bool {
        self.given == UNREAD
    }

    /// Whether it gives a part of its lesson's answer.
    #[doc(hidden)]
    pub fn is_answer(&self) -> bool {
        self.kind.answers.iter().any(|field| self.gives(field))
    }

    /// Whether the field of this name was given.
    pub fn gives(&self, name: &str) -> bool {
        let position = self.kind.fields.iter().position(|field| field.name == name);
        position.is_some_and(|position| self.given >> position & 1 == 1)
    }

    /// The name and value of each field that was given.
    #[doc(hidden)]
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, Value)> + use<'a> {
        let (mut input, given) = (Packed(self.payload), self.given);
        self.kind.fields.iter().enumerate().filter_map(move |(position, field)| {
            let value = Value::unpack(field.kind, &mut input);
            (given >> position & 1 == 1).then_some((field.name, value))
        })
    }

    /// The value of one field, if it was given.
    #[doc(hidden)]
    pub fn field(&self, name: &str) -> Option<Value> {
        self.fields().find(|(field, _)| *field == name).map(|(_, value)| value)
    }

    /// The things that it concerns, the chief one first.
    pub fn subjects(&self) -> impl Iterator<Item = Subject> + use<'a> {
        // Unpacking stops at the last field that names a thing, so that long lists go unread.
        let names_a_thing = |field: &FieldInfo| field.kind.names_a_thing();
        let count = self.kind.fields.iter().rposition(names_a_thing).map_or(0, |last| last + 1);
        self.fields().take(count).filter_map(|(_, value)| value.subject())
    }

    /// Whether it concerns `subject`.
    pub fn concerns(&self, subject: Subject) -> bool {
        self.subjects().any(|other| other == subject)
    }
}
