//! Draws in the map's coordinates. Widths and marks are in pixels, so they stay legible at any zoom.

use std::f64::consts::{PI, TAU};

use navtrace_engine::geometry::{Bounds, Point, Ring, ring_edges};

use super::{Camera, Colour, Figure, Label, Mask, Scene, Segment, Shape, Style, clip, ink, labels};

/// Past this many things on the stage, they are drawn as a [`Mask`].
const MOST_FIGURES: usize = 8_000;
/// The same in a rough sketch.
const MOST_ROUGH_FIGURES: usize = 700;
/// How far beyond the stage an outline is cut, so that the cut never shows.
const BLEED: f64 = 40.0;

/// A [`Scene`] in the making. Whatever is not finite is left out, so a broken trace draws safely.
pub struct Sketch {
    pub camera: Camera,
    style: Style,
    pub(super) shapes: Vec<Shape>,
    labels: Vec<Label>,
    pub(super) taken: Vec<Bounds>,
}

impl Sketch {
    pub fn new(camera: Camera, style: Style) -> Self {
        Self { camera, style, shapes: Vec::new(), labels: Vec::new(), taken: Vec::new() }
    }

    /// An empty sketch in the same style.
    pub(super) fn through(&self, camera: Camera) -> Self {
        Self::new(camera, self.style)
    }

    /// The part of the stage that neither the headline nor the buttons can cover.
    pub fn label_area(&self) -> Bounds {
        let size = self.camera.size;
        let margin = Point::new(2.0, (36.0 * self.zoom()).max(44.0).min(0.22 * size.y));
        Bounds { min: margin, max: size - margin }
    }

    fn most_figures(&self) -> usize {
        if self.style.is_rough { MOST_ROUGH_FIGURES } else { MOST_FIGURES }
    }

    /// How much larger than on a phone marks and type are.
    pub fn zoom(&self) -> f64 {
        let room = (self.camera.size.x.min(1.6 * self.camera.size.y) / 900.0).clamp(0.0, 1.0);
        0.7 + room * if self.style.is_bold { 1.3 } else { 0.65 }
    }

    /// The length on the map of so many pixels.
    pub fn pixels(&self, pixels: f64) -> f64 {
        pixels * self.zoom() / self.camera.scale
    }

    fn area(&self) -> Bounds {
        Bounds { min: Point::ZERO, max: self.camera.size }.grown(BLEED)
    }

    pub fn sky(&mut self, colours: [Colour; 2]) {
        self.shapes.push(Shape::Sky(colours));
    }

    /// An outline that is already in pixels.
    pub fn figure(&mut self, outline: Vec<Segment>) -> &mut Figure {
        self.shapes.push(Shape::Figure(Figure { outline, ..Figure::default() }));
        match self.shapes.last_mut() {
            Some(Shape::Figure(figure)) => figure,
            _ => unreachable!("a figure was just pushed"),
        }
    }

    fn rings<R: AsRef<[Point]>>(&self, rings: impl IntoIterator<Item = R>) -> Vec<Segment> {
        let (area, mut outline, mut pixels) = (self.area(), Vec::new(), Vec::new());
        for ring in rings {
            pixels.clear();
            pixels.extend(ring.as_ref().iter().map(|&point| self.camera.to_screen(point)));
            // Corners nearer than half a pixel to the last add nothing but work.
            if pixels.len() > 64 {
                pixels.dedup_by(|next, last| next.distance(*last) < 0.5);
            }
            let bounds = Bounds::around(pixels.iter().copied());
            if !area.meets(bounds) || !pixels.iter().all(|pixel| pixel.is_finite()) {
                continue;
            }
            if !area.holds(bounds.min) || !area.holds(bounds.max) {
                pixels = clip::polygon(pixels, area);
            }
            if let Some((&first, rest)) = pixels.split_first() {
                outline.push(Segment::Move(first));
                outline.extend(rest.iter().copied().map(Segment::Line).chain([Segment::Close]));
            }
        }
        outline
    }

