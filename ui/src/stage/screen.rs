//! The canvas, with the backdrop kept on a second one.
//!
//! While a run plays, only what has changed is repainted. While the camera or the slider moves, a
//! costly backdrop is stretched or sketched roughly. At rest, all is painted whole and sharp.

use leptos::prelude::{document, window};
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_lessons::scene::{Camera, Scene, Shape, Style, Tiles, absorb, ink};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::pace::Pace;
use super::painter::Painter;

/// iOS shows nothing at all on a canvas of more pixels.
const MOST_PIXELS: f64 = 16_777_216.0;
/// A backdrop of more segments than this is costly.
const MOST_SEGMENTS_A_FRAME: usize = 6_000;

/// What a backdrop depends on, besides the camera: the run, its lesson's own key, and the style.
type Key = (u64, u64, Style);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    Still,
    /// The slider is moving through more than can be painted in a frame.
    Scrubbing,
    Playing,
}

pub(super) struct Screen {
    front: Painter,
    back: Painter,
    /// What the second canvas holds.
    kept: Option<Backdrop>,
    /// What lies over it on the first, if the next frame may be patched on to that.
    foreground: Option<Tiles>,
    last_camera: Option<Camera>,
    is_costly: bool,
    pace: Pace,
}

struct Backdrop {
    key: Key,
    camera: Camera,
    /// While playing.
    tiles: Option<Tiles>,
}

impl Screen {
    pub(super) fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let spare = document().create_element("canvas").ok()?.unchecked_into();
        let (front, back) = (Painter::opaque(canvas.clone())?, Painter::opaque(spare)?);
        let (kept, foreground, last_camera, is_costly, pace) = Default::default();
        Some(Self { front, back, kept, foreground, last_camera, is_costly, pace })
    }

    /// Whether the last sharp backdrop was too much for one frame.
    pub(super) fn is_costly(&self) -> bool {
        self.is_costly
    }

    /// Paints a frame, and says whether it is sharp. If not, it should be painted again once all has
    /// come to rest.
    pub(super) fn show(
        &mut self,
        camera: Camera,
        key @ (.., style): Key,
        motion: Motion,
        backdrop: impl Fn(Style) -> Scene,
        foreground: &Scene,
    ) -> bool {
        let (size, is_playing) = (camera.size, motion == Motion::Playing);
        let most = if motion == Motion::Scrubbing { 1.0 } else { self.pace.most_ratio(is_playing) };
        let ratio = window().device_pixel_ratio().min(most);
        let ratio = ratio.min((0.999 * MOST_PIXELS / (size.x * size.y)).sqrt());
        self.front.fit(size, ratio);
        if self.back.fit(size, ratio) {
            (self.kept, self.foreground) = (None, None);
        }

        let is_moving = self.last_camera.replace(camera).is_some_and(|last| last != camera);
        let kept = self.kept.as_ref().filter(|kept| kept.key == key).map(|kept| kept.camera);
        let before = self.foreground.take();
        match kept {
            Some(kept) if is_moving && self.is_costly && motion != Motion::Scrubbing => {
                self.stretch(kept, camera, style);
            }
            _ if kept != Some(camera) && motion == Motion::Scrubbing => {
                self.front.paint(&backdrop(Style { is_rough: true, ..style }).shapes);
            }
            _ => {
                let damage = self.refresh(camera, key, is_playing, || backdrop(style));
                self.patch(damage, before, is_playing, foreground);
                return true;
            }
        }
        self.front.paint(&foreground.shapes);
        false
    }

    fn stretch(&self, kept: Camera, camera: Camera, style: Style) {
        self.front.paint(&[Shape::Sky(ink::NIGHT.map(|colour| style.colour(colour)))]);
        let corners = [Point::ZERO, kept.size].map(|pixel| camera.to_screen(kept.to_map(pixel)));
        self.front.copy(&self.back, Bounds::around(corners));
    }

    /// Brings the second canvas up to date, and says where that changed it.
    fn refresh(
        &mut self,
        camera: Camera,
        key: Key,
        is_playing: bool,
        backdrop: impl FnOnce() -> Scene,
    ) -> Vec<Bounds> {
        let is_good = |kept: &Backdrop| {
            (kept.key, kept.camera) == (key, camera) && (is_playing || kept.tiles.is_none())
        };
        if self.kept.as_ref().is_some_and(is_good) {
            return Vec::new();
        }
        let Scene { shapes } = backdrop();
        let tiles = is_playing.then(|| Tiles::of(&shapes, camera.size));
        let before = self.kept.take().and_then(|kept| kept.tiles);
        let damage = damage(tiles.as_ref(), before, camera.size);
        damage.iter().for_each(|&area| self.back.repaint(area, None, &shapes));
        self.is_costly = cost(&shapes) > MOST_SEGMENTS_A_FRAME;
        self.kept = Some(Backdrop { key, camera, tiles });
        damage
    }

    fn patch(&mut self, under: Vec<Bounds>, before: Option<Tiles>, is_playing: bool, over: &Scene) {
        let size = self.front.size();
        self.foreground = is_playing.then(|| Tiles::of(&over.shapes, size));
        let mut damage = damage(self.foreground.as_ref(), before, size);
        under.into_iter().for_each(|area| absorb(&mut damage, area));
        damage
            .into_iter()
            .for_each(|area| self.front.repaint(area, Some(&self.back), &over.shapes));
    }
}

fn damage(now: Option<&Tiles>, before: Option<Tiles>, size: Point) -> Vec<Bounds> {
    let everything = || vec![Bounds { min: Point::ZERO, max: size }];
    now.zip(before).map_or_else(everything, |(now, before)| now.damage_since(&before))
}

fn cost(shapes: &[Shape]) -> usize {
    let segments = |shape: &Shape| match shape {
        Shape::Figure(figure) => figure.outline.len(),
        Shape::Mask(mask) => mask.opacity.len(),
        Shape::Clipped { outline, shapes } => outline.len() + cost(shapes),
        Shape::Sky(_) | Shape::Text { .. } => 1,
    };
    shapes.iter().map(segments).sum()
}
