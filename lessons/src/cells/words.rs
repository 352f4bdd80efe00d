//! A sentence for each event.

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{ActorEvent, CellEvent, Method, MidpointEvent, Plane, RivalEvent};
use navtrace_engine::geometry::{Point, path_length};
use navtrace_engine::route::{PathEnd, Status};
use navtrace_engine::trace::Record;

use super::has_looped;
use crate::lesson::View;
use crate::nav::stages::outcome::narrate_route;
use crate::text::{Lang, Text, apart, cost_sum, count, num, place, worked};

pub(super) fn method_name(method: Method) -> Text {
    match method {
        Method::Midpoint => Text::new("Midpoints", "중점"),
        Method::Funnel => Text::new("Funnel", "깔때기"),
        Method::Optimal => Text::new("Shortest", "최단"),
    }
}

/// The height formula, with its numbers filled in.
pub(super) fn formula(Plane { a, b, c, d }: Plane, at: Point, height: f64) -> String {
    let height_at = |[a, b, c, d, x, z]: [f64; 6]| Plane { a, b, c, d }.height(Point::new(x, z));
    let ([a, b, c, d, x, z], end) = worked([a, b, c, d, at.x, at.y], height_at, height, 2);
    format!("y = −({a}×{x} + {c}×{z} + {d}) / {b} {end}").replace("+ −", "− ")
}

pub(super) fn narrate(view: &View, record: Record) -> Option<String> {
    let lang = view.lang;
    Some(match record.kind.stage() {
        Some("cells") => of_cell(lang, record.event()?),
        Some("astar") if record.kind.name != "astar.loop" => {
            of_search(lang, record.event()?, super::GREEDY.is_on(&view.trace.scenario))
        }
        Some("locate" | "mesh") => narrate_route(lang, record.event()?),
        Some("compare") => of_rival(lang, record.event()?),
        Some("actor") => of_actor(lang, record.event()?),
        Some(_) => of_path(lang, record.event()?),
        None => match record.event()? {
            PathEnd::End { status: Status::Found, path } => say!(
                lang,
                "The actor has arrived after {length}. It never stored a height: only x, z and a cell.",
                "액터가 {length}만큼 걸어 도착했습니다. 높이는 한 번도 저장하지 않았고 x, z, 셀만 가지고 다녔습니다.",
                length = num(path_length(&path)),
            ),
            _ if has_looped(&view.trace.events) => say!(
                lang,
                "No path was found: with no open list, the search went round in a loop.",
                "길을 찾지 못했습니다. 열린 목록이 없어서 탐색이 제자리를 맴돌았습니다.",
            ),
            _ => say!(
                lang,
                "There is no path. Drag the flag and the pin on to one piece of floor.",
                "길이 없습니다. 깃발과 핀을 서로 이어진 바닥 위로 끌어 보세요.",
            ),
        },
    })
}

fn of_cell(lang: Lang, event: CellEvent) -> String {
    match event {
        CellEvent::Begin { cells } => say!(
            lang,
            "Each of the {n} triangles becomes a cell, which works out once all that a search or a walk will ask of it.",
            "삼각형 {n}개가 저마다 셀이 됩니다. 셀은 탐색과 걷기에 필요한 값을 미리 한 번만 계산해 둡니다.",
            n = count(cells),
        ),
        CellEvent::Build { centre, plane, .. } => say!(
            lang,
            "This cell’s centre is {at}, and the plane through its corners slopes by {slope}°.",
            "이 셀의 중심은 {at}이고, 세 꼭짓점을 지나는 평면은 {slope}° 기울어 있습니다.",
            at = place(centre),
            slope = num(libm::acos(plane.b.min(1.0)).to_degrees().round()),
        ),
        CellEvent::Side { link: Some(_), cost, .. } => say!(
            lang,
            "From the centre to this side’s midpoint costs {cost}. The side links to the cell beyond it.",
            "중심에서 이 변의 중점까지 도착 비용은 {cost}입니다. 이 변은 건너편 셀로 이어집니다.",
            cost = num(cost),
        ),
        CellEvent::Side { cost, .. } => say!(
            lang,
            "From the centre to this side’s midpoint costs {cost}. It is a border, so its link is empty.",
            "중심에서 이 변의 중점까지 도착 비용은 {cost}입니다. 경계여서 연결은 비어 있습니다.",
            cost = num(cost),
        ),
        CellEvent::Done { cells, links, .. } => say!(
            lang,
            "The navmesh is only a map: a graph of {cells} cells and {links} links. A* works on any graph.",
            "내비 메시는 지도일 뿐입니다. 셀 {cells}개와 연결 {links}개로 된 그래프이고, A*는 어떤 그래프에서든 돌아갑니다.",
            cells = count(cells),
            links = count(links),
        ),
    }
}

