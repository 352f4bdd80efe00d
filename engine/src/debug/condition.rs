//! A test of one field of an event.

use std::cmp::Ordering;
use std::fmt;

use crate::mesh::VertexId;
use crate::trace::{FieldType, Record, Value};

/// A test of one field, such as `f > 40`, `side == left` or `triangle == 5·9·12`.
///
/// Case does not matter, and a number counts as it is shown: see [`decimals_shown`].
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    field: String,
    operator: &'static Operator,
    operand: String,
    /// The numbers in the operand, unless it is a word.
    numbers: Vec<Written>,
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

/// How a field that holds nothing may be written.
const NOTHING: [&str; 4] = ["null", "undefined", "none", "—"];

/// How many decimals of `value` a person is shown: three significant digits, and at least one.
pub fn decimals_shown(value: f64) -> i32 {
    let magnitude = libm::log10(value.abs()).floor();
    if magnitude.is_finite() { (2 - magnitude as i32).max(1) } else { 1 }
}

/// A number, and how precisely it was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Written {
    value: f64,
    decimals: i32,
}

impl Written {
    fn parse(text: &str) -> Option<Self> {
        let (digits, power) = text.split_once('e').unwrap_or((text, "0"));
        let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        let decimals = decimals.saturating_sub(power.parse().ok()?);
        Some(Self { value: text.parse().ok()?, decimals })
    }

    /// Every number of `1,200`, `(1.5, 2)`, `3–7` or `△5·9·12`.
    fn all_in(text: &str) -> Option<Vec<Self>> {
        let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
        let (mut spaced, mut before) = (String::new(), ' ');
        for letter in text.chars() {
            match letter {
                ',' if is_grouped && !text.contains(['.', '(', ' ']) => {}
                ',' | '·' | '–' | '△' | '(' | ')' | '[' | ']' => spaced.push(' '),
                '-' if before.is_ascii_digit() => spaced.push(' '),
                '∞' => spaced.push_str("inf"),
                _ => spaced.push(letter),
            }
            before = letter;
        }
        spaced.split_whitespace().map(Self::parse).collect()
    }

    /// How `number` stands to this, once it is rounded as a person would have read it.
    fn order(self, number: f64, wants_order: bool) -> Option<Ordering> {
        // A sentence may give two decimals where the list of events gives three.
        let decimals = match self.decimals {
            2.. if !wants_order => self.decimals,
            typed => typed.max(decimals_shown(number)),
        };
        let half_a_digit = 0.500_001 * libm::exp10(-f64::from(decimals));
        let is_same = (number != 0.0 && (number - self.value).abs() <= half_a_digit)
            || (number.is_nan() && self.value.is_nan());
        if is_same { Some(Ordering::Equal) } else { number.partial_cmp(&self.value) }
    }
}

impl Condition {
    /// Reads a field's name, one of `< <= == != >= >`, and a word or some numbers.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace('≤', "<=").replace('≥', ">=").replace('≠', "!=");
        let text = text.replace('−', "-").replace("!==", "!=").replace("===", "==");
        let (operator, (field, operand)) =
            OPERATORS.iter().find_map(|operator| Some((operator, text.split_once(operator.0)?)))?;
        let (field, operand) = (field.trim(), operand.trim().trim_matches(['"', '\'']));
        // A program's variable may be in any script, and have parts: `path[2].x`.
        let is_name = field
            .chars()
            .all(|it| !it.is_ascii() || it.is_ascii_alphanumeric() || "_$.[]".contains(it));
        let is_sound = is_name && !field.is_empty() && !operand.is_empty();
        (is_sound && !operand.contains(['<', '=', '>']))
            .then(|| Self::new(field, operator, operand))
    }

    fn new(field: &str, operator: &'static Operator, operand: &str) -> Self {
        let operand = operand.to_ascii_lowercase();
        let numbers = Written::all_in(&operand).unwrap_or_default();
        Self { field: field.to_owned(), operator, operand, numbers }
    }

    /// What the field is compared with, in lower case.
    pub fn operand(&self) -> &str {
        &self.operand
    }

    /// The same test against another operand.
    pub fn against(&self, operand: &str) -> Self {
        Self::new(&self.field, self.operator, operand)
    }

    /// The field that it tests.
    pub fn field(&self) -> &str {
        &self.field
    }

    fn wants_order(&self) -> bool {
        self.operator.1[0] != self.operator.1[2]
    }

    /// Whether it means anything for a field of this type.
    pub fn fits(&self, kind: FieldType) -> bool {
        let (word, numbers) = (self.operand.as_str(), self.numbers.len());
        match kind {
            FieldType::Count | FieldType::BigCount | FieldType::Number | FieldType::Id(_) => {
                numbers == 1
            }
            FieldType::Optional(&inner) if self.fits(inner) => true,
            _ if self.wants_order() => false,
            FieldType::Optional(_) => NOTHING.contains(&word),
            FieldType::Flag => matches!(word, "true" | "false"),
            FieldType::Word(words) => words.contains(&word),
            FieldType::Text => true,
            FieldType::Point | FieldType::RoughPoint | FieldType::Edge => numbers == 2,
            FieldType::Triangle => numbers == 3,
            FieldType::List(FieldType::Number) => numbers > 0,
            FieldType::List(_) | FieldType::Object(_) | FieldType::Json => false,
        }
    }

    /// Whether the event has that field, with a value that passes.
    pub fn holds(&self, record: &Record) -> bool {
        record.field(&self.field.to_ascii_lowercase()).is_some_and(|value| self.passes(&value))
    }

    /// Whether the field may have this value.
    pub fn passes(&self, value: &Value) -> bool {
        let order = match (value.number(), &self.numbers[..]) {
            (Some(number), [written]) => written.order(number, self.wants_order()),
            _ => self.equals(value).then_some(Ordering::Equal).filter(|_| !self.wants_order()),
        };
        self.operator.1[order.map_or(3, |order| (order as i8 + 1) as usize)]
    }

    fn equals(&self, value: &Value) -> bool {
        let is = |written: &Written, number| written.order(number, false) == Some(Ordering::Equal);
        let in_order = |numbers: &[f64]| {
            numbers.len() == self.numbers.len()
                && self.numbers.iter().zip(numbers).all(|(written, &number)| is(written, number))
        };
        let in_any_order = |vertices: &[VertexId]| {
            let mut numbers = vertices.iter().map(|vertex| f64::from(vertex.0.cast_signed()));
            vertices.len() == self.numbers.len()
                && numbers.all(|number| self.numbers.iter().any(|it| it.value == number))
        };
        match value {
            Value::Null => NOTHING.contains(&self.operand.as_str()),
            Value::Flag(flag) => self.operand == if *flag { "true" } else { "false" },
            Value::Word(word) => self.operand == *word,
            Value::Text(text) => self.operand.eq_ignore_ascii_case(text),
            Value::Point(point) => in_order(&[point.x, point.y]),
            Value::List(items) => in_order(&Vec::from_iter(items.iter().filter_map(Value::number))),
            Value::Edge(edge) => in_any_order(&edge.0),
            Value::Triangle(triangle) => in_any_order(&triangle.corners()),
            Value::Count(_)
            | Value::Number(_)
            | Value::Id(..)
            | Value::Object(_)
            | Value::Json(_) => false,
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {}", self.field, self.operator.0, self.operand)
    }
}
