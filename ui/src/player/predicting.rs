//! Predicting: the player stops before a decision, and the learner makes it.

use leptos::prelude::*;
use navtrace_engine::trace::Scenario;
use navtrace_lessons::run::{Link, Task};
use navtrace_lessons::teach::Question;

use super::{Player, put};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Round {
    /// `None` once the run has no more.
    pub(crate) question: Option<Question>,
    pub(crate) picked: Vec<usize>,
    pub(crate) is_answered: bool,
}

impl Round {
    /// The question, if `step` is the one on which it stands.
    pub(crate) fn on(&self, step: usize) -> Option<&Question> {
        let home =
            |question: &Question| if self.is_answered { question.reveal } else { question.step };
        self.question.as_ref().filter(|question| home(question) == step)
    }
}

impl Player {
    /// The scenario at hand, made one with something to ask about.
    pub(crate) fn quiz_scenario(self) -> Scenario {
        let mut scenario = self.scenario.get_untracked();
        untrack(|| self.lesson()).quiz.as_ref().inspect(|quiz| (quiz.prepare)(&mut scenario));
        scenario
    }

    pub(crate) fn start_predicting(self, scenario: Scenario) {
        if self.is_from_file.get_untracked() {
            return self.ask_from(0);
        }
        self.follow(Link { scenario, step: Some(0), task: Some(Task::Predict), ..Link::default() });
    }

    /// Finds the next question from `step` on, and says at which step it is asked.
    fn find_question(self, step: usize) -> Option<usize> {
        let question = self.explore(|run, scenario| run.question_from(step, scenario)).flatten();
        let asked_at = question.as_ref().map(|question| question.step);
        self.round.set(Some(Round { question, ..Round::default() }));
        asked_at
    }

    /// Goes to the next question from `step` on.
    pub(crate) fn ask_from(self, step: usize) {
        let asked_at = self.find_question(step);
        self.go_to(asked_at.unwrap_or(self.step.get_untracked()));
    }

    /// Playing is about to start, and must stop at the next question.
    pub(super) fn expect_question(self) {
        if self.round.with(Option::is_some) {
            self.find_question(self.step.get() + 1);
        }
    }

    /// The step of the question that has yet to be answered.
    pub(super) fn question_due(self) -> Option<usize> {
        let round = self.round.read_untracked();
        round.as_ref().filter(|round| !round.is_answered)?.question.as_ref().map(|it| it.step)
    }

    /// Whether a question is on the stage, waiting for its answer.
    pub(crate) fn is_asking(self) -> bool {
        self.round.track();
        self.question_due().is_some_and(|due| !self.is_live.get() && due == self.step.get())
    }

    /// Picks a choice, or puts it back. A plain button is the whole answer.
    pub(crate) fn pick(self, choice: usize) {
        let Some(mut round) = self.round.get_untracked().filter(|_| untrack(|| self.is_asking()))
        else {
            return;
        };
        let Some(question) = round.question.as_ref().filter(|it| choice < it.choices.len()) else {
            return;
        };
        let was_picked = round.picked.contains(&choice);
        round.picked.retain(|&other| other != choice && question.is_multiple);
        round.picked.extend((!was_picked).then_some(choice));
        let is_whole = !question.is_spatial();
        self.round.set(Some(round));
        if is_whole {
            self.answer();
        }
    }

    /// Shows the answer. It counts only if something was picked.
    fn answer(self) {
        let Some(Round { question: Some(question), picked, .. }) = self.round.get_untracked()
        else {
            return;
        };
        if !picked.is_empty() {
            let (lesson, is_right) =
                (untrack(|| self.lesson()).name, question.mistakes(&picked).is_empty());
            self.keep(|notebook| {
                notebook.predictions.entry(lesson.to_owned()).or_default().add(is_right)
            });
        }
        self.go_to(question.reveal);
        put(self.round, Some(Round { question: Some(question), picked, is_answered: true }));
    }

    /// Answers the question on the stage, or else goes to the next.
    pub(crate) fn go_on_predicting(self) {
        untrack(|| {
            let (step, round) = (self.step.get(), self.round.get().unwrap_or_default());
            match round.on(step) {
                Some(_) if !round.is_answered => self.answer(),
                Some(question) => {
                    self.ask_from(self.run(|run| run.after(question)).unwrap_or(step))
                }
                None => self.ask_from(step),
            }
        });
    }
}
