//! `serve --class`: the routes of a live class. All but the first begin with the class's code, so
//! that a proxy can send each class to a server of its own.

mod room;
mod school;
mod secret;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use navtrace_lessons::class::{
    MOST_FILE_BYTES, MOST_STUDENT_BYTES, MOST_TEACHER_BYTES, News, Refusal, Reply,
};

use self::school::School;
pub(super) use self::secret::Secret;

/// The library's own 128 KB for each socket would be most of the server's memory.
const SOCKET_BUFFER: usize = 4 << 10;
const JSON: [(header::HeaderName, &str); 2] =
    [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];

type Shared = State<Arc<School>>;

pub(super) fn router(secret: Secret) -> Router {
    Router::new()
        .route("/class", post(start))
        .route("/class/{code}/socket", get(socket))
        .route("/class/{code}/poll", post(poll))
        .route("/class/{code}/file/{id}", get(download).put(upload))
        .with_state(Arc::new(School::new(secret)))
}

/// The body is the secret.
async fn start(State(school): Shared, body: Body) -> Response {
    let claimed = to_bytes(body, MOST_STUDENT_BYTES).await.unwrap_or_default();
    match school.secret.admit(&String::from_utf8_lossy(&claimed)) {
        Some(admission) => (JSON, serde_json::json!(admission).to_string()).into_response(),
        None => refuse(Refusal::WrongSecret),
    }
}

async fn socket(
    State(school): Shared,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .read_buffer_size(SOCKET_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(MOST_TEACHER_BYTES)
        .max_message_size(MOST_TEACHER_BYTES)
        .on_upgrade(async move |socket| socket::attend(&school, &code, socket).await)
}

/// A letter and its reply, for a page that can get no socket.
async fn poll(State(school): Shared, Path(code): Path<String>, body: Body) -> Response {
    let letter = to_bytes(body, MOST_TEACHER_BYTES).await.map_err(|_| Refusal::TooLong);
    match letter.and_then(|letter| school.news(&code, school.hear(&code, &letter)?)) {
        Ok(news) => (JSON, reply(Ok(news))).into_response(),
        Err(refusal) => refuse(refusal),
    }
}

async fn upload(
    State(school): Shared,
    Path((code, id)): Path<(String, String)>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let key = headers.get("navtrace-key").and_then(|key| key.to_str().ok()).unwrap_or_default();
    let kept = async {
        school.unlock(&code, key)?;
        let bytes = to_bytes(body, MOST_FILE_BYTES).await.map_err(|_| Refusal::FilesTooLarge)?;
        school.in_room(&code, |room| room.keep_file(id, bytes))?
    };
    kept.await.map_or_else(refuse, |()| StatusCode::NO_CONTENT.into_response())
}

async fn download(State(school): Shared, Path((code, id)): Path<(String, String)>) -> Response {
    // Whatever it holds, no browser may take it for a page.
    let headers = [
        (header::CONTENT_DISPOSITION, "attachment"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    match school.in_room(&code, |room| room.file(&id)) {
        Ok(Some(bytes)) => (headers, bytes).into_response(),
        // It is on its way, and the page asks again.
        Ok(None) => (StatusCode::ACCEPTED, headers).into_response(),
        Err(refusal) => refuse(refusal),
    }
}

fn reply(news: Result<News, Refusal>) -> String {
    let reply = news.map_or_else(|it| Reply::Refused(it.words()), |it| Reply::News(it.into()));
    serde_json::to_string(&reply).unwrap_or_default()
}

fn refuse(refusal: Refusal) -> Response {
    let status = match refusal {
        Refusal::WrongSecret | Refusal::WrongKey => StatusCode::FORBIDDEN,
        Refusal::NoSuchClass => StatusCode::NOT_FOUND,
        Refusal::TooManyClasses | Refusal::TooManyDevices => StatusCode::SERVICE_UNAVAILABLE,
        Refusal::TooLong | Refusal::FilesTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::TooFast => StatusCode::TOO_MANY_REQUESTS,
        Refusal::Garbled => StatusCode::BAD_REQUEST,
    };
    (status, JSON, reply(Err(refusal))).into_response()
}
