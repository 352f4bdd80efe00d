//! A command that needs a part of the page waits until that has been downloaded.

use super::{Command, Effect, Part, Session, Touring};
use crate::catalog::names;
use crate::class::Slide;
use crate::lesson_named;
use crate::run::{Link, Variant};
use crate::teach::Tour;
use crate::text::Message;

impl Session {
    pub(super) fn obey_or_fetch(&mut self, command: Command) {
        match self.missing_part(&command) {
            Some(part) => {
                self.effects.push(Effect::Fetch(part.clone()));
                self.loader.deferred = Some((command, part));
            }
            None => self.obey(command),
        }
    }

    /// The next part of the page that must be fetched before `command` can be obeyed.
    fn missing_part(&self, command: &Command) -> Option<Part> {
        let lacks = |name: &&str| lesson_named(name).is_err();
        let lesson = |name: &str| names().find(|it| *it == name).filter(lacks).map(Part::Lesson);
        // A file or a tour may lead to any lesson.
        let every_lesson = || names().find(lacks).map(|_| Part::EveryLesson);
        let tour = |key: &str| {
            let is_known = self.loader.tours.iter().any(|known| &*known.key == key);
            every_lesson().or(Tour::names().find(|it| *it == key && !is_known).map(Part::Tour))
        };
        let rival = |versus: &Option<Variant>| match versus {
            Some(Variant::Lesson(name)) => lesson(name),
            _ => None,
        };
        match command {
            Command::Visit(address)
            | Command::Follow(address)
            | Command::Mirror(Slide { link: address, .. }) => lesson(Link::lesson_in(address))
                .or_else(|| match Link::parse(address).0 {
                    Link { tour: Some((key, _)), .. } => tour(&key),
                    link if link.sources.trace.is_some() || link.sources.beside.is_some() => {
                        every_lesson()
                    }
                    link if self.wants_served(&link) => every_lesson(),
                    link => rival(&link.versus),
                }),
            Command::ChooseLesson(name) => lesson(name),
            Command::Compare(versus) => rival(versus),
            Command::StartTour(key) => tour(key),
            Command::Open(_) | Command::OpenBeside(_) | Command::PlayDraft => every_lesson(),
            _ => None,
        }
    }

    pub(super) fn fetched(&mut self, part: &Part, outcome: Result<String, Message>) {
        let Some((command, _)) = self.loader.deferred.take_if(|(_, wanted)| wanted == part) else {
            return;
        };
        let outcome = outcome.and_then(|text| {
            if let Part::Tour(name) = part {
                self.loader.tours.push(Touring::new(name, Tour::read(&text)?));
            }
            Ok(())
        });
        match (outcome, command) {
            (Ok(()), command) => self.obey_or_fetch(command),
            (Err(why), _) => self.fail(why.into(), None),
        }
    }
}
