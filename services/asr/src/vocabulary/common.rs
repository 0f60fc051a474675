//! Everyday English, which is never taken for a misheard name. The list is model-written.

use std::{collections::HashSet, sync::LazyLock};

static STEMS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("common.txt").split_whitespace().collect());
const ENDINGS: [&str; 11] =
    ["s", "es", "ed", "ing", "er", "ers", "est", "ly", "ful", "ness", "ment"];
const SHORTEST_STEM: usize = 3;

/// In any regular form, and with any contraction.
pub fn is_common(word: &str) -> bool {
    let word = word.split(['\'', '’']).next().unwrap_or_default().to_lowercase();
    let stems = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    let is_stem = |stem: &str| {
        let mut letters = stem.chars();
        let (last, shorter) = (letters.next_back(), letters.as_str());
        STEMS.contains(stem)
            || STEMS.contains(&*format!("{stem}e"))
            || (last == Some('i') && STEMS.contains(&*format!("{shorter}y")))
            || (last == letters.next_back() && STEMS.contains(shorter))
    };
    STEMS.contains(&*word) || stems.filter(|stem| stem.len() >= SHORTEST_STEM).any(is_stem)
}
