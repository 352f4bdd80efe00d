//! What a teacher's page tells its class.

use super::Session;
use crate::class::{Slide, Topic};
use crate::lesson::CODE_SETTING;
use crate::run::{Link, Task};
use crate::teach::Words;
use crate::text::Message;

impl Session {
    /// What is on screen, unless the page is on its way elsewhere.
    pub fn slide(&self) -> Option<Slide> {
        let mut link = self.link_to_moment().filter(|_| !self.loader.is_travelling())?;
        // The teacher's editor and picks are their own.
        link.task.take_if(|task| *task == Task::Draw);
        link.answer.take_if(|_| self.is_asking());
        let playhead = self.playhead;
        Some(Slide {
            link: link.fitted().0.to_string(),
            window: self.screen.cameras[0].map(|it| [it.visible().min, it.visible().max]),
            clock: playhead.is_live.then_some(playhead.clock),
            is_playing: playhead.is_playing,
        })
    }

    /// What could be put to the room: the question on the stage, or else the stop's vote.
    pub fn topic(&self) -> Option<Topic> {
        let shown = self.round.as_ref().and_then(|round| round.on(self.playhead.step));
        if let Some(question) = shown {
            let (step, task) = (Some(question.step), Some(Task::Predict));
            let link = Link { step, task, ..Link::of(self.settled.scenario.clone()) };
            return Some(Topic {
                link: Some(link.to_string()),
                prompt: question.prompt.clone(),
                choices: question.choices.iter().map(|choice| choice.name.clone()).collect(),
                is_multiple: question.is_multiple,
            });
        }
        let ballot = self.tour.as_ref()?.here().vote.as_ref()?;
        let both = |words: &Words| Message::new(|lang| words.get(lang).to_owned());
        let (prompt, choices) = (both(&ballot.question), ballot.choices.iter().map(both).collect());
        Some(Topic { link: None, prompt, choices, is_multiple: false })
    }

    /// The exercise that is on screen.
    pub fn exercise(&self) -> Option<String> {
        let lesson = Some(self.lesson()).filter(|lesson| lesson.setting(CODE_SETTING).is_ok())?;
        Some(lesson.setting("exercise").ok()?.word(&self.settled.scenario))
    }
}
