//! Text as outlines. Whole Hangul syllables and Latin letters need no shaping.

use navtrace_engine::geometry::Point;
use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// How far under the middle of a line its baseline is, in ems.
pub(super) const BASELINE: f64 = 0.37;

pub(super) struct Font<'a>(Face<'a>);

impl<'a> Font<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Option<Self> {
        Face::parse(bytes, 0).ok().map(Self)
    }

    /// Each letter's glyph, and its width in ems. A letter that the font lacks is a box.
    fn glyphs(&self, text: &str) -> impl Iterator<Item = (GlyphId, f64)> {
        text.chars().map(|letter| {
            let glyph = self.0.glyph_index(letter).unwrap_or_default();
            let width = self.0.glyph_hor_advance(glyph).unwrap_or(0);
            (glyph, f64::from(width) / f64::from(self.0.units_per_em()))
        })
    }

    fn width(&self, text: &str, size: f64) -> f64 {
        size * self.glyphs(text).map(|(_, width)| width).sum::<f64>()
    }

    /// Breaks `text` between words into lines of at most `width`.
    pub(super) fn wrap(&self, text: &str, size: f64, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}"), size) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// The outline of one line, centred on a point.
    pub(super) fn outline(&self, text: &str, centre: Point, size: f64) -> Option<Path> {
        let mut pen = Pen {
            path: PathBuilder::new(),
            origin: centre + Point::new(-self.width(text, size) / 2.0, BASELINE * size),
            scale: size / f64::from(self.0.units_per_em()),
        };
        for (glyph, width) in self.glyphs(text) {
            self.0.outline_glyph(glyph, &mut pen);
            pen.origin.x += width * size;
        }
        pen.path.finish()
    }
}

struct Pen {
    path: PathBuilder,
    origin: Point,
    scale: f64,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        let at = self.origin + Point::new(x.into(), (-y).into()) * self.scale;
        (at.x as f32, at.y as f32)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
