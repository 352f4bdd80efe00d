//! What the user must be told besides the sentence: errors, progress, remarks and broken rules.

use leptos::prelude::*;
use navtrace_lessons::lesson::Notice;
use navtrace_lessons::say;
use navtrace_lessons::text::count;

use crate::player::Player;
use crate::widgets::{Icon, IconButton, icon};

#[component]
pub(crate) fn Alert() -> impl IntoView {
    let player = Player::here();
    move || {
        player.alert.get().map(|message| {
            view! {
                <div class="alert" role="alert">
                    <Icon outline=icon::WARNING />
                    <p>{move || message.get(player.lang.get()).to_owned()}</p>
                    <IconButton outline=icon::CLOSE name=player.words("Dismiss", "닫기") press=move || player.alert.set(None) />
                </div>
            }
        })
    }
}

#[component]
pub(crate) fn Busy() -> impl IntoView {
    let player = Player::here();
    let doing = move || {
        let (lang, (stage, _)) = (player.lang.get(), player.busy.get().unwrap_or_default());
        match stage.as_str() {
            "" | "read" => say!(lang, "Reading…", "읽는 중…"),
            "picture" => say!(lang, "Drawing…", "그리는 중…"),
            _ => say!(lang, "Recording {stage}…", "{stage} 기록 중…"),
        }
    };
    let share = move || player.busy.get().map(|(_, share)| share).filter(|&share| share > 0.0);
    let is_busy = Memo::new(move |_| player.busy.with(Option::is_some));
    view! {
        <Show when=move || is_busy.get()>
            <div class="busy">
                <label>{doing} <progress value=share /></label>
                <button class="button" on:click=move |_| player.cancel()>{player.words("Cancel", "취소")}</button>
            </div>
        </Show>
    }
}

#[component]
pub(crate) fn Notices() -> impl IntoView {
    let player = Player::here();
    let notices =
        Memo::new(move |_| player.read(|run, view| run.viewer.notices(view)).unwrap_or_default());
    let notice = move |Notice { words, jump }| {
        let button = jump.map(|(step, name)| view! { <button class="button" on:click=move |_| player.go_to(step)>{player.text(name)}</button> });
        view! { <div class="notice"><p>{words}</p>{button}</div> }
    };
    let broken = Memo::new(move |_| {
        let words = |side| {
            player.read_side(side, |run, view| {
                Some(run.alarm_at(view)?.words.get(view.lang).to_owned())
            })
        };
        (0..2).find_map(|side| words(side).flatten())
    });
    view! {
        <div class="notices">
            {move || broken.get().map(|words| view! {
                <div class="notice broken">
                    <p><b>{player.words("Broken rule. ", "규칙 위반. ")}</b>{words}</p>
                </div>
            })}
            <Comparison />
            {move || notices.get().into_iter().map(notice).collect_view()}
            <Remarks />
        </div>
    }
}

#[component]
fn Comparison() -> impl IntoView {
    let player = Player::here();
    let is_comparing = Memo::new(move |_| player.is_comparing());
    let is_there = move || {
        player.disagreement.get().is_some_and(|it| it.steps[0] == player.step.get())
            && !player.is_live.get()
    };
    let words = move || {
        let lang = player.lang.get();
        match player.disagreement.get() {
            None if player.has_forgotten() => {
                say!(lang, "Both runs get the same input.", "두 실행에 같은 입력이 들어갑니다.")
            }
            None => say!(lang, "The two runs agree.", "두 실행이 같습니다."),
            Some(disagreement) if is_there() => disagreement.words.get(lang).to_owned(),
            Some(disagreement) => say!(
                lang,
                "The runs part at step {n}.",
                "스텝 {n}에서 갈립니다.",
                n = count(disagreement.steps[0])
            ),
        }
    };
    let go = move |_| {
        player
            .disagreement
            .get()
            .into_iter()
            .for_each(|disagreement| player.go_to(disagreement.steps[0]))
    };
    view! {
        <Show when=move || is_comparing.get()>
            <div class="notice">
                <p>{words}</p>
                <Show when=move || player.disagreement.with(Option::is_some) && !is_there()>
                    <button class="button" on:click=go>{player.words("First difference", "첫 차이로")}</button>
                </Show>
                <IconButton outline=icon::CLOSE name=player.words("Stop comparing", "비교 끝내기") press=move || player.compare_with(None) />
            </div>
        </Show>
    }
}

/// What was mended in the user's file, and the like. Once dismissed, the same remarks stay away.
#[component]
fn Remarks() -> impl IntoView {
    let player = Player::here();
    let remarks = Memo::new(move |_| {
        player.run(|run| (run.trace.scenario.map.clone(), run.remarks.clone())).unwrap_or_default()
    });
    let dismissed = RwSignal::new(None);
    move || {
        let (name, list) = remarks.get();
        let words: Vec<_> = list.iter().map(|remark| remark.get(player.lang.get())).collect();
        (!list.is_empty() && dismissed.get() != Some(remarks.get())).then(|| {
            view! {
                <div class="notice quiet">
                    <p><b>{name.map(|name| name + " — ")}</b>{words.join(" · ")}</p>
                    <IconButton outline=icon::CLOSE name=player.words("Dismiss", "닫기") press=move || dismissed.set(Some(remarks.get())) />
                </div>
            }
        })
    }
}
