//! Telling a question about the house from one about the world, by its articles and pronouns.

use antiphon_intents::{Heard, Name};
use antiphon_language::grammar::{Phrasebook, Slot, Utterance, folded, tokens};

use crate::house::{kinds, request::Query};

/// "What is temperature?", "What is a forecast?"
pub fn asks_what_a_word_means(utterance: &Utterance) -> bool {
    let [.., before, _] = utterance.tokens() else { return false };
    let openings = Phrasebook::of_list(utterance.language, "states.defining");
    utterance.find(&openings).iter().any(|(span, ())| span.end == before.span.end)
}

/// "What is energy?" is not about the Energy sensor, nor "the speed of light" about the lights.
pub fn is_general(query: &Query, name: &Slot, heard: &Heard) -> bool {
    let language = heard.utterance.language;
    let is_a_pronoun =
        language.words("states.pronouns").iter().any(|it| folded(it) == folded(name.said));
    let is_bare = !language.words("states.definite").is_empty()
        && tokens(name.said).len() == 1
        && !follows(name, "states.definite", heard);
    let is_a_kind = || kinds::word(&Name::of(name.said, language), language).is_some();
    is_a_pronoun
        || name.value.is_null() && Name::of(name.said, language).is_empty()
        || match query {
            Query::State => {
                is_bare
                    && heard.text("question").is_none()
                    && (name.value.is_null() || asks_what_a_word_means(heard.utterance))
                    || follows(name, "states.indefinite", heard)
            }
            Query::Measure(_) => {
                is_bare && is_a_kind() || follows(name, "states.indefinite", heard)
            }
            _ => false,
        }
}

/// Whether a word of the list comes just before the name, or starts it.
pub fn follows(name: &Slot, list: &str, heard: &Heard) -> bool {
    let words = tokens(heard.utterance.text);
    let first = words.partition_point(|word| word.span.end <= name.span.start);
    let list = heard.utterance.language.words(list);
    let mut near = words[first.saturating_sub(1)..].iter().take(if first == 0 { 1 } else { 2 });
    near.any(|word| list.iter().any(|known| folded(known) == word.letters))
}
