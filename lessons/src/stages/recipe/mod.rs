//! The classic recipe for a navmesh: a room, points along its walls, and a filter for the floor.

mod filter;
mod points;
mod room;

pub(crate) use self::filter::Filter;
pub(crate) use self::points::Points;
pub(crate) use self::room::Room;
