//! All that the user has done, in plain Rust.
//!
//! ```text
//!  widgets ──Command──▶ Session ──Effect──▶ the browser: fetch, record, store, history
//!     ▲                  │  ▲ │                  │
//!     └──────reads───────┘  │ └─ link ──▶ the address, Undo, a tour's stop
//!                           └────────Command─────┘ its answer
//! ```
//!
//! A [`Link`] is the session written down. A reload, Back, Undo and a tour's stop all hand one to
//! `follow`, so whatever one of them keeps, they all keep.

mod arriving;
mod attending;
mod coding;
mod command;
mod debugging;
mod drawing;
mod editing;
mod fetching;
mod loading;
mod opening;
mod playing;
mod predicting;
mod presenting;
mod saving;
mod screen;
mod simulating;
mod telling;
mod touching;
mod touring;
mod travelling;

use navtrace_engine::trace::{Scenario, SettingValue};

pub use attending::{Attendance, ClassCommand};
pub use command::{Command, Effect, Failure, Part};
pub use debugging::Stride;
pub use opening::{Batch, SERVED};
pub use playing::Playhead;
pub use predicting::Round;
pub use screen::{Device, Dialog, Screen, Tab};
pub use touching::Stroke;
pub use touring::Touring;

use self::arriving::Arrival;
use self::attending::Mirror;
use self::loading::Loader;
use self::telling::Caption;
use self::touching::Painting;
use self::travelling::Trail;
use crate::edit::Editor;
use crate::lesson::{Input, Lesson, View};
use crate::lesson_named;
use crate::run::{Annotations, Comparison, Link, Look, Report, Run, Sources, Variant};
use crate::teach::{Entry, Notebook};

#[derive(Default)]
pub struct Session {
    device: Device,
    screen: Screen,
    notebook: Notebook,
    has_storage_failed: bool,

    /// What the controls show. While the worker is busy, it is ahead of the runs.
    setup: Setup,
    /// That of the runs on screen, to go back to if the next ones fail.
    settled: Setup,
    /// The run, and the one beside it if two are being compared.
    runs: Vec<Run>,
    /// What is known of the files that the run comes from.
    report: Report,
    comparison: Option<Comparison>,
    revision: Revision,

    playhead: Playhead,
    caption: Option<Caption>,
    annotations: Annotations,
    /// What the user has done to a simulation since its last tick.
    inputs: Vec<Input>,
    painting: Option<Painting>,

    tour: Option<Touring>,
    round: Option<Round>,
    editor: Option<Editor>,
    /// The codes of the mysteries at which a guess has been made.
    guessed: Vec<String>,
    /// The code that the user has asked to run. No link and no storage holds this.
    trusted: Vec<SettingValue>,

    attendance: Option<Attendance>,
    mirror: Mirror,

    trail: Trail,
    loader: Loader,
    effects: Vec<Effect>,
}

/// What decides which runs are shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub scenario: Scenario,
    pub versus: Option<Variant>,
    pub sources: Sources,
}

/// Counts the changes to what is too large to compare.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Revision {
    /// The runs have been replaced.
    pub runs: u64,
    /// A simulation's trace has grown or been cut. While it runs, this counts only now and then.
    pub traces: u64,
    /// The live caption has changed.
    pub caption: u64,
    /// The link may have changed.
    pub link: u64,
}

impl Session {
    /// A session that is about to [visit](Command::Visit) `address`, whose lesson has been fetched.
    pub fn new(device: Device, address: &str) -> Self {
        let setup = Setup { scenario: Scenario::new(Link::lesson_in(address)), ..Setup::default() };
        let screen = Screen::new(Link::parse(address).0.is_embedded, &device);
        Self { device, screen, settled: setup.clone(), setup, ..Self::default() }
    }

