//! Triggers that fire while the user is still speaking.

mod error;
mod file;
mod reactor;
mod rules;

pub use error::{ReactionFault, ReactionsError};
pub use reactor::Reactor;
pub use rules::Reactions;
