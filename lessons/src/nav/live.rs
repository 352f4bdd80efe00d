//! The live show: a clock that moves along the trace, and a character that walks the result.

use std::ops::RangeInclusive;

use navtrace_engine::atlas::Atlas;
use navtrace_engine::funnel::FunnelEvent;
use navtrace_engine::geometry::{Point, path_length, point_along};
use navtrace_engine::trace::{Record, Trace};

use super::facts::{Facts, round_length};
use super::{Frame, stages};
use crate::lesson::{Moment, Phase};
use crate::scene::{Sketch, ink, props};
use crate::text::{Text, count};

/// The character's speed in a room 160 wide. Other maps are walked at the same pace on screen.
const WALKING_SPEED: f64 = 45.0;
const ROOM_WIDTH: f64 = 160.0;
const LONGEST_WALK: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Triangulate,
    Cones,
    Pull,
    Corridor,
    CentrePath,
    FirstTry,
    StraightPath,
    Walk,
    Rest,
}

pub(super) struct Show {
    pub(super) phases: Vec<Phase>,
    acts: Vec<Act>,
    /// The path that failed its check, if there was a retry.
    first_try: Vec<Point>,
}

impl Show {
    pub(super) fn new(trace: &Trace, atlas: &Atlas, facts: &Facts) -> Self {
        let events = &trace.events;
        let end = events.len();
        let span = |is_wanted: &dyn Fn(&Record) -> bool| {
            Some(events.iter().find(is_wanted)?.step..=events.iter().rfind(is_wanted)?.step)
        };
        let stage = |name| span(&|record| record.kind.stage() == Some(name));
        let paced = |steps: &RangeInclusive<usize>, each: f64| {
            (each * steps.clone().count() as f64).clamp(1.5, 9.0)
        };
        let mut show = Self { phases: Vec::new(), acts: Vec::new(), first_try: Vec::new() };

        if let Some(corridor) = stage("corridor") {
            let (first, last) = corridor.into_inner();
            show.add(Act::Corridor, 1.1, first..=first.max(last - 1));
            show.add(Act::CentrePath, 0.7, last..=last);
            let retry = span(&|record| record.kind.name == "portals.flip_retry")
                .map(|steps| *steps.start());
            if let Some(retry) = retry {
                show.add(Act::FirstTry, 1.8, last + 1..=retry - 1);
                let apex = |record: Record| match record.event() {
                    Some(FunnelEvent::Apex { point, .. }) => Some(point),
                    _ => None,
                };
                show.first_try = events.range(0..retry).filter_map(apex).collect();
            }
            if stage("portals").is_some() {
                show.add(Act::StraightPath, 0.9, retry.unwrap_or(last + 1)..=end - 1);
            }
        } else if let Some(steps) = stage("polyanya").filter(|_| facts.obstacle.is_none()) {
            show.add(Act::Cones, paced(&steps, 0.02), steps);
        } else if let Some(steps) = stage("funnel") {
            show.add(Act::Pull, paced(&steps, 0.16), steps);
        } else if let Some(steps) = stage("delaunay").filter(|_| trace.world.start.is_none()) {
            show.add(Act::Triangulate, paced(&steps, 0.1), steps);
        }

        let walked = path_length(&facts.outcome.path);
        let seconds = match trace.scenario.map {
            None => walked / WALKING_SPEED,
            Some(_) => (walked * ROOM_WIDTH / atlas.bounds.extent() / WALKING_SPEED).max(1.5),
        };
        if walked > 0.0 && seconds > 0.0 {
            show.add(Act::Walk, seconds.min(LONGEST_WALK), end..=end);
        }
        show.add(Act::Rest, if walked > 0.0 { 0.9 } else { 3.0 }, end..=end);
        show
    }

    fn add(&mut self, act: Act, seconds: f64, steps: RangeInclusive<usize>) {
        let title = match act {
            Act::Triangulate => Text::new("Inserting", "점 넣기"),
            Act::Cones => Text::new("Searching", "탐색"),
            Act::Pull => Text::new("Pulling", "당기기"),
            Act::Corridor => Text::new("Corridor", "삼각형 줄"),
            Act::CentrePath => Text::new("Centre path", "중심 길"),
            Act::FirstTry => Text::new("First try", "첫 시도"),
            Act::StraightPath => Text::new("Straight path", "곧은 길"),
            Act::Walk => Text::new("Walking", "걷기"),
            Act::Rest => Text::new("Done", "끝"),
        };
        let is_opening = act == Act::Walk && self.acts.first() == Some(&Act::Corridor);
        self.phases.push(Phase { title, seconds, steps, is_opening });
        self.acts.push(act);
    }

    fn act(&self, frame: Frame) -> Option<(Act, f64)> {
        frame.view.moment.map(|Moment { phase, progress }| (self.acts[phase], progress))
    }

