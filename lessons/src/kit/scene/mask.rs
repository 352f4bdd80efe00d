//! A picture of more things than there are pixels. A canvas would take seconds over them.

use navtrace_engine::geometry::{Bounds, Point, ring_edges};

use super::{Colour, Figure, Segment, Shape, Stroke, clip};

/// A painter's time grows with the square of the edges that cross a row, so a figure whose outline
/// is longer than this, in pixels, is painted as masks.
const LONGEST_OUTLINE: f64 = 150_000.0;
/// The side of a rough mask's dots, in pixels.
const ROUGH_GRAIN: f64 = 8.0;

/// One colour, with an opacity for each dot of the stage, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Mask {
    pub colour: Colour,
    /// The side of a dot, in CSS pixels.
    pub grain: f64,
    pub width: usize,
    pub opacity: Vec<u8>,
}

impl Mask {
    pub(super) fn new(size: Point, colour: Colour) -> Self {
        let (width, height) = (size.x.ceil().max(1.0) as usize, size.y.ceil().max(1.0) as usize);
        Self { colour, grain: 1.0, width, opacity: vec![0; width * height] }
    }

    /// Shows only where things are, and how thickly.
    pub(super) fn rough(size: Point, colour: Colour, pixels: impl Iterator<Item = Point>) -> Self {
        let mut mask = Self { grain: ROUGH_GRAIN, ..Self::new(size / ROUGH_GRAIN, colour) };
        pixels.for_each(|pixel| mask.plot(pixel / ROUGH_GRAIN, 90));
        mask
    }

    /// What to paint in place of a figure of straight edges that are too long for a painter.
    pub(super) fn in_place_of(figure: &Figure, size: Point) -> Option<Vec<Shape>> {
        if figure.outline.len() < 1_000 {
            return None;
        }
        let (mut edges, mut start, mut pen) = (Vec::new(), Point::ZERO, Point::ZERO);
        for &segment in &figure.outline {
            match segment {
                Segment::Move(to) => (start, pen) = (to, to),
                Segment::Line(to) => edges.push([std::mem::replace(&mut pen, to), to]),
                Segment::Close => edges.push([std::mem::replace(&mut pen, start), start]),
                Segment::Curve(..) | Segment::Circle(..) => return None,
            }
        }
        let length: f64 = edges.iter().map(|&ends| Bounds::around(ends).extent()).sum();
        let inside = |colour| {
            let mut mask = Self::new(size, colour);
            mask.rings(edges.iter().copied());
            mask
        };
        let rim = |Stroke { colour, width, .. }| {
            let mut mask = Self::new(size, colour);
            // Lines that cover the stage many times over look the same as a share of them.
            let stride = (length / (2.0 * size.x * size.y)) as usize + 1;
            edges
                .iter()
                .step_by(stride | 1)
                .for_each(|&ends| mask.line(ends, (255.0 * width) as u8));
            mask
        };
        let masks = || figure.fill.map(inside).into_iter().chain(figure.stroke.map(rim));
        (length > LONGEST_OUTLINE).then(|| masks().map(Shape::Mask).collect())
    }

    /// How much of the stage it covers, in CSS pixels.
    pub fn size(&self) -> Point {
        Point::new(self.width as f64, self.height() as f64) * self.grain
    }

    /// Its pixels, row by row.
    pub fn rgba(&self) -> Vec<[u8; 4]> {
        let ([red, green, blue], most) = (self.colour.rgb, (self.colour.alpha * 256.0) as u32);
        self.opacity
            .iter()
            .map(|&share| [red, green, blue, ((u32::from(share) * most) >> 8) as u8])
            .collect()
    }

    fn height(&self) -> usize {
        self.opacity.len() / self.width
    }

    /// Darkens a pixel, so that where things crowd shows.
    pub(super) fn plot(&mut self, pixel: Point, amount: u8) {
        let (x, y) = (pixel.x as usize, pixel.y as usize);
        if pixel.x >= 0.0
            && pixel.y >= 0.0
            && x < self.width
            && let Some(opacity) =
                self.opacity.get_mut(y.saturating_mul(self.width).saturating_add(x))
        {
            *opacity = opacity.saturating_add(amount);
        }
    }

    pub(super) fn line(&mut self, ends: [Point; 2], amount: u8) {
        let stage =
            Bounds { min: Point::ZERO, max: Point::new(self.width as f64, self.height() as f64) };
        if let Some([from, to]) = clip::segment(ends, stage) {
            let pixels = Bounds::around([from, to]).extent().ceil().max(1.0);
            (0..pixels as u32)
                .for_each(|done| self.plot(from.lerp(to, f64::from(done) / pixels), amount));
        }
    }

    /// Fills the pixels that the `edges` of some rings wind around.
    pub(super) fn rings(&mut self, edges: impl Iterator<Item = [Point; 2]>) {
        // Each edge changes the winding from where it crosses a row, so a running sum gives the rest.
        let mut changes = vec![0_i32; (self.width + 1) * self.height()];
        for [from, to] in edges {
            let (slope, change) =
                ((to.x - from.x) / (to.y - from.y), if from.y < to.y { 1 } else { -1 });
            for row in from.y.min(to.y).round() as usize
                ..(from.y.max(to.y).round() as usize).min(self.height())
            {
                let x = from.x + slope * (row as f64 + 0.5 - from.y);
                changes[row * (self.width + 1) + ((x + 0.5) as usize).min(self.width)] += change;
            }
        }
        for (row, changes) in
            self.opacity.chunks_mut(self.width).zip(changes.chunks(self.width + 1))
        {
            let mut winding = 0;
            for (opacity, change) in row.iter_mut().zip(changes) {
                winding += change;
                *opacity = if winding == 0 { 0 } else { u8::MAX };
            }
        }
    }

    /// Fills the pixels whose middles are in a triangle.
    pub(super) fn triangle(&mut self, corners: [Point; 3]) {
        let bounds = Bounds::around(corners);
        for row in bounds.min.y.round() as usize..(bounds.max.y.round() as usize).min(self.height())
        {
            let y = row as f64 + 0.5;
            let crossings = ring_edges(&corners)
                .filter(|[from, to]| (from.y <= y) != (to.y <= y))
                .map(|[from, to]| from.lerp(to, (y - from.y) / (to.y - from.y)));
            let span = Bounds::around(crossings);
            let [first, last] =
                [span.min.x, span.max.x].map(|x| (x.round() as usize).min(self.width));
            self.opacity[row * self.width..][first..last.max(first)].fill(u8::MAX);
        }
    }
}
