//! The user's own programs: the editor, the judge and the variables. It is downloaded with them.

mod card;
mod editor;
mod sandbox;
mod watch;

use leptos::prelude::*;
use navtrace_engine::trace::Scenario;
use navtrace_judge::Exercise;
use navtrace_lessons::catalog::code::{self, History};
use navtrace_lessons::lesson::{CODE_SETTING, Draft};
use navtrace_lessons::run::Link;
use navtrace_lessons::session::Command;
use navtrace_lessons::teach::Entry;

pub(crate) use self::card::ExerciseCard;
pub(crate) use self::sandbox::{cancel, execute};
use crate::panels::{Breakpoints, Strides};
use crate::player::Player;
use crate::prose::with_code;

/// Shows the code of a file that was opened, in the exercise whose function it names. It does not run.
pub(crate) fn open(player: Player, name: &str, source: &str) {
    let at_hand = code::exercise(&player.scenario.read_untracked());
    let mut exercises = [at_hand].into_iter().chain(Exercise::ALL.iter().copied());
    let exercise = exercises.find(|it| source.contains(it.function())).unwrap_or(at_hand);
    let mut scenario = code::scenario(exercise);
    match code::set_source(&mut scenario, &source.replace("\r\n", "\n").replace('\r', "\n")) {
        Ok(()) => player.send(Command::Follow(Link::of(scenario).to_string())),
        Err(why) => player.complain(why.about(name)),
    }
}

/// The code that is being written, and all that can be done with it.
#[derive(Clone, Copy)]
struct Desk(Player);

impl Desk {
    fn exercise(self) -> Exercise {
        self.0.scenario.with(code::exercise)
    }

    fn with<T>(self, read: impl FnOnce(&Scenario, Option<&Draft>) -> T) -> T {
        read(&self.0.scenario.read(), self.0.notebook.read().code.get(self.exercise().word()))
    }

    /// Whether the run is of an exercise, and of the user's own answer to it.
    fn is_open(self) -> bool {
        self.0.lesson().setting(CODE_SETTING).is_ok() && !self.0.scenario.with(code::is_ours)
    }

    fn text(self) -> String {
        self.with(code::in_editor)
    }

    fn type_in(self, text: String) {
        let redraft = untrack(|| self.with(|scenario, draft| code::typed(scenario, draft, text)));
        self.0.send(Command::Keep(Entry::Code(redraft)));
    }

    /// Saves the editor's text, and puts it in the link. It gives the scenario that carries it.
    fn commit(self) -> Option<Scenario> {
        let committed = untrack(|| self.with(code::committed));
        let (scenario, redraft) = committed.map_err(|why| self.0.complain(why)).ok()?;
        self.0.send(Command::Keep(Entry::Code(redraft)));
        self.0.send(Command::Set(CODE_SETTING, scenario.settings.get(CODE_SETTING)?.clone()));
        Some(scenario)
    }

    /// Puts other code in the editor. What was there is put by.
    fn replace(self, text: String) {
        self.commit();
        let mut redraft =
            untrack(|| self.with(|scenario, draft| code::typed(scenario, draft, text)));
        redraft.from = None;
        self.0.send(Command::Keep(Entry::Code(redraft)));
        self.commit();
    }

    fn run(self) {
        self.0.send(Command::Alert(None));
        self.commit()
            .into_iter()
            .for_each(|scenario| self.0.send(Command::Run(Box::new(scenario))));
    }
}

/// The tab Code, for a program.
#[component]
pub(crate) fn SourcePanel() -> impl IntoView {
    let player = Player::here();
    let desk = Desk(player);
    let is_open = Memo::new(move |_| desk.is_open());
    let has_run = Memo::new(move |_| {
        player.run(|run| !History::of(&run.plain_view()).source.is_empty()) == Some(true)
    });
    view! {
        <div class="source-panel">
            <div class="listing-side">
                <details class="statement" hidden=move || !is_open.get() open=move || player.is_wide.get() || !has_run.get()>
                    <summary>{player.words("The task", "문제")}</summary>
                    <p>{move || with_code(code::statement(desk.exercise()).get(player.lang.get()))}</p>
                </details>
                <div hidden=move || !has_run.get()><Strides /></div>
                <editor::Editor />
            </div>
            <div class="watch-side">
                <watch::Variables />
                <watch::Console />
                <h2>{player.words("Breakpoints", "중단점")}</h2>
                <p class="hint">{player.words("Tap a line’s number to break there.", "줄 번호를 누르면 그 줄에 중단점이 걸립니다.")}</p>
                <Breakpoints />
                <Show when=move || is_open.get()><card::Files /></Show>
            </div>
        </div>
    }
}

/// The tab Data, for a program.
#[component]
pub(crate) fn DataPanel() -> impl IntoView {
    view! { <watch::Variables /> <watch::Console /> }
}
