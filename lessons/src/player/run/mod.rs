//! Recording, opening, linking to and showing the run of any lesson.

mod annotations;
mod audit;
mod bands;
mod choose;
mod compare;
mod job;
mod link;
mod live;
mod open;
mod picture;
mod query;
mod quiz;
mod recording;
mod script;
mod ticks;
mod variant;

use navtrace_engine::debug::{Anchor, Direction};
use navtrace_engine::trace::{Level, Record, Scenario, Trace, TraceEvent};

pub use crate::lesson::NamedFile;
pub use annotations::Annotations;
pub use audit::Coverage;
pub use bands::{Band, Bands};
pub use compare::{Comparison, Side, Verdict};
pub use job::{Bench, Contents, Errand, Files, Job, Report};
pub use link::{Answer, Link, Sources, Task};
pub use live::{adopt, rehearse, simulate};
pub use open::{MOST_TOUR_BYTES, is_tour, is_trace, read_trace};
pub use picture::Marks;
pub use query::{example_filter, filter_events, parse_condition, read_condition};
pub use recording::Recording;
pub use script::Script;
pub use ticks::{Spot, Ticks};
pub use variant::Variant;

use self::live::Live;
use crate::lesson::{Alarm, Knowledge, Lesson, Moment, Phase, View};
use crate::messages;
use crate::text::{Lang, Message, count, num};

/// A recording, ready to be shown at any step.
pub struct Run {
    pub lesson: &'static Lesson,
    pub trace: Trace,
    pub remarks: Vec<Message>,
    pub alarms: Vec<Alarm>,
    pub bands: Bands,
    /// The live show, in order.
    pub phases: Vec<Phase>,
    /// Its ticks, if it is a simulation.
    pub ticks: Option<Ticks>,
    pub is_from_file: bool,
    live: Live,
    knowledge: Knowledge,
}

/// How the user is looking at a run.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub scenario: &'a Scenario,
    pub lang: Lang,
    /// The seconds since the live show began.
    pub clock: f64,
    pub is_live: bool,
}

impl Run {
    pub fn new(Recording { lesson, trace, remarks, alarms, is_from_file }: Recording) -> Self {
        let bands = Bands::new(lesson, &trace.events);
        let ticks = lesson.simulation.and_then(|simulated| Ticks::new(simulated, &trace.events));
        let live = Live::new();
        let (phases, knowledge) = Default::default();
        let mut run = Self {
            lesson,
            trace,
            remarks,
            alarms,
            bands,
            phases,
            ticks,
            is_from_file,
            live,
            knowledge,
        };
        run.phases = lesson.show.phases(&run.plain_view());
        for phase in 0..run.phases.len() {
            run.phases[phase].hold = (run.reading_time(phase) - run.phases[phase].seconds).max(0.0);
        }
        run
    }

    /// How long the sentence on which a phase ends takes to read.
    fn reading_time(&self, phase: usize) -> f64 {
        let (step, moment) = (*self.phases[phase].steps.end(), Moment { phase, progress: 1.0 });
        let view = View { step, moment: Some(moment), is_live: true, ..self.plain_view() };
        Message::new(|lang| self.sentence(&View { lang, ..view })).reading_time()
    }

    /// A copy to take pictures of, which may be moved about in freely.
    pub fn recording(&self) -> Recording {
        let (trace, alarms) = (self.trace.clone(), self.alarms.clone());
        Recording { lesson: self.lesson, trace, remarks: Vec::new(), alarms, is_from_file: true }
    }

    /// The last step.
    pub fn end(&self) -> usize {
        self.trace.events.len()
    }

    pub fn seek(&mut self, step: usize) {
        self.knowledge.seek(&self.trace, step);
    }

    /// The view of the step that it is at, paused.
    pub fn still<'a>(&'a self, scenario: &'a Scenario, lang: Lang) -> View<'a> {
        self.view(Look {
            scenario,
            lang,
            clock: self.time_of(self.knowledge.step()),
            is_live: false,
        })
    }

