//! Paints shapes on a Canvas 2D.

use std::f64::consts::TAU;

use js_sys::Array;
use leptos::prelude::document;
use navtrace_engine::geometry::Point;
use navtrace_lessons::scene::{Figure, Mask, Segment, Shape};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

const FONTS: &str =
    r#"system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif"#;

/// In pixels: a line thinner than this, or a disc of a smaller radius, has no shape to speak of.
const THIN: f64 = 1.6;
const MOST_ROUND_SPECKS: usize = 300;

pub(crate) struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: Point,
}

impl Painter {
    pub(crate) fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { canvas, context, size: Point::ZERO })
    }

    /// Gives it `ratio` pixels to each CSS pixel of `size`, and says whether that wiped it.
    pub(crate) fn fit(&mut self, size: Point, ratio: f64) -> bool {
        let [width, height] = [size.x, size.y].map(|length| (length * ratio).round() as u32);
        if (width, height, size) == (self.canvas.width(), self.canvas.height(), self.size) {
            return false;
        }
        self.size = size;
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        let _ = self.context.scale(f64::from(width) / size.x, f64::from(height) / size.y);
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        true
    }

    /// Draws the whole of `other` between two corners.
    pub(super) fn copy(&self, other: &Self, from: Point, to: Point) {
        let size = to - from;
        let _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &other.canvas,
            from.x,
            from.y,
            size.x,
            size.y,
        );
    }

    pub(crate) fn paint(&self, shapes: &[Shape]) {
        // One shape that the canvas refuses is no reason to leave out the rest.
        shapes.iter().for_each(|shape| _ = self.shape(shape));
    }

    fn shape(&self, shape: &Shape) -> Result<(), JsValue> {
        let context = &self.context;
        match shape {
            Shape::Sky([top, bottom]) => {
                let shading = context.create_linear_gradient(0.0, 0.0, 0.0, self.size.y);
                shading.add_color_stop(0.0, &top.css())?;
                shading.add_color_stop(1.0, &bottom.css())?;
                context.set_fill_style_canvas_gradient(&shading);
                context.fill_rect(0.0, 0.0, self.size.x, self.size.y);
            }
            Shape::Figure(figure) => self.figure(figure)?,
            Shape::Text { centre, text, size, colour } => {
                context.set_font(&format!("600 {size}px {FONTS}"));
                context.set_fill_style_str(&colour.css());
                context.fill_text(text, centre.x, centre.y + 0.05 * size)?;
            }
            Shape::Mask(mask) => self.mask(mask)?,
            Shape::Clipped { outline, shapes } => {
                self.trace(outline)?;
                context.save();
                context.clip();
                self.paint(shapes);
                context.restore();
            }
        }
        Ok(())
    }

    fn trace(&self, outline: &[Segment]) -> Result<(), JsValue> {
        let context = &self.context;
        context.begin_path();
        let mut start = Point::ZERO;
        for &segment in outline {
            match segment {
                Segment::Move(to) => {
                    start = to;
                    context.move_to(to.x, to.y);
                }
                Segment::Line(to) => context.line_to(to.x, to.y),
                Segment::Curve(control, to) => {
                    context.quadratic_curve_to(control.x, control.y, to.x, to.y)
                }
                // Chromium's closePath takes time in proportion to the path so far. With our caps
                // and joins, a line back to the start looks the same.
                Segment::Close => context.line_to(start.x, start.y),
                Segment::Circle(centre, radius) => {
                    context.move_to(centre.x + radius, centre.y);
                    context.arc(centre.x, centre.y, radius, 0.0, TAU)?;
                }
            }
        }
        Ok(())
    }

    fn figure(&self, Figure { outline, fill, stroke }: &Figure) -> Result<(), JsValue> {
        let context = &self.context;
        let is_speck = |it: &Segment| matches!(it, Segment::Circle(_, radius) if *radius < THIN);
        if let (Some(fill), None) = (fill, stroke)
            && outline.len() > MOST_ROUND_SPECKS
            && outline.iter().all(is_speck)
        {
            context.set_fill_style_str(&fill.css());
            self.specks(outline);
            return Ok(());
        }
        self.trace(outline)?;
        if let Some(fill) = fill {
            context.set_fill_style_str(&fill.css());
            context.fill();
        }
        if let Some(stroke) = stroke {
            context.set_stroke_style_str(&stroke.colour.css());
            context.set_line_width(stroke.width);
            // Round corners are most of the work in a mesh of thin lines, and cannot be seen there.
            let is_thin = stroke.width < THIN && stroke.dash.is_none();
            context.set_line_cap(if is_thin { "butt" } else { "round" });
            context.set_line_join(if is_thin { "bevel" } else { "round" });
            context.set_line_dash(
                &stroke.dash.into_iter().flatten().map(JsValue::from).collect::<Array>(),
            )?;
            context.stroke();
        }
        Ok(())
    }

    /// Tiny discs, as squares on whole pixels: the quickest thing that a canvas can fill.
    fn specks(&self, outline: &[Segment]) {
        let ratio = f64::from(self.canvas.width()) / self.size.x;
        let snap = |length: f64| (length * ratio + 0.5).floor() / ratio;
        for &segment in outline {
            if let Segment::Circle(Point { x, y }, radius) = segment {
                let side = snap(1.8 * radius).max(1.0 / ratio);
                self.context.fill_rect(snap(x - side / 2.0), snap(y - side / 2.0), side, side);
            }
        }
    }

    fn mask(&self, mask: &Mask) -> Result<(), JsValue> {
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(mask.rgba().as_flattened()),
            mask.width as u32,
        )?;
        // Putting pixels replaces what is under them, so they go through a canvas of their own.
        let mut layer = Self::new(document().create_element("canvas")?.unchecked_into())
            .ok_or(JsValue::NULL)?;
        layer.fit(Point::new(image.width().into(), image.height().into()), 1.0);
        layer.context.put_image_data(&image, 0.0, 0.0)?;
        // Smoothing would cost more than all the rest of the frame.
        self.context.set_image_smoothing_enabled(false);
        self.copy(&layer, Point::ZERO, layer.size);
        self.context.set_image_smoothing_enabled(true);
        Ok(())
    }
}
