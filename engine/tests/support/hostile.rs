//! Seeded maps that are hard on geometry.

use navtrace_engine::geometry::{Point, Ring};
use navtrace_engine::map::{Grid, Room};
use navtrace_engine::random::Random;

use super::rectangle;

/// A room, and points to travel between. Some are on corners, some on walls, some off the floor.
#[derive(Clone, Debug)]
pub struct Scene {
    pub room: Room,
    pub points: Vec<Point>,
}

impl Scene {
    /// Obstacles that touch, overlap, lie flush, stick out, cross themselves or are very thin.
    /// Most corners are whole numbers from −1 to 13, so coincidences are the rule.
    pub fn new(seed: u64) -> Self {
        let random = &mut Random::new(seed, 0);
        let boundary = match random.below(3) {
            0 => [[0., 0.], [12., 0.], [12., 6.], [6., 12.], [0., 9.]].map(Point::from).to_vec(),
            _ => rectangle(0.0, 0.0, 12.0, 12.0),
        };
        let obstacles: Vec<Ring> = (0..1 + random.below(9)).map(|_| obstacle(random)).collect();
        let mut points: Vec<Point> = (0..4).map(|_| whole_point(random, 25) / 2.0).collect();
        points.extend((0..3).map(|_| any_point(random, 12.0)));
        points.extend((0..3).map(|_| obstacles[random.below(obstacles.len())][random.below(3)]));
        Self { room: Room { boundary, obstacles }, points }
    }

    /// The same scene turned, scaled and often moved far away, so that what touched exactly now
    /// touches only to within rounding. It comes with its scale.
    pub fn displaced(&self, seed: u64) -> (Self, f64) {
        let random = &mut Random::new(seed, 1);
        let scale = [1.0, 0.1, 1e-5, 3e4][random.below(4)];
        let axis =
            Point::from_angle([0.0, random.between(0.0, 6.0)][random.below(4).min(1)]) * scale;
        let origin = Point::new(3.0, -7.0) * scale * [0.0, 1.0, 1e5][random.below(3)];
        let moved = |ring: &Ring| -> Ring {
            ring.iter().map(|point| origin + (axis * point.x + axis.perp() * point.y)).collect()
        };
        let obstacles = self.room.obstacles.iter().map(moved).collect();
        let room = Room { boundary: moved(&self.room.boundary), obstacles };
        (Self { room, points: moved(&self.points) }, scale)
    }
}

fn whole_point(random: &mut Random, limit: usize) -> Point {
    Point::new(random.below(limit) as f64, random.below(limit) as f64)
}

fn any_point(random: &mut Random, limit: f64) -> Point {
    Point::new(random.between(0.0, limit), random.between(0.0, limit))
}

fn obstacle(random: &mut Random) -> Ring {
    let origin = whole_point(random, 11) - Point::new(1.0, 1.0);
    let size = whole_point(random, 4) + Point::new(1.0, 1.0);
    let mut shape = match random.below(8) {
        0..=2 => rectangle(0.0, 0.0, size.x, size.y),
        3 => [[1., 0.], [2., 1.], [1., 2.], [0., 1.]]
            .map(|at| Point::from(at) * size.x / 2.0)
            .to_vec(),
        4 => vec![Point::ZERO, size * 2.0, size * 2.0 + Point::new(1.0 / 1024.0, 0.0)],
        5 => (0..3).map(|_| any_point(random, 5.0)).collect(),
        _ => (0..3 + random.below(3)).map(|_| whole_point(random, 5)).collect(),
    };
    if random.below(2) == 0 {
        shape.reverse();
    }
    shape.into_iter().map(|corner| origin + corner).collect()
}

/// A small grid of noise, full of diagonal pinches, and points on its half-cells.
pub fn noisy_grid(seed: u64) -> (Grid, Vec<Point>) {
    let random = &mut Random::new(seed, 2);
    let (width, height, solid) = (3 + random.below(10), 3 + random.below(10), 1 + random.below(4));
    let walkable = (0..width * height).map(|cell| cell == 0 || random.below(10) >= solid).collect();
    let mut half_cell = |cells: usize| random.below(2 * cells + 1) as f64 / 2.0;
    let points = (0..8).map(|_| Point::new(half_cell(width), half_cell(height))).collect();
    (Grid { width, cell_size: Point::new(1.0, 1.0), walkable }, points)
}
