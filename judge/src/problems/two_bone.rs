//! `two-bone`: a pose of an arm that brings its hand nearest to a target.

use navtrace_engine::geometry::Point;
use navtrace_engine::random::Random;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Problem, Tier, choose, disguise, rounded, spot};
use crate::json::{self, expect_point, read_point};
use crate::{Flaw, FlawKind};

/// A length may be off by this share of the whole arm's.
const TOLERANCE: f64 = 1e-3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arm {
    pub root: Point,
    pub target: Point,
    pub upper: f64,
    pub lower: f64,
}

impl Arm {
    /// How far from the root the hand is, when it is as near to the target as it can be.
    pub fn reach(&self) -> f64 {
        self.root
            .distance(self.target)
            .clamp((self.upper - self.lower).abs(), self.upper + self.lower)
    }

    /// An elbow and a hand: where the circle round the root meets the circle round the hand.
    pub fn pose(&self) -> [Point; 2] {
        let Self { root, target, upper, lower } = *self;
        let way = if root == target { Point::new(1.0, 0.0) } else { (target - root).unit() };
        let reach = self.reach();
        let along = if reach > 0.0 {
            (reach * reach + upper * upper - lower * lower) / (2.0 * reach)
        } else {
            0.0
        };
        let aside = (upper * upper - along * along).max(0.0).sqrt();
        [root + way * along + way.perp() * aside, root + way * reach]
    }
}

impl Problem for Arm {
    const TIERS: &[Tier] = &[(900, 2..=2)];

    fn random(random: &mut Random, _: usize) -> Option<Self> {
        let longest = choose(random, &[3, 8, 40]);
        let [upper, lower] = [(); 2].map(|()| 1 + random.below(longest));
        let lower = if random.below(8) == 0 { upper } else { lower };
        let axis =
            choose(random, &[[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].map(Point::from));
        let away = match random.below(12) {
            0 => Point::ZERO,
            // Right at either limit of its reach.
            1 => axis * choose(random, &[upper + lower, upper.abs_diff(lower)]) as f64,
            2 => axis * random.below(2 * (upper + lower)) as f64,
            3 | 4 => spot(random, upper.abs_diff(lower)),
            5 => spot(random, 20 * (upper + lower)),
            _ => spot(random, upper + lower),
        };
        let root = spot(random, longest);
        let disguise = disguise(random, &[0.125, 0.125, 16.0]);
        let scale = disguise(Point::new(1.0, 0.0)).distance(disguise(Point::ZERO));
        let arm = Self {
            root,
            target: root + away,
            upper: scale * upper as f64,
            lower: scale * lower as f64,
        };
        Some(arm.moved(&disguise))
    }

    fn example(random: &mut Random) -> Option<Self> {
        let arm = Self { root: Point::ZERO, target: spot(random, 7), upper: 5.0, lower: 3.0 };
        (4.0..7.5).contains(&arm.target.length()).then_some(arm)
    }

    fn is_valid(&self) -> bool {
        [self.upper, self.lower].iter().all(|length| (0.1..=1e4).contains(length))
    }

    fn arguments(&self) -> Vec<Json> {
        vec![
            json::point(self.root),
            json::point(self.target),
            json::number(self.upper),
            json::number(self.lower),
        ]
    }

    fn solve(&self) -> Json {
        let [elbow, hand] = self.pose().map(json::point);
        json!({ "elbow": elbow, "hand": hand })
    }

    fn check(&self, answer: &Json) -> Result<(), Flaw> {
        let joints = answer.get("elbow").zip(answer.get("hand"));
        let (elbow_item, hand_item) = joints.ok_or_else(|| FlawKind::Shape(answer.clone()))?;
        let (elbow, hand) = (expect_point(elbow_item)?, expect_point(hand_item)?);
        let slack = TOLERANCE * (self.upper + self.lower);
        let bones = [
            (true, [self.root, elbow], self.upper, elbow_item),
            (false, [elbow, hand], self.lower, hand_item),
        ];
        for (is_upper, [from, to], given, item) in bones {
            let length = from.distance(to);
            if (length - given).abs() > slack {
                return Err(FlawKind::Stretched { is_upper, length, given }
                    .at(from.lerp(to, 0.5))
                    .blaming(item));
            }
        }
        let (gap, best) =
            (hand.distance(self.target), (self.root.distance(self.target) - self.reach()).abs());
        if gap > best + slack {
            Err(FlawKind::FallsShort { gap, best }.at(hand).blaming(hand_item))
        } else {
            Ok(())
        }
    }

    fn figure(&self, answer: &Json) -> Vec<Vec<Point>> {
        let joints =
            ["elbow", "hand"].into_iter().map_while(|joint| read_point(answer.get(joint)?));
        vec![[self.root].into_iter().chain(joints).collect()]
    }

    /// Enough for an answer that iterates.
    fn brute_force(&self) -> u64 {
        700_000
    }

    fn parts(&self) -> usize {
        2
    }

    fn clutter(&self) -> f64 {
        [self.upper, self.lower]
            .map(|it| if it.fract() == 0.0 { it } else { it + 1e4 })
            .iter()
            .sum()
    }

    fn points(&self) -> Vec<Point> {
        vec![self.target, self.root]
    }

    fn moved(&self, shift: &dyn Fn(Point) -> Point) -> Self {
        Self { root: shift(self.root), target: shift(self.target), ..*self }
    }

    fn simpler(&self) -> Vec<Self> {
        let Self { upper, lower, .. } = *self;
        let scaled = [8.0, 0.25, 0.5, 0.75].map(|by: f64| Self {
            upper: (upper * by).round(),
            lower: (lower * by).round(),
            ..self.moved(&|point| rounded((point - self.root) * by))
        });
        let shorter = [[1.0, 1.0], [1.0, 0.0], [0.0, 1.0]].map(|[a, b]| Self {
            upper: upper - a,
            lower: lower - b,
            ..*self
        });
        scaled.into_iter().chain(shorter).collect()
    }

    fn tapped(&self, at: Point) -> Vec<Self> {
        vec![Self { target: rounded(at), ..*self }]
    }
}
