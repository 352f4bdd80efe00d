//! The picture of one point going in.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::delaunay::{DelaunayEvent, HalfPlane, half_plane};
use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::Triangle;
use navtrace_engine::recipe::MeshState;

use super::cavity::draw_cavity;
use super::circle::CircleTest;
use crate::lesson::View;
use crate::scene::{Colour, Sketch, ink};

pub(super) fn draw(view: &View, event: Option<DelaunayEvent>, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();
    if view.trace.world.points.is_empty() {
        sketch.scatter(&atlas.vertices, ink::CHALK.fade(0.75), 1.8);
    }
    sketch
        .polygons(mesh.trail.iter().take(2000).map(|&triangle| atlas.corners(triangle)))
        .fill(ink::CORRIDOR.fade(0.25));
    draw_cavity(view, sketch);
    sketch.lines(mesh.rim.iter().map(|&edge| atlas.ends(edge))).stroke(ink::CHALK, 2.2);
    let newcomer = mesh.newcomer.map_or(Point::UNKNOWN, |vertex| atlas.as_triangulated(vertex));

    match event {
        Some(DelaunayEvent::Bad { triangle, .. }) => {
            judged(view, sketch, triangle, newcomer, ink::BAD)
        }
        Some(DelaunayEvent::Good { triangle }) => {
            judged(view, sketch, triangle, newcomer, ink::GOOD)
        }
        Some(DelaunayEvent::OnCircle { triangle }) => {
            judged(view, sketch, triangle, newcomer, ink::FOCUS)
        }
        Some(DelaunayEvent::RemoveBad { triangle } | DelaunayEvent::RemoveOuter { triangle }) => {
            sketch
                .polygon(atlas.corners(triangle))
                .fill(ink::SHADOW.fade(0.45))
                .dashed(ink::BAD, 1.8);
            sketch.cross_mark(atlas.centroid(triangle), 5.0).stroke(ink::BAD, 2.2);
        }
        Some(DelaunayEvent::Add { triangle }) => {
            _ = sketch.polygon(atlas.corners(triangle)).tint(ink::GOOD, 0.4, 2.4)
        }
        Some(DelaunayEvent::Walk { edge, .. } | DelaunayEvent::Collinear { edge, .. }) => {
            let [from, to] = atlas.ends(edge);
            sketch.glowing(&[from, to], ink::FOCUS, 2.4);
            sketch.line(from.lerp(to, 0.5), newcomer).dashed(ink::FOCUS, 1.2);
        }
        Some(DelaunayEvent::Begin { .. }) => {
            _ = sketch.polygon(atlas.super_corners).tint(ink::FOCUS, 0.06, 1.6)
        }
        Some(DelaunayEvent::RemoveSuper { .. }) => {
            let outer = mesh.triangles.iter().filter(|triangle| triangle.touches_super());
            sketch.polygons(outer.take(2000).map(|triangle| atlas.corners(triangle))).tint(
                ink::BAD.fade(0.6),
                0.2,
                1.0,
            );
        }
        _ => {}
    }

    sketch.dots([newcomer], 9.0).fill(ink::FOCUS.fade(0.25));
    sketch.dot(newcomer, 4.6).fill(ink::FOCUS).stroke(ink::SHADOW, 1.5);
}

/// A triangle, its circumcircle, and the two lengths that decide between it and the new point.
fn judged(view: &View, sketch: &mut Sketch, triangle: Triangle, newcomer: Point, colour: Colour) {
    let atlas = view.fact::<Atlas>();
    let corners = triangle.corners().map(|corner| atlas.as_triangulated(corner));
    let test = CircleTest::new(view, triangle, newcomer);
    let draw = |sketch: &mut Sketch| {
        if let Some(CircleTest { circle, .. }) = test {
            sketch.circle(circle.centre, circle.radius).fill(colour.fade(0.12)).dashed(colour, 1.6);
        } else if let Some(HalfPlane { through, along }) =
            half_plane(triangle, atlas.triangulated())
        {
            let far = along.unit() * (100.0 * atlas.bounds.extent());
            let side = [-far, far, far + far.perp(), far.perp() - far].map(|way| through + way);
            sketch.polygon(side).fill(colour.fade(0.08)).dashed(colour, 1.6);
        }
        sketch.polygon(corners).tint(colour, 0.22, 2.2);
        sketch.dot(newcomer, 4.6).fill(ink::FOCUS);
    };
    draw(sketch);

    let Some(test) = test.as_ref().filter(|_| !view.is_live && !view.is_asking) else { return };
    let (centre, [d, r]) = (test.circle.centre, test.lengths());
    // The radius goes to the corner farthest from the point, to keep the two lines apart.
    let corner =
        corners.into_iter().max_by(|a, b| a.distance(newcomer).total_cmp(&b.distance(newcomer)));
    let corner = corner.unwrap_or(centre);
    sketch.line(centre, corner).stroke(ink::CHALK.fade(0.8), 1.2);
    sketch.line(centre, newcomer).stroke(ink::FOCUS, 1.6);
    sketch.dot(centre, 2.4).fill(ink::CHALK);
    sketch.label(centre.lerp(newcomer, 0.5), format!("d {d}"), ink::FOCUS);
    sketch.label(centre.lerp(corner, 0.5), format!("r {r}"), ink::CHALK);
    if d != r {
        sketch.magnify(&[[newcomer, test.foot()]], draw);
    }
}
