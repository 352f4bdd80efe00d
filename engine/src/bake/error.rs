//! Why a level was not baked.

use thiserror::Error;

/// The most columns that a grid may have. Baking takes about 80 bytes for each.
pub const MAX_COLUMNS: u64 = 8_000_000;

/// Why a level was not baked. It is exhaustive, so that a missing translation does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BakeError {
    #[error("the setting `{0}` must be a number in its range; sizes must be over 0")]
    BadSetting(&'static str),
    #[error("the level has no triangles, or they name vertices that are missing")]
    NoLevel,
    #[error(
        "a grid of {columns} by {rows} cells is too large for memory on this level; \
         a cell size of {fitting} would fit"
    )]
    GridTooLarge { columns: u64, rows: u64, fitting: f64 },
    #[error("the radius is more cells than Recast can count; a cell size of {fitting} would fit")]
    RadiusTooWide { fitting: f64 },
    #[error(
        "the level or the agent is more cells high than Recast can count; \
         a cell height of {fitting} would fit"
    )]
    TooTall { fitting: f64 },
    #[error(
        "the level has more floors, regions or corners than Recast can count; use larger cells"
    )]
    TooIntricate,
    #[error(
        "no floor is left; check that y is up, that floors face up, \
         and that the radius and height are in the level's units"
    )]
    NoFloor,
}
