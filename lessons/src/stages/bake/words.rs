//! A sentence for each event.

use navtrace_engine::bake::BakeEvent;

use crate::lesson::View;
use crate::text::{count, num};

pub(super) fn say(view: &View, event: BakeEvent) -> String {
    let lang = view.lang;
    match event {
        BakeEvent::Begin { cells, grid, .. } => say!(
            lang,
            "{again} is {columns} by {rows} cells. In cells, the agent’s height is {height}, its climb {climb} and its radius {radius}.",
            "{again} {columns} × {rows}칸입니다. 에이전트는 키 {height}칸, 턱 {climb}칸, 반지름 {radius}칸입니다.",
            again = match view.step {
                1 => lang.pick("The grid", "격자는"),
                _ => lang.pick(
                    "The navmesh is baked again. Its grid",
                    "내비 메시를 다시 굽습니다. 격자는"
                ),
            },
            columns = count(grid.columns),
            rows = count(grid.rows),
            height = cells.height,
            climb = cells.climb,
            radius = cells.radius,
        ),
        BakeEvent::Slope { triangles, steep } => say!(
            lang,
            "Of {all} triangles, {steep} are too steep or face down. They still block, but are no floor.",
            "삼각형 {all}개 가운데 {steep}개는 너무 가파르거나 아래를 향합니다. 길은 막지만 바닥은 아닙니다.",
            all = count(triangles),
            steep = count(steep.len()),
        ),
        BakeEvent::Voxels { spans, .. } => say!(
            lang,
            "The triangles become {n} spans: solid runs of voxels in a column. A span’s top is floor if its triangle was.",
            "삼각형이 스팬 {n}개가 됩니다. 스팬은 기둥에서 복셀이 꽉 찬 구간이고, 바닥 삼각형에서 나온 것은 윗면이 바닥입니다.",
            n = count(spans),
        ),
        BakeEvent::Filters { spans } => say!(
            lang,
            "{n} spans are floor so far. Three filters ask whether the agent could stand on each.",
            "지금까지 바닥인 스팬은 {n}개입니다. 필터 셋이 에이전트가 정말 설 수 있는지 따집니다.",
            n = count(spans),
        ),
        BakeEvent::StepUp { spans, .. } => say!(
            lang,
            "A kerb within the climb of the floor under it becomes floor too. Spans gained: {n}.",
            "바로 아래 바닥에서 오를 수 있는 낮은 턱은 바닥으로 칩니다. 스팬 {n}개가 늘었습니다.",
            n = count(spans),
        ),
        BakeEvent::Ledge { spans, .. } => say!(
            lang,
            "Floor beside a drop of more than the climb is a ledge. Spans removed: {n}.",
            "오를 수 있는 턱보다 깊은 낭떠러지 옆의 바닥을 없앱니다. 스팬 {n}개입니다.",
            n = count(spans),
        ),
        BakeEvent::Headroom { spans, .. } => say!(
            lang,
            "Floor with less room over it than the agent’s height goes. Spans removed: {n}.",
            "머리 위 공간이 에이전트의 키보다 낮은 바닥을 없앱니다. 스팬 {n}개입니다.",
            n = count(spans),
        ),
        BakeEvent::Erosion { radius } => say!(
            lang,
            "The floor shrinks by the radius, so that the agent can be treated as a point. In cells that is {radius}.",
            "에이전트를 점으로 다룰 수 있도록 바닥을 반지름인 {radius}칸만큼 깎습니다.",
        ),
        BakeEvent::Ring { depth, spans, .. } => say!(
            lang,
            "Ring {depth} from the edges goes. Spans removed: {n}.",
            "가장자리에서 {depth}번째 칸까지 깎았습니다. 이번에 없앤 스팬은 {n}개입니다.",
            n = count(spans),
        ),
        BakeEvent::Distance { greatest, .. } => say!(
            lang,
            "Each span learns how far it is from an edge. The brightest are the furthest, at {greatest} cells.",
            "스팬마다 가장자리까지의 거리를 구합니다. 가장 밝은 곳이 가장 멀고, {greatest}칸입니다.",
        ),
        BakeEvent::Regions { regions } => say!(
            lang,
            "Regions grow outward from the peaks of the distance field, and small ones merge. That leaves {n}.",
            "거리장의 봉우리마다 영역이 퍼져 나가고, 작은 것은 이웃과 합쳐집니다. 모두 {n}개가 됩니다.",
            n = count(regions),
        ),
        BakeEvent::Region { region, spans, .. } => say!(
            lang,
            "Region {id} has {n} spans. It ends at an edge, or where it meets another.",
            "영역 {id}[은/는] 스팬 {n}개입니다. 가장자리나 다른 영역을 만나는 곳에서 끝납니다.",
            id = region.0,
            n = count(spans),
        ),
        BakeEvent::Islands { spans, .. } => say!(
            lang,
            "Islands under the least region area go. Spans removed: {n}.",
            "최소 영역 넓이보다 작은 섬을 없앱니다. 스팬 {n}개입니다.",
            n = count(spans),
        ),
        BakeEvent::Contours { .. } => say!(
            lang,
            "Each region is traced along its voxels, and the jagged outline is simplified.",
            "영역마다 복셀을 따라 윤곽을 그리고, 들쭉날쭉한 선을 단순화합니다.",
        ),
        BakeEvent::Contour { region, error, raw, simplified } => say!(
            lang,
            "Region {id}’s outline has {raw} corners along the voxels, and {kept} within an error of {error}.",
            "영역 {id}의 윤곽은 복셀을 따르면 정점이 {raw}개이고, 오차 {error} 안에서 단순화하면 {kept}개입니다.",
            id = region.0,
            raw = count(raw.len()),
            kept = count(simplified.len()),
            error = num(error),
        ),
        BakeEvent::Bridge { region, .. } => say!(
            lang,
            "Region {id} has a hole. A cut joins it to the outline, so that one ring bounds the region.",
            "영역 {id}에 구멍이 있습니다. 바깥 윤곽과 이어서 고리 하나로 만듭니다.",
            id = region.0,
        ),
        BakeEvent::Tangled { region } => say!(
            lang,
            "Region {id} is given up: its outline crosses itself, however little it is simplified.",
            "영역 {id}[은/는] 단순화를 아무리 줄여도 윤곽이 스스로 교차해서 버립니다.",
            id = region.0,
        ),
        BakeEvent::Polygons { polygons } => say!(
            lang,
            "The outlines are cut into triangles, which merge while they stay convex. That gives {n} polygons.",
            "윤곽을 삼각형으로 자른 뒤 볼록함이 유지되는 한 서로 합칩니다. 다각형 {n}개가 나옵니다.",
            n = count(polygons),
        ),
        BakeEvent::Polygon { polygon, corners, .. } => say!(
            lang,
            "Polygon {id} has {n} corners. It is convex, so any straight line within it can be walked.",
            "다각형 {id}[은/는] 정점이 {n}개입니다. 볼록하므로 그 안에서는 어디로든 곧장 걸을 수 있습니다.",
            id = polygon.0,
            n = corners.len(),
        ),
        BakeEvent::Heights { spacing } => say!(
            lang,
            "A polygon knows heights only at its corners. So it is compared with the voxels, every {spacing}.",
            "다각형은 정점의 높이만 압니다. 그래서 {spacing} 간격으로 복셀 높이와 비교합니다.",
            spacing = num(spacing),
        ),
        BakeEvent::Detail { polygon, added: 0, .. } => say!(
            lang,
            "Polygon {id} already lies on the floor, so it is only cut into triangles.",
            "다각형 {id}[은/는] 이미 바닥에 붙어 있어서 삼각형으로 자르기만 합니다.",
            id = polygon.0,
        ),
        BakeEvent::Detail { polygon, added, .. } => say!(
            lang,
            "Polygon {id} strays from the floor’s height. Vertices added: {added}.",
            "다각형 {id}[이/가] 바닥 높이에서 벗어나 있어서 정점 {added}개를 더합니다.",
            id = polygon.0,
        ),
    }
}
