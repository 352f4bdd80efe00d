//! The page's end of `sandbox.js`.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use navtrace_engine::trace::{Scenario, Stop};
use navtrace_judge::{Breakdown, Case, Exercise, Outcome, PATIENCE, order, script};
use navtrace_lessons::catalog::code;
use navtrace_lessons::lesson::Workshop;
use navtrace_lessons::message;
use navtrace_lessons::run::Recording;
use navtrace_lessons::text::Message;
use serde_json::Value as Json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::browser;

#[wasm_bindgen]
extern "C" {
    type Module;
    #[wasm_bindgen(method)]
    fn instrument(this: &Module, source: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn open(this: &Module, script: &str) -> Frame;

    type Frame;
    #[wasm_bindgen(method)]
    fn ask(this: &Frame, order: &str, patience: f64) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &Frame);
}

/// One answer, ready to be asked. Dropping it ends whatever it is doing.
pub(super) struct Sandbox {
    exercise: Exercise,
    source: String,
    frame: Result<Frame, Breakdown>,
}

thread_local! {
    /// That of the last run, so that dragging the input does not start another each time.
    static KEPT: RefCell<Option<Rc<Sandbox>>> = const { RefCell::new(None) };
}

impl Sandbox {
    pub(super) async fn new(scenario: &Scenario) -> Result<Self, Message> {
        let failed = || {
            message!(
                "the code could not be prepared: check the connection, and that its brackets are not nested hundreds deep",
                "코드를 준비하지 못했습니다. 연결 상태와, 괄호가 수백 겹으로 겹쳐 있지는 않은지 확인하세요",
            )
        };
        let (exercise, source) =
            (code::exercise(scenario), code::source(scenario).unwrap_or_default());
        let module: Module =
            browser::import("sandbox.js").await.ok_or_else(failed)?.unchecked_into();
        let result =
            JsFuture::from(module.instrument(&source)).await.ok().and_then(|it| it.as_string());
        let result: Result<String, Json> =
            result.and_then(|it| serde_json::from_str(&it).ok()).ok_or_else(failed)?;
        let frame =
            result.map(|program| module.open(&script(exercise, &program))).map_err(|error| {
                Breakdown {
                    line: error["line"].as_u64().map(|line| line as u32),
                    ..Breakdown::new(Stop::Syntax, error["message"].as_str().unwrap_or_default())
                }
            });
        Ok(Self { exercise, source, frame })
    }

    pub(super) async fn ask(&self, case: &Case, is_watched: bool) -> Outcome {
        let asked = match &self.frame {
            Ok(frame) => frame.ask(&order(case, is_watched), PATIENCE.as_millis() as f64),
            Err(breakdown) => return Err(breakdown.clone()).into(),
        };
        match JsFuture::from(asked).await.ok().and_then(|reply| reply.as_string()) {
            Some(reply) => Outcome::read(&reply),
            None => Err(Breakdown::new(Stop::Time, "")).into(),
        }
    }

    pub(super) fn close(&self) {
        self.frame.iter().for_each(Frame::close);
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.close();
    }
}

/// Runs the code of a scenario on its input.
pub(crate) async fn execute(scenario: Scenario) -> Result<Recording, Message> {
    if code::is_ours(&scenario) {
        return Ok(Recording::of(&scenario, Workshop::light())?);
    }
    let is_fit = |it: &Rc<Sandbox>| {
        it.exercise == code::exercise(&scenario)
            && Some(&it.source) == code::source(&scenario).as_ref()
    };
    let sandbox = match KEPT.take().filter(is_fit) {
        Some(kept) => kept,
        None => Rc::new(Sandbox::new(&scenario).await?),
    };
    KEPT.set(Some(sandbox.clone()));
    let outcome = sandbox.ask(&code::case(&scenario)?, true).await;
    // It may still be running, or be holding all the memory that it took.
    if outcome.result.is_err() {
        cancel();
    }
    Ok(Recording::checked(&code::LESSON, code::trace_of(&scenario, outcome)?, Vec::new()))
}

/// Ends the run in hand.
pub(crate) fn cancel() {
    KEPT.take().inspect(|sandbox| sandbox.close());
}
