//! What an audit found, in words, for the page and for the command.

use navtrace_engine::formats::Up;
use navtrace_engine::inspect::{FindingEvent, InspectionEnd, Search};

use crate::text::{Lang, apart, count, num, place};

pub fn search_name(search: Search, lang: Lang) -> &'static str {
    match search {
        Search::Optimal => lang.pick("the shortest-path search", "최단 경로 탐색"),
        Search::Centroid => lang.pick("A* over centroids", "무게 중심 탐색"),
        Search::Midpoint => lang.pick("A* over cells", "셀 탐색"),
        Search::Detour => lang.pick("Detour’s search", "Detour 탐색"),
        Search::Godot => lang.pick("Godot’s search", "Godot 탐색"),
    }
}

pub fn summary(end: &InspectionEnd, lang: Lang) -> String {
    let InspectionEnd::End { routes, found, detours, islands, slivers } = *end;
    let [routes, found, detours, islands, slivers] =
        [routes, found, detours, islands, slivers].map(count);
    say!(
        lang,
        "Of {routes} routes, {found} get there. Detours: {detours}. Islands: {islands}. Slivers: {slivers}.",
        "경로 {routes}개 중 {found}개가 목표에 닿습니다. 돌아가는 경로 {detours}개, 섬 {islands}개, 가는 다각형 {slivers}개.",
    )
}

/// Points are given as a file with this axis `up` has them.
pub fn finding_words(finding: &FindingEvent, search: Search, up: Up, lang: Lang) -> String {
    let at = |it| place(up.reorder(it));
    match *finding {
        FindingEvent::Detour { from, to, cost, least, .. } if search == Search::Optimal => say!(
            lang,
            "From {from} to {to} the shortest way on foot is {cost}, though the ends are {least} apart.",
            "{from}에서 {to}까지 직선 거리는 {least}인데, 걸어서 가는 최단 경로는 {cost}입니다.",
            from = at(from),
            to = at(to),
            cost = num(cost),
            least = num(least),
        ),
        FindingEvent::Detour { from, to, cost, least, .. } => {
            let (excess, [cost, least]) = (num(100.0 * (cost / least - 1.0)), apart([cost, least]));
            say!(
                lang,
                "From {from} to {to}, the path of {who} costs {cost}. That is {excess}% over another of {least}.",
                "{from}에서 {to}까지 {who}의 경로는 비용이 {cost}입니다. {least}짜리 다른 길보다 {excess}% 비쌉니다.",
                from = at(from),
                to = at(to),
                who = search_name(search, lang),
            )
        }
        FindingEvent::Island { area, can_be_left, from, gap, .. } => say!(
            lang,
            "An island of area {area} cannot be reached from the main floor{left}. The narrowest gap is {gap}, at {from}.",
            "넓이 {area}의 섬에는 가장 큰 바닥에서 갈 수 없습니다{left}. 가장 좁은 틈은 {from}의 {gap}입니다.",
            area = num(area),
            left = match can_be_left {
                true => lang.pick(", though a link leads off it", "(나오는 링크만 있습니다)"),
                false => "",
            },
            gap = num(gap),
            from = at(from),
        ),
        FindingEvent::Sliver { at: middle, length, width, .. } => say!(
            lang,
            "A sliver at {middle} is {length} long and {width} wide. Its nodes sit far from where anyone walks; bake with a shorter longest edge.",
            "{middle}의 다각형은 길이 {length}, 폭 {width}[으로/로] 가늡니다. 노드가 실제 길에서 멀리 놓이니 변의 최대 길이를 줄여 구우세요.",
            middle = at(middle),
            length = num(length),
            width = num(width),
        ),
    }
}
