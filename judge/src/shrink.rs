//! Makes a failing case as small as it can, so that the bug is all that is left in it.
//!
//! Taking parts away soon gets stuck, where every part is needed. So it also jiggles the case, and
//! tries fresh ones with fewer parts: either may fail in a way that shrinks further.

use std::mem::discriminant;

use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::random::Random;

use crate::problems::rounded;
use crate::{Case, Outcome, Progress, Verdict};

/// The work that shrinking may do, in the answer's own steps, so that it needs no clock.
const BUDGET: u64 = 16_000_000;
/// What it costs to ask at all, and for each part of the case.
const FEE: [u64; 2] = [3_500, 30];
/// How often it starts afresh when it is stuck, and how many cases it tries each time.
const RESTARTS: [usize; 2] = [6, 250];

pub(crate) async fn shrink(
    case: Case,
    failure: Verdict,
    ask: impl AsyncFnMut(&Case) -> Outcome,
    report: &dyn Fn(Progress),
) -> Verdict {
    let mut shrinker = Shrinker { case, failure, ask, report, budget: BUDGET };
    let random = &mut Random::new(1, 0);
    shrinker.descend(Case::simpler).await;
    for _ in 0..RESTARTS[0] {
        let parts = shrinker.case.parts();
        for nth in 0..RESTARTS[1] {
            if shrinker.budget < BUDGET / 4 || parts <= 2 {
                break;
            }
            let fewer = (parts - 1).saturating_sub(random.below(parts.div_ceil(3))).clamp(1, 40);
            let other = match nth % 2 {
                0 => shrinker.case.exercise().random_case(random, fewer),
                _ => jiggled(&shrinker.case, random),
            };
            if other.parts() <= shrinker.case.parts() && shrinker.adopts(other).await {
                shrinker.descend(Case::simpler).await;
            }
        }
        if shrinker.case.parts() == parts {
            break;
        }
    }
    shrinker.budget = shrinker.budget.max(BUDGET / 8);
    shrinker.descend(|case| [case.simpler(), with_smaller_numbers(case)].concat()).await;
    shrinker.failure
}

struct Shrinker<'a, F> {
    case: Case,
    failure: Verdict,
    ask: F,
    report: &'a dyn Fn(Progress),
    budget: u64,
}

impl<F: AsyncFnMut(&Case) -> Outcome> Shrinker<'_, F> {
    /// Goes on to `other` if it is fair, and fails as the case at hand does: wrongly, or not at all.
    async fn adopts(&mut self, other: Case) -> bool {
        if self.budget == 0 || other == self.case || !other.is_fair() {
            return false;
        }
        let outcome = (self.ask)(&other).await;
        self.budget = self
            .budget
            .saturating_sub(outcome.steps.saturating_add(FEE[0] + FEE[1] * other.parts() as u64));
        let Some(failure) = Verdict::of(self.failure.passed(), &other, outcome) else {
            return false;
        };
        if failure.is_final() {
            self.budget = 0;
        }
        let is_alike = !failure.is_final() && discriminant(&failure) == discriminant(&self.failure);
        if is_alike {
            (self.report)(Progress::Shrinking(other.parts()));
            (self.case, self.failure) = (other, failure);
        }
        is_alike
    }

    /// Takes any lighter case that fails, until a whole round of `proposals` has none.
    async fn descend(&mut self, proposals: fn(&Case) -> Vec<Case>) {
        // After a success it goes on from the same place: what came before will mostly pass again.
        let mut place = 0;
        'lighter: while self.budget > 0 {
            let (bar, mut others) = (weight(&self.case), proposals(&self.case));
            let count = others.len().max(1);
            others.rotate_left(place % count);
            for (nth, other) in others.into_iter().enumerate() {
                if other.is_valid() && weight(&other) < bar && self.adopts(other).await {
                    place = (place + nth) % count;
                    continue 'lighter;
                }
            }
            return;
        }
    }
}

/// What makes a case hard to take in, the worst first.
fn weight(case: &Case) -> (usize, f64, usize, f64) {
    let numbers = Vec::from_iter(case.points().iter().flat_map(|point| [point.x, point.y]));
    let fractions = numbers.iter().filter(|number| number.fract() != 0.0).count();
    let size =
        numbers.iter().map(|&number| if number < 0.0 { -3.0 * number } else { number }).sum();
    (case.parts(), case.clutter(), fractions, size)
}

fn with_smaller_numbers(case: &Case) -> Vec<Case> {
    let corner = Bounds::around(case.points()).min;
    let mut smaller = Vec::new();
    for by in [1.0 / 1024.0, 1.0 / 64.0, 0.125, 0.25, 0.5, 0.7, 0.85, 1.0, 2.0, 4.0, 8.0] {
        smaller.push(case.moved(&|point| rounded((point - corner) * by)));
    }
    smaller.push(case.moved(&|point| rounded(point * 8.0)));
    for old in case.points().into_iter().take(40) {
        let ways = [
            [-1.0, -1.0],
            [-1.0, 0.0],
            [0.0, -1.0],
            [1.0, 0.0],
            [0.0, 1.0],
            [-2.0, 1.0],
            [1.0, -2.0],
        ];
        let halved = [Point::new(old.x / 2.0, old.y), Point::new(old.x, old.y / 2.0)];
        let places = halved.into_iter().chain(ways.map(|way| old + Point::from(way)));
        smaller.extend(places.map(|new| case.with_point(old, rounded(new))));
    }
    smaller
}

/// The case with one point moved a little, or one part tapped in or out.
fn jiggled(case: &Case, random: &mut Random) -> Case {
    let points = case.points();
    let old = points[random.below(points.len())];
    let reach = (Bounds::around(points).extent() / 4.0).max(1.5);
    let new =
        rounded(old + Point::new(random.between(-reach, reach), random.between(-reach, reach)));
    let tapped = case.tapped(new).filter(|it| it.parts() == case.parts() && random.below(2) == 0);
    tapped.unwrap_or_else(|| case.with_point(old, new))
}
