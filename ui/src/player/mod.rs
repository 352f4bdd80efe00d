//! The page's end of the session. Widgets read its selectors, and send it commands.

mod clock;
mod effects;
mod selectors;

use leptos::prelude::*;
use navtrace_engine::debug::Breakpoint;
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Scenario, Subject};
use navtrace_lessons::edit::Editor;
use navtrace_lessons::lesson::{Lesson, View};
use navtrace_lessons::message;
use navtrace_lessons::run::{Comparison, Run, Variant};
use navtrace_lessons::scene::{Camera, Style};
use navtrace_lessons::session::{
    Attendance, Command, Dialog, Effect, Round, Session, Tab, Touring,
};
use navtrace_lessons::teach::{Notebook, Term};
use navtrace_lessons::text::{Lang, Message, Text};

use self::selectors::Selectors;
use crate::browser;

/// Every closure of the page holds one, so it is only a pointer.
#[derive(Clone, Copy)]
pub(crate) struct Player(&'static Selected);

impl std::ops::Deref for Player {
    type Target = Selected;

    fn deref(&self) -> &Selected {
        self.0
    }
}

/// The session, and the parts of it that widgets wait on. None can be set from outside.
pub(crate) struct Selected {
    session: StoredValue<Session, LocalStorage>,
    selectors: Selectors,

    pub(crate) runs_changed: ReadSignal<u64>,
    pub(crate) traces_changed: ReadSignal<u64>,
    pub(crate) link_changed: ReadSignal<u64>,
    pub(crate) caption_changed: ReadSignal<u64>,
    pub(crate) scenario: ReadSignal<Scenario>,
    pub(crate) versus: ReadSignal<Option<Variant>>,
    pub(crate) comparison: ReadSignal<Option<Comparison>>,
    pub(crate) can_undo: ReadSignal<bool>,

    pub(crate) step: ReadSignal<usize>,
    pub(crate) clock: ReadSignal<f64>,
    phase: ReadSignal<usize>,
    pub(crate) is_live: ReadSignal<bool>,
    pub(crate) is_playing: ReadSignal<bool>,
    pub(crate) is_hurrying: ReadSignal<bool>,
    pub(crate) is_held: ReadSignal<bool>,
    pub(crate) has_run_out: ReadSignal<bool>,

    pub(crate) selected: ReadSignal<Option<Subject>>,
    pub(crate) breakpoints: ReadSignal<Vec<Breakpoint>>,
    pub(crate) bookmarks: ReadSignal<Vec<usize>>,
    pub(crate) folds: ReadSignal<Vec<(Text, usize)>>,

    pub(crate) tour: ReadSignal<Option<Touring>>,
    pub(crate) round: ReadSignal<Option<Round>>,
    pub(crate) is_asking: ReadSignal<bool>,
    pub(crate) is_welcoming: ReadSignal<bool>,
    pub(crate) editor: ReadSignal<Option<Editor>>,
    pub(crate) notebook: ReadSignal<Notebook>,
    pub(crate) attendance: ReadSignal<Option<Attendance>>,
    pub(crate) window: ReadSignal<Option<[Point; 2]>>,
    pub(crate) heat: ReadSignal<Vec<Point>>,

    pub(crate) lang: ReadSignal<Lang>,
    pub(crate) style: ReadSignal<Style>,
    pub(crate) is_wide: ReadSignal<bool>,
    pub(crate) is_embedded: ReadSignal<bool>,
    pub(crate) cameras: ReadSignal<[Option<Camera>; 2]>,
    pub(crate) tab: ReadSignal<Option<Tab>>,
    pub(crate) dialog: ReadSignal<Option<Dialog>>,
    pub(crate) term: ReadSignal<Option<&'static Term>>,
    pub(crate) shows_working: ReadSignal<bool>,
    pub(crate) alert: ReadSignal<Option<Message>>,
    pub(crate) busy: ReadSignal<Option<(String, f64)>>,
}

impl Player {
    pub(crate) fn new(session: Session) -> Self {
        let mut select = Selectors::on(&session);
        let selected = Selected {
            runs_changed: select.value(|it| it.revision().runs),
            traces_changed: select.value(|it| it.revision().traces),
            link_changed: select.value(|it| it.revision().link),
            caption_changed: select.value(|it| it.revision().caption),
            scenario: select.part(|it| &it.setup().scenario),
            versus: select.part(|it| &it.setup().versus),
            comparison: select.part(Session::comparison),
            can_undo: select.value(Session::can_undo),

            step: select.value(Session::told_step),
            clock: select.value(|it| it.playhead().clock),
            phase: select.value(|it| it.playhead().phase),
            is_live: select.value(|it| it.playhead().is_live),
            is_playing: select.value(|it| it.playhead().is_playing),
            is_hurrying: select.value(|it| it.playhead().is_hurrying()),
            is_held: select.value(|it| it.playhead().is_held),
            has_run_out: select.value(|it| it.playhead().has_run_out),

            selected: select.value(|it| it.annotations().selected),
            breakpoints: select.part(|it| &it.annotations().breakpoints),
            bookmarks: select.value(Session::bookmarks),
            folds: select.part(|it| &it.annotations().folds),

            tour: select.part(Session::tour),
            round: select.part(Session::round),
            is_asking: select.value(Session::is_asking),
            is_welcoming: select.value(Session::is_welcoming),
            editor: select.part(Session::editor),
            notebook: select.part(Session::notebook),
            attendance: select.part(Session::attendance),
            window: select.value(Session::window),
            heat: select.value(|it| it.heat().to_vec()),

            lang: select.value(Session::lang),
            style: select.value(Session::style),
            is_wide: select.value(Session::is_wide),
            is_embedded: select.value(|it| it.screen().is_embedded),
            cameras: select.value(|it| it.screen().cameras),
            tab: select.value(|it| it.screen().tab),
            dialog: select.value(|it| it.screen().dialog),
            term: select.value(|it| it.screen().term),
            shows_working: select.value(|it| it.screen().shows_working),
            alert: select.part(|it| &it.screen().alert),
            busy: select.part(|it| &it.screen().busy),

            selectors: select.finish(),
            session: StoredValue::new_local(session),
        };
        let player = Self(Box::leak(Box::new(selected)));
        clock::run_while_playing(player);
        player
    }

    /// The player of the page that this widget is on.
    pub(crate) fn here() -> Self {
        expect_context()
    }

    pub(crate) fn send(self, command: Command) {
        let effects = self.session.write_value().apply(command);
        self.publish(effects);
    }

    fn publish(self, effects: Vec<Effect>) {
        self.peek(|session| self.selectors.update(session));
        effects.into_iter().for_each(|effect| effects::perform(self, effect));
    }

    pub(crate) fn go_to(self, step: usize) {
        self.send(Command::GoTo(step));
    }

    pub(crate) fn complain(self, message: Message) {
        self.send(Command::Alert(Some(message)));
    }

    /// Reads the session without waiting on any of it.
    pub(crate) fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read_value())
    }

    /// Reads what changes only with the runs.
    pub(crate) fn of_runs<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.runs_changed.track();
        self.peek(read)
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
        self.of_runs(Session::lesson)
    }

    pub(crate) fn is_comparing(self) -> bool {
        self.of_runs(|session| session.runs().len() > 1)
    }

    /// The names of the files that are open, if any are.
    pub(crate) fn open_files(self) -> Option<String> {
        let names = self.of_runs(|session| Vec::from_iter(session.open_files().cloned()));
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// The step at which the run parts from the one beside it.
    pub(crate) fn parting(self) -> Option<usize> {
        self.comparison.track();
        self.peek(Session::parting).map(|[ours, _]| ours)
    }

    /// Reads what does not depend on the step.
    pub(crate) fn run<T>(self, read: impl FnOnce(&Run) -> T) -> Option<T> {
        self.traces_changed.track();
        self.of_runs(|session| session.run().map(read))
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
        self.of_view(|session| session.view(side).map(|(run, view)| read(run, &view)))
    }

    /// Reads what changes with the runs, the step or the language.
    pub(crate) fn of_view<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.runs_changed.track();
        self.traces_changed.track();
        self.step.track();
        self.phase.track();
        self.lang.track();
        self.is_live.track();
        self.scenario.track();
        self.peek(read)
    }

    pub(crate) fn download(self, name: &str, bytes: &[u8]) {
        if browser::download(name, bytes).is_err() {
            self.complain(message!(
                "the browser would not save `{name}`",
                "브라우저가 `{name}` 파일을 저장하지 못했습니다"
            ));
        }
    }

    pub(crate) fn download_drawing(self) {
        if let Some((name, text)) = self.peek(Session::drawing_file) {
            self.download(&name, text.as_bytes());
        }
    }
}
