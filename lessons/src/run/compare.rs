//! Two runs of one problem, and what tells them apart.

use std::fmt;

use navtrace_engine::debug::{Difference, Mismatch};
use navtrace_engine::trace::{Events, Scenario, SettingValue, Trace};

use super::inspect::{plain, value_text};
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

/// What differs between the reference and the other trace, each given with its name.
pub fn explain(difference: &Difference, traces: [(&str, &Events); 2], lang: Lang) -> String {
    let [(a, reference), (b, other)] = traces;
    let records = [reference.at_step(difference.step), other.at_step(difference.other_step)];
    let [ours, theirs] = records.map(|record| record.map(plain).unwrap_or_default());
    match difference.mismatch {
        Mismatch::Type => say!(
            lang,
            "{a} goes on with {ours}, but {b} with {theirs}.",
            "다음 이벤트가 다릅니다. {a}: {ours} / {b}: {theirs}"
        ),
        Mismatch::Missing => say!(
            lang,
            "{a} goes on with {ours}, which {b} lacks.",
            "{a}에만 있는 이벤트입니다: {ours}"
        ),
        Mismatch::Extra => say!(
            lang,
            "{a} is over, but {b} goes on with {theirs}.",
            "{b}에만 있는 이벤트입니다: {theirs}"
        ),
        Mismatch::Field(field) => {
            let kind = records[0].map_or("", |record| record.kind.name);
            let values = records.map(|record| record?.field(field));
            let short =
                values.each_ref().map(|value| value.as_ref().map(value_text).unwrap_or_default());
            // Rounding must not hide the very difference that is being shown.
            let in_full = |value| {
                serde_json::to_string(&value).unwrap_or_default().chars().take(300).collect()
            };
            let [ours, theirs] = if short[0] == short[1] { values.map(in_full) } else { short };
            say!(
                lang,
                "Both have {kind} here, but its {field} is {ours} in {a} and {theirs} in {b}.",
                "둘 다 {kind} 이벤트인데, {field} 값이 {a}에서는 {ours}, {b}에서는 {theirs}입니다.",
            )
        }
    }
}
