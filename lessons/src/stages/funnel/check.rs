//! Checking the path, and the retry.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::funnel::{CheckEvent, FlawKind, PathState, PortalEvent};
use navtrace_engine::geometry::Point;

use super::corridor::draw_corridor;
use super::portals::draw_faintly;
use super::{Funnel, whole_path};
use crate::lesson::{Line, Listing, Stage, Table, View};
use crate::scene::{Sketch, ink, props};
use crate::stages::plan::turn_of;
use crate::text::{Text, count, point};

pub(crate) struct Check;

impl Stage for Check {
    type Event = CheckEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Check, and flip retry", "검사하고, 틀리면 뒤집어 다시"),
        lines: &[
            Line::new("check(path):", &[CheckEvent::KIND.Begin]),
            Line::new(
                "  it meets each portal in order",
                &[CheckEvent::KIND.Meets, CheckEvent::KIND.Sampled],
            ),
            Line::new("  no portal points into a turn", &[CheckEvent::KIND.Taut])
                .note("or the bend could slide", "그렇다면 더 당길 수 있다"),
            Line::new("if it passes: return path", &[CheckEvent::KIND.Pass]),
            Line::new("else:", &[CheckEvent::KIND.Fail]),
            Line::new("  swap left and right; pull again", &[PortalEvent::KIND.FlipRetry])
                .note("y up against y down", "y축 방향이 반대인 맵"),
            Line::new("  if that fails too: keep the first", &[CheckEvent::KIND.KeepFirst]),
        ],
    }];

    fn say(view: &View, event: CheckEvent) -> String {
        let lang = view.lang;
        match event {
            CheckEvent::Begin { samples: 0 } => say!(
                lang,
                "Now the check: the path must meet every portal in order, and be taut at every bend.",
                "이제 검사합니다. 길은 모든 문을 차례로 지나고, 꺾인 곳마다 팽팽해야 합니다.",
            ),
            CheckEvent::Begin { samples } => say!(
                lang,
                "Now the check, which only asks whether {samples} points of each leg are on the floor.",
                "이제 검사합니다. 구간마다 점 {samples}개가 바닥 위에 있는지만 봅니다.",
            ),
            CheckEvent::Meets { portal, leg } => {
                say!(
                    lang,
                    "Leg {leg} of the path meets portal {n}.",
                    "구간 {leg}[이/가] 문 {n}[을/를] 지납니다.",
                    n = portal.0
                )
            }
            CheckEvent::Taut { point: at, .. } => say!(
                lang,
                "The bend at {at} is taut: no portal points into the turn, so it cannot slide.",
                "{at}의 꺾임은 팽팽합니다. 굽이 안쪽을 향한 문이 없어서 더 당길 수 없습니다.",
                at = point(at),
            ),
            CheckEvent::Sampled { leg } => say!(
                lang,
                "Every sample of leg {leg} is on the floor.",
                "구간 {leg}의 표본은 모두 바닥 위에 있습니다."
            ),
            CheckEvent::Pass { bends } => say!(
                lang,
                "The path passes the check. Bends: {n}.",
                "검사를 통과했습니다. 꺾인 곳은 {n}군데입니다.",
                n = count(bends)
            ),
            CheckEvent::Fail { flaw, point: at, portal } => {
                let (n, at) = (portal.map_or(0, |portal| portal.0), point(at));
                match flaw {
                    FlawKind::MissesPortal => say!(
                        lang,
                        "The check fails: the path misses portal {n}.",
                        "검사 실패: 길이 문 {n}[을/를] 지나지 않습니다."
                    ),
                    FlawKind::Slack => say!(
                        lang,
                        "The check fails: at {at}, portal {n} points into the turn, so the path could be pulled shorter.",
                        "검사 실패: {at}에서 문 {n}[이/가] 굽이 안쪽을 향합니다. 더 짧게 당길 수 있다는 뜻입니다.",
                    ),
                    FlawKind::NeedlessBend => say!(
                        lang,
                        "The check fails: the path bends at {at}, where there is nothing to go round.",
                        "검사 실패: 피할 것이 없는 {at}에서 길이 꺾입니다.",
                    ),
                    FlawKind::OffFloor => say!(
                        lang,
                        "The check fails: the sample at {at} is not on the floor.",
                        "검사 실패: 표본 {at}[이/가] 바닥 밖에 있습니다."
                    ),
                }
            }
            CheckEvent::KeepFirst { point: at } => say!(
                lang,
                "No pull has passed, so the first path is kept. It goes wrong at {at}.",
                "통과한 길이 없으므로 첫 번째 길을 그대로 씁니다. 잘못된 곳은 {at}입니다.",
                at = point(at),
            ),
        }
    }

    fn draw(view: &View, event: Option<CheckEvent>, sketch: &mut Sketch) {
        let atlas = view.fact::<Atlas>();
        let pull = view.state::<PathState>();
        draw_corridor(view, sketch);
        draw_faintly(view, sketch, pull.portals, 0.8);
        sketch
            .lines(atlas.portals.iter().take(pull.checked).map(|&portal| portal.into()))
            .stroke(ink::GOOD, 1.8);
        props::taut_path(sketch, &pull.path);
        match event {
            Some(CheckEvent::Meets { portal, .. }) => {
                sketch.lines(atlas.portal(portal, false).map(Into::into)).stroke(ink::CHALK, 3.0);
            }
            Some(CheckEvent::Taut { point, .. }) => {
                let at_bend = atlas
                    .portals
                    .iter()
                    .filter(|portal| portal.left == point || portal.right == point);
                sketch.lines(at_bend.map(|&portal| portal.into())).stroke(ink::CHALK, 2.4);
                sketch.dots([point], 10.0).stroke(ink::GOOD, 2.4);
            }
            Some(CheckEvent::Sampled { leg }) => {
                if let Some(&[from, to]) = pull.path.array_windows().nth(leg as usize) {
                    sketch
                        .dots((1..16).map(|sample| from.lerp(to, f64::from(sample) / 16.0)), 2.0)
                        .fill(ink::CHALK);
                }
            }
            _ => draw_flaw(view, sketch),
        }
    }

    fn focus(view: &View) -> Option<Vec<Point>> {
        let has_failed = view.record()?.is(CheckEvent::KIND.Fail);
        if has_failed { Some(turn_of(view)) } else { whole_path(view) }
    }

    fn tables(view: &View) -> Vec<Table> {
        Funnel::tables(view)
    }
}

pub(crate) fn draw_flaw(view: &View, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let pull = view.state::<PathState>();
    if let Some(flaw) = pull.flaw {
        let portal = flaw.portal.and_then(|portal| atlas.portal(portal, false));
        sketch.lines(portal.map(Into::into)).stroke(ink::BAD, 3.0);
        props::alarm_ring(sketch, flaw.point);
    }
}
