//! What plays any lesson, for the page and the command alike. It finds lessons by the names in links
//! and files, and spells none of them itself.

pub mod class;
pub mod export;
pub mod run;
pub mod session;
pub mod teach;
