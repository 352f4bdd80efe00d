//! A sentence for each event of a search.

use navtrace_engine::grid::{Algorithm, GridEvent, Stop};
use navtrace_engine::route::End;

use crate::lesson::View;
use crate::text::{Lang, apart, cost_sum, count, num};

pub(super) fn say(view: &View, event: GridEvent) -> String {
    let (lang, algorithm) = (view.lang, *view.fact::<Algorithm>());
    match event {
        GridEvent::Begin { h, .. } => begin(lang, algorithm, h),
        GridEvent::OffFloor { which: End::From } => say!(
            lang,
            "The flag is in a wall, or off the grid. Drag it on to the floor.",
            "깃발이 벽 속이나 격자 밖에 있습니다. 바닥으로 끌어다 놓으세요.",
        ),
        GridEvent::OffFloor { which: End::To } => say!(
            lang,
            "The pin is in a wall, or off the grid. Drag it on to the floor.",
            "핀이 벽 속이나 격자 밖에 있습니다. 바닥으로 끌어다 놓으세요.",
        ),
        GridEvent::Expand { g, h, f, .. } => expand(lang, algorithm, [g, h, f]),
        GridEvent::Scan { stop, .. } => scan(lang, stop),
        GridEvent::Probe { stop: Stop::Wall, .. } => say!(
            lang,
            "From the diagonal, a probe to the side meets only a wall.",
            "대각선에서 옆으로 살펴보았지만 벽뿐입니다.",
        ),
        GridEvent::Probe { .. } => say!(
            lang,
            "From the diagonal, a probe to the side finds a jump point, so the diagonal must stop here.",
            "대각선에서 옆으로 살피다 점프 포인트를 찾았습니다. 그래서 대각선도 여기서 멈춥니다.",
        ),
        GridEvent::Open { g, h, f, .. } if algorithm.estimates() => say!(
            lang,
            "This cell is new, so it is opened with f\u{a0}=\u{a0}{sum}.",
            "처음 보는 칸이므로 열린 목록에 넣습니다. f\u{a0}=\u{a0}{sum}입니다.",
            sum = cost_sum(g, 1.0, h, f),
        ),
        GridEvent::Open { g, .. } => say!(
            lang,
            "This cell is new, so it is opened with g\u{a0}=\u{a0}{g}.",
            "처음 보는 칸이므로 열린 목록에 넣습니다. g\u{a0}=\u{a0}{g}입니다.",
            g = num(g),
        ),
        GridEvent::Improve { g, best, .. } => {
            let [cost, best] = apart([g, best]);
            say!(
                lang,
                "This way to the cell costs {cost}, less than the {best} that it had, so it gets a new parent.",
                "이쪽으로 가면 비용이 {cost}[으로/로], 알고 있던 {best}보다 쌉니다. 그래서 부모를 바꿉니다.",
            )
        }
        GridEvent::Pass { g, best, .. } => pass(lang, g, best),
        GridEvent::Found { g, expanded, .. } => say!(
            lang,
            "The pin’s turn has come, at g\u{a0}=\u{a0}{g}, so the search stops. Cells expanded: {n}.",
            "핀이 있는 칸의 차례가 되어 탐색을 멈춥니다. g\u{a0}=\u{a0}{g}이고, 확장한 칸은 {n}개입니다.",
            g = num(g),
            n = count(expanded),
        ),
        GridEvent::Exhausted { expanded } => say!(
            lang,
            "No cell is open, and the pin was never reached. Cells expanded: {n}.",
            "{n}칸을 확장했지만 핀에 닿지 못했고, 열린 칸도 더 없습니다.",
            n = count(expanded),
        ),
        GridEvent::Filled { expanded } => say!(
            lang,
            "The field is whole: each cell that can reach the pin points to its next step. Cells expanded: {n}.",
            "흐름장이 완성되었습니다. 핀에 닿을 수 있는 {n}칸이 저마다 다음 걸음을 가리킵니다.",
            n = count(expanded),
        ),
    }
}

