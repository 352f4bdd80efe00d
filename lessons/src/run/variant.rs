//! The changes that make one run another, to set beside it.

use std::fmt;

use navtrace_engine::trace::{Scenario, SettingValue, Trace};

use crate::lesson::{Effect, Kind, Lesson, Setting};
use crate::teach::mystery;
use crate::text::{Lang, Message};

/// One change to a scenario, to set beside the scenario itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Variant {
    /// Every fault off.
    Sound,
    /// This fault on.
    Fault(&'static str),
    Setting(&'static str, SettingValue),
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
        variants
    }

    /// Reads what `Display` writes.
    pub fn parse(lesson: &Lesson, text: &str) -> Result<Self, Message> {
        match text.split_once(':') {
            None if text == "sound" => Ok(Self::Sound),
            None => Ok(Self::Fault(lesson.fault(text)?.name)),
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
        match self {
            Self::Sound => {
                scenario.faults.clear();
                scenario.settings.remove(mystery::MYSTERY.name);
            }
            Self::Fault(name) => scenario.faults.push((*name).to_owned()),
            Self::Setting(name, value) => {
                _ = scenario.settings.insert((*name).to_owned(), value.clone())
            }
        }
        scenario
    }

    pub fn title(&self, lesson: &Lesson, lang: Lang) -> String {
        match self {
            Self::Sound => lang.pick("No fault", "결함 없음").to_owned(),
            Self::Fault(name) => {
                let title = lesson.fault(name).map_or(*name, |fault| fault.title.get(lang));
                say!(lang, "Fault: {title}", "결함: {title}")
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
        }
    }
}
