//! `grid`: a cheapest path between cells, in eight ways and cutting no corner.

use std::ops::Range;

use navtrace_engine::geometry::{Point, path_length};
use navtrace_engine::random::Random;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{
    Problem, Tier, cheapest, check_ends, check_length, choose, polyline, rounded, route_items,
    runs, without,
};
use crate::json::{self, expect_point, read_point};
use crate::{Flaw, FlawKind};

const MOST_CELLS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Maze {
    /// By y, then by x.
    pub blocked: Vec<Vec<bool>>,
    pub start: Point,
    pub goal: Point,
}

impl Maze {
    pub fn width(&self) -> usize {
        self.blocked.first().map_or(0, Vec::len)
    }

    /// The cell of this number, counted along the rows.
    pub fn cell(&self, number: usize) -> Point {
        Point::new((number % self.width()) as f64, (number / self.width()) as f64)
    }

    /// Whether the cell at `at` is a wall, if there is such a cell.
    pub fn is_wall(&self, at: Point) -> Option<bool> {
        let row = self
            .blocked
            .get(at.y as usize)
            .filter(|_| at == rounded(at) && at.x.min(at.y) >= 0.0)?;
        row.get(at.x as usize).copied()
    }

    pub fn walls(&self) -> impl Iterator<Item = Point> {
        (0..self.parts()).map(|number| self.cell(number)).filter(|&cell| !self.is_free(cell))
    }

    /// This maze with the cell at `at` made a wall, or floor. It may not be valid.
    pub fn painted(mut self, at: Point, is_wall: bool) -> Self {
        let at = rounded(at);
        if self.is_wall(at).is_some() && at != self.start && at != self.goal {
            self.blocked[at.y as usize][at.x as usize] = is_wall;
        }
        self
    }

    fn is_free(&self, at: Point) -> bool {
        self.is_wall(at) == Some(false)
    }

    fn check_move(&self, step @ [from, to]: [Point; 2]) -> Result<(), FlawKind> {
        if !self.is_free(to) {
            Err(FlawKind::NoFloor(to))
        } else if !(1.0..1.5).contains(&from.distance(to)) {
            Err(FlawKind::Jump(step))
        } else if !self.is_free(Point::new(from.x, to.y)) || !self.is_free(Point::new(to.x, from.y))
        {
            Err(FlawKind::CutsCorner(step))
        } else {
            Ok(())
        }
    }

    fn path(&self) -> Option<Vec<Point>> {
        let number = |cell: Point| cell.y as usize * self.width() + cell.x as usize;
        let moves = |from: usize| {
            let from = self.cell(from);
            let around = (0..9)
                .map(move |nth| from + Point::new(f64::from(nth % 3 - 1), f64::from(nth / 3 - 1)));
            around
                .filter(move |&to| self.check_move([from, to]).is_ok())
                .map(move |to| (number(to), from.distance(to)))
        };
        let route = cheapest(self.parts(), [self.start, self.goal].map(number), moves)?;
        Some(route.into_iter().map(|cell| self.cell(cell)).collect())
    }

    /// `percent` of the cells are walls, in runs of up to `longest`.
    fn scattered(
        random: &mut Random,
        [width, height]: [usize; 2],
        percent: usize,
        longest: usize,
    ) -> Self {
        let anywhere = |random: &mut Random| {
            Point::new(random.below(width) as f64, random.below(height) as f64)
        };
        let mut maze = Self {
            blocked: vec![vec![false; width]; height],
            start: anywhere(random),
            goal: anywhere(random),
        };
        if width * height > 500 || random.below(2) == 0 {
            let mirrored = |size: usize, far| if far { size - 1 } else { 0 } as f64;
            let [x, y] = [(); 2].map(|()| random.below(2) == 0);
            maze.start = Point::new(mirrored(width, x), mirrored(height, y));
            maze.goal = Point::new(mirrored(width, !x), mirrored(height, !y));
        }
        for _ in 0..(width * height * percent).div_ceil(50 * (longest + 1)) {
            let (first, way) =
                (anywhere(random), choose(random, &[Point::new(1.0, 0.0), Point::new(0.0, 1.0)]));
            maze = (0..=random.below(longest))
                .fold(maze, |maze, nth| maze.painted(first + way * nth as f64, true));
        }
        maze
    }
}

