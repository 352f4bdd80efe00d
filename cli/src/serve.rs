//! `navtrace serve`.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use navtrace_lessons::lesson::Source;
use navtrace_lessons::run::{is_trace, read_trace};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{files, page, warn};

const USUAL_PORT: u16 = 8737;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A map or a trace to open
    file: Option<PathBuf>,
    /// 0 takes any free port [default: 8737, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1")]
    host: String,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    // A bad file is refused here, where the user is looking.
    let offered = arguments.file.as_deref().map(with_companions).transpose()?.unwrap_or_default();
    let mut site = page::files()?;
    offer(&mut site, offered);

    let bind = |port| TcpListener::bind((arguments.host.as_str(), port));
    let listener = match arguments.port {
        Some(port) => bind(port),
        None => bind(USUAL_PORT).or_else(|_| bind(0)),
    };
    let listener = listener.with_context(|| format!("cannot listen on {}", arguments.host))?;
    let url = url(listener.local_addr()?);
    files::print(&url)?;
    if !arguments.no_open {
        // A text browser would hold this thread for as long as it is open.
        std::thread::spawn(move || {
            webbrowser::open(&url).map_err(|_| warn("note: open that address in a browser"))
        });
    }

    let shared = site.into_iter().map(|(name, bytes)| (name, Bytes::from_owner(bytes)));
    let router = Router::new().fallback(get(respond)).with_state(Arc::new(shared.collect()));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await?)
    })
}

fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(IpAddr::V4(Ipv4Addr::LOCALHOST));
    }
    format!("http://{address}/")
}

/// The file, and those that its reader needed, by name.
fn with_companions(path: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let (name, bytes) = (path.to_string_lossy(), files::read(path)?);
    let needed = RefCell::new(Vec::new());
    if is_trace(&bytes) {
        read_trace(&name, &bytes)?;
    } else {
        Source::read(&name, &bytes, &|companion| {
            let bytes = files::companion(path, companion)?;
            needed
                .borrow_mut()
                .push((files::file_name(Path::new(&companion.replace('\\', "/"))), bytes.clone()));
            Some(bytes)
        })?;
    }
    Ok([(files::file_name(path), bytes)].into_iter().chain(needed.take()).collect())
}

/// Adds files to the site, and names them in its `<head>` for the page to fetch.
fn offer(site: &mut page::Files, offered: Vec<(String, Vec<u8>)>) {
    let mut tags = String::new();
    for (number, (name, bytes)) in offered.into_iter().enumerate() {
        // Percent-encoding leaves nothing that could be read as markup.
        let name = utf8_percent_encode(&name, NON_ALPHANUMERIC);
        tags += &format!(r#"<meta name="navtrace-file-{number}" content="{name}">"#);
        site.insert(format!("file-{number}"), bytes.into());
    }
    if let Some(index) = site.get_mut("index.html") {
        let html = String::from_utf8_lossy(index).replace("</head>", &(tags + "</head>"));
        *index = Cow::Owned(html.into_bytes());
    }
}

async fn respond(State(site): State<Arc<BTreeMap<String, Bytes>>>, uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let Some(bytes) = site.get(name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit_once('.').map(|(_, ending)| ending) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, bytes.clone()).into_response()
}
