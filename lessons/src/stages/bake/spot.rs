//! A tapped spot: its name, and what became of it.

use navtrace_engine::bake::{Fate, Spot};
use navtrace_engine::geometry::Place;

use crate::lesson::SpotId;
use crate::text::{Lang, place};

/// No event names a spot, so its number is its place: so many bits of its x, y and z in the level.
const BITS: [u32; 3] = [13, 6, 13];

/// The box in which spots are numbered: its least corner, and its greatest.
#[derive(Clone, Copy)]
pub(super) struct Numbering(pub(super) [[f64; 3]; 2]);

impl Numbering {
    /// How far in height a spot's number may put it from its surface.
    pub(super) fn blur(self) -> f64 {
        let part = |axis: usize| (self.0[1][axis] - self.0[0][axis]) / f64::from(1 << BITS[axis]);
        part(1) + 4.0 * part(0).max(part(2))
    }

    pub(super) fn id(self, place: Place) -> SpotId {
        let Self([low, high]) = self;
        let number = (0..3).fold(0, |number, axis| {
            let share = (place.xyz()[axis] - low[axis]) / (high[axis] - low[axis]);
            let parts = 1_u32 << BITS[axis];
            number << BITS[axis] | ((share * f64::from(parts)) as u32).min(parts - 1)
        });
        SpotId(number)
    }

    pub(super) fn place(self, SpotId(number): SpotId) -> Place {
        let Self([low, high]) = self;
        let [x, y, z] = std::array::from_fn(|axis| {
            let parts = 1_u32 << BITS[axis];
            let part = (number >> BITS[axis + 1..].iter().sum::<u32>()) % parts;
            low[axis] + (high[axis] - low[axis]) * (f64::from(part) + 0.5) / f64::from(parts)
        });
        Place::new(x, y, z)
    }
}

/// Which stage removed a spot.
pub(super) fn explain(lang: Lang, Spot { place: at, fate, .. }: Spot) -> String {
    let cause = match fate {
        Fate::Kept { polygon, .. } => {
            return say!(
                lang,
                "{at} passed every stage, and is on polygon {id}.",
                "{at} 지점은 모든 단계를 통과해서 다각형 {id} 위에 있습니다.",
                at = place(at),
                id = polygon.0,
            );
        }
        Fate::TooSteep { slope } if slope > 90.0 => lang.pick(
            "The slope test removed it: it is upright, or faces down.",
            "경사 검사에서 빠졌습니다. 수직이거나 아래를 향한 면입니다.",
        ),
        Fate::TooSteep { .. } => lang.pick(
            "The slope test removed it: it is too steep.",
            "경사 검사에서 빠졌습니다. 너무 가파릅니다.",
        ),
        Fate::InSolid => lang.pick(
            "The voxels removed it: it shares its cell with something solid.",
            "복셀 단계에서 빠졌습니다. 단단한 것과 같은 칸에 들어 있습니다.",
        ),
        Fate::Ledge { .. } => lang.pick(
            "The ledge filter removed it: it is beside a drop.",
            "낭떠러지 필터가 없앴습니다. 바로 옆이 뚝 떨어집니다.",
        ),
        Fate::LowCeiling { .. } => lang.pick(
            "The headroom filter removed it: something hangs too low over its cell.",
            "머리 위 공간 필터가 없앴습니다. 이 칸 위에 있는 것이 너무 낮습니다.",
        ),
        Fate::Eroded { .. } => lang.pick(
            "The erosion removed it: it is too near a wall or an edge.",
            "침식 단계가 없앴습니다. 벽이나 가장자리에 너무 가깝습니다.",
        ),
        Fate::SmallIsland { .. } => lang.pick(
            "The region stage removed it: its island is too small.",
            "영역 단계가 없앴습니다. 섬이 너무 작습니다.",
        ),
        Fate::CutOff => lang.pick(
            "The outline cut it off when it was simplified.",
            "윤곽을 단순화하면서 잘려 나갔습니다.",
        ),
    };
    cause.to_owned()
}
