//! The worker's wasm: reads and records large things, so that the page never freezes.

use std::cell::RefCell;

use js_sys::{Array, Function, Uint8Array};
use navtrace_engine::formats::{Limit, ReadError};
use navtrace_lessons::run::{Bench, NamedFile};
use navtrace_lessons::text::Message;
use navtrace_lessons::{message, messages};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

thread_local! {
    static BENCH: RefCell<Bench> = RefCell::default();
}

/// Does a `Job`, given as JSON. It returns the lessons that can use its map, as JSON, and then a
/// buffer for each recording. It throws a `Message`, as JSON.
#[wasm_bindgen]
pub fn work(job: &str, files: Vec<File>, progress: &Function) -> Result<Array, String> {
    console_error_panic_hook::set_once();
    let job = serde_json::from_str(job).map_err(|error| error.to_string())?;
    let report = |stage: &'static str, share: f64| {
        _ = progress.call2(&JsValue::NULL, &stage.into(), &share.into())
    };
    let read_files = || files.iter().map(read).collect();
    let (recordings, takers) = BENCH
        .with_borrow_mut(|bench| bench.work(job, &read_files, &report))
        .map_err(|message| serde_json::to_string(&message).unwrap_or_default())?;

    let buffers =
        recordings.iter().map(|recording| Uint8Array::from(&recording.to_transfer()[..]).into());
    let takers = JsValue::from(serde_json::to_string(&takers).unwrap_or_default());
    Ok([takers].into_iter().chain(buffers).collect())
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
