//! Anybody's program: its lines, its variables, and what it draws.

mod history;
mod marks;
mod variables;
mod words;

use navtrace_engine::debug::Condition;
use navtrace_engine::trace::{Draw, Program, Record};
use serde_json::Value as Json;

pub use self::history::{Call, History, Local};
pub(crate) use self::marks::Marks;
pub(crate) use self::variables::{Variables, draw_point_list, hue, points_in};
pub(crate) use self::words::stop_words;
use crate::lesson::{Board, Debuggee, Phase, Show, Stage, View};
use crate::messages::{fields_text, foreign_fields, json_text, json_value, quote};
use crate::scene::ink;
use crate::text::{Message, Text, num, point};

pub(crate) const BOARD: Board = Board {
    bounds: |view| view.fact::<marks::Extent>().0,
    backdrop: |_, sketch| sketch.sky(ink::NIGHT),
    ..Board::FLAT
};

pub(crate) struct Lines;

impl Stage for Lines {
    type Event = Program;

    const DEBUGGEE: Option<&dyn Debuggee> = Some(&Self);

    fn say(view: &View, event: Program) -> String {
        words::say(view, event)
    }
}

impl Stage for Marks {
    type Event = Draw;

    const DEBUGGEE: Option<&dyn Debuggee> = Some(&Lines);

    fn say(view: &View, event: Draw) -> String {
        let lang = view.lang;
        match event {
            Draw::Point { at, .. } => {
                say!(lang, "It draws a point at {at}.", "{at}에 점을 그립니다.", at = point(at))
            }
            Draw::Line { from, to, .. } => say!(
                lang,
                "It draws a line from {from} to {to}.",
                "{from}에서 {to}까지 선을 그립니다.",
                from = point(from),
                to = point(to),
            ),
            Draw::Polygon { points, .. } => {
                say!(
                    lang,
                    "It draws a polygon of {n} corners.",
                    "정점이 {n}개인 다각형을 그립니다.",
                    n = points.len()
                )
            }
            Draw::Circle { at, radius, .. } => say!(
                lang,
                "It draws a circle of radius {radius} about {at}.",
                "{at} 둘레에 반지름이 {radius}인 원을 그립니다.",
                radius = num(radius),
                at = point(at),
            ),
            Draw::Text { at, text, .. } => {
                say!(
                    lang,
                    "It writes “{text}” at {at}.",
                    "{at}에 “{text}” 글자를 씁니다.",
                    text = quote(&text),
                    at = point(at)
                )
            }
            Draw::Clear {} => {
                say!(lang, "It wipes all that it has drawn.", "그린 것을 모두 지웁니다.")
            }
        }
    }
}

/// The value that `path` names, such as `apex.x`, `route[2]` or `open.length`.
fn look_up(path: &str, root: &dyn Fn(&str) -> Option<Json>) -> Option<Json> {
    let mut names = path.split(['.', '[', ']']).filter(|name| !name.is_empty());
    let first = root(names.next()?)?;
    names.try_fold(first, |value, name| {
        let items = value.get("items").unwrap_or(&value).as_array();
        let index = || name.parse().ok().or_else(|| navtrace_judge::read_index(&root(name)?));
        match (value.get(name), name) {
            (Some(field), _) => Some(field.clone()),
            (None, "length" | "size") => Some(items?.len().into()),
            (None, _) => items?.get(index()?).cloned(),
        }
    })
}

impl Debuggee for Lines {
    fn depth(&self, view: &View, step: usize) -> usize {
        History::of(view).depth(step)
    }

    fn holds(&self, view: &View, condition: &Condition, record: &Record) -> bool {
        let fields = foreign_fields(record).unwrap_or_default();
        let root = |name: &str| {
            fields.get(name).cloned().or_else(|| History::of(view).value(name, record.step))
        };
        let Some(value) = look_up(condition.field(), &root) else { return condition.holds(record) };
        // The other side may be a variable too.
        let other = look_up(condition.operand(), &root);
        let resolved = other.map(|it| {
            condition.against(&if it.is_number() { it.to_string() } else { json_text(&it, 200) })
        });
        resolved.as_ref().unwrap_or(condition).passes(&json_value(&value))
    }

    fn admit(&self, view: &View, condition: &Condition) -> Result<(), Message> {
        let name = condition.field().split(['.', '[']).next().unwrap_or_default();
        let (events, history) = (&view.trace.events, History::of(view));
        let has_it = |record: Record| {
            record.gives(name) || foreign_fields(&record).is_some_and(|it| it.contains_key(name))
        };
        if history.knows(name) || events.iter().any(has_it) {
            return Ok(());
        }
        Err(message!(
            "This run has no variable or field `{name}`.",
            "이번 실행에는 `{name}` 변수나 필드가 없습니다.",
            name = quote(name),
        ))
    }

    fn say_foreign(&self, record: Record) -> String {
        format!("`{}` {}", quote(record.name()), fields_text(&record))
    }

    fn has_lines(&self, view: &View) -> bool {
        !History::of(view).source.is_empty()
    }
}

/// Plays the whole run at one pace. It opens with this sentence.
pub(crate) struct Playback(pub(crate) Text);

impl Show for Playback {
    fn introduction(&self) -> Text {
        self.0
    }

    fn phases(&self, view: &View) -> Vec<Phase> {
        let steps = view.trace.events.len();
        let playing = Phase::new(
            Text::new("Running", "실행"),
            (steps as f64 / 8.0).clamp(1.0, 30.0),
            0..=steps,
        );
        vec![Phase { hold: 3.0, ..playing }]
    }

    fn caption(&self, _: &View) -> Option<String> {
        None
    }
}
