//! How the page is laid out for now. Of this, a link keeps only the language and the embedding.

use navtrace_engine::geometry::Point;

use super::{Effect, Session};
use crate::scene::{Camera, Style};
use crate::teach::Term;
use crate::text::{Lang, Message, Text};

/// What the session must know of where it runs.
#[derive(Clone, Debug, Default)]
pub struct Device {
    pub lang: Lang,
    /// Whether there is room for a panel beside the stage.
    pub is_wide: bool,
    /// Whether the user has asked for reduced motion.
    pub is_still: bool,
    /// The names of the files that `navtrace serve FILE` offers.
    pub served: Vec<String>,
    /// Whether the first of them is still being written.
    pub is_following: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// The language that the user or the link chose, over the browser's.
    pub chosen_lang: Option<Lang>,
    pub is_projecting: bool,
    pub is_embedded: bool,
    /// The open panel. A phone starts with none, which gives the stage the most room.
    pub tab: Option<Tab>,
    pub dialog: Option<Dialog>,
    /// The term whose meaning shows.
    pub term: Option<&'static Term>,
    /// Whether a step that can be worked out is.
    pub shows_working: bool,
    pub alert: Option<Message>,
    /// What the map’s file leaves open, while the dialog asks about it.
    pub doubt: Option<Message>,
    /// What is being worked on, and the share of it that is done.
    pub busy: Option<(String, f64)>,
    /// Where the user has put each side's camera. Without that, it follows the run.
    pub cameras: [Option<Camera>; 2],
    /// Where a teacher's class tapped.
    pub(super) heat: Vec<Point>,
}

impl Screen {
    pub(super) fn new(is_embedded: bool, device: &Device) -> Self {
        Self { is_embedded, tab: device.is_wide.then_some(Tab::Learn), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Lessons,
    /// How to read the map that is open.
    Map,
    Share,
    ShareTour,
    /// The way into the teacher's class.
    Join,
    Worksheet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Tune,
    Code,
    Data,
    Plots,
    Events,
    Lab,
    Learn,
    /// The tour that the user is making. It is reached from Learn.
    Author,
    /// The story of the selected thing. A tap on the stage opens it.
    Why,
}

impl Tab {
    /// Those that share the button Debug.
    pub const DEBUGGING: [Self; 4] = [Self::Code, Self::Data, Self::Plots, Self::Events];

    pub fn title(self) -> Text {
        match self {
            Self::Tune => Text::new("Tune", "설정"),
            Self::Code => Text::new("Code", "코드"),
            Self::Data => Text::new("Data", "데이터"),
            Self::Plots => Text::new("Plots", "그래프"),
            Self::Events => Text::new("Events", "이벤트"),
            Self::Lab => Text::new("Lab", "실험"),
            Self::Learn | Self::Author => Text::new("Learn", "학습"),
            Self::Why => Text::new("Why", "이유"),
        }
    }

    /// The tab that a tour calls by this English name.
    pub(super) fn named(name: &str) -> Option<Self> {
        let mut tabs = Self::DEBUGGING.into_iter().chain([Self::Tune, Self::Lab, Self::Learn]);
        tabs.find(|tab| tab.title().en.eq_ignore_ascii_case(name))
    }
}

impl Session {
    pub fn lang(&self) -> Lang {
        self.screen.chosen_lang.unwrap_or(self.device.lang)
    }

    pub fn is_wide(&self) -> bool {
        self.device.is_wide
    }

    pub fn style(&self) -> Style {
        let is_projecting = self.screen.is_projecting;
        Style {
            is_light: self.notebook.is_light || is_projecting,
            is_bold: is_projecting,
            is_rough: false,
        }
    }

    pub(super) fn alert(&mut self, message: Message) {
        self.screen.alert = Some(message);
    }

    /// Sharing pauses, so that the link is to this very step.
    pub(super) fn open_dialog(&mut self, dialog: Option<Dialog>) {
        if dialog == Some(Dialog::Share) {
            self.go_to(self.playhead.step);
        }
        (self.screen.dialog, self.screen.doubt) = (dialog, None);
    }

    /// Fills the screen, in large type and the light theme, or comes back.
    pub(super) fn toggle_projector(&mut self) {
        let is_on = !self.screen.is_projecting;
        (self.screen.is_projecting, self.screen.tab) =
            (is_on, (!is_on && self.device.is_wide).then_some(Tab::Code));
        self.effects.push(Effect::FillScreen(is_on));
    }
}
