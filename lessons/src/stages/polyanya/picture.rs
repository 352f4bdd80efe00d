//! The picture of the search: every cone so far, and the one at hand.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::Point;
use navtrace_engine::polyanya::{ConeState, Cones, NodeId, PolyanyaEvent};

use super::{corners, goal_branch, root_point};
use crate::lesson::View;
use crate::scene::{Colour, Sketch, ink, props};
use crate::stages::search::GOAL_BRANCH;
use crate::text::num;

/// Older cones than these are left out of the picture, which they would only fog.
const MOST_CONES: usize = 1500;

pub(super) fn draw(view: &View, event: Option<PolyanyaEvent>, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let cones = view.fact::<Cones>();
    let (state, world) = (view.state::<ConeState>(), &view.trace.world);
    let made = cones.first(state.made);
    let branch = GOAL_BRANCH.is_on(view.scenario).then(|| goal_branch(view.trace, cones));
    let shown: Vec<_> = match &branch {
        Some(branch) => made
            .iter()
            .filter(|(node, _)| branch.binary_search_by(|other| node.cmp(other)).is_ok())
            .collect(),
        None => made.iter().rev().take(MOST_CONES).collect(),
    };
    // One figure for all, so that overlapping cones do not pile up into a glare.
    sketch
        .polygons(shown.iter().map(|(_, cone)| corners(atlas, world, *cone)))
        .fill(ink::CLOSED.fade(0.35));
    let rays = shown
        .iter()
        .flat_map(|(_, cone)| cone.interval.map(|end| [root_point(atlas, world, cone.root), end]));
    sketch.lines(rays).stroke(ink::CHALK.fade(0.13), 0.8);
    let open = shown.iter().filter(|(node, _)| state.open.contains(node));
    sketch.lines(open.map(|(_, cone)| cone.interval)).stroke(ink::OPEN, 2.2);
    sketch
        .dots(shown.iter().filter_map(|(_, cone)| Some(atlas.point(cone.root?))), 2.6)
        .fill(ink::CHALK);

    let is_push = matches!(event, Some(PolyanyaEvent::Push { .. }));
    if let Some(node) = state.current {
        draw_cone(view, sketch, node, ink::FOCUS, !is_push);
    }
    if let Some((node, root)) = state.best {
        let last_legs =
            [world.goal.map_or(Point::UNKNOWN, |goal| goal.point), root_point(atlas, world, root)];
        let mut path: Vec<_> = last_legs.into_iter().chain(way_back(view, node)).collect();
        path.dedup();
        props::taut_path(sketch, &path);
    }
    match event {
        Some(PolyanyaEvent::Push { node, .. }) => draw_cone(view, sketch, node, ink::OPEN, true),
        Some(PolyanyaEvent::Expand { triangle, .. }) => {
            _ = sketch.polygon(atlas.corners(triangle)).dashed(ink::FOCUS, 1.4)
        }
        Some(PolyanyaEvent::Turn { vertex, .. }) => {
            _ = sketch.dots([atlas.point(vertex)], 10.0).tint(ink::OPEN, 0.3, 2.4)
        }
        Some(PolyanyaEvent::PruneRoot { vertex, .. }) => {
            _ = sketch.cross_mark(atlas.point(vertex), 6.0).stroke(ink::BAD, 2.6)
        }
        Some(PolyanyaEvent::Prune { edge, .. }) => {
            let [from, to] = atlas.ends(edge);
            sketch.line(from, to).stroke(ink::BAD, 3.0);
            sketch.cross_mark(from.lerp(to, 0.5), 5.0).stroke(ink::CHALK, 2.2);
        }
        _ => {}
    }
}

/// The roots from a node's own back to the start.
fn way_back(view: &View, node: Option<NodeId>) -> impl Iterator<Item = Point> {
    let atlas = view.fact::<Atlas>();
    let cones = view.fact::<Cones>();
    let roots =
        node.into_iter().flat_map(|node| cones.branch(node)).filter_map(|node| cones.get(node));
    roots.map(|cone| cone.root).chain([None]).map(|root| root_point(atlas, &view.trace.world, root))
}

fn draw_cone(view: &View, sketch: &mut Sketch, node: NodeId, colour: Colour, label: bool) {
    let atlas = view.fact::<Atlas>();
    let cones = view.fact::<Cones>();
    let Some(cone) = cones.get(node) else { return };
    let outline @ [root, right, left] = corners(atlas, &view.trace.world, cone);
    sketch.polygon(outline).tint(colour.fade(0.8), 0.3, 1.0);
    sketch.line(left, right).stroke(colour, 3.6);
    sketch.polyline(&way_back(view, Some(node)).collect::<Vec<_>>()).stroke(ink::CHALK, 2.0);
    sketch.dot(root, 4.6).fill(colour).stroke(ink::SHADOW, 1.5);
    if label && !view.is_live && !view.is_asking {
        sketch.label(left.lerp(right, 0.5), format!("f {}", num(cone.f)), colour);
        sketch
            .label(root, say!(view.lang, "root, g {g}", "루트, g {g}", g = num(cone.g)), ink::CHALK)
            .minor();
    }
}
