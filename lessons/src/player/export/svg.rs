//! Writes shapes as SVG.

use std::fmt::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use navtrace_engine::geometry::Point;
use tiny_skia::PathSegment;

use super::lettering::{BASELINE, Font};
use super::raster::mask_pixels;
use super::still::Still;
use crate::scene::{Colour, Figure, Segment, Shape};

pub(super) fn write(still: &Still, font: Option<&Font>) -> String {
    let mut svg = Svg { out: String::new(), stage: still.stage, font };
    // Writing to a string cannot fail.
    let _ = svg.document(still);
    svg.out
}

struct Svg<'a> {
    out: String,
    stage: Point,
    font: Option<&'a Font<'a>>,
}

/// Text that stays text. XML has no way at all to write most control characters.
fn escaped(text: &str) -> String {
    let is_legal =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    let legal: String = text.chars().filter(is_legal).collect();
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Drawing programs do not all read `#rrggbbaa`.
fn painted(colour_name: &str, opacity_name: &str, colour: Colour) -> String {
    format!(r#" {colour_name}="{}" {opacity_name}="{:.3}""#, &colour.css()[..7], colour.alpha)
}

fn path_data(outline: &[Segment]) -> String {
    let at = |Point { x, y }| format!("{x:.2} {y:.2}");
    let command = |&segment: &Segment| match segment {
        Segment::Move(to) => format!("M{}", at(to)),
        Segment::Line(to) => format!("L{}", at(to)),
        Segment::Curve(by, to) => format!("Q{} {}", at(by), at(to)),
        Segment::Close => "Z".to_owned(),
        Segment::Circle(centre, radius) => {
            let [east, west] = [radius, -radius].map(|x| at(centre + Point::new(x, 0.0)));
            let half = format!("A{radius:.2} {radius:.2} 0 0 1");
            format!("M{east}{half} {west}{half} {east}Z")
        }
    };
    outline.iter().map(command).collect()
}

fn glyph_data(path: &tiny_skia::Path) -> String {
    let at = |tiny_skia::Point { x, y }| format!("{x:.2} {y:.2}");
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", at(to)),
        PathSegment::LineTo(to) => format!("L{}", at(to)),
        PathSegment::QuadTo(by, to) => format!("Q{} {}", at(by), at(to)),
        PathSegment::CubicTo(first, second, to) => {
            format!("C{} {} {}", at(first), at(second), at(to))
        }
        PathSegment::Close => "Z".to_owned(),
    };
    path.segments().map(command).collect()
}

impl Svg<'_> {
    fn document(&mut self, still: &Still) -> fmt::Result {
        let Point { x: width, y: height } = still.size;
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        writeln!(self.out, "<title>{}</title>", escaped(&still.sentence))?;
        let Point { x: width, y: height } = still.stage;
        for (side, shapes) in still.stages.iter().enumerate() {
            let left = side as f64 * width;
            writeln!(self.out, r#"<svg x="{left}" width="{width}" height="{height}">"#)?;
            shapes.iter().try_for_each(|shape| self.shape(shape))?;
            writeln!(self.out, "</svg>")?;
        }
        still.captions.iter().try_for_each(|shape| self.shape(shape))?;
        writeln!(self.out, "</svg>")
    }

    fn shape(&mut self, shape: &Shape) -> fmt::Result {
        let Point { x: width, y: height } = self.stage;
        let (id, out) = (self.out.len(), &mut self.out);
        match shape {
            Shape::Sky(colours) => {
                let [top, bottom] =
                    colours.map(|colour| painted("stop-color", "stop-opacity", colour));
                writeln!(
                    out,
                    r#"<linearGradient id="sky{id}" x2="0" y2="1"><stop{top}/><stop offset="1"{bottom}/></linearGradient>"#
                )?;
                writeln!(out, r#"<rect width="{width}" height="{height}" fill="url(#sky{id})"/>"#)
            }
            Shape::Figure(Figure { outline, fill, stroke }) => {
                let fill = fill
                    .map_or(r#" fill="none""#.to_owned(), |it| painted("fill", "fill-opacity", it));
                write!(out, r#"<path d="{}"{fill}"#, path_data(outline))?;
                if let Some(stroke) = stroke {
                    let colour = painted("stroke", "stroke-opacity", stroke.colour);
                    write!(out, r#"{colour} stroke-width="{:.2}""#, stroke.width)?;
                    if let Some([dash, gap]) = stroke.dash {
                        write!(out, r#" stroke-dasharray="{dash:.2} {gap:.2}""#)?;
                    }
                }
                writeln!(out, "/>")
            }
            // The outlines look the same everywhere. The unseen text can be searched and copied.
            Shape::Text { centre, text, size, colour } => {
                let outline = self.font.and_then(|font| font.outline(text, *centre, *size));
                let data = outline.as_ref().map(glyph_data);
                writeln!(
                    out,
                    r#"<path d="{}"{}/>"#,
                    data.unwrap_or_default(),
                    painted("fill", "fill-opacity", *colour)
                )?;
                let (x, y, text) = (centre.x, centre.y + BASELINE * size, escaped(text));
                writeln!(
                    out,
                    r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" font-family="sans-serif" text-anchor="middle" fill-opacity="0">{text}</text>"#
                )
            }
            Shape::Mask(mask) => {
                let Point { x: width, y: height } = mask.size();
                let png = mask_pixels(mask).and_then(|pixels| pixels.encode_png().ok());
                let data = STANDARD.encode(png.unwrap_or_default());
                writeln!(
                    out,
                    r#"<image width="{width}" height="{height}" href="data:image/png;base64,{data}"/>"#
                )
            }
            Shape::Clipped { outline, shapes } => {
                writeln!(
                    out,
                    r#"<clipPath id="clip{id}"><path d="{}"/></clipPath>"#,
                    path_data(outline)
                )?;
                writeln!(out, r#"<g clip-path="url(#clip{id})">"#)?;
                shapes.iter().try_for_each(|shape| self.shape(shape))?;
                writeln!(self.out, "</g>")
            }
        }
    }
}
