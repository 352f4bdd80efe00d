//! An answer, in a process of its own, so that nothing it does can spoil another's mark.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use navtrace_engine::trace::{Scenario, Stop};
use navtrace_judge::{Breakdown, Case, Outcome, PATIENCE, order};
use navtrace_lessons::catalog::code;
use serde_json::Value as Json;

/// How long a program in another language may take over one case. `dotnet run` builds first.
const SILENCE: Duration = Duration::from_secs(10);
/// A longer line is cut, and is then no JSON.
const LONGEST_LINE: u64 = 32 << 20;

pub(super) struct Answerer {
    process: Child,
    requests: Sender<String>,
    replies: Receiver<String>,
    complaints: Receiver<String>,
    /// Whether it is our own sandbox, and not the user's command.
    is_sandbox: bool,
}

impl Answerer {
    /// Runs the code of a scenario in [the sandbox](super::sandbox).
    pub(super) fn of_scenario(scenario: &Scenario) -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.args(["sandbox", code::exercise(scenario).word()]);
        let answerer = Self::start(command, true).context("cannot start the sandbox")?;
        answerer.requests.send(Json::from(code::source(scenario)).to_string())?;
        Ok(answerer)
    }

    /// Runs a line of the shell, with all of the user's own rights.
    pub(super) fn of_command(line: &str) -> Result<Self> {
        let mut command = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
        cfg_select! {
            windows => { std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/S /C \"{line}\"")); }
            _ => { std::os::unix::process::CommandExt::process_group(command.args(["-c", line]), 0); }
        }
        Self::start(command, false).with_context(|| format!("cannot start `{line}`"))
    }

    fn start(mut command: Command, is_sandbox: bool) -> Result<Self> {
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take()).zip(process.stderr.take());
        let ((mut input, output), errors) = pipes.context("it has no pipes")?;

        // Each pipe has a thread, so that a program which reads or prints nothing blocks nobody.
        let (requests, unsent) = mpsc::channel::<String>();
        thread::spawn(move || {
            unsent.iter().try_for_each(|line| input.write_all((line + "\n").as_bytes()))
        });
        let (reply, replies) = mpsc::sync_channel(1);
        thread::spawn(move || lines(output).try_for_each(|line| reply.send(line)));
        let (complain, complaints) = mpsc::channel();
        thread::spawn(move || complain.send(gist(lines(errors))));
        Ok(Self { process, requests, replies, complaints, is_sandbox })
    }

    pub(super) fn ask(&mut self, case: &Case, is_watched: bool) -> Outcome {
        // If it has stopped reading, its reply says why.
        let _ = self.requests.send(if self.is_sandbox {
            order(case, is_watched)
        } else {
            case.input()
        });
        match self.replies.recv_timeout(if self.is_sandbox { PATIENCE } else { SILENCE }) {
            Ok(line) if self.is_sandbox => Outcome::read(&line),
            Ok(line) => read_answer(&line).ok_or_else(|| Breakdown::new(Stop::Stray, line)).into(),
            Err(RecvTimeoutError::Timeout) => {
                Err(Breakdown::new(if self.is_sandbox { Stop::Time } else { Stop::Silent }, ""))
                    .into()
            }
            Err(RecvTimeoutError::Disconnected) => {
                Err(Breakdown::new(Stop::Crashed, self.last_words())).into()
            }
        }
    }

    fn last_words(&mut self) -> String {
        let said = self.complaints.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        self.kill();
        let status =
            self.process.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        if said.is_empty() { status } else { format!("{said} ({status})") }
    }

    fn kill(&mut self) {
        // The shell may have started the program as a child of its own.
        #[cfg(unix)]
        if !self.is_sandbox {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
        }
        let _ = self.process.kill();
    }
}

impl Drop for Answerer {
    fn drop(&mut self) {
        if matches!(self.process.try_wait(), Ok(None)) {
            self.kill();
            let _ = self.process.wait();
        }
    }
}

/// The lines of a pipe that are not blank.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    let next = move || {
        let mut line = Vec::new();
        pipe.by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&count| count > 0)?;
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    };
    std::iter::from_fn(next).filter(|line| !line.is_empty())
}

/// The last two lines that say what went wrong, past those of a stack trace.
fn gist(lines: impl Iterator<Item = String>) -> String {
    let telling =
        lines.filter(|line| !["at ", "note:", "^", "~"].iter().any(|it| line.starts_with(it)));
    let [before, last] = telling.fold([String::new(), String::new()], |[_, before], line| {
        [before, line.chars().take(120).collect()]
    });
    format!("{before} {last}").trim().to_owned()
}

/// A list, an object or `null`. Each language has its own word for NaN, which is a wrong answer and
/// no stray output.
fn read_answer(line: &str) -> Option<Json> {
    let words =
        ["-nan(ind)", "-nan", "nan", "NaN", "-Infinity", "Infinity", "-inf", "inf", "-∞", "∞"];
    let mended = || {
        words
            .iter()
            .fold(line.to_owned(), |line, word| line.replace(word, "\0"))
            .replace('\0', "\"NaN\"")
    };
    let json: Json =
        serde_json::from_str(line).or_else(|_| serde_json::from_str(&mended())).ok()?;
    (json.is_array() || json.is_object() || json.is_null()).then_some(json)
}
