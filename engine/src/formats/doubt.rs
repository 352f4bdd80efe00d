//! What only the user can decide about a file.

use std::fmt;

use thiserror::Error;

use super::Quote;

/// A refusal that one of the [`ReadOptions`](super::ReadOptions) settles.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Doubt {
    #[error(
        "its floors face along z, so z seems to be up; say which axis is, `--up z` or `--up y`"
    )]
    UpAxis,
    #[error(
        "`{likely}` seems to be a navmesh among the level's own faces; \
         name the floor with `--only`, from: {names}"
    )]
    LevelAndNavmesh { likely: Quote, names: Names },
    /// `missing` is a tileset or a template that might have marked something.
    #[error(
        "nothing marks floor or walls{}; name the layer of walls with `--blocked`, \
         or that of the floor with `--only`, from: {names}",
        .missing.as_ref().map(|name| format!(", unless the missing file `{name}` does")).unwrap_or_default()
    )]
    NothingMarked { names: Names, missing: Option<Quote> },
    #[error("it has no node, group or layer `{name}`; choose from: {names}")]
    NoSuchPart { name: Quote, names: Names },
    #[error("what `--only` names holds no floor; choose from: {0}")]
    EmptyChoice(Names),
    /// The option, as the command spells it.
    #[error("`{0}` does not apply to this kind of file")]
    Inapplicable(&'static str),
}

/// The parts of a file, as a message lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Vec<Quote>);

impl FromIterator<Quote> for Names {
    fn from_iter<Quotes: IntoIterator<Item = Quote>>(names: Quotes) -> Self {
        Self(names.into_iter().collect())
    }
}

impl fmt::Display for Names {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const MOST: usize = 12;
        let mut listed: Vec<_> = self.0.iter().take(MOST).map(|name| format!("`{name}`")).collect();
        listed.extend((self.0.len() > MOST).then(|| "…".to_owned()));
        out.write_str(&if listed.is_empty() { "—".to_owned() } else { listed.join(", ") })
    }
}
