//! Square cells, each a wall or floor with a cost.

use navtrace_trace::ids;
use serde::{Deserialize, Serialize};

use super::Grid;
use crate::geometry::{Bounds, Point};
use crate::limits::safe_coordinate;

ids! {
    /// A cell of a grid, counted row by row: y × width + x.
    pub struct CellId("cell");
}

/// The letter of each cost, from a wall's up.
const LETTERS: &[u8] = b"#.23456789";

/// What the grid searches run on. Cell (x, y) covers x to x + 1 and y to y + 1, times the cell size.
///
/// In JSON it is `{"cell_size":1,"rows":["..#","3.."]}`, from the row y = 0 on. `#` is a wall, `.`
/// costs 1, and a digit costs that much.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Drawn", into = "Drawn")]
pub struct CostGrid {
    width: u32,
    cell_size: f64,
    costs: Vec<u8>,
}

/// Why some cells make no [`CostGrid`].
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum GridError {
    /// It has no cells, or too many along one side.
    #[error("a grid has from 1 to {} cells each way", CostGrid::MAX_SIDE)]
    BadSize,
    /// Its rows differ in length.
    #[error("the rows of a grid must be equally long")]
    Ragged,
    /// A letter stands for no cost.
    #[error("a cell is '#', '.' or a cost from 2 to 9, and not {0:?}")]
    BadLetter(char),
    /// A diagonal step costs √2 only on squares.
    #[error("cells must be squares, and these measure {:?} by {:?}", .0.x, .0.y)]
    NotSquare(Point),
}

impl CostGrid {
    /// The cost that stands for a wall.
    pub const WALL: u8 = 0;
    /// The cost of plain floor.
    pub const PLAIN: u8 = 1;
    /// The cost of the slowest floor.
    pub const MAX_COST: u8 = LETTERS.len() as u8 - 1;
    /// The most cells in a row or a column.
    pub const MAX_SIDE: u32 = 8192;

    /// Cells of size 1 that all have this `cost`. Each side is brought within its limits.
    pub fn filled(size: [u32; 2], cost: u8) -> Self {
        let [width, height] = size.map(|side| side.clamp(1, Self::MAX_SIDE));
        let costs = vec![cost.min(Self::MAX_COST); (width * height) as usize];
        Self { width, cell_size: 1.0, costs }
    }

