//! The browser's storage: the notebook, and what one tab keeps.

use leptos::prelude::window;
use navtrace_lessons::teach::{Entry, Notebook};
use web_sys::Storage;

const KEY: &str = "navtrace";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// What is stored, unless storage is forbidden or holds what must not be overwritten.
pub(crate) fn read() -> Option<Notebook> {
    let text = storage()?.get_item(KEY).ok()?;
    text.as_deref().map_or_else(|| Some(Notebook::default()), Notebook::read)
}

/// Makes an entry, and gives what is stored then.
pub(crate) fn enter(entry: Entry) -> Option<Notebook> {
    let mut notebook = read()?;
    notebook.enter(entry);
    storage()?.set_item(KEY, &notebook.text()).ok()?;
    Some(notebook)
}

/// What only this tab knows, until it is closed.
pub(crate) fn of_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub(crate) fn keep_in_tab(key: &str, text: &str) {
    window().session_storage().ok().flatten().inspect(|storage| _ = storage.set_item(key, text));
}

/// The secret of `navtrace serve --class`, which `start.js` took from the presenter's address.
pub(crate) fn secret() -> Option<String> {
    of_tab("navtrace-secret")
}