impl Problem for Maze {
    const TIERS: &[Tier] = &[
        (250, 4..=25),
        (10, 1..=3),
        (480, 20..=64),
        (130, 64..=200),
        (26, 300..=500),
        (4, 1300..=1700),
    ];

    fn random(random: &mut Random, parts: usize) -> Option<Self> {
        // Some are so long that a key such as `100 * x + y` names two cells.
        let side = match random.below(4) {
            0 => 1 + random.below(parts.clamp(1, 4)),
            _ => (parts.isqrt() - random.below(parts.isqrt() / 3 + 1)).max(1),
        };
        let mut size = [side, (parts / side).max(1)];
        random.shuffle(&mut size);
        let (percent, longest) =
            (choose(random, &[0, 10, 15, 20, 25, 35]), choose(random, &[1, 1, 3, 6]));
        let maze = Self::scattered(random, size, percent, longest);
        // With no way through, a search is hardly tested.
        (maze.path().is_some() || (parts < 500 && random.below(3) == 0)).then_some(maze)
    }

    fn example(random: &mut Random) -> Option<Self> {
        let maze = Self::scattered(random, [9, 6], 25, 4);
        (path_length(&maze.path()?) > maze.start.distance(maze.goal).max(6.0) + 3.0).then_some(maze)
    }

    fn is_valid(&self) -> bool {
        self.blocked.iter().all(|row| row.len() == self.width())
            && self.parts() <= MOST_CELLS
            && self.is_free(self.start)
            && self.is_free(self.goal)
    }

    fn arguments(&self) -> Vec<Json> {
        vec![json!(self.blocked), json::point(self.start), json::point(self.goal)]
    }

    fn solve(&self) -> Json {
        self.path().map_or(Json::Null, |path| json::points(&path))
    }

    fn check(&self, answer: &Json) -> Result<(), Flaw> {
        let best = self.path().map(|path| path_length(&path));
        let Some(items) = route_items(answer, best)? else { return Ok(()) };
        let path: Vec<_> = items.iter().map(expect_point).collect::<Result<_, _>>()?;
        check_ends(&path, items, [self.start, self.goal], 0.0)?;
        for (&step @ [from, to], item) in path.array_windows().zip(&items[1..]) {
            self.check_move(step).map_err(|kind| kind.at(from.lerp(to, 0.5)).blaming(item))?;
        }
        check_length(path_length(&path), best.unwrap_or(f64::INFINITY))
    }

    fn figure(&self, answer: &Json) -> Vec<Vec<Point>> {
        vec![polyline(answer, read_point)]
    }

    fn brute_force(&self) -> u64 {
        100 * (self.parts() as u64).pow(2)
    }

    fn parts(&self) -> usize {
        self.width() * self.blocked.len()
    }

    fn clutter(&self) -> f64 {
        self.walls().count() as f64
    }

    fn points(&self) -> Vec<Point> {
        vec![self.start, self.goal]
    }

    fn moved(&self, shift: &dyn Fn(Point) -> Point) -> Self {
        Self { start: shift(self.start), goal: shift(self.goal), ..self.clone() }
    }

    fn simpler(&self) -> Vec<Self> {
        // An end whose row or column goes steps to the nearest that stays.
        let slide = |at: f64, run: &Range<usize>, count: usize| {
            let slid =
                if at < run.end as f64 { at.min(run.start as f64) } else { at - run.len() as f64 };
            slid.min((count - run.len()) as f64 - 1.0)
        };
        let (width, height) = (self.width(), self.blocked.len());
        let rows = runs(height).map(|run| Self {
            blocked: without(&self.blocked, &run),
            ..self.moved(&|end| Point::new(end.x, slide(end.y, &run, height)))
        });
        let columns = runs(width).map(|run| Self {
            blocked: self.blocked.iter().map(|row| without(row, &run)).collect(),
            ..self.moved(&|end| Point::new(slide(end.x, &run, width), end.y))
        });
        let mut smaller = Vec::from_iter(rows.chain(columns));
        smaller.sort_by_key(Self::parts);
        let walls = Vec::from_iter(self.walls());
        let cleared = |run: Range<usize>| {
            walls[run].iter().fold(self.clone(), |maze, &wall| maze.painted(wall, false))
        };
        smaller.extend(runs(walls.len()).take(100).map(cleared));
        smaller
    }

    fn tapped(&self, at: Point) -> Vec<Self> {
        vec![self.clone().painted(at, self.is_free(rounded(at)))]
    }
}
