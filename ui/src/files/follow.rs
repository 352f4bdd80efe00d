//! Keeps up with the file of `navtrace serve FILE --follow`.

use js_sys::Array;
use leptos::prelude::window;
use navtrace_lessons::session::{Command, SERVED, Session};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, Response};

use super::Batch;
use crate::browser;
use crate::player::Player;

/// The seconds between two looks at the file.
const PAUSE: f64 = 0.2;

pub(crate) async fn follow(player: Player) -> Option<()> {
    let name = browser::served_names().pop()?;
    let (mut place, mut file) = (String::new(), None::<File>);
    let mut began = browser::seconds();
    loop {
        while !player.peek(|session| session.is_following() && session.is_idle()) {
            browser::sleep(0.05).await;
        }
        // The whole file is read each time, so a long one is looked at less often.
        browser::sleep(PAUSE.max(browser::seconds() - began).min(5.0)).await;
        began = browser::seconds();
        let Some((is_anew, next, lines)) = news(&place).await else {
            browser::sleep(2.0).await;
            continue;
        };
        if next == place || !player.peek(Session::is_idle) {
            continue;
        }
        let parts =
            Array::from_iter(file.as_deref().filter(|_| !is_anew).into_iter().chain([&lines]));
        let grown = File::new_with_blob_sequence(&parts, &name).ok()?;
        Batch { stamp: SERVED, files: vec![grown.clone()] }.hold();
        (place, file) = (next, Some(grown));
        player.send(Command::Grown);
    }
}

/// Whether the file has started again, the place after what is new, and its lines.
async fn news(place: &str) -> Option<(bool, String, Blob)> {
    let response =
        JsFuture::from(window().fetch_with_str(&format!("file-0?{place}"))).await.ok()?;
    let response: Response = response.unchecked_into();
    let header = |name| response.headers().get(name).ok().flatten();
    let lines = JsFuture::from(response.blob().ok()?).await.ok()?.unchecked_into();
    Some((header("navtrace-from")? == "0", header("navtrace-place")?, lines))
}
