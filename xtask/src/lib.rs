//! Building the page. The command's build script uses this too.

mod editor;
pub mod page;
pub mod shell;
pub mod site;
pub mod toolchain;
