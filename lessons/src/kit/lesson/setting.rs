//! A value that the user may change.

use navtrace_engine::formats::parse_places;
use navtrace_engine::geometry::Place;
use navtrace_engine::trace::{Scenario, SettingValue, Trace};

use super::map_options;
use crate::messages;
use crate::text::{Lang, Message, Text};

pub struct Setting {
    /// Its name in links, traces and `--set`.
    pub name: &'static str,
    pub title: Text,
    pub kind: Kind,
    pub effect: Effect,
    pub panel: Panel,
    /// Whether it means anything for this run. If not, the page leaves it out.
    pub applies: fn(&Trace) -> bool,
    /// Numbers that are worth comparing side by side.
    pub worth_comparing: &'static [f64],
    default_choice: usize,
    /// What its value comes to, for the page to show beside it.
    pub aside: fn(&Self, &Scenario, Lang) -> Option<String>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Switch {
        default: bool,
    },
    /// A `step` of 0 means that any number goes, so it is typed and not slid to.
    Number {
        default: f64,
        min: f64,
        max: f64,
        step: f64,
    },
    /// The first is the default, unless [`Setting::starting_at`] says otherwise.
    Choice(&'static [(&'static str, Text)]),
    /// Points, typed or pasted.
    Places,
    /// Text. The page has a field for it only where it [applies](Setting::applies), since most has
    /// a control of its own, such as what a finger draws. `check` refuses what cannot be read back.
    Written {
        example: &'static str,
        check: fn(&str) -> Result<(), Message>,
    },
}

/// What a change to a setting calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A new run.
    Run,
    /// A new picture of the same run.
    Picture,
    /// Another speed for the player's clock.
    Pace,
}

/// Where the page offers a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// On the stage itself.
    Stage,
    /// Among the first controls.
    Main,
    /// With the data structures.
    Data,
    /// Folded away.
    More,
}

impl Setting {
    const fn new(name: &'static str, title: Text, kind: Kind) -> Self {
        let (effect, panel) = (Effect::Run, Panel::More);
        Self {
            name,
            title,
            kind,
            effect,
            panel,
            applies: |_| true,
            worth_comparing: &[],
            default_choice: 0,
            aside: |_, _, _| None,
        }
    }

    pub const fn switch(name: &'static str, title: Text, default: bool) -> Self {
        Self::new(name, title, Kind::Switch { default })
    }

    pub const fn ranged(
        name: &'static str,
        title: Text,
        default: f64,
        [min, max, step]: [f64; 3],
    ) -> Self {
        Self::new(name, title, Kind::Number { default, min, max, step })
    }

