//! Long-term memory: facts in the user's own words, found by meaning and by their words.

mod facts;
mod forget;
pub mod intents;
mod rank;
#[cfg(test)]
mod tests;
mod tools;
mod wording;

pub use self::{
    facts::{Memory, Recalled},
    rank::{Fit, bears_on},
    tools::recall_about,
    wording::reported,
};
