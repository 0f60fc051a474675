//! What a user's words ask for, worked out without a language model. This is the engine: each
//! skill brings its own rules.

mod closed;
mod compound;
mod gist;
mod heard;
mod held;
mod intent;
mod kinds;
mod matcher;
mod names;
mod near;
mod phrases;
mod reactions;
mod rules;
mod sayable;
mod scene;
mod slips;
mod templates;
#[cfg(test)]
mod tests;

pub use antiphon_language::grammar::pack_grammar;
pub use gist::{Gist, is_said_among_talk};
pub use heard::{Draft, Heard, Meaning, Reader, Reviser};
pub use held::Trust;
pub use intent::{FollowUp, Intent, ask_back};
pub use kinds::{Concern, EMBEDDING_MODEL, Kind, Odds, Verdict};
pub use matcher::Matcher;
pub use names::{Index, Mention, Mentioned, Morphology, Name, Names, SURE};
pub use near::{Example, Near};
pub use phrases::{PhraseError, PhraseFault};
pub use reactions::{ReactionFault, Reactions, ReactionsError, Reactor};
pub use rules::{RuleSet, call};
pub use sayable::Stock;
pub use scene::{Exchange, Pending, Scene};
