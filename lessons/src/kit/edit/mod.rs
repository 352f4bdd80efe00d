//! Drawing a scene of one's own: obstacles, points or portals.

mod drawing;
mod editor;

pub use drawing::{DRAWING, Drawing, Medium};
pub use editor::{Change, Editor};
