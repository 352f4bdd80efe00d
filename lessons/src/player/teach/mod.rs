//! What turns a debugger into a class: tours, terms and progress.

mod notebook;
mod terms;
mod tour;

pub use notebook::{Entry, Notebook, Score};
pub use terms::{TERMS, Term, find_terms};
pub use tour::{Ballot, Stop, Tour, Words};
