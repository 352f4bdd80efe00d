//! `funnel`: the shortest path through the portals of a strip of triangles.

use navtrace_engine::funnel::funnel;
use navtrace_engine::geometry::{
    Bounds, Point, Portal, Side, cross, nearest_on_segment, on_segment, path_length, ring_edges,
    segments_cross, segments_meet,
};
use navtrace_engine::random::Random;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{
    Problem, SLACK, Tier, check_ends, check_length, choose, disguise, polyline, rounded, runs,
    spot, without,
};
use crate::json::{self, expect_list, expect_point, read_point};
use crate::{Flaw, FlawKind};

const MOST_PORTALS: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    pub start: Point,
    pub goal: Point,
    pub portals: Vec<Portal>,
}

/// Positive if `point` comes before `portal` for one who walks through, and negative if after.
fn before(portal: Portal, point: Point) -> f64 {
    cross(point, portal.right, portal.left)
}

fn with_end(portal: Portal, side: Side, end: Point) -> Portal {
    match side {
        Side::Left => Portal { left: end, ..portal },
        Side::Right => Portal { right: end, ..portal },
    }
}

impl Strip {
    /// Its outline: from the start along the right wall to the goal, and back along the left.
    pub fn outline(&self) -> Vec<Point> {
        let wall = |side| self.portals.iter().map(move |portal| portal.end(side));
        let mut ring = vec![self.start];
        ring.extend(wall(Side::Right).chain([self.goal]).chain(wall(Side::Left).rev()));
        ring.dedup();
        ring
    }

    /// This strip, with its goal made a corner on `side`, and a new `goal` beyond.
    fn extended(&self, side: Side, goal: Point) -> Option<Self> {
        let next = with_end(*self.portals.last()?, side, self.goal);
        Some(Self { goal, portals: [&self.portals[..], &[next]].concat(), ..*self })
    }

    /// Whether the last triangle is sound, and clear of all the others.
    fn ends_freely(&self) -> bool {
        let Some(&last) = self.portals.last() else { return true };
        let is_clear = |wall: [Point; 2], end: Point| match wall.iter().position(|&it| it == end) {
            Some(shared) => {
                !on_segment([end, self.goal], wall[1 - shared]) && !on_segment(wall, self.goal)
            }
            None => !segments_meet(wall, [end, self.goal]),
        };
        let ring = self.outline();
        let mut walls = ring_edges(&ring).filter(|wall| !wall.contains(&self.goal));
        before(last, self.goal) < 0.0
            && ring.iter().filter(|&&corner| corner == self.goal).count() == 1
            && walls.all(|wall| is_clear(wall, last.left) && is_clear(wall, last.right))
    }

    /// Lays triangle after triangle, each new corner within `reach` of the corner that it follows.
    /// It takes the left side with odds of `lefts` in 8, and is pulled along by `drift`.
    fn grown(
        random: &mut Random,
        count: usize,
        reach: usize,
        lefts: usize,
        drift: Point,
    ) -> Option<Self> {
        let first = Portal { left: spot(random, reach), right: spot(random, reach) };
        let [start, goal] = [-drift, drift].map(|way| spot(random, reach) + way);
        let mut trail = vec![Self { start, goal, portals: vec![first] }];
        if before(first, start) <= 0.0 || !trail[0].ends_freely() {
            return None;
        }
        for attempt in 1..40 * count {
            let strip = trail.last()?;
            if strip.portals.len() == count {
                break;
            }
            let side = if random.below(8) < lefts { Side::Left } else { Side::Right };
            let kept = strip.portals.last()?.end(side.other());
            let near = choose(random, &[strip.goal, strip.goal, kept]);
            match strip.extended(side, near + spot(random, reach) + drift).filter(Self::ends_freely)
            {
                Some(longer) => trail.push(longer),
                // It may have walled itself in.
                None if attempt % 24 == 0 && trail.len() > 1 => _ = trail.pop(),
                None => {}
            }
        }
        trail.pop().filter(|strip| strip.portals.len() == count)
    }

