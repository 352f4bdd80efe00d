//! What is handed to a JavaScript engine, whichever it is.

use std::time::Duration;

use serde_json::json;

use crate::{Case, Exercise};

/// A longer answer is refused. Its link could not hold it.
pub const MOST_SOURCE_BYTES: usize = 64 << 10;

/// How long to wait for a [`script`] that one step holds up, so that it cannot stop itself.
pub const PATIENCE: Duration = Duration::from_secs(15);

const RUNTIME: &str = include_str!("runtime.js");
const HOOKS: &str = "$$f,$$on,$$at,$$turn,$$in,$$call,$$test,$$out,console,draw,module,exports";

/// An expression for the function that takes an [`order`], and returns an
/// [`Outcome`](crate::Outcome) as JSON. `program` is an answer that has been instrumented.
///
/// The answer's file is run anew for each case, so no case can spoil the next.
pub fn script(exercise: Exercise, program: &str) -> String {
    let name = exercise.function();
    // The inner function lets an answer declare a `draw` or a `module` of its own.
    format!(
        "(function(){{{RUNTIME}\nreturn load}})()(function({HOOKS}){{\
           return (function(){{{program}\n;return typeof {name}==='function'?{name}:null}})()\
             ??module.exports?.{name}??module.exports}})"
    )
}

/// Asks for one case to be tried. If it `is_watched`, its steps are recorded.
pub fn order(case: &Case, is_watched: bool) -> String {
    let name = case.exercise().function();
    json!({ "name": name, "arguments": case.arguments(), "fuel": case.fuel(), "isWatched": is_watched })
        .to_string()
}
