//! What can be wrong with a map, and what was mended in it.

use navtrace_engine::floor::FloorError;
use navtrace_engine::formats::limits::{MAX_COORDINATE, MAX_TRIANGLES};
use navtrace_engine::formats::{Cause, Doubt, Limit, Note, ReadError};
use navtrace_engine::mesh::{HIGHEST_RISER, ImportError, Repair};

use super::translated;
use crate::text::{Message, count, num, point};

pub fn read_error(error: &ReadError) -> Message {
    translated(error, &korean_read_error(error))
}

fn korean_read_error(error: &ReadError) -> String {
    let cause = match &error.cause {
        Cause::Empty => "내용이 비어 있습니다".into(),
        Cause::UnknownFormat => {
            "알 수 없는 형식입니다. OBJ, glTF, GLB, Detour·Unity·Godot의 내비 메시, \
            Moving AI .map, Polyanya .mesh, Tiled TMX·JSON, 방 JSON, 점 목록(JSON·CSV)을 쓸 수 있습니다"
                .into()
        }
        Cause::OtherFormat(kind) => {
            format!("{kind} 파일은 읽을 수 없습니다. 메시는 OBJ나 GLB로, 표는 CSV로 내보내세요")
        }
        Cause::TraceNotMap => "맵이 아니라 navtrace 트레이스입니다. 트레이스로 여세요".into(),
        Cause::QueriesNotMap => "맵이 아니라 질의 목록입니다. 짝이 되는 .map 파일을 여세요".into(),
        Cause::TooLarge(limit) => {
            format!("한도({})를 넘습니다. 맵의 일부만 쓰세요", korean_limit(*limit))
        }
        Cause::CutShort => "파일이 중간에 끊겼습니다. 다시 복사하거나 내보내세요".into(),
        Cause::Expected { example, found } => {
            format!("`{example}` 같은 내용이 와야 할 자리에 `{found}`[이/가] 있습니다")
        }
        Cause::Syntax { language, detail } => {
            format!("올바른 {language} 문법이 아닙니다: {detail}")
        }
        Cause::NotANumber(found) => format!("`{found}`[은/는] 숫자가 아닙니다. -12.5처럼 쓰세요"),
        Cause::NotAWholeNumber(found) => {
            format!("`{found}`[은/는] 이 자리에 쓸 수 있는 정수가 아닙니다")
        }
        Cause::BadCoordinate(found) => format!(
            "`{found}`[은/는] 좌표로 쓸 수 없습니다. ±{MAX_COORDINATE:e} 안의 유한한 수여야 합니다"
        ),
        Cause::AmbiguousNumber(found) => format!(
            "`{found}`[은/는] 두 가지로 읽힙니다. 소수점은 마침표로 쓰고 천 단위 구분 기호는 빼세요"
        ),
        Cause::AmbiguousColumns(columns) => format!(
            "{columns}개 열 가운데 어느 것이 좌표인지 알 수 없습니다. 머리글을 x와 y로 적으세요"
        ),
        Cause::EmptyCell(column) => {
            format!("{column}열이 비어 있습니다. 값을 채우거나 그 줄을 지우세요")
        }
        Cause::ColumnCount { found, expected } => {
            format!("값이 {expected}개여야 하는데 {found}개입니다")
        }
        Cause::NoSuchVertex { index, count } => {
            format!("면이 정점 {index}[을/를] 가리키지만 정점은 {count}개뿐입니다")
        }
        Cause::TooFewCorners(found) => {
            format!("다각형에는 정점이 셋 이상 필요한데 {found}개뿐입니다")
        }
        Cause::NoFaces => "걸을 수 있는 면이 없습니다. 내비 메시를 면과 함께 내보내세요".into(),
        Cause::RowLength { found, expected } => {
            format!("맵의 너비는 {expected}칸인데 이 줄은 {found}칸입니다")
        }
        Cause::RowCount { found, expected } => {
            format!("헤더에는 {expected}줄이라고 되어 있는데 {found}줄입니다")
        }
        Cause::UnknownTerrain { found, column } => format!(
            "{column}열의 `{found}`[은/는] 지형 문자가 아닙니다. 바닥은 . G S, 벽은 @ O T W입니다"
        ),
        Cause::MissingCompanion(name) => {
            format!("`{name}` 파일이 필요합니다. 함께 열거나 한 파일로 내보내세요")
        }
        Cause::InCompanion { name, error } => format!("`{name}`: {}", korean_read_error(error)),
        Cause::Unsupported(feature) => {
            format!("`{feature}` 기능은 지원하지 않습니다. 그 기능을 끄고 다시 내보내세요")
        }
        Cause::Damaged(part) => {
            format!("`{part}` 부분이 없거나 손상되었습니다. 파일을 다시 내보내세요")
        }
        Cause::UnclearQueries(names) => format!(
            "`{names}` 가운데 어느 열이 출발점과 도착점인지 알 수 없습니다. 머리글을 from_x, from_y, \
            to_x, to_y로 적고, 좌표가 셋이면 from_z와 to_z도 적으세요"
        ),
        Cause::Doubt(doubt) => korean_doubt(doubt),
        Cause::UnknownVersion { format, found, known } => {
            format!("{format} 형식의 버전 {found}입니다. 읽을 수 있는 버전: {known}")
        }
        Cause::GodotBinary => {
            "Godot의 바이너리 리소스입니다. Godot에서 “다른 이름으로 저장”을 고르고 이름을 \
            .tres나 .tscn으로 끝내면 텍스트로 저장됩니다"
                .into()
        }
        Cause::Heaped => {
            "한곳에 겹친 폴리곤이 너무 많아서 이을 수 없습니다. 내비 메시를 다시 구우세요".into()
        }
    };
    match error.line {
        Some(line) => format!("{line}번째 줄: {cause}"),
        None => cause,
    }
}

