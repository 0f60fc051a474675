//! How likely a turn is to end on these words. `scripts/train_endings.py` writes a pack's weights.

use std::collections::HashMap;

use antiphon_language::{Language, PerLanguage, words};

/// Longer turns count as this long.
const MOST_WORDS: usize = 7;
const SUFFIX_LETTERS: usize = 3;

/// The log odds that no word follows. None if the language's pack has no weights.
pub fn log_odds(text: &str, language: Language) -> Option<f32> {
    static WEIGHTS: PerLanguage<HashMap<String, f32>> = PerLanguage::new();
    let weights = WEIGHTS.get(language, || read(language));
    let known = terms(text).into_iter().filter_map(|term| weights.get(&term).copied());
    known.reduce(|sum, weight| sum + weight)
}

/// Each line is a weight, and the terms that have it.
fn read(language: Language) -> HashMap<String, f32> {
    let table: String = language.section("endings", "weights").unwrap_or_default();
    let lines = table.lines().filter_map(|line| {
        let mut fields = line.split_whitespace();
        let weight: f32 = fields.next()?.parse().ok()?;
        Some(fields.map(move |term| (term.to_owned(), weight)))
    });
    lines.flatten().collect()
}

fn terms(text: &str) -> Vec<String> {
    let words = words::lowercase(text);
    let is_number = |word: &str| word.starts_with(|letter: char| letter.is_ascii_digit());
    let mut words = words.iter().map(|word| if is_number(word) { "0" } else { word });
    let count = words.len().min(MOST_WORDS);
    let Some(first) = words.clone().next() else { return Vec::new() };
    let [last, second, third] = [(); 3].map(|()| words.next_back().unwrap_or("^"));
    let suffix_at = last.char_indices().rev().nth(SUFFIX_LETTERS - 1).map_or(0, |(at, _)| at);
    vec![
        last.into(),
        format!("-{}", &last[suffix_at..]),
        format!("{second}_{last}"),
        format!("{second}_*"),
        format!("{third}_*_*"),
        format!("{third}_{second}_*"),
        format!("{first}~{last}"),
        format!("{first}#{count}"),
        format!("#{count}"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The trainer's docstring has the same example.
    #[test]
    fn the_terms_are_the_trainers() {
        let wanted = "thé -thé 0_thé 0_* ^_*_* ^_0_* 0~thé 0#2 #2";
        assert_eq!(terms("12 Thé!").join(" "), wanted);
        assert!(terms("…").is_empty());
    }

    #[test]
    fn a_sentence_scores_above_its_beginning() {
        let odds = |text: &str| log_odds(text, Language::ENGLISH).unwrap();
        for (beginning, rest) in [
            ("Could you tell me", "the name of that film?"),
            ("I would like a big", "sandwich."),
            ("Who was the first", "woman in space?"),
            ("My sister wants to know whether", "it will snow tomorrow."),
        ] {
            assert!(odds(&format!("{beginning} {rest}")) > odds(beginning) + 1.0, "{beginning}");
        }
        assert_eq!(log_odds("Wie spät ist es?", Language::of("de")), None);
    }
}