    /// Several polygons as one figure, which is far quicker to paint.
    pub fn polygons<R: AsRef<[Point]>>(
        &mut self,
        rings: impl IntoIterator<Item = R>,
    ) -> &mut Figure {
        self.figure(self.rings(rings))
    }

    pub fn polygon(&mut self, ring: impl AsRef<[Point]>) -> &mut Figure {
        self.polygons([ring])
    }

    /// A ring of `radius` pixels round one point, the line between two, or the polygon of more.
    pub fn outline(&mut self, points: &[Point], radius: f64) -> &mut Figure {
        match *points {
            [point] => self.dots([point], radius),
            [from, to] => self.line(from, to),
            _ => self.polygon(points),
        }
    }

    /// Several segments as one figure. Those that follow on from each other are joined.
    pub fn lines(&mut self, segments: impl IntoIterator<Item = [Point; 2]>) -> &mut Figure {
        let (area, mut outline) = (self.area(), Vec::new());
        for ends in segments {
            if let Some([from, to]) =
                clip::segment(ends.map(|end| self.camera.to_screen(end)), area)
            {
                if outline.last() != Some(&Segment::Line(from)) {
                    outline.push(Segment::Move(from));
                }
                outline.push(Segment::Line(to));
            }
        }
        self.figure(outline)
    }

    pub fn line(&mut self, from: Point, to: Point) -> &mut Figure {
        self.lines([[from, to]])
    }

    pub fn polyline(&mut self, points: &[Point]) -> &mut Figure {
        self.lines(points.array_windows().copied())
    }

    /// A line with a halo. Layered strokes look like a blur, and cost a phone far less.
    pub fn glowing(&mut self, points: &[Point], colour: Colour, width: f64) {
        for (spread, alpha) in [(4.6, 0.07), (3.2, 0.12), (2.0, 0.22), (1.0, 1.0)] {
            self.polyline(points).stroke(colour.fade(alpha), width * spread);
        }
    }

    pub fn arrow(&mut self, from: Point, to: Point) -> &mut Figure {
        let back = (from - to).unit() * self.pixels(8.0).min(from.distance(to) / 2.0);
        let barb = back.perp() * 0.55;
        self.lines([[from, to], [to + back + barb, to], [to, to + back - barb]])
    }

    /// A circle whose radius is a length on the map.
    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Figure {
        let view = self.camera.visible();
        if radius < 4.0 * view.extent() {
            return self.dots([centre], radius / self.pixels(1.0));
        }
        // Of a vast circle, only the arc that faces the stage matters.
        let (facing, reach) = ((view.centre() - centre).angle(), 3.0 * view.extent() / radius);
        let on_arc = |turn: i32| {
            centre + Point::from_angle(facing + reach * f64::from(turn) / 24.0) * radius
        };
        let far_side =
            [0.5, 1.0, 1.5].map(|turn| centre + Point::from_angle(facing + PI * turn) * radius);
        self.polygon((-24..=24).map(on_arc).chain(far_side).collect::<Vec<_>>())
    }

    /// The points of an arc, from the angle `from` through `sweep`.
    pub fn arc(centre: Point, radius: f64, from: f64, sweep: f64) -> Vec<Point> {
        let parts = (sweep.abs().min(TAU) * 10.0).ceil().max(1.0);
        let at =
            |part: u32| centre + Point::from_angle(from + sweep * f64::from(part) / parts) * radius;
        (0..=parts as u32).map(at).collect()
    }

    /// Circles whose radius is in pixels.
    pub fn dots(&mut self, points: impl IntoIterator<Item = Point>, radius: f64) -> &mut Figure {
        let (camera, radius) = (self.camera, radius * self.zoom());
        let area = self.area().grown(radius);
        let pixels = points.into_iter().map(|point| camera.to_screen(point));
        let shown = pixels.filter(|&pixel| area.holds(pixel) && radius >= 0.0);
        self.figure(shown.map(|pixel| Segment::Circle(pixel, radius)).collect())
    }

