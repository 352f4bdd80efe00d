//! Ties a grid search to its grid, by keeping its books beside it. The order of equals is left free.

use super::board::{Board, Line};
use super::frontier::Estimate;
use super::jump::Scanner;
use super::rules::{EXTENT, exceeds};
use super::searcher::{Truth, locate};
use super::{Algorithm, CellId, GridEnd, GridEvent, Stop, TrailEvent};
use crate::audit::{Audit, Statement, follows, given, holds};
use crate::geometry::{Point, path_length};
use crate::route::{NoRoute, Status};
use crate::trace::Silent;

/// Ties each step of the search to those before it, and holds its path to the grid.
pub fn audit(audit: &mut Audit) {
    let (world, events) = (&audit.trace.world, &audit.trace.events);
    let Some((grid, points)) = world.grid.as_ref().zip(world.ends()) else { return };
    let truth = Truth::new(grid, points[1]);
    let ends = locate(grid, points);
    let least = ends.map_err(NoRoute::OffMesh);
    let least = least.and_then(|[start, _]| truth.least(start).ok_or(NoRoute::Unreachable));
    let is_told = events.has(GridEvent::KIND.Expand) && events.has(GridEvent::KIND.Open);

    let (mut judge, mut is_sure) = (None::<Judge>, None);
    audit.hear(|said| {
        let event = said.record.event();
        let is_vague = event.is_some() && !said.record.is_complete();
        if is_vague || said.is_gap_in::<GridEvent>() || said.is_gap_in::<TrailEvent>() {
            judge = None;
        }
        match event {
            Some(GridEvent::Begin { start, goal, algorithm, heuristic, scale, h }) => {
                holds!(said, Decided; ends.is_ok());
                let Ok(ends) = ends else { return };
                follows!(said, Repeated; start = ends[0], goal = ends[1]);
                if is_vague {
                    return;
                }
                let estimate = Estimate::new(grid, ends[1], heuristic, scale);
                follows!(said, Measured, slack(h); h = estimate.of(ends[0]));
                holds!(said, Decided; scale => algorithm.estimates() || scale == 1.0);
                let minds_costs = algorithm.honours_costs()
                    || algorithm == Algorithm::JumpPoint && !grid.has_costs();
                is_sure = Some(minds_costs && heuristic.is_admissible() && scale <= 1.0);
                // Were the books made anew for each opening, a file of openings would take for ever.
                let is_first = said
                    .trace
                    .events
                    .range(0..said.record.step - 1)
                    .rfind(|it| it.is(GridEvent::KIND.Begin))
                    .is_none();
                holds!(said, InTurn; is_first);
                let is_followed = is_first && (is_told || said.turns_ahead() == Some(1));
                judge = is_followed.then(|| Judge::new(truth.board(), ends, algorithm, estimate));
            }
            Some(GridEvent::OffFloor { which }) => {
                holds!(said, Decided; ends.is_err());
                follows!(said, Decided; which = ends.err());
            }
            Some(GridEvent::Found { .. }) => holds!(said, Shortest; least.is_ok()),
            Some(GridEvent::Exhausted { .. }) => holds!(said, Shortest; least.is_err()),
            _ => {}
        }
        if let Some(judge) = &mut judge {
            event.into_iter().for_each(|event| judge.search(said, event));
            said.record.event().into_iter().for_each(|event| judge.trail(said, event));
        }
        if let Some(end) = said.record.event() {
            let expanded =
                judge.as_ref().map(|judge| judge.expanded).or(ends.is_err().then_some(0));
            Verdict { board: truth.board(), ends: ends.ok(), least, expanded, is_sure }
                .end(said, end);
        }
    });
}

/// How far a cost may be off.
fn slack(cost: f64) -> f64 {
    1e-4 * EXTENT.max(cost)
}

#[derive(Clone, Copy)]
struct Node {
    g: f64,
    parent: Option<CellId>,
    is_closed: bool,
}

/// Follows a search for as long as the trace tells all of it.
struct Judge<'a> {
    board: &'a Board<'a>,
    ends: [CellId; 2],
    algorithm: Algorithm,
    estimate: Estimate<'a>,
    nodes: Vec<Option<Node>>,
    /// The cell being expanded, or the last of the trail.
    current: Option<CellId>,
    /// The jump point that the latest scan found.
    jump_point: Option<CellId>,
    expanded: u32,
}

