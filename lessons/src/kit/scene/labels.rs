//! Puts each label beside its point, where it covers no other.

use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::sorting::SortByNumber;

use super::{Colour, Figure, Segment, Shape, ink};

#[derive(Clone, Debug)]
pub struct Label {
    pub(super) anchor: Point,
    pub(super) text: String,
    pub(super) colour: Colour,
    /// How far it keeps from its anchor. At 0 it sits on it, or is left out.
    pub(super) clearance: f64,
    pub(super) rank: Rank,
}

/// The lower a label ranks, the smaller it is, and the sooner it is left out for want of room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Major,
    Usual,
    Minor,
}

impl Label {
    /// On its point and not beside it, as in the middle of a triangle.
    pub fn centred(&mut self) -> &mut Self {
        self.clearance = 0.0;
        self
    }

    /// Well away from its point, so as not to cover what it speaks of.
    pub fn aside(&mut self) -> &mut Self {
        self.clear_of(38.0)
    }

    /// Beside a mark that has this radius.
    pub fn clear_of(&mut self, radius: f64) -> &mut Self {
        self.clearance = radius;
        self
    }

    /// Smaller, and the first to be left out when there is no room.
    pub fn minor(&mut self) -> &mut Self {
        self.rank = Rank::Minor;
        self
    }

    /// Larger, and the first to be given room.
    pub fn major(&mut self) -> &mut Self {
        self.rank = Rank::Major;
        self
    }

    /// No font is at hand here, so this errs on the wide side.
    fn size(&self, type_size: f64) -> Point {
        let em = |letter: char| match letter {
            ' ' | '.' | ',' | ':' | '·' | '(' | ')' | 'f' | 'i' | 'l' | 'r' | 't' => 0.4,
            '\u{1100}'.. | 'm' | 'w' | '%' => 1.0,
            _ => 0.66,
        };
        Point::new(self.text.chars().map(em).sum::<f64>() + 0.6, 1.45) * type_size
    }
}

/// The labels that fit in `area`, clear of `taken` and of one another.
pub(super) fn lay_out(
    mut labels: Vec<Label>,
    mut taken: Vec<Bounds>,
    area: Bounds,
    zoom: f64,
) -> Vec<Shape> {
    const WAYS: [[f64; 2]; 8] =
        [[0., -1.], [0., 1.], [1., 0.], [-1., 0.], [1., -1.], [-1., -1.], [1., 1.], [-1., 1.]];
    labels.sort_by_number(|label| f64::from(label.rank as u8));

    let mut shapes = Vec::new();
    for label in labels {
        let is_minor = label.rank == Rank::Minor;
        let type_size = zoom.max(1.0) * [14.0, 12.0, 10.5][label.rank as usize];
        let half = label.size(type_size) / 2.0;
        let reaches = if is_minor { &[1.0][..] } else { &[1.0, 3.0, 5.0] };
        let beside = reaches.iter().flat_map(|reach| {
            let gap = label.clearance.max(4.0) * zoom * reach;
            WAYS.map(|[x, y]| Point::new(x * (half.x + gap), y * (half.y + gap)))
        });
        let is_centred = label.clearance == 0.0;
        let offsets = is_centred.then_some(Point::ZERO).into_iter();
        let offsets = offsets.chain(beside.filter(|_| !(is_centred && is_minor)));
        // A label slides in from the edge, but one of many numbers must still cover its own point.
        let (low, high) = (area.min + half, area.max - half);
        let slid = |at: Point| {
            let inside = Point::new(at.x.max(low.x).min(high.x), at.y.max(low.y).min(high.y));
            if is_centred && is_minor && inside.distance(at) > half.y { at } else { inside }
        };
        let middles = offsets.map(|offset| slid(label.anchor + offset));
        let mut spots = middles.map(|middle| Bounds { min: middle - half, max: middle + half });
        let is_free = |spot: &Bounds| {
            let is_inside = [spot.min, spot.max].iter().all(|&it| area.grown(0.01).holds(it));
            is_inside && !taken.iter().any(|other| other.meets(*spot))
        };
        if let Some(spot) = spots.find(is_free) {
            taken.push(spot);
            let Label { text, colour, .. } = label;
            shapes.extend([
                pill(spot),
                Shape::Text { centre: spot.centre(), text, size: type_size, colour },
            ]);
        }
    }
    shapes
}

fn pill(spot: Bounds) -> Shape {
    let corners = spot.corners();
    let mut outline = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |other: Point| corner + (other - corner).unit() * 6.0;
        let (from, to) = (towards(corners[(index + 3) % 4]), towards(corners[(index + 1) % 4]));
        outline.push(if index == 0 { Segment::Move(from) } else { Segment::Line(from) });
        outline.push(Segment::Curve(corner, to));
    }
    Shape::Figure(Figure { outline, fill: Some(ink::LABEL_GROUND), stroke: None })
}
