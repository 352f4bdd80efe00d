//! Splices calls of the runtime into a program's text. No line moves.
//!
//! ```text
//!  function f(a) {     function f(a) {const $$f=$$in(1,"f");$$on($$f,1)&&$$call({a:()=>a});
//!    if (a > 0)          {$$on($$f,2)&&$$at({a:()=>a});if ($$test((a > 0)))
//!      return a;           {$$on($$f,3)&&$$at({a:()=>a});return $$out($$f,(a));}}
//!  }                   ;$$out($$f)}
//! ```
//!
//! `$$on` counts a step, and says whether anybody watches. If not, no closure is ever made.

use std::cell::Cell;

use oxc::ast::AstKind;
use oxc::ast::ast::*;
use oxc::ast_visit::{Visit, walk};
use oxc::semantic::{ScopeFlags, ScopeId, Scoping, SymbolId};
use oxc::span::GetSpan;

use crate::{Lines, SyntaxError};

/// Every statement lists its locals, so without a limit the text could grow quadratically.
const MOST_LOCALS: usize = 64;

pub(crate) fn splice(program: &Program, scoping: &Scoping) -> Result<String, SyntaxError> {
    let source = program.source_text;
    let mut splicer = Splicer {
        source,
        lines: Lines::of(source),
        scoping,
        scopes: Vec::new(),
        function: Context { first_scope: 0, has_this: false, is_followed: true },
        next_name: None,
        edits: Vec::new(),
        error: None,
    };
    splicer.visit_program(program);
    let mut edits = splicer.error.map_or(Ok(splicer.edits), Err)?;

    // The sort is stable, and edits at one place were made from the outside in and back out.
    edits.sort_by_key(|(span, _)| span.start);
    let (mut text, mut done) = (String::new(), 0);
    for (span, new) in edits {
        text.push_str(&source[done..done.max(span.start as usize)]);
        text.push_str(&new);
        done = done.max(span.end as usize);
    }
    Ok(text + &source[done..])
}

struct Splicer<'s> {
    source: &'s str,
    lines: Lines,
    scoping: &'s Scoping,
    /// Those that are open, the innermost last.
    scopes: Vec<Option<ScopeId>>,
    function: Context,
    /// What a function that starts at this offset is called, if it has no name of its own.
    next_name: Option<(u32, String)>,
    edits: Vec<(Span, String)>,
    error: Option<SyntaxError>,
}

/// The function whose statements are being visited.
#[derive(Clone, Copy)]
struct Context {
    first_scope: usize,
    has_this: bool,
    /// A generator leaves the stack and comes back, so its steps are counted but not shown.
    is_followed: bool,
}

