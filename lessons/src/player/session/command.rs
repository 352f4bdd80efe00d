//! What a session is told, and what it asks for in return.

use navtrace_engine::debug::{Condition, Direction, Target};
use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::trace::{Scenario, SettingValue, Subject, Trace};

use super::{Batch, ClassCommand, Dialog, Stride, Stroke, Tab};
use crate::class::Slide;
use crate::edit::Change;
use crate::lesson::Advice;
use crate::run::{Comparison, Job, Recording, Report, Variant};
use crate::scene::Camera;
use crate::teach::{Entry, Notebook, Term};
use crate::text::{Lang, Message, Text};

/// A command that makes no sense at the moment does nothing. Points are in the stage's coordinates,
/// and a `side` is 0 for the run or 1 for the one beside it.
pub enum Command {
    // Time.
    /// So many seconds have gone by.
    Frame(f64),
    TogglePlaying,
    SetLive(bool),
    GoTo(usize),
    /// To the first broken rule.
    GoToAlarm,
    Stride(Stride, Direction),
    /// Holds the live show of all but a simulation, while the user is in the middle of something.
    Hold(bool),

    // The debugger.
    Select(Option<Subject>),
    ToggleBreakpoint(Target),
    SetCondition(Target, Option<Condition>),
    ToggleBookmark,
    /// A block of pseudocode, by its listing's title and its first line.
    ToggleFold(Text, usize),

    // The scenario.
    Set(&'static str, SettingValue),
    SetFault(&'static str, bool),
    SetEnds([Option<Place>; 2]),
    /// One of the lesson's actions, by its index.
    Act(usize),
    ShowFault(&'static str),
    TakeAdvice(Box<Advice>),
    Compare(Option<Variant>),
    Undo,
    /// Runs the code that this scenario carries, now and whenever its input changes.
    Run(Box<Scenario>),

    // Fingers and keys on the stage.
    Tap {
        side: usize,
        at: Point,
        reach: f64,
        is_tool_on: bool,
    },
    Drag {
        side: usize,
        handle: &'static str,
        at: Point,
    },
    Drop,
    Stroke(Stroke),
    Steer(Point),

    // Going elsewhere.
    /// The address is now this, by a reload, by Back or by hand.
    Visit(String),
    /// Goes to the scene of a link that the page itself offers.
    Follow(String),
    ChooseLesson(String),
    Open(Batch),
    OpenBeside(Batch),
    CloseFiles,
    SaveTrace,
    /// Gives up on what is being loaded.
    Cancel,

    // Teaching.
    StartTour(&'static str),
    /// Moves on by so many stops.
    TurnTour(isize),
    /// Puts back the scene that the stop came with.
    RestartStop,
    LeaveTour,
    AddStop,
    AddBookmarkedStops,
    PlayDraft,
    /// Makes the tour that is being taken the user's draft.
    EditTour,
    Predict,
    Pick(usize),
    /// Answers the question on the stage, or else goes to the next.
    GoOn,
    StopPredicting,
    Worksheet,
    /// The number should be random.
    NewMystery(u16),
    Accuse(&'static str),
    LeaveMystery,
    StartDrawing,
    Draw(Change),
    StopDrawing,
    Keep(Entry),

    // A live class.
    Class(ClassCommand),
    /// Goes to a slide. The session sends it to itself, so that it waits for a part as any other does.
    Mirror(Slide),

    // The screen.
    SetLang(Lang),
    OpenTab(Option<Tab>),
    OpenDialog(Option<Dialog>),
    Explain(Option<&'static Term>),
    ShowWorking(bool),
    Alert(Option<Message>),
    /// Puts a side's camera somewhere, or has it follow the run again.
    Aim(usize, Option<Camera>),
    ToggleProjector,

    // News from the browser.
    Resized {
        is_wide: bool,
    },
    /// The stage that the worker is in, and the share of it that is done.
    Progress(Option<(String, f64)>),
    /// Answers [`Effect::Fetch`], with the text if it was for a tour.
    Fetched(Part, Result<String, Message>),
    /// Answers [`Effect::Record`].
    Worked(Result<Box<(Report, Option<Recording>)>, Failure>),
    /// The file that is being followed has changed.
    Grown,
    /// Answers [`Effect::Yield`].
    Resume,
    /// What [`Session::compare`](super::Session::compare) gave.
    Compared(Option<Comparison>),
    /// What storage holds, at the start and after each [`Effect::Store`], unless it has failed.
    Stored(Option<Box<Notebook>>),
}

impl Command {
    /// A frame says for itself whether it has.
    pub(super) fn can_change_link(&self) -> bool {
        !matches!(self, Self::Frame(_) | Self::Aim(..) | Self::Progress(_) | Self::Compared(_))
    }
}

pub enum Effect {
    Fetch(Part),
    /// Has the worker do a job. The files of a survey are to be kept for later visits.
    Record(Job),
    /// Ends the worker's job.
    Cancel,
    /// There is more to do, once the page has had a chance to paint.
    Yield,
    Store(Entry),
    /// Leaves this address in the history, for Back to return to.
    Push(String),
    Download(Box<Trace>),
    FillScreen(bool),
}

/// What the page downloads when it is first wanted.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Lesson(&'static str),
    EveryLesson,
    /// The file of one of our tours.
    Tour(&'static str),
}

/// Why a job has no result.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Cancelled,
    /// This browser does not have the file of this name.
    Missing(String),
    Because(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Because(message)
    }
}
