//! One class: its board, its devices and their votes.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, Instant, SystemTime};

use axum::body::Bytes;
use navtrace_lessons::class::{
    Board, Count, LETTERS_A_SECOND, MOST_DEVICES, MOST_FILE_BYTES, News, Refusal, Tally, Vote,
};
use tokio::sync::watch;

/// A page writes every five seconds. One that has been silent for this long has gone.
const SILENCE: Duration = Duration::from_secs(15);
/// After this long without its teacher, a class gives its place up to a new one.
const ABANDONED: Duration = Duration::from_secs(600);
const MOST_EXERCISES: usize = 16;
const MOST_FILES: usize = 64;

pub(super) struct Room {
    board: Option<Board>,
    /// Each socket waits on it, and sends only the latest board. So a slow one holds up nobody.
    pub(super) edition: watch::Sender<u64>,
    /// The latest round that was open. Every vote below is of that.
    round: u32,
    teacher: Pace,
    devices: HashMap<u64, Device>,
    files: BTreeMap<String, Bytes>,
}

struct Device {
    pace: Pace,
    is_gone: bool,
    vote: Option<Vote>,
    passed: BTreeSet<String>,
}

/// The letters of one sender in the second that began with the first of them.
struct Pace {
    since: Instant,
    letters: u32,
}

impl Pace {
    fn new() -> Self {
        Self { since: Instant::now(), letters: 0 }
    }

    fn count_one(&mut self) -> Result<(), Refusal> {
        if self.since.elapsed() >= Duration::from_secs(1) {
            *self = Self::new();
        }
        self.letters = self.letters.saturating_add(1);
        if self.letters <= LETTERS_A_SECOND { Ok(()) } else { Err(Refusal::TooFast) }
    }
}

impl Device {
    fn is_present(&self) -> bool {
        !self.is_gone && self.pace.since.elapsed() < SILENCE
    }
}

impl Room {
    pub(super) fn new() -> Self {
        // No edition may be one that a phone saw before a restart.
        let first = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        let (board, round, devices, files) = Default::default();
        Self {
            board,
            edition: watch::Sender::new(first),
            round,
            teacher: Pace::new(),
            devices,
            files,
        }
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.teacher.since.elapsed() > ABANDONED
    }

    pub(super) fn hear_teacher(&mut self, board: Option<Board>) -> Result<(), Refusal> {
        self.teacher.count_one()?;
        let Some(board) = board.filter(|board| self.board.as_ref() != Some(board)) else {
            return Ok(());
        };
        if let Some(poll) = board.poll.as_ref().filter(|it| it.is_open && it.round != self.round) {
            self.round = poll.round;
            self.devices.values_mut().for_each(|device| device.vote = None);
        }
        self.files.retain(|id, _| board.files.iter().any(|file| file.id == *id));
        self.board = Some(board);
        self.edition.send_modify(|edition| *edition += 1);
        Ok(())
    }

    pub(super) fn hear_student(
        &mut self,
        number: u64,
        vote: Option<Vote>,
        passed: BTreeSet<String>,
    ) -> Result<(), Refusal> {
        let is_full = |devices: &HashMap<_, _>| {
            devices.len() >= MOST_DEVICES && !devices.contains_key(&number)
        };
        if is_full(&self.devices) {
            self.devices.retain(|_, device| device.is_present() || device.vote.is_some());
        }
        if is_full(&self.devices) {
            return Err(Refusal::TooManyDevices);
        }
        let new =
            || Device { pace: Pace::new(), is_gone: false, vote: None, passed: BTreeSet::new() };
        let device = self.devices.entry(number).or_insert_with(new);
        device.pace.count_one()?;
        device.is_gone = false;
        let poll = self.board.as_ref().and_then(|board| board.poll.as_ref());
        if vote.as_ref().zip(poll).is_some_and(|(vote, poll)| poll.admits(vote)) {
            device.vote = vote;
        }
        let room = MOST_EXERCISES.saturating_sub(device.passed.len());
        device.passed.extend(passed.into_iter().filter(|it| it.len() <= 32).take(room));
        Ok(())
    }

    pub(super) fn see_off(&mut self, number: u64) {
        self.devices.entry(number).and_modify(|device| device.is_gone = true);
    }

    pub(super) fn news_for_student(&self, number: u64, seen: u64) -> News {
        let edition = *self.edition.borrow();
        News {
            edition,
            board: self.board.as_ref().filter(|_| seen != edition).cloned(),
            vote: self.devices.get(&number).and_then(|device| device.vote.clone()),
            tally: None,
        }
    }

    pub(super) fn news_for_teacher(&self) -> News {
        let mut passed = BTreeMap::new();
        for exercise in self.devices.values().flat_map(|device| &device.passed) {
            if passed.len() < MOST_EXERCISES || passed.contains_key(exercise) {
                *passed.entry(exercise.clone()).or_default() += 1;
            }
        }
        let tally = Tally {
            present: self.devices.values().filter(|device| device.is_present()).count() as u32,
            round: self.round,
            count: Count::of(self.devices.values().filter_map(|device| device.vote.as_ref())),
            passed,
            files: self.files.keys().cloned().collect(),
        };
        News { edition: *self.edition.borrow(), tally: Some(tally), ..News::default() }
    }

    pub(super) fn keep_file(&mut self, id: String, bytes: Bytes) -> Result<(), Refusal> {
        let others = self.files.iter().filter(|(other, _)| **other != id);
        let size = others.map(|(_, bytes)| bytes.len()).sum::<usize>() + bytes.len();
        if size > MOST_FILE_BYTES || self.files.len() >= MOST_FILES {
            return Err(Refusal::FilesTooLarge);
        }
        self.files.insert(id, bytes);
        Ok(())
    }

    pub(super) fn file(&self, id: &str) -> Option<Bytes> {
        self.files.get(id).cloned()
    }
}
