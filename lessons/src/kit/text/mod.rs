//! Words in both languages. Every way to make some takes both, so a missing translation does not
//! compile.

mod equation;
mod number;
mod particles;

use serde::{Deserialize, Serialize};

pub use equation::{apart, cost_sum, cost_terms, fixed, worked};
pub use number::{count, num, place, point, signed};
pub use particles::resolve_particles;

/// Formats a sentence in `lang`. In the Korean, a particle that follows a value is written as a
/// pair, such as `{n}[이/가]`, and the right one is chosen.
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($en $(, $name = $value)*),
            $crate::text::Lang::Ko => $crate::text::resolve_particles(&format!($ko $(, $name = $value)*)),
        }
    };
}

/// [`say!`] in both languages at once, for a [`Message`].
#[macro_export]
macro_rules! message {
    ($($sentence:tt)+) => {
        $crate::text::Message::new(|lang| $crate::say!(lang, $($sentence)+))
    };
}

/// A language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

impl Lang {
    /// The language of a tag such as `ko-KR`, if it is one of ours.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        [Self::En, Self::Ko].into_iter().find(|lang| primary.eq_ignore_ascii_case(lang.tag()))
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "ko")
    }

    /// The one of two things that goes with this language.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}

/// Fixed words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.en, self.ko)
    }
}

/// Words that were made at run time, and must outlive a change of language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    en: String,
    ko: String,
}

impl Message {
    pub fn new(say: impl Fn(Lang) -> String) -> Self {
        Self { en: say(Lang::En), ko: say(Lang::Ko) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }

    /// The sentences that there are, one after another.
    pub fn joined<const N: usize>(sentences: [Option<Self>; N]) -> Self {
        Self::new(|lang| {
            Vec::from_iter(sentences.iter().flatten().map(|it| it.get(lang))).join(" ")
        })
    }

    /// The seconds that it takes to read, in whichever language takes longer.
    pub fn reading_time(&self) -> f64 {
        let letters = |lang| self.get(lang).chars().count() as f64;
        (letters(Lang::En) / 20.0).max(letters(Lang::Ko) / 12.0)
    }

    /// This message, said of a file.
    pub fn about(&self, file: &str) -> Self {
        Self::new(|lang| format!("{file}: {}", self.get(lang)))
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::new(|lang| text.get(lang).to_owned())
    }
}

impl std::fmt::Display for Message {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.en)
    }
}

impl std::error::Error for Message {}
