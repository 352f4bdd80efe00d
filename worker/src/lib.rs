//! The worker's wasm: reads and records large things, so that the page never freezes.

use std::cell::RefCell;

use js_sys::{Array, Function, Uint8Array};
use navtrace_engine::formats::{Limit, ReadError};
use navtrace_lessons::catalog::{code, program};
use navtrace_lessons::export::Shot;
use navtrace_lessons::lesson::SpotId;
use navtrace_lessons::run::{Bench, NamedFile, Recording, Run};
use navtrace_lessons::text::Message;
use navtrace_lessons::{LESSONS, install, message, messages};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

thread_local! {
    static BENCH: RefCell<Bench> = RefCell::default();
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    LESSONS.iter().copied().chain([&code::LESSON, &program::LESSON]).for_each(install);
}

/// Does a `Job`, given as JSON. It returns its `Report` as JSON, and then a buffer for any recording.
/// It throws a `Message`, as JSON.
#[wasm_bindgen]
pub fn work(job: &str, files: Vec<File>, progress: &Function) -> Result<Array, String> {
    let job = serde_json::from_str(job).map_err(|error| error.to_string())?;
    let report = |stage: &'static str, share: f64| {
        _ = progress.call2(&JsValue::NULL, &stage.into(), &share.into())
    };
    let read_files = || files.iter().map(read).collect();
    let (found, recording) =
        BENCH.with_borrow_mut(|bench| bench.work(&job, &read_files, &report)).map_err(refusal)?;

    let buffer = recording.map(|recording| Uint8Array::from(&recording.to_transfer()[..]).into());
    let found = JsValue::from(serde_json::to_string(&found).unwrap_or_default());
    Ok([found].into_iter().chain(buffer).collect())
}

/// Finds what would keep a spot in the run of a `Job`. It returns any `Advice` as JSON, and throws as
/// [`work`] does.
#[wasm_bindgen]
pub fn advise(job: &str, files: Vec<File>, spot: u32) -> Result<String, String> {
    let job = serde_json::from_str(job).map_err(|error| error.to_string())?;
    let read_files = || files.iter().map(read).collect();
    let advice = BENCH.with_borrow_mut(|bench| bench.advise(&job, SpotId(spot), &read_files));
    Ok(serde_json::to_string(&advice.map_err(refusal)?).unwrap_or_default())
}

/// Takes a `Shot`, given as JSON, of one recording or two. It throws as [`work`] does.
#[wasm_bindgen]
pub fn picture(
    shot: &str,
    recordings: Vec<Uint8Array>,
    font: &[u8],
    progress: &Function,
) -> Result<Vec<u8>, String> {
    let shot: Shot = serde_json::from_str(shot).map_err(|error| error.to_string())?;
    let run = |it: &Uint8Array| Run::new(Recording::from_transfer(&it.to_vec()).unwrap_throw());
    let mut runs = Vec::from_iter(recordings.iter().map(run));
    let report = |share: f64| _ = progress.call2(&JsValue::NULL, &"picture".into(), &share.into());
    shot.take(&mut runs, font, &report).map_err(refusal)
}

fn refusal(message: Message) -> String {
    serde_json::to_string(&message).unwrap_or_default()
}

fn read(file: &File) -> Result<NamedFile, Message> {
    let name = file.name();
    let too_large = |cause| messages::read_error(&ReadError::from(cause)).about(&name);
    Limit::Bytes.check(file.size() as usize).map_err(too_large)?;
    let buffer = FileReaderSync::new()
        .and_then(|reader| reader.read_as_array_buffer(file))
        .map_err(|_| {
            let unreadable = message!(
                "the browser cannot read it; if it has changed or moved, open it again",
                "브라우저가 읽지 못했습니다. 파일이 바뀌었거나 옮겨졌다면 다시 여세요",
            );
            unreadable.about(&name)
        })?;
    Ok(NamedFile { bytes: Uint8Array::new(&buffer).to_vec(), name })
}
