//! The steps that a grid allows, and what each costs.

use super::{CellId, CostGrid};

/// √2 to 32 binary places. Sums of it are exact, so two equally long ways tie whatever the order of
/// their steps, and neither seems to improve on the other.
pub(super) const DIAGONAL: f64 = 6_074_001_000.0 / (1u64 << 32) as f64;

/// One of the eight ways to step. The next is an eighth of a turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading(u8);

impl Heading {
    const OFFSETS: [[i32; 2]; 8] =
        [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub(super) fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }

    pub(super) fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    fn offset(self) -> [i32; 2] {
        Self::OFFSETS[usize::from(self.0)]
    }
}

/// Some steps in one heading.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) heading: Heading,
    pub(super) steps: u32,
}

impl Line {
    /// The line from one cell to another, if they share a row, a column or a diagonal.
    pub(super) fn between(grid: &CostGrid, from: CellId, to: CellId) -> Option<Self> {
        if from.max(to).index() >= grid.cells().len() {
            return None;
        }
        let ([x, y], [to_x, to_y]) = (grid.xy(from), grid.xy(to));
        let steps = (to_x - x).abs().max((to_y - y).abs());
        let leads_there = |way: &Heading| way.offset().map(|it| it * steps) == [to_x - x, to_y - y];
        let heading = Heading::all().find(leads_there).filter(|_| steps > 0)?;
        Some(Self { heading, steps: steps.cast_unsigned() })
    }

    /// Its length in cells.
    pub(super) fn length(self) -> f64 {
        f64::from(self.steps) * if self.heading.is_diagonal() { DIAGONAL } else { 1.0 }
    }
}

/// The cells after `from`, up to and including `to`. There are none unless the two are in line.
pub(super) fn cells_between(
    grid: &CostGrid,
    from: CellId,
    to: CellId,
) -> impl Iterator<Item = CellId> + use<> {
    let (stride, steps) = Line::between(grid, from, to)
        .map_or((0, 0), |line| (stride(grid, line.heading), line.steps.cast_signed()));
    (1..=steps).map(move |step| CellId(from.0.wrapping_add_signed(step * stride)))
}

/// How much a step adds to the number of a cell.
fn stride(grid: &CostGrid, heading: Heading) -> i32 {
    let [dx, dy] = heading.offset();
    dy * grid.width().cast_signed() + dx
}

/// A grid, with the steps from each cell worked out once for all searches.
pub(super) struct Board<'a> {
    pub(super) grid: &'a CostGrid,
    /// For each cell, a bit for each heading that is free.
    exits: Vec<u8>,
    strides: [i32; 8],
}

impl<'a> Board<'a> {
    /// ```text
    ///     # b      a diagonal step from a to b cuts the corner of the wall,
    ///     a .      so both cells beside it must be floor
    /// ```
    pub(super) fn new(grid: &'a CostGrid, cut_corners: bool) -> Self {
        let exits_of = |cell| {
            let [x, y] = grid.xy(cell);
            let floor = Heading::all().fold(0u8, |floor, heading| {
                let [dx, dy] = heading.offset();
                let is_floor = grid.cell([x + dx, y + dy]).is_some_and(|it| grid.is_floor(it));
                floor | u8::from(is_floor) << heading.0
            });
            const STRAIGHT: u8 = 0b0101_0101;
            let both_beside = floor.rotate_left(1) & floor.rotate_right(1);
            if cut_corners { floor } else { floor & (STRAIGHT | both_beside) }
        };
        let exits = grid.cells().map(|cell| if grid.is_floor(cell) { exits_of(cell) } else { 0 });
        let strides = std::array::from_fn(|heading| stride(grid, Heading(heading as u8)));
        Self { grid, exits: exits.collect(), strides }
    }

    /// The cell that a step leads to, unless it is blocked.
    #[inline]
    pub(super) fn step(&self, cell: CellId, heading: Heading) -> Option<CellId> {
        let is_free = self.exits.get(cell.index())? >> heading.0 & 1 == 1;
        is_free.then(|| CellId(cell.0.wrapping_add_signed(self.strides[usize::from(heading.0)])))
    }

    /// Each cell that one step leads to, and what that step costs.
    #[inline]
    pub(super) fn neighbours(&self, cell: CellId) -> impl Iterator<Item = (CellId, f64)> {
        Heading::all().filter_map(move |heading| {
            let next = self.step(cell, heading)?;
            Some((next, self.price(cell, next, heading)))
        })
    }

    /// Half of a step lies in each cell, so a way costs the same there and back.
    #[inline]
    fn price(&self, from: CellId, to: CellId, heading: Heading) -> f64 {
        let mean = f64::from(self.grid.cost(from) + self.grid.cost(to)) / 2.0;
        mean * Line { heading, steps: 1 }.length()
    }

    /// What a path costs, unless one of its steps is not allowed.
    pub(super) fn cost_of(&self, path: &[CellId]) -> Option<f64> {
        path.array_windows().try_fold(0.0, |sum, &[from, to]| {
            let (_, cost) = self.neighbours(from).find(|&(next, _)| next == to)?;
            Some(sum + cost)
        })
    }

    /// The first step that is blocked on the way from one cell straight to another.
    pub(super) fn first_blocked(&self, from: CellId, to: CellId) -> Option<[CellId; 2]> {
        let Line { heading, .. } = Line::between(self.grid, from, to)?;
        let mut last = from;
        let mut steps = cells_between(self.grid, from, to)
            .map(|next| [std::mem::replace(&mut last, next), next]);
        steps.find(|&[cell, _]| self.step(cell, heading).is_none())
    }
}
