//! What a lesson declares. Everything else is built once, on this.

mod advice;
mod board;
mod code;
mod debuggee;
mod draft;
mod figures;
mod knowledge;
pub mod map_options;
pub mod mystery;
mod plot;
mod question;
mod setting;
mod show;
mod simulation;
mod source;
mod stage;
mod view;
mod working;
mod workshop;

use navtrace_engine::audit::Audit;
use navtrace_engine::geometry::Point;
use navtrace_engine::map::Map;
use navtrace_engine::rules::Violation;
use navtrace_engine::trace::{EventType, Scenario, Trace};
use serde::{Deserialize, Serialize};

pub use advice::{Advice, SpotId};
pub(crate) use board::nearest;
pub use board::{Advisor, Board, Layer, Things};
pub use code::{Line, Listing};
pub use debuggee::{CODE_SETTING, Debuggee};
pub use draft::{Draft, Redraft};
pub use figures::{Handle, Landmark, Lead, Notice, Row, Table};
pub use knowledge::Knowledge;
pub(crate) use knowledge::{Fact, Known};
pub use map_options::MapOptions;
pub use plot::{Axis, Plot, Series};
pub use question::{Choice, Question, Quiz, Worth, letter};
pub use setting::{Effect, Kind, Panel, Setting};
pub(crate) use show::{Act, Programme};
pub use show::{Moment, Phase, Show};
pub use simulation::{Cue, Input, Simulated, Simulation};
pub(crate) use source::Reshaping;
pub use source::{NamedFile, Source, Unread};
pub(crate) use stage::{AnyStage, stages};
pub use stage::{Stage, Stages};
pub use view::View;
pub use working::Working;
pub use workshop::{Refusal, Workshop};

use crate::messages;
use crate::text::{Message, Text};

/// The seed of a scenario that gives none.
pub const DEFAULT_SEED: u64 = 2;

/// The seed that a scenario means.
pub fn seed(scenario: &Scenario) -> u64 {
    scenario.seed.unwrap_or(DEFAULT_SEED)
}

/// One topic, from its algorithm to its words.
pub struct Lesson {
    /// Its name in links, traces and commands.
    pub name: &'static str,
    pub title: Text,
    pub guide: Guide,
    pub settings: &'static [&'static Setting],
    pub faults: &'static [&'static Fault],
    pub actions: &'static [Action],
    pub stages: Stages,
    pub board: Board,
    /// What lies over the stage at hand, from the bottom up.
    pub layers: &'static [&'static dyn Layer],
    /// What can be tapped. The first kind that has something under the finger gets the tap.
    pub things: &'static [&'static dyn Things],
    pub show: &'static dyn Show,
    /// The bands of the timeline, in order.
    pub bands: &'static [BandSpec],
    /// Whether it can run on a user's map.
    pub accepts: fn(&Map) -> bool,
    /// Runs a valid scenario.
    pub record: fn(&Scenario, &mut Workshop) -> Result<Trace, Refusal>,
    /// The first event to break each of its rules, in order.
    pub check: fn(&Trace) -> Vec<Alarm>,
    /// Ties each event of a trace from a file to the rest. See [`heavy`].
    pub audit: fn(&mut Audit),
    /// What a finger on the stage does, if it does more than pan and ask why.
    pub tap: Option<Tool>,
    /// Edits the scenario of a trace as a gesture asks.
    pub gesture: fn(Gesture, &Trace, &mut Scenario),
    /// Moves on when the live show is over. A scenario that is left as it was plays again.
    pub advance: fn(&mut Scenario),
    /// How to carry a run on, if it is a simulation. That takes the place of the two above.
    pub simulation: Option<&'static Simulated>,
    /// What there is to predict.
    pub quiz: Option<Quiz>,
    /// The lessons that can solve its problem too, to be compared with.
    pub rivals: &'static [&'static str],
    pub advisor: Option<Advisor>,
    /// Whether a file is no map, but one that this lesson reads beside its map.
    pub attaches: fn(&[u8]) -> bool,
}

/// Keeps an audit out of the page's own download. Only the worker and the command open files.
pub(crate) const fn heavy(audit: fn(&mut Audit)) -> fn(&mut Audit) {
    if cfg!(feature = "heavy") { audit } else { |_| {} }
}

/// What a learner should know beyond the steps.
pub struct Guide {
    /// Its place in a course, from 1.
    pub chapter: u8,
    /// What it answers, as someone who does not know its name would ask.
    pub question: Text,
    /// The problem and what the picture shows, for a first visit.
    pub welcome: Text,
    /// What the lesson is about, in one sentence.
    pub summary: Text,
    pub look_for: &'static [Text],
    pub tune: &'static [Text],
    pub use_when: &'static [Text],
    pub avoid_when: &'static [Text],
}

/// A classic mistake that can be put into the real algorithm.
pub struct Fault {
    pub name: &'static str,
    pub title: Text,
    /// The mistake, and what comes of it.
    pub about: Text,
    /// A small scene on which it shows, as the query of a link.
    pub scene: &'static str,
}

impl Fault {
    pub fn is_on(&self, scenario: &Scenario) -> bool {
        scenario.faults.iter().any(|name| name == self.name)
    }