impl Splicer<'_> {
    fn insert(&mut self, at: u32, text: impl Into<String>) {
        self.edits.push((Span::empty(at), text.into()));
    }

    fn replace(&mut self, span: Span, text: &str) {
        let breaks = "\n".repeat(span.source_text(self.source).matches('\n').count());
        self.edits.push((span, format!("{text}{breaks}")));
    }

    /// An expression that counts a step at `at`, and hands `hook` the locals declared by `horizon`.
    fn report(&self, hook: &str, at: u32, horizon: u32) -> String {
        let line = self.lines.at(at);
        if !self.function.is_followed {
            return format!("$$on(null,{line})");
        }
        let scopes = self.scopes.iter().skip(self.function.first_scope).flatten();
        let mut symbols: Vec<_> =
            scopes.flat_map(|&it| self.scoping.iter_bindings_in(it)).collect();
        let start = |symbol: &SymbolId| self.scoping.symbol_span(*symbol).start;
        symbols.retain(|it| self.scoping.symbol_flags(*it).is_variable() && start(it) < horizon);
        symbols.sort_by_key(start);
        let names = symbols.iter().take(MOST_LOCALS).map(|&it| self.scoping.symbol_name(it));
        let this = self.function.has_this.then_some("this");
        let readers: String =
            this.into_iter().chain(names).map(|it| format!("{it}:()=>{it},")).collect();
        format!("$$on($$f,{line})&&$${hook}({{{readers}}})")
    }

    /// Has a test report how it came out.
    fn test(&mut self, before: &str, test: &Expression) {
        let hook = if self.function.is_followed { "$$test" } else { "" };
        self.insert(test.span().start, format!("{before}{hook}(("));
        self.visit_expression(test);
        self.insert(test.span().end, "))");
    }

    /// The test of a loop, which starts a turn of it.
    fn loop_test(&mut self, at: u32, test: &Expression) {
        self.test(&(self.report("turn", at, test.span().end) + ","), test);
    }

    /// The body of a loop that has no test.
    fn loop_body(&mut self, at: u32, body: &Statement) {
        self.insert(
            body.span().start,
            format!("{{{};", self.report("turn", at, body.span().start)),
        );
        self.visit_statement(body);
        self.insert(body.span().end, "}");
    }

    /// Visits a function's body. Its parameters have been visited, and its scope is open.
    fn body(&mut self, name: &str, start: u32, context: Context, body: Body) {
        let outer = std::mem::replace(&mut self.function, context);
        let span = match body {
            Body::Block(block) => block.span,
            Body::Expression(expression) => expression.span(),
        };
        let report = self.report("call", start, span.start);
        let (enter, leave) = match context.is_followed {
            true => {
                let (line, name) = (self.lines.at(start), serde_json::Value::from(name));
                (format!(";const $$f=$$in({line},{name});{report};"), "$$out($$f")
            }
            false => (format!(";{report};"), "(0"),
        };
        match body {
            Body::Block(block) => {
                self.insert(
                    block.directives.last().map_or(span.start + 1, |it| it.span.end),
                    enter,
                );
                self.visit_statements(&block.statements);
                self.insert(span.end - 1, format!(";{leave})"));
            }
            Body::Expression(expression) => {
                self.insert(span.start, format!("{{{enter}return {leave},("));
                self.visit_expression(expression);
                self.insert(span.end, "))}");
            }
        }
        self.function = outer;
    }

    fn name_of(&mut self, function: Span) -> String {
        let given = self.next_name.take().filter(|(start, _)| *start == function.start);
        given.map_or_else(|| "λ".to_owned(), |(_, name)| name)
    }

    /// Takes away `import` and `export`, since an answer runs as a plain script.
    fn unwrap_module(&mut self, statement: &Statement) {
        let span = statement.span();
        match statement {
            Statement::ExportDeclaration(it) => {
                self.replace(Span::new(span.start, it.declaration.span().start), ";");
            }
            Statement::ExportDefaultDeclaration(it) => {
                let is_named = match &it.declaration {
                    ExportDefaultDeclarationKind::FunctionDeclaration(it) => it.id.is_some(),
                    ExportDefaultDeclarationKind::ClassDeclaration(it) => it.id.is_some(),
                    other => !other.is_expression(),
                };
                let keywords = Span::new(span.start, it.declaration.span().start);
                self.replace(keywords, if is_named { ";" } else { ";module.exports=" });
            }
            Statement::ImportDeclaration(it) => {
                let mut names = it.specifiers.iter().flatten().map(|it| it.local().symbol_id());
                let is_used =
                    |name| self.scoping.get_resolved_references(name).any(|it| it.is_value());
                if names.any(is_used) {
                    let message = "An answer is one file, and can import nothing".to_owned();
                    self.error
                        .get_or_insert(SyntaxError { line: self.lines.at(span.start), message });
                }
                self.replace(span, ";");
            }
            _ => self.replace(span, ";"),
        }
    }
}

#[derive(Clone, Copy)]
enum Body<'b, 'a> {
    Block(&'b FunctionBody<'a>),
    Expression(&'b Expression<'a>),
}

/// Whether a declaration does anything worth a step. To define a helper is not.
fn is_worth_a_step(declaration: &VariableDeclaration) -> bool {
    let is_helper = |it: &VariableDeclarator| it.init.as_ref().is_some_and(Expression::is_function);
    !declaration.declare && !declaration.declarations.iter().all(is_helper)
}

