//! Colours, named for what they mean. Colour is never the only signal: each goes with a shape, a
//! dash or a label.

use super::Colour;

pub const NIGHT: [Colour; 2] = [Colour::pair(0x1c2234, 0xffffff), Colour::pair(0x0e1220, 0xffffff)];
/// What sets a mark off from whatever is under it.
pub const SHADOW: Colour = Colour::pair(0x05070d, 0xffffff);
/// The side of a solid that faces away from the light.
pub const SHADE: Colour = Colour::pair(0x05070d, 0x3a4260);
pub const CHALK: Colour = Colour::pair(0xf4f6fb, 0x0b0f1c);
pub const MUTED: Colour = Colour::pair(0xaab3c8, 0x3c4560);
pub const LABEL_GROUND: Colour = Colour::pair(0x0e1220, 0xffffff).fade(0.88);

pub const STONE: Colour = Colour::pair(0x2b3248, 0xfafbfe);
pub const HIGH_STONE: Colour = Colour::pair(0x666f8c, 0xc3cadd);
pub const WALL: Colour = Colour::pair(0x8490b3, 0x000000);
/// A cell that cannot be entered.
pub const BLOCK: Colour = Colour::pair(0x6b7699, 0x39415c);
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

pub const START: Colour = Colour::pair(0x3ddc84, 0x00873c);
pub const GOAL: Colour = Colour::pair(0xff5a5f, 0xd3111b);
pub const CORRIDOR: Colour = Colour::pair(0x4d9fff, 0x0b57d0);
pub const PATH: Colour = Colour::pair(0xffd166, 0xa85400);
pub const OPTIMUM: Colour = Colour::pair(0x5eead4, 0x00695f);
pub const PASTED: Colour = Colour::pair(0xff9ff3, 0x9c1a9c);
pub const LEFT: Colour = Colour::pair(0x67e8f9, 0x00648f);
pub const RIGHT: Colour = Colour::pair(0xf9a8d4, 0xb8166b);
pub const OPEN: Colour = Colour::pair(0x6ee7a8, 0x00732f);
pub const CLOSED: Colour = Colour::pair(0x8b7fe0, 0x6a55dd);
/// What this step is about.
pub const FOCUS: Colour = PATH;
pub const GOOD: Colour = OPEN;
pub const BAD: Colour = Colour::pair(0xff6b6b, 0xc70d18);
