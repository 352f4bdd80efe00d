//! One page's WebSocket. Each letter gets its reply, and news is sent unasked as it comes.

use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use navtrace_lessons::class::{News, Refusal};
use tokio::time::{MissedTickBehavior, interval, timeout};

use super::reply;
use super::school::{School, Seat};

/// A page writes every five seconds, but one in a hidden tab only every minute.
const PATIENCE: Duration = Duration::from_secs(90);
const FIRST_PATIENCE: Duration = Duration::from_secs(10);
/// The teacher hears of new votes this often at most.
const TALLY_PAUSE: Duration = Duration::from_millis(100);

pub(super) async fn attend(school: &School, code: &str, mut socket: WebSocket) {
    let mut seat = None;
    if let Err(Some(refusal)) = converse(school, code, &mut socket, &mut seat).await {
        _ = send(&mut socket, Err(refusal)).await;
    }
    if let Some(Seat::Student { device, .. }) = seat {
        _ = school.in_room(code, |room| room.see_off(device));
    }
}

/// It ends with a refusal, or without one if the page has gone.
async fn converse(
    school: &School,
    code: &str,
    socket: &mut WebSocket,
    seat: &mut Option<Seat>,
) -> Result<(), Option<Refusal>> {
    let first = timeout(FIRST_PATIENCE, next_letter(socket)).await.map_err(|_| None)??;
    let seat = seat.insert(school.hear(code, first.as_bytes())?);
    let mut edition = school.in_room(code, |room| room.edition.subscribe())?;
    let (mut tallies, mut silence) = (interval(TALLY_PAUSE), interval(PATIENCE));
    tallies.set_missed_tick_behavior(MissedTickBehavior::Delay);
    silence.reset();

    let (mut last, mut is_owed) = (None, true);
    loop {
        let news = school.news(code, *seat)?;
        if let Seat::Student { seen, .. } = seat {
            *seen = news.edition;
        }
        if is_owed || last != news.tally {
            last.clone_from(&news.tally);
            send(socket, Ok(news)).await?;
        }
        is_owed = tokio::select! {
            letter = next_letter(socket) => {
                silence.reset();
                match (school.hear(code, letter?.as_bytes())?, &*seat) {
                    (Seat::Teacher, Seat::Teacher) => true,
                    (Seat::Student { device, .. }, Seat::Student { device: own, .. }) if device == *own => true,
                    _ => return Err(Some(Refusal::Garbled)),
                }
            }
            changed = edition.changed(), if *seat != Seat::Teacher => {
                changed.map(|()| true).map_err(|_| Refusal::NoSuchClass)?
            }
            _ = tallies.tick(), if *seat == Seat::Teacher => false,
            _ = silence.tick() => return Ok(()),
        };
    }
}

async fn next_letter(socket: &mut WebSocket) -> Result<Utf8Bytes, Option<Refusal>> {
    loop {
        match socket.recv().await.ok_or(None)? {
            Ok(Message::Text(text)) => return Ok(text),
            Ok(Message::Binary(_)) => return Err(Some(Refusal::Garbled)),
            Ok(_) => {}
            // Unless it is that, nobody is left to hear.
            Err(_) => return Err(Some(Refusal::TooLong)),
        }
    }
}

async fn send(socket: &mut WebSocket, news: Result<News, Refusal>) -> Result<(), Option<Refusal>> {
    let sent = timeout(PATIENCE, socket.send(Message::text(reply(news)))).await;
    sent.ok().and_then(Result::ok).ok_or(None)
}
