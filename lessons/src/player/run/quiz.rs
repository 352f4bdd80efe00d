//! Finds the questions in a run.

use navtrace_engine::trace::{EventType, Scenario};

use super::Run;
use crate::lesson::Question;
use crate::text::Lang;

/// A stage is asked about this often at most, however long it is.
const QUESTIONS_A_BAND: usize = 6;
/// Each try is a seek, so a huge run is not searched to its end.
const MOST_TRIES: usize = 2_000;

impl Run {
    /// The first question that is asked at `step` or later, as `scenario` shows the run.
    pub fn question_from(&mut self, step: usize, scenario: &Scenario) -> Option<Question> {
        let later = self.trace.events.range(step.saturating_sub(1)..self.end());
        let later = later.filter(|record| self.is_decision(record.kind) && record.is_complete());
        let steps: Vec<_> = later.take(MOST_TRIES).map(|record| record.step).collect();

        let home = self.knowledge.step();
        let found = steps.into_iter().find_map(|decision| {
            self.seek(decision - 1);
            self.still(scenario, Lang::En).question().filter(|question| question.step >= step)
        });
        self.seek(home);
        found
    }

    /// Where to look for the question after this one.
    pub fn after(&self, question: &Question) -> usize {
        let band = self.bands.at(question.reveal);
        let spaced = (question.step + band.count() / QUESTIONS_A_BAND).min(band.steps[1]);
        let rare = self.rare_decisions(band.steps).into_iter().find(|&it| it > question.reveal);
        spaced.min(rare.map_or(spaced, |it| it - 1)).max(question.reveal).max(question.step + 1)
    }

    fn is_decision(&self, kind: &EventType) -> bool {
        self.lesson.stages.owner(kind).is_some_and(|stage| stage.decisions.contains(&kind))
    }

    /// The steps of the rarest kind of decision, if they are few. They are what a stage turns on.
    fn rare_decisions(&self, [first, last]: [usize; 2]) -> Vec<usize> {
        let events = &self.trace.events;
        let steps_of = |&kind: &&EventType| {
            let alike = events.range(first.saturating_sub(1)..last).filter(|it| it.is(kind));
            Vec::from_iter(alike.map(|record| record.step).take(2 * QUESTIONS_A_BAND + 1))
        };
        let kinds = self.lesson.stages.list.iter().flat_map(|stage| stage.decisions);
        let rarest = kinds.map(steps_of).filter(|steps| !steps.is_empty()).min_by_key(Vec::len);
        rarest.filter(|steps| steps.len() <= 2 * QUESTIONS_A_BAND).unwrap_or_default()
    }

    /// Up to `most` questions, spread over the whole run.
    pub fn worksheet(&mut self, most: usize, scenario: &Scenario) -> Vec<Question> {
        let mut all: Vec<Question> = Vec::new();
        while let Some(question) =
            self.question_from(all.last().map_or(0, |last| self.after(last)), scenario)
        {
            all.push(question);
        }
        let count = most.min(all.len());
        (0..count).map(|index| all[(2 * index + 1) * all.len() / (2 * count)].clone()).collect()
    }
}
