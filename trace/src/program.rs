//! The events with which any program tells of its lines and its variables.

use crate::{Field, FieldType, Packed, events, words};

/// The text of any JSON value. It is empty where none was given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnyJson(pub String);

impl Field for AnyJson {
    const TYPE: FieldType = FieldType::Json;

    fn pack(&self, out: &mut Vec<u8>) {
        self.0.pack(out);
    }

    fn unpack(input: &mut Packed) -> Self {
        Self(Field::unpack(input))
    }
}

words! {
    /// Why a program returned nothing.
    pub enum Stop {
        /// It raised an exception.
        Threw = "threw",
        /// It could not be parsed.
        Syntax = "syntax",
        /// Its file could not be read.
        Unread = "unread",
        /// It lacks the function that was asked for.
        Missing = "missing",
        /// It ran too many statements.
        Steps = "steps",
        /// It took too long.
        Time = "time",
        /// It took too much memory.
        Memory = "memory",
        /// Its process ended.
        Crashed = "crashed",
        /// It printed what is no answer.
        Stray = "stray",
        /// It printed nothing.
        Silent = "silent",
    }
}

events! {
    /// What a program does, a line at a time.
    pub enum Program {
        /// The text that the lines are numbered in.
        Source("program.source", Stage) {
            /// All of it.
            text: String,
        },
        /// A line has run.
        Line("line", Step) {
            /// Its number, from 1.
            line: u32,
            /// Its code, for a trace that has no source.
            text: String,
            /// How its test came out.
            test: Option<bool>,
            /// The variables that it changed, by name.
            locals: AnyJson,
            /// Those of its callers, by their depth.
            outer: AnyJson,
            /// The variables that have gone out of scope.
            gone: Vec<String>,
        },
        /// A function is entered.
        Call("program.call", Step) {
            /// Its first line.
            line: u32,
            /// Its name.
            function: String,
            /// The line that calls it.
            from: u32,
            /// Its arguments, by name.
            locals: AnyJson,
            /// The variables of its callers that have changed, by their depth.
            outer: AnyJson,
        },
        /// A function is left.
        Return("program.return", Step) {
            /// The line that it is left from.
            line: u32,
            /// What it returns.
            value: AnyJson,
            /// The variables that this line changed, by name.
            locals: AnyJson,
            /// Those of its callers, by their depth.
            outer: AnyJson,
            /// The variables that have gone out of scope.
            gone: Vec<String>,
        },
        /// It prints something.
        Log("program.log", Step) {
            /// The line that does.
            line: u32,
            /// What it prints.
            text: String,
        },
        /// It cannot go on.
        Error("program.error", Stage) {
            /// The line that it is at.
            line: Option<u32>,
            /// What kind of trouble it is.
            kind: Stop,
            /// What was said of it.
            message: String,
        },
        /// The run is over.
        End("end", Stage) {
            /// What it came to.
            answer: AnyJson,
        },
    }
}
