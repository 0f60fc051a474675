//! Saying the user's own words back to them.

use std::collections::HashMap;

use antiphon_language::{
    Language,
    telling::{is_common, language_of},
    words,
};
use serde::Deserialize;
use serde_json::json;

/// What stands before the first word, in a key of `swaps`.
const START: &str = "^";

/// The section of a pack's `memory.yaml`.
#[derive(Deserialize)]
struct SaidBack {
    #[serde(rename = "unsafe")]
    unsafe_words: Vec<String>,
    swaps: HashMap<String, String>,
}

/// A fact as it follows "you told me": "that your dog is called Rex", "to buy milk". One that
/// cannot safely be turned round is quoted.
pub fn reported(fact: &str, language: Language) -> String {
    let fact = fact.trim_end_matches(['.', '!', '?', ' ']);
    let rules = language.section::<SaidBack>("memory", "said_back").filter(|rules| {
        language_of(fact, language).base() == language.base()
            && !words::parts(fact).iter().any(|word| rules.unsafe_words.contains(word))
    });
    match rules {
        Some(rules) => {
            language.say("memory.fact", json!({"fact": turned_round(fact, &rules, language)}))
        }
        None => language.say("memory.quoted", json!({"fact": fact})),
    }
}

/// A reply about one fact.
pub(super) fn about(reply: &str, fact: &str, language: Language) -> String {
    let words = fact.trim_end_matches('.');
    language.say(reply, json!({"fact": reported(fact, language), "words": words}))
}

/// With the speaker and the listener swapped, and fit for the middle of a sentence.
fn turned_round(fact: &str, rules: &SaidBack, language: Language) -> String {
    let fact = fact.replace('’', "'");
    let words: Vec<_> = fact.split(' ').collect();
    let turn = |(index, written): (usize, &&str)| {
        let before = index.checked_sub(1).map_or(START, |at| bare(words[at]));
        let word = bare(written);
        let lower = word.to_lowercase();
        // The US, the IT department, World War I.
        let is_a_name = !word.contains(char::is_lowercase)
            && (word.chars().count() > 1
                || index + 1 == words.len() && before.starts_with(char::is_uppercase));
        let pair = format!("{} {lower}", before.to_lowercase());
        let new = match rules.swaps.get(&pair).or_else(|| rules.swaps.get(&lower)) {
            _ if is_a_name => word,
            Some(new) => new,
            None if index == 0 && is_common(&lower, language) => &lower,
            None => word,
        };
        written.replacen(word, new, 1)
    };
    words.iter().enumerate().map(turn).collect::<Vec<_>>().join(" ")
}

fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn facts_are_said_back_in_the_second_person() {
        for (fact, said) in [
            ("My dog is called Rex.", "that your dog is called Rex"),
            ("I’m up at 7 am, and I am slow", "that you're up at 7 am, and you are slow"),
            (
                "Anna and I were in the US; I was ill",
                "that Anna and you were in the US; you were ill",
            ),
            ("The gold mine is mine", "that the gold mine is yours"),
            ("you are to call me Sam", "that I am to call you Sam"),
            ("to ask you about World War I", "to ask me about World War I"),
            ("Émile owes us €5!", "that Émile owes you €5"),
        ] {
            assert_eq!(reported(fact, Language::ENGLISH), said);
        }
    }

    #[test]
    fn a_fact_is_quoted_where_a_verb_might_have_to_change() {
        for (code, fact, said) in [
            ("de", "dass mein Hund Rex heißt", "dass dein Hund Rex heißt"),
            ("de", "Unser Auto gehört mir.", "euer Auto gehört dir"),
            ("de", "dass ich meinen Pass habe", "„dass ich meinen Pass habe“"),
            ("de", "my dog is called Rex", "„my dog is called Rex“"),
            ("fr", "Mon chien s'appelle Rex", "ton chien s'appelle Rex"),
            ("fr", "j'ai garé ma voiture ici", "« j'ai garé ma voiture ici »"),
            ("nl", "dat mijn hond Rex heet", "dat je hond Rex heet"),
            ("nl", "dat ik mijn fiets kwijt ben", "‘dat ik mijn fiets kwijt ben’"),
            ("es", "aparqué mi coche aquí", "«aparqué mi coche aquí»"),
            ("pt-BR", "estacionei o meu carro aqui", "“estacionei o meu carro aqui”"),
            ("da", "min hund hedder Rex", "“min hund hedder Rex”"),
            ("en", "dass mein Hund Rex heißt", "“dass mein Hund Rex heißt”"),
        ] {
            assert_eq!(reported(fact, Language::of(code)), said);
        }
    }
}
