//! Finding a wake phrase in a transcript.

use crate::{
    Language,
    cues::Said,
    words::{lowercase, lowercase_with_ends},
};

/// Recognisers spell names loosely, and run words together or apart.
const ALIKE: f64 = 0.75;

/// The words after `phrase`, or all of them when it comes at or near the end of a request.
/// None if the phrase was not said.
pub fn request_with<'a>(phrase: &str, transcript: &'a str, language: Language) -> Option<&'a str> {
    let wanted = lowercase(phrase);
    let spans = lowercase_with_ends(transcript).collect::<Vec<_>>();
    let letters = fold(&wanted.concat());
    let mut best: Option<(f64, usize, usize)> = None;
    for first in 0..spans.len() {
        let mut said = String::new();
        for (end, word) in spans[first..].iter().take(wanted.len() + 1) {
            said.push_str(&fold(word));
            let likeness = strsim::normalized_levenshtein(&said, &letters);
            // A short name is one slip away from too many other words.
            let enough = if letters.chars().count() < 5 { 1.0 } else { ALIKE };
            if likeness >= enough && best.is_none_or(|(most, ..)| likeness > most) {
                best = Some((likeness, first, *end));
            }
        }
    }
    let (_, first, end) = best?;
    let after = from_first_word(&transcript[end..]);
    let before = first.checked_sub(1).map_or("", |last| &transcript[..spans[last].0]);
    let before = Said::new(before, language).without(&["turn_taking.greetings"]);
    let asked_first = !before.without_murmurs().is_empty();
    Some(if asked_first && lowercase(after).len() <= 1 { transcript } else { after })
}

/// For a wake word that was heard acoustically, however the recogniser spelt it.
pub fn request_after_sound<'a>(
    wake_word: &str,
    transcript: &'a str,
    language: Language,
) -> &'a str {
    let nothing_else = lowercase(transcript).len() <= lowercase(wake_word).len();
    request_with(wake_word, transcript, language).unwrap_or(if nothing_else {
        ""
    } else {
        transcript
    })
}

fn from_first_word(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric())
}

fn fold(word: &str) -> String {
    deunicode::deunicode(if word == "ok" { "okay" } else { word }).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_request_keeps_its_own_spelling() {
        for (phrase, transcript, request) in [
            ("Jarvis", "Hey, Jarvis! What's the café called?", Some("What's the café called?")),
            ("okay nabu", "Okay Naboo what time is it", Some("what time is it")),
            ("Héloïse", "Heloise, hello", Some("hello")),
            ("Antiphon", "Anti-phone, hello", Some("hello")),
            ("Jarvis", "Lights off, Jarvis.", Some("Lights off, Jarvis.")),
            ("Jarvis", "The time, Jarvis, please?", Some("The time, Jarvis, please?")),
            ("Jarvis", "Hey Jarvis.", Some("")),
            ("Jarvis", "The service is slow", None),
            ("Max", "May I go", None),
        ] {
            assert_eq!(
                request_with(phrase, transcript, Language::ENGLISH),
                request,
                "{transcript}"
            );
        }
    }

    #[test]
    fn a_misheard_wake_word_is_no_request() {
        assert_eq!(request_after_sound("hey jarvis", "Page office.", Language::ENGLISH), "");
        assert_eq!(request_after_sound("alexa", "Alexa, hello", Language::ENGLISH), "hello");
    }

    #[test]
    fn a_greeting_in_the_devices_language_is_no_request() {
        assert_eq!(request_with("Jarvis", "Oye, Jarvis.", Language::of("es")), Some(""));
    }
}
