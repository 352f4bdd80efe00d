//! The changes that make one run another, to set beside it.

use std::fmt;

use navtrace_engine::trace::{Scenario, SettingValue, Trace};

use crate::edit::DRAWING;
use crate::lesson::mystery;
use crate::lesson::{Effect, Kind, Lesson, Setting, map_options};
use crate::messages::no_such;
use crate::text::{Lang, Message, Text};
use crate::{CARDS, lesson_named};

/// One change to a scenario, to set beside the scenario itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Variant {
    /// Every fault off.
    Sound,
    /// This fault on.
    Fault(&'static str),
    Setting(&'static str, SettingValue),
    /// The same problem, solved by one of the lesson's rivals.
    Lesson(&'static str),
}

impl Variant {
    /// Every change that would make this run another.
    pub fn all(lesson: &Lesson, trace: &Trace) -> Vec<Self> {
        let scenario = &trace.scenario;
        let is_faulty = !scenario.faults.is_empty() || mystery::is_on(scenario);
        let mut variants = Vec::from_iter(is_faulty.then_some(Self::Sound));
        for setting in
            lesson.settings.iter().filter(|it| it.effect == Effect::Run && (it.applies)(trace))
        {
            let values: Vec<_> = match setting.kind {
                Kind::Switch { .. } => [false, true].map(SettingValue::Switch).into(),
                Kind::Choice(choices) => {
                    choices.iter().map(|&(name, _)| SettingValue::Choice(name.into())).collect()
                }
                _ => setting.worth_comparing.iter().copied().map(SettingValue::Number).collect(),
            };
            let others = values.into_iter().filter(|value| *value != setting.value(scenario));
            variants.extend(others.map(|value| Self::Setting(setting.name, value)));
        }
        let off = lesson.faults.iter().filter(|fault| !fault.is_on(scenario));
        variants.extend(off.map(|fault| Self::Fault(fault.name)));
        variants.extend(lesson.rivals.iter().copied().map(Self::Lesson));
        variants
    }

    /// Reads what `Display` writes.
    pub fn parse(lesson: &Lesson, text: &str) -> Result<Self, Message> {
        match text.split_once(':') {
            None if text == "sound" => Ok(Self::Sound),
            None => Ok(Self::Fault(lesson.fault(text)?.name)),
            Some(("lesson", name)) => {
                let rivals = lesson.rivals.iter().copied();
                let unknown = || no_such(Text::new("rival", "비교할 수업"), name, rivals.clone());
                rivals.clone().find(|&rival| rival == name).map(Self::Lesson).ok_or_else(unknown)
            }
            Some((name, value)) => {
                let setting = lesson.setting(name)?;
                Ok(Self::Setting(setting.name, setting.parse(value)?))
            }
        }
    }

    /// The scenario of `trace` with this change, between the very same ends.
    pub fn scenario(&self, trace: &Trace) -> Scenario {
        let mut scenario = trace.scenario.clone();
        (scenario.from, scenario.to) = (trace.world.start, trace.world.goal);
        self.apply(&mut scenario);
        if let Self::Lesson(_) = self {
            // The map is made already. A navmesh has even its radius and its mirroring in it.
            let has_walls = !trace.world.walls().is_empty();
            scenario.settings.retain(|name, _| has_walls && name != DRAWING.name);
            scenario.map =
                Some(trace.scenario.map.as_ref().unwrap_or(&trace.scenario.lesson).clone());
        }
        scenario
    }

    pub(super) fn apply(&self, scenario: &mut Scenario) {
        match self {
            Self::Sound => {
                scenario.faults.clear();
                scenario.settings.remove(mystery::MYSTERY.name);
            }
            Self::Fault(name) => scenario.faults.push((*name).to_owned()),
            Self::Setting(name, value) => {
                _ = scenario.settings.insert((*name).to_owned(), value.clone())
            }
            Self::Lesson(name) => {
                let mut rival = Scenario::new(name);
                lesson_named(name).iter().for_each(|lesson| lesson.take_over(scenario, &mut rival));
                *scenario = rival;
            }
        }
    }

    pub fn title(&self, lesson: &Lesson, lang: Lang) -> String {
        match self {
            Self::Sound => lang.pick("No fault", "버그 없음").to_owned(),
            Self::Fault(name) => {
                let title = lesson.fault(name).map_or(*name, |fault| fault.title.get(lang));
                say!(lang, "Fault: {title}", "버그: {title}")
            }
            Self::Lesson(name) => {
                let title = CARDS.iter().find(|card| card.name == *name);
                let title = title.map_or(*name, |card| card.title.get(lang));
                say!(lang, "Lesson: {title}", "수업: {title}")
            }
            Self::Setting(name, value) => {
                let Ok(setting) = lesson.setting(name) else { return self.to_string() };
                let word = Setting::write(value);
                let shown = match (setting.kind, value) {
                    (_, SettingValue::Switch(true)) => lang.pick("on", "켬"),
                    (_, SettingValue::Switch(false)) => lang.pick("off", "끔"),
                    (Kind::Choice(choices), _) => choices
                        .iter()
                        .find(|(name, _)| *name == word)
                        .map_or(&*word, |(_, title)| title.get(lang)),
                    _ => &word,
                };
                format!("{}: {shown}", setting.title.get(lang))
            }
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sound => out.write_str("sound"),
            Self::Fault(name) => out.write_str(name),
            Self::Setting(name, value) => write!(out, "{name}:{}", Setting::write(value)),
            Self::Lesson(name) => write!(out, "lesson:{name}"),
        }
    }
}

impl Lesson {
    /// Poses the problem of another lesson's scenario in `own`: its seed and ends, and the settings
    /// that both lessons share, such as the radius.
    pub fn take_over(&self, other: &Scenario, own: &mut Scenario) {
        (own.seed, own.problem, own.from, own.to) =
            (other.seed, other.problem, other.from, other.to);
        map_options::copy(other, own);
        let theirs = lesson_named(&other.lesson).map_or(&[][..], |lesson| lesson.settings);
        // A mystery's code means a fault of its own lesson.
        let shared = theirs.iter().filter(|it| self.has(it) && it.name != mystery::MYSTERY.name);
        shared.for_each(|setting| setting.set(own, setting.value(other)));
    }
}
