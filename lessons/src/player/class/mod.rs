//! A live class, as the server and the pages both know it.
//!
//! ```text
//!  teacher ──Board──▶ server ──Board──▶ phones
//!          ◀──Tally──        ◀──Vote──
//! ```
//!
//! Every letter holds its sender's whole state. So one that is lost, repeated or overtaken does no
//! harm, and a server that has forgotten everything is whole again once each has written.

mod refusal;
mod register;
mod wire;

pub use refusal::{
    LETTERS_A_SECOND, MOST_CLASSES, MOST_DEVICES, MOST_FILE_BYTES, MOST_STUDENT_BYTES,
    MOST_TEACHER_BYTES, Refusal,
};
pub use register::Register;
pub use wire::{
    Admission, Board, Count, Letter, News, Pick, Poll, Reply, Sender, SharedFile, Slide, Tally,
    Topic, Vote,
};
