//! Naming the hidden fault.

use leptos::prelude::*;
use navtrace_lessons::lesson::Fault;
use navtrace_lessons::lesson::mystery::{self, MYSTERY};
use navtrace_lessons::session::Command;

use crate::player::Player;
use crate::widgets::{Button, IconButton, icon};

pub(crate) fn new_mystery(player: Player) {
    player.send(Command::NewMystery((js_sys::Math::random() * f64::from(u16::MAX)) as u16));
}

#[component]
pub(super) fn MysteryCard() -> impl IntoView {
    let player = Player::here();
    let code = Memo::new(move |_| player.scenario.with(|scenario| MYSTERY.word(scenario)));
    let suspect = RwSignal::new(None::<&'static Fault>);
    // Whether the latest accusation was right.
    let verdict = RwSignal::new(None::<bool>);
    Effect::new(move || {
        let _ = code.get();
        suspect.set(None);
        verdict.set(None);
    });

    let accuse = move || {
        if let Some(fault) = suspect.get() {
            player.send(Command::Accuse(fault.name));
            verdict.set(Some(player.peek(|session| session.is_culprit(fault.name))));
        }
    };
    let words = move || {
        let lang = player.lang.get();
        match verdict.get().zip(suspect.get()) {
            Some((true, fault)) => (lang.pick("✓ Found. ", "✓ 찾았습니다. "), fault.about.get(lang)),
            Some((false, fault)) => (lang.pick("× No. That would be this: ", "× 아닙니다. 그 버그는 이렇습니다. "), fault.about.get(lang)),
            None => ("", lang.pick(
                "One fault hides in this run. Go to the broken rule, step back to see what led to it, and name the fault.",
                "이 실행에 버그 하나가 숨어 있습니다. 규칙을 어긴 곳으로 가서 되감으며 원인을 찾고, 버그를 지목하세요.",
            )),
        }
    };
    let name = Memo::new(move |_| player.lesson().name);
    let options = move || {
        let _ = name.get();
        let option = |fault: &'static Fault| view! { <option value=fault.name>{player.text(fault.title)}</option> };
        mystery::suspects(untrack(|| player.lesson())).into_iter().map(option).collect_view()
    };
    let choose = move |event| {
        suspect.set(player.lesson().fault(&event_target_value(&event)).ok());
        verdict.set(None);
    };
    let prompt = player.words("Which fault?", "어느 버그일까요?");
    view! {
        <section class="card mystery" aria-label=move || player.words("Mystery fault", "숨은 버그").get()>
            <p class="note" aria-live="polite" tabindex="0"><b>{move || words().0}</b>{move || words().1}</p>
            <header>
                <select aria-label=move || prompt.get() prop:value=move || suspect.get().map_or("", |fault| fault.name) on:change=choose>
                    <option value="">{prompt}</option>
                    {options}
                </select>
                {move || match verdict.get() {
                    Some(true) => view! { <Button class="primary" name=player.words("Another", "하나 더") press=move || new_mystery(player) /> },
                    _ => view! { <Button class="primary" name=player.words("Accuse", "지목") is_off=Signal::derive(move || suspect.with(Option::is_none)) press=accuse /> },
                }}
                <IconButton outline=icon::CLOSE name=player.words("Leave the mystery", "숨은 버그 끝내기") press=move || player.send(Command::LeaveMystery) />
            </header>
        </section>
    }
}
