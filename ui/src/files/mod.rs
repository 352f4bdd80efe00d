//! The contents of the user's files. The session knows them only by name and stamp.

mod follow;
mod shelf;

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::task::spawn_local;
use navtrace_lessons::run::Files;
use navtrace_lessons::run::MOST_TOUR_BYTES;
use navtrace_lessons::session::{self, Command, SERVED};
use web_sys::File;

pub(crate) use self::follow::follow;
use crate::player::Player;
use crate::{browser, parts};

/// Files that were handed over together.
#[derive(Clone)]
struct Batch {
    stamp: u32,
    files: Vec<File>,
}

thread_local! {
    /// Those of this visit, the latest last.
    static HELD: RefCell<Vec<Batch>> = RefCell::default();
}

impl Batch {
    fn has(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.name() == name)
    }

    fn hold(self) -> Self {
        HELD.with_borrow_mut(|held| {
            held.retain(|batch| batch.stamp != self.stamp);
            held.push(self.clone());
        });
        self
    }
}

fn held(is_wanted: impl Fn(&Batch) -> bool) -> Option<Batch> {
    HELD.with_borrow(|held| held.iter().rfind(|batch| is_wanted(batch)).cloned())
}

/// Holds `files`, of which there is at least one, and tells the session of them.
pub(crate) fn hand_over(player: Player, files: Vec<File>, command: fn(session::Batch) -> Command) {
    let mut hasher = DefaultHasher::new();
    for file in &files {
        (file.name(), file.size().to_bits(), file.last_modified().to_bits()).hash(&mut hasher);
    }
    let Batch { stamp, files } =
        Batch { stamp: (hasher.finish() as u32).max(SERVED + 1), files }.hold();
    spawn_local(async move {
        let text = match &files[..] {
            [file] if file.size() <= MOST_TOUR_BYTES as f64 => browser::file_text(file).await,
            _ => None,
        };
        let name = files[0].name();
        let is_code =
            [".ts", ".js", ".mts", ".mjs"].iter().any(|it| name.to_ascii_lowercase().ends_with(it));
        match text {
            Some(source) if is_code => match parts::coding().await {
                Ok(coding) => (coding.open)(player, &name, &source),
                Err(message) => player.complain(message),
            },
            text => player.send(command(session::Batch { stamp, name, text })),
        }
    });
}

/// Holds files that came from a teacher, under the teacher's stamp.
pub(crate) fn hold(stamp: u32, files: Vec<File>) {
    Batch { stamp, files }.hold();
}

/// The files that are held under a stamp.
pub(crate) fn of_batch(stamp: u32) -> Vec<File> {
    held(|batch| batch.stamp == stamp).map_or(Vec::new(), |batch| batch.files)
}

/// Keeps a batch for later visits, and says whether the browser would.
pub(crate) async fn keep(stamp: u32) -> bool {
    match held(|batch| batch.stamp == stamp && stamp != SERVED) {
        Some(batch) => shelf::put(&batch).await.is_some(),
        None => true,
    }
}

/// The contents of `wanted`, which is given the stamps of what was found.
pub(crate) async fn find(wanted: &mut Files) -> Option<Vec<File>> {
    let mut batches = Vec::new();
    for &stamp in &wanted.stamps {
        batches.extend(by_stamp(stamp, &wanted.name).await);
    }
    if batches.len() < wanted.stamps.len().max(1) {
        batches = vec![by_name(wanted).await?];
    }
    wanted.stamps = batches.iter().map(|batch| batch.stamp).collect();
    Some(batches.into_iter().flat_map(|batch| batch.hold().files).collect())
}

async fn by_stamp(stamp: u32, name: &str) -> Option<Batch> {
    match held(|batch| batch.stamp == stamp) {
        Some(batch) => Some(batch),
        None if stamp == SERVED => served(name).await,
        None => shelf::latest(|batch| batch.stamp == stamp).await,
    }
}

/// A file of an earlier visit will not do for another of its name: it may be anyone's `trace.jsonl`.
async fn by_name(Files { name, stamps }: &Files) -> Option<Batch> {
    if let Some(batch) = held(|batch| batch.has(name)) {
        return Some(batch);
    }
    match served(name).await {
        None if stamps.is_empty() => shelf::latest(|batch| batch.has(name)).await,
        served => served,
    }
}

async fn served(name: &str) -> Option<Batch> {
    browser::served_names().iter().find(|served| *served == name)?;
    Some(Batch { stamp: SERVED, files: browser::served_files().await.ok()? })
}
