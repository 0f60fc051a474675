//! Whether the free words ask, tell or hedge where the held ones give an order.

use antiphon_language::{
    Language,
    cues::Said,
    requests::{is_a_question, is_a_remark},
};

use crate::compound::is_hedged;

/// A sentence without the "okay" or "so" that it opens with.
struct Sentence<'a> {
    text: &'a str,
    said: Said,
    language: Language,
}

pub fn was_no_order(free: &str, held: &str, language: Language) -> bool {
    let is_unhedged = is_hedged(free, language) && !is_hedged(held, language);
    let [free, held] = [free, held].map(|text| Sentence::of(text, language));
    // "Can I have" asks for something, and is not what "should I" asked.
    let asks_the_same = held.asks() && free.first_word() == held.first_word();
    is_unhedged || free.asks() && !asks_the_same || free.tells() && !held.tells()
}

impl<'a> Sentence<'a> {
    fn of(text: &'a str, language: Language) -> Self {
        let said = Said::new(text, language).after(&["common.openings", "turns.lead_ins"]);
        let start = said.words().first().map_or(text.len(), |word| word.span.start);
        Self { text: &text[start..], said, language }
    }

    fn first_word(&self) -> Option<&str> {
        self.said.words().first().map(|word| &*word.letters)
    }

    fn asks(&self) -> bool {
        is_a_question(self.text, self.language)
            || self.said.begins("turns.asking") && !self.said.begins("common.polite_openings")
    }

    fn tells(&self) -> bool {
        is_a_remark(self.text, self.language) || self.said.begins("turns.subjects")
    }
}
