//! Sentence templates in hassil's syntax: `(this|that)`, `[optional]`, `(any;order)`, `{list}`,
//! `{list:slot}` and `<rule>`. They are matched letter by letter, so a word may have parts.

mod compile;
mod names;
mod number_words;
mod packs;
mod phrasebook;
mod reading;
mod sayable;
mod search;
mod source;
#[cfg(test)]
mod tests;
mod tokens;
mod utterance;

pub use compile::{Grammar, GrammarError, TemplateFault};
pub use names::NameLists;
pub use packs::pack_grammar;
pub use phrasebook::Phrasebook;
pub use reading::{Fit, Found, Reading, Slot};
pub use sayable::{
    Cursor, Ending, Filling, HouseNames, Sayable, SayableBuilder, SayableError, Walker,
};
pub use source::{Block, Source};
pub use tokens::{Token, folded, tokens};
pub use utterance::Utterance;
