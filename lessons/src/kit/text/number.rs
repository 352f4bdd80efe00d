//! Numbers as a person would read them out.

use navtrace_engine::debug::decimals_shown;
use navtrace_engine::geometry::{Place, Point};

/// At least three significant digits and one decimal, less any trailing zeros.
pub fn num(value: f64) -> String {
    let size = value.abs();
    let text = if value.is_nan() {
        "NaN".to_owned()
    } else if value.is_infinite() {
        format!("{}∞", if value < 0.0 { "-" } else { "" })
    } else if size == 0.0 {
        "0".to_owned()
    } else if !(1e-6..1e12).contains(&size) {
        format!("{value:.1e}")
    } else {
        let decimals = decimals_shown(value) as usize;
        format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    text.replace('-', "−")
}

/// [`num`] with a sign either way, where the sign is the point.
pub fn signed(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, num(value))
}

/// A whole number with its thousands parted.
pub fn count(value: impl TryInto<u64>) -> String {
    let digits = value.try_into().unwrap_or(0).to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `(x, y)`.
pub fn point(point: Point) -> String {
    place(point.into())
}

/// `(x, y)`, or `(x, y, z)` as Unity prints it.
pub fn place(place: Place) -> String {
    format!("({})", Vec::from(place).into_iter().map(num).collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_meaning_at_every_scale() {
        let written = [141.26, 100.0, 12.0, -3.257, 0.001_271_4, -0.0, 7e6 + 0.26, 3e-9, f64::NAN];
        let read = ["141.3", "100", "12", "−3.26", "0.00127", "0", "7000000.3", "3.0e−9", "NaN"];
        assert_eq!(written.map(num), read);
        assert_eq!([0, 999, 12_000, 1_234_567].map(count), ["0", "999", "12,000", "1,234,567"]);
    }
}
