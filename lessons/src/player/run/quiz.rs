//! Finds the questions in a run.

use super::Run;
use crate::lesson::Question;
use crate::text::Lang;
use navtrace_engine::trace::Scenario;

/// A stage is asked about this often at most, however long it is.
const QUESTIONS_A_BAND: usize = 6;
/// Each try is a seek, so a huge run is not searched to its end.
const MOST_TRIES: usize = 2_000;

impl Run {
    /// The first question that is asked at `step` or later, as `scenario` shows the run.
    pub fn question_from(&mut self, step: usize, scenario: &Scenario) -> Option<Question> {
        let stages = &self.lesson.stages;
        let is_decision = |kind| stages.owner(kind).is_some_and(|it| it.decisions.contains(&kind));
        let later = self.trace.events.range(step.saturating_sub(1)..self.end());
        let later = later.filter(|record| is_decision(record.kind) && record.is_complete());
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
        spaced.max(question.reveal).max(question.step + 1)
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
