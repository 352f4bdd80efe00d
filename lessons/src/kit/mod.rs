//! What every lesson stands on. It knows none of them.

#[macro_use]
pub mod text;

pub mod edit;
pub mod lesson;
pub mod messages;
pub mod scene;
