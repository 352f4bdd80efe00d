//! A live class. It is downloaded only by a presenter, and by those who join.

mod bars;
mod broadcast;
mod join;
mod line;
mod podium;
mod student;
mod teacher;

pub(crate) use self::join::Join;
pub(crate) use self::podium::start;
pub(crate) use self::student::StudentCard;
pub(crate) use self::teacher::TeacherCard;
