//! The start and the goal: choosing them, and dragging them.

use navtrace_engine::funnel::Portal;
use navtrace_engine::geometry::{Place, Point, cross, triangle_holds};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::recipe::random_problem;
use navtrace_engine::trace::{Scenario, Trace, World};

use super::settings::CUT;
use crate::lesson::{Gesture, seed};
use crate::text::{Message, Text};

pub(crate) const HANDLES: [&str; 2] = ["from", "to"];

/// The ends that the scenario gives, or else those of its random problem.
pub(crate) fn choose(scenario: &Scenario, mesh: &NavMesh) -> Result<[Place; 2], Message> {
    if let (Some(from), Some(to)) = (scenario.from, scenario.to) {
        return Ok([from, to]);
    }
    let [from, to] = random_problem(mesh, seed(scenario), scenario.problem).ok_or_else(|| {
        message!("no triangle is left to stand on", "설 수 있는 삼각형이 하나도 남지 않았습니다")
    })?;
    Ok([scenario.from.unwrap_or(from), scenario.to.unwrap_or(to)])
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

/// An end of a bare list of portals that lies between them, and what to say of it.
pub(super) fn misplaced(world: &World) -> Option<(Point, Text)> {
    const START: Text = Text::new(
        "The start is past the first portal, but a funnel must go through every portal in turn. So this run makes no sense: drag the flag back before portal 0.",
        "시작점이 첫 문을 지나 있습니다. 깔때기는 모든 문을 차례로 지나야 하므로 이 실행은 의미가 없습니다. 깃발을 문 0 앞으로 되돌리세요.",
    );
    const GOAL: Text = Text::new(
        "The goal is short of the last portal, but a funnel must go through every portal in turn. So this run makes no sense: drag the pin beyond it.",
        "목표가 마지막 문에 못 미칩니다. 깔때기는 모든 문을 차례로 지나야 하므로 이 실행은 의미가 없습니다. 핀을 마지막 문 너머로 옮기세요.",
    );
    let ([start, goal], portals) = (world.ends()?, &world.portals[..]);
    let (first, last) = (portals.first()?, portals.last()?);
    let behind = |portal: &Portal, point| cross(point, portal.right, portal.left);
    let middle = |portal: &Portal| portal.left.lerp(portal.right, 0.5);
    // A list may have left and right swapped, so its second portal says which way is on.
    let (onward, backward) = match portals {
        [_, second, ..] => {
            (behind(first, middle(second)), behind(last, middle(&portals[portals.len() - 2])))
        }
        _ if behind(first, start) * behind(first, goal) <= 0.0 => return None,
        _ => (-1.0, 1.0),
    };
    let early = (behind(last, goal) * backward > 0.0).then_some((goal, GOAL));
    (behind(first, start) * onward > 0.0).then_some((start, START)).or(early)
}

/// The least and the greatest height of a mesh that is not flat.
pub(super) fn height_range(trace: &Trace) -> Option<[f64; 2]> {
    let heights = trace.world.mesh.as_ref()?.vertices.iter().filter_map(|place| place.height);
    let [low, high] = heights
        .fold([f64::MAX, f64::MIN], |[low, high], height| [low.min(height), high.max(height)]);
    (high - low > 1e-3 * high.abs().max(low.abs()).max(1.0)).then_some([low, high])
}

/// The height above which floors are hidden.
pub(super) fn ceiling(trace: &Trace, scenario: &Scenario) -> f64 {
    let share = Some(CUT.number(scenario) / 100.0).filter(|&share| share < 1.0);
    let cut =
        share.and_then(|share| height_range(trace).map(|[low, high]| low + share * (high - low)));
    cut.unwrap_or(f64::INFINITY)
}

/// `at`, with the height of the highest floor there that is not hidden.
pub(super) fn place_at(trace: &Trace, scenario: &Scenario, at: Point) -> Place {
    let ceiling = ceiling(trace, scenario);
    let heights = trace.world.mesh.iter().flat_map(|mesh| {
        mesh.triangles.iter().filter_map(move |ids| {
            let corners = ids.map(|id| mesh.vertices[id as usize]);
            let [a, b, c] = corners.map(|corner| corner.point);
            let weights = triangle_holds([a, b, c], at).then(|| {
                [(b, c), (c, a), (a, b)].map(|(from, to)| (from - at).perp_dot(to - at))
            })?;
            let [first, second, third] = corners.map(|corner| corner.height);
            let heights = [first?, second?, third?];
            let weighted = weights.iter().zip(heights).map(|(weight, height)| weight * height);
            let is_shown = heights.iter().sum::<f64>() / 3.0 <= ceiling;
            is_shown.then(|| weighted.sum::<f64>() / weights.iter().sum::<f64>())
        })
    });
    let height = heights.filter(|height| height.is_finite()).reduce(f64::max);
    Place { point: at, height: height.map(|height| (height * 1e4).round() / 1e4) }
}
