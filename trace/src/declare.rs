//! The macros with which an algorithm declares its events and their field types.

/// Declares an enum of events, and the [`EventType`](crate::EventType) of each.
///
/// Each variant has its name in a file, its [`Level`](crate::Level), and any of these options:
///
/// | Option | Says |
/// |---|---|
/// | `because = Family::KIND.Variant` | The latest event of that type brings this one about. |
/// | `unordered` | A correct program may emit a run of these in any order. |
/// | `answers = &["field"]` | These fields are a part of the result, and no mere working. |
///
/// The enum implements [`Event`](crate::Event), and serde's traits in the shape of a line of a
/// file. `Family::KIND.Variant` is a variant's `&'static EventType`, in constants too.
#[macro_export]
macro_rules! events {
    (
        $(#[$meta:meta])*
        $vis:vis enum $family:ident {$(
            $(#[doc = $doc:literal])+
            $variant:ident($name:literal, $level:ident $(, $option:ident $(= $value:expr)?)*) {$(
                $(#[doc = $field_doc:literal])+
                $field:ident: $type:ty
            ),* $(,)?}
        ),+ $(,)?}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $vis enum $family {$(
            $(#[doc = $doc])+
            $variant {$( $(#[doc = $field_doc])+ $field: $type ),*}
        ),+}

        const _: () = {
            use $crate::internals::{FieldInfo, Packed, serde};
            use $crate::{Event, EventType, Field, Level};

            #[allow(clippy::enum_variant_names)]
            enum Position { $($variant),+ }

            static TYPES: [EventType; [$($name),+].len()] = [$(
                EventType::new($name, Level::$level, $crate::internals::described(concat!($($doc),+)), &[$(
                    FieldInfo {
                        name: stringify!($field),
                        doc: $crate::internals::described(concat!($($field_doc),+)),
                        kind: <$type as Field>::TYPE,
                    }
                ),*])$(.$option($($crate::event_option!($option = $value))?))*
            ),+];

            /// The type of each variant.
            #[allow(non_snake_case, dead_code, unreachable_pub)]
            pub struct Kinds {$( $(#[doc = $doc])+ pub $variant: &'static EventType ),+}

            impl $family {
                /// The type of each variant, as a field of that name.
                #[allow(dead_code, unreachable_pub)]
                pub const KIND: Kinds = Kinds {$( $variant: &TYPES[Position::$variant as usize] ),+};
            }

            impl Event for $family {
                fn types() -> &'static [EventType] {
                    &TYPES
                }

                fn position(&self) -> usize {
                    match self {$( Self::$variant { .. } => Position::$variant as usize ),+}
                }

                fn pack(&self, out: &mut Vec<u8>) {
                    match self {$( Self::$variant { $($field),* } => { $($field.pack(out);)* } )+}
                }

                fn unpack(position: usize, input: &mut Packed) -> Option<Self> {
                    $(if position == Position::$variant as usize {
                        return Some(Self::$variant { $($field: Field::unpack(input)),* });
                    })+
                    None
                }
            }

            // Both are generic, so a program that never calls them does not carry them.
            impl serde::Serialize for $family {
                fn serialize<S: serde::Serializer>(&self, to: S) -> ::core::result::Result<S::Ok, S::Error> {
                    $crate::internals::serialize_event(self, to)
                }
            }

            impl<'de> serde::Deserialize<'de> for $family {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> ::core::result::Result<Self, D::Error> {
                    $crate::internals::deserialize_event(from)
                }
            }
        };
    };
}

/// The argument of an option. A cause is looked up late, since it may be in the table being built.
#[doc(hidden)]
#[macro_export]
macro_rules! event_option {
    (because = $cause:expr) => {
        || $cause
    };
    ($option:ident = $value:expr) => {
        $value
    };
}

/// Declares typed numbers for the things that events concern, each with the noun for its kind.
#[macro_export]
macro_rules! ids {
    ($( $(#[$meta:meta])* $vis:vis struct $id:ident($noun:literal); )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $vis struct $id(pub u32);

        impl $id {
            /// The number as an index.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }

            /// The id that `subject` names, if it is of this kind.
            #[doc(hidden)]
            pub fn of(subject: $crate::Subject) -> Option<Self> {
                match subject {
                    $crate::Subject::Numbered($noun, number) => Some(Self(number)),
                    _ => None,
                }
            }
        }

        impl From<$id> for $crate::Subject {
            fn from(id: $id) -> Self {
                Self::Numbered($noun, id.0)
            }
        }

        impl $crate::Field for $id {
            const TYPE: $crate::internals::FieldType = $crate::internals::FieldType::Id($noun);

            #[inline]
            fn pack(&self, out: &mut Vec<u8>) {
                $crate::Field::pack(&self.0, out);
            }

            fn unpack(input: &mut $crate::internals::Packed) -> Self {
                Self($crate::Field::unpack(input))
            }
        }
    )+};
}

/// Declares an enum whose values a trace writes as words.
#[macro_export]
macro_rules! words {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {$( $(#[$variant_meta:meta])* $variant:ident = $word:literal ),+ $(,)?}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $vis enum $name {$( $(#[$variant_meta])* $variant ),+}

        impl $name {
            /// Every value, in order.
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word that a trace writes.
            pub fn word(self) -> &'static str {
                [$($word),+][self as usize]
            }
        }

        impl $crate::Field for $name {
            const TYPE: $crate::internals::FieldType = $crate::internals::FieldType::Word(&[$($word),+]);

            fn pack(&self, out: &mut Vec<u8>) {
                out.push(*self as u8);
            }

            fn unpack(input: &mut $crate::internals::Packed) -> Self {
                let [position] = input.take();
                *Self::ALL.get(usize::from(position)).unwrap_or(&Self::ALL[0])
            }
        }
    };
}

/// Declares a struct that a trace writes as a JSON object.
#[macro_export]
macro_rules! fields {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {$( $(#[doc = $doc:literal])+ $field_vis:vis $field:ident: $type:ty ),+ $(,)?}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $vis struct $name {$( $(#[doc = $doc])+ $field_vis $field: $type ),+}

        impl $crate::Field for $name {
            const TYPE: $crate::internals::FieldType = $crate::internals::FieldType::Object(&[$(
                $crate::internals::FieldInfo {
                    name: stringify!($field),
                    doc: $crate::internals::described(concat!($($doc),+)),
                    kind: <$type as $crate::Field>::TYPE,
                }
            ),+]);

            fn pack(&self, out: &mut Vec<u8>) {
                $($crate::Field::pack(&self.$field, out);)+
            }

            fn unpack(input: &mut $crate::internals::Packed) -> Self {
                Self { $($field: $crate::Field::unpack(input)),+ }
            }
        }
    };
}

/// Only a schema shows descriptions, and only the command writes one, so no page downloads them.
pub const fn described(doc: &'static str) -> &'static str {
    if cfg!(target_family = "wasm") { "" } else { doc }
}
