//! Lays slots on rings around the player.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::{Arena, Footing, Settings, Slot};
use crate::geometry::Point;

/// A slot is cut off if the walk to it from the player is over this many times the straight line.
const DETOUR: f64 = 1.5;

/// Slots keep this many radii apart, so that snapping does not heap them against a wall.
const ELBOW_ROOM: f64 = 3.0;

/// `count` points evenly round a circle.
pub(super) fn ring(centre: Point, radius: f64, count: usize) -> impl Iterator<Item = Point> {
    (0..count).map(move |at| centre + Point::from_angle(TAU * at as f64 / count as f64) * radius)
}

/// One ring of slots, each snapped to the floor if it can be.
fn ring_of_slots(arena: &Arena, player: Footing, index: usize, settings: &Settings) -> Vec<Slot> {
    let radius = settings.ring_radius + settings.ring_gap * index as f64;
    let slot = |ideal| {
        let floor =
            arena.walk(player, ideal).or_else(|| arena.snap(ideal, settings.snap, Some(player)));
        Slot { ideal, floor }
    };
    ring(player.point, radius, settings.ring_slots * (index + 1)).map(slot).collect()
}

/// The first `count` slots, whether or not anyone can stand there.
pub(super) fn first_slots(
    arena: &Arena,
    player: Footing,
    count: usize,
    settings: &Settings,
) -> Vec<Slot> {
    (0..).flat_map(|index| ring_of_slots(arena, player, index, settings)).take(count).collect()
}

/// Up to `count` slots that can be used, and the places that were passed over to find them.
pub(super) fn usable_slots(
    arena: &mut Arena,
    player: Footing,
    count: usize,
    settings: &Settings,
) -> (Vec<Slot>, Vec<Point>) {
    let (mut slots, mut refused, mut cut_off) = (Vec::new(), Vec::new(), Vec::new());
    let mut taken = Taken { radius: settings.radius, cells: BTreeMap::new() };
    let corners = arena.mesh().bounds().corners();
    let furthest = corners.iter().map(|corner| corner.distance(player.point)).fold(0.0, f64::max);
    let rings =
        ((furthest + settings.snap - settings.ring_radius) / settings.ring_gap) as usize + 1;
    // In a cramped map, give up before the search costs more than the crowd.
    let most_refusals = 2 * count + 600;

    for index in 0..rings {
        if slots.len() == count || refused.len() > most_refusals {
            break;
        }
        let mut usable = Vec::new();
        for slot in ring_of_slots(arena, player, index, settings) {
            let walk = slot.floor.map_or(f64::INFINITY, |floor| arena.distance(player, floor));
            let is_direct = walk <= DETOUR * slot.ideal.distance(player.point);
            if is_direct && taken.claim(slot) {
                usable.push(slot);
            } else {
                refused.push(slot.ideal);
                cut_off.extend((!is_direct && walk.is_finite()).then_some((walk, slot)));
            }
        }
        // A ring that is not needed whole is filled evenly, so that it leaves no side empty.
        let wanted = usable.len().min(count - slots.len());
        slots.extend((0..wanted).map(|taken| usable[taken * usable.len() / wanted]));
    }

    // A slot round a corner is better than none.
    if slots.len() < count {
        cut_off.sort_by(|a, b| a.0.total_cmp(&b.0));
        let spare = cut_off.into_iter().map(|(_, slot)| slot).filter(|&slot| taken.claim(slot));
        let spare: Vec<Slot> = spare.take(count - slots.len()).collect();
        refused.retain(|&ideal| spare.iter().all(|slot| slot.ideal != ideal));
        slots.extend(spare);
    }
    (slots, refused)
}

/// The places that slots have taken, by square cells as wide as the room that each needs.
struct Taken {
    radius: f64,
    cells: BTreeMap<(i64, i64), Vec<Slot>>,
}

impl Taken {
    /// Takes the place of `slot`, unless it is too near one that was taken before.
    fn claim(&mut self, slot: Slot) -> bool {
        let has_snapped = |slot: &Slot| slot.point() != slot.ideal;
        // Rings that are packed tightly on purpose only have to leave room for the bodies.
        let crowds = |other: &Slot| {
            let radii = if has_snapped(&slot) || has_snapped(other) { ELBOW_ROOM } else { 2.0 };
            other.point().distance(slot.point()) < radii * self.radius
        };
        let cell = slot.point() / (ELBOW_ROOM * self.radius);
        let (column, row) = (cell.x.floor() as i64, cell.y.floor() as i64);
        let rows = (row - 1..=row + 1).map(|row| (row, column - 1)..=(row, column + 1));
        let is_free = !rows
            .flat_map(|cells| self.cells.range(cells))
            .flat_map(|(_, slots)| slots)
            .any(crowds);
        if is_free {
            self.cells.entry((row, column)).or_default().push(slot);
        }
        is_free
    }
}
