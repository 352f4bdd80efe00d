//! Ties the cells, their search and the walk to the mesh.

mod waypoints;

use std::collections::BTreeSet;

use super::route::length as length_of;
use super::{ActorEvent, CellEvent, Cells, Heuristic, Method, RivalEvent};
use crate::astar::audit::{Costs, astar};
use crate::audit::{Audit, follows, given, holds};
use crate::geometry::{Place, Point, nearest_on_segment, path_length};
use crate::mesh::TriangleId;
use crate::polyanya::least_length;
use crate::route::{Terrain, audit as outcome, locate_ends};
use crate::trace::{SettingValue, Silent};

/// Ties each stage, from the cells to the walk, to the one before it.
pub fn audit(audit: &mut Audit) {
    let Some(terrain) = &Terrain::of_header(audit, least_length) else { return };
    let cells = Cells::new(&terrain.mesh, &mut Silent);
    building(audit, terrain, &cells);
    outcome::linking(audit, terrain);

    let signed = SettingValue::Choice(Heuristic::Signed.word().into());
    let is_signed = audit.trace.scenario.settings.get("heuristic") == Some(&signed);
    let heuristic = if is_signed { Heuristic::Signed } else { Heuristic::Absolute };
    let mut path = None;
    if let Some(places @ [start, goal]) = terrain.ends
        && let Ok([first, last]) = locate_ends(&terrain.mesh, places)
    {
        // The search runs backward.
        let ends = [last.triangle, first.triangle];
        let parents = astar(audit, terrain, [goal, start], ends, &(&cells, heuristic));
        path = waypoints::audit(audit, terrain, &cells, &parents);
    }
    rivals(audit, terrain, path.as_deref());
    walk(audit, terrain, &cells, path.as_deref());
    outcome::end(audit, Some(terrain), path.as_deref(), Terrain::judge_path);
}

impl Costs for (&Cells<'_>, Heuristic) {
    fn step(&self, _: [TriangleId; 2], from: TriangleId, to: TriangleId) -> f64 {
        self.0.cost(from, to)
    }

    fn estimate(&self, [_, last]: [TriangleId; 2], from: TriangleId) -> f64 {
        self.1.between(self.0[from].centre, self.0[last].centre)
    }
}

fn building(audit: &mut Audit, terrain: &Terrain, all: &Cells) {
    let mesh = &terrain.mesh;
    let count = mesh.triangles().len() as u32;
    let (mut built, mut current) = (BTreeSet::new(), None);
    audit.hear(|said| match said.record.event() {
        Some(CellEvent::Begin { cells }) => follows!(said, Counted; cells = count),
        Some(CellEvent::Build { triangle, centre, plane }) => {
            current = terrain.id(triangle).filter(|&id| built.insert(id));
            holds!(said, InTurn; triangle => current.is_some());
            let cell = current.map(|id| &all[id]);
            follows!(said, Measured; centre = cell.map(|it| it.centre), plane = cell.map(|it| it.plane));
        }
        Some(CellEvent::Side { triangle, edge, link, midpoint, cost }) => {
            follows!(said, InTurn; triangle = current.map(|id| mesh.triangle(id)));
            let Some(cell) = current.or(terrain.id(triangle)).map(|id| &all[id]) else { return };
            let side = cell.sides.iter().position(|side| side.undirected() == edge.undirected());
            holds!(said, Adjacent; edge => side.is_some());
            let Some(side) = side else { return };
            follows!(said, Adjacent; link = cell.links[side].map(|across| mesh.triangle(across)));
            follows!(said, Measured; midpoint = cell.midpoints[side], cost = cell.arrival_costs[side]);
        }
        Some(CellEvent::Done { cells, links, borders }) => {
            let walls = mesh.walls().count() as u32;
            follows!(said, Counted; cells = count, links = (3 * count - walls) / 2, borders = walls);
        }
        None => {}
    });
}

fn from_above(path: &[Place]) -> Vec<Point> {
    path.iter().map(|place| place.point).collect()
}

fn rivals(audit: &mut Audit, terrain: &Terrain, own: Option<&[Point]>) {
    audit.hear(|said| {
        let Some(RivalEvent::Path { method, path, length }) = said.record.event() else { return };
        let method = given!(said.method);
        if said.gives("path") {
            let is_optimal = method == Some(Method::Optimal);
            let judge = if is_optimal { Terrain::judge_shortest } else { Terrain::judge_path };
            judge(terrain, said, "path", &from_above(&path));
            holds!(said, OnFloor; path => path.iter().all(|&place| terrain.is_floor(place)));
            follows!(said, Measured, terrain.slack_of(&path); length = length_of(&path));
        }
        follows!(said, Repeated; length = own.filter(|_| method == Some(Method::Midpoint)).map(path_length));
    });
}

fn walk(audit: &mut Audit, terrain: &Terrain, cells: &Cells, path: Option<&[Point]>) {
    audit.hear(|said| match said.record.event() {
        Some(ActorEvent::Begin { length }) => follows!(said, Repeated; length = path.map(path_length)),
        Some(ActorEvent::Stride { triangle, point, plane, height }) => {
            let is_on = |leg: &[Point; 2]| said.is_near(nearest_on_segment(*leg, point), point);
            let is_on_path = path.filter(|path| path.len() > 1).map(|path| path.array_windows().any(is_on));
            holds!(said, OnFloor; point => is_on_path);
            let id = terrain.id(triangle).filter(|&id| terrain.bears(id, point.into()));
            holds!(said, OnFloor; triangle, point => id.is_some());
            let own = id.map(|id| cells[id].plane);
            follows!(said, Measured; plane = own);
            follows!(said, Measured, 10.0 * said.slack; height = own.map(|plane| plane.height(point)));
        }
        None => {}
    });
}