fn of_search(lang: Lang, event: AstarEvent, is_greedy: bool) -> String {
    let sum = |g, h, f| cost_sum(g, 1.0, h, f);
    match event {
        AstarEvent::Begin { h, .. } => say!(
            lang,
            "The search runs backward, from the pin’s cell. The greatest difference in x, y or z puts the flag {h} away.",
            "핀이 있는 셀에서 거꾸로 탐색합니다. x, y, z 차이 가운데 가장 큰 것으로 어림하면 깃발까지 {h}입니다.",
            h = num(h),
        ),
        AstarEvent::Expand { g, h, f, .. } if is_greedy => say!(
            lang,
            "The search steps to the cheapest neighbour and forgets the others: f = {sum}.",
            "가장 싼 이웃으로 옮겨 가고 나머지는 잊습니다. f = {sum}입니다.",
            sum = sum(g, h, f),
        ),
        AstarEvent::Expand { g, h, f, .. } => say!(
            lang,
            "This open cell has the least f, so it is expanded: g from the pin plus h to the flag is {sum}.",
            "열린 셀 가운데 f가 가장 작은 이 셀을 펼칩니다. 핀에서 온 g에 깃발까지의 h를 더하면 {sum}입니다.",
            sum = sum(g, h, f),
        ),
        AstarEvent::Open { g, h, f, .. } => say!(
            lang,
            "The two arrival costs of the shared side are added to g, and the linked cell gets f = {sum}.",
            "맞댄 변의 도착 비용 둘을 g에 더합니다. 이어진 셀은 f = {sum}입니다.",
            sum = sum(g, h, f),
        ),
        AstarEvent::Improve { g, best, .. } => {
            let [g, best] = apart([g, best]);
            say!(
                lang,
                "Through this side the cell costs {g} in place of {best}, so its way to the pin changes.",
                "이 변으로 가면 비용이 {best}에서 {g}[으로/로] 줄어서, 핀으로 가는 길을 바꿉니다.",
            )
        }
        AstarEvent::Pass { g, best, .. } => say!(
            lang,
            "Through this side the cell would cost {g}, and it already has a way for {best}.",
            "이 변으로 가면 비용이 {g}인데, 이미 {best}인 길을 알고 있습니다.",
            g = num(g),
            best = num(best),
        ),
        AstarEvent::Found { g, expanded, .. } => say!(
            lang,
            "The flag’s cell is reached at a cost of {g}. Cells expanded: {n}.",
            "비용 {g}[으로/로] 깃발이 있는 셀에 닿았습니다. 펼친 셀은 {n}개입니다.",
            g = num(g),
            n = count(expanded),
        ),
        AstarEvent::Exhausted { expanded } => say!(
            lang,
            "No link leads to the flag’s cell. Cells expanded: {n}.",
            "셀 {n}개를 펼쳤지만 깃발이 있는 셀로 이어지는 연결이 없습니다.",
            n = count(expanded),
        ),
    }
}

fn of_path(lang: Lang, event: MidpointEvent) -> String {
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

fn of_rival(lang: Lang, RivalEvent::Path { method, length, .. }: RivalEvent) -> String {
    let length = num(length);
    match method {
        Method::Midpoint => say!(
            lang,
            "This path is {length} long. It can bend only at midpoints.",
            "이 길의 길이는 {length}입니다. 중점에서만 꺾일 수 있습니다.",
        ),
        Method::Funnel => say!(
            lang,
            "The funnel’s path is {length} long. It bends at the corners themselves.",
            "깔때기로 구한 길은 {length}입니다. 모서리에 딱 붙어서 꺾입니다.",
        ),
        Method::Optimal => say!(
            lang,
            "The true shortest path is {length} long. All three read the same map.",
            "진짜 최단 경로는 {length}입니다. 셋 모두 같은 지도를 읽었습니다.",
        ),
    }
}

fn of_actor(lang: Lang, event: ActorEvent) -> String {
    match event {
        ActorEvent::Begin { .. } => say!(
            lang,
            "The actor sets off. It knows its x, its z and its cell, and nothing else.",
            "액터가 출발합니다. 아는 것은 자기 x, z, 셀뿐입니다.",
        ),
        ActorEvent::Stride { point, plane, height, .. } => say!(
            lang,
            "The cell’s plane gives the height: {formula}.",
            "높이는 셀의 평면에서 얻습니다. {formula}",
            formula = formula(plane, point, height),
        ),
    }
}

/// The sentence for each act of the live show.
pub(super) const CAPTIONS: [Text; 6] = [
    Text::new(
        "Each triangle becomes a cell, with a plane, a centre and three links. The navmesh is only a map.",
        "삼각형마다 평면, 중심, 연결 셋을 가진 셀이 됩니다. 내비 메시는 지도일 뿐입니다.",
    ),
    Text::new(
        "A* works on any graph. Here it spreads from cell to cell, backward from the pin.",
        "A*는 어떤 그래프에서든 돌아갑니다. 여기서는 핀에서 거꾸로, 셀에서 셀로 퍼집니다.",
    ),
    Text::new(
        "The path goes through the midpoint of each side that it crosses, and so it staggers.",
        "길은 건너는 변마다 중점을 지나기 때문에 비틀거립니다.",
    ),
    Text::new(
        "A line of sight walks from cell to cell. Wherever it arrives, a waypoint can go.",
        "시선이 셀에서 셀로 건너갑니다. 막히지 않고 닿으면 경유점 하나를 뺄 수 있습니다.",
    ),
    Text::new(
        "The same map gives three paths: by midpoints, by the funnel, and the true shortest.",
        "같은 지도에서 길이 셋 나옵니다. 중점으로 구한 길, 깔때기로 구한 길, 진짜 최단 경로입니다.",
    ),
    Text::new(
        "The actor knows only x, z and its cell. The cell’s plane gives y = −(a·x + c·z + d) / b.",
        "액터는 x, z, 셀만 압니다. 높이는 셀의 평면에서 y = −(a·x + c·z + d) / b로 얻습니다.",
    ),
];
