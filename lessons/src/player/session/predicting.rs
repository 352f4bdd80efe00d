//! Putting the learner to the test: predicting a decision, and naming a hidden fault.

use navtrace_engine::trace::Scenario;

use super::{Arrival, Dialog, Session, Touring};
use crate::lesson::Question;
use crate::lesson::mystery::{self, MYSTERY};
use crate::lesson::seed;
use crate::run::{Answer, Link, Run, Task};
use crate::teach::Entry;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    /// `None` once the run has no more.
    pub question: Option<Question>,
    pub picked: Vec<usize>,
    pub is_answered: bool,
}

impl Round {
    /// The question, if `step` is the one on which it stands.
    pub fn on(&self, step: usize) -> Option<&Question> {
        let home = |it: &Question| if self.is_answered { it.reveal } else { it.step };
        self.question.as_ref().filter(|question| home(question) == step)
    }
}

impl Session {
    /// The scenario at hand, made one with something to ask about.
    fn quiz_scenario(&self) -> Scenario {
        self.changed(|it| self.lesson().quiz.iter().for_each(|quiz| (quiz.prepare)(it)))
    }

    fn is_from_file(&self) -> bool {
        self.run().is_some_and(|run| run.is_from_file)
    }

    pub(super) fn start_predicting(&mut self) {
        if self.is_from_file() {
            self.editor = None;
            return self.ask_from(0);
        }
        self.predict_on(self.quiz_scenario());
    }

    fn predict_on(&mut self, scenario: Scenario) {
        self.branch_off(Link { step: Some(0), task: Some(Task::Predict), ..Link::of(scenario) });
    }

    pub(super) fn make_worksheet(&mut self) {
        if !self.is_from_file() {
            self.branch_off(Link::to(self.quiz_scenario(), "end"));
        }
        self.screen.dialog = Some(Dialog::Worksheet);
    }

    /// Finds the next question from `step` on, and says at which step it is asked.
    fn find_question(&mut self, step: usize) -> Option<usize> {
        let last = self.end_of_questions().unwrap_or(usize::MAX);
        let question = self.runs.first_mut()?.question_from(step, &self.setup.scenario);
        let question = question.filter(|question| question.reveal <= last);
        let asked_at = question.as_ref().map(|question| question.step);
        self.round = Some(Round { question, ..Round::default() });
        asked_at
    }

    /// Goes to the next question from `step` on.
    pub(super) fn ask_from(&mut self, step: usize) {
        let asked_at = self.find_question(step);
        self.go_to(asked_at.unwrap_or(self.playhead.step));
    }

    /// A link may ask for questions on a scene that must first be made to have some.
    pub(super) fn ask_from_start(&mut self) {
        self.ask_from(0);
        let (scenario, tour) = (self.quiz_scenario(), self.tour.as_ref().map(Touring::place));
        if self.question_due().is_none() && scenario != self.setup.scenario && !self.is_from_file()
        {
            self.follow(Link {
                step: Some(0),
                task: Some(Task::Predict),
                tour,
                ..Link::of(scenario)
            });
        }
    }

    /// A question's places are on the stage, and so move with the way that the run is shown.
    pub(super) fn redraw_question(&mut self) {
        if let (Some(Round { question, .. }), Some(run)) = (&mut self.round, self.runs.first_mut())
        {
            *question =
                question.take().and_then(|it| run.question_from(it.step, &self.setup.scenario));
        }
    }

    /// Playing is about to start, and must stop at the next question.
    pub(super) fn expect_question(&mut self) {
        if self.round.is_some() {
            self.find_question(self.playhead.step + 1);
        }
    }

    /// The step of the question that has yet to be answered.
    pub(super) fn question_due(&self) -> Option<usize> {
        Some(self.round.as_ref().filter(|round| !round.is_answered)?.question.as_ref()?.step)
    }

    /// Whether a question is on the stage, waiting for its answer.
    pub fn is_asking(&self) -> bool {
        !self.playhead.is_live && self.question_due() == Some(self.playhead.step)
    }

