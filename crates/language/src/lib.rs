//! Words as a recogniser writes them, and as the agent says them. A language is data: see `packs/`.

pub mod answers;
pub mod claims;
pub mod cues;
pub mod dictionary;
pub mod english;
pub mod grammar;
pub mod pack;
pub mod prompts;
pub mod published;
pub mod repetition;
pub mod replies;
pub mod requests;
pub mod signs;
pub mod sound;
mod speech;
pub mod technical;
pub mod telling;
pub mod times;
pub mod wake;
pub mod wording;
pub mod words;

pub use pack::{Language, Line, PerLanguage};
