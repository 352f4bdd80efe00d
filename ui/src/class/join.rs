//! The way into the class, for the projector. It holds the class's code, and never its key.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::class::{Admission, Letter, Sender};
use navtrace_lessons::say;
use navtrace_lessons::session::Command;

use super::line::Module;
use super::podium::Podium;
use crate::dialogs::{Offer, base};
use crate::player::Player;
use crate::widgets::{Button, icon};

#[component]
pub(crate) fn Join() -> impl IntoView {
    let (player, podium) = (Player::here(), Podium::here());
    let (admission, register) = (RwSignal::from(podium.admission), RwSignal::from(podium.register));
    let url =
        Signal::derive(move || Some(format!("{}#/?class={}", base(player), admission.get()?.code)));
    let here =
        move || say!(player.lang.get(), "{n} here", "{n}명 참여 중", n = podium.present.get());
    let end = move || {
        // The tallies are nowhere else, so they are saved and not lost.
        if *register.read_untracked() != Default::default() {
            player
                .download("class.csv", &register.read_untracked().csv(player.lang.get_untracked()));
        }
        let Some(Admission { code, key }) = admission.try_update(Option::take).flatten() else {
            return;
        };
        player.send(Command::OpenDialog(None));
        let last = Letter { from: Sender::Teacher { key, board: None, is_over: true }, seen: 0 };
        spawn_local(async move {
            if let (Some(module), Ok(last)) = (Module::fetch().await, serde_json::to_string(&last))
            {
                module.ask(&format!("class/{code}/poll"), &last).await;
            }
        });
    };
    view! {
        <div class="join">
            <Offer url name=player.words("Join link", "참여 링크")>
                <p class="here" aria-live="polite">{here}</p>
                <div class="row"><Button outline=icon::CLOSE name=player.words("End class", "수업 끝내기") press=end /></div>
            </Offer>
        </div>
    }
}
