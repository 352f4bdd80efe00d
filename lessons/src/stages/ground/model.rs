//! Faces in 3D, painted from the lowest to the highest, so that the nearer hides the further.

use navtrace_engine::cells::Plane;
use navtrace_engine::geometry::{Bounds, Place, Point, signed_area};

use super::Lens;
use crate::scene::{Colour, Sketch, ink};

/// The colours of a level's surfaces, from its bottom to its top.
const STONE: [Colour; 2] = [Colour::pair(0x333a50, 0xb9c0d4), Colour::pair(0x7a84a3, 0xe6eaf4)];
/// A face that spans several heights has no one place in the order, so it is cut into layers.
const LAYERS: u8 = 10;
/// A level with more triangles is not cut: they are too many, and small enough as they are.
const MOST_TO_CUT: usize = 2_000;
/// With more faces than this on the stage, they are painted as one flat mask.
const MOST_TO_SORT: usize = 80_000;

struct Face {
    /// Its height, then its depth.
    order: [f64; 2],
    ring: Vec<Point>,
    fill: Colour,
    edge: Option<Colour>,
}

pub(crate) struct Model {
    lens: Lens,
    faces: Vec<Face>,
}

impl Model {
    pub(crate) fn new(lens: Lens) -> Self {
        Self { lens, faces: Vec::new() }
    }

    /// A level's triangles, lit, and shaded by height. `tint` may give one a colour.
    pub(crate) fn solids(
        &mut self,
        triangles: &[[Place; 3]],
        tint: impl Fn(usize) -> Option<Colour>,
    ) {
        let [low, high] = self.lens.heights;
        let layers = if triangles.len() <= MOST_TO_CUT { LAYERS } else { 1 };
        let boundary = |layer: u8| low + (high - low) * f64::from(layer) / f64::from(layers);
        for (position, corners) in triangles.iter().enumerate() {
            if signed_area(&corners.map(|corner| self.lens.at(corner))) <= 0.0 {
                continue;
            }
            let normal = Plane::through(*corners);
            let [bottom, top] = span(corners);
            let cuts = (1..layers).map(boundary).filter(|&cut| bottom < cut && cut < top);
            let levels: Vec<_> = [bottom].into_iter().chain(cuts).chain([top]).collect();
            for &[from, to] in levels.array_windows() {
                let ring = clip(&clip(corners, from, 1.0), to, -1.0);
                let middle = from.midpoint(to);
                let altitude = self.lens.altitude(Place::new(0.0, middle, 0.0));
                let stone = STONE[0].mix(STONE[1], altitude);
                let shade = 0.5 * (1.0 - normal.b) + 0.14 * normal.a;
                let fill = tint(position).map_or(stone, |tint| stone.mix(tint, 0.6));
                let fill = fill.mix(ink::SHADE, (shade.clamp(0.0, 0.7) * 20.0).round() / 20.0);
                // What lies on a floor must come after it, and what stands before a wall is lower.
                self.add(&ring, if normal.b > 0.5 { from } else { middle }, fill, None);
            }
        }
    }

    /// A polygon that lies on the level, whichever way it winds.
    pub(crate) fn cover(&mut self, ring: &[Place], fill: Colour, edge: Option<Colour>) {
        let [low, high] = self.lens.heights;
        self.add(ring, span(ring)[1] + 1e-6 * (high - low), fill, edge);
    }

    fn add(&mut self, places: &[Place], height: f64, fill: Colour, edge: Option<Colour>) {
        let mut ring = self.lens.all(places);
        if signed_area(&ring) < 0.0 {
            ring.reverse();
        }
        // Faces of one height cannot hide each other, and are quicker to paint in their own order.
        let [bottom, top] = span(places);
        let centre = Bounds::around(places.iter().map(|place| place.point)).centre();
        let depth = if bottom < top { self.lens.depth(centre) } else { f64::INFINITY };
        self.faces.push(Face { order: [height, depth], ring, fill, edge });
    }

    pub(crate) fn draw(mut self, sketch: &mut Sketch) {
        sketch.sky(ink::NIGHT);
        let visible = sketch.camera.visible();
        self.faces.retain(|face| {
            face.ring.len() > 2 && visible.meets(Bounds::around(face.ring.iter().copied()))
        });
        if self.faces.len() > MOST_TO_SORT {
            let fans = self.faces.iter().flat_map(|Face { ring, .. }| {
                ring[1..].array_windows().map(|&[b, c]| [ring[0], b, c])
            });
            return sketch.triangles(fans, ink::HIGH_STONE, None);
        }
        self.faces.sort_by(|a, b| {
            a.order[0].total_cmp(&b.order[0]).then(a.order[1].total_cmp(&b.order[1]))
        });
        for alike in self.faces.chunk_by(|a, b| (a.fill, a.edge) == (b.fill, b.edge)) {
            let Face { fill, edge, .. } = alike[0];
            // An edge of a face's own colour hides the hairline between it and the next.
            let (edge, width) = edge.map_or((fill, 0.5), |edge| (edge, 0.9));
            sketch.polygons(alike.iter().map(|face| &face.ring)).fill(fill).stroke(edge, width);
        }
    }
}

/// The least and the greatest height.
fn span(places: &[Place]) -> [f64; 2] {
    let heights = places.iter().map(|place| place.xyz()[1]);
    heights.fold([f64::MAX, f64::MIN], |[low, high], height| [low.min(height), high.max(height)])
}

/// The part of a polygon that is above `height` if `side` is 1, or below it if −1.
fn clip(ring: &[Place], height: f64, side: f64) -> Vec<Place> {
    let mut kept = Vec::new();
    for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
        let [before, after] = [from, to].map(|end| (end.xyz()[1] - height) * side);
        kept.extend((before >= 0.0).then_some(from));
        kept.extend((before * after < 0.0).then(|| from.lerp(to, before / (before - after))));
    }
    kept
}
