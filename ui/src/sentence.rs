//! The sentence under the stage, and what a tap on one of its terms or numbers brings up.

use leptos::prelude::*;
use navtrace_lessons::lesson::Working;
use navtrace_lessons::session::{Command, Session};

use crate::player::Player;
use crate::prose::with_buttons;
use crate::widgets::{IconButton, icon};

/// This step's numbers worked out, unless that would answer an open question.
pub(crate) fn working(player: Player) -> Memo<Option<Working>> {
    Memo::new(move |_| {
        let is_told = !player.is_asking.get() && !player.is_live.get() && !player.is_hurrying.get();
        is_told.then(|| player.read(|_, view| view.working())).flatten().flatten()
    })
}

#[component]
pub(crate) fn Sentence() -> impl IntoView {
    let player = Player::here();
    let sentence = Memo::new(move |_| {
        player.round.track();
        player.caption_changed.track();
        player.of_view(Session::sentence)
    });
    let working = working(player);
    let words = move || {
        let words = sentence.get().1;
        // A term that goes by too fast to tap would only flicker.
        match player.is_hurrying.get() {
            true => words.into_any(),
            false => with_buttons(player, &words, working.read().as_ref()),
        }
    };
    view! {
        // A screen reader could not keep up with a run that is playing.
        <p class="sentence" role="status" tabindex="0" aria-live=move || if player.is_playing.get() { "off" } else { "polite" }>
            <span><b>{move || sentence.read().0}</b>{words}</span>
        </p>
    }
}

#[component]
pub(crate) fn Meaning() -> impl IntoView {
    let player = Player::here();
    let working = working(player);
    let words = move || {
        let lang = player.lang.get();
        if let Some(term) = player.term.get() {
            return Some((term.name(lang), Vec::new(), term.meaning.get(lang).to_owned()));
        }
        let Working { title, lines, meaning, .. } =
            player.shows_working.get().then(|| working.get())??;
        Some((title.get(lang), lines, meaning))
    };
    let shown = move || {
        let (name, lines, meaning) = words()?;
        let lines = lines.into_iter().map(|line| view! { <samp>{line}</samp> });
        Some(view! {
            <div class="meaning" role="note">
                <p><dfn>{name}</dfn>" "{lines.collect_view()}{meaning}</p>
                <IconButton outline=icon::CLOSE name=player.words("Dismiss", "닫기") press=move || player.send(Command::Explain(None)) />
            </div>
        })
    };
    view! { <div aria-live="polite" class="meanings">{shown}</div> }
}
