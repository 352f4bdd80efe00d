//! Building the page. The command's build script uses this too.

pub mod page;
pub mod shell;
pub mod site;
pub mod toolchain;
