//! Words as a recogniser writes them, and as the agent says them. A language is data: see `packs/`.

pub mod answers;
pub mod claims;
pub mod cues;
pub mod dictionary;
pub mod grammar;
pub mod lengths;
mod lexicon;
mod numbers;
pub mod old_grammar;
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
pub mod time;
pub mod times;
mod tokenizer;
pub mod wake;
pub mod wording;
pub mod words;

pub use lexicon::{
    JOINERS, NEGATIONS, PADDING, SMALL, Word, any_is, letters, quote, without_padding,
};
pub use numbers::number;
pub use pack::{Language, Line, PerLanguage};
pub use tokenizer::tokenize;
