//! The address that shared links start with.

use leptos::prelude::*;
use navtrace_lessons::session::Command;
use navtrace_lessons::teach::Entry;
use navtrace_lessons::text::Text;
use web_sys::Url;

use crate::browser;
use crate::player::Player;
use crate::prose::with_code;

/// An address without its query or hash, if it is one on the web.
fn cleaned(address: &str) -> Option<Url> {
    let url =
        Url::new(address).ok().filter(|url| matches!(&*url.protocol(), "http:" | "https:"))?;
    url.set_hash("");
    url.set_search("");
    Some(url)
}

fn is_loopback(url: &Url) -> bool {
    let host = url.hostname();
    matches!(&*host, "localhost" | "[::1]" | "0.0.0.0")
        || host.ends_with(".localhost")
        || host.starts_with("127.")
}

/// The one that the user set; else this page's, unless `navtrace serve` knows one that others can reach.
fn base_url(player: Player) -> Option<Url> {
    let own = cleaned(&window().location().href().ok()?);
    let served =
        || cleaned(&browser::meta("address")?).filter(|_| own.as_ref().is_none_or(is_loopback));
    cleaned(&player.notebook.read().address).or_else(served).or(own)
}

pub(crate) fn base(player: Player) -> String {
    base_url(player).map(|url| url.href()).unwrap_or_default()
}

#[component]
pub(super) fn AddressField() -> impl IntoView {
    const LOOPBACK: Text = Text::new(
        "This address leads to this computer alone, so phones cannot open it. Type the address of your published site, or run `navtrace serve --host 0.0.0.0`.",
        "이 주소는 이 컴퓨터에서만 열려서 휴대폰으로는 열 수 없습니다. 게시한 사이트의 주소를 적거나 `navtrace serve --host 0.0.0.0`으로 실행하세요.",
    );
    const INVALID: Text = Text::new(
        "That is no web address. It must start with https:// or http://.",
        "웹 주소가 아닙니다. https:// 또는 http://로 시작해야 합니다.",
    );
    let player = Player::here();
    let is_invalid = RwSignal::new(false);
    let typed = move |event| {
        let text = event_target_value(&event).trim().to_owned();
        let is_sound = text.is_empty() || cleaned(&text).is_some();
        // A field reports its change as the dialog is taken down, too.
        is_invalid.try_set(!is_sound);
        if is_sound {
            player.send(Command::Keep(Entry::Address(text)));
        }
    };
    let warning = move || {
        let is_private = base_url(player).as_ref().is_none_or(is_loopback);
        let words = is_invalid.get().then_some(INVALID).or(is_private.then_some(LOOPBACK))?;
        Some(
            view! { <p class="warning" role="alert">{with_code(words.get(player.lang.get()))}</p> },
        )
    };
    view! {
        <label class="field stacked">
            <span>{player.words("Where the page is", "페이지가 있는 주소")}</span>
            <input type="text" inputmode="url" autocapitalize="off" spellcheck="false" prop:value=move || base(player) on:change=typed />
        </label>
        {warning}
    }
}
