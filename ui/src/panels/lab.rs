//! Break the algorithm on purpose, and set two runs side by side.

use leptos::prelude::*;
use navtrace_lessons::lesson::{Fault, Lesson};
use navtrace_lessons::run::Variant;
use navtrace_lessons::session::Command;

use super::controls::FaultSwitch;
use crate::files;
use crate::player::Player;
use crate::widgets::FileButton;

#[component]
pub(super) fn Lab(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let fault = move |&fault: &&'static Fault| {
        view! {
            <li class="fault-row">
                <FaultSwitch fault />
                <button class="button" on:click=move |_| player.send(Command::ShowFault(fault.name))>
                    {player.words("Show me", "보여 주기")}
                </button>
                <p class="hint">{player.text(fault.about)}</p>
            </li>
        }
    };
    view! {
        <h2>{player.words("Compare", "비교")}</h2>
        <div class="compare">
            <Rival lesson />
            <FileButton name=player.words("A trace…", "트레이스와…") take=move |files| files::hand_over(player, files, Command::OpenBeside) />
        </div>
        <Totals />
        <h2 hidden=lesson.faults.is_empty()>{player.words("Break it", "버그 넣기")}</h2>
        <ul>{lesson.faults.iter().map(fault).collect_view()}</ul>
    }
}

#[component]
fn Rival(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let variants = Memo::new(move |_| {
        let mut variants = player.run(|run| Variant::all(lesson, &run.trace)).unwrap_or_default();
        // Someone else's trace is compared with our own run, whether or not it owns up to a fault.
        let extras = player
            .run(|run| run.is_from_file.then_some(Variant::Sound))
            .flatten()
            .into_iter()
            .chain(player.versus.get());
        for extra in extras {
            if !variants.contains(&extra) {
                variants.insert(0, extra);
            }
        }
        variants
    });
    let option = move |variant: Variant| {
        let (value, title) = (variant.to_string(), variant.title(lesson, player.lang.get()));
        view! { <option value=value prop:selected=move || player.versus.get().as_ref() == Some(&variant)>{title}</option> }
    };
    let prompt = player.words("Compare with…", "비교할 대상…");
    view! {
        <select aria-label=move || prompt.get() on:change=move |event| player.send(Command::Compare(Variant::parse(lesson, &event_target_value(&event)).ok()))>
            <option value="" prop:selected=move || player.versus.with(Option::is_none)>{prompt}</option>
            {move || variants.get().into_iter().map(option).collect_view()}
        </select>
    }
}

#[component]
fn Totals() -> impl IntoView {
    let player = Player::here();
    let rows = Memo::new(move |_| {
        player.runs_changed.track();
        let [ours, theirs] =
            [0, 1].map(|side| untrack(|| player.read_side(side, |_, view| view.totals())));
        let (ours, theirs) = ours.zip(theirs)?;
        let mut titles: Vec<_> = ours.iter().map(|&(title, _)| title).collect();
        titles.extend(
            theirs
                .iter()
                .map(|&(title, _)| title)
                .filter(|title| ours.iter().all(|(own, _)| own != title)),
        );
        let row = |title| {
            (
                title,
                [&ours, &theirs].map(|totals| {
                    totals
                        .iter()
                        .find(|(own, _)| *own == title)
                        .map_or("—".to_owned(), |(_, value)| value.clone())
                }),
            )
        };
        Some(titles.into_iter().map(row).collect::<Vec<_>>())
    });
    let row = move |(title, [ours, theirs]): (_, [String; 2])| {
        view! { <tr class:differs=ours != theirs><th scope="row">{player.text(title)}</th><td>{ours.clone()}</td><td>{theirs.clone()}</td></tr> }
    };
    move || {
        rows.get().map(|rows| {
            view! {
                <table class="rows totals">
                    <thead><tr><td /><th scope="col">"A"</th><th scope="col">"B"</th></tr></thead>
                    <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
                </table>
            }
        })
    }
}
