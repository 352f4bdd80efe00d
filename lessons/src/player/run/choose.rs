//! Finds the map among the files that a user hands over, by what they hold.

use std::cell::RefCell;

use navtrace_engine::formats::{Offer, Up};
use navtrace_engine::map::Map;

use super::job::no_file;
use super::open::{misplaced_tour, taker_of};
use crate::lesson::{MapOptions, NamedFile, Source, Unread};
use crate::messages::{listed, quote};
use crate::text::Message;

/// So many of a file's parts are tried as the floor or the walls, to have something to show.
const MOST_GUESSES: usize = 8;

/// A map, and what the user must settle about it. It was then read by a guess.
pub(super) struct Chosen {
    pub(super) source: Source,
    pub(super) doubt: Option<Message>,
}

/// The best map among `files`: a floor before bare points. There is none if all are attachments.
pub(super) fn choose(files: &[NamedFile], options: &MapOptions) -> Result<Option<Chosen>, Message> {
    let candidates = Vec::from_iter(files.iter().filter(|file| taker_of(file).is_none()));
    if candidates.is_empty() && !files.is_empty() {
        return Ok(None);
    }
    let tried = candidates.into_iter().map(|file| (file, read_or_guess(file, files, options)));
    let rank = |read: &Result<Chosen, Unread>| match read {
        Ok(chosen) if matches!(chosen.source.map, Map::Points(_) | Map::Portals(_)) => 2,
        Ok(_) => 3,
        Err(unread) => u8::from(!unread.is_foreign),
    };
    let best = tried.max_by_key(|(file, read)| (rank(read), file.bytes.len()));
    let (file, read) = best.ok_or_else(no_file)?;
    read.map(Some).map_err(|unread| misplaced_tour(file).unwrap_or(unread.why))
}

/// Reads `file` with those of `files` that it names, and notes which are left out.
pub(super) fn read(
    file: &NamedFile,
    files: &[NamedFile],
    options: MapOptions,
) -> Result<Source, Unread> {
    let attached = files.iter().find(|file| taker_of(file).is_some());
    let used = RefCell::new(Vec::from_iter([file].into_iter().chain(attached).map(|it| &it.name)));
    let companions = |path: &str| {
        let name = path.rsplit(['/', '\\']).next()?;
        let companion = files.iter().find(|file| file.name == name)?;
        used.borrow_mut().push(&companion.name);
        Some(companion.bytes.clone())
    };
    let mut source = Source::read_as(&file.name, &file.bytes, &companions, options)?;
    source.attachment = attached.cloned();
    let unused = files.iter().filter(|file| !used.borrow().contains(&&file.name));
    let names = listed(unused.map(|file| format!("`{}`", quote(&file.name))));
    source.notes.extend((!names.is_empty()).then(|| {
        message!(
            "left out, as no part of this map: {names}",
            "이 맵에 속하지 않아 빼놓은 파일: {names}"
        )
    }));
    Ok(source)
}

fn read_or_guess(
    file: &NamedFile,
    files: &[NamedFile],
    options: &MapOptions,
) -> Result<Chosen, Unread> {
    let unread = match read(file, files, options.clone()) {
        Ok(source) => return Ok(Chosen { source, doubt: None }),
        Err(unread) => unread,
    };
    let guesses = unread.offer.as_ref().map_or(Vec::new(), |offer| guesses(offer, options));
    match guesses.into_iter().find_map(|guess| read(file, files, guess).ok()) {
        Some(source) => Ok(Chosen { source, doubt: Some(unread.why) }),
        None => Err(unread),
    }
}

/// The last parts come first: walls are drawn over the ground, and a navmesh is added to its level.
fn guesses(offer: &Offer, options: &MapOptions) -> Vec<MapOptions> {
    let mut z_up = options.clone();
    z_up.read.up = Some(Up::Z);
    let naming = |name: &String| {
        let mut guess = options.clone();
        let role = if offer.has_layers { &mut guess.read.blocked } else { &mut guess.read.only };
        role.push(name.clone());
        guess
    };
    let parts = offer.names.iter().rev().take(MOST_GUESSES).map(naming);
    parts.chain(offer.has_axes.then_some(z_up)).collect()
}
