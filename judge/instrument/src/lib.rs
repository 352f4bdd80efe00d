//! Rewrites an answer so that it reports to the hooks of `judge/src/runtime.js`.
//!
//! ```text
//!  source ──parse──▶ hooks spliced into the text ──parse, strip the types──▶ JavaScript
//! ```
//!
//! Each hook is given its line as a number, so no source map is needed.

mod hooks;

use std::path::Path;

use oxc::allocator::Allocator;
use oxc::ast::ast::Program;
use oxc::codegen::Codegen;
use oxc::diagnostics::Diagnostics;
use oxc::parser::{ParseOptions, Parser};
use oxc::semantic::{Scoping, SemanticBuilder};
use oxc::span::SourceType;
use oxc::transformer::{TransformOptions, Transformer};
use serde::Serialize;

/// Why a text is no program.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SyntaxError {
    /// Counted from 1.
    pub line: u32,
    pub message: String,
}

/// The statements of `source` as a script with no types, imports or exports.
pub fn instrument(source: &str) -> Result<String, SyntaxError> {
    let arena = Allocator::default();
    let (program, scoping) = parse(&arena, source, SourceType::ts().with_unambiguous(true))?;
    let hooked = hooks::splice(&program, &scoping)?;

    let (mut program, scoping) = parse(&arena, &hooked, SourceType::ts().with_script(true))?;
    let stripped = Transformer::new(&arena, Path::new("answer.ts"), &TransformOptions::default())
        .build_with_scoping(scoping, &mut program);
    first_error(&stripped.diagnostics, &hooked)?;
    Ok(Codegen::new().build(&program).code)
}

/// [`instrument`] for the page, with its `Result` as JSON.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = instrument)]
pub fn instrument_as_json(source: &str) -> String {
    serde_json::to_string(&instrument(source)).unwrap_or_default()
}

fn parse<'a>(
    arena: &'a Allocator,
    text: &'a str,
    kind: SourceType,
) -> Result<(Program<'a>, Scoping), SyntaxError> {
    let options = ParseOptions { parse_regular_expression: true, ..ParseOptions::default() };
    let parsed = Parser::new(arena, text, kind).with_options(options).parse();
    first_error(&parsed.diagnostics, text)?;
    let analyser = SemanticBuilder::new().with_check_syntax_error(true).with_enum_eval(true);
    let analysed = analyser.build(&parsed.program);
    first_error(&analysed.diagnostics, text)?;
    let scoping = analysed.semantic.into_scoping();
    Ok((parsed.program, scoping))
}

fn first_error(diagnostics: &Diagnostics, text: &str) -> Result<(), SyntaxError> {
    let Some(error) = diagnostics.errors().next() else { return Ok(()) };
    // The other labels say where a bracket was opened, or a name first declared.
    let offset = error.labels.iter().map(|label| label.offset() as usize).max();
    let line = Lines::of(text).at(offset.unwrap_or(usize::MAX).min(text.trim_end().len()) as u32);
    Err(SyntaxError { line, message: error.message.to_string() })
}

/// Where each line of a text ends.
struct Lines(Vec<u32>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset as u32).collect())
    }

    fn at(&self, offset: u32) -> u32 {
        self.0.partition_point(|&end| end < offset) as u32 + 1
    }
}
