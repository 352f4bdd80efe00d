//! One input of any exercise.

use navtrace_engine::geometry::Point;
use navtrace_engine::random::Random;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::problems::{Problem, Tier};
use crate::{Arm, Cloud, Exercise, Flaw, Graph, Maze, Strip};

/// Coordinates stay within this, so that a product of four of them is exact in a double.
const FARTHEST: f64 = 1e6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Case {
    Funnel(Strip),
    Astar(Graph),
    Grid(Maze),
    Delaunay(Cloud),
    TwoBone(Arm),
}

/// Asks the same of whichever problem a case is. `$wrap` makes a case of another of that kind.
macro_rules! any {
    ($case:expr, $problem:ident $(in $wrap:ident)? => $ask:expr) => {
        any!($case, $problem $(in $wrap)? => $ask; Funnel Astar Grid Delaunay TwoBone)
    };
    ($case:expr, $problem:ident => $ask:expr; $($variant:ident)+) => {
        match $case { $(Case::$variant($problem) => $ask),+ }
    };
    ($case:expr, $problem:ident in $wrap:ident => $ask:expr; $($variant:ident)+) => {
        match $case { $(Case::$variant($problem) => { let $wrap = Case::$variant; $ask }),+ }
    };
}

impl Exercise {
    pub(crate) fn tiers(self) -> &'static [Tier] {
        [Strip::TIERS, Graph::TIERS, Maze::TIERS, Cloud::TIERS, Arm::TIERS][self as usize]
    }

    /// A fair case of about so many parts.
    pub(crate) fn random_case(self, random: &mut Random, parts: usize) -> Case {
        let attempt = || match self {
            Self::Funnel => Strip::random(random, parts).map(Case::Funnel),
            Self::Astar => Graph::random(random, parts).map(Case::Astar),
            Self::Grid => Maze::random(random, parts).map(Case::Grid),
            Self::Delaunay => Cloud::random(random, parts).map(Case::Delaunay),
            Self::TwoBone => Arm::random(random, parts).map(Case::TwoBone),
        };
        std::iter::repeat_with(attempt).flatten().find(Case::is_fair).expect("it never gives up")
    }

    /// The cases that every answer is tried on, in order.
    pub fn cases(self) -> impl Iterator<Item = Case> {
        let mut random = Random::new(0, self as u64);
        let tiers = self.tiers().iter().flat_map(|(count, parts)| (0..*count).map(move |_| parts));
        tiers.map(move |parts| {
            let parts = parts.start() + random.below(parts.clone().count());
            self.random_case(&mut random, parts)
        })
    }

    pub fn case_count(self) -> usize {
        self.tiers().iter().map(|(count, _)| count).sum()
    }

    /// A case to look at and to step through.
    pub fn example(self, seed: u64) -> Case {
        let random = &mut Random::new(seed, 7);
        let attempt = || match self {
            Self::Funnel => Strip::example(random).map(Case::Funnel),
            Self::Astar => Graph::example(random).map(Case::Astar),
            Self::Grid => Maze::example(random).map(Case::Grid),
            Self::Delaunay => Cloud::example(random).map(Case::Delaunay),
            Self::TwoBone => Arm::example(random).map(Case::TwoBone),
        };
        std::iter::repeat_with(attempt).flatten().find(Case::is_fair).expect("it never gives up")
    }
}

impl Case {
    pub fn exercise(&self) -> Exercise {
        match self {
            Self::Funnel(_) => Exercise::Funnel,
            Self::Astar(_) => Exercise::Astar,
            Self::Grid(_) => Exercise::Grid,
            Self::Delaunay(_) => Exercise::Delaunay,
            Self::TwoBone(_) => Exercise::TwoBone,
        }
    }

    /// Reads what serde wrote, if it keeps to its exercise's statement.
    pub fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(Self::is_valid)
    }

    /// Whether it keeps to its exercise's statement. All else may be asked only of one that does.
    pub fn is_valid(&self) -> bool {
        let is_near = |point: &Point| point.x.abs() <= FARTHEST && point.y.abs() <= FARTHEST;
        self.points().iter().all(is_near) && any!(self, it => it.is_valid())
    }

    /// Whether it is valid, and a textbook's answer in plain doubles gets it right.
    pub fn is_fair(&self) -> bool {
        self.is_valid() && any!(self, it => it.is_fair())
    }

    /// What the answer's function is called with.
    pub fn arguments(&self) -> Vec<Json> {
        any!(self, it => it.arguments())
    }

    /// The same as one JSON object, in the parameters' order and under their names.
    pub fn input(&self) -> String {
        let named = self.exercise().parameters().iter().zip(self.arguments());
        let pairs = Vec::from_iter(named.map(|((name, _), value)| format!(r#""{name}":{value}"#)));
        format!("{{{}}}", pairs.join(","))
    }

    /// One right answer.
    pub fn solve(&self) -> Json {
        any!(self, it => it.solve())
    }

    /// Holds an answer to the statement, and to nothing else.
    pub fn check(&self, answer: &Json) -> Result<(), Flaw> {
        any!(self, it => it.check(answer))
    }

    /// The lines that draw an answer, as far as it makes sense.
    pub fn figure(&self, answer: &Json) -> Vec<Vec<Point>> {
        any!(self, it => it.figure(answer))
    }

    /// How many statements an answer may run.
    pub fn fuel(&self) -> u64 {
        const LEAST: u64 = 300_000;
        const MOST: u64 = 80_000_000;
        (LEAST + any!(self, it => it.brute_force())).min(MOST)
    }

    /// How many portals, points, cells or bones it has.
    pub fn parts(&self) -> usize {
        any!(self, it => it.parts())
    }

    pub(crate) fn clutter(&self) -> f64 {
        any!(self, it => it.clutter())
    }

    /// The points that can be moved, each once.
    pub fn points(&self) -> Vec<Point> {
        any!(self, it => it.points())
    }

    /// This case with every point moved. It may not be valid.
    pub fn moved(&self, shift: &dyn Fn(Point) -> Point) -> Self {
        any!(self, it in wrap => wrap(it.moved(shift)))
    }

    /// This case with one point moved. It may not be valid.
    pub fn with_point(&self, old: Point, new: Point) -> Self {
        self.moved(&|point| if point == old { new } else { point })
    }

    /// Cases with fewer parts or less clutter, the boldest first. They may not be valid.
    pub(crate) fn simpler(&self) -> Vec<Self> {
        any!(self, it in wrap => it.simpler().into_iter().map(wrap).collect())
    }

    /// What a tap makes of it: it adds a part, or takes away the one that is there.
    pub fn tapped(&self, at: Point) -> Option<Self> {
        any!(self, it in wrap => it.tapped(at).into_iter().map(wrap).find(Self::is_valid))
    }
}
