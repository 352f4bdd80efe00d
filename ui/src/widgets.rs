//! Icons, and the buttons that carry them.

use leptos::prelude::*;

/// Outlines on a grid of 24.
pub(crate) mod icon {
    pub(crate) const PLAY: &str = "M8 5l11 7-11 7z";
    pub(crate) const PAUSE: &str = "M7 5h3v14H7zM14 5h3v14h-3z";
    pub(crate) const STEP: &str = "M9 5l7 7-7 7";
    pub(crate) const STAGE: &str = "M6 6l9 6-9 6zM19 6v12";
    pub(crate) const OVER: &str = "M4 14a8 8 0 0 1 15-3M20 5v6h-6M12 18h.01";
    pub(crate) const OUT: &str = "M6 19v-5a5 5 0 0 1 5-5h8M15 4l5 5-5 5";
    pub(crate) const CONTINUE: &str = "M4 6l8 6-8 6zM21 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0";
    pub(crate) const BOOKMARK: &str = "M7 4h10v16l-5-4-5 4z";
    pub(crate) const ZOOM_IN: &str =
        "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5";
    pub(crate) const ZOOM_OUT: &str =
        "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L20 20M8 10.5h5";
    pub(crate) const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
    pub(crate) const CLOSE: &str = "M6 6l12 12M18 6L6 18";
    pub(crate) const MORE: &str = "M4 7h16M4 12h16M4 17h16";
    pub(crate) const GALLERY: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
    pub(crate) const OPEN: &str = "M3 19V6h6l2 2h10v11z";
    pub(crate) const SAVE: &str = "M12 4v11M7 11l5 5 5-5M5 20h14";
    pub(crate) const LINK: &str =
        "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";
    pub(crate) const QR: &str =
        "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14h.01M14 20h.01";
    pub(crate) const PROJECTOR: &str = "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3";
    pub(crate) const CLASS: &str = "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 19a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6M18 14a6 6 0 0 1 3 5";
    pub(crate) const THEME: &str =
        "M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0M12 4v16M12 8l5 5M12 13l4 4";
    pub(crate) const TOUR: &str = "M6 21V4M6 5h12l-3 4 3 4H6";
    pub(crate) const QUESTION: &str = "M8 9a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 20h.01";
    pub(crate) const SEARCH: &str =
        "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L20 20";
    pub(crate) const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
    pub(crate) const CODE: &str = "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14";
    pub(crate) const PRINT: &str = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";
    pub(crate) const ADD: &str = "M12 5v14M5 12h14";
    pub(crate) const TURN: &str = "M5 10a7.5 7.5 0 1 1 1 6M4 5v5h5";
    pub(crate) const DELETE: &str = "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13";
    pub(crate) const UNDO: &str = "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2";
    pub(crate) const UP: &str = "M12 19V5M6 11l6-6 6 6";
    pub(crate) const WARNING: &str = "M12 4l9 16H3zM12 10v4M12 17h.01";
}

#[component]
pub(crate) fn Icon(#[prop(into)] outline: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || outline.get() />
        </svg>
    }
}

/// A button that shows only an icon, and is named for those who cannot make it out.
#[component]
pub(crate) fn IconButton(
    #[prop(into)] outline: Signal<&'static str>,
    name: Signal<&'static str>,
    #[prop(optional)] class: &'static str,
    #[prop(into)] press: Callback<()>,
    #[prop(optional, into)] is_off: Option<Signal<bool>>,
) -> impl IntoView {
    view! {
        <button class=format!("icon-button {class}") aria-label=move || name.get() title=move || name.get() disabled=move || is_off.get() == Some(true) on:click=move |_| press.run(())>
            <Icon outline />
        </button>
    }
}

/// A button with words, and perhaps an icon before them.
#[component]
pub(crate) fn Button(
    #[prop(optional)] outline: Option<&'static str>,
    name: Signal<&'static str>,
    #[prop(optional)] class: &'static str,
    #[prop(into)] press: Callback<()>,
    #[prop(optional, into)] is_off: Option<Signal<bool>>,
) -> impl IntoView {
    view! {
        <button class=format!("button {class}") disabled=move || is_off.get() == Some(true) on:click=move |_| press.run(())>
            {outline.map(|outline| view! { <Icon outline /> })}
            <span>{name}</span>
        </button>
    }
}

/// The value of an ARIA state.
pub(crate) fn aria(
    is_so: impl Fn() -> bool + Send + 'static,
) -> impl Fn() -> &'static str + Send + 'static {
    move || if is_so() { "true" } else { "false" }
}

/// A file input that hands over what was chosen, and lets the same file be chosen again.
#[component]
pub(crate) fn FileButton(
    name: Signal<&'static str>,
    take: impl Fn(Vec<web_sys::File>) + 'static,
) -> impl IntoView {
    let chosen = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        let files = crate::browser::files(input.files());
        input.set_value("");
        if !files.is_empty() {
            take(files);
        }
    };
    view! {
        <label class="button file">
            <Icon outline=icon::OPEN />
            <span>{name}</span>
            <input type="file" multiple aria-label=move || name.get() on:change=chosen />
        </label>
    }
}
