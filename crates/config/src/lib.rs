//! Configuration: defaults, then the file, then `ANTIPHON_SECTION__KEY`, then flags.

mod cluster;
mod gateway;
mod load;
mod sections;
mod stages;
mod storage;

pub use cluster::*;
pub use gateway::*;
pub use load::{ConfigError, Entry, Sources, home};
pub use sections::*;
pub use stages::*;
pub use storage::*;
