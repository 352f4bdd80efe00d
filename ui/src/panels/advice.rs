//! What would keep the selected spot. The worker finds that out while the page goes on.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::lesson::{Advice, Refusal, SpotId, Workshop};
use navtrace_lessons::session::{Command, Failure, Session};

use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::Button;
use crate::worker;

#[component]
pub(super) fn Remedy(spot: SpotId) -> impl IntoView {
    let player = Player::here();
    let known = untrack(|| player.read(|_, view| view.advise(spot, &Workshop::light())));
    let advice = RwSignal::new(known.clone().and_then(Result::ok).flatten());
    let is_trying = RwSignal::new(known == Some(Err(Refusal::TooHeavy)));
    if is_trying.get_untracked() {
        on_cleanup(worker::drop_advice);
        spawn_local(async move {
            let found = match worker::advise(player.peek(Session::job), spot).await {
                Ok(found) => found,
                Err(Failure::Because(words)) => Some(Advice { words, remedy: None }),
                Err(Failure::Cancelled | Failure::Missing(_)) => return,
            };
            advice.try_set(found);
            is_trying.try_set(false);
        });
    }

    let trying = player
        .words("Trying settings, to find what keeps it…", "설정을 바꿔 보며 남길 방법을 찾는 중…");
    let shown = move || {
        if is_trying.get() {
            return Some(view! { <label class="advice">{trying} <progress /></label> }.into_any());
        }
        let advice = advice.get()?;
        let words = advice.words.get(player.lang.get()).to_owned();
        let apply = advice.remedy.is_some().then(|| {
            view! { <Button class="primary" name=player.words("Apply", "적용") press=move || player.send(Command::TakeAdvice(Box::new(advice.clone()))) /> }
        });
        Some(view! { <div class="advice"><p>{with_code(&words)}</p>{apply}</div> }.into_any())
    };
    view! { <div aria-live="polite">{shown}</div> }
}
