//! Taking a tour, and making one.

use std::sync::Arc;

use super::{Session, Tab};
use crate::messages::quote;
use crate::run::{Annotations, Link, Task};
use crate::teach::{Entry, Score, Stop, Tour, Words};
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Touring {
    /// What a link calls it.
    pub key: Arc<str>,
    pub tour: Arc<Tour>,
    pub stop: usize,
}

/// The page asks at every frame, and a tour may be a megabyte.
impl PartialEq for Touring {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tour, &other.tour) && self.stop == other.stop
    }
}

impl Touring {
    pub(super) fn new(key: &str, tour: Tour) -> Self {
        Self { key: key.into(), tour: tour.into(), stop: 0 }
    }

    /// Whether it comes with the page, so that a link need only name it.
    pub fn is_ours(&self) -> bool {
        !self.key.starts_with('.')
    }

    pub fn here(&self) -> &Stop {
        &self.tour.stops[self.stop]
    }

    pub(super) fn place(&self) -> (String, usize) {
        (self.key.to_string(), self.stop)
    }
}

impl Session {
    /// The tour that a link calls `key`, at that stop or its last. One of ours has been fetched.
    pub(super) fn touring(&mut self, key: &str, stop: usize) -> Result<Touring, Message> {
        let known = self.loader.tours.iter().find(|known| &*known.key == key).cloned();
        let touring = match known {
            Some(known) => known,
            None => {
                let touring = Touring::new(key, Tour::unpacked(key).ok_or_else(|| no_tour(key))??);
                self.loader.tours.push(touring.clone());
                touring
            }
        };
        Ok(Touring { stop: stop.min(touring.tour.stops.len() - 1), ..touring })
    }

    pub(super) fn start_tour(&mut self, key: &str) {
        match self.touring(key, 0) {
            Ok(touring) => {
                self.set_out();
                self.go_to_stop(&touring);
            }
            Err(message) => self.alert(message),
        }
    }

    pub(super) fn start_own_tour(&mut self, tour: Tour) {
        self.start_tour(&tour.packed());
    }

    pub(super) fn turn_tour(&mut self, by: isize) {
        // A second press counts from the stop that is still on its way.
        let coming = self.loader.destination().and_then(|link| link.tour.clone());
        let Some((key, stop)) = coming.or(self.tour.as_ref().map(Touring::place)) else { return };
        let Some(next) = stop.checked_add_signed(by) else { return };
        if let Some(touring) = self.touring(&key, next).ok().filter(|it| it.stop == next) {
            self.set_out();
            self.go_to_stop(&touring);
        }
    }

    /// Goes to the stop's scene, or to what the user drew when they were last there.
    pub(super) fn go_to_stop(&mut self, touring: &Touring) {
        let stop = touring.here();
        if touring.is_ours() {
            let stops = Score { got: touring.stop as u32 + 1, of: touring.tour.stops.len() as u32 };
            self.keep(Entry::Reached { tour: touring.key.to_string(), stops });
        }
        let has_room = self.device.is_wide && !self.screen.is_projecting;
        self.screen.tab = stop.tab.as_deref().and_then(Tab::named).filter(|_| has_room);
        let drawn = self.notebook.work.get(&stop.link).map(|link| Link::parse(link));
        let drawn = drawn.and_then(|(link, complaints)| complaints.is_empty().then_some(link));
        let scene = drawn.unwrap_or_else(|| stop.scene());
        self.follow(self.with_breakpoints(Link { tour: Some(touring.place()), ..scene }));
    }

    /// Whether the user's own drawing has taken the place of the stop's.
    pub fn has_work_at_stop(&self) -> bool {
        self.tour.as_ref().is_some_and(|it| self.notebook.work.contains_key(&it.here().link))
    }

    pub(super) fn restart_stop(&mut self) {
        let Some(touring) = self.tour.clone() else { return };
        self.leave_with_undo();
        self.keep(Entry::Work { stop: touring.here().link.clone(), link: None });
        self.go_to_stop(&touring);
    }

    pub(super) fn edit_tour(&mut self) {
        if let Some(Touring { tour, .. }) = self.tour.clone() {
            self.keep(Entry::Draft(Tour::clone(&tour)));
            self.leave_tour();
            self.screen.tab = Some(Tab::Author);
        }
    }

    /// The last step that may be asked about, if the tour's stop asks about one stage.
    pub(super) fn end_of_questions(&self) -> Option<usize> {
        let (scene, run) = (self.tour.as_ref()?.here().scene(), self.run()?);
        let is_its_own = scene.task == Some(Task::Predict) && scene.scenario == self.setup.scenario;
        let step = scene.step_in(&run.trace.events).filter(|_| is_its_own)?;
        Some(run.bands.at(step + 1).steps[1])
    }

    pub(super) fn leave_tour(&mut self) {
        self.push_history();
        self.tour = None;
    }

    /// Adds this moment to the user's own tour, with its sentence for a note.
    pub(super) fn add_stop(&mut self) {
        let (Some(link), Some((run, view))) = (self.link_to_moment(), self.view(0)) else { return };
        let note = Words::One(run.sentence(&view));
        let annotations = Annotations { selected: link.annotations.selected, ..Default::default() };
        let mut link = Link { tour: None, answer: None, annotations, ..link };
        link.step.take_if(|_| link.anchor.is_some() || link.tick.is_some());
        let (link, shortfall) = link.fitted();
        self.screen.alert = shortfall.or(self.screen.alert.take());
        self.keep(Entry::AddStop(Stop { link: link.to_string(), note, tab: None, vote: None }));
    }

    pub(super) fn add_bookmarked_stops(&mut self) {
        self.set_live(false);
        for step in self.bookmarks() {
            self.go_to(step);
            self.add_stop();
        }
    }
}

fn no_tour(key: &str) -> Message {
    let (key, names) = (quote(key), Tour::names().collect::<Vec<_>>().join(", "));
    message!(
        "there is no tour `{key}`; choose from: {names}",
        "`{key}` 투어는 없습니다. 고를 수 있는 것: {names}",
    )
}
