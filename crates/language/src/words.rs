//! What words mean for turn taking. The word lists are English.

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Lower case, without punctuation. Hyphens separate words; apostrophes do not.
pub fn words(text: &str) -> Vec<String> {
    word_spans(text).map(|(_, word)| word).collect()
}

/// Each word, with the byte after it.
pub(crate) fn word_spans(text: &str) -> impl Iterator<Item = (usize, String)> {
    let in_word = |c: char| c.is_alphanumeric() || c == '\'' || c == '’';
    let mut end = 0;
    text.split_inclusive(move |c| !in_word(c)).filter_map(move |piece| {
        let word = piece.trim_end_matches(|c| !in_word(c));
        let span = (end + word.len(), word.to_lowercase().replace('’', "'"));
        end += piece.len();
        word.contains(char::is_alphanumeric).then_some(span)
    })
}

pub(crate) fn without(text: &str, phrases: &[&str]) -> Vec<String> {
    let padded = format!(" {} ", words(text).join("  "));
    let remove = |text: String, phrase: &&str| {
        text.replace(&format!(" {} ", phrase.replace(' ', "  ")), " ")
    };
    words(&phrases.iter().fold(padded, remove))
}

pub(crate) fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

/// Its words, in lower case and without accents.
pub fn folded(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode_with_tofu_cow(text, " ").to_ascii_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The words of a name such as `delete_file`, `deleteFile` or `DBDelete`.
pub fn of_name(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (at, &character) in characters.iter().enumerate() {
        let follows_small = at > 0 && !characters[at - 1].is_uppercase();
        let leads_small = characters.get(at + 1).is_some_and(|next| next.is_lowercase());
        if character.is_uppercase() && (follows_small || leads_small) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    folded(&spaced)
}

pub fn has_any(words: &[String], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(&&**word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_split_in_every_style() {
        for name in ["db_delete_row", "dbDeleteRow", "DBDeleteRow", "DB-DELETE.ROW"] {
            assert_eq!(of_name(name), ["db", "delete", "row"], "{name}");
        }
    }
}
