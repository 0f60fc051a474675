//! Programs dropped in a folder.

mod executable;
mod folder;
mod process;
#[cfg(test)]
mod tests;

use antiphon_config::Tools;

use self::folder::Executables;
use crate::support::source::Supply;

pub use self::folder::SOURCE;

pub fn offer(settings: &Tools, supply: &mut Supply) {
    supply.sources.push(Box::new(Executables::new(settings)));
}
