//! A field's value, for tools that work on events of any type.

use super::{Field, FieldType, Packed, RoughPoint};
use crate::geometry::Point;
use crate::mesh::{Edge, Triangle};

/// A thing that events concern, and that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// A thing with a number, such as `("portal", 7)`.
    Numbered(&'static str, u32),
    /// An edge, in either direction.
    Edge(Edge),
    /// A triangle.
    Triangle(Triangle),
}

/// The value of a field. There is a variant for each [`FieldType`].
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Value {
    Null,
    Flag(bool),
    Count(u64),
    Number(f64),
    Point(Point),
    Id(&'static str, u32),
    Edge(Edge),
    Triangle(Triangle),
    Word(&'static str),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(&'static str, Value)>),
}

impl Value {
    pub(super) fn unpack(kind: FieldType, input: &mut Packed) -> Self {
        match kind {
            FieldType::Flag => Self::Flag(Field::unpack(input)),
            FieldType::Count => Self::Count(u32::unpack(input).into()),
            FieldType::BigCount => Self::Count(Field::unpack(input)),
            FieldType::Number => Self::Number(Field::unpack(input)),
            FieldType::Point => Self::Point(Field::unpack(input)),
            FieldType::RoughPoint => Self::Point(RoughPoint::unpack(input).0),
            FieldType::Id(noun) => Self::Id(noun, Field::unpack(input)),
            FieldType::Edge => Self::Edge(Field::unpack(input)),
            FieldType::Triangle => Self::Triangle(Field::unpack(input)),
            FieldType::Word(words) => {
                let [position] = input.take();
                words.get(usize::from(position)).map_or(Self::Null, |word| Self::Word(word))
            }
            FieldType::Text => Self::Text(Field::unpack(input)),
            FieldType::Optional(&inner) => match bool::unpack(input) {
                true => Self::unpack(inner, input),
                false => Self::Null,
            },
            FieldType::List(&item) => {
                Self::List((0..input.take_length()).map(|_| Self::unpack(item, input)).collect())
            }
            FieldType::Object(fields) => Self::Object(
                fields.iter().map(|field| (field.name, Self::unpack(field.kind, input))).collect(),
            ),
        }
    }

    /// The thing that this value names, if it names one.
    pub fn subject(&self) -> Option<Subject> {
        match *self {
            Self::Id(noun, number) => Some(Subject::Numbered(noun, number)),
            Self::Edge(edge) => Some(edge.into()),
            Self::Triangle(triangle) => Some(triangle.into()),
            _ => None,
        }
    }

    /// This value as a number, if it is one.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Count(count) => Some(count as f64),
            Self::Number(number) => Some(number),
            Self::Id(_, number) => Some(number.cast_signed().into()),
            _ => None,
        }
    }
}
