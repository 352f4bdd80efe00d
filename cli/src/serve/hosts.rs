//! Keeps a page of another site from reading what is served here, by pointing its own name at
//! this machine (DNS rebinding). Such a request still has that name as its `Host`.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// A name as a `Host` is compared with it. A whole address may have been pasted.
pub(super) fn parse(text: &str) -> Result<String, &'static str> {
    let bare = text.split_once("://").map_or(text, |(_, rest)| rest).split('/').next();
    let authority = bare.and_then(|it| it.parse::<Authority>().ok());
    let name = authority.map(|it| it.host().trim_end_matches('.').to_ascii_lowercase());
    name.ok_or("a host is a name such as class.example.org")
}

/// No stranger can point one of these at this machine.
fn is_local(name: &str) -> bool {
    name == "localhost"
        || [".localhost", ".local"].iter().any(|ending| name.ends_with(ending))
        || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

pub(super) async fn guard(
    State(allowed): State<Arc<[String]>>,
    request: Request,
    next: Next,
) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| !host.contains(['/', '@']));
    let name = host.and_then(|host| parse(host).ok()).unwrap_or_default();
    if is_local(&name) || allowed.contains(&name) {
        return next.run(request).await;
    }
    let words = format!(
        "navtrace does not answer to the name `{name}`. If that name is yours, \
         run `navtrace serve` again with --allow-host {name}\n"
    );
    (StatusCode::FORBIDDEN, [(header::X_CONTENT_TYPE_OPTIONS, "nosniff")], words).into_response()
}
