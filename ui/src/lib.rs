//! The page. It is generic over lessons, and names none.
//!
//! Widgets read the session through the [`player::Player`], and send it commands. Each picture is a function of the run
//! and the step, so live and replay cannot disagree.

// `#[component]` makes everything that it generates public.
#![allow(unreachable_pub)]

mod address;
mod app;
mod browser;
mod class;
mod coach;
mod coding;
mod dialogs;
mod files;
mod header;
mod keys;
mod notices;
mod panels;
mod parts;
mod player;
mod prose;
mod sentence;
mod stage;
mod storage;
mod timeline;
mod transport;
mod widgets;
mod worker;

use navtrace_lessons::run::Link;
use wasm_bindgen::prelude::wasm_bindgen;

/// Fetches the lesson that the address names, and shows the page.
#[wasm_bindgen]
pub async fn start() -> Result<(), String> {
    console_error_panic_hook::set_once();
    let first_address = address::in_bar();
    let lesson = Link::lesson_in(&first_address);
    parts::lesson(lesson).await.map_err(|message| message.to_string())?;
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(move || leptos::view! { <app::App first_address /> });
    Ok(())
}
