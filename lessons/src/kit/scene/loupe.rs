//! A magnifying glass, for a decision that is too fine to see.

use navtrace_engine::geometry::{Bounds, Point};

use super::{Segment, Shape, Sketch, ink};
use crate::text::count;

/// In pixels: its radius, the least gap that needs no glass, and how wide the glass makes a gap.
const RADIUS: f64 = 56.0;
const PLAIN_GAP: f64 = 11.0;
const MAGNIFIED_GAP: f64 = 30.0;
/// Beyond this, the numbers that a trace holds are no guide.
const MOST_POWER: f64 = 100_000.0;

impl Sketch {
    /// Has `draw` draw again, under a glass, the first of the `gaps` that hardly shows.
    pub fn magnify(&mut self, gaps: &[[Point; 2]], draw: impl FnOnce(&mut Self)) {
        let (camera, zoom) = (self.camera, self.zoom());
        let gaps = gaps
            .iter()
            .map(|&[from, to]| (from.lerp(to, 0.5), from.distance(to) * camera.scale / zoom));
        let mut shown = gaps.filter(|&(middle, _)| camera.visible().holds(middle));
        let Some((middle, gap)) = shown.find(|&(_, gap)| gap > 1e-6 && gap < PLAIN_GAP) else {
            return;
        };
        let (spot, radius) = (camera.to_screen(middle), RADIUS * zoom);
        let room = self.label_area().grown(-radius - 4.0);
        if room.is_empty() {
            return;
        }
        let power = (MAGNIFIED_GAP / gap).round().min(MOST_POWER);
        let centre = self.emptiest(room.corners(), radius, spot);

        self.dots([middle], 12.0).stroke(ink::CHALK.fade(0.8), 1.2);
        let way = (centre - spot).unit();
        let stalk = [spot + way * 12.0 * zoom, centre - way * radius].map(|it| camera.to_map(it));
        self.lines([stalk]).dotted(ink::CHALK.fade(0.7), 1.4);

        let disc = vec![Segment::Circle(centre, radius)];
        let mut glass = self.through(camera.holding(middle, centre, camera.scale * power));
        glass.figure(disc.clone()).fill(ink::STONE);
        draw(&mut glass);
        self.shapes.push(Shape::Clipped { outline: disc.clone(), shapes: glass.shapes });
        self.figure(disc).stroke(ink::CHALK, 2.0);

        let at = |pixel| camera.to_map(pixel);
        self.keep_clear(at(centre), Bounds::around([Point::ZERO]).grown(RADIUS));
        let (foot, words) = (Point::new(0.0, 0.74 * radius), format!("×{}", count(power as u64)));
        self.dots([at(centre + foot)], 11.0).fill(ink::STONE);
        self.inscribe(at(centre), foot, words, 11.0 * zoom, ink::CHALK);
    }

    /// The place that is furthest from all that labels must keep clear of, and from `spot`.
    fn emptiest(&self, places: [Point; 4], radius: f64, spot: Point) -> Point {
        let marks = || self.taken.iter().map(|taken| taken.centre()).chain([spot]);
        let room = |&at: &Point| marks().map(|it| it.distance(at)).fold(3.0 * radius, f64::min);
        // Of those with room enough, the nearest.
        let worth = |at: &Point| room(at) - 0.01 * at.distance(spot);
        places.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(spot)
    }
}
