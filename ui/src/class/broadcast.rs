//! From the teacher's screen to the server.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::class::{
    Admission, Board, Letter, MOST_FILE_BYTES, Poll, Refusal, Sender, SharedFile, Tally,
};
use navtrace_lessons::message;
use navtrace_lessons::session::{SERVED, Session};
use navtrace_lessons::text::Message;
use web_sys::File;

use super::line::{Line, Module};
use crate::player::Player;
use crate::{browser, files};

/// Tells the class of each change on screen, and hands the server the files that it lacks.
pub(super) fn broadcast(
    player: Player,
    admission: Admission,
    poll: Memo<Option<Poll>>,
    hear: impl Fn(&Tally) + 'static,
) -> Line {
    let line = Line::new();
    // A live show runs on each phone's own clock, which is set right once a second.
    let moment = Memo::new(move |_| match player.is_live.get() && player.is_playing.get() {
        true => player.clock.get().floor(),
        false => player.step.get() as f64,
    });
    Effect::new(move || {
        _ = (
            moment.get(),
            player.link_changed.get(),
            player.cameras.get(),
            player.is_playing.get(),
        );
        poll.track();
        line.send();
    });
    let shared = move || {
        Some(open_files(player)).filter(|it| {
            it.iter().map(|(_, file)| file.size()).sum::<f64>() <= MOST_FILE_BYTES as f64
        })
    };
    Effect::new(move || {
        player.runs_changed.track();
        if shared().is_none() {
            player.complain(Refusal::FilesTooLarge.words());
        }
    });

    let is_uploading = StoredValue::new(false);
    spawn_local(async move {
        let Some(module) = Module::fetch().await else { return };
        let (code, key) = (admission.code.clone(), admission.key.clone());
        let write = move || {
            let files = shared().into_iter().flatten().map(|(shared, _)| shared).collect();
            let board = player
                .peek(Session::slide)
                .map(|slide| Board { slide, poll: poll.get(), files }.into());
            Letter { from: Sender::Teacher { key: key.clone(), board, is_over: false }, seen: 0 }
        };
        line.open(&module.clone(), &code, write, move |news| {
            let Some(tally) = news.tally else { return };
            hear(&tally);
            let lacking =
                shared().into_iter().flatten().find(|(it, _)| !tally.files.contains(&it.id));
            if let Some((shared, file)) = lacking.filter(|_| !is_uploading.get_value()) {
                is_uploading.set_value(true);
                let (module, Admission { code, key }) = (module.clone(), admission.clone());
                spawn_local(async move {
                    let status = module.put(&code, &shared.id, &key, &file).await;
                    if status == 413 {
                        player.complain(too_large_for_proxy());
                    }
                    browser::sleep(if status == 204 { 0.2 } else { 10.0 }).await;
                    is_uploading.try_set_value(false);
                    line.send();
                });
            }
        });
    });
    line
}

fn too_large_for_proxy() -> Message {
    message!(
        "The class cannot be sent this file: it is too large for the server, or for a proxy before it.",
        "파일이 서버나 그 앞의 프록시가 받기에는 너무 커서 학생들에게 보낼 수 없습니다.",
    )
}

/// The files that the runs come from. Every page can fetch those that are served.
fn open_files(player: Player) -> Vec<(SharedFile, File)> {
    let sources =
        player.peek(|session| session.link().map(|link| link.sources)).unwrap_or_default();
    let mut stamps = [sources.stamps, sources.beside.unwrap_or_default().stamps].concat();
    stamps.dedup();
    let of_batch = |stamp: u32| {
        files::of_batch(stamp).into_iter().enumerate().map(move |(nth, file)| {
            (SharedFile { id: format!("{stamp:x}-{nth}"), stamp, name: file.name() }, file)
        })
    };
    stamps.into_iter().filter(|&stamp| stamp != SERVED).flat_map(of_batch).collect()
}
