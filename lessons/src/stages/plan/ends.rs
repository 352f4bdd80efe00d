//! The start and the goal: choosing them, and dragging them.

use navtrace_engine::geometry::Place;
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::recipe::random_problem;
use navtrace_engine::trace::{Scenario, Trace};

use super::heights::place_at;
use crate::lesson::map_options::SNAP;
use crate::lesson::{Gesture, seed};
use crate::text::Message;

pub(crate) const HANDLES: [&str; 2] = ["from", "to"];

/// The ends that the scenario gives, or else those of its random problem.
pub(crate) fn choose(scenario: &Scenario, mesh: &NavMesh) -> Result<[Place; 2], Message> {
    let within = Some(SNAP.number(scenario)).filter(|&within| within > 0.0);
    let snapped = |end: Place| within.and_then(|within| mesh.snap(end, within)).unwrap_or(end);
    let given = [scenario.from, scenario.to].map(|end| end.map(snapped));
    if let [Some(from), Some(to)] = given {
        return Ok([from, to]);
    }
    let [from, to] = random_problem(mesh, seed(scenario), scenario.problem).ok_or_else(|| {
        message!("no triangle is left to stand on", "설 수 있는 삼각형이 하나도 남지 않았습니다")
    })?;
    Ok([given[0].unwrap_or(from), given[1].unwrap_or(to)])
}

pub(crate) fn drag(gesture: Gesture, trace: &Trace, scenario: &mut Scenario) {
    if let Gesture::Drag(handle, at) = gesture {
        pin(handle, place_at(trace, scenario, at), trace, scenario);
    }
}

/// Moving one end pins both, or the other would jump to the next problem.
pub(crate) fn pin(handle: &str, moved: Place, trace: &Trace, scenario: &mut Scenario) {
    let (from, to) = (scenario.from.or(trace.world.start), scenario.to.or(trace.world.goal));
    (scenario.from, scenario.to) =
        if handle == HANDLES[0] { (Some(moved), to) } else { (from, Some(moved)) };
}
