//! The finished path, and the character that walks it.

use std::marker::PhantomData;

use navtrace_engine::funnel::{CheckEvent, PathState};
use navtrace_engine::geometry::{Point, path_length, point_along};
use navtrace_engine::pipeline::NavmeshEnd;
use navtrace_engine::route::{PathEnd, Status};
use navtrace_engine::trace::Event;

use super::show::{REST, WALK};
use super::{Route, draw_obstacle, obstacle};
use crate::lesson::{Layer, Line, Listing, Stage, View};
use crate::scene::{Sketch, props};
use crate::stages::funnel::check::draw_flaw;
use crate::stages::funnel::corridor::{draw_centre_path, draw_corridor};
use crate::stages::funnel::portals::draw_faintly;
use crate::stages::plan::Outcome;
use crate::stages::plan::settings::FUNNEL;
use crate::stages::search::PATH_LENGTH;
use crate::text::{Text, num};

/// The last event of a query, which is an `E`.
pub(crate) struct Arrival<E>(PhantomData<E>);

impl<E: Event> Stage for Arrival<E> {
    type Event = E;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Done", "끝"),
        lines: &[Line::new("walk(path)", &[NavmeshEnd::KIND.End, PathEnd::KIND.End])],
    }];

    fn say(view: &View, _: E) -> String {
        let lang = view.lang;
        let outcome = view.fact::<Outcome>();
        let (length, centre) =
            (num(path_length(&outcome.path)), num(path_length(&outcome.centre_path)));
        let has_failed = view.trace.events.has(CheckEvent::KIND.KeepFirst);
        match (outcome.status, obstacle(view)) {
            (_, Some(obstacle)) => Route::say(view, obstacle),
            (Some(Status::Found), _) if has_failed => say!(
                lang,
                "The character walks a path of {length} that failed its check. Tap a bend to ask why it is there.",
                "캐릭터가 검사에 실패한 길(길이 {length})을 걷습니다. 꺾인 곳을 눌러 이유를 물어보세요.",
            ),
            (Some(Status::Found), _)
                if outcome.centre_path.is_empty() || outcome.centre_path == outcome.path =>
            {
                say!(
                    lang,
                    "The path is {length} long. Tap anything to ask why it is there.",
                    "길이는 {length}입니다. 아무것이나 눌러 이유를 물어보세요."
                )
            }
            (Some(Status::Found), _) => say!(
                lang,
                "The path is {length} long, where the centre path was {centre}. Tap a bend to ask why it is there.",
                "중심 길은 {centre}, 곧은 길은 {length}입니다. 꺾인 곳을 눌러 이유를 물어보세요.",
            ),
            _ => say!(lang, "There is no path.", "길이 없습니다."),
        }
    }

    fn draw(view: &View, _: Option<E>, sketch: &mut Sketch) {
        let outcome = view.fact::<Outcome>();
        let pull = view.state::<PathState>();

        draw_obstacle(view, sketch);
        draw_corridor(view, sketch);
        draw_faintly(view, sketch, pull.portals, 1.0);
        let is_straightened = outcome.path != pull.centre_path;
        draw_centre_path(sketch, &pull.centre_path, !is_straightened);
        if is_straightened {
            props::taut_path(sketch, &outcome.path);
        }
        draw_flaw(view, sketch);
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Outcome { path, centre_path, .. } = view.fact();
        let lengths = [(PATH_LENGTH, path), (Text::new("Centre path", "중심 길"), centre_path)];
        let found = lengths.into_iter().filter(|(_, path)| !path.is_empty());
        found.map(|(title, path)| (title, num(path_length(path)))).collect()
    }
}

/// A length for a headline: whole, unless that would leave too little of it.
pub(super) fn round_length(path: &[Point]) -> String {
    let length = path_length(path);
    num(if length >= 100.0 { length.round() } else { length })
}

pub(crate) struct Walker;

impl Layer for Walker {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let outcome = view.fact::<Outcome>();
        let path = &outcome.path;
        let share = match view.phase().map(|(phase, progress)| (phase.title, progress)) {
            _ if !view.is_live && view.step < view.trace.events.len() => return,
            Some((WALK, progress)) => progress * progress * (3.0 - 2.0 * progress),
            Some((REST, _)) => 1.0,
            _ => 0.0,
        };
        let walked = share * path_length(path);
        if let Some((at, leg)) = point_along(path, walked) {
            let heading = path.get(leg + 1).map_or(Point::ZERO, |&next| next - path[leg]);
            let stride = if share < 1.0 { walked / sketch.pixels(7.0) } else { 0.0 };
            props::character(sketch, at, heading, stride);
        }
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let lang = view.lang;
        let Outcome { path, centre_path, .. } = view.fact();
        let (centre, straight) = (round_length(centre_path), round_length(path));
        if path.is_empty() || !(view.is_live || view.step == view.trace.events.len()) {
            Vec::new()
        } else if centre_path.is_empty() {
            vec![say!(lang, "path {straight}", "길이 {straight}")]
        } else if !FUNNEL.is_on(&view.trace.scenario) {
            vec![say!(lang, "centre path {centre}", "중심 길 {centre}")]
        } else {
            vec![say!(
                lang,
                "centre path {centre} → straight path {straight}",
                "중심 길 {centre} → 곧은 길 {straight}"
            )]
        }
    }
}
