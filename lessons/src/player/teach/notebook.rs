//! All that the page keeps on the device.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Stop, Tour};
use crate::lesson::{Draft, Redraft};
use crate::text::Lang;

const VERSION: u32 = 1;
const MOST_REMOVED: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    version: u32,
    pub is_light: bool,
    /// Where shared links lead, if not to this very page.
    pub address: String,
    /// By lesson.
    pub predictions: BTreeMap<String, Score>,
    /// By lesson.
    pub mysteries: BTreeMap<String, Score>,
    /// For each of our tours, the furthest stop that was reached, and how many there are.
    pub tours: BTreeMap<String, Score>,
    /// By lesson, a link to what was last drawn.
    pub drawings: BTreeMap<String, String>,
    /// By the link of a stop that asks for a drawing, a link to what was drawn there.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub work: BTreeMap<String, String>,
    /// The tour that the user is making.
    pub draft: Tour,
    /// The drafts that another has taken the place of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shelved: Vec<Tour>,
    /// The stops that were removed from a draft, each with where it stood. The latest is last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<(usize, Stop)>,
    /// By exercise.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub code: BTreeMap<String, Draft>,
    /// The lessons whose welcome has been put away.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    met: BTreeSet<String>,
}

/// One change to the notebook. It is made to whatever is stored now, since another tab may have
/// written in the meantime.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Light(bool),
    Address(String),
    Prediction {
        lesson: &'static str,
        is_right: bool,
    },
    Accusation {
        lesson: &'static str,
        is_right: bool,
    },
    Reached {
        tour: String,
        stops: Score,
    },
    Drawing {
        lesson: &'static str,
        link: String,
    },
    Work {
        stop: String,
        link: Option<String>,
    },
    Met(&'static str),
    Code(Redraft),
    /// Makes this tour the draft, and shelves the one that was.
    Draft(Tour),
    DraftTitle(Lang, String),
    DraftNote(usize, Lang, String),
    AddStop(Stop),
    RaiseStop(usize),
    RemoveStop(usize),
    RestoreStop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub got: u32,
    pub of: u32,
}

impl Score {
    pub fn add(&mut self, is_right: bool) {
        (self.got, self.of) = (self.got.saturating_add(is_right.into()), self.of.saturating_add(1));
    }
}

impl Default for Notebook {
    fn default() -> Self {
        let (predictions, mysteries, tours, drawings, work, draft) = Default::default();
        let (is_light, address, shelved, removed, code, met) = Default::default();
        let version = VERSION;
        Self {
            version,
            is_light,
            address,
            predictions,
            mysteries,
            tours,
            drawings,
            work,
            draft,
            shelved,
            removed,
            code,
            met,
        }
    }
}

impl Notebook {
    /// Reads what [`text`](Self::text) wrote. One that is damaged, or is a later release's, must be
    /// left as it is.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|read: &Self| read.version <= VERSION)
    }

    /// Whether the user has neither taken a lesson's tour nor put its welcome away.
    pub fn is_new_to(&self, lesson: &str) -> bool {
        !self.met.contains(lesson) && !self.tours.contains_key(lesson)
    }

    pub fn enter(&mut self, entry: Entry) {
        let stops = &mut self.draft.stops;
        match entry {
            Entry::Light(is_light) => self.is_light = is_light,
            Entry::Address(address) => self.address = address,
            Entry::Prediction { lesson, is_right } => {
                self.predictions.entry(lesson.to_owned()).or_default().add(is_right);
            }
            Entry::Accusation { lesson, is_right } => {
                self.mysteries.entry(lesson.to_owned()).or_default().add(is_right);
            }
            Entry::Reached { tour, stops: Score { got, of } } => {
                let reached = self.tours.entry(tour).or_default();
                *reached = Score { got: reached.got.max(got), of };
            }
            Entry::Drawing { lesson, link } => _ = self.drawings.insert(lesson.to_owned(), link),
            Entry::Work { stop, link: Some(link) } => _ = self.work.insert(stop, link),
            Entry::Work { stop, link: None } => _ = self.work.remove(&stop),
            Entry::Met(lesson) => _ = self.met.insert(lesson.to_owned()),
            Entry::Code(redraft) => {
                self.code.entry(redraft.exercise.to_owned()).or_default().revise(redraft)
            }
            Entry::Draft(tour) => {
                let old = std::mem::replace(&mut self.draft, tour);
                self.shelved.retain(|shelved| *shelved != self.draft && *shelved != old);
                self.shelved
                    .extend(Some(old).filter(|it| !it.stops.is_empty() && *it != self.draft));
            }
            Entry::DraftTitle(lang, title) => self.draft.title.set(lang, title),
            Entry::AddStop(stop) => stops.push(stop),
            Entry::DraftNote(index, lang, note) if index < stops.len() => {
                stops[index].note.set(lang, note);
            }
            Entry::RaiseStop(index) if (1..stops.len()).contains(&index) => {
                stops.swap(index - 1, index);
            }
            Entry::RemoveStop(index) if index < stops.len() => {
                self.removed.push((index, stops.remove(index)));
                self.removed.drain(..self.removed.len().saturating_sub(MOST_REMOVED));
            }
            Entry::RestoreStop => {
                if let Some((index, stop)) = self.removed.pop() {
                    stops.insert(index.min(stops.len()), stop);
                }
            }
            // Another tab has removed that stop.
            Entry::DraftNote(..) | Entry::RaiseStop(_) | Entry::RemoveStop(_) => {}
        }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
