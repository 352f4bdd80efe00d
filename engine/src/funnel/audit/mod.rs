//! Ties the corridor to the search, and the path to the corridor.

pub(crate) mod corridor;
pub(crate) mod pull;
