//! The picture of each step.

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{ActorEvent, CellEvent, CellState, Method, MidpointEvent};
use navtrace_engine::funnel::WaypointId;
use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::mesh::Triangle;
use navtrace_engine::trace::{Event, Record, Subject};

use super::search::CELLS_EXPANDED;
use super::walk::{Rival, formula, method_name};
use crate::lesson::{Board, Fact, Handle, Layer, Things, View, nearest};
use crate::scene::{Colour, Sketch, ink, props};
use crate::stages::ground;
use crate::stages::ground::{Ground, Lens};
use crate::stages::plan::ends::HANDLES;
use crate::stages::search::{costs, passed_over};
use crate::text::{Text, count, num};

pub(crate) const BOARD: Board = Board {
    backdrop: |view, sketch| Frame::of(view).backdrop(sketch),
    backdrop_key,
    focus: |view| {
        let subjects =
            view.record().filter(|_| !view.is_live).into_iter().flat_map(|it| it.subjects());
        subjects.flat_map(|subject| view.outline(subject)).collect()
    },
    ..ground::BOARD
};

/// The step at which the floor's colours last change.
struct LastTint(usize);

impl Fact for LastTint {
    fn gather(view: &View) -> Self {
        let tints = |record: &Record| {
            CellEvent::owns(record.kind)
                || AstarEvent::owns(record.kind)
                || record.is(MidpointEvent::KIND.Add)
        };
        Self(view.trace.events.iter().rfind(tints).map_or(0, |record| record.step))
    }
}

fn backdrop_key(view: &View) -> u64 {
    let &LastTint(last) = view.fact();
    let is_heavy = view.fact::<Ground>().triangles.len() > 2000 && view.step < last;
    ground::backdrop_key(view, view.step.min(last), is_heavy)
}

/// The ends, the actor, the cells and the waypoints.
pub(crate) struct Scenery;

impl Layer for Scenery {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let (lens, world) = (ground::lens(view), &view.trace.world);
        world.start.iter().for_each(|&start| props::flag(sketch, lens.at(start)));
        world.goal.iter().for_each(|&goal| props::pin(sketch, lens.at(goal)));
        Frame::of(view).actor(sketch);
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let Frame { state, rivals, .. } = Frame::of(view);
        let closed = state.search.nodes.values().filter(|node| node.closed).count();
        let figure = |name: Text, value: String| format!("{} {value}", name.get(view.lang));
        match rivals {
            [] if closed == 0 => vec![figure(Text::new("Cells", "셀"), count(state.built))],
            [] => vec![figure(CELLS_EXPANDED, count(closed))],
            _ => rivals
                .iter()
                .take(3)
                .map(|rival| figure(method_name(rival.method), num(rival.length)))
                .collect(),
        }
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let (lens, world) = (ground::lens(view), &view.trace.world);
        let ends = [world.start, world.goal].into_iter().zip(HANDLES);
        ends.filter_map(|(end, name)| Some(Handle { name, at: lens.at(end?) })).collect()
    }
}

impl Things for Scenery {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let Frame { ground, lens, state, .. } = Frame::of(view);
        let distances = state.waypoints.iter().map(|&(_, place)| lens.at(place).distance(at));
        nearest((0..).map(WaypointId).zip(distances), reach)
            .or_else(|| Some(ground.hit(lens, at)?.0.into()))
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let Frame { ground, lens, state, .. } = Frame::of(view);
        Some(match subject {
            Subject::Triangle(cell) => lens.all(&ground.corners(cell)),
            Subject::Edge(side) => lens.all(&side.0.map(|end| ground.vertex(end))),
            other => vec![lens.at(state.waypoints.get(WaypointId::of(other)?.index())?.1)],
        })
    }
}

/// One step, with all that it takes to draw it.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) ground: &'a Ground,
    pub(super) lens: Lens,
    pub(super) state: &'a CellState,
    /// The paths that have been compared so far.
    pub(super) rivals: &'a [Rival],
}

impl<'a> Frame<'a> {
    pub(super) fn of(view: &'a View) -> Self {
        let rivals = view.fact::<Vec<Rival>>();
        let rivals = &rivals[..rivals.partition_point(|rival| rival.step <= view.step)];
        Self { view, ground: view.fact(), lens: ground::lens(view), state: view.state(), rivals }
    }

    fn backdrop(self, sketch: &mut Sketch) {
        let Self { state, view, .. } = self;
        let mut corridor: Vec<_> = state.waypoints.iter().map(|&(cell, _)| cell).collect();
        corridor.sort();
        self.ground.draw(view, sketch, |position, cell| match state.search.nodes.get(&cell) {
            _ if position >= state.built => Some((ink::SHADOW, 0.4)),
            _ if corridor.binary_search(&cell).is_ok() => Some((ink::CORRIDOR, 0.35)),
            Some(node) if corridor.is_empty() => {
                Some((if node.closed { ink::CLOSED } else { ink::OPEN }, 0.45))
            }
            _ => None,
        });
    }

