//! True shortest paths by a visibility graph, which knows nothing of triangles.

use navtrace_engine::floor::Floor;
use navtrace_engine::geometry::{Point, cross, on_segment, segments_cross};

/// A point, and one wedge of floor around it. Where two walls touch there are several wedges, and
/// no way from one to another.
#[derive(Clone, Copy)]
struct Wedge {
    at: Point,
    /// The floor lies counter-clockwise from the first of these to the second. `None` is all round.
    between: Option<[Point; 2]>,
}

impl Wedge {
    fn faces(self, point: Point) -> bool {
        self.between.is_none_or(|[first, last]| !turns_less(self.at, first, last, point))
    }
}

/// Whether `a` comes strictly before `b`, going counter-clockwise round `centre` from `zero`.
fn turns_less(centre: Point, zero: Point, a: Point, b: Point) -> bool {
    let is_past_half = |point: Point| {
        let side = cross(centre, zero, point);
        side < 0.0 || (side == 0.0 && (point - centre).dot(zero - centre) < 0.0)
    };
    match (is_past_half(a), is_past_half(b)) {
        (a_half, b_half) if a_half == b_half => cross(centre, a, b) > 0.0,
        (_, b_half) => b_half,
    }
}

pub struct VisibilityGraph<'a> {
    floor: &'a Floor,
    walls: Vec<[Point; 2]>,
    corners: Vec<Wedge>,
    sees: Vec<Vec<bool>>,
}

impl<'a> VisibilityGraph<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        let walls = floor.walls().collect();
        let mut graph = Self { floor, walls, corners: Vec::new(), sees: Vec::new() };
        let mut points = floor.rings.concat();
        points.sort_by(|a, b| (a.x, a.y).partial_cmp(&(b.x, b.y)).unwrap());
        points.dedup();
        graph.corners = points.into_iter().flat_map(|point| graph.wedges(point)).collect();
        graph.sees = graph.corners.iter().map(|&corner| graph.seen_from(corner)).collect();
        graph
    }

    fn wedges(&self, at: Point) -> Vec<Wedge> {
        let here: Vec<_> = self.walls.iter().filter(|&&wall| on_segment(wall, at)).collect();
        if here.is_empty() {
            return Vec::from_iter(self.floor.holds(at).then_some(Wedge { at, between: None }));
        }
        let ends = |end: usize| here.iter().map(move |wall| wall[end]).filter(|&far| far != at);
        let wedge = |first| {
            let last = ends(0).reduce(|a, b| if turns_less(at, first, a, b) { a } else { b });
            Wedge { at, between: Some([first, last.unwrap()]) }
        };
        ends(1).map(wedge).collect()
    }

    /// A line through a corner counts as two legs, so that the corner's wedges have their say.
    fn is_clear(&self, from: Wedge, to: Wedge) -> bool {
        let leg = [from.at, to.at];
        let blocks = |&wall: &[Point; 2]| {
            segments_cross(leg, wall) || (!leg.contains(&wall[0]) && on_segment(leg, wall[0]))
        };
        from.at != to.at && from.faces(to.at) && to.faces(from.at) && !self.walls.iter().any(blocks)
    }

    fn seen_from(&self, wedge: Wedge) -> Vec<bool> {
        self.corners.iter().map(|&corner| self.is_clear(wedge, corner)).collect()
    }

    /// The length of the shortest path, if both ends are exactly on the floor and there is one.
    pub fn shortest(&self, from: Point, to: Point) -> Option<f64> {
        let (starts, goals) = (self.wedges(from), self.wedges(to));
        let leg = |ends: &[Wedge], other: Wedge| {
            let end = ends.iter().find(|&&end| self.is_clear(end, other));
            end.map_or(f64::INFINITY, |end| end.at.distance(other.at))
        };
        let direct = |&goal: &Wedge| if from == to { 0.0 } else { leg(&starts, goal) };
        let mut best = goals.iter().map(direct).fold(f64::INFINITY, f64::min);

        let mut costs: Vec<f64> = self.corners.iter().map(|&corner| leg(&starts, corner)).collect();
        let mut open: Vec<usize> = (0..costs.len()).collect();
        loop {
            open.sort_by(|&a, &b| costs[b].total_cmp(&costs[a]));
            let Some(nearest) = open.pop().filter(|&nearest| costs[nearest] < best) else {
                return best.is_finite().then_some(best);
            };
            let corner = self.corners[nearest];
            best = best.min(costs[nearest] + leg(&goals, corner));
            for &other in open.iter().filter(|&&other| self.sees[nearest][other]) {
                let cost = costs[nearest] + corner.at.distance(self.corners[other].at);
                costs[other] = costs[other].min(cost);
            }
        }
    }

    /// Whether each leg of `path` can be walked in a straight line.
    pub fn allows(&self, path: &[Point]) -> bool {
        path.windows(2).all(|leg| {
            let straight = leg[0].distance(leg[1]);
            self.shortest(leg[0], leg[1]).is_some_and(|length| length <= straight * (1.0 + 1e-12))
        })
    }
}

/// The distance from `point` to the nearest wall.
pub fn clearance(floor: &Floor, point: Point) -> f64 {
    let nearest =
        floor.walls().map(|wall| navtrace_engine::geometry::nearest_on_segment(wall, point));
    nearest.map(|at| at.distance(point)).fold(f64::INFINITY, f64::min)
}
