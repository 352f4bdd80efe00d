//! The types that an event's fields may have, and their compact form in memory.

use crate::{FieldInfo, Place, Point};

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldType {
    /// True or false.
    Flag,
    /// A whole number of 32 bits.
    Count,
    /// A whole number of 64 bits.
    BigCount,
    /// Any number, NaN included.
    Number,
    /// Two numbers.
    Point,
    /// Two numbers, kept to three decimals.
    RoughPoint,
    /// The number of a thing, with the noun for its kind.
    Id(&'static str),
    /// Two vertices.
    Edge,
    /// Three vertices.
    Triangle,
    /// One of these words.
    Word(&'static [&'static str]),
    /// Free text.
    Text,
    /// Any JSON.
    Json,
    /// A value, or `null`.
    Optional(&'static FieldType),
    /// Any number of values.
    List(&'static FieldType),
    /// Named values.
    Object(&'static [FieldInfo]),
}

impl FieldType {
    pub(crate) fn names_a_thing(self) -> bool {
        match self {
            Self::Id(_) | Self::Edge | Self::Triangle => true,
            Self::Optional(inner) => inner.names_a_thing(),
            _ => false,
        }
    }
}

/// A value that an event can carry: `bool`, `u32`, `u64`, `f64`, `String`, a point, a thing, an
/// `Option` or a `Vec` of those, and what [`ids!`](crate::ids), [`words!`](crate::words) and
/// [`fields!`](crate::fields) declare.
pub trait Field: Sized {
    /// How tools that know nothing of the event read it.
    #[doc(hidden)]
    const TYPE: FieldType;
    /// Appends its bytes.
    #[doc(hidden)]
    fn pack(&self, out: &mut Vec<u8>);
    /// Reads back what [`pack`](Self::pack) wrote.
    #[doc(hidden)]
    fn unpack(input: &mut Packed) -> Self;
}

/// Packed fields that are still to be read. Past its end it yields zeros, so reading cannot fail.
#[derive(Clone, Copy, Debug)]
pub struct Packed<'a>(pub &'a [u8]);

impl<'a> Packed<'a> {
    /// The next `N` bytes.
    #[inline]
    pub fn take<const N: usize>(&mut self) -> [u8; N] {
        let (bytes, rest) = self.0.split_first_chunk().unwrap_or((&[0; N], &[]));
        self.0 = rest;
        *bytes
    }

    /// The length of a list, each item of which takes at least a byte.
    pub fn take_length(&mut self) -> usize {
        (u32::unpack(self) as usize).min(self.0.len())
    }

    /// What [`pack_bytes`] wrote.
    pub fn take_bytes(&mut self) -> &'a [u8] {
        let length = self.take_length();
        let (bytes, rest) = self.0.split_at(length);
        self.0 = rest;
        bytes
    }
}

/// Appends `bytes`, after their length.
pub fn pack_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    (bytes.len() as u32).pack(out);
    out.extend_from_slice(bytes);
}

macro_rules! little_endian {
    ($($number:ty => $kind:ident),+) => {$(
        impl Field for $number {
            const TYPE: FieldType = FieldType::$kind;

            #[inline]
            fn pack(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            #[inline]
            fn unpack(input: &mut Packed) -> Self {
                Self::from_le_bytes(input.take())
            }
        }
    )+};
}

little_endian!(u32 => Count, u64 => BigCount, f64 => Number);

impl Field for bool {
    const TYPE: FieldType = FieldType::Flag;

    #[inline]
    fn pack(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn unpack(input: &mut Packed) -> Self {
        input.take() != [0]
    }
}

impl Field for Point {
    const TYPE: FieldType = FieldType::Point;

    #[inline]
    fn pack(&self, out: &mut Vec<u8>) {
        self.x.pack(out);
        self.y.pack(out);
    }

    fn unpack(input: &mut Packed) -> Self {
        Self::new(f64::unpack(input), f64::unpack(input))
    }
}

/// `[x, y]`, or `[x, height, z]`.
impl Field for Place {
    const TYPE: FieldType = Vec::<f64>::TYPE;

    fn pack(&self, out: &mut Vec<u8>) {
        Vec::from(*self).pack(out);
    }

    fn unpack(input: &mut Packed) -> Self {
        Vec::<f64>::unpack(input).try_into().unwrap_or(Point::UNKNOWN.into())
    }
}

impl Field for String {
    const TYPE: FieldType = FieldType::Text;

    fn pack(&self, out: &mut Vec<u8>) {
        pack_bytes(self.as_bytes(), out);
    }

    fn unpack(input: &mut Packed) -> Self {
        Self::from_utf8_lossy(input.take_bytes()).into_owned()
    }
}

impl<T: Field> Field for Option<T> {
    const TYPE: FieldType = FieldType::Optional(&T::TYPE);

    fn pack(&self, out: &mut Vec<u8>) {
        self.is_some().pack(out);
        if let Some(value) = self {
            value.pack(out);
        }
    }

    fn unpack(input: &mut Packed) -> Self {
        bool::unpack(input).then(|| T::unpack(input))
    }
}

impl<T: Field> Field for Vec<T> {
    const TYPE: FieldType = FieldType::List(&T::TYPE);

    fn pack(&self, out: &mut Vec<u8>) {
        (self.len() as u32).pack(out);
        self.iter().for_each(|item| item.pack(out));
    }

    fn unpack(input: &mut Packed) -> Self {
        (0..input.take_length()).map(|_| T::unpack(input)).collect()
    }
}
