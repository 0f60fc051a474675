//! English as a recogniser writes it, and as the agent says it. Nothing here does I/O.

pub mod answers;
pub mod grammar;
mod numbers;
pub mod repetition;
pub mod signs;
pub mod sound;
pub mod time;
mod tokens;
pub mod wake;
pub mod wording;
pub mod words;

pub use tokens::{
    JOINERS, NEGATIONS, PADDING, SMALL, Word, any_is, letters, quote, tokenize, without_padding,
};
