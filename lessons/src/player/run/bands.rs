//! The timeline: steps laid out so that a short stage still gets room for a thumb.

use navtrace_engine::debug::Direction;
use navtrace_engine::trace::{EventType, Events};

use crate::lesson::Lesson;
use crate::text::Text;

/// Each band's least share of the timeline: about 44 pixels on a phone.
const THUMB: f64 = 0.118;

#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub title: Text,
    /// Its first step and its last.
    pub steps: [usize; 2],
    /// Where it starts and ends on the timeline, from 0 to 1.
    pub span: [f64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bands(pub Vec<Band>);

impl Bands {
    pub fn new(lesson: &Lesson, events: &Events) -> Self {
        let mut bands: Vec<Band> = Vec::new();
        let mut later = lesson.bands;
        // Most events are of a type that has already been seen to open nothing.
        let mut idle: Vec<*const EventType> = Vec::new();
        for record in events.iter() {
            if !idle.contains(&std::ptr::from_ref(record.kind)) {
                match later.iter().position(|spec| spec.opens_at(record.kind)) {
                    Some(found) => {
                        let first = if bands.is_empty() { 0 } else { record.step };
                        bands.push(Band {
                            title: later[found].title,
                            steps: [first; 2],
                            span: [0.0; 2],
                        });
                        later = &later[found + 1..];
                    }
                    None => idle.push(record.kind),
                }
            }
            if let Some(band) = bands.last_mut() {
                band.steps[1] = record.step;
            }
        }
        if bands.is_empty() {
            bands.push(Band { title: lesson.title, steps: [0, events.len()], span: [0.0; 2] });
        }

        let least = THUMB.min(1.0 / bands.len() as f64);
        let weight = |band: &Band| (band.count() as f64).sqrt();
        let spare = (1.0 - least * bands.len() as f64) / bands.iter().map(weight).sum::<f64>();
        let mut start = 0.0;
        for band in &mut bands {
            band.span = [start, start + least + spare * weight(band)];
            start = band.span[1];
        }
        Self(bands)
    }

    /// One band over all the steps up to `end`.
    pub(super) fn single(title: Text, end: usize) -> Self {
        Self(vec![Band { title, steps: [0, end], span: [0.0, 1.0] }])
    }

    /// The band that `step` is in.
    pub fn at(&self, step: usize) -> &Band {
        let before = self.0.partition_point(|band| band.steps[1] < step);
        &self.0[before.min(self.0.len() - 1)]
    }

    fn last_step(&self) -> usize {
        self.at(usize::MAX).steps[1]
    }

    /// Where `step` is on the timeline, from 0 to 1.
    pub fn position(&self, step: usize) -> f64 {
        let band = self.at(step);
        let share = (step.saturating_sub(band.steps[0]) as f64 + 0.5) / band.count() as f64;
        band.span[0] + (band.span[1] - band.span[0]) * share.min(1.0)
    }

    /// The step at a position of the timeline.
    pub fn step(&self, position: f64) -> usize {
        let before = self.0.partition_point(|band| band.span[1] <= position);
        let band = &self.0[before.min(self.0.len() - 1)];
        let share = (position - band.span[0]) / (band.span[1] - band.span[0]);
        band.steps[1].min(band.steps[0].saturating_add((share * band.count() as f64) as usize))
    }

    /// The first step of the next band that way, or the timeline's end.
    pub fn next_start(&self, step: usize, direction: Direction) -> usize {
        let mut starts = self.0.iter().map(|band| band.steps[0]);
        match direction {
            Direction::Back => starts.rfind(|&start| start < step).unwrap_or(0),
            Direction::Forward => starts.find(|&start| start > step).unwrap_or(self.last_step()),
        }
    }

    /// The step of another run that goes with `step`: as far into the band of the same name.
    pub fn counterpart(&self, step: usize, other: &Self) -> usize {
        let band = self.at(step);
        match other.0.iter().find(|twin| twin.title == band.title) {
            _ if step >= self.last_step() => other.last_step(),
            Some(twin) if step == band.steps[1] => twin.steps[1],
            Some(twin) => twin.steps[1].min(twin.steps[0] + step - band.steps[0]),
            None => other.step(self.position(step)),
        }
    }
}

impl Band {
    /// How many steps it has.
    pub fn count(&self) -> usize {
        self.steps[1] - self.steps[0] + 1
    }
}
