//! `navtrace sandbox`, which `judge` starts for each answer.
//!
//! It reads the answer's source as a line of JSON, and then turns each order into an outcome.
//! QuickJS is given no modules, files or network.

use std::io::{self, Write};
use std::thread;

use anyhow::{Context as _, Result, anyhow};
use navtrace_engine::trace::Stop;
use navtrace_instrument::{SyntaxError, instrument};
use navtrace_judge::{Breakdown, Exercise, Outcome, script};
use rquickjs::context::EvalOptions;
use rquickjs::{CatchResultExt, Context, Function, Runtime};

const MOST_MEMORY: usize = 256 << 20;
/// Deeper than a browser goes, so that what runs in the page runs here.
const SCRIPT_STACK: usize = 8 << 20;
/// The parser recurses too, over brackets that may be nested thousands deep.
const THREAD_STACK: usize = 256 << 20;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = super::exercises())]
    exercise: Exercise,
}

pub(crate) fn run(Arguments { exercise }: Arguments) -> Result<()> {
    let serving = thread::Builder::new().stack_size(THREAD_STACK).spawn(move || serve(exercise))?;
    serving.join().map_err(|_| anyhow!("the sandbox failed"))?
}

fn serve(exercise: Exercise) -> Result<()> {
    let mut lines = io::stdin().lines();
    let source: String = serde_json::from_str(&lines.next().context("there is no source")??)?;
    let runtime = Runtime::new()?;
    runtime.set_memory_limit(MOST_MEMORY);
    runtime.set_max_stack_size(SCRIPT_STACK);

    Context::full(&runtime)?.with(|context| {
        let load = |program: String| {
            // A script that assigns to a name it never declared runs in a browser too.
            let mut sloppy = EvalOptions::default();
            sloppy.strict = false;
            let loaded =
                context.eval_with_options::<Function, _>(script(exercise, &program), sloppy);
            loaded.catch(&context).map_err(|error| Breakdown::new(Stop::Syntax, error.to_string()))
        };
        let misspelt = |SyntaxError { line, message }| Breakdown {
            kind: Stop::Syntax,
            line: Some(line),
            message,
        };
        let try_case = instrument(&source).map_err(misspelt).and_then(load);
        for order in lines {
            // The script catches all else itself.
            let exhausted = |_| Breakdown::new(Stop::Memory, "");
            let order = order?;
            let outcome =
                try_case.clone().and_then(|it| it.call::<_, String>((order,)).map_err(exhausted));
            let outcome = outcome.or_else(|why| serde_json::to_string(&Outcome::from(Err(why))))?;
            writeln!(io::stdout(), "{outcome}")?;
        }
        Ok(())
    })
}
