//! The pseudocode.

use navtrace_engine::bake::{BakeEnd, BakeEvent};

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) const FLOOR: Listing = Listing {
    title: Text::new("From triangles to floor", "삼각형에서 바닥으로"),
    lines: &[
        Line::new("count the settings in cells", &[BakeEvent::KIND.Begin])
            .note("erring on the safe side", "안전한 쪽으로 올리거나 내린다"),
        Line::new("floor = triangles within slope", &[BakeEvent::KIND.Slope]),
        Line::new("spans = voxelise(triangles)", &[BakeEvent::KIND.Voxels])
            .note("solid runs of a column", "기둥마다 꽉 찬 구간"),
        Line::new("for span in spans:", &[BakeEvent::KIND.Filters]),
        Line::new("  if a step over floor: keep", &[BakeEvent::KIND.StepUp]),
        Line::new("  if drop > climb: remove", &[BakeEvent::KIND.Ledge]),
        Line::new("  if headroom < height: remove", &[BakeEvent::KIND.Headroom]),
        Line::new("for span in floor:", &[BakeEvent::KIND.Erosion]),
        Line::new("  if edge within radius: remove", &[BakeEvent::KIND.Ring]),
        Line::new("distance = to the nearest edge", &[BakeEvent::KIND.Distance]),
    ],
};

pub(super) const POLYGONS: Listing = Listing {
    title: Text::new("From floor to polygons", "바닥에서 다각형으로"),
    lines: &[
        Line::new("for peak in distance:", &[BakeEvent::KIND.Regions])
            .note("a watershed", "워터셰드"),
        Line::new("  flood a region from it", &[BakeEvent::KIND.Region])
            .note("small ones merge", "작은 것은 합친다"),
        Line::new("remove islands < least area", &[BakeEvent::KIND.Islands]),
        Line::new("for region in regions:", &[BakeEvent::KIND.Contours]),
        Line::new("  simplify(outline, error)", &[BakeEvent::KIND.Contour]),
        Line::new("  bridge each hole to it", &[BakeEvent::KIND.Bridge]),
        Line::new("  if it crosses itself: give up", &[BakeEvent::KIND.Tangled]),
        Line::new("for outline in outlines:", &[BakeEvent::KIND.Polygons]),
        Line::new("  cut into convex polygons", &[BakeEvent::KIND.Polygon])
            .note("of up to 6 corners", "정점은 6개까지"),
        Line::new("for polygon in polygons:", &[BakeEvent::KIND.Heights]),
        Line::new("  add vertices where it strays", &[BakeEvent::KIND.Detail])
            .note("from the voxels’ heights", "복셀 높이에서 벗어난 곳"),
        Line::new("return navmesh", &[BakeEnd::KIND.End]),
    ],
};
