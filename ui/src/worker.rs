//! The page's end of the worker, which is fetched only when there is heavy work.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Uint8Array};
use leptos::prelude::window;
use navtrace_lessons::export::Shot;
use navtrace_lessons::lesson::{Advice, SpotId};
use navtrace_lessons::message;
use navtrace_lessons::run::{Job, Recording, Report};
use navtrace_lessons::session::{Command, Failure};
use navtrace_lessons::text::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::player::Player;
use crate::{browser, files};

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

/// Shows that the worker is busy, and how far it has got.
pub(crate) fn progress(player: Player) -> Progress {
    Box::new(move |stage, share| player.send(Command::Progress(Some((stage, share)))))
}

/// `job` as JSON, and the contents of its files.
async fn with_files(mut job: Job) -> Result<(JsValue, Array), Failure> {
    let found = match &mut job.files {
        Some(wanted) => files::find(wanted).await.ok_or(Failure::Missing(wanted.name.clone()))?,
        None => Vec::new(),
    };
    Ok((serde_json::to_string(&job).unwrap_or_default().into(), found.iter().collect()))
}

/// Has the worker do one job.
pub(crate) async fn work(player: Player, job: Job) -> Result<(Report, Option<Recording>), Failure> {
    let (job, files) = with_files(job).await?;
    let request = Array::of3(&"work".into(), &job, &files);
    let (report, buffers) = MAIN.with(|&desk| desk).call(request, progress(player)).await?;
    let report: Report = serde_json::from_str(&report).map_err(|_| crashed())?;
    if report.contents.is_some() {
        keep(player, &report).await;
    }
    let read = |buffer: &Uint8Array| Recording::from_transfer(&buffer.to_vec()).ok_or_else(crashed);
    Ok((report, buffers.first().map(read).transpose()?))
}

/// Keeps the files that were surveyed. It waits for that, so that what is shown can be reloaded,
/// but not for long: a large file is slow to copy.
async fn keep(player: Player, Report { stamps, names, .. }: &Report) {
    let (stamp, name) = (stamps[0], names[0].clone());
    let kept = future_to_promise(async move {
        if !files::keep(stamp).await {
            player.complain(message!(
                "This browser would not keep `{name}`. After a reload, open it again: the link holds all the rest.",
                "브라우저가 `{name}` 파일을 보관하지 못했습니다. 새로 고친 뒤에는 파일을 다시 여세요. 나머지는 모두 링크에 남습니다.",
            ));
        }
        Ok(JsValue::NULL)
    });
    let waited = Promise::new(&mut |resolve, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, 1_000);
    });
    _ = JsFuture::from(Promise::race(&Array::of2(&kept, &waited))).await;
}

/// Has the worker make the file of a picture.
pub(crate) async fn draw(
    shot: &Shot,
    recordings: &[Recording],
    progress: Progress,
) -> Result<Vec<u8>, Failure> {
    let shot = serde_json::to_string(shot).unwrap_or_default();
    let recordings = recordings.iter().map(|it| Uint8Array::from(&it.to_transfer()[..]));
    let request = Array::of3(&"picture".into(), &shot.into(), &recordings.collect::<Array>());
    let (_, buffers) = MAIN.with(|&desk| desk).call(request, progress).await?;
    Ok(buffers.first().ok_or_else(crashed)?.to_vec())
}

/// Has a worker of its own find what would keep `spot` in the run of `job`.
pub(crate) async fn advise(job: Job, spot: SpotId) -> Result<Option<Advice>, Failure> {
    let (job, files) = with_files(job).await?;
    let request = Array::of4(&"advise".into(), &job, &files, &spot.0.into());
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
