//! The crowd on the stage: its slots, its bodies and the player.

use navtrace_engine::crowd::{CrowdState, Gait, Glimpse, OVERLAP_TOLERANCE};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::World;

use crate::scene::{Colour, Sketch, ink, props};
use crate::text::Lang;

const MOVING: Colour = Colour::pair(0xff9f5a, 0xf0730f);
const RESTING: Colour = Colour::pair(0x7fd6c2, 0x1fae90);
const EYE: Colour = Colour::hex(0xf4f6fb);
const OUTLINE: Colour = Colour::hex(0x1a1426);

/// Past this many agents, the lines to their slots would hide them.
const MOST_LINES: usize = 150;

/// Under this radius in pixels, a body is only a dot.
const FACE_SIZE: f64 = 3.0;

pub(super) fn floor(world: &World, sketch: &mut Sketch) {
    sketch.sky(ink::NIGHT);
    if let Some(room) = &world.room {
        props::walled_floor(sketch, world.bounds(), std::slice::from_ref(&room.boundary));
        props::crates(sketch, &room.obstacles, 1.0);
    } else if !world.floor.is_empty() {
        props::walled_floor(sketch, world.bounds(), &world.floor);
    } else if let Some(mesh) = &world.mesh {
        let corner =
            |vertex: u32| mesh.vertices.get(vertex as usize).map_or(Point::UNKNOWN, |it| it.point);
        let triangles = mesh.triangles.iter().map(|corners| corners.map(corner));
        sketch.triangles(triangles, ink::STONE, Some(ink::CHALK.fade(0.1)));
    }
}

/// The widest empty arc, as a wedge from the player.
pub(super) fn empty_arc(state: &CrowdState, reach: f64, lang: Lang, sketch: &mut Sketch) {
    let (Some(player), Some((from, sweep))) = (state.player, state.empty_arc()) else { return };
    let degrees = sweep.to_degrees();
    if !(45.0..360.0).contains(&degrees) {
        return;
    }
    let rim = Sketch::arc(player, reach, from, sweep);
    sketch.polygon([&rim[..], &[player]].concat()).fill(ink::CHALK.fade(0.05));
    sketch.polyline(&rim).dotted(ink::MUTED.fade(0.7), 1.2);
    let middle = player + Point::from_angle(from + sweep / 2.0) * reach;
    let words = say!(lang, "{degrees:.0}° empty", "{degrees:.0}° 비어 있음");
    sketch.label(middle, words, ink::MUTED).minor();
}

pub(super) fn slots(state: &CrowdState, radius: f64, sketch: &mut Sketch) {
    let size = (radius / sketch.pixels(1.0)).max(1.0);
    let usable = state.slots.iter().filter_map(|slot| Some(slot.floor?.point));
    if size < FACE_SIZE {
        return sketch.scatter(&usable.collect::<Vec<_>>(), ink::CORRIDOR.fade(0.6), 1.6);
    }
    let snaps = state.slots.iter().filter(|slot| slot.point() != slot.ideal);
    sketch.lines(snaps.map(|slot| [slot.ideal, slot.point()])).dotted(ink::CHALK.fade(0.7), 1.0);
    sketch.dots(usable, size).tint(ink::CORRIDOR, 0.15, 1.0);
    for slot in state.slots.iter().filter(|slot| slot.floor.is_none()) {
        sketch.dots([slot.ideal], size + 2.0).fill(ink::SHADOW.fade(0.7));
        sketch.cross_mark(slot.ideal, size * 0.7).stroke(ink::BAD, 1.8);
    }
}

/// Who goes to which slot, and the places that were passed over.
pub(super) fn ways(state: &CrowdState, radius: f64, sketch: &mut Sketch) {
    let size = radius / sketch.pixels(1.0);
    if size < FACE_SIZE {
        return;
    }
    if state.agents.len() <= MOST_LINES {
        let ways = state
            .agents
            .iter()
            .filter_map(|agent| Some([agent.position, state.slot_of(agent.id)?.1.point()]));
        sketch.lines(ways).stroke(ink::CORRIDOR.fade(0.3), 0.8);
    }
    for &place in state.refused.iter().take(MOST_LINES) {
        sketch.cross_mark(place, size * 0.6).stroke(ink::MUTED, 1.3);
    }
}

/// Every enemy. One that moves looks where it goes, one at rest at the player, and one that is
/// stranded is hollow.
pub(super) fn agents(state: &CrowdState, radius: f64, sketch: &mut Sketch) {
    let size = (radius / sketch.pixels(1.0)).max(1.2);
    let with = |gait| {
        state.agents.iter().filter(move |agent| agent.gait == gait).map(|agent| agent.position)
    };
    for (gait, colour) in
        [(Gait::Stranded, ink::MUTED), (Gait::Idle, RESTING), (Gait::Move, MOVING)]
    {
        let bodies = sketch.dots(with(gait), size);
        match gait {
            Gait::Stranded => bodies.tint(colour, 0.2, 1.2),
            _ if size < FACE_SIZE => bodies.fill(colour),
            _ => bodies.fill(colour).stroke(OUTLINE, 0.8),
        };
    }
    if size < FACE_SIZE {
        return;
    }

    let view = sketch.camera.visible().grown(radius);
    let shown: Vec<&Glimpse> =
        state.agents.iter().filter(|agent| view.holds(agent.position)).collect();
    let gaze = |agent: &Glimpse| match agent.gait {
        Gait::Move if agent.velocity != Point::ZERO => agent.velocity.unit(),
        _ => (state.player.unwrap_or(agent.position) - agent.position).unit(),
    };
    let eyes = |ahead: f64| {
        shown.iter().flat_map(move |agent| {
            let gaze = gaze(agent);
            [-0.38, 0.38].map(|side| agent.position + (gaze * ahead + gaze.perp() * side) * radius)
        })
    };
    if size > 2.0 * FACE_SIZE {
        sketch.dots(eyes(0.36), 0.3 * size).fill(EYE);
    }
    sketch.dots(eyes(0.46), 0.17 * size).fill(OUTLINE);

    if state.measures.overlaps > 0 && shown.len() <= 3 * MOST_LINES {
        let too_near = 2.0 * radius * (1.0 - OVERLAP_TOLERANCE);
        let pairs = shown.iter().enumerate().flat_map(|(index, one)| {
            shown[..index].iter().map(|other| [one.position, other.position])
        });
        let clashes = pairs.filter(|[one, other]| one.distance(*other) < too_near);
        let spots = clashes.map(|[one, other]| one.lerp(other, 0.5));
        sketch
            .dots(spots, (0.3 * size).max(2.0))
            .fill(Colour::hex(0xff2d55))
            .stroke(ink::CHALK, 0.7);
    }
}

/// The player, in a halo that invites a drag. Among small bodies, its figure would hide too many.
pub(super) fn player(state: &CrowdState, radius: f64, sketch: &mut Sketch) {
    let Some(player) = state.player else { return };
    sketch.dot(player, 11.0).tint(ink::PATH, 0.18, 1.2);
    if radius > sketch.pixels(2.0 * FACE_SIZE) {
        props::character(sketch, player, Point::ZERO, 0.0);
    } else {
        sketch.dots([player], 5.0).fill(ink::CHALK).stroke(OUTLINE, 1.2);
    }
}