    pub(super) fn caption(
        &self,
        frame @ Frame { view, lang, facts, .. }: Frame,
        phase: usize,
    ) -> String {
        let (centre, straight) =
            (round_length(&facts.outcome.centre_path), round_length(&facts.outcome.path));
        match self.acts[phase] {
            Act::Triangulate => say!(
                lang,
                "Each new point removes the triangles whose circumcircles hold it, and fills the hole. Tap to add a point.",
                "새 점은 자기를 외접원 안에 품은 삼각형을 없애고 그 구멍을 메웁니다. 화면을 눌러 점을 더해 보세요.",
            ),
            Act::Cones => say!(
                lang,
                "Cones of sight spread from the start and turn at corners, the most promising first.",
                "시작점에서 시야가 부채꼴로 퍼지다가 모서리에서 꺾입니다. 가장 유망한 것부터 펼칩니다.",
            ),
            Act::Pull => say!(
                lang,
                "The funnel narrows at each portal. Where its sides cross, the path bends.",
                "깔때기는 문을 지날 때마다 좁아집니다. 두 변이 엇갈리는 곳에서 길이 꺾입니다.",
            ),
            Act::Corridor => say!(
                lang,
                "A* finds a corridor of {n} triangles from the flag to the pin.",
                "A*가 깃발에서 핀까지 이어지는 삼각형 {n}개의 줄을 찾습니다.",
                n = count(self.phases[phase].steps.clone().count().saturating_sub(1)),
            ),
            Act::CentrePath => say!(
                lang,
                "Joining the triangles’ centres gives a zigzag, {centre} long.",
                "삼각형의 중심을 이으면 길이 {centre}의 지그재그 길이 됩니다.",
            ),
            Act::FirstTry => say!(
                lang,
                "This path, {n} long, fails its check. Perhaps left and right are swapped: try them the other way.",
                "길이가 {n}인 이 길은 검사에 떨어집니다. 좌우가 바뀐 것 같으니 뒤집어서 다시 해 봅니다.",
                n = round_length(&self.first_try),
            ),
            Act::StraightPath => say!(
                lang,
                "The funnel pulls the path taut through the portals, like a string: {straight} long.",
                "깔때기가 문들을 지나는 길을 실처럼 팽팽하게 당깁니다. 길이는 {straight}입니다.",
            ),
            Act::Walk => say!(
                lang,
                "The character walks the path. Drag the flag or the pin, or open Replay to see how it was found.",
                "캐릭터가 길을 따라 걷습니다. 깃발이나 핀을 끌어 보거나, 다시 보기에서 길을 찾은 과정을 살펴보세요.",
            ),
            Act::Rest => {
                let mut stages = view.trace.events.iter().rev();
                let last = stages.nth(usize::from(facts.obstacle.is_some()));
                last.and_then(|record| stages::narrate(frame, record)).unwrap_or_default()
            }
        }
    }

    pub(super) fn draw(&self, frame @ Frame { view, facts, .. }: Frame, sketch: &mut Sketch) {
        let (act, progress) = match self.act(frame).filter(|_| view.is_live) {
            Some((Act::Triangulate | Act::Cones | Act::Pull | Act::Walk | Act::Rest, _)) | None => {
                return stages::draw(frame, sketch);
            }
            Some(moment) => moment,
        };
        stages::corridor::draw_corridor(frame, sketch);
        let drawn = |path: &[Point], share: f64| match point_along(path, share * path_length(path))
        {
            Some((tip, leg)) => [&path[..=leg], &[tip]].concat(),
            None => Vec::new(),
        };
        let share = match act {
            Act::Corridor => return,
            Act::CentrePath => progress,
            _ => 1.0,
        };
        stages::corridor::draw_centre_path(
            sketch,
            &drawn(&facts.outcome.centre_path, share),
            act == Act::CentrePath,
        );
        match act {
            Act::FirstTry => sketch.glowing(&drawn(&self.first_try, 1.5 * progress), ink::BAD, 2.0),
            Act::StraightPath => {
                stages::portals::draw_faintly(
                    frame,
                    sketch,
                    frame.atlas.portals.len(),
                    (3.0 * progress).min(1.0),
                );
                sketch.glowing(&drawn(&facts.outcome.path, progress), ink::PATH, 3.0);
            }
            _ => {}
        }
    }

    pub(super) fn draw_walker(
        &self,
        frame @ Frame { view, facts, .. }: Frame,
        sketch: &mut Sketch,
    ) {
        let path = &facts.outcome.path;
        let share = match self.act(frame) {
            _ if !view.is_live && view.step < view.trace.events.len() => return,
            Some((Act::Walk, progress)) => progress * progress * (3.0 - 2.0 * progress),
            Some((Act::Rest, _)) => 1.0,
            _ => 0.0,
        };
        let walked = share * path_length(path);
        if let Some((at, leg)) = point_along(path, walked) {
            let heading = path.get(leg + 1).map_or(Point::ZERO, |&next| next - path[leg]);
            let stride = if share < 1.0 { walked / sketch.pixels(7.0) } else { 0.0 };
            props::character(sketch, at, heading, stride);
        }
    }
}
