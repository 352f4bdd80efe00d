//! The bones and the geometry that places them, drawn over the child.

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{Frame, Joints, Reach, SkeletonEvent, Tail};
use navtrace_engine::trace::Record;

use super::cosines::law_of_cosines;
use super::words::fine;
use crate::scene::{Colour, Sketch, ink};
use crate::text::worked;

/// Where the formula stands, in the earth under the child.
const FORMULA: Point = Point::new(8.0, 14.0);
/// A stage of fewer pixels than this has room for only one line of it.
const LOW_STAGE: f64 = 260.0;

fn bones(sketch: &mut Sketch, bones: &[[Point; 2]], colour: Colour) {
    sketch.lines(bones.iter().copied()).stroke(ink::SHADOW.fade(0.75), 4.6);
    sketch.lines(bones.iter().copied()).stroke(colour, 2.2);
    sketch.dots(bones.as_flattened().iter().copied(), 3.6).fill(colour).stroke(ink::SHADOW, 1.5);
}

/// The bones that have been placed so far, with the one that `step` placed picked out.
pub(super) fn skeleton(sketch: &mut Sketch, frame: &Frame, joints: &Joints, step: usize) {
    let those = |wanted: &dyn Fn(Option<usize>) -> bool| {
        let all = joints.bones().into_iter().zip(frame.placed);
        all.filter(|&(_, placed)| wanted(placed)).map(|(bone, _)| bone).collect::<Vec<_>>()
    };
    bones(sketch, &those(&|placed| placed.is_some() || frame.is_posed), ink::CHALK);
    bones(sketch, &those(&|placed| placed == Some(step)), ink::FOCUS);
}

/// The angle and the length that a step of forward kinematics used.
pub(super) fn forward(sketch: &mut Sketch, record: Record) {
    match record.event() {
        Some(SkeletonEvent::Hip { hip, .. }) => bones(sketch, &[[hip; 2]], ink::FOCUS),
        Some(SkeletonEvent::Bone { from, length, turn, angle, .. }) => {
            let parent = angle - turn;
            sketch.line(from, from + Point::from_angle(parent) * length).dashed(ink::LEFT, 1.6);
            wedge(sketch, from, 0.7 * length, [parent, turn]);
            let ([parent, turn], end) = worked([parent, turn], |[a, b]| a + b, angle, 2);
            let sum = format!("θ = {parent} + {turn} {end}").replace("+ −", "− ");
            sketch.label(FORMULA, sum, ink::FOCUS).centred();
        }
        _ => {}
    }
}

fn wedge(sketch: &mut Sketch, corner: Point, radius: f64, [from, sweep]: [f64; 2]) {
    if sweep.abs() <= std::f64::consts::TAU {
        let arc = Sketch::arc(corner, radius, from, sweep);
        sketch.polygon([&arc[..], &[corner]].concat()).fill(ink::FOCUS.fade(0.55));
        sketch.polyline(&arc).stroke(ink::FOCUS, 2.2);
    }
}

/// As much of two-bone inverse kinematics as has been worked out.
pub(super) fn reach(sketch: &mut Sketch, frame: &Frame, joints: &Joints, star: Point) {
    let Joints { shoulder, elbow_front, hand_front, .. } = *joints;
    let Reach { aim: Some([distance, direction]), clamp, angle, elbow, .. } = frame.reach else {
        return;
    };
    let mut lines = vec![(format!("d = {}", fine(distance)), ink::CHALK)];
    sketch.line(shoulder, star).dotted(ink::CHALK, 2.0);

    if let Some([least, most, clamped]) = clamp {
        for radius in [least, most].into_iter().filter(|&radius| radius > 2.0) {
            sketch.circle(shoulder, radius).dashed(ink::CHALK.fade(0.6), 1.5);
        }
        sketch
            .line(shoulder, shoulder + Point::from_angle(direction) * clamped)
            .stroke(ink::LEFT, 2.0);
        lines[0].0.extend((clamped != distance).then(|| format!(" → {}", fine(clamped))));

        if let (Some([cosine, opening]), Some(rig)) = (angle, frame.rig) {
            let colour = if cosine.abs() <= 1.0 { ink::FOCUS } else { ink::BAD };
            lines[0].0 += &format!(",  α = {}", fine(opening));
            lines.push((law_of_cosines([rig.upper_arm, rig.forearm], clamped, cosine), colour));
            let side = elbow.map_or(rig.elbow.sign(), |(turn, _)| turn.signum());
            sketch.polygon([shoulder, elbow_front, hand_front]).fill(ink::LEFT.fade(0.3));
            wedge(sketch, shoulder, 0.6 * rig.upper_arm, [direction, side * opening]);
            if opening.is_nan() {
                sketch.label(shoulder.lerp(star, 0.5), "α = NaN", ink::BAD);
            }
        }
    }
    if let Some((_, ghost)) = elbow {
        sketch.polyline(&[shoulder, ghost, hand_front]).dashed(ink::CHALK.fade(0.8), 1.8);
        sketch.dots([ghost], 3.6).stroke(ink::CHALK.fade(0.8), 1.6);
    }

    lines.truncate(if sketch.camera.size.y < LOW_STAGE { 1 } else { 2 });
    // Type keeps its size as the map is scaled, so the lines are spaced in pixels.
    let spacing = 19.5 * sketch.zoom().max(1.0) / sketch.camera.scale;
    let floor = sketch.camera.to_map(sketch.label_area().max).y;
    let top = FORMULA.y.min(floor - spacing * (lines.len() as f64 - 0.5));
    for (row, (text, colour)) in (0..).zip(lines) {
        sketch.label(Point::new(FORMULA.x, top + spacing * f64::from(row)), text, colour).centred();
    }
}

pub(super) fn tail(sketch: &mut Sketch, tail: &Tail, is_moving: bool) {
    if is_moving {
        sketch.polyline(&tail.before).dashed(ink::LEFT, 1.6);
    }
    let chain: Vec<_> = tail.joints.array_windows().copied().collect();
    bones(sketch, &chain, if is_moving { ink::FOCUS } else { ink::CHALK });
}
