//! Gathers floor and walls: as the cells of a grid where it can, and as rings where it cannot.

use super::shape::Stroke;
use crate::formats::read::computed;
use crate::formats::{Cause, Limit};
use crate::geometry::{Bounds, Point, Ring};
use crate::map::{Grid, Map, Outline};

#[derive(Clone, Copy)]
pub(super) enum Cover {
    Floor,
    Wall,
}

/// Some cells of a rectangle.
pub(super) struct Patch {
    /// The first corner of its first cell.
    pub(super) origin: Point,
    pub(super) width: usize,
    pub(super) cells: Vec<bool>,
}

pub(super) struct Plan {
    cell_size: Point,
    /// The map's own cells that are solid. An infinite map has no cells.
    walls: Patch,
    /// Those that are floor, if the user has named a layer of tiles as that.
    floor: Option<Vec<bool>>,
    /// All that is not a whole cell of the map.
    outline: Outline,
    /// What is drawn, which is all the extent that an infinite map has.
    pub(super) drawn: Bounds,
    corners: usize,
}

impl Plan {
    pub(super) fn new(cell_size: Point, [width, height]: [usize; 2]) -> Result<Self, Cause> {
        let cells = vec![false; Limit::Cells.check(width.saturating_mul(height))?];
        computed(cell_size.x.max(cell_size.y) * width.max(height) as f64)?;
        let walls = Patch { origin: Point::ZERO, width, cells };
        let (outline, drawn) = (Outline::default(), Bounds::EMPTY);
        Ok(Self { cell_size, walls, floor: None, outline, drawn, corners: 0 })
    }

    /// Where a corner of the cells is.
    pub(super) fn pixel(&self, corner: Point) -> Point {
        Point::new(corner.x * self.cell_size.x, corner.y * self.cell_size.y)
    }

    pub(super) fn has_floor(&self) -> bool {
        !self.outline.floors.is_empty() || self.floor.is_some()
    }

    pub(super) fn add_stroke(&mut self, stroke: Stroke, cover: Cover) -> Result<(), Cause> {
        stroke.rings().into_iter().try_for_each(|ring| self.add_ring(ring, cover))
    }

    pub(super) fn add_patch(&mut self, patch: &Patch, cover: Cover) -> Result<(), Cause> {
        let frame = |patch: &Patch| (patch.origin, patch.width, patch.cells.len());
        if frame(patch) != frame(&self.walls) {
            return self.add_runs(patch, cover);
        }
        let cells = match cover {
            Cover::Floor => self.floor.get_or_insert_with(|| vec![false; patch.cells.len()]),
            Cover::Wall => &mut self.walls.cells,
        };
        cells.iter_mut().zip(&patch.cells).for_each(|(cell, is_added)| *cell |= is_added);
        Ok(())
    }

    /// Adds a rectangle for each run of cells in a row.
    fn add_runs(&mut self, patch: &Patch, cover: Cover) -> Result<(), Cause> {
        for (cells, row) in patch.cells.chunks(patch.width).zip(0..) {
            let mut min = Point::new(0.0, f64::from(row));
            for run in cells.chunk_by(|a, b| a == b) {
                let max = min + Point::new(run.len() as f64, 1.0);
                if run[0] {
                    let ring =
                        Bounds { min, max }.corners().map(|at| patch.origin + self.pixel(at));
                    self.add_ring(ring.to_vec(), cover)?;
                }
                min.x = max.x;
            }
        }
        Ok(())
    }

    fn add_ring(&mut self, mut ring: Ring, cover: Cover) -> Result<(), Cause> {
        self.corners = Limit::Points.check(self.corners + ring.len())?;
        for corner in &mut ring {
            *corner = Point::new(computed(corner.x)?, computed(corner.y)?);
            self.drawn = self.drawn.including(*corner);
        }
        match cover {
            Cover::Floor => self.outline.floors.push(ring),
            Cover::Wall => self.outline.obstacles.push(ring),
        }
        Ok(())
    }

    /// With no floor of its own, the whole map is floor.
    pub(super) fn finish(mut self) -> Result<Map, Cause> {
        let walls = Patch { cells: std::mem::take(&mut self.walls.cells), ..self.walls };
        let (width, height) = (walls.width, walls.cells.len() / walls.width);
        if self.outline == Outline::default() && height > 0 {
            let mut walkable = self.floor.unwrap_or_else(|| vec![true; width * height]);
            walkable.iter_mut().zip(walls.cells).for_each(|(cell, is_wall)| *cell &= !is_wall);
            return Ok(Map::Grid(Grid { width, cell_size: self.cell_size, walkable }));
        }
        self.add_runs(&walls, Cover::Wall)?;
        if let Some(cells) = self.floor.take() {
            self.add_runs(&Patch { cells, ..walls }, Cover::Floor)?;
        } else if self.outline.floors.is_empty() {
            let max = self.pixel(Point::new(width as f64, height as f64));
            let whole = if height > 0 { Bounds { min: Point::ZERO, max } } else { self.drawn };
            if whole.is_empty() {
                return Err(Cause::Empty);
            }
            self.add_ring(whole.corners().to_vec(), Cover::Floor)?;
        }
        Ok(Map::Outline(self.outline))
    }
}
