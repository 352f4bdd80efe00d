//! Following a link, and a tour's chain of them.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::run::Link;
use navtrace_lessons::teach::{Score, Tour};
use navtrace_lessons::text::Message;
use navtrace_lessons::{message, messages};

use super::{Player, put};
use crate::panels::Tab;
use crate::{browser, parts};

#[derive(Clone, PartialEq)]
pub(crate) struct Touring {
    /// What a link calls it.
    pub(crate) key: String,
    pub(crate) tour: Arc<Tour>,
    pub(crate) stop: usize,
}

impl Touring {
    /// Whether it comes with the page, so that a link need only name it.
    pub(crate) fn is_ours(&self) -> bool {
        !self.key.starts_with('.')
    }
}

async fn fetch(key: &str) -> Result<Tour, Message> {
    parts::every_lesson().await?;
    if let Some(tour) = Tour::unpacked(key) {
        return tour;
    }
    if !Tour::names().any(|name| name == key) {
        let (key, names) = (messages::quote(key), Tour::names().collect::<Vec<_>>().join(", "));
        return Err(message!(
            "there is no tour `{key}`; choose from: {names}",
            "`{key}` 투어는 없습니다. 고를 수 있는 것: {names}",
        ));
    }
    let text = browser::fetch_text(&browser::asset(&format!("{key}.json"))).await;
    Tour::read(&text.ok_or_else(parts::unreachable)?)
}

impl Player {
    /// Goes where the part of an address after `#` says.
    pub(crate) fn visit(self, hash: String) {
        spawn_local(async move {
            if let Err(message) = parts::lesson(Link::lesson_in(&hash)).await {
                return self.alert.set(Some(message));
            }
            let (link, mut complaints) = Link::parse(&hash);
            put(self.chosen_lang, link.lang.or(self.chosen_lang.get_untracked()));
            put(self.is_embedded, link.is_embedded);
            put(self.tour, None);
            let mut scene = Some(link.clone());
            if let Some((key, stop)) = link.tour {
                match fetch(&key).await {
                    Ok(tour) => {
                        let stop = stop.min(tour.stops.len() - 1);
                        self.tour.set(Some(Touring { key, tour: tour.into(), stop }));
                        scene.take_if(|link| link.scenario.seed.is_none());
                    }
                    Err(complaint) => complaints.push(complaint),
                }
            }
            match scene {
                Some(link) => self.follow(link),
                None => self.turn_tour(0),
            }
            // After the rest, so that it is this that shows.
            complaints.into_iter().take(1).for_each(|complaint| self.alert.set(Some(complaint)));
        });
    }

    /// Starts a tour that is not one of ours.
    pub(crate) fn start_tour(self, tour: Tour) {
        self.tour.set(Some(Touring { key: tour.packed(), tour: tour.into(), stop: 0 }));
        self.turn_tour(0);
    }

    /// Moves on by so many stops.
    pub(crate) fn turn_tour(self, by: isize) {
        let Some(mut touring) = self.tour.get_untracked() else { return };
        let stops = &touring.tour.stops;
        let Some(index) = touring.stop.checked_add_signed(by).filter(|&it| it < stops.len()) else {
            return;
        };
        if touring.is_ours() {
            self.keep(|notebook| {
                let reached = notebook.tours.entry(touring.key.clone()).or_default();
                *reached = Score { got: reached.got.max(index as u32 + 1), of: stops.len() as u32 };
            });
        }
        self.follow(stops[index].scene());
        let has_room = browser::is_wide() && !self.is_projecting.get_untracked();
        self.tab.set(stops[index].tab.as_deref().and_then(Tab::named).filter(|_| has_room));
        touring.stop = index;
        self.tour.set(Some(touring));
    }
}
