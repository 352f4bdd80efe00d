//! The page's whole state, and the commands that change it.

mod clock;
mod commands;
mod comparing;
mod debugger;
mod drawing;
mod keeping;
mod loading;
mod predicting;
mod simulating;
mod touring;

use leptos::prelude::*;
use navtrace_engine::debug::Breakpoint;
use navtrace_engine::trace::{Scenario, Subject};
use navtrace_lessons::edit::Editor;
use navtrace_lessons::lesson::{Input, Lesson, View};
use navtrace_lessons::run::{Comparison, Look, Run, Variant};
use navtrace_lessons::scene::{Camera, Style};
use navtrace_lessons::teach::{Notebook, Term};
use navtrace_lessons::text::{Lang, Message, Text};
use navtrace_lessons::{lesson_named, message};

pub(crate) use self::debugger::Stride;
use self::loading::Loader;
pub(crate) use self::predicting::Round;
pub(crate) use self::touring::Touring;
use crate::browser;
use crate::dialogs::Dialog;
use crate::panels::Tab;

/// Every closure of the page holds one, so it is only a pointer.
#[derive(Clone, Copy)]
pub(crate) struct Player(&'static State);

impl std::ops::Deref for Player {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

pub(crate) struct State {
    pub(crate) lang: Memo<Lang>,
    /// The language that the user or the link chose, over the browser's.
    pub(crate) chosen_lang: RwSignal<Option<Lang>>,
    /// What the controls show. While the worker is busy, it is ahead of the run.
    pub(crate) scenario: RwSignal<Scenario>,
    pub(crate) versus: RwSignal<Option<Variant>>,

    /// The run, and the one beside it if two are being compared.
    runs: StoredValue<Vec<Run>, LocalStorage>,
    /// Counts how often `runs` has been replaced.
    pub(crate) runs_changed: RwSignal<u64>,
    /// Tells, now and then, that a simulation's trace has grown or been cut.
    traces_changed: Trigger,
    /// What the user has done to a simulation since its last tick.
    inputs: StoredValue<Vec<Input>>,
    /// Whether the run came from a file, and not from its scenario.
    pub(crate) is_from_file: RwSignal<bool>,
    pub(crate) step: RwSignal<usize>,
    /// Seconds into the live show.
    pub(crate) clock: RwSignal<f64>,
    phase: RwSignal<usize>,
    pub(crate) is_live: RwSignal<bool>,
    pub(crate) is_playing: RwSignal<bool>,
    /// Whether steps go by too fast for the camera to follow.
    pub(crate) is_hurrying: RwSignal<bool>,
    /// Whether a handle is being dragged, which holds the clock of all but a simulation.
    pub(crate) is_dragging: RwSignal<bool>,

    pub(crate) selected: RwSignal<Option<Subject>>,
    pub(crate) breakpoints: RwSignal<Vec<Breakpoint>>,
    /// Whether Continue came to this step for want of anything to stop at.
    pub(crate) has_run_out: RwSignal<bool>,
    pub(crate) bookmarks: RwSignal<Vec<usize>>,
    /// The folded blocks of pseudocode, by their listing's title and their first line.
    pub(crate) folds: RwSignal<Vec<(Text, usize)>>,
    pub(crate) comparison: RwSignal<Option<Comparison>>,

    pub(crate) tour: RwSignal<Option<Touring>>,
    /// The question at hand, while the learner predicts.
    pub(crate) round: RwSignal<Option<Round>>,
    pub(crate) editor: RwSignal<Option<Editor>>,
    /// What is kept on the device. Change it by [`Player::keep`].
    pub(crate) notebook: RwSignal<Notebook>,
    has_storage_failed: StoredValue<bool>,

    pub(crate) style: Memo<Style>,
    pub(crate) is_projecting: RwSignal<bool>,
    pub(crate) is_embedded: RwSignal<bool>,
    /// Where the user has put the first stage's camera, if anywhere.
    pub(crate) steered: RwSignal<Option<Camera>>,
    pub(crate) dialog: RwSignal<Option<Dialog>>,
    /// The term whose meaning shows.
    pub(crate) term: RwSignal<Option<&'static Term>>,
    /// The open panel. On a phone, none gives the stage the whole screen.
    pub(crate) tab: RwSignal<Option<Tab>>,
    pub(crate) alert: RwSignal<Option<Message>>,
    /// The stage that the worker is in, and the share of it that is done.
    pub(crate) busy: RwSignal<Option<(String, f64)>>,
    loader: StoredValue<Loader, LocalStorage>,
}

impl Player {
    pub(crate) fn new(lesson: &str, browser_lang: Lang) -> Self {
        let chosen_lang = RwSignal::new(None);
        let (notebook, is_projecting) = (RwSignal::new(Notebook::default()), RwSignal::new(false));
        let state = State {
            lang: Memo::new(move |_| chosen_lang.get().unwrap_or(browser_lang)),
            chosen_lang,
            scenario: RwSignal::new(Scenario::new(lesson)),
            versus: RwSignal::default(),
            runs: StoredValue::new_local(Vec::new()),
            runs_changed: RwSignal::default(),
            traces_changed: Trigger::new(),
            inputs: StoredValue::default(),
            is_from_file: RwSignal::default(),
            step: RwSignal::default(),
            clock: RwSignal::default(),
            phase: RwSignal::default(),
            is_live: RwSignal::new(true),
            is_playing: RwSignal::default(),
            is_hurrying: RwSignal::default(),
            is_dragging: RwSignal::default(),
            selected: RwSignal::default(),
            breakpoints: RwSignal::default(),
            has_run_out: RwSignal::default(),
            bookmarks: RwSignal::default(),
            folds: RwSignal::default(),
            comparison: RwSignal::default(),
            tour: RwSignal::default(),
            round: RwSignal::default(),
            editor: RwSignal::default(),
            notebook,
            has_storage_failed: StoredValue::default(),
            style: Memo::new(move |_| Style {
                is_light: notebook.read().is_light || is_projecting.get(),
                is_bold: is_projecting.get(),
            }),
            is_projecting,
            is_embedded: RwSignal::default(),
            steered: RwSignal::default(),
            dialog: RwSignal::default(),
            term: RwSignal::default(),
            tab: RwSignal::new(Some(Tab::Tune)),
            alert: RwSignal::default(),
            busy: RwSignal::default(),
            loader: StoredValue::new_local(Loader::default()),
        };
        let player = Self(Box::leak(Box::new(state)));
        clock::run_while_playing(player);
        player
    }

    /// The player of the page that this widget is on.
    pub(crate) fn here() -> Self {
        expect_context()
    }

    /// Fixed words, in whichever language is on.
    pub(crate) fn words(self, en: &'static str, ko: &'static str) -> Signal<&'static str> {
        self.text(Text::new(en, ko))
    }

    pub(crate) fn text(self, text: Text) -> Signal<&'static str> {
        Signal::derive(move || text.get(self.lang.get()))
    }

    /// The lesson of the run on screen.
    pub(crate) fn lesson(self) -> &'static Lesson {
        let named = || self.scenario.with_untracked(|scenario| lesson_named(&scenario.lesson));
        self.runs_changed.track();
        let shown = self.runs.with_value(|runs| runs.first().map(|run| run.lesson));
        shown
            .or_else(|| named().ok())
            .expect("a scenario is set only once its lesson has been fetched")
    }

    pub(crate) fn is_comparing(self) -> bool {
        self.runs_changed.track();
        self.runs.with_value(|runs| runs.len() > 1)
    }

    /// Reads what does not depend on the step.
    pub(crate) fn run<T>(self, read: impl FnOnce(&Run) -> T) -> Option<T> {
        self.runs_changed.track();
        self.traces_changed.track();
        self.runs.with_value(|runs| runs.first().map(read))
    }

    /// Lends out the run to be moved about in, and then puts it back on its step.
    pub(crate) fn explore<T>(self, explore: impl FnOnce(&mut Run, &Scenario) -> T) -> Option<T> {
        let mut runs = self.runs.write_value();
        let run = runs.first_mut()?;
        let found = self.scenario.with_untracked(|scenario| explore(run, scenario));
        run.seek(self.step.get_untracked());
        Some(found)
    }

    /// Reads the run at its current step.
    pub(crate) fn read<T>(self, read: impl FnOnce(&Run, &View) -> T) -> Option<T> {
        self.read_side(0, read)
    }

    /// Reads the run (side 0) or the one beside it (side 1). The clock is not tracked, since only
    /// the stage needs to hear of every frame.
    pub(crate) fn read_side<T>(
        self,
        side: usize,
        read: impl FnOnce(&Run, &View) -> T,
    ) -> Option<T> {
        self.runs_changed.track();
        self.traces_changed.track();
        self.step.track();
        self.phase.track();
        let (lang, is_live, clock) =
            (self.lang.get(), self.is_live.get(), self.clock.get_untracked());
        self.scenario.with(|scenario| {
            self.runs.with_value(|runs| {
                let run = runs.get(side)?;
                Some(read(run, &run.view(Look { scenario, lang, clock, is_live })))
            })
        })
    }

    pub(crate) fn download(self, name: &str, bytes: &[u8]) {
        if browser::download(name, bytes).is_err() {
            self.alert.set(Some(message!(
                "the browser would not save `{name}`",
                "브라우저가 `{name}` 파일을 저장하지 못했습니다"
            )));
        }
    }

    /// Pauses, so that the link is to this very step, and offers it.
    pub(crate) fn share(self) {
        self.go_to(self.step.get_untracked());
        self.dialog.set(Some(Dialog::Share));
    }

    /// Fills the screen, in large type and the light theme, or comes back.
    pub(crate) fn toggle_projector(self) {
        let is_on = !self.is_projecting.get_untracked();
        self.is_projecting.set(is_on);
        self.tab.set((!is_on).then_some(Tab::Code));
        browser::fill_screen(is_on);
    }

    /// Selects a thing and shows its story, or clears the selection.
    pub(crate) fn ask_why(self, subject: Option<Subject>) {
        if self.selected.get_untracked() != subject {
            self.watch(subject);
        }
        self.selected.set(subject);
        match (subject, self.tab.get_untracked()) {
            (Some(_), Some(Tab::Data)) => {}
            (Some(_), _) => self.tab.set(Some(Tab::Why)),
            (None, Some(Tab::Why)) => self.tab.set(Some(Tab::Code)),
            (None, _) => {}
        }
    }
}

/// Sets a signal only if that changes it, so that nothing is redrawn for nothing.
fn put<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.with_untracked(|old| *old != value) {
        signal.set(value);
    }
}
