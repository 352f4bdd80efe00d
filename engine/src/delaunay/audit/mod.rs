//! Ties a triangulation to its points and its walls.

mod insertion;
mod walls;

use std::collections::BTreeSet;

pub(crate) use insertion::insertion;
pub(crate) use walls::{corners_of, walls};

use crate::audit::{Statement, holds};
use crate::mesh::{Edge, Triangle, VertexId};

/// The triangles that stand, for as long as the trace tells of every change. They may be wound
/// either way.
#[derive(Default)]
pub(crate) struct Standing(Option<BTreeSet<[VertexId; 3]>>);

impl Standing {
    fn of(triangles: &[Triangle]) -> Self {
        Self(Some(triangles.iter().map(|triangle| triangle.unwound()).collect()))
    }

    pub(crate) fn count(&self) -> Option<u32> {
        Some(self.0.as_ref()?.len() as u32)
    }

    fn iter(&self) -> Option<impl Iterator<Item = Triangle>> {
        Some(self.0.as_ref()?.iter().copied().map(Triangle::new))
    }

    /// An event that does not name its triangle leaves nothing to follow.
    fn change(&mut self, said: &Statement) -> Option<&mut BTreeSet<[VertexId; 3]>> {
        self.0.take_if(|_| !said.gives("triangle"));
        self.0.as_mut()
    }

    fn find(&self, said: &mut Statement, triangle: Triangle) {
        holds!(said, InTurn; triangle => self.0.as_ref().map(|all| all.contains(&triangle.unwound())));
    }

    pub(crate) fn take(&mut self, said: &mut Statement, triangle: Triangle) {
        let was_there = self.change(said).map(|all| all.remove(&triangle.unwound()));
        holds!(said, InTurn; triangle => was_there);
    }

    fn add(&mut self, said: &mut Statement, triangle: Triangle) {
        let is_new = self.change(said).map(|all| all.insert(triangle.unwound()));
        holds!(said, Covered; triangle => is_new);
    }
}

fn has_edge(triangle: Triangle, edge: Edge) -> bool {
    triangle.edges().map(Edge::undirected).contains(&edge.undirected())
}

/// The edges that belong to only one of `triangles`.
fn outline(triangles: impl IntoIterator<Item = Triangle>) -> BTreeSet<Edge> {
    let mut edges = BTreeSet::new();
    for edge in triangles.into_iter().flat_map(Triangle::edges).map(Edge::undirected) {
        if !edges.remove(&edge) {
            edges.insert(edge);
        }
    }
    edges
}
