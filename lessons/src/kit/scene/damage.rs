//! Finds what a frame must repaint, since filling pixels is most of a frame's work.
//!
//! ```text
//!  ┌──┬──┬──┬──┐      ┌──┬──┬──┬──┐      ┌──┬─────┬──┐
//!  │  │☺ │  │  │      │  │  │☺ │  │      │  │░░░░░│  │
//!  ├──┼──┼──┼──┤  ─▶  ├──┼──┼──┼──┤  ─▶  ├──┴─────┴──┤
//!  │ ⚑│  │  │  │      │ ⚑│  │  │  │      │           │
//!  └──┴──┴──┴──┘      └──┴──┴──┴──┘      └───────────┘
//!  a hash of all that touches each tile      damage
//! ```

use navtrace_engine::geometry::{Bounds, Point};

use super::{Colour, Figure, Segment, Shape};

/// The side of a tile, in pixels.
const TILE: f64 = 24.0;
/// Each box is a pass over the shapes.
const MOST_BOXES: usize = 6;
/// To repaint so many clean tiles costs less than another box.
const CHEAP_TILES: f64 = 12.0;

/// What a picture is made of, tile by tile.
pub struct Tiles {
    columns: usize,
    tiles: Vec<Tile>,
    shapes: u32,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    hash: u64,
    /// The last shape to touch it.
    shape: u32,
}

impl Tiles {
    pub fn of(shapes: &[Shape], size: Point) -> Self {
        let [columns, rows] = [size.x, size.y].map(|length| (length / TILE) as usize + 1);
        let mut tiles = Self { columns, tiles: vec![Tile::default(); columns * rows], shapes: 0 };
        tiles.add(shapes);
        tiles
    }

    /// A few boxes that hold every pixel in which the picture may differ from `before`.
    pub fn damage_since(&self, before: &Self) -> Vec<Bounds> {
        let pairs = self.tiles.iter().zip(&before.tiles).enumerate();
        let mut boxes = Vec::new();
        for (index, _) in pairs.filter(|(_, (now, then))| now.hash != then.hash) {
            let min = Point::new((index % self.columns) as f64, (index / self.columns) as f64);
            absorb(
                &mut boxes,
                Bounds { min: min * TILE, max: (min + Point::new(1.0, 1.0)) * TILE },
            );
        }
        boxes
    }

    fn add(&mut self, shapes: &[Shape]) {
        let everywhere = Bounds::around([Point::ZERO]).grown(f64::INFINITY);
        for shape in shapes {
            self.shapes += 1;
            match shape {
                Shape::Sky(colours) => self.touch(everywhere, colours.iter().fold(0, tint)),
                Shape::Figure(figure) => self.add_figure(figure),
                Shape::Text { centre, text, size, colour } => {
                    let place = [centre.x, centre.y, *size].map(f64::to_bits).into_iter();
                    let hash = place.chain(text.bytes().map(u64::from)).fold(tint(0, colour), mix);
                    self.touch(Shape::text_bounds(*centre, text, *size), hash);
                }
                Shape::Mask(mask) => {
                    let pixels = mask.opacity.iter().copied().map(u64::from);
                    self.touch(everywhere, pixels.fold(tint(0, &mask.colour), mix));
                }
                Shape::Clipped { outline, shapes } => {
                    let (bounds, hash) = (Segment::bounds(outline), outline.iter().fold(0, trace));
                    self.touch(bounds.grown(Figure::FRINGE), hash);
                    self.add(shapes);
                }
            }
        }
    }

    fn add_figure(&mut self, figure @ Figure { fill, stroke, .. }: &Figure) {
        let inks = fill.iter().chain(stroke.iter().map(|it| &it.colour)).fold(0, tint);
        let pen = stroke.iter().flat_map(|it| it.dash.into_iter().flatten().chain([it.width]));
        let (style, reach) = (pen.map(f64::to_bits).fold(inks, mix), figure.reach());
        // A path that grows at its tip should dirty only the tip.
        let is_plain_line = fill.is_none() && stroke.is_some_and(|it| it.dash.is_none());
        let is_straight = |it: &Segment| matches!(it, Segment::Move(_) | Segment::Line(_));
        for piece in figure.pieces() {
            let is_cut = is_plain_line && piece.len() > 2 && piece.iter().all(is_straight);
            for part in piece.windows(if is_cut { 2 } else { piece.len() }) {
                self.touch(Segment::bounds(part).grown(reach), part.iter().fold(style, trace));
            }
        }
    }

    fn touch(&mut self, Bounds { min, max }: Bounds, hash: u64) {
        let span = |low: f64, high: f64, count: usize| {
            ((low / TILE) as usize).min(count)..((high / TILE + 1.0) as usize).min(count)
        };
        let columns = span(min.x, max.x, self.columns);
        for row in span(min.y, max.y, self.tiles.len() / self.columns) {
            for tile in self.tiles[row * self.columns..].get_mut(columns.clone()).unwrap_or(&mut [])
            {
                // Two washes darken where they overlap, but not if they are pieces of one figure.
                let is_new = std::mem::replace(&mut tile.shape, self.shapes) != self.shapes;
                tile.hash = mix(tile.hash + u64::from(is_new), hash);
            }
        }
    }
}

/// Adds `new` to some boxes, keeping them few.
pub fn absorb(boxes: &mut Vec<Bounds>, mut new: Bounds) {
    let union = |a: Bounds, b: Bounds| a.including(b.min).including(b.max);
    let area = |bounds: Bounds| bounds.size().x * bounds.size().y;
    loop {
        let waste = |&old: &Bounds| area(union(old, new)) - area(old) - area(new);
        match boxes.iter().map(waste).enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((at, waste))
                if waste <= CHEAP_TILES * TILE * TILE || boxes.len() >= MOST_BOXES =>
            {
                new = union(new, boxes.swap_remove(at));
            }
            _ => return boxes.push(new),
        }
    }
}

/// Never `u64::MAX`, so that one can be added.
fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 32) >> 1
}

fn tint(hash: u64, colour: &Colour) -> u64 {
    mix(hash + 1, u32::from_be_bytes(colour.rgba()).into())
}

fn trace(hash: u64, segment: &Segment) -> u64 {
    let (kind, [a, b]) = match *segment {
        Segment::Move(to) | Segment::Line(to) => (1, [to; 2]),
        Segment::Curve(by, to) => (2, [by, to]),
        Segment::Circle(centre, radius) => (3, [centre, Point::new(radius, 0.0)]),
        Segment::Close => (4, [Point::ZERO; 2]),
    };
    [a.x, a.y, b.x, b.y].map(f64::to_bits).into_iter().fold(mix(hash, kind), mix)
}
