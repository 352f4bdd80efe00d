//! The live show: a clock that moves along the trace, and a character that walks the result.

use std::ops::RangeInclusive;

use navtrace_engine::atlas::Atlas;
use navtrace_engine::delaunay::DelaunayEvent;
use navtrace_engine::funnel::{CorridorEvent, FunnelEvent, PortalEvent};
use navtrace_engine::geometry::{Point, path_length, point_along};
use navtrace_engine::polyanya::PolyanyaEvent;
use navtrace_engine::trace::{Event, EventType, Record};

use super::arrival::round_length;
use super::obstacle;
use crate::lesson::{Phase, Show, View};
use crate::scene::{Sketch, ink};
use crate::stages::funnel::corridor::{draw_centre_path, draw_corridor};
use crate::stages::funnel::portals::draw_faintly;
use crate::stages::funnel::retry_step;
use crate::stages::plan::Outcome;
use crate::text::{Text, count};

/// The character's speed in a room 160 wide. Other maps are walked at the same pace on screen.
const WALKING_SPEED: f64 = 45.0;
const ROOM_WIDTH: f64 = 160.0;
const LONGEST_WALK: f64 = 3.0;

const TRIANGULATE: Text = Text::new("Inserting", "점 넣기");
const CONES: Text = Text::new("Searching", "탐색");
const PULL: Text = Text::new("Pulling", "당기기");
const CORRIDOR: Text = Text::new("Corridor", "삼각형 줄");
const CENTRE_PATH: Text = Text::new("Centre path", "중심 길");
const FIRST_TRY: Text = Text::new("First try", "첫 시도");
const STRAIGHT_PATH: Text = Text::new("Straight path", "곧은 길");
pub(crate) const WALK: Text = Text::new("Walking", "걷기");
pub(crate) const REST: Text = Text::new("Done", "끝");

pub(crate) struct Journey;

impl Show for Journey {
    fn phases(&self, view: &View) -> Vec<Phase> {
        let atlas = view.fact::<Atlas>();
        let outcome = view.fact::<Outcome>();
        let (trace, events) = (view.trace, &view.trace.events);
        let end = events.len();
        let span = |is_wanted: &dyn Fn(&Record) -> bool| {
            Some(events.iter().find(is_wanted)?.step..=events.iter().rfind(is_wanted)?.step)
        };
        let stage = |owns: fn(&EventType) -> bool| span(&|record| owns(record.kind));
        let paced = |steps: &RangeInclusive<usize>, each: f64| {
            (each * steps.clone().count() as f64).clamp(1.5, 9.0)
        };
        let mut phases = Vec::<Phase>::new();
        let mut add = |title, seconds, steps| {
            let is_opening =
                title == WALK && phases.first().is_some_and(|first| first.title == CORRIDOR);
            phases.push(Phase { is_opening, ..Phase::new(title, seconds, steps) });
        };

        if let Some(corridor) = stage(CorridorEvent::owns) {
            let (first, last) = corridor.into_inner();
            add(CORRIDOR, 1.4, (first + 1).min(last)..=(first + 1).max(last - 1).min(last));
            add(CENTRE_PATH, 1.1, last..=last);
            let retry = retry_step(view);
            if let Some(retry) = retry {
                add(FIRST_TRY, 1.8, last + 1..=retry - 1);
            }
            if stage(PortalEvent::owns).is_some() {
                add(STRAIGHT_PATH, 1.4, retry.unwrap_or(last + 1)..=end - 1);
            }
        } else if let Some(steps) = stage(PolyanyaEvent::owns).filter(|_| obstacle(view).is_none())
        {
            add(CONES, paced(&steps, 0.02), steps);
        } else if let Some(steps) = stage(FunnelEvent::owns) {
            add(PULL, paced(&steps, 0.16), steps);
        } else if let Some(steps) =
            stage(DelaunayEvent::owns).filter(|_| trace.world.start.is_none())
        {
            add(TRIANGULATE, paced(&steps, 0.1), steps);
        }

        let walked = path_length(&outcome.path);
        let seconds = match trace.scenario.map {
            None => walked / WALKING_SPEED,
            Some(_) => (walked * ROOM_WIDTH / atlas.bounds.extent() / WALKING_SPEED).max(1.5),
        };
        if walked > 0.0 && seconds > 0.0 {
            add(WALK, seconds.min(LONGEST_WALK), end..=end);
        }
        add(REST, if walked > 0.0 { 0.9 } else { 3.0 }, end..=end);
        phases
    }