fn korean_doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::UpAxis => {
            "바닥이 z축을 향하고 있어서 z가 위쪽으로 보입니다. `--up z`나 `--up y`로 위쪽 축을 정하세요".into()
        }
        Doubt::LevelAndNavmesh { likely, names } => format!(
            "`{likely}`[은/는] 레벨에 섞여 있는 내비 메시로 보입니다. `--only`로 바닥을 고르세요: {names}"
        ),
        Doubt::NothingMarked { names, missing } => {
            let missing = missing.as_ref().map(|name| format!(" (빠진 파일: `{name}`)"));
            format!(
                "바닥이나 벽 표시가 없습니다{}. `--blocked`로 벽 레이어를, 또는 `--only`로 바닥 \
                레이어를 고르세요: {names}",
                missing.unwrap_or_default()
            )
        }
        Doubt::NoSuchPart { name, names } => {
            format!("이름이 `{name}`인 노드, 그룹, 레이어가 없습니다. 고를 수 있는 것: {names}")
        }
        Doubt::EmptyChoice(names) => {
            format!("`--only`로 고른 것에 바닥이 없습니다. 고를 수 있는 것: {names}")
        }
        Doubt::Inapplicable(option) => format!("이런 파일에는 `{option}` 옵션을 쓸 수 없습니다"),
    }
}

fn korean_limit(limit: Limit) -> String {
    let most = count(limit.most());
    match limit {
        Limit::Bytes => format!("{} MB", limit.most() >> 20),
        Limit::Triangles => format!("삼각형 {most}개"),
        Limit::Vertices => format!("정점 {most}개"),
        Limit::FaceCorners => format!("한 면에 정점 {most}개"),
        Limit::Cells => format!("{most}칸"),
        Limit::Points => format!("점 {most}개"),
        Limit::Depth => format!("중첩 {most}단계"),
    }
}

pub fn note(note: &Note) -> Message {
    let korean = match note {
        Note::DecimalCommas => "쉼표를 소수점으로 읽었습니다".into(),
        Note::SkippedLines { count, first } => {
            format!("{first}번째 줄을 비롯해 {count}줄을 건너뛰었습니다")
        }
        Note::Columns(x, y) => format!("{x}열과 {y}열을 x와 y로 읽었습니다"),
        Note::SkippedShapes(count) => format!("점과 선 {count}개를 건너뛰었습니다"),
        Note::FloorLayer(name) => format!("바닥은 `{name}` 레이어에서 가져왔습니다"),
        Note::ObstacleLayer(name) => format!("장애물은 `{name}` 레이어에서 가져왔습니다"),
        Note::MissingTileset(name) => {
            format!("타일셋 `{name}`[이/가] 없어서, 거기에 표시된 막힌 타일은 빠졌습니다")
        }
        Note::MissingTemplate(name) => {
            format!("템플릿 `{name}`[이/가] 없어서, 그것으로 만든 장애물은 빠졌습니다")
        }
        Note::FloorPart(name) => {
            format!("`{name}`만 내비 메시로 읽고 나머지는 뺐습니다. `--only`로 고를 수 있습니다")
        }
        Note::NavmeshLeftOut(name) => {
            format!("`{name}`[은/는] 내비 메시로 보여서 굽지 않았습니다. `--only`로 고를 수 있습니다")
        }
        Note::HiddenPart(name) => {
            format!("`{name}` 등 숨겨진 노드는 뺐습니다. `--only`로 고를 수 있습니다")
        }
        Note::ExactScenario => "좌표에 소수가 있어서 칸 번호가 아닌 위치 그대로 읽었습니다".into(),
        Note::QueriesWithHeights => {
            "높이가 바닥과 맞아서 각 줄을 출발 x, y, z, 도착 x, y, z로 읽었습니다".into()
        }
        Note::QueriesWithoutHeights => {
            "각 줄의 처음 네 수를 두 점으로 읽었습니다. 높이가 있다면 머리글을 from_x, from_y, from_z, \
            to_x, to_y, to_z로 적으세요"
                .into()
        }
        Note::QueriesFlattened(up) => format!("평면 맵이어서 {} 좌표는 건너뛰었습니다", up.word()),
        Note::LooseLinks(count) => {
            format!("오프 메시 링크 {count}개는 끝에 바닥이 없어서 지나갈 수 없습니다")
        }
        Note::DisabledNodes(count) => format!("꺼져 있는 리전과 링크 {count}개는 뺐습니다"),
        Note::UnreadScenes(count) => {
            format!("인스턴스 씬과 타일 맵 {count}개는 읽지 않았습니다. 그 안의 리전도 빠집니다")
        }
    };
    translated(note, &korean)
}

