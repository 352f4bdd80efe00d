//! A triangulation of bare points, with no floor under it and no path to follow.

use navtrace_engine::delaunay::DelaunayEnd;
use navtrace_engine::mesh::VertexId;
use navtrace_engine::recipe::MeshState;

use crate::lesson::{Layer, Line, Listing, Stage, View};
use crate::scene::{Sketch, ink};
use crate::text::{Text, count};

/// A set this small is one to follow by hand, so its points carry their numbers.
const MOST_NUMBERED: usize = 24;

/// The last event.
pub(crate) struct Triangulated;

impl Stage for Triangulated {
    type Event = DelaunayEnd;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Done", "끝"),
        lines: &[Line::new("draw(mesh)", &[DelaunayEnd::KIND.End])
            .note("no circumcircle holds a point", "어느 외접원 안에도 점이 없다")],
    }];

    fn say(view: &View, DelaunayEnd::End { scan_tests, walk_tests, .. }: DelaunayEnd) -> String {
        say!(
            view.lang,
            "Done. For these points the scan tests {scan} circles, and the walk {walk}.",
            "끝났습니다. 이 점들에서 전수 검사는 외접원을 {scan}번, 걷기는 {walk}번 검사합니다.",
            scan = count(scan_tests),
            walk = count(walk_tests),
        )
    }
}

pub(crate) struct BarePoints;

impl Layer for BarePoints {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let mesh = view.state::<MeshState>();
        let points = &view.trace.world.points;
        for (vertex, &at) in
            (0..).map(VertexId).zip(points).filter(|_| points.len() <= MOST_NUMBERED)
        {
            sketch.dots((mesh.newcomer != Some(vertex)).then_some(at), 3.4).fill(ink::CHALK);
            sketch.label(at, vertex.0.to_string(), ink::MUTED).minor();
        }
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let tests = |DelaunayEnd::End { scan_tests, walk_tests, .. }| {
            let [scan, walk] = [scan_tests, walk_tests].map(count);
            say!(
                view.lang,
                "circle tests: scan {scan}, walk {walk}",
                "외접원 검사: 전수 {scan}, 걷기 {walk}"
            )
        };
        Vec::from_iter(view.last(DelaunayEnd::KIND.End).map(tests))
    }
}
