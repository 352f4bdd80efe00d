//! The grid itself: its walls and mud, its cells as things to tap, and the two ends.

use std::hash::{DefaultHasher, Hash, Hasher};

use navtrace_engine::geometry::{Bounds, Point, Ring};
use navtrace_engine::grid::{CellId, CostGrid, GridState};
use navtrace_engine::trace::Subject;

use crate::lesson::{Board, Fact, Handle, Layer, Things, View};
use crate::scene::{Sketch, ink, props};
use crate::stages::plan::ends::HANDLES;

pub(crate) const BOARD: Board = Board {
    // The flag and the pin stand up out of the top row.
    bounds: |view| view.trace.world.bounds().grown(0.4 * side(view)),
    backdrop,
    backdrop_key: |view| view.fact::<Fingerprint>().0,
    ..Board::FLAT
};

struct Fingerprint(u64);

impl Fact for Fingerprint {
    fn gather(view: &View) -> Self {
        let mut hasher = DefaultHasher::new();
        view.trace.world.grid.as_ref().map(CostGrid::rows).hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// The side of a cell, on the map.
pub(super) fn side(view: &View) -> f64 {
    view.trace.world.grid.as_ref().map_or(1.0, CostGrid::cell_size)
}

pub(super) fn centre(view: &View, cell: CellId) -> Point {
    view.trace.world.grid.as_ref().map_or(Point::UNKNOWN, |grid| grid.centre(cell))
}

pub(super) fn square(view: &View, cell: CellId) -> [Point; 4] {
    box_about(centre(view, cell), side(view) / 2.0)
}

/// Enough of a cell's surroundings to see what its neighbours are.
pub(super) fn around(view: &View, cell: CellId) -> [Point; 4] {
    box_about(centre(view, cell), 2.5 * side(view))
}

fn box_about(centre: Point, reach: f64) -> [Point; 4] {
    let diagonal = Point::new(reach, reach);
    Bounds { min: centre - diagonal, max: centre + diagonal }.corners()
}

pub(super) fn name(view: &View, cell: CellId) -> String {
    let [x, y] = view.trace.world.grid.as_ref().map_or([0; 2], |grid| grid.xy(cell));
    format!("{x}, {y}")
}

/// The cells that are on the stage. Where they are finer than a pixel, one stands for a block.
pub(super) struct Window<'a> {
    grid: &'a CostGrid,
    first: [i32; 2],
    last: [i32; 2],
    stride: i32,
    /// The side of a cell, on the stage.
    pub(super) pixels: f64,
}

impl<'a> Window<'a> {
    pub(super) fn new(view: &View<'a>, sketch: &Sketch) -> Option<Self> {
        let (grid, Bounds { min, max }) =
            (view.trace.world.grid.as_ref()?, sketch.camera.visible());
        let within =
            |at: f64, count: u32| ((at / grid.cell_size()) as i32).clamp(0, count as i32 - 1);
        let [first, last] =
            [min, max].map(|at| [within(at.x, grid.width()), within(at.y, grid.height())]);
        let pixels = grid.cell_size() * sketch.camera.scale;
        let stride = ((1.0 / pixels).ceil() as i32).clamp(1, CostGrid::MAX_SIDE as i32);
        Some(Self { grid, first, last, stride, pixels })
    }

    fn along(&self, axis: usize) -> impl Iterator<Item = i32> + use<> {
        (self.first[axis]..=self.last[axis]).step_by(self.stride as usize)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = CellId> {
        self.along(1).flat_map(move |y| self.along(0).filter_map(move |x| self.grid.cell([x, y])))
    }

    /// A rectangle for each unbroken stretch of a row whose cells are `wanted`.
    pub(super) fn stretches(&self, wanted: impl Fn(CellId) -> bool) -> Vec<Ring> {
        let corner = |x: i32, y: i32| Point::new(x.into(), y.into()) * self.grid.cell_size();
        let mut stretches = Vec::<Bounds>::new();
        for [x, y] in self.cells().filter(|&cell| wanted(cell)).map(|cell| self.grid.xy(cell)) {
            let (min, max) = (corner(x, y), corner(x + self.stride, y + self.stride));
            match stretches.last_mut().filter(|last| last.max == Point::new(min.x, max.y)) {
                Some(last) => last.max = max,
                None => stretches.push(Bounds { min, max }),
            }
        }
        stretches.into_iter().map(|stretch| stretch.corners().to_vec()).collect()
    }
}

fn backdrop(view: &View, sketch: &mut Sketch) {
    sketch.sky(ink::NIGHT);
    let Some(window @ Window { grid, .. }) = Window::new(view, sketch) else { return };
    let Bounds { min, max } = grid.bounds();
    sketch.polygon(grid.bounds().corners()).fill(ink::STONE);
    for cost in (CostGrid::PLAIN + 1..=CostGrid::MAX_COST).filter(|_| grid.has_costs()) {
        let depth = 0.25 + 0.06 * f64::from(cost);
        sketch.flood(&window.stretches(|cell| grid.cost(cell) == cost), ink::WOOD.fade(depth));
    }
    if window.pixels >= 7.0 {
        let at = |line: i32| f64::from(line) * grid.cell_size();
        let columns = window.along(0).map(|x| [min.y, max.y].map(|y| Point::new(at(x), y)));
        let rows = window.along(1).map(|y| [min.x, max.x].map(|x| Point::new(x, at(y))));
        sketch.lines(columns.chain(rows)).stroke(ink::CHALK.fade(0.1), 0.8);
        // Ripples tell mud without its colour.
        let muddy = window.cells().filter(|&cell| grid.cost(cell) > CostGrid::PLAIN);
        let ripples = muddy.flat_map(|cell| {
            let at = move |x: f64, y: f64| grid.centre(cell) + Point::new(x, y) * grid.cell_size();
            [[at(-0.36, 0.36), at(-0.12, 0.36)], [at(0.08, 0.28), at(0.36, 0.28)]]
        });
        sketch.lines(ripples).stroke(ink::LIGHT_WOOD.fade(0.7), 1.0);
    }
    sketch.flood(&window.stretches(|cell| !grid.is_floor(cell)), ink::BLOCK);
    sketch.polygon(grid.bounds().corners()).stroke(ink::BLOCK, 3.0);
}

pub(crate) struct Cells;

impl Layer for Cells {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let Some([start, goal]) = view.trace.world.ends() else { return };
        props::flag(sketch, start);
        props::pin(sketch, goal);
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let ends = view.trace.world.ends().into_iter().flatten();
        ends.zip(HANDLES).map(|(at, name)| Handle { name, at }).collect()
    }
}

impl Things for Cells {
    fn pick(&self, view: &View, at: Point, _: f64) -> Option<Subject> {
        view.trace.world.grid.as_ref()?.cell_at(at).map(Subject::from)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        Some(square(view, CellId::of(subject)?).to_vec())
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let (cell, grid) = (CellId::of(subject)?, view.trace.world.grid.as_ref()?);
        let words = match view.state::<GridState>().cell(cell) {
            Some(_) => return view.latest_word_on(subject),
            None if grid.is_floor(cell) => say!(
                view.lang,
                "The search has not opened this cell. To cross it costs {cost}.",
                "탐색이 열지 않은 칸입니다. 지나는 비용은 {cost}입니다.",
                cost = grid.cost(cell),
            ),
            None => say!(view.lang, "This cell is a wall.", "이 칸은 벽입니다."),
        };
        Some((words, view.step))
    }
}
