//! The input of an exercise, and an answer beside a right one.

use std::sync::LazyLock;

use navtrace_engine::geometry::{Bounds, Circle, Point};
use navtrace_judge::{Arm, Case, Exercise, Flaw, FlawKind, Graph, Maze, Strip};

use super::Attempt;
use crate::lesson::{Board, Handle, Layer, View};
use crate::scene::{Sketch, ink, props};
use crate::stages::program;
use crate::text::num;

/// The input is drawn with the rest, since its labels must keep clear of the variables'.
pub(crate) const BOARD: Board = Board { bounds, ..program::BOARD };

/// Past this many, numbers would hide what they number.
const MOST_NUMBERED: usize = 40;

fn bounds(view: &View) -> Bounds {
    let bounds = match &Attempt::of(view).case {
        Some(Case::Grid(maze)) => {
            return Bounds::around([Point::ZERO, maze.cell(maze.width() * maze.blocked.len() - 1)])
                .grown(0.9);
        }
        Some(Case::TwoBone(arm)) => {
            Bounds::around([arm.root]).grown(arm.upper + arm.lower).including(arm.target)
        }
        Some(case) => Bounds::around(case.points()),
        None => Bounds::around([Point::ZERO]),
    };
    bounds.grown((0.06 * bounds.extent()).max(0.6))
}

/// What can be dragged: the case's points, and then the ends of an arm that hangs from its root.
fn places(case: &Case) -> Vec<Point> {
    let mut places = case.points();
    if let Case::TwoBone(arm) = case {
        places.extend(hanging(arm));
    }
    places
}

fn hanging(arm: &Arm) -> [Point; 2] {
    [arm.upper, arm.upper + arm.lower].map(|length| arm.root - Point::new(0.0, length))
}

/// A handle is named by its number.
static NUMERALS: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..400).map(|it: u32| it.to_string()).collect());

/// The case with a handle dragged to `at`. It may not be valid.
pub(crate) fn handle_place(case: &Case, handle: &str, at: Point) -> Option<Case> {
    let number: usize = handle.parse().ok()?;
    let at = Point::new(at.x.round() + 0.0, at.y.round() + 0.0);
    Some(match (case, number) {
        (Case::TwoBone(arm), 0) => Case::TwoBone(Arm { target: at, ..*arm }),
        (Case::TwoBone(arm), 1) => Case::TwoBone(Arm { root: at, ..*arm }),
        (Case::TwoBone(arm), 2) => Case::TwoBone(Arm { upper: arm.root.y - at.y, ..*arm }),
        (Case::TwoBone(arm), _) => {
            Case::TwoBone(Arm { lower: arm.root.y - arm.upper - at.y, ..*arm })
        }
        (Case::Grid(maze), 0) => Case::Grid(Maze { start: at, ..maze.clone() }),
        (Case::Grid(maze), _) => Case::Grid(Maze { goal: at, ..maze.clone() }),
        _ => case.with_point(*case.points().get(number)?, at),
    })
}

pub(super) fn square(centre: Point, side: f64) -> [Point; 4] {
    Bounds::around([centre]).grown(side / 2.0).corners()
}

fn draw_ends(sketch: &mut Sketch, [start, goal]: [Point; 2]) {
    props::flag(sketch, start);
    props::pin(sketch, goal);
}

fn draw_numbered(sketch: &mut Sketch, points: &[Point]) {
    sketch.dots(points.iter().copied(), 4.0).fill(ink::CHALK);
    for (index, &point) in points.iter().enumerate().filter(|_| points.len() <= MOST_NUMBERED) {
        sketch.label(point, index.to_string(), ink::MUTED).minor();
    }
}

fn draw_strip(sketch: &mut Sketch, strip: &Strip) {
    sketch.polygon(strip.outline()).fill(ink::STONE).stroke(ink::WALL, 2.0);
    sketch.lines(strip.portals.iter().map(|&portal| portal.into())).dashed(ink::MUTED, 1.2);
    sketch.dots(strip.portals.iter().map(|portal| portal.left), 3.6).fill(ink::LEFT);
    sketch.dots(strip.portals.iter().map(|portal| portal.right), 3.6).fill(ink::RIGHT);
    for (index, portal) in
        strip.portals.iter().enumerate().filter(|_| strip.portals.len() <= MOST_NUMBERED)
    {
        sketch.label(portal.left.lerp(portal.right, 0.5), index.to_string(), ink::MUTED).minor();
    }
    draw_ends(sketch, [strip.start, strip.goal]);
}

