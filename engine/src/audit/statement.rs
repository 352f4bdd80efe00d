//! One event under audit, and the ways to hold it to something.
//!
//! A field that the event leaves out is not judged. Nor is one whose right value is unknown, which
//! `None` or a NaN says.

use std::cell::OnceCell;

use super::{Discrepancy, Tie};
use crate::geometry::Point;
use crate::trace::{Event, Field, Level, Record, Trace, TraceEvent, Value};

/// Says what some fields should be: `follows!(said, Measured; f = g + h)`. After the tie may come
/// how far their numbers may be off.
macro_rules! follows {
    ($said:ident, $tie:ident; $($rest:tt)+) => {
        follows!($said, $tie, $said.slack; $($rest)+)
    };
    ($said:ident, $tie:ident, $slack:expr; $($field:ident = $expected:expr),+ $(,)?) => {{
        let slack = $slack;
        $(
            let expected = $expected;
            $said.follows($crate::audit::Tie::$tie, (stringify!($field), &$field), expected, slack);
        )+
    }};
}

/// Says what must be true if these fields are given: `holds!(said, Decided; g, best => g < best)`.
macro_rules! holds {
    ($said:ident, $tie:ident; $($field:ident),+ => $condition:expr) => {
        if $($said.gives(stringify!($field)))&&+ {
            let is_true = $condition;
            $said.holds($crate::audit::Tie::$tie, Some([$(stringify!($field)),+][0]), is_true);
        }
    };
    ($said:ident, $tie:ident; $condition:expr) => {{
        let is_true = $condition;
        $said.holds($crate::audit::Tie::$tie, None, is_true);
    }};
}

/// A field's value, unless the event leaves it out.
macro_rules! given {
    ($said:ident.$field:ident) => {
        $said.gives(stringify!($field)).then_some($field)
    };
}

pub(crate) use {follows, given, holds};

pub(crate) struct Statement<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) record: Record<'a>,
    /// How far a length may be off.
    pub(crate) slack: f64,
    fields: OnceCell<Vec<(&'static str, Value)>>,
    is_held: bool,
    discrepancy: Option<Discrepancy>,
}

impl<'a> Statement<'a> {
    pub(super) fn new(trace: &'a Trace, record: Record<'a>, slack: f64) -> Self {
        Self { trace, record, slack, fields: OnceCell::new(), is_held: false, discrepancy: None }
    }

    pub(super) fn conclude(self) -> (bool, Option<Discrepancy>) {
        (self.is_held, self.discrepancy)
    }

    pub(crate) fn gives(&self, field: &str) -> bool {
        self.record.gives(field)
    }

    /// Whether some events of this algorithm were left out here, so that it cannot be followed.
    pub(crate) fn is_gap_in<E: Event>(&self) -> bool {
        matches!(self.record.event(), Some(TraceEvent::Gap { .. }))
            && self
                .trace
                .events
                .at_step(self.record.step - 1)
                .and_then(|it| it.event::<E>())
                .is_some()
    }

    /// The turns of the stage that this event opens, if they are all on record.
    pub(crate) fn turns_ahead(&self) -> Option<u32> {
        let mut turns = 0;
        for record in self.trace.events.range(self.record.step..usize::MAX) {
            match record.kind.level {
                Level::Stage => return (turns > 0 && !record.kind.is_note()).then_some(turns),
                Level::Iteration => turns += 1,
                Level::Step | Level::Fine => {}
            }
        }
        None
    }

    /// Whether two points are the same but for rounding.
    pub(crate) fn is_near(&self, one: Point, other: Point) -> bool {
        one.distance(other) <= self.slack
    }

    pub(crate) fn follows<T: Field>(
        &mut self,
        tie: Tie,
        (field, _): (&'static str, &T),
        expected: impl Into<Option<T>>,
        slack: f64,
    ) {
        // What was worked out from a field that is not given is NaN.
        let expected = expected.into().map(|it| Value::of(&it));
        if let Some(expected) = expected.filter(|it| !it.has_nan() && !slack.is_nan()) {
            self.expect(tie, field, &expected, slack);
        }
    }

    pub(crate) fn holds(
        &mut self,
        tie: Tie,
        field: Option<&'static str>,
        is_true: impl Into<Option<bool>>,
    ) {
        let is_true = is_true.into();
        self.is_held |= is_true.is_some();
        if is_true == Some(false) {
            self.object(tie, field.map(str::to_owned), None);
        }
    }

    /// Holds the type, and each field that is given, to those of another event.
    pub(crate) fn repeats(&mut self, tie: Tie, expected: Option<Record>) {
        match expected.filter(|expected| expected.kind.name == self.record.kind.name) {
            None => self.holds(tie, None, false),
            Some(expected) => {
                self.is_held |= expected.kind.fields.is_empty();
                expected
                    .fields()
                    .for_each(|(field, value)| self.expect(tie, field, &value, self.slack));
            }
        }
    }

    fn value(&self, field: &str) -> Option<&Value> {
        let fields = self.fields.get_or_init(|| self.record.fields().collect());
        fields.iter().find(|(name, _)| *name == field).map(|(_, value)| value)
    }

    fn expect(&mut self, tie: Tie, field: &'static str, expected: &Value, slack: f64) {
        let Some(value) = self.value(field) else { return };
        let wrong = (!expected.agrees_with(value, slack)).then(|| {
            let (way, values) = value.narrow(expected, slack);
            (format!("{field}{way}"), values.map(Value::clone))
        });
        self.is_held = true;
        if let Some((field, values)) = wrong {
            self.object(tie, Some(field), Some(values));
        }
    }

    fn object(&mut self, tie: Tie, field: Option<String>, values: Option<[Value; 2]>) {
        let culprit =
            values.as_ref().map(|[given, _]| given).or_else(|| self.value(field.as_ref()?));
        let place = if let Some(&Value::Point(point)) = culprit { point } else { Point::UNKNOWN };
        self.discrepancy.get_or_insert(Discrepancy {
            step: self.record.step,
            tie,
            field,
            values,
            place,
        });
    }

    /// Says where the discrepancy that was just found is, unless its field has said so.
    pub(crate) fn point_at(&mut self, place: Point) {
        if let Some(found) = self.discrepancy.as_mut().filter(|it| !it.place.is_finite()) {
            found.place = place;
        }
    }
}
