//! The top bar: lesson, mode, files and language.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::text::{Lang, Message};
use navtrace_lessons::{LESSONS, message};

use crate::player::Player;
use crate::widgets::{FileButton, Icon, IconButton, aria, icon};
use crate::{address, browser};

#[component]
pub(crate) fn Header() -> impl IntoView {
    let player = Player::here();
    let is_menu_open = RwSignal::new(false);
    let has_copied = RwSignal::new(false);

    let lessons = LESSONS.iter().map(|lesson| {
        view! {
            <option value=lesson.name prop:selected=move || player.lesson().name == lesson.name>
                {player.text(lesson.title)}
            </option>
        }
    });
    let mode = move |is_live: bool, name: Signal<&'static str>| {
        view! {
            <button aria-pressed=aria(move || player.is_live.get() == is_live) on:click=move |_| player.set_live(is_live)>
                {name}
            </button>
        }
    };
    let download = move |_| {
        is_menu_open.set(false);
        let name = format!("{}.jsonl", player.lesson().name);
        let saved = player.trace_file().map(|bytes| browser::download(&name, &bytes));
        if let Some(Err(_)) = saved {
            player.alert.set(Some(message!(
                "the browser would not save the trace",
                "브라우저가 트레이스를 저장하지 못했습니다"
            )));
        }
    };
    let copy_link = move |_| {
        let page = window().location().href().unwrap_or_default();
        let url = format!(
            "{}{}",
            page.split('#').next().unwrap_or_default(),
            address::hash(player).unwrap_or_default()
        );
        spawn_local(async move {
            if browser::copy(&url).await {
                has_copied.set(true);
                set_timeout(move || has_copied.set(false), std::time::Duration::from_secs(2));
            } else {
                player.alert.set(Some(Message::new(|lang| {
                    format!("{} {url}", lang.pick("Copy this link:", "이 링크를 복사하세요:"))
                })));
            }
        });
    };
    let other_lang = move || player.lang.get().pick(Lang::Ko, Lang::En);

    view! {
        <header class="bar">
            <h1>"nav"<b>"trace"</b></h1>
            <select class="lesson" aria-label=move || player.words("Lesson", "수업").get() on:change=move |event| player.choose_lesson(&event_target_value(&event))>
                {lessons.collect_view()}
            </select>
            <div class="segments">{mode(true, player.words("Live", "실시간"))} {mode(false, player.words("Replay", "다시 보기"))}</div>
            <div class="menu" class:open=is_menu_open>
                <FileButton
                    name=player.words("Open file", "파일 열기")
                    take=move |files| {
                        is_menu_open.set(false);
                        player.open(files);
                    }
                />
                <button class="button" on:click=download>
                    <Icon outline=icon::SAVE />
                    {player.words("Download trace", "트레이스 내려받기")}
                </button>
                <button class="button" on:click=copy_link>
                    <Icon outline=icon::LINK />
                    {move || if has_copied.get() { player.words("Copied", "복사했습니다") } else { player.words("Copy link", "링크 복사") }.get()}
                </button>
            </div>
            <button
                class="icon-button language"
                lang=move || other_lang().tag()
                aria-label=move || other_lang().pick("English", "한국어")
                on:click=move |_| player.chosen_lang.set(Some(other_lang()))
            >
                {move || other_lang().pick("EN", "한")}
            </button>
            <IconButton
                class="menu-toggle"
                outline=Signal::derive(move || if is_menu_open.get() { icon::CLOSE } else { icon::MORE })
                name=player.words("Menu", "메뉴")
                press=move || is_menu_open.update(|is_open| *is_open = !*is_open)
            />
        </header>
    }
}