impl<'a> Judge<'a> {
    fn new(
        board: &'a Board,
        ends: [CellId; 2],
        algorithm: Algorithm,
        estimate: Estimate<'a>,
    ) -> Self {
        let mut nodes = vec![None; board.grid.cells().len()];
        let origin = ends[usize::from(algorithm == Algorithm::Flow)];
        nodes[origin.index()] = Some(Node { g: 0.0, parent: None, is_closed: false });
        Self {
            board,
            ends,
            algorithm,
            estimate,
            nodes,
            current: None,
            jump_point: None,
            expanded: 0,
        }
    }

    fn node(&self, cell: CellId) -> Option<Node> {
        *self.nodes.get(cell.index())?
    }

    fn search(&mut self, said: &mut Statement, event: GridEvent) {
        // A program may improve cells without a word, or by opening them again.
        let tells_of_improving = said.trace.events.has(GridEvent::KIND.Improve);
        match event {
            GridEvent::Expand { cell, g, h, f } => {
                self.end_turn(said);
                let node = self.node(cell).filter(|node| !node.is_closed);
                holds!(said, InTurn; cell => node.is_some());
                let Some(mut node) = node else { return };
                if !tells_of_improving && exceeds(node.g, g) {
                    (node.g, node.parent) = (g, None);
                }
                self.costs(said, cell, node.g, [g, h, f]);
                self.nodes[cell.index()] = Some(Node { is_closed: true, ..node });
                (self.current, self.expanded) = (Some(cell), self.expanded + 1);
            }
            GridEvent::Open { cell, parent, g, h, f } => {
                let is_new = self.node(cell).is_none_or(|it| !it.is_closed && !tells_of_improving);
                holds!(said, InTurn; cell => is_new);
                self.offer(said, [parent, cell], [g, h, f], true);
            }
            GridEvent::Improve { cell, parent, g, h, f, best }
            | GridEvent::Pass { cell, parent, g, h, f, best } => {
                let is_taken = matches!(event, GridEvent::Improve { .. });
                let known = self.node(cell).filter(|node| !(node.is_closed && is_taken));
                holds!(said, InTurn; cell => known.is_some());
                let kept = known
                    .map(|node| node.g)
                    .filter(|&kept| tells_of_improving || !exceeds(kept, best));
                follows!(said, Repeated, slack(best); best = kept);
                holds!(said, Decided; g, best => !(is_taken && exceeds(g, best)));
                self.offer(said, [parent, cell], [g, h, f], is_taken);
            }
            GridEvent::Scan { cell, from, stop, forced } => {
                follows!(said, Repeated; from = self.current);
                self.scan(said, [from, cell], stop, forced);
                self.jump_point = Some(cell);
            }
            GridEvent::Probe { cell, from, stop, forced } => {
                let way = self.current.and_then(|it| Line::between(self.board.grid, it, from));
                holds!(said, Adjacent; from => way.is_some_and(|way| way.heading.is_diagonal()));
                self.scan(said, [from, cell], stop, forced);
            }
            GridEvent::Found { cell, g, expanded } => {
                follows!(said, Repeated; cell = self.ends[1]);
                follows!(said, Repeated, slack(g); g = self.node(cell).map(|node| node.g));
                follows!(said, Counted; expanded = self.expanded);
            }
            GridEvent::Exhausted { expanded } | GridEvent::Filled { expanded } => {
                self.end_turn(said);
                holds!(said, InTurn; self.nodes.iter().flatten().all(|node| node.is_closed));
                follows!(said, Counted; expanded = self.expanded);
            }
            GridEvent::Begin { .. } | GridEvent::OffFloor { .. } => {}
        }
    }

    /// No neighbour of the cell that was expanded may have been overlooked.
    fn end_turn(&self, said: &mut Statement) {
        if let Some(cell) = self.current.filter(|_| self.algorithm != Algorithm::JumpPoint) {
            holds!(said, InTurn; self.board.neighbours(cell).all(|(it, _)| self.node(it).is_some()));
        }
    }

    fn costs(&self, said: &mut Statement, cell: CellId, way: f64, [g, h, f]: [f64; 3]) {
        let rest = self.estimate.of(cell);
        follows!(said, Measured, slack(way + rest); g = way, h = rest, f = way + rest);
    }

