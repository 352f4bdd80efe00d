//! Hills and clouds at dusk. The child stays put, and the nearer a thing is the faster it goes by.

use navtrace_engine::geometry::{Bounds, Point};

use super::brush::{Brush, INK};
use crate::scene::{Colour, Sketch, ink};

const SKY: [Colour; 2] = [Colour::pair(0x27306e, 0xbfe0ff), Colour::pair(0xe98fa0, 0xfff3e6)];
const MOON: Colour = Colour::pair(0xfff1c9, 0xffcf4d);
const CLOUD: Colour = Colour::pair(0xffe3ee, 0xffffff).fade(0.3);
const FAR_HILL: Colour = Colour::pair(0x655aa8, 0xc9cdf0);
const NEAR_HILL: Colour = Colour::pair(0x3f5f96, 0xa9cfe0);
const TREE: Colour = Colour::pair(0x31507f, 0x86b7c4);
const GRASS: Colour = Colour::hex(0x5cc48c);
const EARTH: Colour = Colour::pair(0x25504f, 0xdff0e2);
/// The soles are this far below the joints of the feet.
const GROUND: f64 = 3.5;
/// Where the hills end, and below which there is only earth.
const HORIZON: f64 = -1.5;
const TURF: f64 = GROUND + 6.0;
/// However far out the camera is, no row has more things than this.
const MOST_IN_A_ROW: usize = 80;

/// All that stands still: the sky, and the ground under the grass.
pub(super) fn sky(sketch: &mut Sketch) {
    sketch.sky(SKY);
    let view = sketch.camera.visible();
    for height in [-100.0, -125.0, -150.0, -180.0] {
        let stars =
            row(view, 7.0 * height, 31.0).map(|(x, luck)| Point::new(x, height + 24.0 * luck));
        sketch.dots(stars, 1.3).fill(ink::CHALK.fade(0.55));
    }
    let (moon, mut brush) = (Point::new(-58.0, -108.0), Brush(sketch));
    for (radius, glow) in [(16.0, 0.07), (12.0, 0.12), (8.5, 1.0)] {
        brush.spots(&[(moon, radius)], MOON.fade(glow));
    }
    for (top, colour) in [(HORIZON, INK), (0.0, GRASS), (TURF, EARTH)] {
        band(&mut brush, view, |_| top, view.max.y.max(20.0), colour);
    }
}

pub(super) fn land(sketch: &mut Sketch, walked: f64, time: f64) {
    let (view, brush) = (sketch.camera.visible(), &mut Brush(sketch));
    for (x, luck) in row(view, 0.08 * walked + 2.0 * time, 95.0) {
        let centre = Point::new(x, -84.0 - 38.0 * luck);
        let puffs = [(-13.0, 2.0, 6.0), (-5.0, -2.0, 9.0), (6.0, 0.0, 8.0), (15.0, 3.0, 5.0)];
        brush.spots(&puffs.map(|(x, y, radius)| (centre + Point::new(x, y), radius)), CLOUD);
    }

    let far = |x: f64| -44.0 + 11.0 * libm::sin(x / 31.0) + 5.0 * libm::sin(x / 13.0 + 1.0);
    let near = |x: f64| -19.0 + 7.0 * libm::sin(x / 27.0 + 2.0) + 2.0 * libm::sin(x / 11.0);
    // The near hills hide all that is lower.
    band(brush, view, |x| far(x + 0.15 * walked), -9.0, FAR_HILL);
    for (x, luck) in row(view, 0.4 * walked, 58.0) {
        let foot = Point::new(x, near(x + 0.4 * walked));
        let crown = foot - Point::new(0.0, 10.0 + 5.0 * luck);
        brush.line(&[foot, crown], 2.0, TREE);
        let leaves = [(0.0, -3.0, 5.5), (-4.0, 1.5, 4.2), (4.0, 1.5, 4.2)];
        brush.spots(&leaves.map(|(x, y, radius)| (crown + Point::new(x, y), radius)), TREE);
    }
    band(brush, view, |x| near(x + 0.4 * walked), HORIZON, NEAR_HILL);

    let scallops = |x: f64| GROUND + 4.0 + 1.6 * libm::sin((x + walked) / 3.5).abs();
    band(brush, view, scallops, TURF + 1.0, EARTH);
    for (x, luck) in row(view, walked, 37.0) {
        flower(brush, Point::new(x, 0.0), luck);
    }
}

fn flower(brush: &mut Brush, root: Point, luck: f64) {
    let head = root + Point::new(1.0, -6.0 - 3.0 * luck);
    brush.line(&[root, head], 1.0, GRASS);
    brush.line(&[root + Point::new(-2.5, -3.5), root, root + Point::new(3.0, -2.5)], 1.0, GRASS);
    let petals =
        [0.0, 1.0, 2.0, 3.0, 4.0].map(|nth| (head + Point::from_angle(1.257 * nth) * 1.7, 1.3));
    brush.spots(&petals, ink::PASTELS[(luck * 97.0) as usize % ink::PASTELS.len()]);
    brush.spots(&[(head, 0.9)], MOON);
}

/// Fills from a skyline down to `floor`.
fn band(brush: &mut Brush, view: Bounds, height: impl Fn(f64) -> f64, floor: f64, colour: Colour) {
    let parts = (brush.0.camera.size.x / 7.0) as u32 + 1;
    let along =
        (0..=parts).map(|part| view.min.x + view.size().x * f64::from(part) / f64::from(parts));
    let bottom = [view.max.x, view.min.x].map(|x| Point::new(x, floor));
    brush
        .0
        .polygon(along.map(|x| Point::new(x, height(x))).chain(bottom).collect::<Vec<_>>())
        .fill(colour);
}

/// Things about `gap` apart that have gone `scroll` to the left: where each that shows is, and a
/// number from 0 to 1 that is its own.
fn row(view: Bounds, scroll: f64, gap: f64) -> impl Iterator<Item = (f64, f64)> {
    let first = ((view.min.x + scroll) / gap).floor() - 1.0;
    let places = (0..MOST_IN_A_ROW).map(move |nth| {
        let index = first + nth as f64;
        let luck = (libm::sin(index * 12.9898) * 43_758.545).rem_euclid(1.0);
        ((index + 0.6 * (luck * 7.0).fract()) * gap - scroll, luck)
    });
    places.take_while(move |&(x, _)| x < view.max.x + gap)
}
