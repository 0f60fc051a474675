//! What words mean for turn taking. The word lists are English.

pub mod answers;
pub mod repetition;
pub mod signs;
pub mod wake;

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Lower case, without punctuation. Hyphens separate words; apostrophes do not.
fn words(text: &str) -> Vec<String> {
    word_spans(text).map(|(_, word)| word).collect()
}

/// Each word, with the byte after it.
fn word_spans(text: &str) -> impl Iterator<Item = (usize, String)> {
    let in_word = |c: char| c.is_alphanumeric() || c == '\'' || c == '’';
    let mut end = 0;
    text.split_inclusive(move |c| !in_word(c)).filter_map(move |piece| {
        let word = piece.trim_end_matches(|c| !in_word(c));
        let span = (end + word.len(), word.to_lowercase().replace('’', "'"));
        end += piece.len();
        word.contains(char::is_alphanumeric).then_some(span)
    })
}

fn without(text: &str, phrases: &[&str]) -> Vec<String> {
    let padded = format!(" {} ", words(text).join("  "));
    let remove = |text: String, phrase: &&str| {
        text.replace(&format!(" {} ", phrase.replace(' ', "  ")), " ")
    };
    words(&phrases.iter().fold(padded, remove))
}

fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}
