//! The path that the game gets, and the verdict on it.

use navtrace_engine::detour::{
    Defeat, DetourEnd, DetourEvent, DetourState, Outcome, StraightEvent, WhyEvent, where_it_lost,
};
use navtrace_engine::geometry::{Point, nearest_on_segment, path_length};

use super::causes::draw_cause;
use super::{Search, Teller, fidelity, name, preset};
use crate::lesson::{Fact, Layer, Line, Listing, Notice, Stage, View};
use crate::scene::{Sketch, ink, props};
use crate::stages::plan::polygons::{outline, searched};
use crate::stages::route::pasted;
use crate::stages::search::{EXPANDED, PATH_LENGTH};
use crate::text::{Text, apart, count, num, point};

/// A game prints its corners rounded, so they may be off by this share of the path's length.
const ROUNDING: f64 = 3e-3;

pub(super) fn draw_path(view: &View, sketch: &mut Sketch) {
    let search = view.state::<DetourState>();
    let corridor = search.corridor.iter().map(|&polygon| outline(view, polygon));
    sketch.polygons(corridor).fill(ink::CORRIDOR.fade(0.2));
    let nodes = search.current.into_iter().flat_map(|last| search.branch(last));
    let nodes = Vec::from_iter(nodes.map(|node| node.at));
    sketch.polyline(&nodes).dotted(ink::CHALK.fade(0.6), 1.4);
    sketch.dots(nodes, 2.4).fill(ink::CHALK.fade(0.8));
    props::taut_path(sketch, &search.path);
}

pub(crate) struct Straight;

impl Stage for Straight {
    type Event = StraightEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("The straight path", "곧은 길"),
        lines: &[
            Line::new("corridor = follow the parents back", &[StraightEvent::KIND.Begin]),
            Line::new("for corner in funnel(corridor):", &[StraightEvent::KIND.Corner])
                .note("it cannot leave the corridor", "통로를 벗어나지 못한다"),
        ],
    }];

    fn say(view: &View, event: StraightEvent) -> String {
        match event {
            StraightEvent::Begin { corridor } => say!(
                view.lang,
                "The nodes’ parents give the corridor. The dotted line is what the search measured. Polygons: {n}.",
                "노드의 부모를 거슬러 가면 다각형 {n}개의 통로가 나옵니다. 탐색이 잰 것은 흰 점선입니다.",
                n = count(corridor.len()),
            ),
            StraightEvent::Corner { at } => say!(
                view.lang,
                "The funnel gives the path its next point, {at}.",
                "깔때기(퍼널)가 찾은 경로의 다음 점은 {at}입니다.",
                at = Teller::of(view).place(at),
            ),
        }
    }

    fn draw(view: &View, _: Option<StraightEvent>, sketch: &mut Sketch) {
        draw_path(view, sketch);
    }

    fn focus(_: &View) -> Option<Vec<Point>> {
        Some(Vec::new())
    }
}

/// The causes of the path, each at its step, and where any better corridor lost.
pub(super) struct Reasons {
    pub(super) causes: Vec<(usize, WhyEvent)>,
    defeat: Option<(Defeat, Vec<Point>)>,
}

impl Fact for Reasons {
    fn gather(view: &View) -> Self {
        let events = &view.trace.events;
        let whole = events.iter().filter(|record| record.is_complete());
        let causes: Vec<_> = whole.filter_map(|it| Some((it.step, it.event()?))).collect();
        let defeat = causes.iter().find_map(|(_, cause)| match cause {
            WhyEvent::Lost { corridor, path, .. } => {
                Some((where_it_lost(events, corridor)?, path.clone()))
            }
            _ => None,
        });
        Self { causes, defeat }
    }
}

/// The last event, and what is said of the path wherever it bears on the step.
pub(crate) struct Verdict;

impl Stage for Verdict {
    type Event = DetourEnd;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Done", "끝"),
        lines: &[Line::new("walk(path)", &[DetourEnd::KIND.End])],
    }];

    fn say(view: &View, DetourEnd::End { status, length, cost, .. }: DetourEnd) -> String {
        let (lang, who) = (view.lang, name(preset(view)));
        let (length, cost) = (num(length), num(cost));
        match (status, view.last::<DetourEvent>(DetourEvent::KIND.OffMesh)) {
            (_, Some(off_mesh)) => Search::say(view, off_mesh),
            (Outcome::Found, _) => say!(
                lang,
                "{who}’s path is {length} long, and costs {cost}. Drag the flag or the pin to ask about another.",
                "{who} 경로는 길이 {length}, 비용 {cost}입니다. 깃발이나 핀을 끌어 다른 길도 물어보세요.",
            ),
            _ => say!(
                lang,
                "{who} gives a partial path. It stops after {length}, short of the goal.",
                "{who}는 부분 경로를 돌려줍니다. {length}만큼 가다가 목표에 못 미쳐 멈춥니다.",
            ),
        }
    }

    fn draw(view: &View, _: Option<DetourEnd>, sketch: &mut Sketch) {
        draw_path(view, sketch);
        view.fact::<Reasons>().causes.first().inspect(|(_, it)| draw_cause(view, it, sketch));
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(DetourEnd::End { length, cost, expanded, .. }) = view.last(DetourEnd::KIND.End)
        else {
            return Vec::new();
        };
        let cost = (Text::new("Path cost", "경로 비용"), num(cost));
        vec![(PATH_LENGTH, num(length)), cost, (EXPANDED, count(expanded))]
    }
}

