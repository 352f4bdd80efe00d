//! A field's value, for tools that work on events of any type.

use crate::{Edge, Field, FieldType, Packed, Point, RoughPoint, Triangle, VertexId};

/// A thing that events concern, and that can be pointed at. Every id converts into one.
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
    Json(String),
    List(Vec<Value>),
    Object(Vec<(&'static str, Value)>),
}

impl Value {
    pub(crate) fn unpack(kind: FieldType, input: &mut Packed) -> Self {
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
            FieldType::Json => Self::Json(Field::unpack(input)),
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

    /// What a trace would hold for `field`.
    pub fn of<T: Field>(field: &T) -> Self {
        let mut bytes = Vec::new();
        field.pack(&mut bytes);
        Self::unpack(T::TYPE, &mut Packed(&bytes))
    }

    /// Whether any of its numbers is NaN.
    pub fn has_nan(&self) -> bool {
        match self {
            Self::Number(number) => number.is_nan(),
            Self::Point(point) => point.x.is_nan() || point.y.is_nan(),
            Self::List(items) => items.iter().any(Self::has_nan),
            Self::Object(fields) => fields.iter().any(|(_, value)| value.has_nan()),
            _ => false,
        }
    }

    /// Whether the two mean the same, with numbers that are off by no more than `tolerance`. A
    /// triangle may wind either way, and a list of triangles or edges be in any order.
    pub fn agrees_with(&self, other: &Self, tolerance: f64) -> bool {
        let near = |a: f64, b: f64, slack: f64| {
            a == b || (a.is_nan() && b.is_nan()) || ((a - b).abs() <= slack && slack.is_finite())
        };
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => near(*a, *b, tolerance + 1e-9 * a.abs()),
            (Self::Point(a), Self::Point(b)) => {
                near(a.x, b.x, tolerance) && near(a.y, b.y, tolerance)
            }
            (Self::Triangle(_) | Self::Edge(_), _) => self.corners() == other.corners(),
            (Self::List(a), Self::List(b)) => match (as_set(a), as_set(b)) {
                (Some(a), Some(b)) => a == b,
                _ => {
                    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.agrees_with(b, tolerance))
                }
            },
            (Self::Object(a), Self::Object(b)) => {
                a.iter().zip(b).all(|((_, a), (_, b))| a.agrees_with(b, tolerance))
            }
            _ => self == other,
        }
    }

    /// The innermost parts at which two values disagree, and the way to them, such as `[3].point`.
    pub fn narrow<'a>(&'a self, other: &'a Self, tolerance: f64) -> (String, [&'a Self; 2]) {
        let differ = |a: &Self, b: &Self| !a.agrees_with(b, tolerance);
        let inner = match (self, other) {
            (Self::List(a), Self::List(b)) if a.len() == b.len() => {
                let mut items = a.iter().zip(b).enumerate();
                items
                    .find(|(_, (a, b))| differ(a, b))
                    .map(|(index, pair)| (format!("[{index}]"), pair))
            }
            (Self::Object(a), Self::Object(b)) => {
                let mut fields = a.iter().zip(b);
                fields
                    .find(|((_, a), (_, b))| differ(a, b))
                    .map(|((name, a), (_, b))| (format!(".{name}"), (a, b)))
            }
            _ => None,
        };
        inner.map_or((String::new(), [self, other]), |(way, (a, b))| {
            let (further, parts) = a.narrow(b, tolerance);
            (way + &further, parts)
        })
    }

    /// The corners of a triangle in order of their numbers, or the ends of an edge and one again.
    pub fn corners(&self) -> Option<[VertexId; 3]> {
        match *self {
            Self::Triangle(triangle) => Some(triangle.unwound()),
            Self::Edge(edge) => Some([0, 1, 1].map(|end| edge.undirected().0[end])),
            _ => None,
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

fn as_set(items: &[Value]) -> Option<Vec<[VertexId; 3]>> {
    let mut set: Vec<_> = items.iter().map(Value::corners).collect::<Option<_>>()?;
    set.sort_unstable();
    Some(set)
}
