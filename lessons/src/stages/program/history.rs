//! Every value that each variable has had, so that any step is a lookup and no replay.

use std::collections::BTreeMap;

use navtrace_engine::trace::{AnyJson, Program, TraceEvent};
use serde_json::Value as Json;
use serde_json::value::RawValue;

use crate::lesson::{Fact, View};

/// Limits on what a trace from anywhere can make us keep.
const MOST_VARIABLES: usize = 256;
const LAST_LINE: u32 = 20_000;

pub struct History {
    /// The program's text: as it was given, or else pieced together from its lines.
    pub source: String,
    /// Every call that was ever made. The first is the top level.
    frames: Vec<Frame>,
    /// The frame and the line of each step. Line 0 is none.
    places: Vec<(u32, u32)>,
    logs: Vec<usize>,
}

#[derive(Default)]
struct Frame {
    function: String,
    caller: usize,
    depth: usize,
    called_at: usize,
    /// The caller's line.
    from: u32,
    variables: Vec<Variable>,
}

pub(super) struct Variable {
    name: String,
    /// Each step that changed it, and its JSON then. That is empty while it is out of scope.
    pub(super) writes: Vec<(usize, Box<str>)>,
}

/// A call that is under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// Empty at the top level.
    pub function: String,
    pub line: u32,
    pub called_at: usize,
    pub locals: Vec<Local>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Local {
    pub name: String,
    pub value: Json,
    /// The step that gave it this value.
    pub changed_at: usize,
    /// The step that gave it the value before.
    pub changed_before: Option<usize>,
}

fn pairs(json: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(json).unwrap_or_default()
}

/// Where a name first stands in a line. JSON has lost the order of the parameters, and this gives it back.
pub(super) fn rank(name: &str, code: &str) -> usize {
    code.split(|it: char| !it.is_alphanumeric() && it != '_')
        .position(|word| word == name)
        .unwrap_or(usize::MAX)
}

impl Frame {
    fn write(&mut self, name: &str, step: usize, json: &str) {
        let write = (step, json.into());
        match self.variables.iter().position(|variable| variable.name == name) {
            Some(known) => self.variables[known].writes.push(write),
            None if self.variables.len() < MOST_VARIABLES => {
                self.variables.push(Variable { name: name.to_owned(), writes: vec![write] });
            }
            None => {}
        }
    }
}

impl Variable {
    fn at(&self, step: usize) -> Option<Local> {
        let so_far = &self.writes[..self.writes.partition_point(|&(at, _)| at <= step)];
        let ((changed_at, json), earlier) = so_far.split_last()?;
        Some(Local {
            name: self.name.clone(),
            value: serde_json::from_str(json).ok()?,
            changed_at: *changed_at,
            changed_before: earlier.iter().rfind(|(_, json)| !json.is_empty()).map(|&(at, _)| at),
        })
    }
}

impl Fact for History {
    fn gather(view: &View) -> Self {
        let (mut frames, mut stack) = (vec![Frame::default()], vec![0]);
        let (mut places, mut logs) = (vec![(0, 0)], Vec::new());
        let (mut source, mut listing, mut texts) = (None, Vec::new(), BTreeMap::new());
        for record in view.trace.events.iter() {
            let (step, event) = (record.step, record.event());
            if let Some(Program::Call { function, from, .. }) = event.clone() {
                let (caller, depth) = (stack[stack.len() - 1], stack.len());
                stack.push(frames.len());
                frames.push(Frame {
                    function,
                    caller,
                    depth,
                    called_at: step,
                    from,
                    variables: Vec::new(),
                });
            } else if record.is(TraceEvent::KIND.Gap) {
                // What was known before it can no longer be trusted.
                stack = vec![frames.len()];
                frames.push(Frame::default());
            }
            let (top, last) = (stack[stack.len() - 1], places[step - 1]);
            let mut change =
                |AnyJson(locals): &AnyJson, AnyJson(outer): &AnyJson, gone: &[String]| {
                    let callers = pairs(outer).into_iter().filter_map(|(depth, it)| {
                        Some((*stack.get(depth.parse::<usize>().ok()?)?, it.get()))
                    });
                    for (frame, changed) in callers.chain([(top, locals.as_str())]) {
                        pairs(changed)
                            .iter()
                            .for_each(|(name, it)| frames[frame].write(name, step, it.get()));
                    }
                    gone.iter().for_each(|name| frames[top].write(name, step, ""));
                };
            let top = top as u32;
            places.push(match event {
                Some(Program::Source { text }) => {
                    listing = text.lines().map(str::to_owned).collect();
                    source = Some(text);
                    (top, 0)
                }
                Some(Program::Line { line, text, locals, outer, gone, .. }) => {
                    texts.extend(
                        (line <= LAST_LINE)
                            .then_some((line, text))
                            .filter(|(_, it)| !it.is_empty() || !texts.contains_key(&line)),
                    );
                    change(&locals, &outer, &gone);
                    (top, line)
                }
                Some(Program::Call { line, locals, outer, .. }) => {
                    change(&locals, &outer, &[]);
                    let code =
                        listing.get((line as usize).wrapping_sub(1)).map_or("", String::as_str);
                    frames[top as usize].variables.sort_by_key(|it| rank(&it.name, code));
                    (top, line)
                }
                Some(Program::Return { line, locals, outer, gone, .. }) => {
                    change(&locals, &outer, &gone);
                    stack.truncate((stack.len() - 1).max(1));
                    (top, line)
                }
                Some(Program::Log { line, .. }) => {
                    logs.push(step);
                    (top, line)
                }
                Some(Program::Error { line, .. }) => (top, line.unwrap_or(0)),
                // The last call's variables are still worth seeing at the end.
                Some(Program::End { .. }) => last,
                None => (top, if last.0 == top { last.1 } else { 0 }),
            });
        }
        let last_line = texts.keys().next_back().copied().unwrap_or(0);
        let listed = (1..=last_line).map(|line| {
            texts
                .get(&line)
                .and_then(|it: &String| it.lines().next())
                .unwrap_or_default()
                .to_owned()
                + "\n"
        });
        Self { source: source.unwrap_or_else(|| listed.collect()), frames, places, logs }
    }
}

