//! How far apart two copies of one vertex may be.

use crate::map::Surface;
use crate::mesh::VertexId;

/// The tolerance as a share of the mesh's extent, where nothing speaks for another.
const USUAL: f64 = 1e-5;
/// What a 32-bit float, printed to seven digits, may be off by, as a share of its size.
const NOISE: f64 = 3e-6;
/// The tolerance never exceeds this share of the median edge.
const MOST: f64 = 0.01;

/// The distance, in 3D, within which [`import`](super::import) takes two vertices for one.
///
/// It is 1e-5 of the mesh's extent. It is less if the mesh has edges that short, and more if the
/// mesh is so far from the origin that its 32-bit floats are coarser.
pub fn weld_tolerance(surface: &Surface) -> f64 {
    super::checked(surface, false).map_or(0.0, |surface| Scale::of(&surface).tolerance)
}

#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub(super) tolerance: f64,
    pub(super) median_edge: f64,
}

impl Scale {
    pub(super) fn of(surface: &Surface) -> Self {
        let sides = surface.faces().flat_map(|face| face.iter().zip(face.iter().cycle().skip(1)));
        let mut lengths: Vec<f64> = sides
            .map(|(&a, &b)| surface.distance(VertexId(a), VertexId(b)))
            .filter(|&length| length > 0.0)
            .collect();
        if lengths.is_empty() {
            return Self { tolerance: 0.0, median_edge: 0.0 };
        }

        let positions = || surface.corners.iter().map(|&at| surface.position(VertexId(at)));
        let (mut low, mut high) = ([f64::INFINITY; 3], [f64::NEG_INFINITY; 3]);
        for position in positions() {
            for axis in 0..3 {
                low[axis] = low[axis].min(position[axis]);
                high[axis] = high[axis].max(position[axis]);
            }
        }
        let extent = (0..3).map(|axis| high[axis] - low[axis]).fold(0.0, f64::max);
        let reach = low.into_iter().chain(high).map(f64::abs).fold(0.0, f64::max);
        let far_values = positions().flatten().filter(|value| value.abs() > extent);
        let is_coarse = reach > extent && far_values.take(10_000).all(could_be_single);
        let noise = NOISE * if is_coarse { reach } else { extent };

        // Collapsed faces can outnumber the real ones, so their edges are left out. If nearly all
        // edges are that short, the mesh is fine detail spread far apart.
        let collapsed = lengths.iter().filter(|&&length| length <= NOISE * extent).count();
        let left_out = if collapsed < lengths.len() / 10 * 9 { collapsed } else { 0 };
        let middle = left_out.midpoint(lengths.len());
        let median_edge = *lengths.select_nth_unstable_by(middle, f64::total_cmp).1;

        // An edge longer than the noise was meant, so gaps of its size were meant too.
        let real_edges = lengths.into_iter().filter(|&length| length > noise);
        let shortest = real_edges.fold(f64::INFINITY, f64::min);
        let tolerance = (USUAL * extent).min(shortest / 4.0).max(noise).min(MOST * median_edge);
        Self { tolerance, median_edge }
    }
}

/// Whether `value` is what a 32-bit float becomes, exactly or printed to seven digits or more.
fn could_be_single(value: f64) -> bool {
    let single = f64::from(value as f32);
    let leading_place = libm::floor(libm::log10(value.abs()));
    let prints_as_value = |number: f64, digits: u8| {
        let step = libm::exp10(leading_place + 1.0 - f64::from(digits));
        (libm::round(number / step) * step - value).abs() <= value.abs() * 1e-14
    };
    single == value
        || prints_as_value(value, 7)
        || (8..=14).any(|digits| prints_as_value(single, digits))
}
