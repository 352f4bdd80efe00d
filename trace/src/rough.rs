//! A point kept to three decimals, for long lists that are only drawn.

use crate::{Field, FieldType, Packed, Point};

/// A point that a trace rounds to thousandths. Near the origin it takes 2 to 6 bytes, not 16.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoughPoint(pub Point);

impl RoughPoint {
    /// The furthest that rounding moves a point.
    pub const ERROR: f64 = 0.000_71;
}

/// Stands for a number that is not finite, or is too large to count in thousandths.
const NOT_A_NUMBER: i64 = i64::MIN;

impl Field for RoughPoint {
    const TYPE: FieldType = FieldType::RoughPoint;

    fn pack(&self, out: &mut Vec<u8>) {
        for number in [self.0.x, self.0.y] {
            let thousandths =
                if number.abs() < 1e15 { (number * 1e3).round() as i64 } else { NOT_A_NUMBER };
            // The sign goes in the lowest bit, and then seven bits in each byte until none remain.
            let mut bits = ((thousandths << 1) ^ (thousandths >> 63)).cast_unsigned();
            while bits >= 0x80 {
                out.push(bits as u8 | 0x80);
                bits >>= 7;
            }
            out.push(bits as u8);
        }
    }

    fn unpack(input: &mut Packed) -> Self {
        let mut number = || {
            let mut bits = 0;
            for shift in (0..u64::BITS).step_by(7) {
                let [byte] = input.take();
                bits |= u64::from(byte & 0x7f) << shift;
                if byte < 0x80 {
                    break;
                }
            }
            match (bits >> 1).cast_signed() ^ -(bits & 1).cast_signed() {
                NOT_A_NUMBER => f64::NAN,
                thousandths => thousandths as f64 / 1e3,
            }
        };
        Self(Point::new(number(), number()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(x: f64, y: f64) -> (Point, usize) {
        let mut bytes = Vec::new();
        RoughPoint(Point::new(x, y)).pack(&mut bytes);
        (RoughPoint::unpack(&mut Packed(&bytes)).0, bytes.len())
    }

    #[test]
    fn it_keeps_three_decimals_in_few_bytes() {
        assert_eq!(stored(0.0, -0.0004), (Point::ZERO, 2));
        assert_eq!(stored(1.23449, -14.9996), (Point::new(1.234, -15.0), 5));
        assert_eq!(stored(5_400_000.125, -1e12).0, Point::new(5_400_000.125, -1e12));
        let (lost, _) = stored(f64::NAN, f64::INFINITY);
        assert!(lost.x.is_nan() && lost.y.is_nan());
    }
}
