//! The macros with which an algorithm declares its events and their field types.

/// Declares an enum of events, and the [`EventType`](super::EventType) of each.
///
/// After the name and level may come options, each a method of `EventType`:
/// `Apex("funnel.apex", Iteration, because = "funnel.cross") { … }`.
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
            use $crate::trace::{Event, EventType, Field, FieldInfo, Level, Packed};

            #[allow(clippy::enum_variant_names)]
            enum Position { $($variant),+ }

            static TYPES: &[EventType] = &[$(
                EventType::new($name, Level::$level, $crate::trace::described(concat!($($doc),+)), &[$(
                    FieldInfo {
                        name: stringify!($field),
                        doc: $crate::trace::described(concat!($($field_doc),+)),
                        kind: <$type as Field>::TYPE,
                    }
                ),*])$(.$option($($value)?))*
            ),+];

            impl Event for $family {
                fn types() -> &'static [EventType] {
                    TYPES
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
        };
    };
}

/// Declares typed numbers for the things that events concern, each with the noun for its kind.
macro_rules! ids {
    ($( $(#[$meta:meta])* $vis:vis struct $id:ident($noun:literal); )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $vis struct $id(pub u32);

        impl $id {
            /// The number as an index.
            pub fn index(self) -> usize {
                self.0 as usize
            }

            /// The id that `subject` names, if it is of this kind.
            #[doc(hidden)]
            pub fn of(subject: $crate::trace::Subject) -> Option<Self> {
                match subject {
                    $crate::trace::Subject::Numbered($noun, number) => Some(Self(number)),
                    _ => None,
                }
            }
        }

        impl From<$id> for $crate::trace::Subject {
            fn from(id: $id) -> Self {
                Self::Numbered($noun, id.0)
            }
        }

        impl $crate::trace::Field for $id {
            const TYPE: $crate::trace::FieldType = $crate::trace::FieldType::Id($noun);

            fn pack(&self, out: &mut Vec<u8>) {
                $crate::trace::Field::pack(&self.0, out);
            }

            fn unpack(input: &mut $crate::trace::Packed) -> Self {
                Self($crate::trace::Field::unpack(input))
            }
        }
    )+};
}

/// Declares an enum whose values a trace writes as words.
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

        impl $crate::trace::Field for $name {
            const TYPE: $crate::trace::FieldType = $crate::trace::FieldType::Word(&[$($word),+]);

            fn pack(&self, out: &mut Vec<u8>) {
                out.push(*self as u8);
            }

            fn unpack(input: &mut $crate::trace::Packed) -> Self {
                let [position] = input.take();
                *Self::ALL.get(usize::from(position)).unwrap_or(&Self::ALL[0])
            }
        }
    };
}

/// Declares a struct that a trace writes as a JSON object.
macro_rules! fields {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {$( $(#[doc = $doc:literal])+ $field_vis:vis $field:ident: $type:ty ),+ $(,)?}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $vis struct $name {$( $(#[doc = $doc])+ $field_vis $field: $type ),+}

        impl $crate::trace::Field for $name {
            const TYPE: $crate::trace::FieldType = $crate::trace::FieldType::Object(&[$(
                $crate::trace::FieldInfo {
                    name: stringify!($field),
                    doc: $crate::trace::described(concat!($($doc),+)),
                    kind: <$type as $crate::trace::Field>::TYPE,
                }
            ),+]);

            fn pack(&self, out: &mut Vec<u8>) {
                $($crate::trace::Field::pack(&self.$field, out);)+
            }

            fn unpack(input: &mut $crate::trace::Packed) -> Self {
                Self { $($field: $crate::trace::Field::unpack(input)),+ }
            }
        }
    };
}

/// Only a schema shows descriptions, and only the command writes one, so no page downloads them.
pub(crate) const fn described(doc: &'static str) -> &'static str {
    if cfg!(target_family = "wasm") { "" } else { doc }
}

pub(crate) use {events, fields, ids, words};
