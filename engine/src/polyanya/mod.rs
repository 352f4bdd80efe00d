//! Polyanya (Cui, Harabor and Grastien, 2017): the true shortest path across a navmesh.
//!
//! It is A* over cones. A node is an interval of an edge and a root that sees all of it. Expanding
//! the node casts its cone across the next triangle, on to the far edges. Where the cone grazes a
//! corner, that corner becomes the root of whatever it hides.

mod audit;
mod ends;
mod events;
mod interval;
mod layout;
mod memory;
mod query;
mod rules;
mod search;
mod state;
mod unwind;

pub use audit::audit;
pub use events::{NodeId, Obstruction, PolyanyaEvent, Sight};
pub(crate) use rules::check;
pub use state::{Cone, ConeState, Cones};

use std::borrow::Cow;

use self::ends::Footing;
use self::layout::Layout;
use self::memory::Memory;
use self::query::Query;
use crate::geometry::{Place, Point};
use crate::mesh::{NavMesh, TriangleId};
use crate::route::{End, NoRoute, PathEnd, RouteEvent, Status, explain_no_route};
use crate::trace::{Silent, Tracer};

/// The shortest way between two places.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShortestPath {
    /// The start, each corner at which it bends, and the goal, with their heights on a 3D mesh.
    /// If the start is the goal, there is just that one.
    pub places: Vec<Place>,
    /// Its length, seen from above.
    pub length: f64,
    /// The triangles that it runs through or touches, each a neighbour of the one before.
    pub corridor: Vec<TriangleId>,
}

impl ShortestPath {
    /// Its places, seen from above.
    pub fn points(&self) -> Vec<Point> {
        self.places.iter().map(|place| place.point).collect()
    }
}

/// The shortest path across `mesh`. For many paths on one mesh, keep a [`Polyanya`].
///
/// ```
/// use navtrace_engine::{NavMesh, Point, find_path};
///
/// let l_shape = [[0., 0.], [9., 0.], [9., 9.], [5., 9.], [5., 4.], [0., 4.]].map(Point::from);
/// let mesh = NavMesh::from_outline(&[l_shape.to_vec()], &[], 0.0)?;
///
/// let (from, to) = (Point::new(1.0, 1.0), Point::new(8.0, 8.0));
/// let path = find_path(&mesh, from, to)?;
/// assert_eq!(path.points(), [from, Point::new(5.0, 4.0), to]);
/// assert_eq!(path.length, 10.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_path(
    mesh: &NavMesh,
    from: impl Into<Place>,
    to: impl Into<Place>,
) -> Result<ShortestPath, NoRoute> {
    Polyanya::new(mesh).find_path(from, to)
}

/// The length that an audit holds any search's path to.
pub(crate) fn least_length(mesh: &NavMesh, [from, to]: [Place; 2]) -> Result<f64, NoRoute> {
    find_path(mesh, from, to).map(|path| path.length)
}

/// Every event from the linked mesh to the `end`.
pub fn record_search(mesh: &NavMesh, ends: [Place; 2], tracer: &mut impl Tracer) {
    tracer.emit(|| RouteEvent::linked(mesh));
    let (status, path) = match Polyanya::new(mesh).search(ends, tracer) {
        Ok(shortest) => (Status::Found, shortest.points()),
        Err(why) => (explain_no_route(why, mesh, ends, tracer), Vec::new()),
    };
    tracer.emit(|| PathEnd::End { status, path });
}

/// A search that is prepared for one mesh, and keeps its memory from one query to the next.
pub struct Polyanya<'a> {
    mesh: Cow<'a, NavMesh>,
    layout: Layout,
    memory: Memory,
}

impl<'a> Polyanya<'a> {
    /// Prepares to search `mesh`, in time proportional to its size.
    pub fn new(mesh: &'a NavMesh) -> Self {
        Self::holding(Cow::Borrowed(mesh))
    }

    pub(crate) fn holding(mesh: Cow<'a, NavMesh>) -> Self {
        let layout = Layout::new(&mesh);
        Self { mesh, memory: Memory::new(&layout), layout }
    }

    pub(crate) fn mesh(&self) -> &NavMesh {
        &self.mesh
    }

    /// The shortest path between two places. An end where walls touch is on every side of them.
    pub fn find_path(
        &mut self,
        from: impl Into<Place>,
        to: impl Into<Place>,
    ) -> Result<ShortestPath, NoRoute> {
        self.search([from.into(), to.into()], &mut Silent)
    }

    /// [`find_path`](Self::find_path), telling `tracer` of every step.
    #[doc(hidden)]
    pub fn search(
        &mut self,
        ends: [Place; 2],
        tracer: &mut impl Tracer,
    ) -> Result<ShortestPath, NoRoute> {
        tracer.emit(|| PolyanyaEvent::Begin { from: ends[0].point, to: ends[1].point });
        self.try_search(ends, tracer).inspect_err(|&why| {
            tracer.emit(|| match why {
                NoRoute::OffMesh(which) => PolyanyaEvent::OffMesh { which },
                NoRoute::Unreachable => PolyanyaEvent::Unreachable {},
            });
        })
    }

    fn try_search(
        &mut self,
        [from, to]: [Place; 2],
        tracer: &mut impl Tracer,
    ) -> Result<ShortestPath, NoRoute> {
        let Self { mesh, layout, memory } = self;
        let mut start = Footing::find(mesh, from).ok_or(NoRoute::OffMesh(End::From))?;
        let goal = Footing::find(mesh, to).ok_or(NoRoute::OffMesh(End::To))?;
        start
            .triangles
            .retain(|&id| goal.triangles.iter().any(|&it| mesh.piece(it) == mesh.piece(id)));

        let start_vertex = layout.start();
        layout.points[start_vertex.index()] = start.point;
        let mut query = Query::new(mesh, layout, memory, &goal, tracer);
        let arrival = query.search(&start).ok_or(NoRoute::Unreachable)?;
        let expanded = query.expanded;

        let path = unwind::path(mesh, layout, memory, arrival, [from.point, to.point]);
        tracer.emit(|| PolyanyaEvent::Found {
            path: path.points(),
            length: path.length,
            expanded,
            pushed: memory.nodes.len() as u32,
        });
        Ok(path)
    }
}
