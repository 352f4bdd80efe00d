//! Where to stop.

use std::cmp::Ordering;
use std::fmt;

use crate::trace::{Record, Subject, Value};

/// The events that a breakpoint watches.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// Those of these types. A line of pseudocode is the types that it emits.
    Types(Vec<&'static str>),
    /// Those that concern this thing.
    Subject(Subject),
}

/// A place to stop.
#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    /// The events that it watches.
    pub target: Target,
    /// What must also be true of one.
    pub condition: Option<Condition>,
}

impl Breakpoint {
    /// Whether it stops at this event.
    pub fn hits(&self, record: &Record) -> bool {
        let is_watched = match &self.target {
            Target::Types(names) => names.contains(&record.kind.name),
            Target::Subject(subject) => record.concerns(*subject),
        };
        is_watched && self.condition.as_ref().is_none_or(|condition| condition.holds(record))
    }
}

/// A test of one field, such as `f > 40` or `side == left`.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    field: String,
    operator: &'static Operator,
    operand: String,
}

/// A sign, and whether it accepts less, equal, greater and incomparable.
type Operator = (&'static str, [bool; 4]);

/// Longer signs come first, so that `>=` is not read as `>`.
static OPERATORS: [Operator; 7] = [
    ("<=", [true, true, false, false]),
    (">=", [false, true, true, false]),
    ("==", [false, true, false, false]),
    ("!=", [true, false, true, true]),
    ("<", [true, false, false, false]),
    (">", [false, false, true, false]),
    ("=", [false, true, false, false]),
];

impl Condition {
    /// Reads a field's name, one of `< <= == != >= >`, and a number or a word.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace('≤', "<=").replace('≥', ">=").replace('−', "-");
        let (operator, (field, operand)) =
            OPERATORS.iter().find_map(|operator| Some((operator, text.split_once(operator.0)?)))?;
        let (field, operand) = (field.trim(), operand.trim().trim_matches('"'));
        let is_name = |word: &str| {
            !word.is_empty()
                && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        };
        let compares_order = operator.1[0] != operator.1[2];
        let fits = operand.parse::<f64>().is_ok() || (is_name(operand) && !compares_order);
        (is_name(field) && fits).then(|| Self {
            field: field.to_owned(),
            operator,
            operand: operand.to_owned(),
        })
    }

    /// The field that it tests.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// Whether the event has that field, with a value that passes.
    pub fn holds(&self, record: &Record) -> bool {
        let same_word = |word: &str| (word == self.operand).then_some(Ordering::Equal);
        let order = match record.field(&self.field) {
            Some(Value::Word(word)) => same_word(word),
            Some(Value::Flag(flag)) => same_word(if flag { "true" } else { "false" }),
            Some(value) => match (value.number(), self.operand.parse::<f64>()) {
                (Some(number), Ok(operand)) if number.is_nan() && operand.is_nan() => {
                    Some(Ordering::Equal)
                }
                (Some(number), Ok(operand)) => number.partial_cmp(&operand),
                _ => return false,
            },
            None => return false,
        };
        self.operator.1[order.map_or(3, |order| (order as i8 + 1) as usize)]
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {}", self.field, self.operator.0, self.operand)
    }
}
