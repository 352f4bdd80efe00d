//! The page. It is generic over lessons, and names none.
//!
//! Widgets read the [`player::Player`] and send it commands. Each picture is a function of the run
//! and the step, so live and replay cannot disagree.

// `#[component]` makes everything that it generates public.
#![allow(unreachable_pub)]

mod address;
mod app;
mod browser;
mod header;
mod keys;
mod notices;
mod panels;
mod player;
mod stage;
mod timeline;
mod transport;
mod widgets;
mod worker;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}
