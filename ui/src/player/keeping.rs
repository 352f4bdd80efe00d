//! The notebook, in the browser's storage. If that is full or forbidden, it lives in memory.

use leptos::prelude::*;
use navtrace_lessons::message;
use navtrace_lessons::teach::Notebook;
use web_sys::Storage;

use super::Player;

const KEY: &str = "navtrace";

/// The storage and what it holds, unless it is forbidden or holds what must not be overwritten.
fn stored() -> Option<(Storage, Notebook)> {
    let storage = window().local_storage().ok()??;
    let text = storage.get_item(KEY).ok()?;
    Some((storage, text.as_deref().map_or_else(|| Some(Notebook::default()), Notebook::read)?))
}

impl Player {
    pub(crate) fn open_notebook(self) {
        match stored() {
            Some((_, notebook)) => self.notebook.set(notebook),
            None => self.report_storage(),
        }
    }

    /// Changes the notebook, and saves it.
    pub(crate) fn keep(self, change: impl FnOnce(&mut Notebook)) {
        // Another tab may have written since, so the change is made to what is stored now.
        let (storage, latest) = stored().unzip();
        let latest = latest.filter(|_| !self.has_storage_failed.get_value());
        let mut notebook = latest.unwrap_or_else(|| self.notebook.get_untracked());
        change(&mut notebook);
        if storage.is_none_or(|storage| storage.set_item(KEY, &notebook.text()).is_err()) {
            self.report_storage();
        }
        self.notebook.set(notebook);
    }

    fn report_storage(self) {
        let is_known = std::mem::replace(&mut *self.has_storage_failed.write_value(), true);
        if !is_known && !self.is_embedded.get_untracked() {
            self.alert.set(Some(message!(
                "This browser’s storage is full, forbidden or unreadable, so scores and drafts last only while the page is open. Links and files still work.",
                "브라우저 저장 공간이 가득 찼거나 막혀 있거나 읽을 수 없어서, 점수와 초안은 페이지가 열려 있는 동안만 남습니다. 링크와 파일은 그대로 쓸 수 있습니다.",
            )));
        }
    }
}
