//! The positions that events carry.

use std::ops::{Add, Div, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// A point or a vector in the ground plane. For a 3D map, `y` is the file's z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct Point {
    /// The first coordinate.
    pub x: f64,
    /// The second coordinate.
    pub y: f64,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);
    /// Stands for a point that a trace does not give.
    #[doc(hidden)]
    pub const UNKNOWN: Self = Self::new(f64::NAN, f64::NAN);

    /// The point at `x`, `y`.
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at `angle` radians from the x axis, towards the y axis.
    #[inline]
    pub fn from_angle(angle: f64) -> Self {
        Self::new(libm::cos(angle), libm::sin(angle))
    }

    /// The angle from the x axis, from −π to π.
    #[inline]
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The 2D cross product, rounded: near zero, its sign may be wrong.
    #[inline]
    pub fn perp_dot(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// This vector turned a quarter to the left.
    #[inline]
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The length of this vector.
    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// This direction at length 1, or zero if there is no direction.
    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { Self::ZERO }
    }

    /// The point `fraction` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    /// Whether both coordinates are ordinary numbers.
    #[inline]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl From<[f64; 2]> for Point {
    #[inline]
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [f64; 2] {
    #[inline]
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Point {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// A point, with a height where floors may be stacked. In JSON it is `[x, y]`, or `[x, height, z]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<f64>", into = "Vec<f64>")]
pub struct Place {
    /// Where it is, seen from above.
    pub point: Point,
    /// Picks the nearest floor. Without it, the highest floor is meant.
    pub height: Option<f64>,
}

impl Place {
    /// The place at `x` and `z`, with y up.
    #[inline]
    pub const fn new(x: f64, height: f64, z: f64) -> Self {
        Self { point: Point::new(x, z), height: Some(height) }
    }

    /// Its x, y and z, with y up. A place without a height is at 0.
    #[inline]
    pub fn xyz(self) -> [f64; 3] {
        [self.point.x, self.height.unwrap_or(0.0), self.point.y]
    }

    /// The place `fraction` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, fraction: f64) -> Self {
        let height = self.height.map(|own| own + (other.height.unwrap_or(own) - own) * fraction);
        Self { point: self.point.lerp(other.point, fraction), height }
    }

    /// How far above or below `other` it is, or 0 unless both have a height.
    #[doc(hidden)]
    #[inline]
    pub fn height_gap(self, other: Self) -> f64 {
        self.height.zip(other.height).map_or(0.0, |(own, other)| (own - other).abs())
    }
}

impl From<Point> for Place {
    #[inline]
    fn from(point: Point) -> Self {
        Self { point, height: None }
    }
}

impl TryFrom<Vec<f64>> for Place {
    type Error = &'static str;

    fn try_from(numbers: Vec<f64>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [x, y] => Ok(Point::new(x, y).into()),
            [x, height, z] => Ok(Self { point: Point::new(x, z), height: Some(height) }),
            _ => Err("a point has two or three numbers"),
        }
    }
}

impl From<Place> for Vec<f64> {
    fn from(Place { point, height }: Place) -> Self {
        [Some(point.x), height, Some(point.y)].into_iter().flatten().collect()
    }
}