fn draw_graph(sketch: &mut Sketch, graph: &Graph) {
    sketch.lines(graph.edges.iter().map(|&edge| graph.ends(edge))).stroke(ink::WALL, 1.5);
    draw_numbered(sketch, &graph.points);
    draw_ends(sketch, graph.ends([graph.start, graph.goal]));
}

fn draw_maze(sketch: &mut Sketch, maze: &Maze) {
    let cells =
        (0..maze.width() * maze.blocked.len()).map(|number| square(maze.cell(number), 0.95));
    sketch.polygons(cells).fill(ink::STONE).stroke(ink::WALL.fade(0.25), 0.6);
    sketch.polygons(maze.walls().map(|wall| square(wall, 1.0))).fill(ink::BLOCK);
    draw_ends(sketch, [maze.start, maze.goal]);
}

fn draw_arm(sketch: &mut Sketch, arm: &Arm) {
    sketch.circle(arm.root, arm.upper + arm.lower).fill(ink::STONE).dashed(ink::WALL, 1.2);
    sketch
        .circle(arm.root, (arm.upper - arm.lower).abs())
        .fill(ink::NIGHT[1])
        .dashed(ink::WALL, 1.2);
    let [elbow, hand] = hanging(arm);
    sketch.line(arm.root, hand).dotted(ink::MUTED, 1.6);
    sketch.dots([elbow, hand], 4.0).stroke(ink::MUTED, 1.6);
    sketch
        .label(arm.root.lerp(elbow, 0.6), format!("upper {}", num(arm.upper)), ink::MUTED)
        .minor();
    sketch.label(elbow.lerp(hand, 0.5), format!("lower {}", num(arm.lower)), ink::MUTED).minor();
    draw_ends(sketch, [arm.root, arm.target]);
}

/// The input, and at the end the answer.
pub(crate) struct Answers;

impl Layer for Answers {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let Attempt { case: Some(case), answer, flaw } = Attempt::of(view) else { return };
        match case {
            Case::Funnel(strip) => draw_strip(sketch, strip),
            Case::Astar(graph) => draw_graph(sketch, graph),
            Case::Grid(maze) => draw_maze(sketch, maze),
            Case::Delaunay(cloud) => draw_numbered(sketch, &cloud.points),
            Case::TwoBone(arm) => draw_arm(sketch, arm),
        }
        let Some(answer) = answer.as_ref().filter(|_| view.step == view.trace.events.len()) else {
            return;
        };
        let (theirs, lang) = (case.figure(answer), view.lang);
        let colour = if flaw.is_some() { ink::BAD } else { ink::PATH };
        // A label goes on a leg that the other answer does not share.
        let own_leg = |lines: &[Vec<Point>], others: &[Vec<Point>]| {
            let legs = |lines: &[Vec<Point>]| {
                Vec::from_iter(lines.iter().flat_map(|it| it.array_windows().copied()))
            };
            let (own, others): (Vec<[Point; 2]>, _) = (legs(lines), legs(others));
            let apart = own
                .iter()
                .find(|&&[a, b]| a != b && !others.contains(&[a, b]) && !others.contains(&[b, a]));
            apart.or(own.first()).map_or(Point::UNKNOWN, |&[a, b]| a.lerp(b, 0.5))
        };
        if flaw.is_some() {
            let right = case.figure(&case.solve());
            right
                .iter()
                .for_each(|line| _ = sketch.polyline(line).stroke(ink::OPTIMUM.fade(0.55), 7.0));
            sketch
                .label(
                    own_leg(&right, &theirs),
                    lang.pick("a right answer", "정답의 예"),
                    ink::OPTIMUM,
                )
                .major()
                .aside();
            sketch
                .label(own_leg(&theirs, &right), lang.pick("yours", "내 답"), colour)
                .major()
                .aside();
        }
        for line in &theirs {
            if case.exercise() == Exercise::Delaunay {
                sketch.polygon(line).fill(colour.fade(0.14));
            }
            sketch.polyline(line).stroke(colour, 2.6);
            sketch.dots(line.iter().copied(), 3.6).fill(colour);
        }
        if let (
            Some(Flaw { kind: FlawKind::CircleHolds { triangle, .. }, .. }),
            Case::Delaunay(cloud),
        ) = (flaw, case)
        {
            let Circle { centre, radius } =
                Circle::through(triangle.map(|corner| cloud.points[corner]));
            sketch.circle(centre, radius).dashed(ink::CHALK, 1.6);
        }
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let places = Attempt::of(view).case.iter().flat_map(places);
        places.zip(&*NUMERALS).map(|(at, name)| Handle { name, at }).collect()
    }
}