    /// How far `path` gets: the first portal that it misses, and the leg that it was on by then.
    fn first_missed(&self, path: &[Point], slack: f64) -> Option<(usize, usize)> {
        let (mut leg, mut here) = (1, path[0]);
        self.portals.iter().enumerate().find_map(|(index, portal)| {
            let met = (leg..path.len()).find_map(|next| {
                let from = if next == leg { here } else { path[next - 1] };
                Some((next, first_meeting([from, path[next]], [portal.left, portal.right], slack)?))
            });
            met.inspect(|&onward| (leg, here) = onward).is_none().then_some((index, leg))
        })
    }
}

/// The first point of `leg` that is within `slack` of `door`.
fn first_meeting(
    leg @ [from, to]: [Point; 2],
    door @ [a, b]: [Point; 2],
    slack: f64,
) -> Option<Point> {
    let [here, there] = leg.map(|end| cross(a, b, end));
    let crossing = segments_cross(leg, door).then(|| from.lerp(to, here / (here - there)));
    let touches = leg.into_iter().chain(door.map(|end| nearest_on_segment(leg, end)));
    let touches = touches.filter(|&point| nearest_on_segment(door, point).distance(point) <= slack);
    touches.chain(crossing).min_by(|p, q| from.distance(*p).total_cmp(&from.distance(*q)))
}

impl Problem for Strip {
    const TIERS: &[Tier] =
        &[(250, 1..=5), (4, 0..=0), (500, 4..=12), (140, 12..=30), (5, 50..=70), (1, 270..=270)];

    fn random(random: &mut Random, parts: usize) -> Option<Self> {
        // A short reach puts many corners in line.
        let (reach, lefts) =
            (choose(random, &[1, 2, 2, 3, 5, 12, 40]), choose(random, &[1, 4, 4, 4, 7]));
        let strip = match parts {
            0 => Self { start: spot(random, 5), goal: spot(random, 5), portals: Vec::new() },
            1..=30 => Self::grown(random, parts, reach, lefts, Point::ZERO)?,
            _ => Self::grown(random, parts, 6, 4, Point::new(3.0, 0.0))?,
        };
        Some(strip.moved(&disguise(random, &[0.125, 0.125, 64.0])))
    }

    /// A passage that winds, with plump triangles.
    fn example(random: &mut Random) -> Option<Self> {
        let (phase, pace) = (random.between(0.0, 6.3), random.between(0.55, 0.8));
        let mut corner = |nth: u32, way: f64| {
            let middle = 4.0 * Point::from_angle(phase + pace * f64::from(nth)).y;
            rounded(Point::new(2.0 * f64::from(nth), middle + way * random.between(1.6, 3.0)))
        };
        let corners =
            Vec::from_iter((0..11).map(|nth| corner(nth, if nth % 2 == 0 { 1.0 } else { -1.0 })));
        let portal =
            |nth: usize| Portal { left: corners[nth.next_multiple_of(2)], right: corners[nth | 1] };
        let strip =
            Self { start: corners[0], goal: corners[10], portals: (1..9).map(portal).collect() };
        (funnel(strip.start, &strip.portals, strip.goal).len() >= 4).then_some(strip)
    }

    fn is_valid(&self) -> bool {
        let (Some(&first), Some(&last)) = (self.portals.first(), self.portals.last()) else {
            return self.start != self.goal;
        };
        let makes_triangle = |&[a, b]: &[Portal; 2]| match (a.left == b.left, a.right == b.right) {
            (true, false) => before(a, b.right) < 0.0,
            (false, true) => before(a, b.left) < 0.0,
            _ => false,
        };
        let is_simple = || {
            let walls = Vec::from_iter(ring_edges(&self.outline()));
            let apart = |a: usize| {
                (a + 2..walls.len() - usize::from(a == 0))
                    .all(|b| !segments_meet(walls[a], walls[b]))
            };
            (0..walls.len()).all(apart)
        };
        self.portals.len() <= MOST_PORTALS
            && before(first, self.start) > 0.0
            && before(last, self.goal) < 0.0
            && self.portals.array_windows().all(makes_triangle)
            && is_simple()
    }

