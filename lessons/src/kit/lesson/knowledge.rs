//! What has been worked out from a trace. Nothing is until something asks for it.

use std::any::Any;

use elsa::FrozenVec;
use navtrace_engine::trace::{Replay, State, Trace};

use super::View;

/// Something that holds for a whole trace.
pub(crate) trait Fact: Any {
    /// Reads the view's trace, and never its step. A simulation's later ticks are not heard of.
    fn gather(view: &View) -> Self;
}

/// What an algorithm knew at a step.
pub(crate) trait Known: State + Default + Any {
    /// The state before any event.
    fn initial(_trace: &Trace) -> Self {
        Self::default()
    }
}

/// The facts of one trace, and its states at one step.
#[derive(Default)]
pub struct Knowledge {
    step: usize,
    facts: FrozenVec<Box<dyn Any>>,
    replays: FrozenVec<Box<dyn AnyReplay>>,
}

impl Knowledge {
    pub(crate) fn step(&self) -> usize {
        self.step
    }

    pub(crate) fn seek(&mut self, trace: &Trace, step: usize) {
        self.step = step.min(trace.events.len());
        self.replays.as_mut().iter_mut().for_each(|replay| replay.seek(trace, step));
    }

    /// Hears that only the first `unchanged` events of a simulation are as they were.
    pub(crate) fn revise(&mut self, unchanged: usize) {
        self.replays.as_mut().retain(|replay| replay.furthest().max(1) <= unchanged);
    }
}

trait AnyReplay: Any {
    fn seek(&mut self, trace: &Trace, step: usize);
    fn furthest(&self) -> usize;
}

impl<S: Known> AnyReplay for Replay<S> {
    fn seek(&mut self, trace: &Trace, step: usize) {
        self.seek(&trace.events, step);
    }

    fn furthest(&self) -> usize {
        self.furthest()
    }
}

impl<'a> View<'a> {
    pub(crate) fn fact<F: Fact>(&self) -> &'a F {
        let facts = &self.knowledge.facts;
        let gather = || facts.push_get(Box::new(F::gather(self)));
        let fact = facts.iter().find(|fact| fact.is::<F>()).unwrap_or_else(gather);
        fact.downcast_ref().expect("it was found by its type")
    }

    /// What is known at the step that the run is at.
    pub(crate) fn state<S: Known>(&self) -> &'a S {
        let Knowledge { step, replays, .. } = self.knowledge;
        let start = || {
            let mut replay = Replay::new(S::initial(self.trace));
            replay.seek(&self.trace.events, *step);
            replays.push_get(Box::new(replay)) as &dyn Any
        };
        let mut started = replays.iter().map(|replay| replay as &dyn Any);
        let replay = started.find(|replay| replay.is::<Replay<S>>()).unwrap_or_else(start);
        replay.downcast_ref::<Replay<S>>().expect("it was found by its type").state()
    }
}
