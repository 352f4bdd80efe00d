//! What an algorithm knew at any step, worked out from its events alone.

use crate::{Events, Record};

/// What is known after some events.
pub trait State: Clone {
    /// Learns of the next event.
    fn apply(&mut self, record: Record);
}

/// A [`State`] that can be moved to any step. Keyframes bound the cost of going back.
#[derive(Clone, Debug)]
pub struct Replay<S> {
    /// The state at each multiple of `interval` that has been passed so far.
    keyframes: Vec<S>,
    interval: usize,
    step: usize,
    state: S,
}

/// Past this many, every other keyframe goes, so their memory is bounded however long the trace.
const MOST_KEYFRAMES: usize = 64;

impl<S: State> Replay<S> {
    /// A replay at step 0.
    pub fn new(initial: S) -> Self {
        Self { keyframes: vec![initial.clone()], interval: 256, step: 0, state: initial }
    }

    /// The step that it is at.
    pub fn step(&self) -> usize {
        self.step
    }

    /// What is known at that step.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// Moves to `step` of `events`, which may have grown since the last call but not changed.
    pub fn seek(&mut self, events: &Events, step: usize) {
        let step = step.min(events.len());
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
