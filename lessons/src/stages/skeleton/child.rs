//! The child and the star, drawn over a pose.

use std::f64::consts::{FRAC_PI_2, PI};

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{Frame, Joints};

use super::brush::{Brush, INK, oval};
use crate::scene::{Colour, Sketch, ink};

const SKIN: Colour = Colour::hex(0xffd2ab);
const BLUSH: Colour = Colour::hex(0xff8f8f);
const HAIR: Colour = Colour::hex(0x7a4630);
const SHIRT: Colour = Colour::hex(0xff6b62);
const SHORTS: Colour = Colour::hex(0x3f8cf0);
const SCARF: Colour = Colour::hex(0x7ff0d2);
const FUR: Colour = Colour::hex(0xf59a3d);
const GOLD: Colour = Colour::hex(0xffdc4d);
/// How much darker the limbs on the far side are.
const FAR: f64 = 0.22;

pub(super) fn child(sketch: &mut Sketch, frame: &Frame, joints: &Joints, star: Point) {
    let Joints { hip, shoulder, .. } = *joints;
    sketch.polygon(oval(Point::new(0.0, 4.2), [21.0, 2.4])).fill(INK.fade(0.25));
    let brush = &mut Brush(sketch);
    frame.tail.iter().for_each(|chain| tail(brush, &chain.joints));
    arm(brush, [shoulder, joints.elbow_back, joints.hand_back], FAR);
    leg(brush, [hip, joints.knee_back, joints.foot_back], FAR);
    leg(brush, [hip, joints.knee_front, joints.foot_front], 0.0);

    let flutter = |along: f64| {
        let ripple = libm::sin(9.0 * frame.time - along / 4.0) * along / 9.0 * frame.scale;
        let way = Point::from_angle(2.05 + 0.85 * frame.scale);
        shoulder + Point::new(-5.0, ripple - 2.0) + way * along
    };
    brush.tube(&[0.0, 3.0, 6.0, 9.0, 12.0, 15.0, 18.0].map(flutter), 4.0, SCARF);
    brush.tube(&[hip.lerp(shoulder, 0.2), hip.lerp(shoulder, 0.8)], 17.0, SHIRT);
    for height in [0.22, 0.46] {
        let middle = hip.lerp(shoulder, height);
        brush.line(
            &[-7.0, 7.0].map(|x| middle + Point::new(x, 0.06 * x)),
            2.6,
            ink::CHALK.fade(0.9),
        );
    }
    brush.tube(&[-5.5, 6.0].map(|x| shoulder + Point::new(x, -2.5)), 4.5, SCARF);
    // A raised arm passes behind the head, so that the face is never hidden.
    arm(brush, [shoulder, joints.elbow_front, joints.hand_front], 0.0);
    head(
        brush,
        shoulder + Point::new(-1.5, -19.5),
        frame.time,
        star,
        joints.hand_front.distance(star) < 1.0,
    );
}

fn arm(brush: &mut Brush, joints @ [shoulder, elbow, hand]: [Point; 3], shade: f64) {
    if !(elbow + hand).is_finite() {
        return;
    }
    let skin = SKIN.mix(INK, shade);
    brush.balls(&[(hand, 3.7)], skin);
    brush.tube(&joints, 5.0, skin);
    brush.spots(&[(hand, 3.7)], skin);
    brush.tube(&[shoulder, shoulder.lerp(elbow, 0.35)], 7.0, SHIRT.mix(INK, shade));
}

fn leg(brush: &mut Brush, joints @ [hip, knee, foot]: [Point; 3], shade: f64) {
    brush.tube(&joints, 6.2, SKIN.mix(INK, shade));
    brush.line(&[knee.lerp(foot, 0.72), foot], 6.2, ink::CHALK.mix(INK, shade));
    brush.tube(&[hip, hip.lerp(knee, 0.5)], 10.5, SHORTS.mix(INK, shade));
    let forward = -(foot - knee).unit().perp();
    brush.tube(&[foot - forward, foot + forward * 6.0], 5.4, SHIRT.mix(INK, shade));
}

fn tail(brush: &mut Brush, joints: &[Point]) {
    brush.tube(joints, 5.0, FUR);
    if let [.., last, tip] = *joints {
        brush.line(&[tip + (last - tip).unit() * 7.0, tip], 5.0, ink::CHALK);
    }
}

/// The eyes follow the star, and the child laughs on touching it.
fn head(brush: &mut Brush, centre: Point, time: f64, star: Point, has_star: bool) {
    let at = |x, y| centre + Point::new(x, y);
    brush.balls(&[(at(-1.5, -1.5), 15.0), (at(-9.0, -14.0), 3.5), (at(-3.5, -16.5), 3.2)], HAIR);
    brush.balls(&[(at(1.5, 1.5), 13.0)], SKIN);
    let fringe = [(-8.0, -3.5, 7.0), (-3.0, -9.0, 6.3), (4.0, -10.0, 5.0), (9.5, -8.0, 3.4)];
    brush.spots(&fringe.map(|(x, y, radius)| (at(x, y), radius)), HAIR);
    brush.spots(&[(at(-6.5, 4.0), 2.9)], SKIN);
    brush.spots(&[(at(-0.8, 6.3), 2.4), (at(12.0, 5.6), 1.6)], BLUSH.fade(0.7));

    let gaze = (star - centre).unit() * 1.1;
    let gaze = if gaze.is_finite() { gaze } else { Point::ZERO };
    for eye in [at(2.2, 1.0) + gaze, at(9.4, 0.8) + gaze] {
        if time % 3.4 > 3.27 {
            brush.line(&Sketch::arc(eye - Point::new(0.0, 1.0), 1.8, 0.5, PI - 1.0), 1.0, INK);
        } else {
            brush.0.polygon(oval(eye, [1.55, 2.3])).fill(INK);
            brush.spots(&[(eye + Point::new(0.4, -0.9), 0.65)], ink::CHALK);
        }
    }
    if has_star {
        brush.0.polygon(Sketch::arc(at(6.2, 6.6), 3.4, 0.0, PI)).fill(INK);
        brush.spots(&[(at(6.2, 8.7), 1.25)], BLUSH);
    } else {
        brush.line(&Sketch::arc(at(6.2, 5.6), 3.0, 0.6, PI - 1.2), 1.1, INK);
    }
}

pub(super) fn star(sketch: &mut Sketch, centre: Point, time: f64, is_caught: bool) {
    let brush = &mut Brush(sketch);
    for radius in [13.0, 10.0] {
        brush.spots(&[(centre, radius + libm::sin(4.0 * time))], GOLD.fade(0.13));
    }
    let corner = |nth: u8| {
        let angle = 0.25 * libm::sin(2.0 * time) - FRAC_PI_2 + PI / 5.0 * f64::from(nth);
        centre + Point::from_angle(angle) * if nth.is_multiple_of(2) { 8.5 } else { 4.4 }
    };
    brush.shape(&(0..10).map(corner).collect::<Vec<_>>(), GOLD);
    for spark in (0..6).map(f64::from).filter(|_| is_caught) {
        let age = (1.3 * time + 0.37 * spark).fract();
        let place = centre + Point::from_angle(1.05 * spark + 0.4) * (9.0 + 9.0 * age);
        brush.spots(&[(place, 1.3 * (1.0 - age))], GOLD);
    }
}
