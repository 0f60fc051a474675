//! Triggers that fire while the user is still speaking.

mod file;
mod reactor;
mod rules;

pub use reactor::Reactor;
pub use rules::Reactions;
