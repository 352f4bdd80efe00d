//! Carries a simulation on, and keeps its trace to a window.
//!
//! ```text
//!  forgotten   checkpoint   checkpoint    now         head
//!  ┈┈┈┈┈┈┈┈┈┈┈┈┣━━━━━━━━━━━━┣━━━━━━━━━━━━━●━━━━━━━━━━━┫ ticks are appended here
//!                           └─ run again ─┴ an input cuts off what follows
//! ```

use std::mem::{replace, take};
use std::ops::Range;

use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::{Detail, Events, Record, Recorder, Scenario, Subject, Trace};

use super::{Bands, Run, Script, Variant};
use crate::lesson::mystery;
use crate::lesson::{Cue, Input, Simulation};

/// A window of more bytes than this is cut, however short it is.
const MOST_BYTES: usize = 24 << 20;
/// How many bytes of ticks, each way, are recorded again for a thing that has been selected.
const WATCHED_BYTES: usize = 2 << 20;

/// What a run needs in order to go on.
#[derive(Default)]
pub(super) struct Live {
    simulation: Option<Box<dyn Simulation>>,
    /// Whether the simulation stands just after the last tick of the trace.
    is_at_head: bool,
    /// It reaches back to tick 0, and may reach beyond the ticks that are recorded.
    script: Script,
    /// The first tick that the checker has not seen.
    unchecked: u64,
    forgotten: usize,
}

impl Live {
    pub(super) fn new() -> Self {
        Self { unchecked: u64::MAX, ..Self::default() }
    }
}

/// Records as far as the tick `until`, with `inputs` in the tick after `now`. A run beside the
/// first gets the same inputs. A trace from a file is not added to.
pub fn simulate(runs: &mut [Run], now: u64, until: u64, inputs: &[Input]) {
    let [run, others @ ..] = runs else { return };
    if !inputs.is_empty() && run.can_go_on() {
        for run in [&mut *run].into_iter().chain(&mut *others) {
            run.branch(now, now + 1, run.trace.scenario.clone());
        }
        run.live.script.moves.extend(inputs.iter().map(|&input| (now + 1, input)));
    }
    while run.head() <= until && run.append(None).is_some() {}

    let Some(ticks) = &run.ticks else { return };
    for other in others {
        while other.head() < run.head() {
            let model: Vec<_> = run.trace.events.range(ticks.indices(other.head())).collect();
            if other.append(Some(&model)).is_none() {
                break;
            }
        }
    }
}

/// Has the runs go by `scenario` from the start of `tick` on, which is `now` or the next, and says
/// whether they can. If not, they are left as they are and must be recorded anew.
pub fn adopt(
    runs: &mut [Run],
    [now, tick]: [u64; 2],
    scenario: &Scenario,
    versus: Option<&Variant>,
) -> bool {
    let [run, others @ ..] = runs else { return false };
    let problem = |scenario: &Scenario| {
        let mut problem = scenario.clone();
        (problem.settings, problem.faults) = Default::default();
        problem
    };
    let scenario = run.lesson.essence(scenario);
    if problem(&scenario) != problem(&run.trace.scenario) || !run.can_adopt(&scenario) {
        return false;
    }
    run.branch(now, tick, scenario);
    for (other, variant) in others.iter_mut().zip(versus) {
        other.branch(now, tick, run.lesson.essence(&variant.scenario(&run.trace)));
    }
    true
}

/// Takes runs that have just been recorded back to their first tick, to go on by `script`.
pub fn rehearse(runs: &mut [Run], script: &Script, versus: Option<&Variant>) {
    for (run, variant) in runs.iter_mut().zip([None, versus]) {
        let mut script = script.clone();
        for (_, scenario) in &mut script.earlier {
            variant.inspect(|variant| variant.apply(scenario));
        }
        script.earlier.retain(|(_, scenario)| run.can_adopt(scenario));
        if run.can_go_on() {
            run.live.script = script;
            run.rewind(0);
        }
    }
    simulate(runs, 0, 0, &[]);
}

impl Run {
    /// Whether it is a simulation that can be carried on.
    pub fn can_go_on(&self) -> bool {
        self.ticks.is_some() && !self.is_from_file && !mystery::is_on(&self.trace.scenario)
    }

