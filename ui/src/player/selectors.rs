//! Signals that follow parts of the session.
//!
//! Memos on one signal would do the same, but each frame would then wake every effect of the page
//! to ask its memo for news. These are compared in one loop, and wake only what has changed.

use leptos::prelude::*;
use navtrace_lessons::session::Session;

type Update = Box<dyn Fn(&Session) + Send + Sync>;

pub(super) struct Selectors(Vec<Update>);

pub(super) struct Builder<'a> {
    session: &'a Session,
    updates: Vec<Update>,
}

impl Selectors {
    pub(super) fn on(session: &Session) -> Builder<'_> {
        Builder { session, updates: Vec::new() }
    }

    pub(super) fn update(&self, session: &Session) {
        self.0.iter().for_each(|update| update(session));
    }
}

impl Builder<'_> {
    /// Follows what is cheap to work out.
    pub(super) fn value<T>(&mut self, pick: fn(&Session) -> T) -> ReadSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let (read, write) = signal(pick(self.session));
        self.updates.push(Box::new(move |session| {
            let value = pick(session);
            if *read.read_untracked() != value {
                write.set(value);
            }
        }));
        read
    }

    /// Follows what is copied only when it has changed.
    pub(super) fn part<T>(&mut self, pick: fn(&Session) -> &T) -> ReadSignal<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let (read, write) = signal(pick(self.session).clone());
        self.updates.push(Box::new(move |session| {
            if *read.read_untracked() != *pick(session) {
                write.set(pick(session).clone());
            }
        }));
        read
    }

    pub(super) fn finish(self) -> Selectors {
        Selectors(self.updates)
    }
}
