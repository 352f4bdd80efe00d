//! A scenario and a step, as the part of a URL after `#`.

use std::fmt;

use navtrace_engine::debug::Anchor;
use navtrace_engine::formats::parse_places;
use navtrace_engine::geometry::Place;
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::{Events, Scenario};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Variant;
use crate::lesson::{Fault, Lesson, Setting, seed};
use crate::messages::{self, quote};
use crate::text::{Lang, Message, count};
use crate::{TITLES, lesson_named};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b',').remove(b':').remove(b'@');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub scenario: Scenario,
    /// The step to open paused on. Without one, the page runs live.
    pub step: Option<usize>,
    /// That step by type and occurrence, which still names it once a release has added events.
    pub anchor: Option<Anchor>,
    pub lang: Option<Lang>,
    /// What to compare the run with.
    pub versus: Option<Variant>,
    pub task: Option<Task>,
    /// The name of one of our tours, or a packed one, and which stop of it, counted from 0. With no
    /// seed, the link leads to that stop's own scene.
    pub tour: Option<(String, usize)>,
    /// Whether to show only the stage, the sentence and the transport.
    pub is_embedded: bool,
}

/// What the learner is set to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Predict,
    Draw,
}

impl Task {
    fn word(self) -> &'static str {
        ["predict", "draw"][self as usize]
    }
}

impl Link {
    /// A longer link is not read.
    pub const MOST_BYTES: usize = 1 << 16;

    /// A link to the step that `anchor` names, such as `end`.
    pub fn to(scenario: Scenario, anchor: &str) -> Self {
        Self { scenario, anchor: Anchor::parse(anchor), ..Self::default() }
    }

    /// The name that a link gives its lesson, and its query.
    fn split(hash: &str) -> (&str, &str) {
        let path = hash.trim_start_matches(['#', '/']);
        let (name, query) = path.split_once('?').unwrap_or((path, ""));
        (name.trim_end_matches('/'), query)
    }