    /// Picks a choice, or puts it back. A plain button is the whole answer.
    pub(super) fn pick(&mut self, choice: usize) {
        let is_asking = self.is_asking();
        if let Some(Round { question: Some(question), picked, .. }) = &mut self.round
            && is_asking
            && choice < question.choices.len()
        {
            let was_picked = picked.contains(&choice);
            picked.retain(|&other| other != choice && question.is_multiple);
            picked.extend((!was_picked).then_some(choice));
            if !question.is_spatial() {
                self.answer();
            }
        }
    }

    /// Shows the answer. It counts only if something was picked.
    fn answer(&mut self) {
        let lesson = self.lesson().name;
        let Some(Round { question: Some(question), picked, is_answered }) = &mut self.round else {
            return;
        };
        *is_answered = true;
        let (reveal, is_right) = (question.reveal, question.mistakes(picked).is_empty());
        if !picked.is_empty() {
            self.keep(Entry::Prediction { lesson, is_right });
        }
        self.go_to(reveal);
    }

    pub(super) fn go_on_predicting(&mut self) {
        let (Some(round), Some(run)) = (&self.round, self.runs.first()) else { return };
        match round.on(self.playhead.step) {
            Some(_) if !round.is_answered => self.answer(),
            Some(question) => self.ask_from(run.after(question)),
            None if round.question.is_some() => self.ask_from(self.playhead.step),
            None if self.has_next_stop() => self.turn_tour(1),
            None if run.is_from_file => self.ask_from(0),
            None => {
                let mut scenario = self.quiz_scenario();
                scenario.seed = Some(seed(&scenario).wrapping_add(1));
                (scenario.from, scenario.to) = (None, None);
                self.predict_on(scenario);
            }
        }
    }

    /// Whether a tour goes on once the questions have run out.
    pub fn has_next_stop(&self) -> bool {
        self.tour.as_ref().is_some_and(|touring| touring.stop + 1 < touring.tour.stops.len())
    }

    /// What a link must say of the round, beyond that it is on.
    pub(super) fn answer_so_far(&self) -> Option<Answer> {
        let Round { question, picked, is_answered } = self.round.as_ref()?;
        let step = question.as_ref().map(|it| it.step);
        let is_just_asked = self.is_asking() && picked.is_empty();
        (!is_just_asked).then(|| Answer { step, picked: picked.clone(), is_shown: *is_answered })
    }

    pub(super) fn resume_round(&mut self, Answer { step, mut picked, is_shown }: Answer) {
        self.find_question(step.unwrap_or(usize::MAX).min(self.run().map_or(0, Run::end)));
        if let Some(round @ Round { question: Some(_), .. }) = &mut self.round {
            picked.retain(|&choice| round.question.iter().all(|it| choice < it.choices.len()));
            (round.picked, round.is_answered) = (picked, is_shown);
        }
        self.go_to(self.playhead.step);
    }

    pub(super) fn new_mystery(&mut self, number: u16) {
        if let Some(scenario) = self.lesson().mystery(number) {
            self.branch_off(Link::to(scenario, "end"));
        }
    }

    /// Whether this is the fault that the run hides.
    pub fn is_culprit(&self, fault: &str) -> bool {
        let culprit = mystery::culprit(self.lesson(), &self.setup.scenario);
        culprit.ok().flatten().is_some_and(|culprit| culprit.name == fault)
    }

    /// Only the first guess counts, or going down the list would score.
    pub(super) fn accuse(&mut self, fault: &str) {
        let code = MYSTERY.word(&self.setup.scenario);
        if mystery::is_on(&self.setup.scenario) && !self.guessed.contains(&code) {
            self.guessed.push(code);
            self.keep(Entry::Accusation {
                lesson: self.lesson().name,
                is_right: self.is_culprit(fault),
            });
        }
    }

    pub(super) fn leave_mystery(&mut self) {
        self.replace(Arrival::Start, |scenario| _ = scenario.settings.remove(MYSTERY.name));
    }
}
