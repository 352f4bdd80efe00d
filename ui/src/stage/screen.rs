//! The canvas and its backing store, with the backdrop kept on a second one.

use leptos::prelude::{document, window};
use navtrace_engine::geometry::Point;
use navtrace_lessons::scene::{Camera, Scene, Shape, Style, ink};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::painter::Painter;

/// iOS shows nothing at all on a canvas of more pixels.
const MOST_PIXELS: f64 = 16_777_216.0;
/// A backdrop of more segments than this is not redrawn while the camera moves, but stretched.
const MOST_SEGMENTS_A_FRAME: usize = 12_000;

/// The run, the key of its backdrop, and the style.
type Key = (u64, u64, Style);

pub(super) struct Screen {
    front: Painter,
    back: Painter,
    kept: Option<Backdrop>,
    last_camera: Option<Camera>,
}

#[derive(Clone, Copy)]
struct Backdrop {
    key: Key,
    camera: Camera,
    is_costly: bool,
}

impl Screen {
    pub(super) fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let spare = document().create_element("canvas").ok()?.unchecked_into();
        Some(Self {
            front: Painter::new(canvas.clone())?,
            back: Painter::new(spare)?,
            kept: None,
            last_camera: None,
        })
    }

    /// Paints a frame, and says whether it is sharp. If not, it should be painted again once the
    /// camera has come to rest.
    pub(super) fn show(
        &mut self,
        camera: Camera,
        key: Key,
        backdrop: impl FnOnce() -> Scene,
        foreground: &Scene,
    ) -> bool {
        let size = camera.size;
        let ratio =
            window().device_pixel_ratio().min((0.999 * MOST_PIXELS / (size.x * size.y)).sqrt());
        self.front.fit(size, ratio);
        if self.back.fit(size, ratio) {
            self.kept = None;
        }

        let is_moving = self.last_camera.replace(camera) != Some(camera);
        let will_do = |kept: &Backdrop| {
            kept.key == key && (kept.camera == camera || (kept.is_costly && is_moving))
        };
        let kept = self.kept.filter(will_do).unwrap_or_else(|| {
            let scene = backdrop();
            self.back.paint(&scene.shapes);
            Backdrop { key, camera, is_costly: cost(&scene.shapes) > MOST_SEGMENTS_A_FRAME }
        });
        self.kept = Some(kept);

        if kept.camera != camera {
            self.front.paint(&[Shape::Sky(ink::NIGHT.map(|colour| key.2.colour(colour)))]);
        }
        let corner = |pixel| {
            if kept.camera == camera { pixel } else { camera.to_screen(kept.camera.to_map(pixel)) }
        };
        self.front.copy(&self.back, corner(Point::ZERO), corner(size));
        self.front.paint(&foreground.shapes);
        kept.camera == camera
    }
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