    /// The lesson that a link opens: the one that it names, or else the first.
    pub fn lesson_in(hash: &str) -> &'static str {
        let named = TITLES.iter().find(|(name, _)| *name == Self::split(hash).0);
        named.unwrap_or(&TITLES[0]).0
    }

    /// Reads as much of a link as makes sense, and says what did not.
    pub fn parse(hash: &str) -> (Self, Vec<Message>) {
        let (name, query) = Self::split(hash);
        let mut complaints = Vec::from_iter(lesson_named(name).err().filter(|_| !name.is_empty()));
        let mut link = Self { scenario: Scenario::new(Self::lesson_in(hash)), ..Self::default() };
        let Ok(lesson) = lesson_named(&link.scenario.lesson) else { return (link, complaints) };
        if query.len() > Self::MOST_BYTES {
            complaints.push(message!(
                "this link is too long: {found} characters, and the limit is {most}; ask for the file instead",
                "링크가 너무 깁니다. {found}자인데 한도는 {most}자입니다. 파일로 받아서 여세요",
                found = count(query.len()),
                most = count(Self::MOST_BYTES),
            ));
            return (link, complaints);
        }
        let mut pairs: Vec<_> = query.split('&').filter(|pair| !pair.is_empty()).collect();
        // These two qualify others.
        pairs
            .sort_by_number(|pair| f64::from(pair.starts_with("at=") || pair.starts_with("stop=")));
        for pair in pairs {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            complaints.extend(
                link.take(lesson, key, &percent_decode_str(value).decode_utf8_lossy()).err(),
            );
        }
        (link, complaints)
    }

    fn take(&mut self, lesson: &Lesson, key: &str, value: &str) -> Result<(), Message> {
        let invalid = || {
            let value = quote(value);
            message!(
                "`{key}` in the link cannot be `{value}`",
                "링크의 `{key}`에는 `{value}`[을/를] 쓸 수 없습니다"
            )
        };
        let place = || match parse_places(value).as_deref() {
            Ok(&[place]) => Ok(place),
            Ok(_) => Err(invalid()),
            Err(error) => Err(messages::read_error(error).about(key)),
        };
        let scenario = &mut self.scenario;
        match key {
            "seed" => scenario.seed = Some(value.parse().map_err(|_| invalid())?),
            "problem" => scenario.problem = value.parse().map_err(|_| invalid())?,
            "from" => scenario.from = Some(place()?),
            "to" => scenario.to = Some(place()?),
            "add" => scenario.added.push(place()?.point),
            "map" => scenario.map = Some(value.to_owned()),
            "fault" => lesson.fault(value)?.set(scenario, true),
            "step" => self.step = Some(value.parse().map_err(|_| invalid())?),
            "at" => {
                let (anchor, written_at) = value.split_once('@').unwrap_or((value, ""));
                // Someone who edits `step` by hand means that step.
                if written_at.parse().ok().is_none_or(|step| Some(step) == self.step) {
                    self.anchor = Some(Anchor::parse(anchor).ok_or_else(invalid)?);
                }
            }
            "lang" => self.lang = Some(Lang::from_tag(value).ok_or_else(invalid)?),
            "vs" => self.versus = Some(Variant::parse(lesson, value)?),
            "task" => {
                let mut tasks = [Task::Predict, Task::Draw].into_iter();
                self.task = Some(tasks.find(|task| task.word() == value).ok_or_else(invalid)?);
            }
            "tour" => self.tour = Some((value.to_owned(), 0)),
            "stop" => {
                let number = value.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                self.tour.as_mut().ok_or_else(invalid)?.1 = number.ok_or_else(invalid)?;
            }
            "embed" => self.is_embedded = !matches!(value, "off" | "0" | "false"),
            _ => {
                let setting = lesson.setting(key)?;
                setting.set(scenario, setting.parse(value)?);
            }
        }
        Ok(())
    }

    /// The step of `events` to open on, unless the link is to a live run.
    pub fn step_in(&self, events: &Events) -> Option<usize> {
        let anchored = self.anchor.as_ref().map(|anchor| anchor.step_in(events));
        let step = anchored.flatten().or(self.step).or(anchored.map(|_| 0))?;
        Some(step.min(events.len()))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { scenario, step, anchor, lang, versus, task, tour, is_embedded } = self;
        write!(out, "#/{}?seed={}", scenario.lesson, seed(scenario))?;
        let numbers = |place: Place| {
            Vec::from(place).iter().map(f64::to_string).collect::<Vec<_>>().join(",")
        };

        let mut pairs: Vec<(&str, String)> = Vec::new();
        pairs.extend(scenario.map.clone().map(|name| ("map", name)));
        pairs.extend((scenario.problem > 0).then(|| ("problem", scenario.problem.to_string())));
        pairs.extend(scenario.from.map(|place| ("from", numbers(place))));
        pairs.extend(scenario.to.map(|place| ("to", numbers(place))));
        pairs.extend(scenario.added.iter().map(|&point| ("add", numbers(point.into()))));
        pairs.extend(
            scenario.settings.iter().map(|(name, value)| (name.as_str(), Setting::write(value))),
        );
        pairs.extend(scenario.faults.iter().map(|name| ("fault", name.clone())));
        pairs.extend(versus.as_ref().map(|variant| ("vs", variant.to_string())));
        pairs.extend(step.map(|step| ("step", step.to_string())));
        let written_at = step.map(|step| format!("@{step}")).unwrap_or_default();
        pairs.extend(anchor.as_ref().map(|anchor| ("at", format!("{anchor}{written_at}"))));
        pairs.extend(task.map(|task| ("task", task.word().to_owned())));
        if let Some((tour, stop)) = tour {
            pairs.extend([("tour", tour.clone()), ("stop", (stop + 1).to_string())]);
        }
        pairs.extend(is_embedded.then(|| ("embed", "on".to_owned())));
        pairs.extend(lang.map(|lang| ("lang", lang.tag().to_owned())));
        pairs.iter().try_for_each(|(key, value)| {
            write!(out, "&{key}={}", utf8_percent_encode(value, ESCAPED))
        })
    }
}

impl Fault {
    /// The small scene on which this fault shows, with the fault on.
    pub fn scenario(&self, lesson: &Lesson) -> Scenario {
        let (Link { mut scenario, .. }, _) =
            Link::parse(&format!("{}?{}", lesson.name, self.scene));
        self.set(&mut scenario, true);
        scenario
    }
}
