//! The words that go with the picture: the sentence, and what each run is called.

use super::Session;
use crate::lesson::{View, letter};
use crate::text::Message;

/// A live sentence, and the seconds for which it must still stay.
pub(super) struct Caption {
    words: Message,
    owed: f64,
}

impl Session {
    /// The verdict on an answer, if there is one, and the sentence under the stage.
    pub fn sentence(&self) -> (&'static str, String) {
        let Some((run, view)) = self.view(0) else { return Default::default() };
        match (&self.round, &self.caption) {
            (Some(round), _) if let Some(question) = round.on(view.step) => {
                question.words(&round.picked, round.is_answered, view.lang)
            }
            (_, Some(Caption { words, .. })) => ("", words.get(view.lang).to_owned()),
            _ => ("", run.sentence(&view)),
        }
    }

    /// Keeps each caption up until it has been read. A show of several phases sees to that itself.
    pub(super) fn hold_caption(&mut self, seconds: f64) {
        if let Some(Caption { owed, .. }) = self.caption.as_mut().filter(|it| it.owed > 0.0) {
            return *owed -= seconds;
        }
        let Some((run, view)) = self.view(0).filter(|(run, _)| run.phases.len() < 2) else {
            return;
        };
        let words = Message::new(|lang| run.sentence(&View { lang, ..view }));
        if self.caption.as_ref().is_none_or(|shown| shown.words != words) {
            self.caption = Some(Caption { owed: words.reading_time(), words });
            self.revision.caption += 1;
        }
    }

    /// What stands over a stage: where its run has got to, or else which of two runs it is.
    pub fn title(&self, side: usize) -> Option<String> {
        let (run, view @ View { lang, .. }) = self.view(side)?;
        let (letter, file) = (letter(side), &run.trace.origin.name);
        Some(match &self.setup.versus {
            _ if self.runs.len() < 2 => {
                let phase = view.phase().filter(|_| view.is_live);
                let title = phase.map_or(run.bands.at(view.step).title, |(phase, _)| phase.title);
                title.get(lang).to_owned()
            }
            Some(variant) if side == 1 => format!("B · {}", variant.title(run.lesson, lang)),
            _ if file.is_empty() => say!(lang, "{letter} · this run", "{letter} · 지금 실행"),
            _ => format!("{letter} · {file}"),
        })
    }

    /// Whether to say what the lesson is about: on a first visit, with nothing else to do.
    pub fn is_welcoming(&self) -> bool {
        let is_idle = self.tour.is_none() && self.editor.is_none() && self.runs.len() < 2;
        let is_plain = !self.screen.is_embedded
            && self.attendance.is_none()
            && self.open_files().next().is_none()
            && self.lesson().stages.debuggee().is_none();
        is_idle && is_plain && self.playhead.is_live && self.notebook.is_new_to(self.lesson().name)
    }
}