    /// A view for what depends on neither the language nor how the run is shown.
    pub fn plain_view(&self) -> View<'_> {
        self.still(&self.trace.scenario, Lang::default())
    }

    pub fn view<'a>(&'a self, Look { scenario, lang, clock, is_live }: Look<'a>) -> View<'a> {
        View {
            lesson: self.lesson,
            trace: &self.trace,
            knowledge: &self.knowledge,
            phases: &self.phases,
            scenario,
            lang,
            step: self.knowledge.step(),
            moment: self.moment(clock),
            is_live,
            is_asking: false,
        }
    }

    /// How long the live show lasts.
    pub fn duration(&self) -> f64 {
        match &self.ticks {
            Some(ticks) => ticks.kept().end as f64 / ticks.simulated.rate,
            None => self.time_of_phase(usize::MAX),
        }
    }

    fn time_of_phase(&self, phase: usize) -> f64 {
        self.phases.iter().take(phase).fold(0.0, |sum, phase| sum + phase.duration())
    }

    /// Where the clock stands when a page opens.
    pub fn opening_time(&self) -> f64 {
        self.time_of_phase(self.phases.iter().position(|phase| phase.is_opening).unwrap_or(0))
    }

    pub fn moment(&self, mut clock: f64) -> Option<Moment> {
        if let Some(ticks) = &self.ticks {
            return Some(Moment { phase: 0, progress: (clock * ticks.simulated.rate).fract() });
        }
        let phases = &self.phases;
        for (index, phase) in phases.iter().enumerate() {
            if clock + 1e-9 < phase.duration() {
                let progress = (clock / phase.seconds).clamp(0.0, 1.0);
                return Some(Moment { phase: index, progress });
            }
            clock -= phase.duration();
        }
        Some(Moment { phase: phases.len().checked_sub(1)?, progress: 1.0 })
    }

    /// The step that the live show is at.
    pub fn step_at(&self, clock: f64) -> usize {
        if let Some(ticks) = &self.ticks {
            return ticks.last_step(ticks.at_time(clock));
        }
        self.moment(clock).map_or(self.end(), |Moment { phase, progress }| {
            let (first, last) = self.phases[phase].steps.clone().into_inner();
            last.min(first + ((last + 1).saturating_sub(first) as f64 * progress) as usize)
        })
    }

    /// When the live show reaches `step`. It is 0 for the steps before the show.
    pub fn time_of(&self, step: usize) -> f64 {
        if let Some(ticks) = &self.ticks {
            return ticks.time_of(ticks.at(step));
        }
        let phases = &self.phases;
        phases.iter().position(|phase| step <= *phase.steps.end()).map_or(0.0, |index| {
            let (first, last) = phases[index].steps.clone().into_inner();
            let share =
                step.saturating_sub(first) as f64 / (last + 1).saturating_sub(first).max(1) as f64;
            self.time_of_phase(index) + share * phases[index].seconds + 1e-9
        })
    }

    /// The step of `other` that goes with `step`.
    pub fn counterpart(&self, step: usize, other: &Self) -> usize {
        match self.ticks.as_ref().zip(other.ticks.as_ref()) {
            Some((ours, theirs)) => theirs.step_of(ours.spot(step)),
            None => self
                .same_milestone(step, other)
                .unwrap_or_else(|| self.bands.counterpart(step, &other.bands)),
        }
    }

    /// The start or the result of a stage, in `other`, if `step` is one.
    fn same_milestone(&self, step: usize, other: &Self) -> Option<usize> {
        let events = &self.trace.events;
        events.at_step(step).filter(|record| record.kind.level == Level::Stage)?;
        Anchor::of(events, step)?.step_in(&other.trace.events)
    }

    /// The first step of the next stage that way. In a simulation, the end of a tick.
    pub fn next_stage(&self, step: usize, direction: Direction) -> usize {
        let Some(ticks) = &self.ticks else { return self.bands.next_start(step, direction) };
        match (direction, ticks.at(step)) {
            (Direction::Back, tick) => ticks.start(tick),
            (Direction::Forward, tick) if step < ticks.last_step(tick) => ticks.last_step(tick),
            (Direction::Forward, tick) => ticks.last_step(tick + 1),
        }
    }

    pub fn spot(&self, step: usize) -> Spot {
        self.ticks.as_ref().map_or(Spot::end_of(step as u64), |ticks| ticks.spot(step))
    }

    /// The step at `spot`, if the trace holds it.
    pub fn step_of(&self, spot: Spot) -> Option<usize> {
        match &self.ticks {
            Some(ticks) => ticks.kept().contains(&spot.tick).then(|| ticks.step_of(spot)),
            None => usize::try_from(spot.tick).ok().filter(|&step| step <= self.end()),
        }
    }

    /// A link to what `view` shows. It has a simulation record far enough to reach the step.
    pub fn link(&self, view: &View) -> Link {
        let mut link =
            Link { scenario: view.scenario.clone(), script: self.script(), ..Link::default() };
        if view.is_live {
            return link;
        }
        link.step = Some(self.forgotten() + view.step);
        link.anchor = Anchor::of(&self.trace.events, view.step).filter(|_| self.forgotten() == 0);
        if let Some(Ticks { simulated, .. }) = self.ticks {
            link.tick = Some(self.spot(view.step));
            let seconds = simulated.seconds.number(view.scenario).max(self.time_of(view.step));
            simulated.set_seconds(&mut link.scenario, seconds);
        }
        link
    }

    /// What just happened, and why.
    pub fn sentence(&self, view: &View) -> String {
        match (view.is_live.then(|| self.lesson.show.caption(view)).flatten(), view.record()) {
            (Some(caption), _) => caption,
            (None, Some(record)) => self.narrate(view, record),
            (None, None) => self.introduce(view),
        }
    }

    fn introduce(&self, view: &View) -> String {
        match self.ticks.as_ref().filter(|ticks| ticks.kept().start > 0) {
            Some(ticks) => say!(
                view.lang,
                "The recording starts {seconds} s into the run. What came before is no longer kept.",
                "실행한 지 {seconds}초 뒤부터의 기록입니다. 그 전의 일은 남아 있지 않습니다.",
                seconds = num(ticks.kept().start as f64 / ticks.simulated.rate),
            ),
            None => self.lesson.show.introduction().get(view.lang).to_owned(),
        }
    }

    /// The step at which a fault shows most. A simulation's last step is a moment like any other.
    pub fn most_telling_step(&self) -> usize {
        let broken = || self.ticks.as_ref().and(self.alarms.first()).map(|alarm| alarm.step);
        self.lesson.show.worst_step(&self.plain_view()).or_else(broken).unwrap_or(self.end())
    }

    /// The sentence for any event, be it one that the lesson has no words for.
    pub fn narrate(&self, view: &View, record: Record) -> String {
        match record.event() {
            Some(TraceEvent::Gap { skipped }) => say!(
                view.lang,
                "{n} events are left out here, to keep the trace small.",
                "트레이스가 너무 커지지 않도록 여기서 이벤트 {n}개를 건너뛰었습니다.",
                n = count(skipped),
            ),
            Some(TraceEvent::Unknown { .. }) if let Some(it) = self.lesson.stages.debuggee() => {
                it.say_foreign(record)
            }
            Some(TraceEvent::Unknown { name, .. }) => say!(
                view.lang,
                "This release does not know the event “{name}”, so it changes nothing here.",
                "“{name}” 이벤트는 이 릴리스가 모르는 것이라 화면에 반영되지 않습니다.",
            ),
            None => view.say(record).unwrap_or_else(|| messages::plain(record)),
        }
    }

    /// The rule that this very step breaks.
    pub fn alarm_at(&self, view: &View) -> Option<&Alarm> {
        self.alarms.iter().find(|alarm| alarm.step == view.step && !view.is_live)
    }
}
