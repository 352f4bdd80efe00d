//! Whole traces of what a game calls, as the lessons `optimal`, `delaunay` and `funnel` play them.

use std::io::{self, Write};

use crate::delaunay::{DelaunayEnd, DelaunayEvent, Method, Options, bowyer_watson};
use crate::funnel::{CheckEvent, Faults, FunnelEvent, PortalEvent, straighten};
use crate::geometry::{Place, Point, Portal};
use crate::mesh::NavMesh;
use crate::polyanya::{PolyanyaEvent, record_search};
use crate::route::{PathEnd, RouteEvent, Status};
use crate::trace::{
    Event, Family, Recorder, Scenario, SettingValue, Trace, TraceCause, Tracer, World, WorldData,
};

/// A point that was given is NaN or infinite, which the header of a trace cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is not finite")]
#[non_exhaustive]
pub struct NotFinite;

/// The trace of [`find_path`](crate::find_path), with the mesh. If there is no path, it shows why.
///
/// Its events are [`RouteEvent`]s, [`PolyanyaEvent`]s and a [`PathEnd`].
pub fn record_path(
    mesh: &NavMesh,
    from: impl Into<Place>,
    to: impl Into<Place>,
) -> Result<Trace, NotFinite> {
    let ends = [from.into(), to.into()];
    all_finite(ends)?;
    let mut recorder = Recorder::default();
    record_search(mesh, ends, &mut recorder);

    let mut scenario = on_own_map("optimal", "navmesh");
    let [start, goal] = ends.map(Some);
    (scenario.from, scenario.to) = (start, goal);
    let world = World { start, goal, mesh: Some(mesh.into()), ..World::default() };
    Ok(Trace::new(scenario, world, recorder.finish()))
}

/// Writes what [`record_path`] gives, as a file that navtrace can open and step through.
pub fn trace_path(
    mesh: &NavMesh,
    from: impl Into<Place>,
    to: impl Into<Place>,
    out: impl Write,
) -> io::Result<()> {
    let invalid = |error| io::Error::new(io::ErrorKind::InvalidInput, error);
    let mut out = io::BufWriter::new(out);
    record_path(mesh, from, to).map_err(invalid)?.write(&mut out)?;
    out.flush()
}

/// The trace of [`triangulate`](crate::triangulate).
///
/// Its events are [`DelaunayEvent`]s and a [`DelaunayEnd`].
pub fn record_triangulation(points: &[Point]) -> Result<Trace, NotFinite> {
    all_finite(points.iter().copied())?;
    let mut recorder = Recorder::default();
    let triangles = bowyer_watson(points, Options::default(), &mut recorder).len() as u32;
    let totals = recorder.events().of().rev().find_map(|event| match event {
        DelaunayEvent::Done { vertices, circle_tests, .. } => Some((vertices, circle_tests)),
        _ => None,
    });
    let (vertices, walk_tests) = totals.unwrap_or_default();
    // Before its kth point a scan has 2k − 1 triangles to test, and those sum to n².
    let scan_tests = u64::from(vertices).pow(2);
    recorder.emit(|| DelaunayEnd::End { triangles, scan_tests, walk_tests });

    let mut scenario = on_own_map("delaunay", "points");
    scenario.settings.insert("method".into(), SettingValue::Choice(Method::Walk.word().into()));
    let world = World { points: points.to_vec(), ..World::default() };
    Ok(Trace::new(scenario, world, recorder.finish()))
}

/// The trace of [`funnel`](crate::funnel()), and of a check that its path is the shortest.
///
/// Its events are [`FunnelEvent`]s, [`CheckEvent`]s and a [`PathEnd`].
pub fn record_funnel(start: Point, portals: &[Portal], goal: Point) -> Result<Trace, NotFinite> {
    all_finite(portals.iter().flat_map(|portal| [portal.left, portal.right]).chain([start, goal]))?;
    let mut recorder = Recorder::default();
    // `funnel` takes left and right as they are given, so its trace must not try them swapped.
    let as_given = Faults { no_retry: true, ..Faults::default() };
    let (path, _) = straighten([start, goal], portals, &|_| true, as_given, &mut recorder);
    recorder.emit(|| PathEnd::End { status: Status::Found, path });

    let [start, goal] = [start, goal].map(|end| Some(end.into()));
    let world = World { start, goal, portals: portals.to_vec(), ..World::default() };
    Ok(Trace::new(on_own_map("funnel", "portals"), world, recorder.finish()))
}

fn all_finite(places: impl IntoIterator<Item: Into<Place>>) -> Result<(), NotFinite> {
    let mut numbers = places.into_iter().flat_map(|place| place.into().xyz());
    numbers.all(f64::is_finite).then_some(()).ok_or(NotFinite)
}

fn on_own_map(lesson: &str, map: &str) -> Scenario {
    let mut scenario = Scenario::new(lesson);
    scenario.map = Some(map.to_owned());
    scenario
}

impl WorldData for World {
    const KEYS: Option<&[&str]> = Some(&[
        "y_down", "start", "goal", "room", "floor", "mesh", "polygons", "points", "portals", "grid",
    ]);

    fn families(lesson: &str) -> &'static [Family] {
        match lesson {
            "optimal" => &[RouteEvent::types, PolyanyaEvent::types, PathEnd::types],
            "delaunay" => &[DelaunayEvent::types, DelaunayEnd::types],
            "funnel" => {
                &[FunnelEvent::types, CheckEvent::types, PortalEvent::types, PathEnd::types]
            }
            _ => &[],
        }
    }

    fn vetted(self) -> Result<Self, TraceCause> {
        let stray = self.mesh.as_ref().and_then(|mesh| {
            mesh.triangles.iter().flatten().find(|&&vertex| vertex as usize >= mesh.vertices.len())
        });
        match stray {
            Some(&vertex) => Err(TraceCause::NoSuchVertex(vertex)),
            None => Ok(self),
        }
    }
}
