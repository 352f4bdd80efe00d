//! The events with which any program draws its own picture.

use crate::{Point, events};

events! {
    /// A mark on the stage, with y up. It stays until [`Clear`](Self::Clear), or until another with
    /// the same `id` takes its place.
    pub enum Draw {
        /// A dot.
        Point("draw.point", Step) {
            /// Where it is.
            at: Point,
            /// `#rrggbb`, or the name of a colour.
            color: Option<String>,
            /// The name of a thing that moves.
            id: Option<String>,
        },
        /// A segment.
        Line("draw.line", Step) {
            /// One end.
            from: Point,
            /// The other.
            to: Point,
            /// `#rrggbb`, or the name of a colour.
            color: Option<String>,
            /// The name of a thing that moves.
            id: Option<String>,
        },
        /// An area.
        Polygon("draw.polygon", Step) {
            /// Its corners, in order.
            points: Vec<Point>,
            /// `#rrggbb`, or the name of a colour.
            color: Option<String>,
            /// The name of a thing that moves.
            id: Option<String>,
        },
        /// A circle.
        Circle("draw.circle", Step) {
            /// Its centre.
            at: Point,
            /// In the map's units.
            radius: f64,
            /// `#rrggbb`, or the name of a colour.
            color: Option<String>,
            /// The name of a thing that moves.
            id: Option<String>,
        },
        /// A label.
        Text("draw.text", Step) {
            /// The point that it stands beside.
            at: Point,
            /// Its words.
            text: String,
            /// `#rrggbb`, or the name of a colour.
            color: Option<String>,
            /// The name of a thing that moves.
            id: Option<String>,
        },
        /// Wipes every mark.
        Clear("draw.clear", Step) {},
    }
}