    /// Reads what [`rows`](Self::rows) writes, as cells of size 1.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, GridError> {
        let cost_of = |letter: char| match LETTERS.iter().position(|&it| char::from(it) == letter) {
            Some(cost) => Ok(cost as u8),
            None => Err(GridError::BadLetter(letter)),
        };
        let letters = rows.iter().flat_map(|row| row.as_ref().chars());
        let costs = letters.map(cost_of).collect::<Result<_, _>>()?;
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        if rows.iter().any(|row| row.as_ref().len() != width) {
            return Err(GridError::Ragged);
        }
        Self::checked(width, Point::new(1.0, 1.0), costs)
    }

    fn checked(width: usize, cell: Point, costs: Vec<u8>) -> Result<Self, GridError> {
        let sides = 1..=Self::MAX_SIDE as usize;
        if !sides.contains(&width) || !sides.contains(&(costs.len() / width)) {
            Err(GridError::BadSize)
        } else if !costs.len().is_multiple_of(width) {
            Err(GridError::Ragged)
        } else if cell.x != cell.y || safe_coordinate(cell.x).is_none_or(|side| side <= 0.0) {
            Err(GridError::NotSquare(cell))
        } else {
            Ok(Self { width: width as u32, cell_size: cell.x, costs })
        }
    }

    /// Each row as text, a letter to a cell.
    pub fn rows(&self) -> Vec<String> {
        let letter = |&cost: &u8| char::from(LETTERS[usize::from(cost)]);
        self.costs.chunks(self.width as usize).map(|row| row.iter().map(letter).collect()).collect()
    }

    /// How many cells a row has.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// How many rows there are.
    pub fn height(&self) -> u32 {
        self.costs.len() as u32 / self.width
    }

    /// The side of one cell, in the map's own units.
    pub fn cell_size(&self) -> f64 {
        self.cell_size
    }

    /// Every cell, in the order of their numbers.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellId> + use<> {
        (0..self.costs.len() as u32).map(CellId)
    }

    /// The cell in this column and row, if there is one.
    pub fn cell(&self, [x, y]: [i32; 2]) -> Option<CellId> {
        let (x, y) = (x.cast_unsigned(), y.cast_unsigned());
        (x < self.width && y < self.height()).then(|| CellId(y * self.width + x))
    }

    /// The cell that holds `point`. One on a line between cells is in the later of them.
    pub fn cell_at(&self, point: Point) -> Option<CellId> {
        let xy = [point.x, point.y].map(|at| (at / self.cell_size).floor() as i32);
        self.cell(xy).filter(|_| point.is_finite())
    }

    /// The middle of the floor cell that is nearest to `point`, if any of it is `within` a distance.
    pub fn snap(&self, point: Point, within: f64) -> Option<Point> {
        let span = |at: f64, cells: u32| {
            let [low, high] = [at - within, at + within].map(|it| (it / self.cell_size).floor());
            (low as i32).saturating_sub(1).max(0)..=(high as i32).min(cells.cast_signed())
        };
        let rows = span(point.y, self.height());
        let near =
            rows.flat_map(|y| span(point.x, self.width).filter_map(move |x| self.cell([x, y])));
        let own = self.cell_at(point).into_iter();
        let centres = own.chain(near).filter(|&it| self.is_floor(it)).map(|it| self.centre(it));
        let outside = |offset: f64| (offset.abs() - self.cell_size / 2.0).max(0.0);
        let gap =
            |at: &Point| Point::new(outside(at.x - point.x), outside(at.y - point.y)).length();
        centres.min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|nearest| gap(nearest) <= within)
    }

    /// The column and row of a cell.
    #[inline]
    pub fn xy(&self, cell: CellId) -> [i32; 2] {
        [(cell.0 % self.width).cast_signed(), (cell.0 / self.width).cast_signed()]
    }

    /// The middle of a cell, or [`Point::UNKNOWN`] if there is no such cell.
    pub fn centre(&self, cell: CellId) -> Point {
        if cell.index() >= self.costs.len() {
            return Point::UNKNOWN;
        }
        Point::from(self.xy(cell).map(|at| (f64::from(at) + 0.5) * self.cell_size))
    }

    /// What it costs to cross a cell from side to side. All that is off the grid is wall.
    #[inline]
    pub fn cost(&self, cell: CellId) -> u8 {
        self.costs.get(cell.index()).copied().unwrap_or(Self::WALL)
    }

    /// Whether a cell can be stood on.
    pub fn is_floor(&self, cell: CellId) -> bool {
        self.cost(cell) != Self::WALL
    }

    /// Whether any floor costs more than plain floor.
    pub fn has_costs(&self) -> bool {
        self.costs.iter().any(|&cost| cost > Self::PLAIN)
    }

    /// Gives a cell a cost, or makes it a [`WALL`](Self::WALL).
    pub fn paint(&mut self, cell: CellId, cost: u8) {
        if let Some(old) = self.costs.get_mut(cell.index()) {
            *old = cost.min(Self::MAX_COST);
        }
    }

    /// The box around every cell.
    pub fn bounds(&self) -> Bounds {
        let size = Point::new(self.width.into(), self.height().into());
        Bounds { min: Point::ZERO, max: size * self.cell_size }
    }
}

impl TryFrom<&Grid> for CostGrid {
    type Error = GridError;

    fn try_from(Grid { width, cell_size, walkable }: &Grid) -> Result<Self, GridError> {
        let cost = |&is_floor| if is_floor { Self::PLAIN } else { Self::WALL };
        Self::checked(*width, *cell_size, walkable.iter().map(cost).collect())
    }
}

/// Its walls, without its costs.
impl From<&CostGrid> for Grid {
    fn from(grid: &CostGrid) -> Self {
        Self {
            width: grid.width as usize,
            cell_size: Point::new(grid.cell_size, grid.cell_size),
            walkable: grid.cells().map(|cell| grid.is_floor(cell)).collect(),
        }
    }
}

/// A grid as JSON has it.
#[derive(Serialize, Deserialize)]
struct Drawn {
    cell_size: Option<f64>,
    rows: Vec<String>,
}

impl From<CostGrid> for Drawn {
    fn from(grid: CostGrid) -> Self {
        Self { cell_size: Some(grid.cell_size), rows: grid.rows() }
    }
}

impl TryFrom<Drawn> for CostGrid {
    type Error = GridError;

    fn try_from(Drawn { cell_size, rows }: Drawn) -> Result<Self, GridError> {
        let (Self { width, costs, .. }, side) = (Self::from_rows(&rows)?, cell_size.unwrap_or(1.0));
        Self::checked(width as usize, Point::new(side, side), costs)
    }
}
