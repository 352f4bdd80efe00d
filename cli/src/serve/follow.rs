//! `serve FILE --follow`: hands the page the lines that it has not had yet.
//!
//! The server remembers nothing. The page says where it has got to, and gives back a fingerprint of
//! the bytes there, which tells a file that has grown from one that was written anew.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use axum::extract::{RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use navtrace_engine::trace::MAX_TRACE_BYTES;

/// What is shown until the file has a whole line.
const NOTHING_YET: &str = "{\"format\":\"navtrace\",\"version\":1,\"lesson\":\"program\"}\n";
/// How much of each end of what has been sent goes into its fingerprint.
const SAMPLE: u64 = 4096;

/// The query is the header `navtrace-place` of the last answer. `navtrace-from` is 0 if the page
/// must start again.
pub(super) async fn respond(State(path): State<PathBuf>, RawQuery(place): RawQuery) -> Response {
    let read = tokio::task::spawn_blocking(move || news(&path, &place.unwrap_or_default())).await;
    let (from, place, lines) = match read.unwrap_or_else(|error| Err(error.into())) {
        Ok(news) => news,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Default::default(),
        Err(error) => return (StatusCode::SERVICE_UNAVAILABLE, error.to_string()).into_response(),
    };
    let lines = if from == 0 && lines.is_empty() { NOTHING_YET.into() } else { lines };
    let headers = [("navtrace-from", from.to_string()), ("navtrace-place", place)];
    (headers, [(header::CACHE_CONTROL, "no-store")], lines).into_response()
}

/// Where the news starts, the place after it, and its whole lines.
fn news(path: &Path, place: &str) -> io::Result<(u64, String, Vec<u8>)> {
    let mut file = File::open(path)?;
    let claimed = place.split('-').next().and_then(|offset| offset.parse().ok());
    let claimed = claimed.filter(|&offset| offset <= MAX_TRACE_BYTES as u64).unwrap_or(0);
    let from = if place_at(&mut file, claimed)? == place { claimed } else { 0 };
    // A little past the limit, so that the page's reader says that it has been passed.
    let mut lines = read(&mut file, from, MAX_TRACE_BYTES as u64 + (1 << 20) - from)?;
    lines.truncate(lines.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1));
    Ok((from, place_at(&mut file, from + lines.len() as u64)?, lines))
}

fn place_at(file: &mut File, offset: u64) -> io::Result<String> {
    let (sample, mut hasher) = (SAMPLE.min(offset), DefaultHasher::new());
    [read(file, 0, sample)?, read(file, offset - sample, sample)?].hash(&mut hasher);
    Ok(format!("{offset}-{:x}", hasher.finish()))
}

fn read(file: &mut File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
