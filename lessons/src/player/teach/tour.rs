//! A guided tour: links to stand on, each with a few words.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::CARDS;
use crate::catalog::EXERCISES;
use crate::run::Link;
use crate::text::{Lang, Message};

const FORMAT: &str = "navtrace-tour";
const VERSION: u32 = 1;
/// A choice is known by a letter.
const CHOICES: std::ops::RangeInclusive<usize> = 2..=6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tour {
    format: String,
    version: u32,
    pub title: Words,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// What follows `#` in a link. It names its step by `at`, so that it outlasts a release.
    pub link: String,
    #[serde(default)]
    pub note: Words,
    /// The tab to open beside it, by its English name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// A question for a live class. Stops that have the same one share its rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vote: Option<Ballot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ballot {
    pub question: Words,
    pub choices: Vec<Words>,
}

/// Our own tours speak both languages. A teacher's need not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = r#"words are a string, or {"en": …, "ko": …}"#)]
pub enum Words {
    One(String),
    Both(Message),
}

impl Default for Words {
    fn default() -> Self {
        Self::One(String::new())
    }
}

impl Words {
    pub fn get(&self, lang: Lang) -> &str {
        match self {
            Self::One(words) => words,
            Self::Both(message) => message.get(lang),
        }
    }

    /// Rewrites them. What they say in the other language, if anything, stays.
    pub(super) fn set(&mut self, lang: Lang, words: String) {
        *self = match self {
            Self::One(_) => Self::One(words),
            Self::Both(old) => {
                Self::Both(Message::new(|it| if it == lang { &words } else { old.get(it) }.into()))
            }
        };
    }
}

impl Default for Tour {
    fn default() -> Self {
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            title: Words::default(),
            stops: Vec::new(),
        }
    }
}

impl Tour {
    /// The tours that come with the page. Each is a file of that name in `lessons/tours`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        CARDS.iter().map(|card| card.name).chain([EXERCISES.name, "lecture", "homework"])
    }

    /// Reads a tour's file, and makes sure that every stop leads somewhere.
    pub fn read(text: &str) -> Result<Self, Message> {
        let tour: Self =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
                message!("this is not a sound tour: {error}", "투어를 읽을 수 없습니다: {error}")
            })?;
        if tour.format != FORMAT || tour.version > VERSION {
            return Err(message!(
                "this tour needs a newer release of navtrace",
                "이 투어를 열려면 더 새로운 navtrace가 필요합니다",
            ));
        }
        if tour.stops.is_empty() {
            return Err(message!("this tour has no stops", "이 투어에는 장면이 없습니다"));
        }
        for (stop, number) in tour.stops.iter().zip(1..) {
            let is_unfit =
                stop.vote.as_ref().is_some_and(|it| !CHOICES.contains(&it.choices.len()));
            let unfit = is_unfit.then(|| {
                message!("a vote needs two to six choices", "투표의 보기는 2개에서 6개여야 합니다")
            });
            if let Some(complaint) = Link::parse(stop.hash()).1.first().or(unfit.as_ref()) {
                return Err(Message::new(|lang| {
                    let complaint = complaint.get(lang);
                    say!(lang, "stop {number}: {complaint}", "장면 {number}: {complaint}")
                }));
            }
        }
        Ok(tour)
    }

    pub fn file(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The whole tour as a link's `tour`. The dot tells it from the name of one of ours.
    pub fn packed(&self) -> String {
        format!(".{}", URL_SAFE_NO_PAD.encode(serde_json::to_vec(self).unwrap_or_default()))
    }

    /// The tour that a link's `tour` holds, unless that only names one.
    pub fn unpacked(text: &str) -> Option<Result<Self, Message>> {
        let json = URL_SAFE_NO_PAD.decode(text.strip_prefix('.')?).ok();
        let json = json.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or_else(|| {
            message!(
                "the tour in this link is damaged; perhaps the link was cut short",
                "링크에 담긴 투어가 손상되었습니다. 링크가 중간에 잘린 것 같습니다",
            )
        });
        Some(json.and_then(|json| Self::read(&json)))
    }
}

impl Stop {
    /// A whole address may have been pasted in.
    pub fn hash(&self) -> &str {
        self.link.split_once('#').map_or(&self.link, |(_, hash)| hash)
    }

    pub fn scene(&self) -> Link {
        Link { tour: None, ..Link::parse(self.hash()).0 }
    }
}
