//! The floors of a mesh that is not flat.

use navtrace_engine::geometry::{Place, Point, triangle_holds};
use navtrace_engine::trace::{Scenario, Trace};

use super::settings::CUT;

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
