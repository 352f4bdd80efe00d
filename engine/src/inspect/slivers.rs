//! Long, thin polygons. Their portals are long too, so a search that measures between midpoints or
//! centroids measures far from where anyone walks.

use super::{FindingEvent, FindingId, Level, MOST_FINDINGS};
use crate::geometry::{Place, Point};
use crate::sorting::SortByNumber;

/// A polygon is a sliver if it is this many times as long as it is wide.
const SLIVER: f64 = 12.0;

struct Sliver {
    corners: Vec<Place>,
    length: f64,
    width: f64,
}

/// How many slivers there are, and the thinnest. They are an engine's polygons, or else triangles.
pub(super) fn thinnest(
    Level { mesh, polygons }: Level,
    ids: &mut impl Iterator<Item = FindingId>,
) -> (u32, Vec<FindingEvent>) {
    let mut slivers: Vec<_> = match polygons {
        Some(saved) => {
            let corners = |id| saved.corners(id).map(|at| saved.place(at)).collect();
            saved.floor().map(corners).filter_map(Sliver::of).collect()
        }
        None => {
            let corners = |id| mesh.corners(id).map(|at| mesh.place(id, at)).to_vec();
            mesh.ids().map(corners).filter_map(Sliver::of).collect()
        }
    };
    slivers.sort_by_number(|sliver| sliver.width / sliver.length);
    let findings = slivers.iter().take(MOST_FINDINGS).zip(ids).map(|(sliver, finding)| {
        let Sliver { ref corners, length, width } = *sliver;
        let mean =
            |mean: Place, (&next, count): (&Place, u32)| mean.lerp(next, 1.0 / f64::from(count));
        let at = corners.iter().zip(1..).fold(corners[0], mean);
        let outline = corners.iter().map(|corner| corner.point).collect();
        FindingEvent::Sliver { finding, at, outline, length, width }
    });
    (slivers.len() as u32, findings.collect())
}

impl Sliver {
    fn of(corners: Vec<Place>) -> Option<Self> {
        let points = || corners.iter().map(|corner| corner.point);
        let furthest =
            |from: Point| points().max_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
        // In a thin polygon, the corner that is furthest from any is at one of its ends.
        let from = furthest(points().next()?)?;
        let axis = furthest(from)? - from;
        let offsets = points().map(|point| axis.unit().perp_dot(point - from));
        let width = offsets.clone().fold(0.0, f64::max) - offsets.fold(0.0, f64::min);
        let length = axis.length();
        (length > SLIVER * width).then_some(Self { corners, length, width })
    }
}
