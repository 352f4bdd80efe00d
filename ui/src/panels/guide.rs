//! What to look for, what to tune, and when to use the technique.

use leptos::prelude::*;
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::teach::{TERMS, Term};
use navtrace_lessons::text::Text;

use crate::keys;
use crate::player::Player;

#[component]
pub(super) fn Guide(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let guide = &lesson.guide;
    let section = move |title: Signal<&'static str>, points: &'static [Text]| {
        view! {
            <h2>{title}</h2>
            <ul class="points">{points.iter().map(|&point| view! { <li>{player.text(point)}</li> }).collect_view()}</ul>
        }
    };
    let key = move |&(keys, meaning): &(&'static str, Text)| view! { <div><dt><kbd>{keys}</kbd></dt><dd>{player.text(meaning)}</dd></div> };
    let term = move |term: &'static Term| view! { <dt>{move || term.name(player.lang.get())}</dt><dd>{player.text(term.meaning)}</dd> };
    view! {
        <p class="summary">{player.text(guide.summary)}</p>
        {section(player.words("What to look for", "눈여겨볼 것"), guide.look_for)}
        {section(player.words("What to tune", "바꿔 볼 것"), guide.tune)}
        {section(player.words("Use it when", "이럴 때 씁니다"), guide.use_when)}
        {section(player.words("It is the wrong tool for", "이럴 때는 맞지 않습니다"), guide.avoid_when)}
        <details>
            <summary>{player.words("Terms", "용어")}</summary>
            <dl class="terms">{TERMS.iter().map(term).collect_view()}</dl>
        </details>
        <h2>{player.words("Keys", "단축키")}</h2>
        <dl class="keys">{keys::HELP.iter().map(key).collect_view()}</dl>
    }
}
