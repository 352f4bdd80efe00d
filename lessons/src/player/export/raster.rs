//! Paints shapes into pixels.

use navtrace_engine::geometry::Point;
use tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient,
    Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, SpreadMode, StrokeDash, Transform,
};

use super::lettering::Font;
use super::still::Still;
use crate::scene::{Colour, Figure, Mask, Segment, Shape};

/// The picture, with `ratio` pixels to each of its own.
pub(super) fn paint(still: &Still, font: &Font, ratio: f64) -> Option<Pixmap> {
    let scale = Transform::from_scale(ratio as f32, ratio as f32);
    let painter = |size: Point| {
        let pixels = Pixmap::new((size.x * ratio) as u32, (size.y * ratio) as u32)?;
        Some(Painter { pixels, size, font, scale })
    };
    let mut whole = painter(still.size)?;
    for (side, shapes) in (0..).zip(&still.stages) {
        let mut stage = painter(still.stage)?;
        stage.paint(shapes, None);
        let (left, plain) = (side * stage.pixels.width() as i32, PixmapPaint::default());
        whole.pixels.draw_pixmap(
            left,
            0,
            stage.pixels.as_ref(),
            &plain,
            Transform::identity(),
            None,
        );
    }
    whole.paint(&still.captions, None);
    Some(whole.pixels)
}

pub(super) fn mask_pixels(mask: &Mask) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(mask.width as u32, (mask.opacity.len() / mask.width) as u32)?;
    for (pixel, [red, green, blue, alpha]) in pixels.pixels_mut().iter_mut().zip(mask.rgba()) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixels)
}

struct Painter<'a> {
    pixels: Pixmap,
    size: Point,
    font: &'a Font<'a>,
    scale: Transform,
}

fn colour(colour: Colour) -> Color {
    let [red, green, blue, alpha] = colour.rgba();
    Color::from_rgba8(red, green, blue, alpha)
}

fn solid(ink: Colour) -> Paint<'static> {
    Paint { shader: tiny_skia::Shader::SolidColor(colour(ink)), ..Paint::default() }
}

fn path(outline: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &segment in outline {
        match segment {
            Segment::Move(to) => path.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => path.line_to(to.x as f32, to.y as f32),
            Segment::Curve(by, to) => {
                path.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32)
            }
            Segment::Close => path.close(),
            Segment::Circle(at, radius) => {
                path.push_circle(at.x as f32, at.y as f32, radius as f32)
            }
        }
    }
    path.finish()
}

impl Painter<'_> {
    fn paint(&mut self, shapes: &[Shape], clip: Option<&tiny_skia::Mask>) {
        // A shape with nothing in it has no path, and is passed over.
        shapes.iter().for_each(|shape| _ = self.shape(shape, clip));
    }

    fn shape(&mut self, shape: &Shape, clip: Option<&tiny_skia::Mask>) -> Option<()> {
        let Self { pixels, size, font, scale } = self;
        match shape {
            Shape::Sky(colours) => {
                let stage = Rect::from_xywh(0.0, 0.0, size.x as f32, size.y as f32)?;
                let stops = [0.0, 1.0]
                    .into_iter()
                    .zip(colours)
                    .map(|(at, &ink)| GradientStop::new(at, colour(ink)));
                let [top, bottom] =
                    [0.0, stage.bottom()].map(|y| tiny_skia::Point::from_xy(0.0, y));
                let shader = LinearGradient::new(
                    top,
                    bottom,
                    stops.collect(),
                    SpreadMode::Pad,
                    Transform::identity(),
                )?;
                pixels.fill_rect(stage, &Paint { shader, ..Paint::default() }, *scale, clip);
            }
            Shape::Figure(Figure { outline, fill, stroke }) => {
                let path = path(outline)?;
                if let Some(fill) = *fill {
                    pixels.fill_path(&path, &solid(fill), FillRule::Winding, *scale, clip);
                }
                let stroke = (*stroke)?;
                let pen = tiny_skia::Stroke {
                    width: stroke.width as f32,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    dash: stroke
                        .dash
                        .and_then(|dash| StrokeDash::new(dash.map(|it| it as f32).into(), 0.0)),
                    ..Default::default()
                };
                pixels.stroke_path(&path, &solid(stroke.colour), &pen, *scale, clip);
            }
            Shape::Text { centre, text, size, colour } => {
                let outline = font.outline(text, *centre, *size)?;
                pixels.fill_path(&outline, &solid(*colour), FillRule::Winding, *scale, clip);
            }
            Shape::Mask(mask) => {
                let smooth =
                    PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
                let scale = scale.pre_scale(mask.grain as f32, mask.grain as f32);
                pixels.draw_pixmap(0, 0, mask_pixels(mask)?.as_ref(), &smooth, scale, clip);
            }
            Shape::Clipped { outline, shapes } => {
                let mut within = tiny_skia::Mask::new(pixels.width(), pixels.height())?;
                within.fill_path(&path(outline)?, FillRule::Winding, true, *scale);
                self.paint(shapes, Some(&within));
            }
        }
        Some(())
    }
}