    fn offer(
        &mut self,
        said: &mut Statement,
        [parent, cell]: [CellId; 2],
        costs: [f64; 3],
        is_taken: bool,
    ) {
        follows!(said, Repeated; parent = self.current);
        follows!(said, Repeated; cell = self.jump_point.take());
        let step = self.board.cost_of(&[parent, cell]);
        let cost = match self.algorithm {
            Algorithm::BreadthFirst => step.and(Some(1.0)),
            Algorithm::JumpPoint => Line::between(self.board.grid, parent, cell).map(Line::length),
            Algorithm::Astar | Algorithm::Dijkstra | Algorithm::Flow => step,
        };
        let g = cost.zip(self.node(parent)).map(|(cost, parent)| parent.g + cost);
        holds!(said, Adjacent; cell => g.is_some());
        let Some(g) = g else { return };
        self.costs(said, cell, g, costs);
        if is_taken {
            self.nodes[cell.index()] = Some(Node { g, parent: Some(parent), is_closed: false });
        }
    }

    fn scan(
        &self,
        said: &mut Statement,
        [from, cell]: [CellId; 2],
        stop: Stop,
        forced: Option<CellId>,
    ) {
        let scanner = Scanner { board: self.board, goal: self.ends[1] };
        let line = Line::between(self.board.grid, from, cell);
        let jump = line.and_then(|line| scanner.scan(from, line.heading, &mut Silent));
        holds!(said, Adjacent; cell => jump.is_some());
        if let Some(jump) = jump {
            follows!(said, Decided; cell = jump.to, stop = jump.stop, forced = Some(jump.forced));
        }
    }

    fn trail(&mut self, said: &mut Statement, event: TrailEvent) {
        match event {
            TrailEvent::Begin { cell } => {
                let far_end = self.ends[usize::from(self.algorithm != Algorithm::Flow)];
                follows!(said, Repeated; cell = far_end);
                self.current = Some(far_end);
            }
            TrailEvent::Follow { cell, g } => {
                let parent = self.current.and_then(|last| self.node(last)?.parent);
                let parent = parent.filter(|_| said.trace.events.has(TrailEvent::KIND.Begin));
                follows!(said, Repeated; cell = parent);
                self.current = given!(said.cell).or(parent);
                let rest = self.current.and_then(|cell| self.node(cell));
                follows!(said, Repeated, slack(g); g = rest.map(|node| node.g));
            }
        }
    }
}

/// What the `end` of a search is held to.
struct Verdict<'a> {
    board: &'a Board<'a>,
    ends: Option<[CellId; 2]>,
    least: Result<f64, NoRoute>,
    expanded: Option<u32>,
    /// Whether the search is one that finds the cheapest path, if the trace says which it is.
    is_sure: Option<bool>,
}

impl Verdict<'_> {
    fn end(&self, said: &mut Statement, end: GridEnd) {
        let GridEnd::End { status, path, length, expanded, cost, least, is_shortest } = end;
        follows!(said, Shortest; status = Status::of(&self.least));
        follows!(said, Counted; expanded = self.expanded);
        follows!(said, Shortest, slack(least.unwrap_or(0.0)); least = Some(self.least.ok()));
        holds!(said, Shortest; path => path.is_empty() == self.least.is_err());
        if path.is_empty() {
            return;
        }

        let paid = self.cost_of(said, &path);
        holds!(said, OnFloor; path => paid.is_some());
        let Some((paid, least)) = paid.zip(self.least.ok()) else { return };
        follows!(said, Measured, said.slack.max(1e-4 * length); length = path_length(&path));
        follows!(said, Measured, slack(paid); cost = paid);
        follows!(said, Shortest; is_shortest = paid == least);
        // An answer that names no search, and makes no excuse, is taken to claim the cheapest path.
        if self.is_sure.unwrap_or(!said.gives("is_shortest")) {
            holds!(said, Shortest; path => !exceeds(paid, least));
        }
    }

    /// What a path costs, if it steps from centre to centre as it may, and joins the ends.
    fn cost_of(&self, said: &Statement, path: &[Point]) -> Option<f64> {
        let grid = self.board.grid;
        let cell_of =
            |&point| grid.cell_at(point).filter(|&it| said.is_near(grid.centre(it), point));
        let cells: Vec<_> = path.iter().map(cell_of).collect::<Option<_>>()?;
        let joins_the_ends = [*cells.first()?, *cells.last()?] == self.ends?;
        self.board.cost_of(&cells).filter(|_| joins_the_ends)
    }
}
