//! A colour, as it is on a dark stage and on a light one.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: [u8; 3],
    /// What takes the place of `rgb` on a light stage.
    light: [u8; 3],
    pub alpha: f64,
}

impl Colour {
    /// The colour of a thing, which is the same on any ground.
    pub const fn hex(rgb: u32) -> Self {
        Self::pair(rgb, rgb)
    }

    /// The colour of a mark, which must stand out from the dark ground and from the light.
    pub const fn pair(on_dark: u32, on_light: u32) -> Self {
        const fn channels(rgb: u32) -> [u8; 3] {
            let [_, red, green, blue] = rgb.to_be_bytes();
            [red, green, blue]
        }
        Self { rgb: channels(on_dark), light: channels(on_light), alpha: 1.0 }
    }

    /// This colour, `alpha` times as opaque.
    pub const fn fade(self, alpha: f64) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let blend = |from: [u8; 3], to: [u8; 3]| {
            std::array::from_fn(|index| {
                let (from, to) = (f64::from(from[index]), f64::from(to[index]));
                (from + (to - from) * share).round() as u8
            })
        };
        Self { rgb: blend(self.rgb, other.rgb), light: blend(self.light, other.light), ..self }
    }

    pub fn on_light(self) -> Self {
        Self { rgb: self.light, ..self }
    }

    pub fn rgba(self) -> [u8; 4] {
        let [red, green, blue] = self.rgb;
        [red, green, blue, (self.alpha * 255.0).round() as u8]
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.rgba()))
    }
}
