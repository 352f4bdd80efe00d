//! The sentence under the stage, and the terms that any text may hold.

use leptos::prelude::*;
use navtrace_lessons::session::{Command, Round};
use navtrace_lessons::teach::find_terms;
use navtrace_lessons::text::Lang;

use crate::player::Player;
use crate::widgets::{IconButton, icon};

/// A question, or the verdict on its answer and the reasons.
fn of_round(round: &Round, step: usize, lang: Lang) -> Option<(&'static str, String)> {
    let question = round.on(step)?;
    let verdict = match (round.is_answered, question.mistakes(&round.picked).is_empty()) {
        (false, _) => return Some(("", question.prompt.get(lang).to_owned())),
        _ if round.picked.is_empty() => lang.pick("The answer. ", "정답입니다. "),
        (true, true) => lang.pick("✓ Right. ", "✓ 맞았습니다. "),
        (true, false) => lang.pick("× Not quite. ", "× 틀렸습니다. "),
    };
    Some((verdict, question.explain(&round.picked, lang).join(" ")))
}

#[component]
pub(crate) fn Sentence() -> impl IntoView {
    let player = Player::here();
    let sentence = Memo::new(move |_| {
        let said = player.read(|run, view| {
            let asked = player.round.with(|round| of_round(round.as_ref()?, view.step, view.lang));
            asked.unwrap_or_else(|| ("", run.sentence(view)))
        });
        said.unwrap_or_default()
    });
    let words = move || {
        let words = sentence.get().1;
        // A term that goes by too fast to tap would only flicker.
        if player.is_hurrying.get() { words.into_any() } else { with_terms(player, &words) }
    };
    view! {
        // A screen reader could not keep up with a run that is playing.
        <p class="sentence" role="status" tabindex="0" aria-live=move || if player.is_playing.get() { "off" } else { "polite" }>
            <span><b>{move || sentence.read().0}</b>{words}</span>
        </p>
    }
}

/// `text`, with a button on each term.
pub(crate) fn with_terms(player: Player, text: &str) -> AnyView {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (span, term) in find_terms(text, player.lang.get_untracked()) {
        let toggle = move |_| {
            player.send(Command::Explain(Some(term).filter(|_| player.term.get() != Some(term))))
        };
        pieces.push(text[done..span.start].to_owned().into_any());
        pieces.push(
            view! { <button class="term" on:click=toggle>{text[span.clone()].to_owned()}</button> }
                .into_any(),
        );
        done = span.end;
    }
    pieces.push(text[done..].to_owned().into_any());
    pieces.into_any()
}

#[component]
pub(crate) fn Meaning() -> impl IntoView {
    let player = Player::here();
    let shown = move || {
        let (term, lang) = (player.term.get()?, player.lang.get());
        Some(view! {
            <div class="meaning" role="note">
                <p><dfn>{term.name(lang)}</dfn>" "{term.meaning.get(lang)}</p>
                <IconButton outline=icon::CLOSE name=player.words("Dismiss", "닫기") press=move || player.send(Command::Explain(None)) />
            </div>
        })
    };
    view! { <div aria-live="polite" class="meanings">{shown}</div> }
}
