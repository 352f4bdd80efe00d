//! Small things that the browser does for us.

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use leptos::prelude::*;
use navtrace_lessons::text::Lang;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, File, FileList, HtmlAnchorElement, HtmlDocument, HtmlElement, HtmlInputElement, Response,
    Url,
};

/// The first of the user's languages that we speak.
pub(crate) fn language() -> Lang {
    let navigator = window().navigator();
    let tags = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
    tags.chain(navigator.language()).find_map(|tag| Lang::from_tag(&tag)).unwrap_or_default()
}

pub(crate) fn set_on_root(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(attribute, value);
    }
}

pub(crate) fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

pub(crate) fn seconds() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now()) / 1000.0
}

pub(crate) fn files(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

pub(crate) fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only after it has asked the user.
    set_timeout(move || _ = Url::revoke_object_url(&url), std::time::Duration::from_secs(60));
    Ok(())
}

/// Copies what is in a field. The old way, since the new one does not exist over plain HTTP.
pub(crate) fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub(crate) fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Whether there is room for a panel beside the stage.
pub(crate) fn is_wide() -> bool {
    window().inner_width().ok().and_then(|width| width.as_f64()).is_some_and(|width| width >= 860.0)
}

/// Goes to the full screen or back, where that is allowed. An iPhone has no such thing.
pub(crate) fn fill_screen(is_on: bool) {
    let document = document();
    let (target, method): (JsValue, _) = match (is_on, document.document_element()) {
        (true, Some(root)) => (root.into(), "requestFullscreen"),
        _ if document.fullscreen_element().is_some() => (document.into(), "exitFullscreen"),
        _ => return,
    };
    // web-sys drops the promise, whose refusal would then be reported as an error.
    let method = Reflect::get(&target, &method.into()).and_then(JsCast::dyn_into::<Function>);
    if let Ok(promise) = method.and_then(|it| it.call0(&target)?.dyn_into::<Promise>()) {
        leptos::task::spawn_local(async move { _ = JsFuture::from(promise).await });
    }
}

/// What `navtrace serve` has written in the page's head under this name.
pub(crate) fn meta(name: &str) -> Option<String> {
    let tag = document().query_selector(&format!("meta[name=navtrace-{name}]")).ok()??;
    js_sys::decode_uri_component(&tag.get_attribute("content")?).ok().map(String::from)
}

/// The address of one of this release's files.
pub(crate) fn asset(name: &str) -> String {
    meta("assets").unwrap_or_default() + name
}

/// Links the style sheet of a part, which the rest of the page does without.
pub(crate) fn dress(name: &str) -> Option<()> {
    let link = document().create_element("link").ok()?;
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &asset(name)).ok()?;
    document().head()?.append_child(&link).ok().map(drop)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(url: &str) -> Promise;
}

/// One of this release's JavaScript modules, unless it cannot be fetched.
pub(crate) async fn import(name: &str) -> Option<JsValue> {
    // The wasm's own module is in the same folder.
    JsFuture::from(import_module(&format!("./{name}"))).await.ok()
}

pub(crate) async fn sleep(seconds: f64) {
    let timer = Promise::new(&mut |wake, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            &wake,
            (1000.0 * seconds) as i32,
        );
    });
    _ = JsFuture::from(timer).await;
}

pub(crate) async fn fetch_text(url: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(url)).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
}

pub(crate) async fn file_text(file: &File) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}

/// The names of the files that `navtrace serve FILE` offers.
pub(crate) fn served_names() -> Vec<String> {
    (0..).map_while(|number| meta(&format!("file-{number}"))).collect()
}

pub(crate) async fn served_files() -> Result<Vec<File>, JsValue> {
    let mut files = Vec::new();
    for (number, name) in served_names().iter().enumerate() {
        let response: Response = JsFuture::from(window().fetch_with_str(&format!("file-{number}")))
            .await?
            .unchecked_into();
        let blob = JsFuture::from(response.blob()?).await?;
        files.push(File::new_with_blob_sequence(&Array::of1(&blob), name)?);
    }
    Ok(files)
}