impl History {
    pub fn of<'a>(view: &View<'a>) -> &'a Self {
        view.fact()
    }

    fn place(&self, step: usize) -> (usize, u32) {
        let (frame, line) = self.places[step.min(self.places.len() - 1)];
        (frame as usize, line)
    }

    /// The line that `step` is at.
    pub fn line(&self, step: usize) -> Option<u32> {
        Some(self.place(step).1).filter(|&line| line > 0)
    }

    pub(super) fn code_of(&self, line: u32) -> &str {
        self.source.lines().nth((line as usize).wrapping_sub(1)).unwrap_or_default().trim()
    }

    pub(super) fn depth(&self, step: usize) -> usize {
        self.frames[self.place(step).0].depth
    }

    fn frames_at(&self, step: usize) -> impl Iterator<Item = (&Frame, u32)> {
        let (frame, line) = self.place(step);
        let caller = |&(frame, _): &(&Frame, u32)| {
            (frame.depth > 0).then(|| (&self.frames[frame.caller], frame.from))
        };
        std::iter::successors(Some((&self.frames[frame], line)), caller)
    }

    /// The calls that are under way, the innermost first.
    pub fn stack(&self, step: usize) -> impl Iterator<Item = Call> {
        self.frames_at(step).map(move |(frame, line)| Call {
            function: frame.function.clone(),
            line,
            called_at: frame.called_at,
            locals: frame.variables.iter().filter_map(|variable| variable.at(step)).collect(),
        })
    }

    /// The innermost variable of that name. A condition is in lower case, so any case will do.
    pub(super) fn value(&self, name: &str, step: usize) -> Option<Json> {
        let find = |is_it: &dyn Fn(&str) -> bool| {
            let variables = self.frames_at(step).take(8).flat_map(|(frame, _)| &frame.variables);
            variables.filter(|it| is_it(&it.name)).find_map(|it| it.at(step))
        };
        Some(find(&|it| it == name).or_else(|| find(&|it| it.eq_ignore_ascii_case(name)))?.value)
    }

    /// What a variable of the call `levels` further out held just before `step`.
    pub(super) fn before(&self, name: &str, levels: usize, step: usize) -> Option<Json> {
        let (frame, _) = self.frames_at(step).nth(levels)?;
        Some(frame.variables.iter().find(|it| it.name == name)?.at(step - 1)?.value)
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.variables().any(|variable| variable.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.frames.iter().flat_map(|frame| &frame.variables)
    }

    /// The steps up to `step` that print something.
    pub fn logs(&self, step: usize) -> &[usize] {
        &self.logs[..self.logs.partition_point(|&at| at <= step)]
    }

    /// The step from which a variable of the last call has been `fit` without a break. Of several,
    /// it takes the one that `worth` puts highest.
    pub(crate) fn origin(
        &self,
        is_fit: &dyn Fn(&Json) -> bool,
        worth: &dyn Fn(&Json) -> usize,
    ) -> Option<usize> {
        let (frame, _) = self.frames_at(usize::MAX).next()?;
        let since = |variable: &Variable| {
            let values = variable
                .writes
                .iter()
                .rev()
                .map_while(|(step, json)| Some((*step, serde_json::from_str(json).ok()?)));
            let mut fitting = values.take_while(|(_, value)| is_fit(value));
            let (last, value) = fitting.next()?;
            // An argument was not made here.
            Some((worth(&value), fitting.last().map_or(last, |(step, _)| step)))
                .filter(|&(_, step)| step > frame.called_at)
        };
        frame
            .variables
            .iter()
            .filter_map(since)
            .max_by_key(|&(worth, step)| (worth, std::cmp::Reverse(step)))
            .map(|(_, step)| step)
    }

    /// The first step at which any variable has a NaN in it.
    pub(crate) fn first_nan(&self) -> Option<usize> {
        let writes = self.variables().flat_map(|variable| &variable.writes);
        writes.filter(|(_, json)| json.contains("\"NaN\"")).map(|&(step, _)| step).min()
    }
}
