//! The settings, in world units, and the faults.

use navtrace_engine::bake::{BakeSettings, InCells};
use navtrace_engine::trace::Scenario;

use crate::lesson::map_options::FACES;
use crate::lesson::mystery::MYSTERY;
use crate::lesson::{Fault, Panel, Setting};
use crate::stages::ground::VIEW;
use crate::stages::plan::settings::SPEED;
use crate::text::{Lang, Message, Text, count, num};

pub(super) static ALL: &[&Setting] = &[
    &VIEW,
    &RADIUS,
    &CLIMB,
    &HEIGHT,
    &SLOPE,
    &CELL_SIZE,
    &CELL_HEIGHT,
    &LONGEST_EDGE,
    &ERROR,
    &LEAST_AREA,
    &MERGE_AREA,
    &TILE_SIZE,
    &BORDER_SIZE,
    &FACES,
    &SPEED,
    &MYSTERY,
];

/// Levels come in metres and in centimetres, so no slider would suit a length.
const LENGTH: [f64; 3] = [0.0, 1e6, 0.0];
const SIZE: [f64; 3] = [1e-6, 1e6, 0.0];

const fn measure(
    name: &'static str,
    en: &'static str,
    ko: &'static str,
    default: f64,
    range: [f64; 3],
) -> Setting {
    Setting::ranged(name, Text::new(en, ko), default, range).explained_by(in_cells)
}

pub(super) static CELL_SIZE: Setting =
    measure("cell-size", "Cell size", "셀 크기", 0.1, SIZE).comparing(&[0.1, 0.3]);
static CELL_HEIGHT: Setting = measure("cell-height", "Cell height", "셀 높이", 0.1, SIZE);
pub(super) static SLOPE: Setting =
    measure("slope", "Slope (°)", "경사 (°)", 45.0, [0.0, 90.0, 0.5]).on(Panel::Main);
pub(super) static HEIGHT: Setting = measure("height", "Height", "키", 2.0, LENGTH).on(Panel::Main);
pub(super) static CLIMB: Setting =
    measure("climb", "Climb", "오를 수 있는 턱", 0.9, LENGTH).on(Panel::Main);
pub(super) static RADIUS: Setting =
    measure("radius", "Radius", "반지름", 0.6, LENGTH).on(Panel::Main).comparing(&[0.3, 0.6]);
static LONGEST_EDGE: Setting = measure("longest-edge", "Longest edge", "가장 긴 변", 3.0, LENGTH);
pub(super) static ERROR: Setting =
    measure("simplification-error", "Simplification error", "단순화 오차", 0.13, LENGTH)
        .comparing(&[0.01, 0.13]);
pub(super) static LEAST_AREA: Setting =
    measure("least-region-area", "Least region area", "최소 영역 넓이", 1.0, LENGTH);
static MERGE_AREA: Setting = measure("merge-area", "Merge area", "병합 넓이", 2.0, LENGTH);
static TILE_SIZE: Setting = measure("tile-size", "Tile size", "타일 크기", 0.0, LENGTH);
static BORDER_SIZE: Setting = measure("border-size", "Border size", "테두리 크기", 0.0, LENGTH);

pub(super) static VOXEL_UNITS: Fault = Fault {
    name: "voxel-units",
    title: Text::new("World units as voxels", "월드 단위를 복셀 수로"),
    about: Text::new(
        "Recast’s own config counts in voxels, and is given the world’s numbers. A radius of 0.6 and a climb of 0.9 become 0: the mesh touches the walls, and every stair is an island.",
        "Recast의 설정은 복셀 수로 세는데 월드 단위 값을 그대로 넘깁니다. 반지름 0.6과 턱 0.9가 0이 되어 메시가 벽에 붙고 계단은 칸마다 섬이 됩니다.",
    ),
    scene: "seed=2",
};

pub(super) static BAKED_TWICE: Fault = Fault {
    name: "baked-twice",
    title: Text::new("Baked twice", "두 번 굽기"),
    about: Text::new(
        "An exported navmesh is baked again as if it were the level. It is eroded twice, so narrow ways close.",
        "내보낸 내비 메시를 레벨인 것처럼 다시 굽습니다. 두 번 깎여서 좁은 길이 막힙니다.",
    ),
    scene: "seed=2",
};

/// What the scenario asks for, and what Recast is given.
pub(super) fn of(scenario: &Scenario) -> (BakeSettings, InCells) {
    let mut settings = BakeSettings::default();
    for (field, setting) in [
        (&mut settings.cell_size, &CELL_SIZE),
        (&mut settings.cell_height, &CELL_HEIGHT),
        (&mut settings.slope, &SLOPE),
        (&mut settings.height, &HEIGHT),
        (&mut settings.climb, &CLIMB),
        (&mut settings.radius, &RADIUS),
        (&mut settings.longest_edge, &LONGEST_EDGE),
        (&mut settings.simplification_error, &ERROR),
        (&mut settings.least_region_area, &LEAST_AREA),
        (&mut settings.merge_area, &MERGE_AREA),
    ] {
        *field = setting.number(scenario);
    }
    (
        settings,
        if VOXEL_UNITS.is_on(scenario) {
            settings.mistaken_for_cells()
        } else {
            settings.in_cells()
        },
    )
}

/// A remark, if a size is given that only a tiled bake would use.
pub(super) fn unused(scenario: &Scenario) -> Option<Message> {
    (TILE_SIZE.number(scenario) + BORDER_SIZE.number(scenario) > 0.0).then(|| {
        message!(
            "the bake is one piece, so the tile size and the border size have no effect",
            "한 덩어리로 굽기 때문에 타일 크기와 테두리 크기는 효과가 없습니다",
        )
    })
}

/// A setting as Recast counts it.
fn in_cells(setting: &Setting, scenario: &Scenario, lang: Lang) -> Option<String> {
    let (settings, cells) = of(scenario);
    let number = match setting.name {
        "cell-size" | "cell-height" => return Some(lang.pick("1 cell", "1칸").to_owned()),
        "tile-size" | "border-size" => {
            return Some(
                lang.pick("no effect: one piece", "효과 없음: 한 덩어리로 구움").to_owned(),
            );
        }
        "slope" => {
            let rise = libm::tan(settings.slope.min(89.9).to_radians()) * settings.cell_size
                / settings.cell_height;
            return Some(say!(lang, "{rise} up per cell", "한 칸에 {rise}칸", rise = num(rise)));
        }
        "height" => count(cells.height),
        "climb" => count(cells.climb),
        "radius" => count(cells.radius),
        "longest-edge" => count(cells.longest_edge),
        "least-region-area" => count(cells.least_region_area),
        "merge-area" => count(cells.merge_area),
        _ => num(cells.simplification_error),
    };
    Some(say!(lang, "{number} cells", "{number}칸"))
}
