//! Cartoon strokes. Unlike a diagram's, their widths are lengths on the map.

use std::f64::consts::TAU;

use navtrace_engine::geometry::Point;

use crate::scene::{Colour, Segment, Sketch};

pub(super) const INK: Colour = Colour::hex(0x241b36);
const OUTLINE: f64 = 1.7;

pub(super) struct Brush<'a>(pub(super) &'a mut Sketch);

impl Brush<'_> {
    fn width(&self, length: f64) -> f64 {
        length / self.0.pixels(1.0)
    }

    pub(super) fn line(&mut self, points: &[Point], width: f64, colour: Colour) {
        let width = self.width(width);
        self.0.polyline(points).stroke(colour, width);
    }

    /// A sausage with an outline.
    pub(super) fn tube(&mut self, points: &[Point], width: f64, colour: Colour) {
        self.line(points, width + 2.0 * OUTLINE, INK);
        self.line(points, width, colour);
    }

    /// Discs that melt into one shape.
    pub(super) fn spots(&mut self, discs: &[(Point, f64)], colour: Colour) {
        let (camera, view) = (self.0.camera, self.0.camera.visible());
        let shown = discs.iter().filter(|&&(centre, radius)| view.grown(radius).holds(centre));
        let circle = |&(centre, radius): &(Point, f64)| {
            Segment::Circle(camera.to_screen(centre), radius.max(0.0) * camera.scale)
        };
        self.0.figure(shown.map(circle).collect()).fill(colour);
    }

    /// [`spots`](Self::spots), with one outline around them all.
    pub(super) fn balls(&mut self, discs: &[(Point, f64)], colour: Colour) {
        let grown: Vec<_> =
            discs.iter().map(|&(centre, radius)| (centre, radius + OUTLINE)).collect();
        self.spots(&grown, INK);
        self.spots(discs, colour);
    }

    /// A polygon with an outline.
    pub(super) fn shape(&mut self, ring: &[Point], colour: Colour) {
        let width = self.width(OUTLINE);
        self.0.polygon(ring).fill(colour).stroke(INK, width);
    }
}

pub(super) fn oval(centre: Point, [across, down]: [f64; 2]) -> Vec<Point> {
    let corners = if across.max(down) > 5.0 { 48 } else { 20 };
    let on_rim = |corner: u32| {
        let way = Point::from_angle(TAU * f64::from(corner) / f64::from(corners));
        centre + Point::new(way.x * across, way.y * down)
    };
    (0..corners).map(on_rim).collect()
}
