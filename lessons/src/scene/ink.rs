//! Colours, named for what they mean. Colour is never the only signal: each goes with a shape, a
//! dash or a label.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: f64,
}

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: 1.0 }
    }

    /// This colour, `alpha` times as opaque.
    pub const fn fade(self, alpha: f64) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let channel = |index: usize| {
            let (from, to) = (f64::from(self.rgb[index]), f64::from(other.rgb[index]));
            (from + (to - from) * share).round() as u8
        };
        Self { rgb: std::array::from_fn(channel), ..self }
    }

    pub fn css(self) -> String {
        let [red, green, blue] = self.rgb;
        format!("#{red:02x}{green:02x}{blue:02x}{:02x}", (self.alpha * 255.0).round() as u8)
    }
}

pub const NIGHT: [Colour; 2] = [Colour::hex(0x1c2234), Colour::hex(0x0e1220)];
pub const SHADOW: Colour = Colour::hex(0x05070d);
pub const CHALK: Colour = Colour::hex(0xf4f6fb);
pub const MUTED: Colour = Colour::hex(0xaab3c8);
pub const LABEL_GROUND: Colour = Colour::hex(0x0e1220).fade(0.88);

pub const STONE: Colour = Colour::hex(0x2b3248);
pub const HIGH_STONE: Colour = Colour::hex(0x666f8c);
pub const WALL: Colour = Colour::hex(0x8490b3);
pub const WOOD: Colour = Colour::hex(0xb47c45);
pub const LIGHT_WOOD: Colour = Colour::hex(0xdba768);
pub const DARK_WOOD: Colour = Colour::hex(0x5f3c1c);
pub const PASTELS: [Colour; 6] = [
    Colour::hex(0xff9ec4),
    Colour::hex(0xffc98a),
    Colour::hex(0x8ff0b4),
    Colour::hex(0x7fe9ff),
    Colour::hex(0x9db4ff),
    Colour::hex(0xd0a2ff),
];

pub const START: Colour = Colour::hex(0x3ddc84);
pub const GOAL: Colour = Colour::hex(0xff5a5f);
pub const CORRIDOR: Colour = Colour::hex(0x4d9fff);
pub const PATH: Colour = Colour::hex(0xffd166);
pub const OPTIMUM: Colour = Colour::hex(0x5eead4);
pub const PASTED: Colour = Colour::hex(0xff9ff3);
pub const LEFT: Colour = Colour::hex(0x67e8f9);
pub const RIGHT: Colour = Colour::hex(0xf9a8d4);
pub const OPEN: Colour = Colour::hex(0x6ee7a8);
pub const CLOSED: Colour = Colour::hex(0x8b7fe0);
/// What this step is about.
pub const FOCUS: Colour = PATH;
pub const GOOD: Colour = OPEN;
pub const BAD: Colour = Colour::hex(0xff6b6b);
