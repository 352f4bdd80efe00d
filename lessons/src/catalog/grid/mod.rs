//! The lesson `grid`: five searches on square cells.

mod guide;
mod paint;
mod settings;

use navtrace_engine::geometry::Place;
use navtrace_engine::grid::{
    self, CostGrid, GridEnd, GridEvent, GridRule, TrailEvent, maze, random_ends, record_search,
};
use navtrace_engine::map::Map;
use navtrace_engine::trace::{Detail, Events, Scenario, Trace, World};

use self::paint::Paint;
use crate::lesson::{
    Alarm, BandSpec, Gesture, Lesson, Quiz, Refusal, Workshop, heavy, seed, stages,
};
use crate::stages::grid::{BOARD, Cells, Finish, Search, Spread, Trail};
use crate::stages::plan::ends;
use crate::stages::plan::settings::{NEW_PROBLEM, next_problem};
use crate::text::{Message, Text, count};

pub static LESSON: Lesson = Lesson {
    name: "grid",
    title: Text::new("Grid search", "격자 탐색"),
    guide: guide::GUIDE,
    settings: settings::ALL,
    faults: settings::FAULTS,
    actions: &[NEW_PROBLEM, settings::NEW_MAZE, paint::WIPE],
    stages: stages![Search, Trail, Finish],
    board: BOARD,
    layers: &[&Cells, &Finish],
    things: &[&Cells],
    show: &Spread,
    bands: &[
        BandSpec::of(Text::new("Search", "탐색"), &[GridEvent::KIND.Begin]),
        BandSpec::of(Text::new("Trail", "길 읽기"), &[TrailEvent::KIND.Begin]),
        BandSpec::at(Text::new("Result", "결과"), &[GridEnd::KIND.End]),
    ],
    accepts: |map| matches!(map, Map::Grid(_)),
    record,
    check,
    audit: heavy(grid::audit),
    tap: Some(paint::TOOL),
    gesture,
    advance: next_problem,
    simulation: None,
    quiz: Quiz::AS_IT_IS,
    advisor: None,
    rivals: &["optimal"],
    attaches: |_| false,
};

/// A trace carries its whole grid, a byte to a cell.
const MOST_CELLS: usize = 2048 * 2048;

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let mut grid = unpainted(scenario, workshop)?;
    if grid.cells().len() > 4_096 {
        workshop.need_heavy()?;
    }
    // The ends are chosen before the paint goes on, so that painting never moves them.
    let random = random_ends(&grid, seed(scenario), scenario.problem).ok_or_else(|| {
        message!("this grid has no floor to stand on", "이 격자에는 설 수 있는 바닥이 없습니다")
    })?;
    Paint::of(scenario).lay_on(&mut grid);
    let end = |given: Option<Place>, random| {
        let at = given.map_or(random, |place| place.point);
        grid.cell_at(at).map_or(at, |cell| grid.centre(cell))
    };
    let ends = [end(scenario.from, random[0]), end(scenario.to, random[1])];

    let mut recorder = workshop.recorder(Events::default(), Detail::default());
    record_search(&grid, ends, settings::options(scenario), &mut recorder);
    let mut world = World::default();
    [world.start, world.goal] = ends.map(|end| Some(end.into()));
    (world.grid, world.y_down) = (Some(grid), true);
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

fn unpainted(scenario: &Scenario, workshop: &Workshop) -> Result<CostGrid, Message> {
    let Some((name, Map::Grid(given))) = workshop.source.map(|it| (&it.name, &it.map)) else {
        let shape = settings::maze_options(scenario);
        return Ok(match settings::SCENE.word(scenario).as_str() {
            "field" => CostGrid::filled([shape.width, shape.height], CostGrid::PLAIN),
            _ => maze(seed(scenario), shape),
        });
    };
    if given.walkable.len() > MOST_CELLS {
        let refusal = message!(
            "it has {cells} cells, and this lesson takes {most}; `navtrace path --search grid` takes more",
            "칸이 {cells}개인데 이 수업은 {most}개까지 다룹니다. 더 큰 맵은 `navtrace path --search grid`를 쓰세요",
            cells = count(given.walkable.len()),
            most = count(MOST_CELLS),
        );
        return Err(refusal.about(name));
    }
    let refuse = |error| message!("{error}", "격자로 탐색할 수 없습니다({error})").about(name);
    CostGrid::try_from(given).map_err(refuse)
}

fn gesture(gesture: Gesture, trace: &Trace, scenario: &mut Scenario) {
    let Some(grid) = &trace.world.grid else { return };
    match gesture {
        Gesture::Drag(handle, at) => {
            if let Some(cell) = grid.cell_at(at).filter(|&cell| grid.is_floor(cell)) {
                ends::pin(handle, grid.centre(cell).into(), trace, scenario);
            }
        }
        Gesture::Paint { from, to, ink } => paint::stroke(trace, [from, to], ink as u8, scenario),
        Gesture::Tap(_) => {}
    }
}

fn check(trace: &Trace) -> Vec<Alarm> {
    let words = |rule| match rule {
        GridRule::KeepsToFloor => Text::new(
            "A search must keep to the floor, along rows, columns and diagonals.",
            "탐색은 바닥 위에서 가로, 세로, 대각선으로만 움직여야 합니다.",
        ),
        GridRule::NoCornerCutting => Text::new(
            "A diagonal step needs floor on both sides of it.",
            "대각선으로 가려면 양옆이 모두 바닥이어야 합니다.",
        ),
        GridRule::NeverOverestimates => Text::new(
            "The estimate h must never be more than the rest of the way truly costs.",
            "추정값 h는 남은 길의 실제 비용보다 크면 안 됩니다.",
        ),
        GridRule::TakesCheaperWay => Text::new(
            "An open cell must take any way that is cheaper than its own.",
            "열린 칸은 더 싼 길이 나타나면 그 길로 바꿔야 합니다.",
        ),
        GridRule::CheapestFirst => Text::new(
            "The search must expand the open cell with the least f.",
            "탐색은 열린 칸 가운데 f가 가장 작은 칸을 확장해야 합니다.",
        ),
    };
    Alarm::all(grid::check(trace), GridRule::word, words)
}