impl Layer for Verdict {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let defeat = view.fact::<Reasons>().defeat.as_ref();
        if let Some((defeat, path)) = defeat.filter(|it| it.0.step == view.step && !view.is_live) {
            sketch.polyline(path).dashed(ink::OPTIMUM, 2.6);
            let node = view.state::<DetourState>().node(defeat.node);
            sketch.dots(node.map(|node| node.at), 18.0).stroke(ink::OPTIMUM, 2.6);
        }
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let words = searched(view).map(|mesh| fidelity(preset(view), mesh).get(view.lang));
        Vec::from_iter(words.map(str::to_owned))
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let Reasons { causes, defeat } = view.fact();
        let (lang, teller) = (view.lang, Teller::of(view));
        let defeat = defeat.as_ref().map(|(defeat, _)| defeat);
        let mut notices = Vec::from_iter(against_game(view));
        if let Some(defeat) = defeat.filter(|it| it.step == view.step && !view.is_live) {
            notices.push(Notice { words: defeat_words(view, defeat), jump: None });
        } else if let Some(cause) = view.event::<WhyEvent>().filter(|_| !view.is_live) {
            let defeat = defeat.filter(|_| matches!(cause, WhyEvent::Lost { .. }));
            let jump = defeat.map(|it| (it.step, Text::new("Where it lost", "진 곳으로")));
            notices.extend(teller.cause(&cause).remedy.map(|words| Notice { words, jump }));
        } else if let [(first, _), ..] = causes[..]
            && is_verdict_due(view)
        {
            let titles = causes.iter().map(|(_, cause)| teller.cause(cause).title.get(lang));
            let words = say!(
                lang,
                "Behind {who}’s path: {titles}.",
                "{who} 경로의 원인: {titles}",
                who = name(preset(view)),
                titles = Vec::from_iter(titles).join(" · "),
            );
            notices.push(Notice { words, jump: Some((first, Text::new("Why?", "왜?"))) });
        }
        notices
    }
}

fn defeat_words(view: &View, defeat: &Defeat) -> String {
    let [cost, winner] = apart([defeat.cost, defeat.winner]);
    match defeat.was_left_waiting {
        true => say!(
            view.lang,
            "The better corridor lost here. Its ringed node still waits with f {cost}, and the goal is reached for {winner}.",
            "더 좋은 통로는 여기서 졌습니다. 동그라미 친 노드가 f {cost}[으로/로] 기다리는 사이에 {winner}[으로/로] 목표에 닿았습니다.",
        ),
        false => say!(
            view.lang,
            "The better corridor lost here. It costs {cost} to the ringed node, and its rival {winner}.",
            "더 좋은 통로는 여기서 졌습니다. 동그라미 친 노드까지 {cost}[이/가] 드는데, 다른 통로는 {winner}입니다.",
        ),
    }
}

/// Whether the path that the user pasted is the one that was replayed, so that its causes are theirs.
fn against_game(view: &View) -> Option<Notice> {
    let theirs = Some(pasted(view)).filter(|path| path.len() > 1)?;
    let DetourEnd::End { path: ours, .. } = view.last(DetourEnd::KIND.End)?;
    let slack = ROUNDING * path_length(&theirs);
    let stray = |from: &[Point], other: &[Point]| {
        let is_near = |at: Point| {
            other.array_windows().any(|&leg| nearest_on_segment(leg, at).distance(at) <= slack)
        };
        from.iter().copied().find(|&at| !is_near(at))
    };
    let words = match stray(&theirs, &ours).or_else(|| stray(&ours, &theirs)) {
        None => say!(
            view.lang,
            "Seen from above, your game’s path is the one replayed here.",
            "위에서 보면 게임의 경로는 여기서 재현한 경로와 같습니다.",
        ),
        Some(at) => say!(
            view.lang,
            "Your game’s path parts from this one at {at}, so these causes may not be its own. Check the ends, costs and flags.",
            "게임의 경로는 {at}에서 이 경로와 갈라지므로 원인이 다를 수 있습니다. 끝점, 비용, 플래그를 확인하세요.",
            at = point(at),
        ),
    };
    Some(Notice { words, jump: None })
}

/// On a user's own map the verdict is what they came for. On ours, the live show tells it in turn.
fn is_verdict_due(view: &View) -> bool {
    if view.is_live { view.scenario.map.is_some() } else { view.step == view.trace.events.len() }
}