fn begin(lang: Lang, algorithm: Algorithm, h: f64) -> String {
    match algorithm {
        Algorithm::Flow => say!(
            lang,
            "A flow field spreads from the pin, so that it serves a start anywhere.",
            "흐름장은 핀에서부터 퍼집니다. 그래서 어디서 출발하든 쓸 수 있습니다.",
        ),
        Algorithm::BreadthFirst | Algorithm::Dijkstra => say!(
            lang,
            "The search starts at the flag, and has no idea where the pin is.",
            "깃발에서 탐색을 시작합니다. 핀이 어느 쪽인지는 전혀 모릅니다.",
        ),
        Algorithm::Astar | Algorithm::JumpPoint => say!(
            lang,
            "The search starts at the flag. Blind to the walls, it estimates that the pin is {h} away.",
            "깃발에서 탐색을 시작합니다. 벽을 무시하고 잰 핀까지의 추정값은 {h}입니다.",
            h = num(h),
        ),
    }
}

fn expand(lang: Lang, algorithm: Algorithm, [g, h, f]: [f64; 3]) -> String {
    match algorithm {
        Algorithm::BreadthFirst => say!(
            lang,
            "This cell has waited longest, so it is expanded. Steps from the flag: {g}.",
            "가장 오래 기다린 이 칸을 확장합니다. 깃발에서 {g}걸음입니다.",
            g = num(g),
        ),
        Algorithm::Dijkstra | Algorithm::Flow => say!(
            lang,
            "Of the open cells this is the cheapest to reach, at g\u{a0}=\u{a0}{g}, so it is expanded.",
            "열린 칸 가운데 오는 비용이 가장 싼 이 칸을 확장합니다. g\u{a0}=\u{a0}{g}입니다.",
            g = num(g),
        ),
        Algorithm::Astar | Algorithm::JumpPoint => say!(
            lang,
            "Of the open cells this has the least f, so it is expanded: g so far plus h to go is {sum}.",
            "열린 칸 가운데 f가 가장 작은 이 칸을 확장합니다. 온 비용 g에 추정값 h를 더하면 {sum}입니다.",
            sum = cost_sum(g, 1.0, h, f),
        ),
    }
}

fn scan(lang: Lang, stop: Stop) -> String {
    match stop {
        Stop::Wall => say!(
            lang,
            "The scan runs into a wall. No shortest path turns on the way, so nothing is opened.",
            "훑어 나가다 벽에 막혔습니다. 도중에 꺾일 곳이 없으므로 아무 칸도 열지 않습니다.",
        ),
        Stop::Goal => say!(lang, "The scan reaches the pin.", "훑어 나가다 핀에 닿았습니다."),
        Stop::Forced => say!(
            lang,
            "A wall beside the scan ends here. The best way round it turns at this cell: a jump point.",
            "옆의 벽이 여기서 끝납니다. 벽을 돌아가는 최선의 길이 이 칸에서 꺾이므로 점프 포인트입니다.",
        ),
        Stop::Probe => say!(
            lang,
            "A path may leave the diagonal here, so this cell is a jump point too.",
            "길이 여기서 대각선을 벗어날 수 있으므로 이 칸도 점프 포인트입니다.",
        ),
    }
}

fn pass(lang: Lang, g: f64, known: f64) -> String {
    let [cost, best] = apart([g, known]);
    if g < known && cost != best {
        return say!(
            lang,
            "This way to the cell costs {cost}, less than the {best} that it has, and yet it keeps the dearer way.",
            "이쪽 비용 {cost}[이/가] 알고 있던 {best}보다 싼데도 비싼 길을 그대로 둡니다.",
        );
    }
    say!(
        lang,
        "This way to the cell costs {cost}, no better than the {best} that it has, so it is passed over.",
        "이쪽으로 가면 비용이 {cost}[으로/로], 알고 있던 {best}보다 나을 것이 없어 넘어갑니다.",
    )
}
