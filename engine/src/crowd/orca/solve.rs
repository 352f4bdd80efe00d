//! The best velocity within some half-planes and a speed limit.
//!
//! Half-planes are added one at a time. If the best velocity so far breaks the new one, the new
//! best lies on its line, which leaves a problem in one dimension.

use super::HalfPlane;
use crate::crowd::at_most;
use crate::geometry::Point;

/// Lines whose directions differ by less than this many radians are parallel.
const PARALLEL: f64 = 1e-9;

/// Where the half-planes left no velocity.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd {
    /// How many could be satisfied.
    satisfied: usize,
    /// The best velocity within those.
    best: Point,
}

#[derive(Clone, Copy)]
enum Aim {
    NearestTo(Point),
    FurthestAlong(Point),
}

pub(super) fn nearest_allowed(
    planes: &[HalfPlane],
    max_speed: f64,
    preferred: Point,
) -> Result<Point, DeadEnd> {
    best_allowed(planes, max_speed, Aim::NearestTo(preferred))
}

fn best_allowed(planes: &[HalfPlane], max_speed: f64, aim: Aim) -> Result<Point, DeadEnd> {
    let mut best = match aim {
        Aim::NearestTo(preferred) => at_most(preferred, max_speed),
        Aim::FurthestAlong(direction) => direction * max_speed,
    };
    for (satisfied, plane) in planes.iter().enumerate() {
        if plane.breach(best) > 0.0 {
            best = best_on_line(plane, &planes[..satisfied], max_speed, aim)
                .ok_or(DeadEnd { satisfied, best })?;
        }
    }
    Ok(best)
}

fn best_on_line(line: &HalfPlane, others: &[HalfPlane], max_speed: f64, aim: Aim) -> Option<Point> {
    let (along, offset) = (line.normal.perp(), line.point.dot(line.normal));
    if offset.abs() > max_speed {
        return None;
    }
    // The speed limit leaves a chord of the line, and each other half-plane may cut an end off it.
    let middle = line.normal * offset;
    let half_chord = (max_speed * max_speed - offset * offset).sqrt();
    let (mut low, mut high) = (-half_chord, half_chord);
    for other in others {
        let (breach, slope) = (other.breach(middle), along.dot(other.normal));
        if slope > PARALLEL {
            low = low.max(breach / slope);
        } else if slope < -PARALLEL {
            high = high.min(breach / slope);
        } else if breach > PARALLEL * max_speed {
            return None;
        }
        // Lines that meet in one point may miss it by rounding.
        if low > high + PARALLEL * max_speed {
            return None;
        }
    }
    let distance = match aim {
        Aim::NearestTo(preferred) => preferred.dot(along).max(low).min(high),
        Aim::FurthestAlong(direction) if direction.dot(along) > 0.0 => high,
        Aim::FurthestAlong(_) => low,
    };
    Some(middle + along * distance)
}

/// The velocity whose worst breach is least, among those that keep the first `firm` half-planes.
pub(super) fn least_bad(
    planes: &[HalfPlane],
    firm: usize,
    max_speed: f64,
    DeadEnd { satisfied, best }: DeadEnd,
    no_worse: &mut Vec<HalfPlane>,
) -> Point {
    // Only rounding can fail the firm ones, all of which allow standing still.
    let (mut best, first) = if satisfied < firm { (Point::ZERO, firm) } else { (best, satisfied) };
    let mut worst = 0.0;
    for (index, plane) in planes.iter().enumerate().skip(first) {
        if plane.breach(best) <= worst {
            continue;
        }
        // This one is now the worst. Ease it as far as can be done with no other becoming worse.
        no_worse.clear();
        no_worse.extend_from_slice(&planes[..firm]);
        no_worse.extend(planes[firm..index].iter().filter_map(|other| {
            let difference = other.normal - plane.normal;
            let length = difference.length();
            let offset = other.breach(Point::ZERO) - plane.breach(Point::ZERO);
            let normal = difference / length;
            (length > PARALLEL).then(|| HalfPlane { point: normal * (offset / length), normal })
        }));
        best = best_allowed(no_worse, max_speed, Aim::FurthestAlong(plane.normal)).unwrap_or(best);
        worst = plane.breach(best);
    }
    best
}
