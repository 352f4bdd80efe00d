//! New runs take the place of the old, and the playhead finds its place in them.

use navtrace_engine::debug::Anchor;

use super::loading::Load;
use super::{Session, Setup};
use crate::run::{Link, Run, Spot, Task};

/// Where the playhead stands once the runs have come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrival {
    /// At the same moment as now, as far as the new run has one.
    Stay,
    /// The same, and only the run beside the first has changed.
    Beside,
    /// At the start of the show.
    Start,
    /// Where the whole answer is on the stage.
    Answer,
    /// Paused, where its fault shows most.
    Fault,
    /// Where the whole answer is, with the selected spot still selected.
    Mended,
    /// At the same step of a file that has grown, or at its new end if that was the end.
    Grown,
    /// Wherever the link says, and about whatever it asks for.
    Link,
}

impl Session {
    pub(super) fn install(&mut self, Load { link, arrival, keeps_first, runs, report, .. }: Load) {
        let is_new_lesson = self
            .run()
            .zip(runs.first())
            .is_none_or(|(old, new)| old.lesson.name != new.lesson.name);
        let anchor_of = |step| Anchor::of(&self.run()?.trace.events, step);
        let is_at_end = self.run().is_none_or(|run| run.end() == self.playhead.step);
        let anchor = anchor_of(self.playhead.step).filter(|_| !is_at_end);
        let marked: Vec<_> = self.bookmarks().into_iter().map(anchor_of).collect();
        let selected = self.annotations.selected.filter(|_| arrival == Arrival::Mended);
        if !keeps_first && arrival != Arrival::Grown {
            self.select(None);
            (self.report, self.inputs) = (report, Vec::new());
        }

        let beside = self.runs.split_off(self.runs.len().min(1)).pop();
        self.runs.truncate(keeps_first.into());
        self.runs.extend(runs);
        self.runs.extend(beside.filter(|_| self.runs.len() == 1 && link.sources.beside.is_some()));
        self.settled = Setup::of(&link);
        self.comparison = None;
        self.revision.runs += 1;
        self.revision.link += 1;

        match arrival {
            Arrival::Link => {
                self.take_up(link.clone());
                self.meet_program(&link, is_new_lesson);
            }
            Arrival::Grown => {
                self.show_step(if is_at_end { usize::MAX } else { self.playhead.step })
            }
            _ if keeps_first && self.playhead.is_live => self.set_clock(self.playhead.clock),
            _ if keeps_first => self.show_step(self.playhead.step),
            _ => {
                self.move_bookmarks(&marked, arrival, link.tick.is_some());
                self.arrive(arrival, link.tick, anchor);
                self.select(selected);
                self.follow_drawing();
                if self.round.is_some() {
                    self.ask_from(self.playhead.step);
                }
            }
        }
        if arrival != Arrival::Fault {
            self.keep_drawing();
        }
    }

    /// Keeps each bookmark on its event, unless the run is of another problem.
    fn move_bookmarks(&mut self, marked: &[Option<Anchor>], arrival: Arrival, keeps_ticks: bool) {
        let (Some(run), bookmarks) = (self.runs.first(), &mut self.annotations.bookmarks) else {
            return;
        };
        if matches!(arrival, Arrival::Start | Arrival::Fault)
            || (run.ticks.is_some() && !keeps_ticks)
        {
            bookmarks.clear();
        } else if run.ticks.is_none() {
            let step = |it: &Option<Anchor>| {
                it.as_ref().map_or(Some(0), |it| it.step_in(&run.trace.events))
            };
            bookmarks.clear();
            for spot in marked.iter().filter_map(step).map(|step| run.spot(step)) {
                _ = bookmarks.binary_search(&spot).map_err(|place| bookmarks.insert(place, spot));
            }
        }
    }

    /// Stands where `link` says, and sets about what it asks for.
    pub(super) fn take_up(&mut self, link: Link) {
        let Some(run) = self.run() else { return };
        let step_of = |run: &Run| {
            let by_tick = link.tick.filter(|_| run.ticks.is_some()).and_then(|it| run.step_of(it));
            by_tick.or_else(|| link.step_in(&run.trace.events))
        };
        let (step, opening, answer) = (step_of(run), run.opening_time(), run.time_of(run.end()));
        self.setup = self.settled.clone();
        self.tour = link.tour.as_ref().and_then(|(key, stop)| self.touring(key, *stop).ok());
        (self.round, self.editor, self.painting) = (None, None, None);
        self.annotations = link.annotations.clone();
        let selected = self.annotations.selected.take();

        // Whatever is done on the way there must not be done at the step of the last run.
        self.show_step(step.unwrap_or(0));
        match step {
            Some(step) => self.go_to(step),
            None => {
                self.set_live(true);
                self.playhead.is_playing = !self.device.is_still;
                self.set_clock(if self.device.is_still { answer } else { opening });
            }
        }
        if selected.is_some() {
            // That may record more events in the tick.
            self.select(selected);
            self.run().and_then(step_of).into_iter().for_each(|step| self.go_to(step));
        }
        match (link.task, link.answer) {
            (Some(Task::Predict), Some(answer)) => self.resume_round(answer),
            (Some(Task::Predict), None) if step.is_none() => self.ask_from_start(),
            (Some(Task::Predict), None) => self.ask_from(self.playhead.step),
            (Some(Task::Draw), _) => self.start_drawing(step.is_none()),
            (None, _) => {}
        }
    }

    fn arrive(&mut self, arrival: Arrival, tick: Option<Spot>, anchor: Option<Anchor>) {
        let Some(run) = self.run() else { return };
        let same_tick = tick.and_then(|spot| run.step_of(spot));
        let step = match arrival {
            Arrival::Fault => run.most_telling_step(),
            Arrival::Answer | Arrival::Mended => run.end(),
            _ if self.playhead.is_live => same_tick.unwrap_or(run.end()),
            _ if self.playhead.step == 0 => 0,
            _ => same_tick.or_else(|| anchor?.step_in(&run.trace.events)).unwrap_or(run.end()),
        };
        let starts_over =
            matches!(arrival, Arrival::Start | Arrival::Stay | Arrival::Beside) || run.can_go_on();
        let clock = if starts_over && self.playhead.is_playing { 0.0 } else { run.time_of(step) };
        self.show_step(step);
        match arrival {
            Arrival::Fault => self.go_to(step),
            _ if self.playhead.is_live => self.set_clock(clock),
            _ => {}
        }
    }
}