    fn caption(&self, view: &View) -> Option<String> {
        let lang = view.lang;
        let outcome = view.fact::<Outcome>();
        let (centre, straight) = (round_length(&outcome.centre_path), round_length(&outcome.path));
        let (phase, _) = view.phase()?;
        Some(match phase.title {
            TRIANGULATE => say!(
                lang,
                "Each new point removes the triangles whose circumcircles hold it, and fills the hole. Tap to add a point.",
                "새 점은 자기를 외접원 안에 품은 삼각형을 없애고 그 구멍을 메웁니다. 화면을 눌러 점을 더해 보세요.",
            ),
            CONES => say!(
                lang,
                "Cones of sight spread from the start and turn at corners, the most promising first.",
                "시작점에서 시야가 부채꼴로 퍼지다가 모서리에서 꺾입니다. 가장 유망한 것부터 확장합니다.",
            ),
            PULL => say!(
                lang,
                "The funnel narrows at each portal. Where its sides cross, the path bends.",
                "깔때기(퍼널)는 문(포털)을 지날 때마다 좁아집니다. 두 변이 엇갈리는 곳에서 길이 꺾입니다.",
            ),
            CORRIDOR => say!(
                lang,
                "A* finds a corridor of {n} triangles from the flag to the pin.",
                "A*가 깃발에서 핀까지 이어지는 삼각형 줄(통로)을 찾습니다. 삼각형은 {n}개입니다.",
                n = count(phase.steps.clone().count()),
            ),
            CENTRE_PATH => say!(
                lang,
                "Joining the triangles’ centres gives a zigzag, {centre} long.",
                "삼각형의 중심을 이으면 지그재그가 됩니다. 길이는 {centre}입니다.",
            ),
            FIRST_TRY => say!(
                lang,
                "This path, {n} long, fails its check. Perhaps left and right are swapped: try them the other way.",
                "길이가 {n}인 이 길은 검사에 실패합니다. 좌우가 바뀐 것 같으니 뒤집어서 다시 해 봅니다.",
                n = round_length(&first_try(view)),
            ),
            STRAIGHT_PATH => say!(
                lang,
                "The funnel pulls the path taut through the portals, like a string: {straight} long.",
                "깔때기(퍼널)가 문(포털)들을 지나는 길을 실처럼 팽팽하게 당깁니다. 길이는 {straight}입니다.",
            ),
            WALK => say!(
                lang,
                "The character walks the path. Try dragging the flag or the pin.",
                "캐릭터가 길을 따라 걷습니다. 깃발이나 핀을 끌어 보세요.",
            ),
            _ => {
                let told =
                    view.trace.events.iter().rev().nth(usize::from(obstacle(view).is_some()));
                view.say(told?)?
            }
        })
    }

    fn draw(&self, view: &View, sketch: &mut Sketch) -> bool {
        let atlas = view.fact::<Atlas>();
        let outcome = view.fact::<Outcome>();
        let Some((
            &Phase { title: act @ (CORRIDOR | CENTRE_PATH | FIRST_TRY | STRAIGHT_PATH), .. },
            progress,
        )) = view.phase()
        else {
            return false;
        };
        draw_corridor(view, sketch);
        let drawn = |path: &[Point], share: f64| match point_along(path, share * path_length(path))
        {
            Some((tip, leg)) => [&path[..=leg], &[tip]].concat(),
            None => Vec::new(),
        };
        let share = match act {
            CORRIDOR => return true,
            CENTRE_PATH => progress,
            _ => 1.0,
        };
        draw_centre_path(sketch, &drawn(&outcome.centre_path, share), act == CENTRE_PATH);
        match act {
            FIRST_TRY => sketch.glowing(&drawn(&first_try(view), 1.5 * progress), ink::BAD, 2.0),
            STRAIGHT_PATH => {
                draw_faintly(view, sketch, atlas.portals.len(), (3.0 * progress).min(1.0));
                sketch.glowing(&drawn(&outcome.path, progress), ink::PATH, 3.0);
            }
            _ => {}
        }
        true
    }

    /// A retry may mend the path, and then only its first try shows the fault.
    fn worst_step(&self, view: &View) -> Option<usize> {
        retry_step(view).map(|retry| retry - 1)
    }
}

/// The path that failed its check, if there was a retry.
fn first_try(view: &View) -> Vec<Point> {
    let apex = |record: Record| match record.event() {
        Some(FunnelEvent::Apex { point, .. }) => Some(point),
        _ => None,
    };
    view.trace.events.range(0..retry_step(view).unwrap_or(0)).filter_map(apex).collect()
}