pub fn repair(repair: &Repair) -> Message {
    let korean = match *repair {
        Repair::WeldedVertices(n) => format!("겹친 정점 {}개를 합쳤습니다", count(n)),
        Repair::TJunctions(n) => format!("T자 이음매 {}곳을 이었습니다", count(n)),
        Repair::FlippedFaces(n) => format!("뒤집힌 면 {}개를 바로잡았습니다", count(n)),
        Repair::EmptyFaces(n) => format!("넓이가 없는 면 {}개를 버렸습니다", count(n)),
        Repair::DuplicateFaces(n) => format!("중복된 면 {}개를 버렸습니다", count(n)),
        Repair::CrossedFaces(n) => format!("스스로 교차하는 면 {}개를 잘랐습니다", count(n)),
        Repair::CrowdedEdges(n) => format!("변 {}개에서 면이 겹칩니다", count(n)),
        Repair::Risers => format!(
            "높이 {HIGHEST_RISER} 이하의 수직면으로 이어진 계단을 연결했습니다. `--weld D`로 높이를 바꿀 수 있습니다"
        ),
        Repair::WeldedGaps(n) => format!("`--weld`로 조각 {}개를 이었습니다", count(n)),
        Repair::UprightFaces(n) => format!(
            "수직면 {}개는 여기서 길을 막지도 잇지도 않습니다. 레벨이면 `--bake`, 계단이면 `--weld D`를 쓰세요",
            count(n)
        ),
    };
    translated(repair, &korean)
}

pub fn import_error(error: ImportError) -> Message {
    let korean = match error {
        ImportError::NoFloor => {
            "위에서 보았을 때 넓이가 있는 면이 없습니다. `--up`으로 위쪽 축을 확인하세요"
        }
        ImportError::Tangled => "서로 겹친 면이 너무 많습니다. 내비 메시만 삼각형으로 내보내세요",
        ImportError::Malformed => "면이 없는 정점이나 범위를 벗어난 정점을 가리킵니다",
    };
    translated(&error, korean)
}

pub fn floor_error(error: FloorError) -> Message {
    let korean = match error {
        FloorError::NoFloor => {
            "바닥이 없습니다. 외곽선에 넓이가 없거나 장애물이 전부 덮고 있습니다".into()
        }
        FloorError::TooNarrow(radius) => {
            format!("반지름이 {}인 에이전트가 설 바닥이 없습니다", num(radius))
        }
        FloorError::BadRadius(radius) => {
            format!("반지름은 0 이상이어야 하는데 {}입니다", num(radius))
        }
        FloorError::BadCorner(at) => {
            format!("정점 {}[이/가] ±{MAX_COORDINATE:e} 범위를 벗어납니다", point(at))
        }
        FloorError::BadCellSize(size) => format!("칸의 크기는 {}일 수 없습니다", point(size)),
        FloorError::RaggedGrid => "격자의 마지막 줄이 모자랍니다".into(),
        FloorError::TooManyCorners => {
            format!("벽의 정점이 {}개를 넘습니다", count(MAX_TRIANGLES))
        }
        FloorError::TooTangled => "벽이 서로 너무 많이 교차해서 합칠 수 없습니다".into(),
        FloorError::BadWall(at) => {
            format!("{}에서 시작하는 벽이 다른 벽과 교차하거나 방향이 반대입니다", point(at))
        }
    };
    translated(&error, &korean)
}