impl<'a> Visit<'a> for Splicer<'_> {
    fn enter_scope(&mut self, _: ScopeFlags, scope: &Cell<Option<ScopeId>>) {
        self.scopes.push(scope.get());
    }

    fn leave_scope(&mut self) {
        self.scopes.pop();
    }

    fn enter_node(&mut self, node: AstKind<'a>) {
        let (name, value) = match node {
            AstKind::VariableDeclarator(it) => (it.id.span(), it.init.as_ref().map(GetSpan::span)),
            AstKind::MethodDefinition(it) => (it.key.span(), Some(it.value.span)),
            AstKind::ObjectProperty(it) => (it.key.span(), Some(it.value.span())),
            AstKind::PropertyDefinition(it) => {
                (it.key.span(), it.value.as_ref().map(GetSpan::span))
            }
            _ => return,
        };
        self.next_name = value.map(|it| (it.start, name.source_text(self.source).to_owned()));
    }

    fn visit_statement(&mut self, statement: &Statement<'a>) {
        let Span { start, end, .. } = statement.span();
        let variables = match statement {
            Statement::VariableDeclaration(it) => Some(it),
            Statement::ExportDeclaration(it) => match &it.declaration {
                Declaration::VariableDeclaration(it) => Some(it),
                _ => None,
            },
            _ => None,
        };
        // Braces keep a hook with its statement under an `if`, but would end the scope of a `let`.
        let (is_step, is_braced) = match statement {
            Statement::VariableDeclaration(it) if it.kind.is_var() && !it.declare => (true, true),
            _ if let Some(variables) = variables => (is_worth_a_step(variables), false),
            Statement::ExpressionStatement(it) => (true, !it.expression.is_super_call_expression()),
            Statement::BlockStatement(_)
            | Statement::EmptyStatement(_)
            | Statement::TryStatement(_)
            | Statement::WhileStatement(_)
            | Statement::DoWhileStatement(_) => (false, false),
            _ => [!statement.is_declaration() && !statement.is_module_declaration(); 2].into(),
        };
        if is_step {
            let report = self.report("at", start, if variables.is_some() { end } else { start });
            self.insert(start, format!("{}{report};", if is_braced { '{' } else { ';' }));
        }
        if statement.is_module_declaration() {
            self.unwrap_module(statement);
        }
        walk::walk_statement(self, statement);
        if is_braced {
            self.insert(end, "}");
        }
    }

    /// Nothing may come between a label and its loop.
    fn visit_labeled_statement(&mut self, it: &LabeledStatement<'a>) {
        walk::walk_statement(self, &it.body);
    }

    /// A namespace's `export` is no module's.
    fn visit_ts_module_block(&mut self, it: &TSModuleBlock<'a>) {
        it.body.iter().for_each(|statement| walk::walk_statement(self, statement));
    }

    fn visit_if_statement(&mut self, it: &IfStatement<'a>) {
        self.test("", &it.test);
        self.visit_statement(&it.consequent);
        it.alternate.iter().for_each(|statement| self.visit_statement(statement));
    }

    fn visit_while_statement(&mut self, it: &WhileStatement<'a>) {
        self.loop_test(it.span.start, &it.test);
        self.visit_statement(&it.body);
    }

    fn visit_do_while_statement(&mut self, it: &DoWhileStatement<'a>) {
        self.visit_statement(&it.body);
        self.loop_test(it.test.span().start, &it.test);
    }

    fn visit_for_statement(&mut self, it: &ForStatement<'a>) {
        self.scopes.push(it.scope_id.get());
        it.init.iter().for_each(|init| self.visit_for_statement_init(init));
        it.test.iter().for_each(|test| self.loop_test(it.span.start, test));
        if let Some(update) = &it.update {
            let start = update.span().start;
            self.insert(start, self.report("at", it.span.start, start) + ",");
            self.visit_expression(update);
        }
        match it.test {
            Some(_) => self.visit_statement(&it.body),
            None => self.loop_body(it.span.start, &it.body),
        }
        self.scopes.pop();
    }

    fn visit_for_of_statement(&mut self, it: &ForOfStatement<'a>) {
        self.scopes.push(it.scope_id.get());
        self.visit_for_statement_left(&it.left);
        self.visit_expression(&it.right);
        self.loop_body(it.span.start, &it.body);
        self.scopes.pop();
    }

    fn visit_for_in_statement(&mut self, it: &ForInStatement<'a>) {
        self.scopes.push(it.scope_id.get());
        self.visit_expression(&it.right);
        self.loop_body(it.span.start, &it.body);
        self.scopes.pop();
    }

    fn visit_return_statement(&mut self, it: &ReturnStatement<'a>) {
        match &it.argument {
            _ if !self.function.is_followed => walk::walk_return_statement(self, it),
            Some(value) => {
                self.insert(value.span().start, " $$out($$f,(");
                self.visit_expression(value);
                self.insert(value.span().end, "))");
            }
            None => self.insert(it.span.start + "return".len() as u32, " $$out($$f)"),
        }
    }

    fn visit_function(&mut self, it: &Function<'a>, _: ScopeFlags) {
        let Some(body) = &it.body else { return };
        let name = it.name().map_or_else(|| self.name_of(it.span), |name| name.to_string());
        let context = Context {
            first_scope: self.scopes.len(),
            has_this: body.span.source_text(self.source).contains("this"),
            is_followed: !it.generator && !it.r#async,
        };
        self.scopes.push(it.scope_id.get());
        self.visit_formal_parameters(&it.params);
        self.body(&name, it.span.start, context, Body::Block(body));
        self.scopes.pop();
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        let name = self.name_of(it.span);
        let context =
            Context { first_scope: self.scopes.len(), has_this: false, is_followed: !it.r#async };
        self.scopes.push(it.scope_id.get());
        self.visit_formal_parameters(&it.params);
        let body = match &it.body {
            ArrowFunctionBody::FunctionBody(block) => Body::Block(block),
            expression => Body::Expression(expression.to_expression()),
        };
        self.body(&name, it.span.start, context, body);
        self.scopes.pop();
    }
}
