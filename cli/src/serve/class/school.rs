//! The classes of one server. They share nothing but its secret.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use navtrace_lessons::class::{
    Letter, MOST_CLASSES, MOST_STUDENT_BYTES, MOST_TEACHER_BYTES, News, Refusal, Sender,
};

use super::Secret;
use super::room::Room;

pub(super) struct School {
    pub(super) secret: Secret,
    rooms: Mutex<HashMap<String, Arc<Mutex<Room>>>>,
}

/// Whom news is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seat {
    Teacher,
    Student { device: u64, seen: u64 },
}

/// No change to a room can be left half made, so one that was locked in a panic is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl School {
    pub(super) fn new(secret: Secret) -> Self {
        Self { secret, rooms: Mutex::default() }
    }

    pub(super) fn in_room<T>(
        &self,
        code: &str,
        act: impl FnOnce(&mut Room) -> T,
    ) -> Result<T, Refusal> {
        let room = lock(&self.rooms).get(code).cloned().ok_or(Refusal::NoSuchClass)?;
        Ok(act(&mut lock(&room)))
    }

    /// Lets a teacher in, to a room that is made if need be.
    pub(super) fn unlock(&self, code: &str, key: &str) -> Result<(), Refusal> {
        if !self.secret.opens(code, key) {
            return Err(Refusal::WrongKey);
        }
        let mut rooms = lock(&self.rooms);
        if !rooms.contains_key(code) {
            rooms.retain(|_, room| !lock(room).is_abandoned());
            if rooms.len() >= MOST_CLASSES {
                return Err(Refusal::TooManyClasses);
            }
            rooms.insert(code.to_owned(), Arc::new(Room::new().into()));
        }
        Ok(())
    }

    /// Acts on a letter, and says who sent it.
    pub(super) fn hear(&self, code: &str, text: &[u8]) -> Result<Seat, Refusal> {
        if text.len() > MOST_TEACHER_BYTES {
            return Err(Refusal::TooLong);
        }
        let Letter { from, seen } = serde_json::from_slice(text).map_err(|_| Refusal::Garbled)?;
        match from {
            Sender::Teacher { key, board, is_over } => {
                self.unlock(code, &key)?;
                self.in_room(code, |room| room.hear_teacher(board.map(|it| *it)))??;
                if is_over {
                    lock(&self.rooms).remove(code);
                }
                Ok(Seat::Teacher)
            }
            Sender::Student { .. } if text.len() > MOST_STUDENT_BYTES => Err(Refusal::TooLong),
            Sender::Student { device, vote, passed } => {
                self.in_room(code, |room| room.hear_student(device, vote, passed))??;
                Ok(Seat::Student { device, seen })
            }
        }
    }

    pub(super) fn news(&self, code: &str, seat: Seat) -> Result<News, Refusal> {
        self.in_room(code, |room| match seat {
            Seat::Teacher => room.news_for_teacher(),
            Seat::Student { device, seen } => room.news_for_student(device, seen),
        })
    }
}
