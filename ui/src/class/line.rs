//! The page's end of `class.js`.

use js_sys::{Function, Promise};
use leptos::prelude::*;
use navtrace_lessons::class::{Letter, News, Reply};
use navtrace_lessons::message;
use navtrace_lessons::text::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::browser;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub(super) type Module;
    #[wasm_bindgen(method)]
    fn connect(this: &Module, code: &str, write: &Function, hear: &Function) -> Connection;
    #[wasm_bindgen(method)]
    fn post(this: &Module, path: &str, body: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn upload(this: &Module, path: &str, key: &str, file: &File) -> Promise;
    #[wasm_bindgen(method)]
    fn download(this: &Module, path: &str, name: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub(super) fn device(this: &Module) -> f64;

    type Connection;
    #[wasm_bindgen(method)]
    fn send(this: &Connection);
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

pub(super) fn unreachable() -> Message {
    message!(
        "The class’s server cannot be reached. Trying again…",
        "수업 서버에 연결할 수 없습니다. 다시 시도하는 중…"
    )
}

/// The news in a reply, or else why there is none. A proxy's own error page is no reply.
pub(super) fn news_in(text: Option<&str>) -> Result<News, Message> {
    match text.and_then(|text| serde_json::from_str(text).ok()).ok_or_else(unreachable)? {
        Reply::News(news) => Ok(*news),
        Reply::Refused(why) => Err(why),
    }
}

impl Module {
    pub(super) async fn fetch() -> Option<Self> {
        Some(browser::import("class.js").await?.unchecked_into())
    }

    pub(super) async fn ask(&self, path: &str, body: &str) -> Option<String> {
        JsFuture::from(self.post(path, body)).await.ok()?.as_string()
    }

    /// Gives the status of the response, or 0 if there was none.
    pub(super) async fn put(&self, code: &str, id: &str, key: &str, file: &File) -> u16 {
        let status =
            JsFuture::from(self.upload(&format!("class/{code}/file/{id}"), key, file)).await;
        status.ok().and_then(|status| status.as_f64()).unwrap_or(0.0) as u16
    }

    pub(super) async fn get(&self, code: &str, id: &str, name: &str) -> Option<File> {
        let file = JsFuture::from(self.download(&format!("class/{code}/file/{id}"), name)).await;
        file.ok()?.dyn_into().ok()
    }
}

/// A connection that lasts as long as the widget that made it.
#[derive(Clone, Copy)]
pub(super) struct Line {
    connection: StoredValue<Option<Connection>, LocalStorage>,
    /// Why the last letter got no news.
    pub(super) trouble: RwSignal<Option<Message>>,
}

impl Line {
    pub(super) fn new() -> Self {
        let line = Self { connection: StoredValue::new_local(None), trouble: RwSignal::new(None) };
        on_cleanup(move || line.close());
        line
    }

    pub(super) fn open(
        self,
        module: &Module,
        code: &str,
        write: impl Fn() -> Letter + 'static,
        hear: impl Fn(News) + 'static,
    ) {
        let write = Closure::<dyn Fn() -> String>::new(move || {
            serde_json::to_string(&untrack(&write)).unwrap_or_default()
        });
        let hear = Closure::<dyn Fn(Option<String>)>::new(move |text: Option<String>| {
            let news = news_in(text.as_deref());
            let trouble = news.as_ref().err().cloned();
            self.trouble.maybe_update(|old| std::mem::replace(old, trouble.clone()) != trouble);
            news.into_iter().for_each(|news| untrack(|| hear(news)));
        });
        let [write, hear] =
            [write.into_js_value(), hear.into_js_value()].map(JsCast::unchecked_into);
        self.connection.try_update_value(|it| *it = Some(module.connect(code, &write, &hear)));
    }

    /// Has a letter written soon.
    pub(super) fn send(self) {
        self.connection.try_with_value(|it| it.iter().for_each(Connection::send));
    }

    pub(super) fn close(self) {
        self.connection.try_update_value(|it| it.take().iter().for_each(Connection::close));
    }
}
