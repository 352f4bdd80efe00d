//! `astar`: a cheapest route in a graph whose edges cost their length.

use navtrace_engine::geometry::{Point, nearest_on_segment, path_length, segments_cross};
use navtrace_engine::random::Random;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{
    Problem, Tier, are_distinct, cheapest, check_ends, check_length, choose, disguise, polyline,
    rounded, route_items, runs, spot, without,
};
use crate::json::{self, expect_index, read_index};
use crate::{Flaw, FlawKind};

const MOST_POINTS: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub points: Vec<Point>,
    /// Each is two-way. A point's neighbours come in this order.
    pub edges: Vec<[usize; 2]>,
    pub start: usize,
    pub goal: usize,
}

impl Graph {
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.points.len()];
        for &[a, b] in &self.edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        neighbours
    }

    pub fn ends(&self, edge: [usize; 2]) -> [Point; 2] {
        edge.map(|end| self.points[end])
    }

    fn joins(&self, [a, b]: [usize; 2]) -> bool {
        self.edges.contains(&[a, b]) || self.edges.contains(&[b, a])
    }

    fn join(&mut self, edge @ [a, b]: [usize; 2]) {
        if a != b && !self.joins(edge) {
            self.edges.push(edge);
        }
    }

    /// The other points, the nearest first.
    fn nearest_to(&self, node: usize) -> Vec<usize> {
        let mut others = Vec::from_iter((0..self.points.len()).filter(|&other| other != node));
        let distance = |&other: &usize| self.points[node].distance(self.points[other]);
        others.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        others
    }

    /// So many points within `reach` of the origin, each with `tries` edges to its `choice` nearest.
    fn scattered(
        random: &mut Random,
        count: usize,
        reach: usize,
        tries: usize,
        choice: usize,
    ) -> Self {
        let mut points = Vec::new();
        while points.len() < count {
            points.extend(Some(spot(random, reach)).filter(|point| !points.contains(point)));
        }
        let mut graph = Self {
            points,
            edges: Vec::new(),
            start: random.below(count),
            goal: random.below(count),
        };
        for node in (0..count).filter(|_| count > 1) {
            let near = graph.nearest_to(node);
            (0..tries)
                .for_each(|_| graph.join([node, choose(random, &near[..choice.min(near.len())])]));
        }
        random.shuffle(&mut graph.edges);
        graph
    }

    fn route(&self) -> Option<Vec<usize>> {
        let neighbours = self.neighbours();
        let cost = |edge| path_length(&self.ends(edge));
        let edges =
            |node: usize| neighbours[node].iter().map(move |&next| (next, cost([node, next])));
        cheapest(self.points.len(), [self.start, self.goal], edges)
    }

    fn length(&self, route: &[usize]) -> f64 {
        route.array_windows().map(|&edge| path_length(&self.ends(edge))).sum()
    }

    /// This graph without some points, unless an end is among them.
    fn without_points(&self, run: &std::ops::Range<usize>) -> Option<Self> {
        let renumber = |old: usize| {
            (!run.contains(&old)).then(|| if old < run.start { old } else { old - run.len() })
        };
        let edges =
            self.edges.iter().filter_map(|&[a, b]| Some([renumber(a)?, renumber(b)?])).collect();
        Some(Self {
            points: without(&self.points, run),
            edges,
            start: renumber(self.start)?,
            goal: renumber(self.goal)?,
        })
    }

    /// This graph with `gone` merged into `stays`, which takes over its edges.
    fn contracted(&self, [gone, stays]: [usize; 2]) -> Option<Self> {
        let heir = |node| if node == gone { stays } else { node };
        let mut merged = Self {
            points: self.points.clone(),
            edges: Vec::new(),
            start: heir(self.start),
            goal: heir(self.goal),
        };
        self.edges.iter().for_each(|edge| merged.join(edge.map(heir)));
        merged.without_points(&(gone..gone + 1))
    }
}

impl Problem for Graph {
    /// The largest has more points than a byte can number.
    const TIERS: &[Tier] =
        &[(250, 3..=7), (10, 1..=2), (500, 6..=14), (130, 14..=30), (9, 50..=70), (1, 262..=262)];

    fn random(random: &mut Random, parts: usize) -> Option<Self> {
        // A crowded square makes ties, and far edges make a first way that is not the best.
        let reach = (parts.isqrt() / 2 + 1) * choose(random, &[1, 2, 4, 16]);
        let (tries, choice) = (choose(random, &[1, 2, 2, 3]), choose(random, &[3, 5, 8, 30]));
        let mut graph = Self::scattered(
            random,
            parts.max(1),
            reach,
            if parts > 40 { 3 } else { tries },
            choice,
        );
        if parts > 2 && (parts > 40 || random.below(2) == 0) {
            graph.start = if parts > 40 { parts - 1 } else { graph.start };
            graph.goal = graph.nearest_to(graph.start)[parts - 2];
        }
        Some(graph.moved(&disguise(random, &[0.125, 0.125, 1024.0])))
    }

