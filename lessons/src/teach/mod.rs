//! What turns a debugger into a class: tours, questions, mysteries, terms and progress.

pub mod mystery;
mod notebook;
mod pop;
mod question;
mod terms;
mod tour;

pub use notebook::{Notebook, Score};
pub(crate) use pop::{Candidate, cheapest, next_triangle};
pub use question::{Choice, Question, Quiz, Worth, letter};
pub use terms::{TERMS, Term, find_terms};
pub use tour::{Stop, Tour, Words};
