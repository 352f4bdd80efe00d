//! The class that this tab teaches. It outlasts a reload, and brings the class back to a new server.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::class::{Admission, Register};
use navtrace_lessons::session::{Command, Dialog};

use super::line::{Module, news_in, unreachable};
use crate::player::Player;
use crate::storage;

const KEY: &str = "navtrace-class";

/// The cards and the dialog come and go, and this stays.
#[derive(Clone)]
pub(super) struct Podium {
    pub(super) admission: ArcRwSignal<Option<Admission>>,
    pub(super) register: ArcRwSignal<Register>,
    pub(super) present: ArcRwSignal<u32>,
}

thread_local! {
    static PODIUM: Podium = {
        let kept = storage::of_tab(KEY).and_then(|text| serde_json::from_str(&text).ok());
        let (admission, register) = kept.unwrap_or_default();
        Podium { admission: ArcRwSignal::new(admission), register: ArcRwSignal::new(register), present: ArcRwSignal::new(0) }
    };
}

impl Podium {
    pub(super) fn here() -> Self {
        PODIUM.with(Self::clone)
    }

    /// Keeps it for a reload, and waits on any change to it.
    pub(super) fn keep(&self) {
        let text = serde_json::to_string(&(&*self.admission.read(), &*self.register.read()));
        storage::keep_in_tab(KEY, &text.unwrap_or_default());
    }
}

/// Starts a class unless one is on, and shows the way in.
pub(crate) fn start(player: Player) {
    let Podium { admission, register, .. } = Podium::here();
    spawn_local(async move {
        if admission.read_untracked().is_none() {
            let secret = storage::secret().unwrap_or_default();
            let Some(module) = Module::fetch().await else { return player.complain(unreachable()) };
            let reply = module.ask("class", &secret).await;
            let Some(new) = reply.as_deref().and_then(|it| serde_json::from_str(it).ok()) else {
                return player
                    .complain(news_in(reply.as_deref()).err().unwrap_or_else(unreachable));
            };
            register.set(Register::default());
            admission.set(Some(new));
        }
        player.send(Command::OpenDialog(Some(Dialog::Join)));
    });
}