    /// The one way to change a session. The caller must perform the effects, in order.
    #[must_use]
    pub fn apply(&mut self, command: Command) -> Vec<Effect> {
        self.revision.link += u64::from(command.can_change_link());
        self.overhear(command).into_iter().for_each(|command| self.obey_or_fetch(command));
        self.proceed();
        self.catch_up_with_teacher();
        std::mem::take(&mut self.effects)
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Frame(seconds) => self.play(seconds),
            Command::TogglePlaying => self.toggle_playing(),
            Command::SetLive(is_live) => self.set_live(is_live),
            Command::GoTo(step) => self.go_to(step),
            Command::GoToAlarm => self.go_to_alarm(),
            Command::Stride(stride, direction) => self.stride(stride, direction),
            Command::Hold(is_held) => self.playhead.is_held = is_held,

            Command::Select(subject) => self.select(subject),
            Command::ToggleBreakpoint(target) => self.toggle_breakpoint(target),
            Command::SetCondition(target, condition) => self.set_condition(&target, condition),
            Command::ToggleBookmark => self.toggle_bookmark(),
            Command::ToggleFold(title, head) => self.toggle_fold((title, head)),

            Command::Set(name, value) => self.set(name, value),
            Command::SetFault(name, is_on) => self.set_fault(name, is_on),
            Command::SetEnds(ends) => self.edit(Arrival::Answer, |it| [it.from, it.to] = ends),
            Command::Act(index) => self.act(index),
            Command::ShowFault(name) => self.show_fault(name),
            Command::TakeAdvice(advice) => self.take_advice(&advice),
            Command::Compare(variant) => self.compare_with(variant, None),
            Command::Undo => self.undo(),
            Command::Run(scenario) => self.run_code(*scenario),

            Command::Tap { side, at, reach, is_tool_on } => self.tap(side, at, reach, is_tool_on),
            Command::Drag { side, handle, at } => self.drag(side, handle, at),
            Command::Drop => self.drop_handle(),
            Command::Stroke(stroke) => self.stroke(stroke),
            Command::Steer(way) => self.input(Input::Steer(way)),

            Command::Visit(address) => self.visit(&address),
            Command::Follow(address) => self.go_to_scene(&address),
            Command::ChooseLesson(name) => self.choose_lesson(&name),
            Command::Open(batch) => self.open(batch),
            Command::OpenBeside(batch) => self.open_beside(&batch),
            Command::CloseFiles => self.close_files(),
            Command::SaveTrace => self.save_trace(),
            Command::Cancel => self.cancel(),

            Command::StartTour(name) => self.start_tour(name),
            Command::TurnTour(by) => self.turn_tour(by),
            Command::RestartStop => self.restart_stop(),
            Command::LeaveTour => self.leave_tour(),
            Command::AddStop => self.add_stop(),
            Command::AddBookmarkedStops => self.add_bookmarked_stops(),
            Command::PlayDraft => self.start_own_tour(self.notebook.draft.clone()),
            Command::EditTour => self.edit_tour(),
            Command::Predict => self.start_predicting(),
            Command::Pick(choice) => self.pick(choice),
            Command::GoOn => self.go_on_predicting(),
            Command::StopPredicting => self.round = None,
            Command::Worksheet => self.make_worksheet(),
            Command::NewMystery(number) => self.new_mystery(number),
            Command::Accuse(fault) => self.accuse(fault),
            Command::LeaveMystery => self.leave_mystery(),
            Command::StartDrawing => self.start_drawing(true),
            Command::Draw(change) => self.draw(|editor| editor.make(change)),
            Command::StopDrawing => self.editor = None,
            Command::Keep(entry) => self.keep(entry),

            Command::Class(command) => self.attend(command),
            Command::Mirror(slide) => self.mirror(&slide),

            Command::SetLang(lang) => self.screen.chosen_lang = Some(lang),
            Command::OpenTab(tab) => self.screen.tab = tab,
            Command::OpenDialog(dialog) => self.open_dialog(dialog),
            Command::Explain(term) => (self.screen.term, self.screen.shows_working) = (term, false),
            Command::ShowWorking(is_on) => {
                (self.screen.term, self.screen.shows_working) = (None, is_on)
            }
            Command::Alert(message) => self.screen.alert = message,
            Command::Aim(side, camera) => self.screen.cameras[side.min(1)] = camera,
            Command::ToggleProjector => self.toggle_projector(),

            Command::Resized { is_wide } => self.device.is_wide = is_wide,
            Command::Progress(progress) => self.screen.busy = progress,
            Command::Fetched(part, outcome) => self.fetched(&part, outcome),
            Command::Worked(outcome) => self.worked(outcome.map(|done| *done)),
            Command::Grown => self.read_again(),
            Command::Resume => self.worked(Ok(Default::default())),
            Command::Compared(comparison) => self.take_verdict(comparison),
            Command::Stored(notebook) => self.stored(notebook.map(|it| *it)),
        }
    }

    fn keep(&mut self, entry: Entry) {
        self.notebook.enter(entry.clone());
        self.effects.push(Effect::Store(entry));
    }

    /// Once storage has failed, it lacks some of what is in memory.
    fn stored(&mut self, notebook: Option<Notebook>) {
        match notebook {
            _ if self.has_storage_failed => {}
            Some(notebook) => self.notebook = notebook,
            None => {
                self.has_storage_failed = true;
                self.screen.alert = (!self.screen.is_embedded).then(|| message!(
                    "This browser’s storage is full, forbidden or unreadable, so scores and drafts last only while the page is open. Links and files still work.",
                    "브라우저 저장 공간이 가득 찼거나 막혀 있거나 읽을 수 없어서, 점수와 초안은 페이지가 열려 있는 동안만 남습니다. 링크와 파일은 그대로 쓸 수 있습니다.",
                ));
            }
        }
    }

    /// The lesson of the run on screen.
    pub fn lesson(&self) -> &'static Lesson {
        let named = || lesson_named(&self.settled.scenario.lesson).ok();
        let lesson = self.run().map(|run| run.lesson).or_else(named);
        lesson.expect("a session starts only once its lesson has been fetched")
    }

    pub fn run(&self) -> Option<&Run> {
        self.runs.first()
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The run (side 0) or the one beside it (side 1), as it is being looked at.
    pub fn view(&self, side: usize) -> Option<(&Run, View<'_>)> {
        let (run, Playhead { clock, is_live, .. }) = (self.runs.get(side)?, self.playhead);
        let look = Look { scenario: &self.setup.scenario, lang: self.lang(), clock, is_live };
        Some((run, run.view(look)))
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    pub fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    pub fn revision(&self) -> &Revision {
        &self.revision
    }

    pub fn comparison(&self) -> &Option<Comparison> {
        &self.comparison
    }

    pub fn tour(&self) -> &Option<Touring> {
        &self.tour
    }

    /// The question at hand, while the learner predicts.
    pub fn round(&self) -> &Option<Round> {
        &self.round
    }

    pub fn editor(&self) -> &Option<Editor> {
        &self.editor
    }
}
