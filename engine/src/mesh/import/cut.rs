//! Cuts faces into counter-clockwise triangles.

use super::{Budget, ImportError, Tally};
use crate::geometry::{Bounds, Point, signed_area, triangle_holds};
use crate::map::Surface;
use crate::mesh::{Triangle, VertexId};

/// The triangles of every face that has an area and repeats no other, in the file's order.
pub(super) fn cut_faces(
    surface: &Surface,
    tolerance: f64,
    tally: &mut Tally,
    budget: &mut Budget,
) -> Result<Vec<Triangle>, ImportError> {
    let mut triangles = Vec::with_capacity(surface.face_sizes.len());
    let (mut clockwise, mut counter_clockwise) = (0, 0);
    let (mut ring, mut pieces) = (Vec::new(), Vec::new());
    for (face, is_repeat) in surface.faces().zip(repeats(surface)) {
        ring.clear();
        ring.extend(face.iter().copied().map(VertexId));
        ring.dedup();
        if ring.first() == ring.last() {
            ring.pop();
        }
        let area = match ring[..] {
            [a, b, c] => surface.turn([a, b, c]),
            _ => signed_area(&ring.iter().map(|&at| surface.point(at)).collect::<Vec<_>>()),
        };
        if area < 0.0 {
            ring[1..].reverse();
        }
        pieces.clear();
        clip_ears(surface, &mut ring, &mut pieces, budget)?;
        pieces.retain(|&piece| surface.turn(piece) != 0.0);
        if pieces.is_empty() {
            tally.empty += 1;
            continue;
        }
        if is_repeat {
            tally.duplicate += 1;
            continue;
        }
        *if area < 0.0 { &mut clockwise } else { &mut counter_clockwise } += 1;
        let mut is_crossed = false;
        for &[a, b, c] in &pieces {
            let is_backward = surface.turn([a, b, c]) < 0.0;
            is_crossed |= is_backward && !surface.is_sliver([a, b, c], tolerance);
            triangles.push(Triangle::new(if is_backward { [a, c, b] } else { [a, b, c] }));
        }
        tally.crossed += usize::from(is_crossed);
    }
    // Either winding may be the file's way of facing up.
    tally.flipped += usize::min(clockwise, counter_clockwise);
    Ok(triangles)
}

/// For each face, whether an earlier one has the same corners. Whole faces are compared, since the
/// two sides of a quad may be cut along different diagonals.
fn repeats(surface: &Surface) -> Vec<bool> {
    let mut corners = surface.corners.clone();
    let mut rest = &mut corners[..];
    let faces = surface.face_sizes.iter().map_while(|&size| rest.split_off_mut(..size as usize));
    let mut faces: Vec<(&mut [u32], usize)> = faces.zip(0..).collect();
    faces.iter_mut().for_each(|(face, _)| face.sort_unstable());
    faces.sort_unstable();
    let mut is_repeat = vec![false; faces.len()];
    for pair in faces.windows(2) {
        is_repeat[pair[1].1] = pair[0].0 == pair[1].0;
    }
    is_repeat
}

/// Cuts up a counter-clockwise ring. A convex one becomes a fan from its first corner.
///
/// ```text
///       b           An ear turns left at b, and has no other corner inside it
///      / \          or on its sides. Only a corner that does not itself turn
///     a---c         left can be the first to get in the way.
///    /  ^  \
///   /__/ \__\
/// ```
fn clip_ears(
    surface: &Surface,
    ring: &mut Vec<VertexId>,
    pieces: &mut Vec<[VertexId; 3]>,
    budget: &mut Budget,
) -> Result<(), ImportError> {
    let ear_at = |ring: &[VertexId], tip: usize| {
        [tip + ring.len() - 1, tip, tip + 1].map(|slot| ring[slot % ring.len()])
    };
    if ring.len() > 3 {
        let dents = (0..ring.len()).filter(|&tip| surface.turn(ear_at(ring, tip)) <= 0.0);
        let dents: Vec<Point> = dents.map(|tip| surface.point(ring[tip])).collect();
        let (mut tip, mut misses) = (1, 0);
        while ring.len() > 3 && misses < ring.len() {
            tip %= ring.len();
            let ear = ear_at(ring, tip);
            let corners = ear.map(|corner| surface.point(corner));
            let bounds = Bounds::around(corners);
            let is_in_the_way = |&dent: &Point| {
                bounds.holds(dent) && !corners.contains(&dent) && triangle_holds(corners, dent)
            };
            let turn = surface.turn(ear);
            budget.spend(if turn > 0.0 { 1 + dents.len() / 4 } else { 1 })?;
            // A spike that runs out and straight back encloses nothing.
            let is_spike =
                turn == 0.0 && (corners[0] - corners[1]).dot(corners[2] - corners[1]) >= 0.0;
            if is_spike || (turn > 0.0 && !dents.iter().any(is_in_the_way)) {
                pieces.push(ear);
                ring.remove(tip);
                misses = 0;
            } else {
                tip += 1;
                misses += 1;
            }
        }
    }
    // More than a triangle is left only of a ring that is flat or crosses itself.
    pieces.extend(ring.windows(2).skip(1).map(|side| [ring[0], side[0], side[1]]));
    Ok(())
}