    pub fn dot(&mut self, point: Point, radius: f64) -> &mut Figure {
        self.keep_clear(point, Bounds::around([Point::ZERO]).grown(radius));
        self.dots([point], radius)
    }

    /// Dims all that has been drawn so far, so that what comes next stands out.
    pub fn veil(&mut self) {
        self.sky([ink::NIGHT[1].fade(0.55); 2]);
    }

    /// A saltire, which says "no" without colour.
    pub fn cross_mark(&mut self, point: Point, radius: f64) -> &mut Figure {
        let arm = Point::new(1.0, 1.0) * self.pixels(radius);
        self.lines([arm, arm.perp()].map(|arm| [point - arm, point + arm]))
    }

    /// Any number of small dots.
    pub fn scatter(&mut self, points: &[Point], colour: Colour, radius: f64) {
        let (camera, view) = (self.camera, self.camera.visible());
        let shown = points.iter().copied().filter(move |&point| view.holds(point));
        match shown.clone().take(self.most_figures()).count() {
            MOST_ROUGH_FIGURES if self.style.is_rough => {
                let pixels = shown.map(|point| camera.to_screen(point));
                self.shapes.push(Shape::Mask(Mask::rough(camera.size, colour.fade(0.3), pixels)));
            }
            MOST_FIGURES => {
                let mut mask = Mask::new(camera.size, colour);
                shown.for_each(|point| mask.plot(camera.to_screen(point), 70));
                self.shapes.push(Shape::Mask(mask));
            }
            count => {
                _ = self.dots(shown, if count > 600 { radius / 2.0 } else { radius }).fill(colour)
            }
        }
    }

    /// Those of `triangles` that are on the stage, or `None` if they are too many to draw singly.
    pub fn few<T>(
        &self,
        triangles: impl Iterator<Item = (T, [Point; 3])>,
    ) -> Option<Vec<(T, [Point; 3])>> {
        let view = self.camera.visible();
        let shown = triangles.filter(|(_, corners)| view.meets_triangle(*corners));
        let most = self.most_figures();
        Some(shown.take(most).collect::<Vec<_>>()).filter(|shown| shown.len() < most)
    }

    /// Fills any number of triangles with `fill`, and draws their edges in `edge`.
    pub fn triangles(
        &mut self,
        triangles: impl Iterator<Item = [Point; 3]> + Clone,
        fill: Colour,
        edge: Option<Colour>,
    ) {
        if let Some(few) = self.few(triangles.clone().map(|corners| ((), corners))) {
            let figure = self.polygons(few.into_iter().map(|((), corners)| corners)).fill(fill);
            edge.into_iter().for_each(|edge| _ = figure.stroke(edge, 0.8));
            return;
        }
        let camera = self.camera;
        if self.style.is_rough {
            let corners = triangles.step_by(2).map(|[corner, ..]| camera.to_screen(corner));
            let colour = edge.map_or(fill, |edge| edge.fade(0.5));
            return self.shapes.push(Shape::Mask(Mask::rough(camera.size, colour, corners)));
        }
        let mut inside = Mask::new(camera.size, fill);
        let mut edges = edge.map(|edge| Mask::new(camera.size, edge));
        for [a, b, c] in triangles {
            let corners @ [a, b, c] =
                [camera.to_screen(a), camera.to_screen(b), camera.to_screen(c)];
            inside.triangle(corners);
            if let Some(edges) = edges.as_mut().filter(|_| Bounds::around(corners).extent() > 3.0) {
                [[a, b], [b, c], [c, a]].into_iter().for_each(|ends| edges.line(ends, 60));
            }
        }
        self.shapes.extend([inside].into_iter().chain(edges).map(Shape::Mask));
    }

