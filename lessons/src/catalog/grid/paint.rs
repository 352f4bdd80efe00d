//! Walls and mud, painted by finger.

use std::collections::BTreeMap;
use std::fmt;

use navtrace_engine::geometry::Point;
use navtrace_engine::grid::CostGrid;
use navtrace_engine::trace::{Scenario, SettingValue, Trace};

use crate::lesson::{Action, Effect, Panel, Setting, Tool};
use crate::messages::quote;
use crate::text::{Message, Text, count};

pub(super) static PAINTED: Setting = Setting::written(
    "painted",
    Text::new("Cells painted by finger", "손으로 칠한 칸"),
    "3,4,5,0_1,1,2,3",
    |text| Paint::parse(text).map(drop),
);

pub(super) static BRUSH: Setting = Setting::one_of(
    "brush",
    Text::new("Brush", "붓"),
    &[
        ("wall", Text::new("Wall", "벽")),
        ("mud", Text::new("Mud ×3", "진흙 ×3")),
        ("swamp", Text::new("Swamp ×9", "늪 ×9")),
    ],
)
.with(Effect::Picture)
.on(Panel::Main);

pub(super) const TOOL: Tool = Tool::Brush { title: Text::new("Paint", "칠하기"), dip };

pub(super) const WIPE: Action = Action {
    title: Text::new("Wipe the paint", "칠 지우기"),
    apply: |scenario| _ = scenario.settings.remove(PAINTED.name),
};

/// A stroke that starts on the brush's own paint rubs out.
fn dip(at: Point, trace: &Trace, scenario: &Scenario) -> u32 {
    let cost = match BRUSH.word(scenario).as_str() {
        "mud" => 3,
        "swamp" => 9,
        _ => CostGrid::WALL,
    };
    let under = trace.world.grid.as_ref().and_then(|grid| Some(grid.cost(grid.cell_at(at)?)));
    if under == Some(cost) { CostGrid::PLAIN } else { cost }.into()
}

/// Gives `cost` to every cell that a segment passes, but walls in neither end.
pub(super) fn stroke(trace: &Trace, [from, to]: [Point; 2], cost: u8, scenario: &mut Scenario) {
    let Some(grid) = &trace.world.grid else { return };
    let ends = trace.world.ends().map_or([None; 2], |ends| ends.map(|end| grid.cell_at(end)));
    let most = 4.0 * f64::from(CostGrid::MAX_SIDE);
    let samples = (2.0 * from.distance(to) / grid.cell_size()).ceil().clamp(1.0, most);
    let passed = (0..=samples as u32)
        .filter_map(|nth| grid.cell_at(from.lerp(to, f64::from(nth) / samples)))
        .filter(|&cell| cost != CostGrid::WALL || !ends.contains(&Some(cell)));

    let mut paint = Paint::of(scenario);
    paint.0.extend(passed.map(|cell| grid.xy(cell)).map(|[x, y]| ([y, x], cost)));
    if paint.0.len() <= Paint::MOST_CELLS {
        PAINTED.set(scenario, SettingValue::Choice(paint.to_string()));
    }
}

/// The cost of each painted cell, by its row and its column.
///
/// It is written as runs along the rows, `x,y,length,cost`, with `_` between them. A wall costs 0.
#[derive(Default)]
pub(super) struct Paint(BTreeMap<[i32; 2], u8>);

impl Paint {
    const MOST_CELLS: usize = 10_000;

    pub(super) fn of(scenario: &Scenario) -> Self {
        Self::parse(&PAINTED.word(scenario)).unwrap_or_default()
    }

    pub(super) fn lay_on(&self, grid: &mut CostGrid) {
        for (&[y, x], &cost) in &self.0 {
            grid.cell([x, y]).into_iter().for_each(|cell| grid.paint(cell, cost));
        }
    }

    fn parse(text: &str) -> Result<Self, Message> {
        let mut cells = BTreeMap::new();
        for run in text.split('_') {
            let numbers: Option<Vec<u16>> = run.split(',').map(|it| it.parse().ok()).collect();
            let (x, y, length, cost) = match numbers.as_deref() {
                Some(&[x, y, length, cost]) if cost <= CostGrid::MAX_COST.into() => {
                    (i32::from(x), i32::from(y), i32::from(length), cost as u8)
                }
                _ => return Err(damaged(run)),
            };
            cells.extend((x..x + length).map(|x| ([y, x], cost)));
            if cells.len() > Self::MOST_CELLS {
                let most = count(Self::MOST_CELLS);
                return Err(message!(
                    "at most {most} cells can be painted",
                    "칠할 수 있는 칸은 {most}개까지입니다"
                ));
            }
        }
        Ok(Self(cells))
    }
}

fn damaged(run: &str) -> Message {
    let run = quote(run);
    message!(
        "the paint is damaged at `{run}`, which should be x,y,length,cost; perhaps its link was cut short",
        "칠한 내용이 `{run}`에서 손상되었습니다(x,y,길이,비용이어야 합니다). 링크가 중간에 잘린 것 같습니다",
    )
}

impl fmt::Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cells = Vec::from_iter(&self.0);
        let runs = cells.chunk_by(|&(&[y, x], cost), &next| next == (&[y, x + 1], cost));
        let runs = runs.map(|run| {
            let ([y, x], cost) = run[0];
            format!("{x},{y},{},{cost}", run.len())
        });
        out.write_str(&runs.collect::<Vec<_>>().join("_"))
    }
}
