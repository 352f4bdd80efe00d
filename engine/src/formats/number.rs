//! Numbers as programs and people write them.

use super::Cause;
use super::limits::safe_coordinate;

/// The value of `word`, which has a point for its decimal mark. It may be NaN or infinite.
pub(super) fn float(word: &str) -> Option<f64> {
    // Word processors, and .NET in some languages, write a true minus sign.
    word.parse().ok().or_else(|| word.contains('−').then(|| word.replace('−', "-").parse().ok())?)
}

/// `word` as a coordinate within the limits.
pub(super) fn coordinate(word: &str) -> Result<f64, Cause> {
    let value = float(word).ok_or_else(|| Cause::NotANumber(word.into()))?;
    safe_coordinate(value).ok_or_else(|| Cause::BadCoordinate(word.into()))
}
