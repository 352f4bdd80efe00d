//! What an algorithm knew at any step, worked out from its events alone.

use crate::{Events, Record};

/// What is known after some events.
pub trait State: Clone {
    /// Learns of the next event.
    fn apply(&mut self, record: Record);

    /// The state at `step`, if the few events since a checkpoint are enough to work it out. A
    /// [`Replay`] of such a state keeps no keyframes.
    fn recall(_events: &Events, _step: usize) -> Option<Self> {
        None
    }
}

/// A [`State`] that can be moved to any step. Keyframes bound the cost of going back.
#[derive(Clone, Debug)]
pub struct Replay<S> {
    /// The state at each multiple of `interval` that has been passed so far.
    keyframes: Vec<S>,
    interval: usize,
    step: usize,
    furthest: usize,
    state: S,
}

/// Past this many, every other keyframe goes, so their memory is bounded however long the trace.
const MOST_KEYFRAMES: usize = 64;

impl<S: State> Replay<S> {
    /// A replay at step 0.
    pub fn new(initial: S) -> Self {
        Self {
            keyframes: vec![initial.clone()],
            interval: 256,
            step: 0,
            furthest: 0,
            state: initial,
        }
    }

    /// The step that it is at.
    pub fn step(&self) -> usize {
        self.step
    }

    /// How many events it has been through. If any of those changes, it must start again.
    pub fn furthest(&self) -> usize {
        self.furthest
    }

    /// What is known at that step.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// Moves to `step` of `events`, which may have grown since the last call but not changed.
    pub fn seek(&mut self, events: &Events, step: usize) {
        let step = step.min(events.len());
        self.furthest = self.furthest.max(step);
        if let Some(state) = S::recall(events, step) {
            return (self.state, self.step) = (state, step);
        }
        let keyframe = (step / self.interval).min(self.keyframes.len() - 1);
        if step < self.step || keyframe * self.interval > self.step {
            self.state = self.keyframes[keyframe].clone();
            self.step = keyframe * self.interval;
        }
        for record in events.range(self.step..step) {
            self.state.apply(record);
            if record.step == self.keyframes.len() * self.interval {
                self.keep_keyframe();
            }
        }
        self.step = step;
    }

    fn keep_keyframe(&mut self) {
        self.keyframes.push(self.state.clone());
        if self.keyframes.len() > MOST_KEYFRAMES {
            self.keyframes = std::mem::take(&mut self.keyframes).into_iter().step_by(2).collect();
            self.interval *= 2;
        }
    }
}
