use super::Point;

/// An axis-aligned box, edges included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub min: Point,
    /// The corner with the greatest coordinates.
    pub max: Point,
}

impl Bounds {
    /// The box that holds nothing.
    pub const EMPTY: Self = Self {
        min: Point::new(f64::INFINITY, f64::INFINITY),
        max: Point::new(f64::NEG_INFINITY, f64::NEG_INFINITY),
    };

    /// The least box around `points`. A NaN is passed over.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::including)
    }

    /// This box, grown to hold `point`.
    pub fn including(self, point: Point) -> Self {
        Self {
            min: Point::new(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: Point::new(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    /// This box with `margin` added on every side.
    pub fn grown(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether it holds no point at all.
    pub fn is_empty(self) -> bool {
        self.min.x > self.max.x || self.min.y > self.max.y
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        if self.is_empty() { Point::ZERO } else { self.max - self.min }
    }

    /// The length of its longer side.
    pub fn extent(self) -> f64 {
        self.size().x.max(self.size().y)
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        if self.is_empty() { Point::ZERO } else { self.min.lerp(self.max, 0.5) }
    }

    /// Its corners, counter-clockwise.
    pub fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }

    /// Whether `point` is inside or on an edge.
    pub fn holds(self, point: Point) -> bool {
        self.meets(Self { min: point, max: point })
    }

    /// Whether the box around a triangle shares a point with this one.
    pub fn meets_triangle(self, [a, b, c]: [Point; 3]) -> bool {
        let Self { min, max } = self;
        (a.x >= min.x || b.x >= min.x || c.x >= min.x)
            && (a.x <= max.x || b.x <= max.x || c.x <= max.x)
            && (a.y >= min.y || b.y >= min.y || c.y >= min.y)
            && (a.y <= max.y || b.y <= max.y || c.y <= max.y)
    }

    /// Whether the two boxes share a point.
    pub fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }
}
