//! What the user has set in the debugger, and how a link spells it.

use navtrace_engine::debug::{Breakpoint, Condition, Target};
use navtrace_engine::mesh::{Edge, Triangle, VertexId};
use navtrace_engine::trace::{FieldType, Subject, event_types};

use super::Spot;
use crate::lesson::Lesson;
use crate::text::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    /// The thing whose story shows.
    pub selected: Option<Subject>,
    pub breakpoints: Vec<Breakpoint>,
    /// In order.
    pub bookmarks: Vec<Spot>,
    /// The folded blocks of pseudocode, by their listing's title and their first line.
    pub folds: Vec<(Text, usize)>,
}

impl Annotations {
    pub(super) const KEYS: [&str; 4] = ["why", "break", "mark", "fold"];

    /// Those that mean the same in any run of the lesson.
    pub fn of_the_code(&self) -> Self {
        Self { selected: None, bookmarks: Vec::new(), ..self.clone() }
    }

    /// Those that a link can name. It cannot name a thing of which the lesson's events never speak.
    pub fn portable(&self, lesson: &Lesson) -> Self {
        let mut portable = Self::default();
        self.pairs().iter().for_each(|(key, value)| _ = portable.take(lesson, key, value));
        portable
    }

    pub(super) fn pairs(&self) -> Vec<(&'static str, String)> {
        let breakpoint = |Breakpoint { target, condition }: &Breakpoint| {
            let target = match target {
                Target::Types(names) => names.join(","),
                Target::Subject(subject) => write_subject(*subject),
                Target::Line(line) => line.to_string(),
                Target::Foreign(name) => format!("~{name}"),
            };
            condition.as_ref().map_or(target.clone(), |condition| format!("{target}@{condition}"))
        };
        let mut pairs = Vec::from_iter(self.selected.map(|it| ("why", write_subject(it))));
        pairs.extend(self.breakpoints.iter().map(|it| ("break", breakpoint(it))));
        pairs.extend(self.bookmarks.iter().map(|spot| ("mark", spot.to_string())));
        let fold = |(title, head): &(Text, usize)| ("fold", format!("{}:{}", title.en, head + 1));
        pairs.extend(self.folds.iter().map(fold));
        pairs
    }

    /// Reads the value of one of [`KEYS`](Self::KEYS).
    pub(super) fn take(&mut self, lesson: &Lesson, key: &str, value: &str) -> Option<()> {
        match key {
            "why" => self.selected = Some(read_subject(lesson, value)?),
            "break" => self.breakpoints.push(read_breakpoint(lesson, value)?),
            "mark" => {
                let spot = Spot::parse(value)?;
                if let Err(place) = self.bookmarks.binary_search(&spot) {
                    self.bookmarks.insert(place, spot);
                }
            }
            _ => {
                let (title, line) = value.rsplit_once(':')?;
                let head = line.parse::<usize>().ok()?.checked_sub(1)?;
                let mut listings = lesson.stages.code().filter(|it| it.title.en == title);
                self.folds.push((listings.find(|it| head < it.lines.len())?.title, head));
            }
        }
        Some(())
    }
}

fn read_breakpoint(lesson: &Lesson, text: &str) -> Option<Breakpoint> {
    let (target, condition) = match text.split_once('@') {
        Some((target, condition)) => (target, Some(Condition::parse(condition)?)),
        None => (text, None),
    };
    let declared =
        |name| event_types(lesson.stages.events).map(|kind| kind.name).find(|it| *it == name);
    let types = || target.split(',').map(declared).collect::<Option<_>>().map(Target::Types);
    let foreign = || Some(Target::Foreign(target.strip_prefix('~')?.to_owned()));
    let line = || target.parse().ok().map(Target::Line);
    let target = read_subject(lesson, target)
        .map(Target::Subject)
        .or_else(types)
        .or_else(foreign)
        .or_else(line)?;
    Some(Breakpoint { target, condition })
}

/// As in `portal:7` or `triangle:5,9,12`.
fn write_subject(subject: Subject) -> String {
    let listed = |ids: &[VertexId]| Vec::from_iter(ids.iter().map(|id| id.0.to_string())).join(",");
    match subject {
        Subject::Numbered(noun, number) => format!("{noun}:{number}"),
        Subject::Edge(edge) => format!("edge:{}", listed(&edge.0)),
        Subject::Triangle(triangle) => format!("triangle:{}", listed(&triangle.corners())),
    }
}

fn read_subject(lesson: &Lesson, text: &str) -> Option<Subject> {
    let (noun, numbers) = text.split_once(':')?;
    let numbers: Vec<u32> = numbers.split(',').map(|it| it.parse().ok()).collect::<Option<_>>()?;
    match (noun, &numbers[..]) {
        ("edge", &[a, b]) => Some(Edge([a, b].map(VertexId)).into()),
        ("triangle", &[a, b, c]) => Some(Triangle::new([a, b, c].map(VertexId)).into()),
        (_, &[number]) => {
            let mut fields = event_types(lesson.stages.events).flat_map(|kind| kind.fields);
            Some(Subject::Numbered(fields.find_map(|field| noun_in(field.kind, noun))?, number))
        }
        _ => None,
    }
}

/// The declaration's own copy of `noun`, if a field of this kind names such things.
fn noun_in(kind: FieldType, noun: &str) -> Option<&'static str> {
    match kind {
        FieldType::Id(own) => (own == noun).then_some(own),
        FieldType::Optional(inner) | FieldType::List(inner) => noun_in(*inner, noun),
        FieldType::Object(fields) => fields.iter().find_map(|field| noun_in(field.kind, noun)),
        _ => None,
    }
}
