//! A scenario and a step, as the part of a URL after `#`.

use std::fmt;

use navtrace_engine::debug::Anchor;
use navtrace_engine::formats::parse_places;
use navtrace_engine::geometry::Place;
use navtrace_engine::trace::{Events, Scenario};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Variant;
use crate::lesson::{Fault, Lesson, Setting, seed};
use crate::messages::{self, quote};
use crate::text::{Lang, Message};
use crate::{LESSONS, lesson_named};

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
}

impl Link {
    /// Reads as much of a link as makes sense, and says what did not.
    pub fn parse(hash: &str) -> (Self, Vec<Message>) {
        let path = hash.trim_start_matches(['#', '/']);
        let (name, query) = path.split_once('?').unwrap_or((path, ""));
        let mut complaints = Vec::new();
        let lesson = match name.trim_end_matches('/') {
            "" => LESSONS[0],
            name => lesson_named(name).unwrap_or_else(|complaint| {
                complaints.push(complaint);
                LESSONS[0]
            }),
        };

        let mut link = Self { scenario: Scenario::new(lesson.name), ..Self::default() };
        let mut pairs: Vec<_> = query.split('&').filter(|pair| !pair.is_empty()).collect();
        pairs.sort_by_key(|pair| pair.starts_with("at="));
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
        let Self { scenario, step, anchor, lang, versus } = self;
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
        pairs.extend(
            anchor.as_ref().zip(*step).map(|(anchor, step)| ("at", format!("{anchor}@{step}"))),
        );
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
