//! Configuration: defaults, then the file, then `ANTIPHON_SECTION__KEY`, then flags.

mod load;
mod sections;
mod stages;

pub use load::{ConfigError, Entry, Sources, home};
pub use sections::*;
pub use stages::*;
