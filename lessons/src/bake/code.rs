//! The pseudocode.

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) static FLOOR: Listing = Listing {
    title: Text::new("From triangles to floor", "삼각형에서 바닥으로"),
    lines: &[
        Line::new("count the settings in cells", &["slope.begin"]).note("rounded", "반올림한다"),
        Line::new("floor = triangles within slope", &["slope.test"]),
        Line::new("spans = voxelise(triangles)", &["voxels.fill"])
            .note("solid runs of a column", "기둥마다 꽉 찬 구간"),
        Line::new("for span in spans:", &["filter.begin"]),
        Line::new("  if a step over floor: keep", &["filter.step_up"]),
        Line::new("  if drop > climb: remove", &["filter.ledge"]),
        Line::new("  if headroom < height: remove", &["filter.headroom"]),
        Line::new("for span in floor:", &["erode.begin"]),
        Line::new("  if edge within radius: remove", &["erode.ring"]),
        Line::new("distance = to the nearest edge", &["distance.field"]),
    ],
};

pub(super) static POLYGONS: Listing = Listing {
    title: Text::new("From floor to polygons", "바닥에서 다각형으로"),
    lines: &[
        Line::new("for peak in distance:", &["regions.begin"]).note("a watershed", "워터셰드"),
        Line::new("  flood a region from it", &["regions.add"])
            .note("small ones merge", "작은 것은 합친다"),
        Line::new("remove islands < least area", &["regions.drop"]),
        Line::new("for region in regions:", &["contours.begin"]),
        Line::new("  simplify(outline, error)", &["contours.trace"]),
        Line::new("  bridge each hole to it", &["contours.bridge"]),
        Line::new("  if it crosses itself: give up", &["contours.tangled"]),
        Line::new("for outline in outlines:", &["polygons.begin"]),
        Line::new("  cut into convex polygons", &["polygons.add"])
            .note("of up to 6 corners", "꼭짓점은 6개까지"),
        Line::new("for polygon in polygons:", &["detail.begin"]),
        Line::new("  add vertices where it strays", &["detail.add"])
            .note("from the voxels’ heights", "복셀 높이에서 벗어난 곳"),
        Line::new("return navmesh", &["end"]),
    ],
};
