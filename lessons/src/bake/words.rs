//! A sentence for each event, and for each refusal.

use navtrace_engine::bake::{BakeEnd, BakeError, BakeEvent};
use navtrace_engine::trace::Record;

use crate::messages::translated;
use crate::text::{Lang, Message, Text, count, num};

pub(super) fn narrate(lang: Lang, record: Record) -> Option<String> {
    if let Some(BakeEnd::End { polygons, area, pieces, .. }) = record.event() {
        return Some(say!(
            lang,
            "Baked: {polygons} polygons with an area of {area}. Pieces: {pieces}. Tap a bare spot to learn what removed it.",
            "다 구웠습니다. 다각형 {polygons}개, 넓이 {area}, 조각 {pieces}개입니다. 빈 곳을 누르면 왜 없어졌는지 알려 줍니다.",
            polygons = count(polygons),
            area = num(area),
            pieces = count(pieces),
        ));
    }
    Some(match record.event()? {
        BakeEvent::Begin { cells, grid, .. } => say!(
            lang,
            "{again} is {columns} by {rows} cells. In cells, the agent’s height is {height}, its climb {climb} and its radius {radius}.",
            "{again} {columns} × {rows}칸입니다. 에이전트는 키 {height}칸, 턱 {climb}칸, 반지름 {radius}칸입니다.",
            again = match record.step {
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
            "영역 {id}의 윤곽은 복셀을 따르면 꼭짓점이 {raw}개이고, 오차 {error} 안에서 단순화하면 {kept}개입니다.",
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
            "윤곽을 삼각형으로 자른 뒤 볼록한 동안 서로 합칩니다. 다각형 {n}개가 나옵니다.",
            n = count(polygons),
        ),
        BakeEvent::Polygon { polygon, corners, .. } => say!(
            lang,
            "Polygon {id} has {n} corners. It is convex, so any straight line within it can be walked.",
            "다각형 {id}[은/는] 꼭짓점이 {n}개입니다. 볼록하므로 그 안에서는 어디로든 곧장 걸을 수 있습니다.",
            id = polygon.0,
            n = corners.len(),
        ),
        BakeEvent::Heights { spacing } => say!(
            lang,
            "A polygon knows heights only at its corners. So it is compared with the voxels, every {spacing}.",
            "다각형은 꼭짓점의 높이만 압니다. 그래서 {spacing} 간격으로 복셀 높이와 견줍니다.",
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
            "다각형 {id}[이/가] 바닥 높이에서 벗어나 있어서 꼭짓점 {added}개를 더합니다.",
            id = polygon.0,
        ),
    })
}

/// The sentence for each stage of the live show.
pub(super) const CAPTIONS: [Text; 9] = [
    Text::new(
        "First the slope test: red triangles are too steep to be floor.",
        "먼저 경사 검사입니다. 붉은 삼각형은 너무 가팔라서 바닥이 될 수 없습니다.",
    ),
    Text::new(
        "The level is cut into voxels. From here on, its triangles no longer matter.",
        "레벨을 복셀로 자릅니다. 여기서부터 원래 삼각형은 쓰지 않습니다.",
    ),
    Text::new(
        "Filters remove ledges, and floor with too little room over it.",
        "필터가 낭떠러지 끝과 머리 위가 낮은 바닥을 없앱니다.",
    ),
    Text::new(
        "The floor shrinks by the agent’s radius, a ring at a time.",
        "바닥을 에이전트의 반지름만큼 한 겹씩 깎습니다.",
    ),
    Text::new(
        "The distance field: the brighter, the further from an edge.",
        "거리장입니다. 밝을수록 가장자리에서 멉니다.",
    ),
    Text::new(
        "Regions grow from its peaks, and islands that are too small go.",
        "봉우리마다 영역이 퍼지고, 너무 작은 섬은 사라집니다.",
    ),
    Text::new(
        "Each region is outlined, and its jagged outline is simplified.",
        "영역마다 윤곽을 그리고 들쭉날쭉한 선을 단순화합니다.",
    ),
    Text::new("The outlines are cut into convex polygons.", "윤곽을 볼록 다각형으로 자릅니다."),
    Text::new(
        "Last, the polygons get the heights of the ramp and the stairs back.",
        "끝으로 다각형에 비탈과 계단의 높이를 되살립니다.",
    ),
];

pub(super) fn refusal(error: BakeError) -> Message {
    let korean = match error {
        BakeError::BadSetting(name) => format!("설정 `{name}`[은/는] 범위 안의 수여야 하고, 크기는 0보다 커야 합니다"),
        BakeError::NoLevel => "레벨에 삼각형이 없거나, 삼각형이 없는 꼭짓점을 가리킵니다".to_owned(),
        BakeError::GridTooLarge { columns, rows, fitting } => {
            format!("이 레벨에서 {columns} × {rows}칸 격자는 메모리에 들어가지 않습니다. 셀 크기가 {fitting}이면 들어갑니다")
        }
        BakeError::RadiusTooWide { fitting } => {
            format!("반지름이 Recast가 셀 수 있는 칸 수를 넘습니다. 셀 크기가 {fitting}이면 됩니다")
        }
        BakeError::TooTall { fitting } => {
            format!("레벨이나 에이전트의 높이가 Recast가 셀 수 있는 칸 수를 넘습니다. 셀 높이가 {fitting}이면 됩니다")
        }
        BakeError::TooIntricate => "층, 영역, 꼭짓점이 Recast가 셀 수 있는 것보다 많습니다. 셀을 키우세요".to_owned(),
        BakeError::NoFloor => {
            "남은 바닥이 없습니다. y가 위쪽인지, 바닥이 위를 향하는지, 반지름과 키가 레벨의 단위인지 확인하세요".to_owned()
        }
    };
    translated(&error, &korean)
}