    fn example(random: &mut Random) -> Option<Self> {
        let mut graph =
            Self::scattered(random, 11, 9, 0, 0).moved(&|it| rounded(Point::new(it.x, it.y * 0.7)));
        graph.goal = *graph.nearest_to(graph.start).last()?;
        for node in 0..graph.points.len() {
            let near = graph.nearest_to(node);
            if path_length(&graph.ends([node, near[0]])) < 2.5 {
                return None;
            }
            for edge in near[..3].iter().map(|&other| [node, other]) {
                if graph
                    .edges
                    .iter()
                    .all(|&other| !segments_cross(graph.ends(edge), graph.ends(other)))
                {
                    graph.join(edge);
                }
            }
        }
        (graph.route()?.len() >= 5).then_some(graph)
    }

    fn is_valid(&self) -> bool {
        let count = self.points.len();
        let mut edges = Vec::from_iter(self.edges.iter().map(|&[a, b]| [a.min(b), a.max(b)]));
        edges.sort_unstable();
        count <= MOST_POINTS
            && self.start.max(self.goal) < count
            && edges.iter().all(|&[a, b]| a < b && b < count)
            && edges.array_windows().all(|[a, b]| a != b)
            && are_distinct(&self.points)
    }

    fn arguments(&self) -> Vec<Json> {
        vec![
            json::points(&self.points),
            json!(self.neighbours()),
            self.start.into(),
            self.goal.into(),
        ]
    }

    fn solve(&self) -> Json {
        json!(self.route())
    }

    fn check(&self, answer: &Json) -> Result<(), Flaw> {
        let best = self.route().map(|route| self.length(&route));
        let Some(items) = route_items(answer, best)? else { return Ok(()) };
        let route: Vec<_> =
            items.iter().map(|it| expect_index(it, self.points.len())).collect::<Result<_, _>>()?;
        let path = Vec::from_iter(route.iter().map(|&node| self.points[node]));
        check_ends(&path, items, self.ends([self.start, self.goal]), 0.0)?;
        if let Some(leg) = route.array_windows().position(|&edge| !self.joins(edge)) {
            let flaw = FlawKind::NoEdge([route[leg], route[leg + 1]])
                .at(path[leg].lerp(path[leg + 1], 0.5));
            return Err(flaw.blaming(&items[leg + 1]));
        }
        check_length(self.length(&route), best.unwrap_or(f64::INFINITY))
    }

    fn figure(&self, answer: &Json) -> Vec<Vec<Point>> {
        vec![polyline(answer, |node| self.points.get(read_index(node)?).copied())]
    }

    fn brute_force(&self) -> u64 {
        let count = self.points.len() as u64;
        4 * count.pow(3) + 200 * count.pow(2)
    }

    fn parts(&self) -> usize {
        self.points.len()
    }

    fn clutter(&self) -> f64 {
        self.edges.len() as f64
    }

    fn points(&self) -> Vec<Point> {
        self.points.clone()
    }

    fn moved(&self, shift: &dyn Fn(Point) -> Point) -> Self {
        Self { points: self.points.iter().copied().map(shift).collect(), ..self.clone() }
    }

    fn simpler(&self) -> Vec<Self> {
        let fewer_points = runs(self.points.len()).filter_map(|run| self.without_points(&run));
        let fewer_edges = runs(self.edges.len())
            .map(|run| Self { edges: without(&self.edges, &run), ..self.clone() });
        let merges = self.edges.iter().take(60).flat_map(|&[a, b]| [[a, b], [b, a]]);
        fewer_points
            .chain(merges.filter_map(|it| self.contracted(it)))
            .chain(fewer_edges.take(200))
            .collect()
    }

    /// A tap takes away the point or the edge that is there, or else adds a point with two edges.
    fn tapped(&self, at: Point) -> Vec<Self> {
        if let Some(node) = self.points.iter().position(|point| point.distance(at) < 0.6) {
            return Vec::from_iter(self.without_points(&(node..node + 1)));
        }
        let mut graph = self.clone();
        graph.edges.retain(|&edge| nearest_on_segment(self.ends(edge), at).distance(at) > 0.35);
        if graph == *self {
            graph.points.push(rounded(at));
            let new = self.points.len();
            graph.nearest_to(new).into_iter().take(2).for_each(|other| graph.join([new, other]));
        }
        vec![graph]
    }
}
