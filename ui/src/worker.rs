//! The page's end of the worker, which is fetched only when there is heavy work.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Uint8Array};
use navtrace_lessons::export::Shot;
use navtrace_lessons::lesson::{Advice, SpotId};
use navtrace_lessons::message;
use navtrace_lessons::run::{Job, Recording};
use navtrace_lessons::text::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser;

/// A worker, which does one job at a time.
#[derive(Default)]
struct Desk {
    worker: RefCell<Option<Worker>>,
    /// Ends the wait for the job in hand.
    settle: RefCell<Option<Function>>,
}

thread_local! {
    static MAIN: &'static Desk = Box::leak(Box::default());
    /// Advice takes many runs, and must hold up nothing that the user asks for meanwhile.
    static ADVISER: &'static Desk = Box::leak(Box::default());
}

pub(crate) struct Reply {
    pub(crate) recordings: Vec<Recording>,
    /// The lessons that can run on the job's map.
    pub(crate) takers: Vec<String>,
}

pub(crate) enum Failure {
    Cancelled,
    Because(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Because(message)
    }
}

/// Stops the job in hand.
pub(crate) fn cancel() {
    MAIN.with(|desk| desk.cancel());
}

/// Stops the search for advice, and frees the memory that it took.
pub(crate) fn drop_advice() {
    ADVISER.with(|desk| desk.cancel());
}

fn crashed() -> Message {
    message!(
        "the background work failed: it ran out of memory, or could not be loaded",
        "백그라운드 작업이 실패했습니다. 메모리가 모자랐거나 불러오지 못했습니다",
    )
}

/// Hears which stage is running, and what share of it is done.
type Progress = Box<dyn Fn(String, f64)>;

/// Has the worker do one job.
pub(crate) async fn ask(job: &Job, files: &[File], progress: Progress) -> Result<Reply, Failure> {
    let job = serde_json::to_string(job).unwrap_or_default();
    let request = Array::of3(&"work".into(), &job.into(), &files.iter().collect::<Array>());
    let (takers, buffers) = MAIN.with(|&desk| desk).call(request, progress).await?;
    let read = crate::parts::tools().await?.read_recording;
    let recordings = buffers.iter().map(|buffer| read(&buffer.to_vec()));
    let recordings = recordings.collect::<Option<_>>().ok_or_else(crashed)?;
    Ok(Reply { recordings, takers: serde_json::from_str(&takers).unwrap_or_default() })
}

/// Has the worker make the file of a picture.
pub(crate) async fn draw(
    shot: &Shot,
    recording: &Recording,
    progress: Progress,
) -> Result<Vec<u8>, Failure> {
    let shot = serde_json::to_string(shot).unwrap_or_default();
    let recording = Uint8Array::from(&recording.to_transfer()[..]);
    let request = Array::of3(&"picture".into(), &shot.into(), &recording);
    let (_, buffers) = MAIN.with(|&desk| desk).call(request, progress).await?;
    Ok(buffers.first().ok_or_else(crashed)?.to_vec())
}

/// Has a worker of its own find what would keep `spot` in the run of `job`.
pub(crate) async fn advise(
    job: &Job,
    files: &[File],
    spot: SpotId,
) -> Result<Option<Advice>, Failure> {
    let (job, files) = (serde_json::to_string(job).unwrap_or_default(), Array::from_iter(files));
    let request = Array::of4(&"advise".into(), &job.into(), &files, &spot.0.into());
    drop_advice();
    let (advice, _) = ADVISER.with(|&desk| desk).call(request, Box::new(|_, _| {})).await?;
    Ok(serde_json::from_str(&advice).map_err(|_| crashed())?)
}

impl Desk {
    fn settle(&self, reply: &JsValue) {
        if let Some(resolve) = self.settle.take() {
            let _ = resolve.call1(&JsValue::NULL, reply);
        }
    }

    /// A worker cannot be interrupted, so it is ended, and the next job starts another.
    fn cancel(&self) {
        self.worker.take().inspect(|worker| worker.terminate());
        self.settle(&Array::of1(&"cancelled".into()));
    }

    async fn call(
        &'static self,
        request: Array,
        progress: Progress,
    ) -> Result<(String, Vec<Uint8Array>), Failure> {
        let worker = self.worker.take().or_else(|| {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            Worker::new_with_options(&browser::asset("worker.js"), &options).ok()
        });
        let worker = worker.ok_or_else(crashed)?;
        self.worker.replace(Some(worker.clone()));

        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let parts: Array = event.data().unchecked_into();
            match parts.get(0).as_string().as_deref() {
                Some("progress") => progress(
                    parts.get(1).as_string().unwrap_or_default(),
                    parts.get(2).as_f64().unwrap_or(0.0),
                ),
                _ => self.settle(&parts),
            }
        });
        let on_error = Closure::<dyn Fn()>::new(|| self.settle(&Array::new()));
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        let replied = Promise::new(&mut |resolve, _| _ = self.settle.replace(Some(resolve)));
        worker.post_message(&request).map_err(|_| crashed())?;

        let parts: Array = JsFuture::from(replied).await.map_err(|_| crashed())?.unchecked_into();
        worker.set_onmessage(None);
        worker.set_onerror(None);
        let detail = parts.get(1).as_string().unwrap_or_default();
        match parts.get(0).as_string().as_deref() {
            Some("done") => {
                Ok((detail, parts.iter().skip(2).map(JsCast::unchecked_into).collect()))
            }
            Some("refused") => {
                Err(serde_json::from_str(&detail).unwrap_or_else(|_| crashed()).into())
            }
            Some("cancelled") => Err(Failure::Cancelled),
            _ => {
                self.cancel();
                Err(crashed().into())
            }
        }
    }
}
