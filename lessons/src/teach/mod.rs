//! What turns a debugger into a class: tours, questions, mysteries, terms and progress.

pub mod mystery;
mod notebook;
mod terms;
mod tour;

pub use notebook::{Entry, Notebook, Score};
pub use terms::{TERMS, Term, find_terms};
pub use tour::{Stop, Tour, Words};

pub use crate::lesson::{Choice, Question, Worth, letter};
