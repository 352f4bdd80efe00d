//! How a finished picture is inked.

use serde::{Deserialize, Serialize};

use super::{Colour, Figure, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// Dark marks on a white ground, for paper and for a washed-out projector.
    pub is_light: bool,
    /// Thick lines and large type, for the back of a room.
    pub is_bold: bool,
    /// Thousands of things may be a blur, since another picture is about to follow.
    pub is_rough: bool,
}

impl Style {
    pub const PAPER: Self = Self { is_light: true, is_bold: false, is_rough: false };

    pub fn colour(self, colour: Colour) -> Colour {
        if self.is_light { colour.on_light() } else { colour }
    }

    /// Gives `shapes` this style's colours.
    pub(super) fn ink(self, shapes: &mut [Shape]) {
        if !self.is_light {
            return;
        }
        for shape in shapes {
            match shape {
                Shape::Sky(colours) => *colours = colours.map(Colour::on_light),
                Shape::Figure(Figure { fill, stroke, .. }) => {
                    *fill = fill.map(Colour::on_light);
                    if let Some(stroke) = stroke {
                        stroke.colour = stroke.colour.on_light();
                        // A projector loses faint hairlines first. Wide faint strokes are halos.
                        if stroke.width < 3.5 {
                            stroke.colour.alpha = libm::pow(stroke.colour.alpha, 0.45);
                        }
                    }
                }
                Shape::Text { colour, .. } => *colour = colour.on_light(),
                Shape::Mask(mask) => mask.colour = mask.colour.on_light(),
                Shape::Clipped { shapes, .. } => self.ink(shapes),
            }
        }
    }
}