    /// Fills rings of any size, and draws their edges thinly.
    pub fn maze(&mut self, rings: &[Ring], fill: Colour, edge: Colour) {
        match self.rings(rings) {
            few if few.len() < 3 * MOST_FIGURES => {
                _ = self.figure(few).fill(fill).stroke(edge, 1.0)
            }
            _ => self.mask(rings, fill.mix(edge, 0.4)),
        }
    }

    /// Fills rings of any size.
    pub fn flood(&mut self, rings: &[Ring], fill: Colour) {
        match self.rings(rings) {
            few if few.len() < 3 * MOST_FIGURES => _ = self.figure(few).fill(fill),
            _ => self.mask(rings, fill),
        }
    }

    fn mask(&mut self, rings: &[Ring], colour: Colour) {
        let (camera, mut mask) = (self.camera, Mask::new(self.camera.size, colour));
        mask.rings(
            rings
                .iter()
                .flat_map(|ring| ring_edges(ring))
                .map(|ends| ends.map(|end| camera.to_screen(end))),
        );
        self.shapes.push(Shape::Mask(mask));
    }

    /// Lets `draw` show only within `rings`.
    pub fn within<R: AsRef<[Point]>>(
        &mut self,
        rings: impl IntoIterator<Item = R>,
        draw: impl FnOnce(&mut Self),
    ) {
        let outline = self.rings(rings);
        let before = self.shapes.len();
        draw(self);
        let shapes = self.shapes.split_off(before);
        self.shapes.push(Shape::Clipped { outline, shapes });
    }

    /// Words beside a point. They are left out rather than cover other words.
    pub fn label(&mut self, point: Point, text: impl Into<String>, colour: Colour) -> &mut Label {
        let anchor = self.camera.to_screen(point);
        self.labels.push_mut(Label {
            anchor,
            text: text.into(),
            colour,
            clearance: 8.0,
            rank: labels::Rank::Usual,
        })
    }

    /// Words of `size` pixels that are part of the picture, at `offset` pixels from a point. The
    /// caller has made room for them.
    pub fn inscribe(
        &mut self,
        point: Point,
        offset: Point,
        text: String,
        size: f64,
        colour: Colour,
    ) {
        let centre = self.camera.to_screen(point) + offset;
        self.shapes.extend(centre.is_finite().then_some(Shape::Text {
            centre,
            text,
            size,
            colour,
        }));
    }

    /// Keeps labels off a box of pixels, given about `point` with y down.
    pub fn keep_clear(&mut self, point: Point, around: Bounds) {
        let (at, zoom) = (self.camera.to_screen(point), self.zoom());
        self.taken.push(Bounds { min: at + around.min * zoom, max: at + around.max * zoom });
    }

    pub fn finish(mut self) -> Scene {
        let (zoom, size, area) = (self.zoom(), self.camera.size, self.label_area());
        thicken(&mut self.shapes, zoom);
        let mut shapes = Vec::with_capacity(self.shapes.len());
        for shape in self.shapes {
            match &shape {
                Shape::Figure(it) if let Some(masks) = Mask::in_place_of(it, size) => {
                    shapes.extend(masks);
                }
                _ => shapes.push(shape),
            }
        }
        self.labels.retain(|label| Bounds { min: Point::ZERO, max: size }.holds(label.anchor));
        shapes.extend(labels::lay_out(self.labels, self.taken, area, zoom));
        self.style.ink(&mut shapes);
        Scene { shapes }
    }
}

/// Scales every stroke for the size of the stage, and drops figures that were clipped away.
fn thicken(shapes: &mut Vec<Shape>, zoom: f64) {
    shapes.retain_mut(|shape| {
        match shape {
            Shape::Figure(Figure { outline, .. }) if outline.is_empty() => return false,
            Shape::Figure(Figure { stroke: Some(stroke), .. }) => {
                stroke.width *= zoom;
                stroke.dash = stroke.dash.map(|dash| dash.map(|length| length * zoom));
            }
            Shape::Clipped { shapes, .. } => thicken(shapes, zoom),
            _ => {}
        }
        true
    });
}