    fn arguments(&self) -> Vec<Json> {
        let portal =
            |it: &Portal| json!({ "left": json::point(it.left), "right": json::point(it.right) });
        vec![
            json::point(self.start),
            json::point(self.goal),
            self.portals.iter().map(portal).collect(),
        ]
    }

    fn solve(&self) -> Json {
        json::points(&funnel(self.start, &self.portals, self.goal))
    }

    /// The triangles are convex, so a path that meets each portal in turn and is no longer than the
    /// shortest is the shortest.
    fn check(&self, answer: &Json) -> Result<(), Flaw> {
        let items = expect_list(answer)?;
        let path: Vec<_> = items.iter().map(expect_point).collect::<Result<_, _>>()?;
        let slack = SLACK * Bounds::around(self.points()).extent();
        check_ends(&path, items, [self.start, self.goal], slack)?;
        if let Some((portal, leg)) = self.first_missed(&path, slack) {
            let Portal { left, right } = self.portals[portal];
            let flaw = FlawKind::LeavesCorridor { portal }.at(left.lerp(right, 0.5));
            return Err(flaw.blaming(&items[leg.min(items.len() - 1)]));
        }
        let best = funnel(self.start, &self.portals, self.goal);
        check_length(path_length(&path), path_length(&best)).map_err(|flaw| {
            let is_on_best = |&point: &Point| {
                best.array_windows()
                    .any(|&leg| nearest_on_segment(leg, point).distance(point) <= slack)
            };
            match path.iter().position(|point| !is_on_best(point)) {
                Some(stray) => flaw.kind.at(path[stray]).blaming(&items[stray]),
                None => flaw,
            }
        })
    }

    fn figure(&self, answer: &Json) -> Vec<Vec<Point>> {
        vec![polyline(answer, read_point)]
    }

    fn brute_force(&self) -> u64 {
        let count = self.portals.len() as u64;
        (40 * count.pow(3)).min(400 * count.pow(2))
    }

    fn parts(&self) -> usize {
        self.portals.len()
    }

    fn points(&self) -> Vec<Point> {
        self.outline()
    }

    fn moved(&self, shift: &dyn Fn(Point) -> Point) -> Self {
        let portal = |it: &Portal| Portal { left: shift(it.left), right: shift(it.right) };
        Self {
            start: shift(self.start),
            goal: shift(self.goal),
            portals: self.portals.iter().map(portal).collect(),
        }
    }

    fn simpler(&self) -> Vec<Self> {
        let (portals, count) = (&self.portals, self.portals.len());
        let cuts = runs(count).flat_map(|run| {
            let kept = without(portals, &run);
            let (first, last) = (portals[run.start], portals[run.end - 1]);
            let mut cuts = vec![Self { portals: kept.clone(), ..*self }];
            for side in [Side::Left, Side::Right] {
                match (run.start, run.end) {
                    // An end steps up to a corner of the portal that went.
                    (0, _) => {
                        cuts.push(Self { start: last.end(side), portals: kept.clone(), ..*self })
                    }
                    (_, end) if end == count => {
                        cuts.push(Self { goal: first.end(side), portals: kept.clone(), ..*self })
                    }
                    // The wall closes over the corner that went.
                    (start, _) => {
                        let (gone, stays) = (last.end(side), portals[start - 1].end(side));
                        let cut = Self { portals: kept.clone(), ..*self };
                        cuts.push(cut.moved(&|point| if point == gone { stays } else { point }));
                        cuts.push(cut.moved(&|point| if point == stays { gone } else { point }));
                    }
                }
            }
            cuts
        });
        cuts.collect()
    }

    /// A tap beyond the last triangle adds one. One on the goal takes the last away.
    fn tapped(&self, at: Point) -> Vec<Self> {
        let at = rounded(at);
        let sides = [Side::Left, Side::Right].into_iter();
        match self.portals.split_last() {
            Some((last, rest @ [_, ..])) if at == self.goal => sides
                .map(|side| Self { goal: last.end(side), portals: rest.to_vec(), ..*self })
                .collect(),
            _ => sides.filter_map(|side| self.extended(side, at)).collect(),
        }
    }
}
