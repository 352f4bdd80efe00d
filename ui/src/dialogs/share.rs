//! A link and a QR code, or else the file.

use leptos::html::Input;
use leptos::prelude::*;
use navtrace_lessons::edit::Drawing;
use navtrace_lessons::run::Link;
use navtrace_lessons::say;
use navtrace_lessons::session::{Command, Session};
use navtrace_lessons::text::count;

use super::address::{AddressField, base};
use super::export::Export;
use super::qr;
use crate::browser;
use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Button, icon};

/// Mail and chat programs cut or refuse a longer link.
const MOST_LINK_BYTES: usize = 8_000;

#[component]
pub(super) fn ShareScene() -> impl IntoView {
    let player = Player::here();
    let link = Memo::new(move |_| {
        player.link_changed.track();
        player.peek(Session::link_to_share)
    });
    let url = Signal::derive(move || link.get().map(|link| format!("{}{link}", base(player))));
    let frame = Signal::derive(move || {
        let link = Link { is_embedded: true, tour: None, task: None, ..link.get()? };
        let source = format!("{}{link}", base(player)).replace('&', "&amp;");
        let html = format!(
            r#"<iframe src="{source}" title="navtrace" width="100%" height="520"></iframe>"#
        );
        Some(html).filter(|html| html.len() <= MOST_LINK_BYTES)
    });
    let is_drawn = player.scenario.with_untracked(Drawing::of).is_some();
    view! {
        <Offer url>
            <Copyable name=player.words("To embed it", "페이지에 넣기") text=frame />
            <h3>{player.words("Files", "파일")}</h3>
            <div class="row">
                <Button outline=icon::SAVE name=player.words("Trace", "트레이스") press=move || player.send(Command::SaveTrace) />
                {is_drawn.then(|| view! { <Button outline=icon::SAVE name=player.words("Drawing", "그린 장면") press=move || player.download_drawing() /> })}
            </div>
            <Export />
        </Offer>
    }
}

#[component]
pub(super) fn ShareTour() -> impl IntoView {
    let player = Player::here();
    let url = Signal::derive(move || {
        Some(format!("{}#/?tour={}", base(player), player.notebook.read().draft.packed()))
    });
    let save = move || player.download("tour.json", player.notebook.read().draft.file().as_bytes());
    view! {
        <Offer url>
            <div class="row"><Button outline=icon::SAVE name=player.words("Save as a file", "파일로 저장") press=save /></div>
        </Offer>
    }
}

/// `url` as a code and as a link, as far as it fits in each. Without one, no link can carry the thing.
#[component]
pub(crate) fn Offer(
    url: Signal<Option<String>>,
    #[prop(optional)] name: Option<Signal<&'static str>>,
    children: Children,
) -> impl IntoView {
    let player = Player::here();
    let code = move || {
        let (lang, url) = (player.lang.get(), url.get());
        let code = url.as_deref().and_then(|url| qr::code(url, player.words("QR code", "QR 코드")));
        code.unwrap_or_else(|| {
            let words = match url.map(|url| url.len()) {
                None => say!(
                    lang,
                    "No link can carry this run: it depends on a file. Share its trace instead.",
                    "이 실행은 파일이 있어야 해서 링크에 담을 수 없습니다. 대신 트레이스 파일을 나눠 주세요.",
                ),
                Some(length @ ..=MOST_LINK_BYTES) => say!(
                    lang,
                    "This is too large for a QR code: {length} characters, and {most} fit. Share the link or the file.",
                    "QR 코드에 담기에는 너무 큽니다. {length}자인데 {most}자까지 들어갑니다. 링크나 파일로 나눠 주세요.",
                    length = count(length),
                    most = count(qr::MOST_BYTES),
                ),
                Some(length) => say!(
                    lang,
                    "This is too large for a link or a QR code: {length} characters, and {most} fit. Share the file.",
                    "링크나 QR 코드에 담기에는 너무 큽니다. {length}자인데 {most}자까지 들어갑니다. 파일로 나눠 주세요.",
                    length = count(length),
                    most = count(MOST_LINK_BYTES),
                ),
            };
            view! { <p class="warning" role="alert">{with_code(&words)}</p> }.into_any()
        })
    };
    let link = Signal::derive(move || url.get().filter(|url| url.len() <= MOST_LINK_BYTES));
    view! {
        <div class="offer">
            <div class="code">{code}</div>
            <div class="ways">
                <div hidden=move || link.with(Option::is_none)><AddressField /></div>
                <Copyable name=name.unwrap_or_else(|| player.words("Link", "링크")) text=link />
                {children()}
            </div>
        </div>
    }
}

#[component]
fn Copyable(name: Signal<&'static str>, text: Signal<Option<String>>) -> impl IntoView {
    let player = Player::here();
    let field = NodeRef::<Input>::new();
    let copied = RwSignal::new(None);
    let action = Signal::derive(move || match copied.get() == text.get() {
        true => player.lang.get().pick("Copied", "복사함"),
        false => player.lang.get().pick("Copy", "복사"),
    });
    // If the browser will not copy, the text is at least left selected.
    let copy =
        move || copied.set(text.get().filter(|_| field.get().is_some_and(|it| browser::copy(&it))));
    view! {
        <div class="row" hidden=move || text.with(Option::is_none)>
            <label class="field stacked">
                <span>{name}</span>
                <input type="text" readonly node_ref=field prop:value=move || text.get().unwrap_or_default() />
            </label>
            <Button outline=icon::LINK name=action press=copy />
        </div>
    }
}
