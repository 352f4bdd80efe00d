//! A picture as a list of plain shapes in CSS pixels.
//!
//! Lessons draw in the map's coordinates on a [`Sketch`], which projects, clips and lays out labels.
//! What is left for a painter is so simple that no two painters can disagree.

mod camera;
mod clip;
mod colour;
mod damage;
mod figure;
pub mod ink;
mod labels;
mod loupe;
mod mask;
pub(crate) mod props;
mod sketch;
mod style;

use navtrace_engine::geometry::{Bounds, Point};

pub use camera::Camera;
pub use colour::Colour;
pub use damage::{Tiles, absorb};
pub use figure::{Figure, Segment, Stroke};
pub use labels::Label;
pub use mask::Mask;
pub use sketch::Sketch;
pub use style::Style;

/// Shapes, from back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Fills the whole stage, shading from the first colour at the top to the second.
    Sky([Colour; 2]),
    Figure(Figure),
    /// Bold text, centred on a point.
    Text {
        centre: Point,
        text: String,
        size: f64,
        colour: Colour,
    },
    Mask(Mask),
    /// Shapes that show only within an outline.
    Clipped {
        outline: Vec<Segment>,
        shapes: Vec<Shape>,
    },
}

impl Scene {
    /// Without its texts, and the grounds that its labels stand on.
    pub fn without_words(mut self) -> Self {
        let is_ground = |it: &Figure| it.fill == Some(ink::LABEL_GROUND) && it.stroke.is_none();
        self.shapes.retain(|shape| match shape {
            Shape::Figure(figure) => !is_ground(figure),
            other => !matches!(other, Shape::Text { .. }),
        });
        self
    }
}

impl Shape {
    /// A box that holds a text in any font.
    pub fn text_bounds(centre: Point, text: &str, size: f64) -> Bounds {
        let half = Point::new(0.55 * text.chars().count() as f64 + 0.3, 0.9) * size;
        Bounds { min: centre - half, max: centre + half }
    }
}
