//! Stepping and stopping.

use leptos::prelude::*;
use navtrace_engine::debug::{Breakpoint, Direction, Target, find, step_out, step_over};
use navtrace_engine::trace::Record;
use navtrace_lessons::run::Run;
use navtrace_lessons::text::Text;

use super::Player;

/// How far one press goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stride {
    /// One event, or one folded block.
    Into,
    Over,
    Out,
    /// To a breakpoint or a broken rule.
    Continue,
    Stage,
    End,
}

impl Player {
    pub(crate) fn stride(self, stride: Stride, direction: Direction) {
        let step = self.step.get_untracked();
        let next = untrack(|| {
            self.run(|run| {
                let events = &run.trace.events;
                match stride {
                    Stride::Into => Ok(self.visible_step(step, direction)),
                    Stride::Over => Ok(step_over(events, step, direction)),
                    Stride::Out => Ok(step_out(events, step, direction)),
                    Stride::Continue => {
                        find(events, step, direction, &|record| self.stops_at(run, record))
                            .ok_or(direction.limit(events))
                    }
                    Stride::Stage => Ok(run.next_stage(step, direction)),
                    Stride::End => Ok(direction.limit(events)),
                }
            })
        });
        let Some(next @ (Ok(step) | Err(step))) = next else { return };
        self.go_to(step);
        self.has_run_out.set(next.is_err());
    }

    pub(super) fn stops_at(self, run: &Run, record: &Record) -> bool {
        run.alarms.iter().any(|alarm| alarm.step == record.step)
            || self
                .breakpoints
                .with_untracked(|all| all.iter().any(|breakpoint| breakpoint.hits(record)))
    }

    /// The types of event whose lines are folded away.
    pub(super) fn folded_events(self) -> Vec<&'static str> {
        let folds = self.folds.get_untracked();
        let blocks = self.lesson().stages.code().flat_map(|listing| {
            let heads = folds.iter().filter(|(title, _)| *title == listing.title);
            heads.flat_map(|&(_, head)| &listing.lines[listing.block(head)])
        });
        blocks.flat_map(|line| line.names()).collect()
    }

    pub(crate) fn toggle_fold(self, fold: (Text, usize)) {
        self.folds.update(|folds| toggle(folds, |other| *other == fold, fold));
    }

    pub(crate) fn has_breakpoint(self, target: &Target) -> bool {
        self.breakpoints.with(|all| all.iter().any(|breakpoint| breakpoint.target == *target))
    }

    pub(crate) fn toggle_breakpoint(self, target: Target) {
        let new = Breakpoint { target: target.clone(), condition: None };
        self.breakpoints.update(|all| toggle(all, |other| other.target == target, new));
    }

    pub(crate) fn toggle_bookmark(self) {
        let step = self.step.get_untracked();
        self.bookmarks.update(|steps| {
            toggle(steps, |&other| other == step, step);
            steps.sort_unstable();
        });
    }
}

fn toggle<T>(list: &mut Vec<T>, is_same: impl Fn(&T) -> bool, new: T) {
    match list.iter().position(is_same) {
        Some(index) => _ = list.remove(index),
        None => list.push(new),
    }
}