    pub const fn one_of(
        name: &'static str,
        title: Text,
        choices: &'static [(&'static str, Text)],
    ) -> Self {
        Self::new(name, title, Kind::Choice(choices))
    }

    pub const fn typed_places(name: &'static str, title: Text) -> Self {
        Self::new(name, title, Kind::Places)
    }

    pub const fn written(
        name: &'static str,
        title: Text,
        example: &'static str,
        check: fn(&str) -> Result<(), Message>,
    ) -> Self {
        Self::new(name, title, Kind::Written { example, check }).only_if(|_| false)
    }

    /// Makes another of its choices the default, so that they can be listed in their own order.
    pub const fn starting_at(self, default_choice: usize) -> Self {
        Self { default_choice, ..self }
    }

    pub const fn with(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    pub const fn on(self, panel: Panel) -> Self {
        Self { panel, ..self }
    }

    pub const fn only_if(self, applies: fn(&Trace) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub const fn explained_by(self, aside: fn(&Self, &Scenario, Lang) -> Option<String>) -> Self {
        Self { aside, ..self }
    }

    pub const fn comparing(self, worth_comparing: &'static [f64]) -> Self {
        Self { worth_comparing, ..self }
    }

    pub fn default_value(&self) -> SettingValue {
        match self.kind {
            Kind::Switch { default } => SettingValue::Switch(default),
            Kind::Number { default, .. } => SettingValue::Number(default),
            Kind::Choice(choices) => {
                SettingValue::Choice(choices[self.default_choice].0.to_owned())
            }
            Kind::Places | Kind::Written { .. } => SettingValue::Choice(String::new()),
        }
    }

    /// Its value in `scenario`. One that it does not admit, as an edited trace may have, is ignored.
    pub fn value(&self, scenario: &Scenario) -> SettingValue {
        let given = scenario.settings.get(self.name).filter(|value| self.admit(value).is_ok());
        given.cloned().unwrap_or_else(|| self.default_value())
    }

    pub fn is_on(&self, scenario: &Scenario) -> bool {
        self.value(scenario) == SettingValue::Switch(true)
    }

    pub fn number(&self, scenario: &Scenario) -> f64 {
        if let SettingValue::Number(number) = self.value(scenario) { number } else { f64::NAN }
    }

    /// Its value as [`parse`](Self::parse) reads it.
    pub fn word(&self, scenario: &Scenario) -> String {
        Self::write(&self.value(scenario))
    }

    /// The one of `all` whose `word` is its value. It has a choice for each.
    pub fn chosen<T: Copy>(
        &self,
        scenario: &Scenario,
        all: &[T],
        word: fn(T) -> &'static str,
    ) -> T {
        let given = self.word(scenario);
        all.iter().copied().find(|&it| word(it) == given).unwrap_or(all[0])
    }

    pub fn places(&self, scenario: &Scenario) -> Vec<Place> {
        let typed = parse_places(&self.word(scenario)).unwrap_or_default();
        typed.into_iter().map(|place| map_options::up(scenario).reorder(place)).collect()
    }

    /// Gives it a value. The default is not stored, which keeps links short.
    pub fn set(&self, scenario: &mut Scenario, value: SettingValue) {
        if value == self.default_value() {
            scenario.settings.remove(self.name);
        } else {
            scenario.settings.insert(self.name.to_owned(), value);
        }
    }

    pub fn write(value: &SettingValue) -> String {
        match value {
            SettingValue::Switch(on) => if *on { "on" } else { "off" }.to_owned(),
            SettingValue::Number(number) => number.to_string(),
            SettingValue::Choice(word) => word.clone(),
        }
    }

    /// Reads a value as it is typed.
    pub fn parse(&self, text: &str) -> Result<SettingValue, Message> {
        let word = text.trim().to_ascii_lowercase();
        let value = match (self.kind, word.as_str(), word.parse()) {
            (Kind::Switch { .. }, "on" | "true" | "yes" | "1", _) => SettingValue::Switch(true),
            (Kind::Switch { .. }, "off" | "false" | "no" | "0", _) => SettingValue::Switch(false),
            (Kind::Number { .. }, _, Ok(number)) => SettingValue::Number(number),
            (Kind::Choice(_), ..) => SettingValue::Choice(word),
            _ => SettingValue::Choice(text.trim().to_owned()),
        };
        self.admit(&value).map(|()| value)
    }

    /// The values that it takes, in signs that need no translation.
    pub fn range(&self) -> String {
        match self.kind {
            Kind::Switch { .. } => "on | off".to_owned(),
            Kind::Number { min, max, step: 1.0, .. } => format!("{min}, {}, … {max}", min + 1.0),
            Kind::Number { min, max, .. } => format!("{min} … {max}"),
            Kind::Choice(choices) => {
                choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(" | ")
            }
            Kind::Places => "(1.5, 0.3, 120) …".to_owned(),
            Kind::Written { example, .. } => example.to_owned(),
        }
    }

    pub(super) fn admit(&self, value: &SettingValue) -> Result<(), Message> {
        let fits = match (self.kind, value) {
            (Kind::Switch { .. }, SettingValue::Switch(_)) => true,
            (Kind::Number { min, max, step, .. }, SettingValue::Number(number)) => {
                (min..=max).contains(number) && (step != 1.0 || number.fract() == 0.0)
            }
            (Kind::Choice(choices), SettingValue::Choice(word)) => {
                choices.iter().any(|(name, _)| name == word)
            }
            (Kind::Places, SettingValue::Choice(text)) => {
                let refuse = |error| messages::read_error(&error).about(self.name);
                text.is_empty() || parse_places(text).map_err(refuse).map(|_| true)?
            }
            (Kind::Written { check, .. }, SettingValue::Choice(text)) => {
                text.is_empty() || check(text).map(|()| true)?
            }
            _ => false,
        };
        if fits {
            return Ok(());
        }
        let (name, found, range) = (self.name, messages::quote(&Self::write(value)), self.range());
        Err(message!(
            "the setting `{name}` cannot be `{found}`; it takes {range}",
            "설정 `{name}`에는 `{found}`[을/를] 쓸 수 없습니다. 쓸 수 있는 값: {range}",
        ))
    }
}
