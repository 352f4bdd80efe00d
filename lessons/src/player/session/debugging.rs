//! Stepping, stopping, asking why, and comparing.

use navtrace_engine::debug::{Breakpoint, Condition, Direction, Target, find, step_out, step_over};
use navtrace_engine::trace::{Record, Subject};

use super::{Session, Tab};
use crate::run::{Comparison, Run, Side, Variant, Verdict};
use crate::text::Text;

/// How far one press goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    /// One event, or one folded block.
    Into,
    Over,
    Out,
    /// To a breakpoint or a broken rule.
    Continue,
    Stage,
    End,
}

impl Session {
    pub(super) fn stride(&mut self, stride: Stride, direction: Direction) {
        let (Some(run), step) = (self.run(), self.playhead.step) else { return };
        let events = &run.trace.events;
        let program = run.lesson.stages.debuggee();
        let next = match stride {
            Stride::Over | Stride::Out if let Some(program) = program => {
                Some(program.step_out(&run.plain_view(), (stride == Stride::Out).into(), direction))
            }
            Stride::Into => Some(self.visible_step(run, step, direction)),
            Stride::Over => Some(step_over(events, step, direction)),
            Stride::Out => Some(step_out(events, step, direction)),
            Stride::Continue => find(events, step, direction, &|it| self.stops_at(run, it)),
            Stride::Stage => Some(run.next_stage(step, direction)),
            Stride::End => Some(direction.limit(events)),
        };
        self.go_to(next.unwrap_or(direction.limit(events)));
        self.playhead.has_run_out = next.is_none();
    }

    pub(super) fn stops_at(&self, run: &Run, record: &Record) -> bool {
        let hits = |breakpoint: &Breakpoint| match run.lesson.stages.debuggee() {
            Some(program) => program.stops_at(&run.plain_view(), breakpoint, record),
            None => breakpoint.hits(record),
        };
        run.alarms.iter().any(|alarm| alarm.step == record.step)
            || self.annotations.breakpoints.iter().any(hits)
    }

    /// The next step that way whose line is not folded away.
    pub(super) fn visible_step(&self, run: &Run, step: usize, direction: Direction) -> usize {
        let folded = run.lesson.stages.code().flat_map(|listing| {
            let heads = self.annotations.folds.iter().filter(|(title, _)| *title == listing.title);
            heads.flat_map(|&(_, head)| &listing.lines[listing.block(head)])
        });
        let hidden: Vec<_> = folded.flat_map(|line| line.events).copied().collect();
        let events = &run.trace.events;
        find(events, step, direction, &|record| !hidden.contains(&record.kind))
            .unwrap_or(direction.limit(events))
    }

    pub(super) fn toggle_fold(&mut self, fold: (Text, usize)) {
        toggle(&mut self.annotations.folds, |other| *other == fold, fold);
    }

    pub(super) fn toggle_breakpoint(&mut self, target: Target) {
        let new = Breakpoint { target: target.clone(), condition: None };
        toggle(&mut self.annotations.breakpoints, |other| other.target == target, new);
    }

    pub(super) fn set_condition(&mut self, target: &Target, condition: Option<Condition>) {
        if let Some(own) = self.annotations.breakpoints.iter_mut().find(|it| it.target == *target) {
            own.condition = condition;
        }
    }

    pub(super) fn toggle_bookmark(&mut self) {
        let Some(spot) = self.run().map(|run| run.spot(self.playhead.step)) else { return };
        let bookmarks = &mut self.annotations.bookmarks;
        match bookmarks.binary_search(&spot) {
            Ok(place) => _ = bookmarks.remove(place),
            Err(place) => bookmarks.insert(place, spot),
        }
    }

    /// The bookmarked steps, in order.
    pub fn bookmarks(&self) -> Vec<usize> {
        self.annotations.bookmarks.iter().filter_map(|&spot| self.run()?.step_of(spot)).collect()
    }

    /// Selects a thing and shows its story, or clears the selection.
    pub(super) fn select(&mut self, subject: Option<Subject>) {
        if subject.is_some() && !self.can_go_on() {
            self.set_live(false);
        }
        if std::mem::replace(&mut self.annotations.selected, subject) != subject {
            self.watch(subject);
        }
        self.screen.tab = match (subject, self.screen.tab) {
            (Some(_), Some(Tab::Data)) => Some(Tab::Data),
            (Some(_), _) => Some(Tab::Why),
            (None, Some(Tab::Why)) => Some(Tab::Code),
            (None, tab) => tab,
        };
    }

    /// The verdict on the two runs, to be handed back as [`Compared`](super::Command::Compared).
    /// The session never asks for it, so that the first picture is downloaded without it.
    pub fn compare(&self) -> Option<Comparison> {
        let [a, b] = &self.runs[..] else { return None };
        // Two lessons have no events in common, and two simulations need their starts to line up.
        let is_rival = matches!(self.settled.versus, Some(Variant::Lesson(_)));
        if is_rival || a.forgotten() + b.forgotten() > 0 {
            return None;
        }
        // Only what the second gives is compared, so a file, or the one that says less, goes second.
        let [ours, theirs] = [a, b].map(|Run { trace, .. }| {
            (
                trace.origin.name.is_empty(),
                trace.origin.snapshot.is_none().then(|| trace.events.types().len()),
            )
        });
        let is_swapped = ours < theirs;
        let names = [("A", a), ("B", b)].map(|(letter, run)| match &run.trace.origin.name[..] {
            "" => letter.to_owned(),
            file => format!("{letter} ({file})"),
        });
        let mut sides =
            [Side { name: &names[0], trace: &a.trace }, Side { name: &names[1], trace: &b.trace }];
        sides.rotate_left(is_swapped.into());
        let mut comparison = Comparison::of(sides, None);
        if let Verdict::Different(steps) = &mut comparison.verdict {
            steps.rotate_left(is_swapped.into());
        }
        Some(comparison)
    }

    pub(super) fn take_verdict(&mut self, comparison: Option<Comparison>) {
        self.comparison = comparison;
        // A link may open right where they part, and the second run must then be there too.
        let step = self.playhead.step;
        if !self.playhead.is_live && self.parting().is_some_and(|[ours, _]| ours == step) {
            self.show_step(step);
        }
    }

    /// The step of each run at which they part.
    pub fn parting(&self) -> Option<[usize; 2]> {
        match self.comparison.as_ref()?.verdict {
            Verdict::Different(steps) => Some(steps),
            Verdict::Same | Verdict::Withheld => None,
        }
    }
}

fn toggle<T>(list: &mut Vec<T>, is_same: impl Fn(&T) -> bool, new: T) {
    match list.iter().position(is_same) {
        Some(index) => _ = list.remove(index),
        None => list.push(new),
    }
}
