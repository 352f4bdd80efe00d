//! Matches the names that a user gives to those that a file has.

use crate::formats::{Cause, Doubt, Offer};

/// The names in a file that the user has asked for.
pub(super) struct Choice<'a>(Vec<&'a str>);

impl<'a> Choice<'a> {
    /// Each of `wanted` means itself, or else itself in another case, or else whatever has it for
    /// a word, since an OBJ's `g left door` is in two groups.
    pub(super) fn among(names: &[&'a str], wanted: &[String]) -> Result<Self, Cause> {
        const LIKENESSES: [fn(&str, &str) -> bool; 3] = [
            |name, wanted| name == wanted,
            |name, wanted| name.eq_ignore_ascii_case(wanted),
            |name, wanted| name.split_whitespace().any(|word| word == wanted),
        ];
        let mut chosen = Vec::new();
        for wanted in wanted.iter().map(|wanted| wanted.trim()) {
            let alike = |is_like: fn(&str, &str) -> bool| {
                names.iter().copied().filter(move |name| is_like(name, wanted))
            };
            let found = LIKENESSES.into_iter().map(alike).find(|it| it.clone().next().is_some());
            chosen.extend(found.ok_or_else(|| Doubt::NoSuchPart {
                name: wanted.into(),
                names: Offer::of(names.iter().copied()).listed(),
            })?);
        }
        chosen.sort_unstable();
        Ok(Self(chosen))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.binary_search(&name).is_ok()
    }
}
