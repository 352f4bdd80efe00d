//! Small things that the browser does for us.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use navtrace_lessons::text::Lang;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, HtmlAnchorElement, Response, Url};

/// The first of the user's languages that we speak.
pub(crate) fn language() -> Lang {
    let navigator = window().navigator();
    let tags = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
    tags.chain(navigator.language()).find_map(|tag| Lang::from_tag(&tag)).unwrap_or_default()
}

pub(crate) fn set_language(lang: Lang) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", lang.tag());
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

/// Copies to the clipboard, which exists only over HTTPS and on localhost.
pub(crate) async fn copy(text: &str) -> bool {
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// The names of the files that `navtrace serve FILE` offers.
pub(crate) fn served_names() -> Vec<String> {
    let name = |number: u32| {
        let tag =
            document().query_selector(&format!("meta[name=navtrace-file-{number}]")).ok()??;
        js_sys::decode_uri_component(&tag.get_attribute("content")?).ok().map(String::from)
    };
    (0..).map_while(name).collect()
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
