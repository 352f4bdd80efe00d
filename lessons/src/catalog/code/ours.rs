//! Our own run on an exercise's case.
//!
//! It is a lesson's wherever one can take the case, and pseudocode otherwise. It is never an answer
//! that could be handed in.

use navtrace_engine::geometry::{Point, path_length};
use navtrace_engine::map::{Map, PortalList};
use navtrace_engine::trace::{AnyJson, Events, Program, Scenario, SettingValue, Trace};
use navtrace_judge::{Arm, Case, Graph, Maze};
use serde_json::{Value as Json, json};

use super::{begun, case};
use crate::edit::Drawing;
use crate::lesson::Setting;
use crate::stages::exercise::SHOW;
use crate::text::{Message, Text};

pub(super) static OURS: Setting =
    Setting::switch("ours", Text::new("Our own run", "navtrace의 실행"), false).only_if(|_| false);

pub fn is_ours(scenario: &Scenario) -> bool {
    OURS.is_on(scenario)
}

/// The scenario in which navtrace solves the case of `scenario`.
pub fn our_run(scenario: &Scenario) -> Option<Scenario> {
    let drawn = |lesson, map| {
        let mut ours = Scenario::new(lesson);
        Drawing::of_map(&map)?.put_in(&mut ours);
        Some(ours)
    };
    match case(scenario).ok()? {
        Case::Funnel(it) => drawn(
            "funnel",
            Map::Portals(PortalList { start: it.start, goal: it.goal, portals: it.portals }),
        ),
        Case::Delaunay(cloud) => drawn("delaunay", Map::Points(cloud.points)),
        Case::Grid(maze) => on_a_field(&maze),
        Case::Astar(_) | Case::TwoBone(_) => {
            let mut ours = scenario.clone();
            OURS.set(&mut ours, SettingValue::Switch(true));
            SHOW.set(
                &mut ours,
                SettingValue::Choice("open:points,current:points,next:points,g:values".into()),
            );
            Some(ours)
        }
    }
}

/// The lesson `grid` has a least size, so a small maze is walled in.
fn on_a_field(maze: &Maze) -> Option<Scenario> {
    let [columns, rows] = [maze.width(), maze.blocked.len()].map(|side| side.max(5));
    let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y]));
    let walls = cells.filter(|&[x, y]| maze.is_wall(Point::new(x as f64, y as f64)) != Some(false));
    let painted = Vec::from_iter(walls.map(|[x, y]| format!("{x},{y},1,0"))).join("_");
    let mut ours = Scenario::new("grid");
    [ours.from, ours.to] =
        [maze.start, maze.goal].map(|end| Some((end + Point::new(0.5, 0.5)).into()));
    let settings = [
        ("scene", SettingValue::Choice("field".into())),
        ("columns", SettingValue::Number(columns as f64)),
        ("rows", SettingValue::Number(rows as f64)),
        ("painted", SettingValue::Choice(painted)),
    ];
    ours.settings.extend(settings.map(|(name, value)| (name.to_owned(), value)));
    (columns.max(rows) <= 200).then_some(ours)
}

pub(super) fn record(scenario: &Scenario) -> Result<Trace, Message> {
    let case = case(scenario)?;
    let mut trace = begun(scenario, &case);
    let steps = &mut Steps(&mut trace.events);
    let answer = match &case {
        Case::Astar(graph) => search(graph, steps),
        Case::TwoBone(arm) => reach(arm, steps),
        _ => return Ok(trace),
    };
    trace.events.push(&Program::End { answer: AnyJson(answer.to_string()) });
    Ok(trace)
}

struct Steps<'a>(&'a mut Events);

impl Steps<'_> {
    fn source(&mut self, text: &str) {
        self.0.push(&Program::Source { text: text.to_owned() });
    }

    fn line(&mut self, line: u32, test: Option<bool>, locals: Json) {
        let (text, outer, gone) = Default::default();
        self.0.push(&Program::Line {
            line,
            text,
            test,
            locals: AnyJson(locals.to_string()),
            outer,
            gone,
        });
    }

    fn test(&mut self, line: u32, is_true: bool) -> bool {
        self.line(line, Some(is_true), json!({}));
        is_true
    }
}

fn search(graph: &Graph, steps: &mut Steps) -> Json {
    steps.source(
        "g[start] = 0; open = {start}
while open is not empty
  current = the one of open with the least g + h
  if current == goal: return the way back by parent
  for next in neighbours[current]
    cost = g[current] + distance(current, next)
    if cost < g[next]
      g[next] = cost; parent[next] = current; add next to open
return null",
    );
    let (neighbours, distance) = (graph.neighbours(), |edge| path_length(&graph.ends(edge)));
    let (mut g, mut parent) = (vec![f64::INFINITY; neighbours.len()], vec![None; neighbours.len()]);
    let shown = |g: &[f64]| {
        Json::from_iter(g.iter().map(|&it| if it.is_finite() { json!(it) } else { json!("inf") }))
    };
    let mut open = vec![graph.start];
    g[graph.start] = 0.0;
    steps.line(1, None, json!({ "g": shown(&g), "open": open }));
    while steps.test(2, !open.is_empty()) {
        let f = |node: usize| g[node] + distance([node, graph.goal]);
        open.sort_by(|&a, &b| f(a).total_cmp(&f(b)));
        let current = open.remove(0);
        steps.line(3, None, json!({ "current": current, "open": open }));
        if steps.test(4, current == graph.goal) {
            let mut route =
                Vec::from_iter(std::iter::successors(Some(current), |&node| parent[node]));
            route.reverse();
            return json!(route);
        }
        for &next in &neighbours[current] {
            steps.line(5, None, json!({ "next": next }));
            let cost = g[current] + distance([current, next]);
            steps.line(6, None, json!({ "cost": cost }));
            if steps.test(7, cost < g[next]) {
                (g[next], parent[next]) = (cost, Some(current));
                open.extend(Some(next).filter(|next| !open.contains(next)));
                steps.line(8, None, json!({ "g": shown(&g), "parent": parent, "open": open }));
            }
        }
    }
    steps.line(9, None, json!({}));
    Json::Null
}

fn reach(arm: &Arm, steps: &mut Steps) -> Json {
    steps.source(
        "d = clamp(|target − root|, |upper − lower|, upper + lower)
hand = root + d · (any unit vector towards target)
along = (d² + upper² − lower²) / 2d, or 0 if d is 0
foot = root + along · (that vector)
elbow = foot + √(upper² − along²) · (that vector, turned 90°)",
    );
    let ([elbow, hand], xy) = (arm.pose(), |it: Point| json!({ "x": it.x, "y": it.y }));
    let way = if arm.reach() > 0.0 { (hand - arm.root).unit() } else { Point::ZERO };
    let along = way.dot(elbow - arm.root);
    let values = [
        ("d", json!(arm.reach())),
        ("hand", xy(hand)),
        ("along", json!(along)),
        ("foot", xy(arm.root + way * along)),
        ("elbow", xy(elbow)),
    ];
    (1..)
        .zip(values)
        .for_each(|(line, (name, value))| steps.line(line, None, json!({ name: value })));
    json!({ "elbow": xy(elbow), "hand": xy(hand) })
}
