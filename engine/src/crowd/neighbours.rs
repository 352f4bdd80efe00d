//! Finds the points near a point, in a grid that is rebuilt every tick.

use crate::geometry::{Bounds, Point};

/// A point, and its position in the list that the grid was built from.
pub(super) type Entry = (Point, u32);

/// Points sorted by cell, row after row, so that the cells of one row are one slice.
#[derive(Clone, Debug)]
pub(super) struct PointGrid {
    origin: Point,
    cells_per_unit: f64,
    columns: usize,
    rows: usize,
    /// Where each cell's entries start, and where the last one's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl PointGrid {
    /// A grid that suits searches of about this `range`.
    pub(super) fn new(points: impl Iterator<Item = Point> + Clone, range: f64) -> Self {
        let count = points.clone().count();
        let bounds = Bounds::around(points.clone().filter(|point| point.is_finite()));
        // Scattered points get larger cells, so that memory follows their number.
        let cell = (range / 2.0).max(bounds.extent() / (4.0 * (count as f64).sqrt() + 1.0));
        let cells_per_unit = 1.0 / cell.max(f64::MIN_POSITIVE);
        let size = bounds.size() * cells_per_unit;
        let (columns, rows) = (size.x as usize + 1, size.y as usize + 1);
        let starts = vec![0; columns * rows + 1];
        let entries = vec![(Point::ZERO, 0); count];
        let mut grid = Self { origin: bounds.min, cells_per_unit, columns, rows, starts, entries };

        let cell_of = |point| {
            let (column, row) = grid.cell(point);
            row * columns + column
        };
        let cells: Vec<usize> = points.clone().map(cell_of).collect();
        for &cell in &cells {
            grid.starts[cell + 1] += 1;
        }
        for cell in 0..columns * rows {
            grid.starts[cell + 1] += grid.starts[cell];
        }
        let mut next = grid.starts.clone();
        for (entry, cell) in points.zip(0..).zip(cells) {
            grid.entries[next[cell] as usize] = entry;
            next[cell] += 1;
        }
        grid
    }

    fn cell(&self, point: Point) -> (usize, usize) {
        let offset = (point - self.origin) * self.cells_per_unit;
        ((offset.x as usize).min(self.columns - 1), (offset.y as usize).min(self.rows - 1))
    }

    /// The entries of each row of the cells that a circle's box touches.
    fn rows_near(&self, centre: Point, range: f64) -> impl Iterator<Item = &[Entry]> {
        let (left, bottom) = self.cell(centre - Point::new(range, range));
        let (right, top) = self.cell(centre + Point::new(range, range));
        (bottom..top + 1).map(move |row| {
            let start = |column| self.starts[row * self.columns + column] as usize;
            &self.entries[start(left)..start(right + 1)]
        })
    }

    /// Calls `found` with each point nearer than `range`.
    pub(super) fn within(&self, centre: Point, range: f64, mut found: impl FnMut(u32)) {
        for row in self.rows_near(centre, range) {
            for &(point, index) in row {
                if (point - centre).dot(point - centre) < range * range {
                    found(index);
                }
            }
        }
    }

    /// Lists the others within `range` of an entry. In a pile-up it tries only an even sample of
    /// about `most`.
    pub(super) fn around(
        &self,
        (centre, own): Entry,
        range: f64,
        most: usize,
        near: &mut Vec<Near>,
    ) {
        let candidates: usize = self.rows_near(centre, range).map(<[_]>::len).sum();
        let stride = candidates.div_ceil(most).max(1);
        near.resize(candidates.div_ceil(stride), Near(0));
        let (mut next, mut count) = (0, 0);
        for row in self.rows_near(centre, range) {
            while let Some(&(point, index)) = row.get(next) {
                // Half are out of range, so writing all and keeping some beats a branch.
                let squared = (point - centre).dot(point - centre);
                near[count] = Near(u64::from((squared as f32).to_bits()) << 32 | u64::from(index));
                count += usize::from((squared < range * range) & (index != own));
                next += stride;
            }
            next -= row.len();
        }
        near.truncate(count);
    }
}

/// A neighbour, which sorts by its distance: the bits of a square sort as it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Near(u64);

impl Near {
    pub(super) fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_finds_what_a_scan_finds() {
        let mut random = Random::new(1, 0);
        for (count, spread) in [(0, 1.0), (1, 1.0), (50, 0.0), (400, 5.0), (400, 40.0), (9, 1e9)] {
            let mut any =
                || Point::new(random.between(-spread, spread), random.between(0.0, spread));
            let points: Vec<Point> = (0..count).map(|_| any()).collect();
            let grid = PointGrid::new(points.iter().copied(), 2.0);
            for centre in points.iter().copied().chain((0..20).map(|_| any() * 1.5)) {
                let mut found = Vec::new();
                grid.within(centre, 2.0, |index| found.push(index));
                found.sort_unstable();
                let is_near = |&index: &u32| points[index as usize].distance(centre) < 2.0;
                assert_eq!(found, (0..count).filter(is_near).collect::<Vec<_>>());

                let mut near = Vec::new();
                grid.around((centre, count), 2.0, usize::MAX, &mut near);
                near.sort_unstable();
                assert_eq!(near.len(), found.len());
                assert!(
                    near.is_sorted_by_key(
                        |near| (points[near.index()].distance(centre) * 1e4) as u32
                    )
                );
            }
        }
    }
}
