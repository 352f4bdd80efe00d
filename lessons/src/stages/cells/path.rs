//! The path through the midpoints, straightened by line of sight.

use navtrace_engine::cells::{CellState, MidpointEvent, RivalEvent};
use navtrace_engine::funnel::WaypointId;

use super::picture::Frame;
use crate::lesson::{Line, Listing, Row, Stage, Table, View};
use crate::scene::Sketch;
use crate::text::{Text, count, num, place};

pub(crate) struct Midpoints;

impl Stage for Midpoints {
    type Event = MidpointEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Midpoints and line of sight", "중점과 시야 검사"),
        lines: &[
            Line::new("for c from start, by parents:", &[MidpointEvent::KIND.Begin]),
            Line::new("  add midpoint of c’s exit", &[MidpointEvent::KIND.Add]),
            Line::new("from = start", &[MidpointEvent::KIND.Straighten]),
            Line::new("for w in waypoints:", &[MidpointEvent::KIND.Test]),
            Line::new("  walk the line from → w", &[MidpointEvent::KIND.Cross])
                .note("link by link", "연결을 따라"),
            Line::new("  if it arrives: drop w − 1", &[MidpointEvent::KIND.Clear]),
            Line::new("  else: keep w − 1; from = w − 1", &[MidpointEvent::KIND.Blocked]),
            Line::new("return what is kept", &[MidpointEvent::KIND.Done]),
            Line::new("compare with funnel and optimum", &[RivalEvent::KIND.Path]),
        ],
    }];

    fn say(view: &View, event: MidpointEvent) -> String {
        let lang = view.lang;
        match event {
            MidpointEvent::Loop { .. } => say!(
                lang,
                "The search is back in a cell that it has left. It would choose the same again, for ever.",
                "이미 떠났던 셀로 돌아왔습니다. 또 똑같이 고를 테니 영원히 맴돌게 됩니다.",
            ),
            MidpointEvent::Begin { cells } => say!(
                lang,
                "The search ran backward, so the parents already lead from the flag to the pin. Cells on the way: {n}.",
                "거꾸로 탐색했으므로 부모를 따라가기만 하면 깃발에서 핀까지 갑니다. 지나는 셀은 {n}개입니다.",
                n = count(cells),
            ),
            MidpointEvent::Add { waypoint, place: at, .. } => say!(
                lang,
                "Waypoint {n} is {at}. Between the flag and the pin, each is the midpoint of a side.",
                "경유점 {n}[은/는] {at}입니다. 깃발과 핀 사이의 경유점은 모두 변의 중점입니다.",
                n = waypoint.0,
                at = place(at),
            ),
            MidpointEvent::Straighten { length } => say!(
                lang,
                "From midpoint to midpoint the path staggers, and is {length} long. Line of sight will straighten it.",
                "중점에서 중점으로 가는 길은 비틀거려서 길이가 {length}입니다. 시야 검사로 곧게 폅니다.",
                length = num(length),
            ),
            MidpointEvent::Test { waypoint, from } => say!(
                lang,
                "Can waypoint {to} be seen from waypoint {from}?",
                "경유점 {from}에서 경유점 {to}[이/가] 보일까요?",
                to = waypoint.0,
                from = from.0,
            ),
            MidpointEvent::Cross { .. } => say!(
                lang,
                "The line leaves by a side that has a link, so it goes on in the next cell.",
                "선이 빠져나가는 변에 연결이 있어서 다음 셀로 넘어갑니다.",
            ),
            MidpointEvent::Clear { waypoint, dropped } => say!(
                lang,
                "The line arrives at waypoint {to}, so waypoint {dropped} is not needed.",
                "선이 경유점 {to}에 닿았으므로 경유점 {dropped}[은/는] 필요 없습니다.",
                to = waypoint.0,
                dropped = dropped.0,
            ),
            MidpointEvent::Blocked { kept, wall: Some(_), .. } => say!(
                lang,
                "The line meets a side with no link, so the path must bend at waypoint {kept}.",
                "선이 연결 없는 변에 막혔습니다. 길은 경유점 {kept}에서 꺾여야 합니다.",
                kept = kept.0,
            ),
            MidpointEvent::Blocked { kept, .. } => say!(
                lang,
                "The line reaches the right x and z, but on another floor. The path must bend at waypoint {kept}.",
                "선이 x와 z는 맞지만 다른 층에 닿았습니다. 길은 경유점 {kept}에서 꺾여야 합니다.",
                kept = kept.0,
            ),
            MidpointEvent::Done { path, length } => say!(
                lang,
                "The straightened path is {length} long. Bends left: {n}.",
                "곧게 편 길은 길이가 {length}이고 {n}번 꺾입니다.",
                length = num(length),
                n = path.len().saturating_sub(2),
            ),
        }
    }

    fn draw(view: &View, event: Option<MidpointEvent>, sketch: &mut Sketch) {
        match event {
            Some(MidpointEvent::Loop { .. }) => Frame::of(view).search(None, sketch),
            _ => Frame::of(view).path(event, sketch),
        }
    }

    fn tables(view: &View) -> Vec<Table> {
        const WAYPOINTS: &[Text] = &[Text::new("#", "#"), Text::new("Place", "위치")];
        let state = view.state::<CellState>();
        let rows = state.waypoints.iter().enumerate();
        let rows = rows
            .map(|(index, &(_, at))| Row::new(WaypointId(index as u32), [count(index), place(at)]));
        vec![Table::new(Text::new("Waypoints", "경유점"), WAYPOINTS, rows)]
    }
}
