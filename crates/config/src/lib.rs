//! Configuration: defaults, then the file, then `ANTIPHON_SECTION__KEY`, then flags, then what was
//! changed at run time.

mod added;
mod check;
mod cluster;
mod conversation;
mod device;
mod gateway;
mod language;
mod live;
mod load;
mod memory;
mod personas;
mod profile;
mod routing;
mod sections;
mod stage;
mod storage;
mod text_file;
mod tilde;
mod tools;
mod wyoming;

pub use added::*;
pub use cluster::*;
pub use conversation::*;
pub use device::*;
pub use gateway::*;
pub use language::language_tag;
pub use live::*;
pub use load::{ConfigError, Entry, Sources, home};
pub use memory::*;
pub use profile::*;
pub use routing::*;
pub use sections::*;
pub use stage::*;
pub use storage::*;
pub use text_file::read_text;
pub use tilde::expand_home;
pub use tools::*;
pub use wyoming::*;
