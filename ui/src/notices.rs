//! What the user must be told besides the sentence: errors, progress, remarks and broken rules.

use leptos::prelude::*;
use navtrace_lessons::lesson::{Lead, Notice};
use navtrace_lessons::run::{self, Link, Variant, Verdict};
use navtrace_lessons::say;
use navtrace_lessons::session::{Command, Tab};
use navtrace_lessons::text::{Message, count};

use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Icon, IconButton, icon};

#[component]
pub(crate) fn Alert() -> impl IntoView {
    let player = Player::here();
    move || {
        player.alert.get().map(|message| {
            view! {
                <div class="alert" role="alert">
                    <Icon outline=icon::WARNING />
                    <p>{move || with_code(message.get(player.lang.get()))}</p>
                    <IconButton outline=icon::CLOSE name=player.words("Dismiss", "닫기") press=move || player.send(Command::Alert(None)) />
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
                <button class="button" on:click=move |_| player.send(Command::Cancel)>{player.words("Cancel", "취소")}</button>
            </div>
        </Show>
    }
}

#[component]
pub(crate) fn Notices() -> impl IntoView {
    let player = Player::here();
    let notices = Memo::new(move |_| player.read(|_, view| view.notices()).unwrap_or_default());
    let notice = move |Notice { words, jump }| {
        let button = jump.map(|(step, name)| view! { <button class="button" on:click=move |_| player.go_to(step)>{name.get(player.lang.get_untracked())}</button> });
        view! { <div class="notice"><p>{with_code(&words)}</p>{button}</div> }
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
                    <p><b>{player.words("Broken rule. ", "규칙 위반. ")}</b>{with_code(&words)}</p>
                </div>
            })}
            <RanOut />
            <Comparison />
            {move || notices.get().into_iter().map(notice).collect_view()}
            <FurtherRun />
            <Remarks />
        </div>
    }
}

#[component]
fn FurtherRun() -> impl IntoView {
    let player = Player::here();
    let lead =
        Memo::new(move |_| player.read(|_, view| view.lead(player.selected.get())).flatten());
    move || {
        let Lead { title, scenario } = lead.get()?;
        let link = Link::to(scenario, "end").to_string();
        Some(view! {
            <div class="notice">
                <p>{player.words("See why, step by step.", "이유를 한 스텝씩 볼 수 있습니다.")}</p>
                <button class="button" on:click=move |_| player.send(Command::Follow(link.clone()))>{player.text(title)}</button>
            </div>
        })
    }
}

/// Without it, the end of the trace would pass for a breakpoint.
#[component]
fn RanOut() -> impl IntoView {
    let player = Player::here();
    let words = move || {
        let lang = player.lang.get();
        let end = match player.step.get() {
            0 => lang.pick("start", "처음"),
            _ => lang.pick("end", "끝"),
        };
        match player.breakpoints.with_untracked(Vec::is_empty) {
            true => say!(
                lang,
                "Ran to the {end}: no breakpoint is set. Tap a line of code to set one.",
                "중단점이 없어서 {end}까지 왔습니다. 코드 줄을 누르면 중단점이 걸립니다.",
            ),
            false => say!(
                lang,
                "Ran to the {end}: no breakpoint was hit on the way.",
                "어느 중단점에도 걸리지 않고 {end}까지 왔습니다.",
            ),
        }
    };
    view! {
        <div aria-live="polite">
            {move || player.has_run_out.get().then(|| view! { <div class="notice quiet"><p>{words}</p></div> })}
        </div>
    }
}

#[component]
fn Comparison() -> impl IntoView {
    let player = Player::here();
    let is_comparing = Memo::new(move |_| player.is_comparing());
    let parting = Memo::new(move |_| player.parting());
    let is_there = move || parting.get() == Some(player.step.get()) && !player.is_live.get();
    let is_rival = move || matches!(*player.versus.read(), Some(Variant::Lesson(_)));
    let words = move || {
        let lang = player.lang.get();
        if is_rival() {
            return say!(
                lang,
                "Two lessons solve the same problem.",
                "두 수업이 같은 문제를 풉니다."
            );
        }
        let Some(run::Comparison { verdict, words, .. }) = player.comparison.get() else {
            return say!(
                lang,
                "Both runs get the same input.",
                "두 실행에 같은 입력이 들어갑니다."
            );
        };
        let words = words.get(lang);
        match verdict {
            Verdict::Same => {
                say!(lang, "The two runs agree. {words}", "두 실행이 같습니다. {words}")
            }
            Verdict::Withheld => say!(lang, "No verdict. {words}", "판정할 수 없습니다. {words}"),
            Verdict::Different(_) if is_there() => words.to_owned(),
            Verdict::Different([step, _]) => {
                say!(lang, "The runs part at step {n}.", "스텝 {n}에서 갈립니다.", n = count(step))
            }
        }
    };
    let go = move |_| parting.get().into_iter().for_each(|step| player.go_to(step));
    view! {
        <Show when=move || is_comparing.get()>
            <div class="notice">
                <p>{move || with_code(&words())}</p>
                <Show when=move || parting.with(Option::is_some) && !is_there()>
                    <button class="button" on:click=go>{player.words("First difference", "첫 차이로")}</button>
                </Show>
                <Show when=move || is_rival() && player.tab.get() != Some(Tab::Lab)>
                    <button class="button" on:click=move |_| player.send(Command::OpenTab(Some(Tab::Lab)))>{player.words("Totals", "결과 비교")}</button>
                </Show>
                <IconButton outline=icon::CLOSE name=player.words("Stop comparing", "비교 끝내기") press=move || player.send(Command::Compare(None)) />
            </div>
        </Show>
    }
}

/// What was mended in the user's file, and the like. Once dismissed, the same remarks stay away.
#[component]
fn Remarks() -> impl IntoView {
    let player = Player::here();
    let remarks = Memo::new(move |_| {
        let of_side = |side| {
            player.read_side(side, |run, _| {
                let file = Some(run.trace.origin.name.clone()).filter(|name| !name.is_empty());
                (file.or_else(|| run.trace.scenario.map.clone()), run.remarks.clone())
            })
        };
        player.runs_changed.track();
        // A run of our own beside the first has nothing new to say, but another file has.
        let is_file = |side| player.read_side(side, |run, _| !run.trace.origin.name.is_empty());
        untrack(|| [of_side(0), of_side(1).filter(|_| is_file(1) == Some(true))])
    });
    let dismissed = RwSignal::new(None);
    move || {
        let told = remarks.get().into_iter().flatten().filter(|(_, list)| !list.is_empty());
        let paragraph = |(name, list): (Option<String>, Vec<Message>)| {
            let words: Vec<_> = list.iter().map(|remark| remark.get(player.lang.get())).collect();
            view! { <span><b>{name.map(|name| name + " — ")}</b>{with_code(&words.join(" · "))}" "</span> }
        };
        let paragraphs: Vec<_> = told.map(paragraph).collect();
        (!paragraphs.is_empty() && dismissed.get() != Some(remarks.get())).then(|| {
            view! {
                <div class="notice quiet">
                    <p>{paragraphs}</p>
                    <IconButton outline=icon::CLOSE name=player.words("Dismiss", "닫기") press=move || dismissed.set(Some(remarks.get())) />
                </div>
            }
        })
    }
}