    pub fn set(&self, scenario: &mut Scenario, on: bool) {
        scenario.faults.retain(|name| name != self.name);
        scenario.faults.extend(on.then(|| self.name.to_owned()));
    }
}

/// A button that edits the scenario.
pub struct Action {
    pub title: Text,
    pub apply: fn(&mut Scenario),
}

/// A stretch of the timeline. It lasts until a later one opens.
pub struct BandSpec {
    pub title: Text,
    openers: &'static [&'static EventType],
    is_by_stage: bool,
}

impl BandSpec {
    /// One that opens at any event of these events' stages.
    pub(crate) const fn of(title: Text, openers: &'static [&'static EventType]) -> Self {
        Self { title, openers, is_by_stage: true }
    }

    /// One that opens at these very events.
    pub(crate) const fn at(title: Text, openers: &'static [&'static EventType]) -> Self {
        Self { title, openers, is_by_stage: false }
    }

    pub(crate) fn opens_at(&self, kind: &EventType) -> bool {
        let stage = kind.stage().filter(|_| self.is_by_stage);
        self.openers.iter().any(|&it| it == kind || (stage.is_some() && it.stage() == stage))
    }
}

/// A switch on the stage. While it is on, a finger edits.
#[derive(Clone, Copy)]
pub enum Tool {
    /// Each tap is a [`Gesture::Tap`].
    Tap(Text),
    /// The same, but a tap near a thing lands right on it.
    Poke(Text),
    /// Each segment of a stroke is a [`Gesture::Paint`], and a tap is a stroke of no length.
    Brush {
        title: Text,
        /// Chooses the ink of a whole stroke from what lies where it starts: to paint, say, or erase.
        dip: fn(Point, &Trace, &Scenario) -> u32,
    },
}

impl Tool {
    pub fn title(self) -> Text {
        let (Self::Tap(title) | Self::Poke(title) | Self::Brush { title, .. }) = self;
        title
    }
}

/// What the user did on the stage, in the map's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Point),
    /// The [`Handle`] with this name was dragged here.
    Drag(&'static str, Point),
    /// One segment of a stroke of [`Tool::Brush`]. The trace may be some segments behind.
    Paint {
        from: Point,
        to: Point,
        ink: u32,
    },
}

/// An event that breaks a rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alarm {
    pub step: usize,
    /// The rule's name, for programs.
    pub rule: String,
    /// The rule in plain words.
    pub words: Message,
    /// The place to circle.
    pub place: Option<Point>,
}

impl Alarm {
    pub(crate) fn new(step: usize, rule: &str, words: impl Into<Message>, place: Point) -> Self {
        let place = Some(place).filter(|place| place.is_finite());
        Self { step, rule: rule.to_owned(), words: words.into(), place }
    }

    /// The rules that were broken, each with its `name` and in `words`.
    pub(crate) fn all<R: Copy>(
        found: Vec<Violation<R>>,
        name: fn(R) -> &'static str,
        words: fn(R) -> Text,
    ) -> Vec<Self> {
        let alarm =
            |Violation { step, rule, place }| Self::new(step, name(rule), words(rule), place);
        found.into_iter().map(alarm).collect()
    }
}

impl Lesson {
    pub fn setting(&self, name: &str) -> Result<&'static Setting, Message> {
        let names = self.settings.iter().map(|setting| setting.name);
        let found = self.settings.iter().chain(&map_options::ALL).find(|it| it.name == name);
        found.copied().ok_or_else(|| messages::no_such(Text::new("setting", "설정"), name, names))
    }

    /// Whether `setting` is one of its own.
    pub fn has(&self, setting: &'static Setting) -> bool {
        self.settings.iter().any(|&own| std::ptr::eq(own, setting))
    }

    pub fn fault(&self, name: &str) -> Result<&'static Fault, Message> {
        let names = self.faults.iter().map(|fault| fault.name);
        let found = self.faults.iter().find(|fault| fault.name == name);
        found.copied().ok_or_else(|| messages::no_such(Text::new("fault", "버그"), name, names))
    }

    /// Refuses a scenario with an unknown name or a value out of range.
    pub fn validate(&self, scenario: &Scenario) -> Result<(), Message> {
        for (name, value) in &scenario.settings {
            self.setting(name)?.admit(value)?;
        }
        scenario.faults.iter().try_for_each(|name| self.fault(name).map(drop))
    }

    /// `scenario` without what only changes how its trace is shown.
    pub fn essence(&self, scenario: &Scenario) -> Scenario {
        let mut essence = scenario.clone();
        essence.seed = Some(seed(scenario));
        let is_for_show = |name: &str| self.setting(name).is_ok_and(|it| it.effect != Effect::Run);
        essence.settings.retain(|name, _| !is_for_show(name));
        essence
    }

    /// What to record before a live show of `scenario` can start.
    pub fn opening(&self, scenario: &Scenario) -> Scenario {
        let mut opening = scenario.clone();
        self.simulation.inspect(|it| it.set_seconds(&mut opening, it.head_start));
        opening
    }

    /// How many times faster than usual the player's clock runs.
    pub fn pace(&self, scenario: &Scenario) -> f64 {
        let setting = self.settings.iter().find(|setting| setting.effect == Effect::Pace);
        setting.map_or(1.0, |setting| setting.number(scenario))
    }
}
