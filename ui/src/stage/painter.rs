//! Paints shapes on a Canvas 2D.

use std::f64::consts::TAU;

use js_sys::{Array, Object, Reflect};
use leptos::prelude::document;
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_lessons::scene::{Colour, Figure, Mask, Segment, Shape};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

const FONTS: &str =
    r#"system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif"#;

/// In pixels: a line thinner than this, or a disc of a smaller radius, has no shape to speak of.
const THIN: f64 = 1.6;
/// Past so many, discs of less than this radius are made of whole pixels.
const MOST_ROUND_SPECKS: usize = 300;
const SPECK: f64 = 3.0;
/// Up to so many, single lines are stroked one by one, which is quicker where they cross.
const MOST_SINGLE_LINES: usize = 200;

pub(crate) struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: Point,
    /// Its own pixels to a CSS pixel, along x and y.
    ratio: Point,
}

impl Painter {
    pub(crate) fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { canvas, context, size: Point::ZERO, ratio: Point::ZERO })
    }

    /// Nothing shows through it, so the browser can copy its pixels where it would blend them.
    pub(super) fn opaque(canvas: HtmlCanvasElement) -> Option<Self> {
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &false.into()).ok()?;
        canvas.get_context_with_context_options("2d", &options).ok()?;
        Self::new(canvas)
    }

    pub(super) fn size(&self) -> Point {
        self.size
    }

    /// Gives it `ratio` pixels to each CSS pixel of `size`, and says whether that wiped it.
    pub(crate) fn fit(&mut self, size: Point, ratio: f64) -> bool {
        let [width, height] = [size.x, size.y].map(|length| (length * ratio).round() as u32);
        if (width, height, size) == (self.canvas.width(), self.canvas.height(), self.size) {
            return false;
        }
        (self.size, self.ratio) =
            (size, Point::new(f64::from(width) / size.x, f64::from(height) / size.y));
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        let _ = self.context.scale(self.ratio.x, self.ratio.y);
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        true
    }

    /// Draws the whole of `other` over `area`.
    pub(super) fn copy(&self, other: &Self, area: Bounds) {
        let (Point { x, y }, size) = (area.min, area.size());
        let context = &self.context;
        _ = context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &other.canvas,
            x,
            y,
            size.x,
            size.y,
        );
    }

    pub(crate) fn paint(&self, shapes: &[Shape]) {
        self.paint_within(Bounds { min: Point::ZERO, max: self.size }, shapes);
    }

    /// Paints one box anew, over what `ground` has there.
    pub(super) fn repaint(&self, area: Bounds, ground: Option<&Self>, shapes: &[Shape]) {
        // A clip that split a pixel would leave a seam.
        let snap = |at: Point, ratio: Point| {
            Point::new((at.x * ratio.x).round() / ratio.x, (at.y * ratio.y).round() / ratio.y)
        };
        let (context, [min, max]) =
            (&self.context, [area.min, area.max].map(|it| snap(it, self.ratio)));
        context.save();
        context.begin_path();
        context.rect(min.x, min.y, max.x - min.x, max.y - min.y);
        context.clip();
        ground.inspect(|ground| self.copy(ground, Bounds { min: Point::ZERO, max: self.size }));
        self.paint_within(area, shapes);
        context.restore();
    }

    fn paint_within(&self, area: Bounds, shapes: &[Shape]) {
        // One shape that the canvas refuses is no reason to leave out the rest.
        shapes.iter().for_each(|shape| _ = self.shape(area, shape));
    }

    fn shape(&self, area: Bounds, shape: &Shape) -> Result<(), JsValue> {
        let context = &self.context;
        match shape {
            Shape::Sky(colours) => self.sky(area, *colours),
            Shape::Figure(figure) => self.figure(area, figure)?,
            Shape::Text { centre, text, size, .. }
                if !area.meets(Shape::text_bounds(*centre, text, *size)) => {}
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
                self.paint_within(area, shapes);
                context.restore();
            }
        }
        Ok(())
    }

    /// A band for each shade, which looks the same as a gradient and fills eight times as fast.
    fn sky(&self, area: Bounds, [top, bottom]: [Colour; 2]) {
        let steps = top.rgb.iter().zip(bottom.rgb).map(|(from, to)| from.abs_diff(to));
        let bands = f64::from(steps.max().unwrap_or(0)) + 1.0;
        let edge = |band: f64| (band / bands * self.size.y * self.ratio.y).round() / self.ratio.y;
        for band in (0..bands as u32).map(f64::from) {
            let (from, to) = (edge(band), edge(band + 1.0));
            if from <= area.max.y + 1.0 && to >= area.min.y - 1.0 {
                self.context.set_fill_style_str(&top.mix(bottom, (band + 0.5) / bands).css());
                self.context.fill_rect(0.0, from, self.size.x, to - from);
            }
        }
    }

    fn trace<'a>(&self, outline: impl IntoIterator<Item = &'a Segment>) -> Result<(), JsValue> {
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

    fn figure(&self, area: Bounds, figure: &Figure) -> Result<(), JsValue> {
        let (context, Figure { outline, fill, stroke }) = (&self.context, figure);
        let area = area.grown(figure.reach());
        let mut shown = figure.pieces().filter(|it| area.meets(Segment::bounds(it))).peekable();
        if shown.peek().is_none() {
            return Ok(());
        }
        let largest = if fill.is_some_and(|it| it.alpha == 1.0) { SPECK } else { THIN };
        let is_speck = |it: &Segment| matches!(it, Segment::Circle(_, radius) if *radius < largest);
        if let (Some(fill), None) = (fill, stroke)
            && outline.len() > MOST_ROUND_SPECKS
            && outline.iter().all(is_speck)
        {
            context.set_fill_style_str(&fill.css());
            self.specks(shown.flatten());
            return Ok(());
        }
        let is_line = |piece: &[Segment]| piece.len() == 2;
        let is_hatching = fill.is_none()
            && outline.len() <= 2 * MOST_SINGLE_LINES
            && figure.pieces().all(is_line);
        self.trace(shown.by_ref().take(if is_hatching { 1 } else { usize::MAX }).flatten())?;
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
            if let Some([dash, gap]) = stroke.dash {
                context.set_line_dash(&Array::of2(&dash.into(), &gap.into()))?;
            }
            context.stroke();
            for line in shown {
                self.trace(line)?;
                context.stroke();
            }
            if stroke.dash.is_some() {
                context.set_line_dash(&Array::new())?;
            }
        }
        Ok(())
    }

    /// Tiny discs, as squares or crosses of whole pixels: the quickest thing that a canvas can fill.
    fn specks<'a>(&self, outline: impl Iterator<Item = &'a Segment>) {
        let ratio = self.ratio.x;
        let snap = |length: f64| (length * ratio + 0.5).floor() / ratio;
        for &segment in outline {
            if let Segment::Circle(Point { x, y }, radius) = segment {
                let side = snap(1.8 * radius).max(1.0 / ratio);
                let (x, y, fill) = (snap(x - side / 2.0), snap(y - side / 2.0), &self.context);
                let corner = if radius < THIN { 0.0 } else { snap(0.2 * side) };
                fill.fill_rect(x + corner, y, side - 2.0 * corner, side);
                if corner > 0.0 {
                    fill.fill_rect(x, y + corner, side, side - 2.0 * corner);
                }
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
        self.copy(&layer, Bounds { min: Point::ZERO, max: mask.size() });
        self.context.set_image_smoothing_enabled(true);
        Ok(())
    }
}
