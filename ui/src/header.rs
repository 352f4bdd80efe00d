//! The top bar: lesson, mode, files and language.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::say;
use navtrace_lessons::session::{Command, Dialog};
use navtrace_lessons::teach::{Entry, Tour};
use navtrace_lessons::text::Lang;

use crate::player::Player;
use crate::widgets::{Button, FileButton, Icon, IconButton, aria, icon};
use crate::{files, parts, storage};

#[component]
pub(crate) fn Header() -> impl IntoView {
    let player = Player::here();
    let is_menu_open = RwSignal::new(false);

    let title = move || player.lesson().title.get(player.lang.get());
    let mode = move |is_live: bool, name: Signal<&'static str>| {
        view! {
            <button aria-pressed=aria(move || player.is_live.get() == is_live) on:click=move |_| player.send(Command::SetLive(is_live))>
                {name}
            </button>
        }
    };
    let item = move |outline, name, command: fn(Player) -> Command| {
        let press = move || {
            is_menu_open.set(false);
            player.send(command(player));
        };
        view! { <Button outline name press /> }
    };
    let theme = move |while_light, otherwise| {
        if player.style.get().is_light { while_light } else { otherwise }
    };
    let theme = Signal::derive(move || {
        player.lang.get().pick(theme("Dark", "Light"), theme("어둡게", "밝게"))
    });
    let projector =
        move |while_on, otherwise| if player.style.get().is_bold { while_on } else { otherwise };
    let projector = Signal::derive(move || {
        player
            .lang
            .get()
            .pick(projector("Stop projecting", "Projector"), projector("발표 끝내기", "프로젝터"))
    });
    let start_class = move || {
        is_menu_open.set(false);
        spawn_local(async move {
            match parts::class().await {
                Ok(class) => (class.start)(player),
                Err(why) => player.complain(why),
            }
        });
    };
    let other_lang = move || player.lang.get().pick(Lang::Ko, Lang::En);

    view! {
        <header class="bar">
            <h1>"nav"<b>"trace"</b></h1>
            <button class="button lesson" aria-haspopup="dialog" aria-label=move || say!(player.lang.get(), "Lesson: {title}", "수업: {title}", title = title()) on:click=move |_| player.send(Command::OpenDialog(Some(Dialog::Lessons)))>
                <Icon outline=icon::GALLERY />
                <span>{title}</span>
            </button>
            <div class="segments">{mode(true, player.words("Live", "실시간"))} {mode(false, player.words("Replay", "다시 보기"))}</div>
            <div class="menu" class:open=is_menu_open>
                <span class="inviting" hidden=move || Tour::names().all(|name| name != player.lesson().name)>{item(icon::TOUR, player.words("Take the tour", "둘러보기"), |player| Command::StartTour(untrack(|| player.lesson()).name))}</span>
                {storage::secret().map(|_| view! { <span class="presenting inviting"><Button outline=icon::CLASS name=player.words("Start class", "수업 시작") press=start_class /></span> })}
                <FileButton
                    name=player.words("Open file", "파일 열기")
                    take=move |files| {
                        is_menu_open.set(false);
                        files::hand_over(player, files, Command::Open);
                    }
                />
                {item(icon::SAVE, player.words("Download trace", "트레이스 내려받기"), |_| Command::SaveTrace)}
                {item(icon::QR, player.words("Share", "공유"), |_| Command::OpenDialog(Some(Dialog::Share)))}
                {item(icon::PROJECTOR, projector, |_| Command::ToggleProjector)}
                <span class="theme">{item(icon::THEME, theme, |player| Command::Keep(Entry::Light(!player.notebook.read_untracked().is_light)))}</span>
            </div>
            <button
                class="icon-button language"
                lang=move || other_lang().tag()
                aria-label=move || other_lang().pick("English", "한국어")
                on:click=move |_| player.send(Command::SetLang(other_lang()))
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
