use crate::geometry::Point;
use crate::limits::{MAX_COORDINATE, MAX_TRIANGLES};

/// Why a map gives no exact mesh.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum FloorError {
    /// The map has no area to walk on.
    #[error("the map has no floor: it encloses no area, or obstacles cover all of it")]
    NoFloor,
    /// The map has floor, but nowhere as wide as the agent.
    #[error("no floor is left for an agent of radius {0}")]
    TooNarrow(f64),
    /// The radius is negative or not a number.
    #[error("the radius must be a number, 0 or more, but it is {0}")]
    BadRadius(f64),
    /// A corner is absurdly far away, or not a number.
    #[error("the corner ({:?}, {:?}) is not within ±{MAX_COORDINATE:e}", .0.x, .0.y)]
    BadCorner(Point),
    /// A grid's cells have no size, or an absurd one.
    #[error("cells cannot measure {:?} by {:?}", .0.x, .0.y)]
    BadCellSize(Point),
    /// A grid's last row is short.
    #[error("the grid's cells do not fill a whole number of rows")]
    RaggedGrid,
    /// The mesh would be too large.
    #[error("the walls have more than {MAX_TRIANGLES} corners")]
    TooManyCorners,
    /// Merging the walls would take too long.
    #[error("the walls cross one another too many times to merge")]
    TooTangled,
    /// A [`Floor`](super::Floor) made by hand breaks the rule for its rings.
    #[error("the wall from ({}, {}) crosses another, or faces the wrong way", .0.x, .0.y)]
    BadWall(Point),
}
