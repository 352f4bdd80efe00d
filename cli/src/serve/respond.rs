//! Answers requests from memory, compressed and with the right caching.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::bufread::GzEncoder;
use tokio::sync::OnceCell;

use crate::page;

/// A larger file is compressed in haste, or the first to ask would wait for seconds.
const MOST_TO_SQUEEZE: usize = 2 << 20;

struct File {
    plain: Bytes,
    brotli: Option<Bytes>,
    /// Made once, for the first who asks. Browsers take Brotli only over HTTPS and on localhost.
    gzip: OnceCell<Option<Bytes>>,
    tag: String,
}

pub(super) fn router(site: page::Files) -> Router {
    let site: BTreeMap<_, _> =
        site.into_iter().map(|(name, bytes)| (name, Bytes::from_owner(bytes))).collect();
    let file = |(name, plain): (&String, &Bytes)| {
        let mut hasher = DefaultHasher::new();
        plain.hash(&mut hasher);
        // It is weak, since it stands for every encoding.
        let tag = format!(r#"W/"{:016x}""#, hasher.finish());
        let brotli = site.get(&format!("{name}.br")).cloned();
        (name.clone(), File { plain: plain.clone(), brotli, gzip: OnceCell::new(), tag })
    };
    let files = site.iter().filter(|(name, _)| !name.ends_with(".br")).map(file).collect();
    Router::new().fallback(get(respond)).with_state(Arc::new(files))
}

async fn respond(
    State(site): State<Arc<BTreeMap<String, File>>>,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let name = Some(uri.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let Some(file) = site.get(name) else { return StatusCode::NOT_FOUND.into_response() };
    let caching =
        if name.starts_with("app-") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, media_type(name)),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, &file.tag),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let listed = |name| {
        request
            .get_all(name)
            .into_iter()
            .filter_map(|it| it.to_str().ok())
            .flat_map(|it| it.split(','))
    };
    if listed(header::IF_NONE_MATCH).any(|tag| tag.trim() == file.tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }

    let [takes_brotli, takes_gzip] = ["br", "gzip"]
        .map(|coding| listed(header::ACCEPT_ENCODING).any(|offer| accepts(offer, coding)));
    let mut packed = file.brotli.clone().filter(|_| takes_brotli).map(|bytes| ("br", bytes));
    if packed.is_none() && takes_gzip {
        let compress = async || {
            let plain = file.plain.clone();
            tokio::task::spawn_blocking(move || gzip(&plain)).await.ok()?
        };
        packed = file.gzip.get_or_init(compress).await.clone().map(|bytes| ("gzip", bytes));
    }
    match packed {
        Some((coding, bytes)) => {
            (headers, [(header::CONTENT_ENCODING, coding)], bytes).into_response()
        }
        None => (headers, file.plain.clone()).into_response(),
    }
}

/// Whether one item of `Accept-Encoding`, such as `gzip;q=0.8`, takes `coding`.
fn accepts(offer: &str, coding: &str) -> bool {
    let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
    let is_refused =
        weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
    name.trim().eq_ignore_ascii_case(coding) && !is_refused
}

/// `plain` compressed, if that makes it smaller.
fn gzip(plain: &[u8]) -> Option<Bytes> {
    let effort =
        if plain.len() > MOST_TO_SQUEEZE { Compression::fast() } else { Compression::best() };
    let mut packed = Vec::new();
    GzEncoder::new(plain, effort).read_to_end(&mut packed).ok()?;
    (packed.len() < plain.len()).then(|| packed.into())
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit_once('.').map(|(_, ending)| ending) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("otf") => "font/otf",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