    /// What the user has done to it. A key that is still held comes up where the recording ends.
    pub fn script(&self) -> Script {
        let mut script = self.live.script.clone();
        script.let_go(self.head().max(script.last_tick()));
        script
    }

    /// How many events have been dropped from the front of the trace.
    pub fn forgotten(&self) -> usize {
        self.live.forgotten
    }

    /// The first tick that is not recorded yet.
    fn head(&self) -> u64 {
        self.ticks.as_ref().map_or(0, |ticks| ticks.kept().end)
    }

    /// The trace as a file should have it: one that was still growing is given its `end`.
    pub fn whole_trace(&mut self) -> Trace {
        let is_open = self.trace.is_cut_short() && self.rewind(self.head()).is_some();
        let mut trace = self.trace.clone();
        if let (true, Some(simulation), Some(ticks)) = (is_open, &self.live.simulation, &self.ticks)
        {
            let mut recorder = Recorder::new(trace.events, Detail::default());
            simulation.end(&mut recorder);
            trace.events = recorder.finish();
            ticks.simulated.set_seconds(&mut trace.scenario, self.duration());
        }
        trace
    }

    /// Tells the simulation what is selected, and records the ticks around `now` again if there is
    /// more to know of it.
    pub fn watch(&mut self, subject: Option<Subject>, now: u64) -> Option<()> {
        if !self.simulation()?.watch(subject) || subject.is_none() {
            return None;
        }
        let (ticks, events) = (self.ticks.as_ref()?, &self.trace.events);
        let kept = ticks.kept();
        let reach = (kept.end - kept.start) * WATCHED_BYTES as u64 / events.bytes().max(1) as u64;
        let until = ticks.checkpoint_after(now + reach + 1).unwrap_or(kept.end);
        let later = events.range(ticks.start(until)..events.len()).collect();
        self.record_again(now.saturating_sub(reach).max(kept.start)..until, later)
    }

    /// Checks the new ticks if `is_urgent`, or once a checkpoint is among them: the next check
    /// starts from there, and so reads little twice.
    pub fn check_new_ticks(&mut self, is_urgent: bool) -> Option<()> {
        let ticks = self.ticks.as_ref()?;
        let has_checkpoint = ticks.checkpoint_after(self.live.unchecked).is_some();
        if self.live.unchecked >= self.head() || !(is_urgent || has_checkpoint) {
            return None;
        }
        // Some rules set a tick beside the one before.
        let from = ticks.checkpoint_before(self.live.unchecked.saturating_sub(1));
        let start = from.map_or(0, |(tick, _)| ticks.start(tick));
        let stretch = self.trace.events.range(start..self.end()).collect();
        let all = replace(&mut self.trace.events, stretch);
        let alarms = (self.lesson.check)(&self.trace);
        self.trace.events = all;

        for mut alarm in alarms {
            alarm.step += start;
            if self.alarms.iter().all(|known| known.rule != alarm.rule) {
                self.alarms.push(alarm);
            }
        }
        self.alarms.sort_by_number(|alarm| alarm.step as f64);
        self.live.unchecked = self.head();
        Some(())
    }

    /// Drops the oldest ticks if there are too many, but never the tick `now`. It drops a fifth at
    /// a time, since all the rest must be moved.
    pub fn forget_old_ticks(&mut self, now: u64) -> Option<()> {
        let ticks = self.ticks.as_ref().filter(|_| self.can_go_on())?;
        let (kept, window) = (ticks.kept(), ticks.in_seconds(ticks.simulated.window));
        let to_keep = (kept.end - kept.start) * 4 / 5;
        if to_keep < window && self.trace.events.bytes() < MOST_BYTES {
            return None;
        }
        let first = ticks.checkpoint_after(kept.end - to_keep.min(window));
        let first = first.filter(|&first| first <= now)?;
        let count = ticks.start(first);

        self.trace.events = self.trace.events.range(count..self.end()).collect();
        self.alarms.retain(|alarm| alarm.step > count);
        self.alarms.iter_mut().for_each(|alarm| alarm.step -= count);
        self.live.forgotten += count;
        self.revise(0);
        Some(())
    }

