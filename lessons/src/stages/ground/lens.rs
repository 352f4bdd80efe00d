//! From a place in the level to a point of the stage, and back.

use navtrace_engine::geometry::{Bounds, Place, Point, cross};

use crate::lesson::{Effect, Panel, Setting};
use crate::text::Text;

pub(crate) static VIEW: Setting = Setting::one_of(
    "view",
    Text::new("View", "시점"),
    &[("tilted", Text::new("Tilted", "비스듬히")), ("above", Text::new("From above", "위에서"))],
)
.with(Effect::Picture)
.on(Panel::Main);

/// How far a tilted view is turned about the vertical, and from looking straight down, in radians.
const TURN: f64 = 0.24;
const TILT: f64 = 0.84;

/// A camera without perspective. Of two places at one point of the stage, the higher is the nearer.
#[derive(Clone, Copy)]
pub(crate) struct Lens {
    centre: Point,
    pub(super) heights: [f64; 2],
    /// The cosine and sine of each angle.
    turn: Point,
    tilt: Point,
    /// 1 if the ground's second axis runs towards the viewer, and −1 if it runs away.
    nearer: f64,
}

impl Lens {
    pub(super) fn new(footprint: Bounds, heights: [f64; 2], is_tilted: bool, y_down: bool) -> Self {
        // A flat map has nothing to show from the side.
        let is_tilted = is_tilted && heights[1] > heights[0];
        let [turn, tilt] =
            [TURN, TILT].map(|angle| Point::from_angle(if is_tilted { angle } else { 0.0 }));
        let nearer = if y_down { 1.0 } else { -1.0 };
        let turn = Point::new(turn.x, nearer * turn.y);
        Self { centre: footprint.centre(), heights, turn, tilt, nearer }
    }

    fn lift(self, height: f64) -> f64 {
        (height - self.heights[0].midpoint(self.heights[1])) * self.tilt.y * self.nearer
    }

    /// How far towards the viewer a point of the ground is.
    pub(super) fn depth(self, point: Point) -> f64 {
        self.along(point) * self.nearer
    }

    fn along(self, point: Point) -> f64 {
        (point - self.centre).dot(Point::new(self.turn.y, self.turn.x))
    }

    pub(crate) fn at(self, place: Place) -> Point {
        let across = (place.point - self.centre).dot(Point::new(self.turn.x, -self.turn.y));
        let down = self.along(place.point) * self.tilt.x
            - self.lift(place.height.unwrap_or(self.heights[0]));
        self.centre + Point::new(across, down)
    }

    pub(crate) fn all(self, places: &[Place]) -> Vec<Point> {
        places.iter().map(|&place| self.at(place)).collect()
    }

    /// A circle on the ground.
    pub(crate) fn ring(self, centre: Place, radius: f64) -> Vec<Point> {
        let around =
            (0..32).map(|part| Point::from_angle(f64::from(part) * std::f64::consts::TAU / 32.0));
        around.map(|way| self.at(Place { point: centre.point + way * radius, ..centre })).collect()
    }

    /// The place at `height` that shows at a point of the stage.
    pub(crate) fn at_height(self, at: Point, height: f64) -> Place {
        let offset = at - self.centre;
        let flat = Point::new(offset.x, (offset.y + self.lift(height)) / self.tilt.x);
        let point = self.centre + Point::new(flat.dot(self.turn), flat.dot(self.turn.perp()));
        Place { point, height: Some(height) }
    }

    /// The place on a triangle that shows at a point of the stage, if it faces the viewer.
    pub(crate) fn hit(self, corners: [Place; 3], at: Point) -> Option<Place> {
        let [a, b, c] = corners.map(|corner| self.at(corner));
        let weights = [cross(b, c, at), cross(c, a, at), cross(a, b, at)];
        let whole: f64 = weights.iter().sum();
        (whole > 0.0 && weights.iter().all(|&weight| weight >= 0.0)).then(|| {
            let along =
                |axis: usize| (0..3).map(|at| corners[at].xyz()[axis] * weights[at] / whole).sum();
            Place::new(along(0), along(1), along(2))
        })
    }

    /// How high a place is, from 0 at the level's bottom to 1 at its top, in a few shades.
    pub(crate) fn altitude(self, place: Place) -> f64 {
        let [low, high] = self.heights;
        let share = (place.xyz()[1] - low) / (high - low);
        if share.is_finite() { (share.clamp(0.0, 1.0) * 24.0).round() / 24.0 } else { 0.2 }
    }
}
