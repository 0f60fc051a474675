//! Saying the user's own words back to them, in English.

use antiphon_language::telling::is_common;

/// After these, "you" is a subject and "mine" is no hole in the ground.
const BEFORE_A_CLAUSE: [&str; 8] = ["", "that", "and", "but", "if", "when", "because", "so"];
const BEFORE_A_POSSESSIVE: [&str; 6] = ["is", "are", "was", "were", "of", "not"];

/// A fact as it follows "you told me": "that your dog is called Rex", "to buy milk".
pub fn reported(fact: &str) -> String {
    let clause = turned_round(fact.trim_end_matches(['.', '!', '?', ' ']));
    match clause.split(' ').next() {
        Some("to" | "that") => clause,
        _ => format!("that {clause}"),
    }
}

/// With the speaker and the listener swapped, and fit for the middle of a sentence.
fn turned_round(fact: &str) -> String {
    let fact = fact.replace('’', "'");
    let words: Vec<_> = fact.split(' ').collect();
    let turn = |(index, written): (usize, &&str)| {
        let (word, before) = (bare(written), index.checked_sub(1).map_or("", |at| bare(words[at])));
        let (lower, is_last) = (word.to_lowercase(), index + 1 == words.len());
        // The US, the IT department, World War I.
        let is_a_name = match word {
            "I" => is_last && before.starts_with(char::is_uppercase),
            _ => word.len() > 1 && !word.contains(char::is_lowercase),
        };
        let new = match swapped(&lower, &before.to_lowercase()) {
            _ if is_a_name => word,
            Some(new) => new,
            None if index == 0 && is_common(&lower) => &lower,
            None => word,
        };
        written.replacen(word, new, 1)
    };
    words.iter().enumerate().map(turn).collect::<Vec<_>>().join(" ")
}

fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

fn swapped(word: &str, before: &str) -> Option<&'static str> {
    Some(match (before, word) {
        (_, "i" | "me" | "we" | "us") => "you",
        (_, "my" | "our") => "your",
        (_, "myself") => "yourself",
        (_, "ourselves") => "yourselves",
        (_, "i'm" | "we're") => "you're",
        (_, "i've" | "we've") => "you've",
        (_, "i'll" | "we'll") => "you'll",
        (_, "i'd" | "we'd") => "you'd",
        (_, "ours") => "yours",
        (_, "mine") if BEFORE_A_POSSESSIVE.contains(&before) => "yours",
        ("i", "am") => "are",
        ("i", "was") => "were",
        ("i", "wasn't") => "weren't",
        (_, "you") if BEFORE_A_CLAUSE.contains(&before) => "I",
        (_, "you") => "me",
        (_, "your") => "my",
        (_, "yours") => "mine",
        (_, "yourself") => "myself",
        (_, "you're") => "I'm",
        (_, "you've") => "I've",
        (_, "you'll") => "I'll",
        (_, "you'd") => "I'd",
        ("you", "are") => "am",
        ("you", "were") => "was",
        _ => return None,
    })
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
            assert_eq!(reported(fact), said);
        }
    }
}
