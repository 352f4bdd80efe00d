//! A whole trace of one shortest path, as the lesson `optimal` shows it.

use std::io::{self, Write};

use super::Polyanya;
use crate::geometry::Place;
use crate::mesh::NavMesh;
use crate::path::{PathEnd, RouteEvent, Status, explain_no_route};
use crate::trace::{Recorder, Scenario, Trace, Tracer, World};

/// Writes the trace of [`find_path`](super::find_path), which navtrace can open and step through.
///
/// It holds the mesh too. If there is no path, it shows why.
pub fn trace_path(
    mesh: &NavMesh,
    from: impl Into<Place>,
    to: impl Into<Place>,
    out: impl Write,
) -> io::Result<()> {
    let ends = [from.into(), to.into()];
    if !ends.iter().flat_map(|end| end.xyz()).all(f64::is_finite) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "an end is not a finite point"));
    }
    let mut recorder = Recorder::default();
    record_search(mesh, ends, &mut recorder);

    let [from, to] = ends.map(Some);
    let scenario = Scenario { from, to, map: Some("navmesh".into()), ..Scenario::new("optimal") };
    let world = World { start: from, goal: to, mesh: Some(mesh.into()), ..World::default() };
    let mut out = io::BufWriter::new(out);
    Trace::new(scenario, world, recorder.finish()).write(&mut out)?;
    out.flush()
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