    fn simulation(&mut self) -> Option<&mut Box<dyn Simulation>> {
        let simulated = self.ticks.as_ref().filter(|_| self.can_go_on())?.simulated;
        if self.live.simulation.is_none() {
            self.live.simulation = (simulated.open)(&self.trace);
        }
        self.live.simulation.as_mut()
    }

    /// Records the next tick, on the inputs among `model` if it is given, or else the script's.
    fn append(&mut self, model: Option<&[Record]>) -> Option<()> {
        let head = self.head();
        self.rewind(head)?;
        let before = self.end();
        let Live { simulation, script, .. } = &mut self.live;
        let (simulation, inputs) = (simulation.as_mut()?, script.inputs(head));
        if script.changes_at(head) {
            simulation.adopt(script.scenario_at(head, &self.trace.scenario));
        }
        let mut recorder = Recorder::new(take(&mut self.trace.events), Detail::default());
        simulation.tick(model.map_or(Cue::User(&inputs), Cue::Repeat), &mut recorder);
        self.trace.events = recorder.finish();
        self.live.unchecked = self.live.unchecked.min(head);
        self.revise(before);
        Some(())
    }

    fn can_adopt(&mut self, scenario: &Scenario) -> bool {
        let can = self.simulation().is_some_and(|simulation| simulation.adopt(scenario));
        self.live.is_at_head &= !can;
        can
    }

    /// Gives up the moves after `now`, and goes by `scenario` from the start of `tick` on.
    fn branch(&mut self, now: u64, tick: u64, mut scenario: Scenario) -> Option<()> {
        // How long the first recording was is no change to the run.
        let seconds = self.ticks.as_ref().filter(|_| self.can_go_on())?.simulated.seconds.name;
        scenario.settings.remove(seconds);
        self.trace.scenario.settings.remove(seconds);

        self.live.script.drop_moves_after(now);
        self.live.script.change_at(tick, &self.trace.scenario, &scenario);
        self.trace.scenario = scenario;
        self.rewind(tick)
    }

    /// Drops `tick` and all after it, and brings the simulation there.
    fn rewind(&mut self, tick: u64) -> Option<()> {
        let tick = tick.min(self.head());
        if tick == self.head() && self.live.is_at_head {
            return Some(());
        }
        self.record_again(tick..tick, Events::default())
    }

    /// Runs `stretch` again on the inputs that it had, from the checkpoint before it. All that came
    /// after it is replaced by `later`.
    fn record_again(&mut self, stretch: Range<u64>, later: Events) -> Option<()> {
        self.simulation()?;
        let Live { simulation, script, .. } = &mut self.live;
        let (simulation, ticks) = (simulation.as_mut()?, self.ticks.as_ref()?);
        let Trace { events, scenario: newest, .. } = &mut self.trace;
        // The first tick's own checkpoint may be of a change that has been taken back.
        let earlier = stretch.start.checked_sub(1).and_then(|tick| ticks.checkpoint_before(tick));
        let (first, checkpoint) = earlier.or_else(|| ticks.checkpoint_before(stretch.start))?;
        let scenario = script.scenario_at(first, newest);
        simulation.restore(events.get(checkpoint)?, scenario).then_some(())?;

        let mut recorder = Recorder::default();
        for tick in first..stretch.end {
            if script.changes_at(tick) {
                simulation.adopt(script.scenario_at(tick, newest));
            }
            let model: Vec<_> = events.range(ticks.indices(tick)).collect();
            simulation.tick(Cue::Repeat(&model), &mut recorder);
        }
        let unchanged = ticks.start(first);
        events.truncate(unchanged);
        recorder.finish().iter().chain(later.iter()).for_each(|record| events.push_record(record));

        self.alarms.retain(|alarm| alarm.step <= unchanged);
        self.live.unchecked = self.live.unchecked.min(first);
        self.live.is_at_head = later.is_empty();
        self.revise(unchanged);
        Some(())
    }

    /// Brings all that is known of the events up to date, but for the first `unchanged` of them.
    fn revise(&mut self, unchanged: usize) {
        if let Some(ticks) = &mut self.ticks {
            ticks.revise(&self.trace.events, unchanged);
        }
        self.bands = Bands::single(self.bands.at(0).title, self.end());
        self.knowledge.revise(unchanged);
    }
}
