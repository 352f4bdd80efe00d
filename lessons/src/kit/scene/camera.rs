//! Which part of the map the stage shows.

use navtrace_engine::geometry::{Bounds, Point};

/// The space, in pixels, that a fitted map leaves for the chips over and under it.
const INSET: Point = Point::new(6.0, 44.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The stage's width and height in CSS pixels.
    pub size: Point,
    /// The point of the map at the middle of the stage.
    pub centre: Point,
    /// Pixels to a unit of the map.
    pub scale: f64,
    pub y_down: bool,
}

impl Camera {
    /// Shows all of `bounds`.
    pub fn fit(bounds: Bounds, size: Point, y_down: bool) -> Self {
        let spare = 0.022 * size.x.min(size.y);
        let usable = |size: f64, inset: f64| (size - 2.0 * (inset + spare)).max(0.7 * size);
        let room = Point::new(usable(size.x, INSET.x), usable(size.y, INSET.y));
        let scale = (room.x / bounds.size().x).min(room.y / bounds.size().y);
        let scale = if scale.is_normal() { scale } else { 1.0 };
        Self { size, centre: bounds.centre(), scale, y_down }
    }

    fn flipped(self, offset: Point) -> Point {
        Point::new(offset.x, if self.y_down { offset.y } else { -offset.y })
    }

    pub fn to_screen(self, point: Point) -> Point {
        self.size / 2.0 + self.flipped((point - self.centre) * self.scale)
    }

    pub fn to_map(self, pixel: Point) -> Point {
        self.centre + self.flipped(pixel - self.size / 2.0) / self.scale
    }

    /// The part of the map that shows.
    pub fn visible(self) -> Bounds {
        Bounds::around([Point::ZERO, self.size].map(|corner| self.to_map(corner)))
    }

    /// At `scale`, with `point` of the map under `pixel`.
    pub fn holding(self, point: Point, pixel: Point, scale: f64) -> Self {
        let scaled = Self { scale, ..self };
        Self { centre: scaled.centre + (point - scaled.to_map(pixel)), ..scaled }
    }

    /// Where to look so that `focus` can be made out. `whole` shows everything, and is preferred.
    /// So is staying put, since a camera that is always moving is harder to follow than a small step.
    pub fn following(self, whole: Self, focus: Option<Bounds>, least_pixels: f64) -> Self {
        let is_legible =
            |camera: Self, focus: Bounds| focus.extent() * camera.scale >= least_pixels;
        let Some(focus) = focus.filter(|&focus| focus.extent() > 0.0 && !is_legible(whole, focus))
        else {
            return whole;
        };
        let shown = self.visible().grown(-INSET.y / self.scale);
        if is_legible(self, focus) && shown.holds(focus.min) && shown.holds(focus.max) {
            return self;
        }
        let close = Self::fit(focus, whole.size, whole.y_down);
        Self {
            scale: close.scale.min(2.0 * least_pixels / focus.extent()).max(whole.scale),
            ..close
        }
    }

    /// `share` of the way to `target`, or at it once the rest would not show.
    pub fn towards(self, target: Self, share: f64) -> Self {
        // Easing the width of the view, not the scale, keeps the target on a straight course.
        let scale = 1.0 / (1.0 / self.scale + (1.0 / target.scale - 1.0 / self.scale) * share);
        let next = Self { centre: self.centre.lerp(target.centre, share), scale, ..target };
        let is_there = next.centre.distance(target.centre) * scale < 0.5
            && (scale / target.scale - 1.0).abs() < 0.002;
        if is_there || !next.centre.is_finite() { target } else { next }
    }
}