    fn outline(self, cell: Triangle) -> Vec<Point> {
        self.lens.all(&self.ground.corners(cell))
    }

    fn centre(self, cell: Triangle) -> Point {
        self.lens.at(self.ground.centre(cell))
    }

    /// From one centre to the other, by the midpoint of the side between them.
    fn link(self, from: Triangle, to: Triangle) -> [[Point; 2]; 2] {
        let side = from.edges().into_iter().find(|side| to.edges().contains(&side.reversed()));
        let [a, b] = side
            .map_or([Point::UNKNOWN.into(); 2], |side| side.0.map(|end| self.ground.vertex(end)));
        let midpoint = self.lens.at(a.lerp(b, 0.5));
        [[self.centre(from), midpoint], [midpoint, self.centre(to)]]
    }

    pub(super) fn cell(self, sketch: &mut Sketch) {
        let Self { state, lens, ground, view, .. } = self;
        if ground.triangles.len() < 2000 {
            let built = view.trace.events.range(0..view.step).filter_map(|record| {
                match record.event()? {
                    CellEvent::Side { triangle, link: Some(_), midpoint, .. } => {
                        Some([self.centre(triangle), lens.at(midpoint)])
                    }
                    _ => None,
                }
            });
            sketch.lines(built).stroke(ink::CORRIDOR.fade(0.75), 1.1);
            let centres =
                ground.triangles.iter().take(state.built).map(|&(cell, _)| self.centre(cell));
            sketch.dots(centres, 1.9).fill(ink::CORRIDOR.mix(ink::CHALK, 0.5));
        }
        for event in &state.building {
            match *event {
                CellEvent::Build { triangle, .. } => {
                    sketch.polygon(self.outline(triangle)).tint(ink::FOCUS, 0.25, 2.0);
                    sketch.dot(self.centre(triangle), 3.4).fill(ink::FOCUS);
                }
                CellEvent::Side { triangle, edge, link, midpoint, cost } => {
                    let (midpoint, colour) =
                        (lens.at(midpoint), link.map_or(ink::BAD, |_| ink::GOOD));
                    sketch.line(self.centre(triangle), midpoint).stroke(colour, 1.8);
                    sketch
                        .polyline(&lens.all(&edge.0.map(|end| ground.vertex(end))))
                        .stroke(colour, 2.6);
                    match link {
                        Some(_) => sketch.dot(midpoint, 3.2).fill(colour),
                        None => sketch.cross_mark(midpoint, 4.0).stroke(ink::CHALK, 2.0),
                    };
                    if !view.is_live {
                        sketch.label(midpoint, num(cost), colour);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn search(self, event: Option<AstarEvent>, sketch: &mut Sketch) {
        let search = &self.state.search;
        let tree = search
            .nodes
            .iter()
            .take(3000)
            .filter_map(|(&cell, node)| Some(self.link(cell, node.parent?)));
        sketch.lines(tree.flatten()).stroke(ink::CHALK.fade(0.35), 1.0);
        if let Some(current) = search.current {
            sketch.polygon(self.outline(current)).tint(ink::FOCUS, 0.3, 2.2);
            let branch: Vec<_> = search.branch(current).collect();
            sketch
                .lines(branch.array_windows().flat_map(|&[from, to]| self.link(from, to)))
                .stroke(ink::CHALK, 2.0);
        }

        let is_told = !self.view.is_live && !self.view.is_asking;
        let (cell, parent, text, colour) = match event.filter(|_| is_told) {
            Some(AstarEvent::Expand { triangle, g, h, f }) => {
                (triangle, None, costs([g, h, f], 1.0), ink::FOCUS)
            }
            Some(
                AstarEvent::Open { triangle, parent, g, h, f }
                | AstarEvent::Improve { triangle, parent, g, h, f, .. },
            ) => (triangle, Some(parent), costs([g, h, f], 1.0), ink::OPEN),
            Some(AstarEvent::Pass { triangle, parent, g, best, .. }) => {
                (triangle, Some(parent), passed_over(g, best), ink::BAD)
            }
            _ => return,
        };
        if let Some(parent) = parent {
            sketch.polygon(self.outline(cell)).dashed(colour, 1.8);
            sketch.lines(self.link(parent, cell)).stroke(colour, 2.4);
        }
        search.ends.iter().for_each(|&[_, start]| {
            _ = sketch.line(self.centre(cell), self.centre(start)).dotted(colour, 1.6)
        });
        sketch.dot(self.centre(cell), 3.4).fill(colour);
        sketch.label(self.centre(cell), text, colour);
        for (open, node) in search.open().into_iter().take(40) {
            sketch.label(self.centre(open), num(node.f), ink::OPEN).centred().minor();
        }
    }

    pub(super) fn path(self, event: Option<MidpointEvent>, sketch: &mut Sketch) {
        let Self { state, lens, view, .. } = self;
        let staggered: Vec<_> = state.waypoints.iter().map(|&(_, place)| lens.at(place)).collect();
        let faint = if state.path.is_empty() { 1.0 } else { 0.5 };
        sketch.polyline(&staggered).dashed(ink::CHALK.fade(faint), 1.5);
        sketch.dots(staggered.iter().copied(), 2.4).fill(ink::CHALK.fade(faint));
        sketch.glowing(&lens.all(&[&state.laid[..], &state.clear].concat()), ink::PATH, 2.2);
        sketch.dots(lens.all(&state.path), 3.8).fill(ink::PATH);

        let mut latest =
            view.trace.events.range(0..view.step).rev().map_while(|record| record.event());
        let test = latest.find_map(|event| match event {
            MidpointEvent::Test { waypoint, from } => Some(Some([from, waypoint])),
            MidpointEvent::Done { .. } => Some(None),
            _ => None,
        });
        let Some(ids) = test.flatten() else { return };
        let [from, to] = ids.map(|id| staggered.get(id.index()).copied().unwrap_or(Point::UNKNOWN));
        let (end, colour) = match event {
            Some(MidpointEvent::Clear { .. }) => (Some(to), ink::GOOD),
            Some(MidpointEvent::Blocked { place, .. }) => (Some(lens.at(place)), ink::BAD),
            _ => (None, ink::LEFT),
        };
        sketch
            .polygons(state.crossed.iter().map(|&(cell, _)| self.outline(cell)))
            .fill(colour.fade(0.18));
        let crossings = state.crossed.iter().map(|&(_, place)| lens.at(place));
        let line: Vec<_> = [from].into_iter().chain(crossings).chain(end).collect();
        sketch.line(line[line.len() - 1], to).dotted(colour, 1.8);
        sketch.polyline(&line).stroke(colour, 2.4);
        sketch.dot(to, 6.0).stroke(colour, 2.0);
        if let Some(MidpointEvent::Blocked { wall, place, .. }) = event {
            let ends: Vec<Place> =
                wall.iter().flat_map(|wall| wall.0).map(|end| self.ground.vertex(end)).collect();
            sketch.polyline(&lens.all(&ends)).stroke(ink::BAD, 3.4);
            sketch.cross_mark(lens.at(place), 5.0).stroke(ink::CHALK, 2.2);
        }
        for (id, at) in ids.into_iter().zip([from, to]).filter(|_| !view.is_live) {
            sketch.label(at, id.0.to_string(), colour);
        }
    }

    pub(super) fn rivals(self, are_labelled: bool, sketch: &mut Sketch) {
        for &Rival { method, ref path, length, .. } in self.rivals.iter().rev() {
            let points = self.lens.all(path);
            let colour = [ink::PATH, ink::PASTED, ink::OPTIMUM][method as usize];
            let faded: Colour = colour.fade(if are_labelled { 1.0 } else { 0.55 });
            match method {
                Method::Midpoint => sketch.glowing(&points, colour, 2.2),
                Method::Funnel => _ = sketch.polyline(&points).dashed(faded, 2.0),
                Method::Optimal => _ = sketch.polyline(&points).dotted(faded, 2.6),
            }
            if let Some(&at) =
                points.get(points.len() * (1 + method as usize) / 4).filter(|_| are_labelled)
            {
                sketch.label(
                    at,
                    format!("{} {}", method_name(method).get(self.view.lang), num(length)),
                    colour,
                );
            }
        }
    }

    fn actor(self, sketch: &mut Sketch) {
        let Self { state, lens, view, .. } = self;
        let Some((&now, earlier)) = state.trail.split_last() else { return };
        let before = earlier.last().copied().unwrap_or(now);
        let mut here = now;
        if let Some(ActorEvent::Stride { triangle, point, plane, height }) =
            view.record().and_then(|it| it.event())
        {
            sketch.polygon(self.outline(triangle)).tint(ink::FOCUS, 0.25, 2.0);
            // The live show glides from the last stride to this one.
            if let Some(moment) = view.moment.filter(|_| view.is_live) {
                let strides = view.trace.events.len() + state.trail.len() - view.step;
                here = before.lerp(now, (moment.progress * strides as f64).fract());
            }
            // It is too long to follow the actor about on a phone.
            let size = sketch.camera.size;
            let at = sketch.camera.to_map(Point::new(0.5 * size.x, 0.76 * size.y));
            sketch.label(at, formula(plane, point, height), ink::FOCUS).centred();
        }
        sketch.keep_clear(lens.at(here), props::MARKER_SPACE);
        let stride = (here.point.x + here.point.y) / sketch.pixels(5.0);
        props::character(sketch, lens.at(here), lens.at(now) - lens.at(before), stride);
    }
}
