//! From words to the phonemes that a local voice reads.

pub mod espeak;
mod script;
mod words;

pub use script::{Passage, Script};

use crate::shape::Ending;

/// The byte after each word of a text.
pub fn word_ends(text: &str) -> Vec<usize> {
    words::words(text).iter().map(|word| word.end).collect()
}

/// What the last character of a text asks for.
pub fn ending(text: &str) -> Ending {
    words::words(text).last().map_or(Ending::Open, words::Word::ending)
}
