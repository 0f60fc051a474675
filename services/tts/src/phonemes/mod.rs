//! From words to the phonemes that a local voice reads.

pub mod espeak;
mod formants;
mod script;
mod words;

use antiphon_speakable::Rules;
pub use formants::Formants;
pub use script::{Passage, Script};

use crate::shape::Ending;

/// The byte after each word of a text.
pub fn word_ends(text: &str) -> Vec<usize> {
    words::words(text, &Rules::English).iter().map(|word| word.end).collect()
}

/// What the last character of a text asks for.
pub fn ending(text: &str) -> Ending {
    words::words(text, &Rules::English).last().map_or(Ending::Open, words::Word::ending)
}
