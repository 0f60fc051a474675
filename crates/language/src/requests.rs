//! What a request says outright about the answer that it wants.

use crate::{
    Language,
    cues::{Said, has_a_question_mark},
};

const CAPS: [(&str, u32); 3] = [
    ("dialogue.in_one_sentence", 1),
    ("dialogue.in_two_sentences", 2),
    ("dialogue.in_three_sentences", 3),
];
const DEFINITION_SENTENCES: u32 = 2;
/// A later "who" or "when" begins a clause, and asks nothing.
const MAX_WORDS_BEFORE_ASKING: usize = 4;
const MAX_TOPIC_WORDS: usize = 300;

/// The length that is asked for, if any is.
pub fn most_sentences(text: &str, is_a_definition: bool, language: Language) -> Option<u32> {
    let said = Said::new(text, language);
    let asked = CAPS.iter().find(|(list, _)| said.has(list)).map(|(_, most)| *most);
    asked.or((is_a_definition && !said.has("dialogue.at_length")).then_some(DEFINITION_SENTENCES))
}

/// It wants to be told something, and not to have something done.
pub fn is_a_question(text: &str, language: Language) -> bool {
    let said = Said::new(text, language);
    said.after(&["dialogue.lead_ins"]).begins("dialogue.asking")
        || said.place_of("dialogue.question_words").is_some_and(|at| at <= MAX_WORDS_BEFORE_ASKING)
}

/// It begins with its subject, and is not put as a question.
pub fn is_a_remark(text: &str, language: Language) -> bool {
    !has_a_question_mark(text) && Said::new(text, language).begins("dialogue.subjects")
}

/// "Say that again", and no more than that.
pub fn asks_for_a_repeat(text: &str, language: Language) -> bool {
    let said = Said::new(text, language).without_murmurs();
    said.is_only(&["dialogue.repeats"], &["dialogue.around_a_repeat"])
}

/// The words of a question that are worth searching the notes for.
pub fn topic(text: &str, language: Language) -> String {
    let words = text.split_whitespace().take(MAX_TOPIC_WORDS);
    let words = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let tells = |word: &&str| !Said::new(word, language).without(&["dialogue.no_topic"]).is_empty();
    Vec::from_iter(words.filter(tells)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const EN: Language = Language::ENGLISH;

    #[test]
    fn a_length_that_is_asked_for_goes_before_a_definitions() {
        assert_eq!(most_sentences("Who wrote Emma? In one sentence.", false, EN), Some(1));
        assert_eq!(most_sentences("Who wrote Emma?", false, EN), None);
        assert_eq!(most_sentences("Define entropy.", true, EN), Some(2));
        assert_eq!(most_sentences("What does entropy mean, in detail?", true, EN), None);
    }

    #[test]
    fn words_that_only_look_like_a_length_cap_nothing() {
        for text in [
            "How do I add a table in a Word document?",
            "Why is helium in short supply?",
            "How quickly does bread go stale?",
        ] {
            assert_eq!(most_sentences(text, false, EN), None, "{text}");
        }
        assert_eq!(most_sentences("In a word, is it worth it?", false, EN), Some(1));
    }

    #[test]
    fn a_polite_order_is_no_question() {
        let asks = |text| is_a_question(text, EN);
        assert!(asks("where's the spare key") && asks("Can you tell me my PIN?"));
        assert!(!asks("Can you unlock the door?") && !asks("Jot this down"));
    }

    #[test]
    fn notes_are_searched_for_the_telling_words() {
        let question = "According to my notes, when's the café's boiler due?";
        assert_eq!(topic(question, EN), "café's boiler due");
        let question = "Was steht in meinen Notizen über die Heizung?";
        assert_eq!(topic(question, Language::of("de")), "Heizung");
    }

    #[test]
    fn each_language_has_its_own_words() {
        for (code, repeat, short, order) in [
            ("en", "Sorry, what did you say?", "What is a quasar, briefly?", "Repeat the song"),
            ("de", "Wie bitte?", "Was ist ein Quasar, kurz gesagt?", "Wiederhole das Lied"),
            ("fr", "Tu peux répéter ?", "Qu'est-ce qu'un quasar, en bref ?", "Répète la chanson"),
            ("es", "Repítelo, por favor", "¿Qué es un cuásar, en breve?", "Repite la canción"),
            ("nl", "Wat zei je?", "Wat is een quasar, in het kort?", "Herhaal het nummer"),
            ("pt", "Pode repetir?", "O que é um quasar, em resumo?", "Repete a música"),
        ] {
            let language = Language::of(code);
            assert!(asks_for_a_repeat(repeat, language), "{repeat}");
            assert!(!asks_for_a_repeat(order, language) && !is_a_question(order, language));
            assert!(is_a_question(short, language), "{short}");
            assert_eq!(most_sentences(short, false, language), Some(2), "{short}");
        }
    }
}
