//! The notebook, in the browser's storage.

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
