//! What a game passes to its search, as settings.

use navtrace_engine::detour::Options;
use navtrace_engine::polymesh::{PolyMesh, Vec3};
use navtrace_engine::trace::Scenario;

use crate::lesson::{Panel, Setting};
use crate::messages::{listed, quote};
use crate::text::{Message, Text};

pub static COSTS: Setting =
    Setting::written("costs", Text::new("Area costs", "영역 비용"), "1=4", |text| {
        costs(text).map(drop)
    })
    .only_if(|_| true)
    .on(Panel::Main);

pub static EXCLUDE: Setting =
    Setting::written("exclude", Text::new("Exclude", "제외할 영역"), "1, 3", |text| {
        areas(text).map(drop)
    })
    .only_if(|_| true)
    .on(Panel::Main);

pub static NODES: Setting = Setting::ranged(
    "nodes",
    Text::new("Nodes in the pool", "노드 풀 크기"),
    2048.0,
    [1.0, Options::MOST_NODES as f64, 1.0],
)
.on(Panel::Main)
.comparing(&[16.0, 2048.0]);

pub static FLAGS: Setting = Setting::ranged(
    "flags",
    Text::new("Include flags or layers (0: the usual)", "포함할 플래그나 레이어 (0: 기본값)"),
    0.0,
    [0.0, u32::MAX as f64, 1.0],
);

pub static REACH: Setting = Setting::ranged(
    "reach",
    Text::new("Look for floor within (twice that upwards)", "바닥을 찾는 거리 (위아래로는 두 배)"),
    2.0,
    [0.0, 1e6, 0.0],
);

pub(crate) fn filter_of(scenario: &Scenario) -> Options {
    Options {
        costs: costs(&COSTS.word(scenario)).into_iter().flatten().collect(),
        excluded: areas(&EXCLUDE.word(scenario)).into_iter().flatten().collect(),
        flags: Some(FLAGS.number(scenario) as u32).filter(|&flags| flags != 0),
        nodes: NODES.number(scenario) as usize,
        reach: Vec3::new(1.0, 2.0, 1.0) * REACH.number(scenario) as f32,
        ..Options::default()
    }
}

/// A cost for an area that no polygon has does nothing, and is most likely a slip.
pub fn unknown_areas(options: &Options, mesh: &PolyMesh) -> Option<Message> {
    let known = mesh.area_numbers();
    let area = options.costs.keys().chain(&options.excluded).find(|it| !known.contains(it))?;
    Some(message!(
        "no polygon has the area {area}; this mesh has {known}",
        "영역이 {area}인 다각형은 없습니다. 이 메시의 영역: {known}",
        known = listed(known.iter().map(u32::to_string)),
    ))
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty())
}

fn costs(text: &str) -> Result<Vec<(u32, f32)>, Message> {
    let read = |item: &str| {
        let (area, cost) = item.split_once(['=', ':'])?;
        let cost = cost.trim().parse().ok().filter(|it| (0.0..=Options::MOST_COST).contains(it));
        area.trim().parse().ok().zip(cost)
    };
    let refuse = |item| {
        message!(
            "`{item}` is no cost; write an area’s number and what it costs, from 0 to 1e9: `1=4`",
            "`{item}`[은/는] 비용이 아닙니다. `1=4`처럼 영역 번호와 비용(0부터 1e9까지)을 쓰세요",
            item = quote(item),
        )
    };
    items(text).map(|item| read(item).ok_or_else(|| refuse(item))).collect()
}

fn areas(text: &str) -> Result<Vec<u32>, Message> {
    let refuse = |item| {
        message!(
            "`{item}` is no area; write their numbers: `1, 3`",
            "`{item}`[은/는] 영역이 아닙니다. `1, 3`처럼 번호를 쓰세요",
            item = quote(item),
        )
    };
    items(text).map(|item| item.parse().map_err(|_| refuse(item))).collect()
}
