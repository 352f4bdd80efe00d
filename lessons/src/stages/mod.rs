//! A folder to an algorithm: its pseudocode, sentences, picture and questions.
//!
//! `plan` and `ground` are the boards that several play on, and `search` is what searches share.

pub(crate) mod astar;
pub(crate) mod bake;
pub(crate) mod cells;
pub(crate) mod crowd;
pub(crate) mod delaunay;
pub(crate) mod detour;
pub(crate) mod exercise;
pub(crate) mod floor;
pub(crate) mod funnel;
pub(crate) mod grid;
pub(crate) mod ground;
pub(crate) mod inspect;
pub(crate) mod plan;
pub(crate) mod polyanya;
pub(crate) mod program;
pub(crate) mod recipe;
pub(crate) mod route;
pub(crate) mod search;
pub(crate) mod server;
pub(crate) mod skeleton;
