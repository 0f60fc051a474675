//! Splitting text into words. [`split`] finds them, and the rest choose how they are spelt.

use unicode_normalization::char::is_combining_mark;

/// Each run of letters, digits and accents, with the byte that it starts at. `joins` names any
/// other characters that belong to a word.
pub fn split(text: &str, joins: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let in_word = move |c: char| c.is_alphanumeric() || is_combining_mark(c) || joins(c);
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(&in_word)?;
        end = text[start..].find(|c| !in_word(c)).map_or(text.len(), |length| start + length);
        Some((start, &text[start..end]))
    })
}

/// Lower case, without punctuation. Hyphens separate words; apostrophes do not.
pub fn lowercase(text: &str) -> Vec<String> {
    lowercase_with_ends(text).map(|(_, word)| word).collect()
}

/// Each word of [`lowercase`], with the byte after it.
pub(crate) fn lowercase_with_ends(text: &str) -> impl Iterator<Item = (usize, String)> {
    split(text, |c| c == '\'' || c == '’')
        .filter(|(_, word)| has_words(word))
        .map(|(start, word)| (start + word.len(), word.to_lowercase().replace('’', "'")))
}

/// Lower case, for searching. Apostrophes separate words too, so "Sam's" holds "sam".
pub fn parts(text: &str) -> Vec<String> {
    let words = split(text, |_| false).filter(|(_, word)| has_words(word));
    words.map(|(_, word)| word.to_lowercase()).collect()
}

/// As [`parts`], in ASCII.
pub fn folded(text: &str) -> Vec<String> {
    parts(&deunicode::deunicode_with_tofu_cow(text, " "))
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

/// The words run together, for comparing texts that were spaced differently.
pub fn letters(text: &str) -> String {
    parts(text).concat()
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

pub fn count(text: &str) -> usize {
    lowercase_with_ends(text).count()
}

/// Case and punctuation aside.
pub fn same(one: &str, other: &str) -> bool {
    lowercase(one) == lowercase(other)
}

/// Whether a text has these words in a row, case and punctuation aside.
pub fn holds(text: &str, phrase: &str) -> bool {
    let phrase = parts(phrase);
    !phrase.is_empty() && parts(text).windows(phrase.len()).any(|run| run == phrase)
}

pub fn has_any(words: &[String], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(&&**word))
}

/// `list` is separated by spaces.
pub(crate) fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_knows_where_it_starts() {
        let words: Vec<_> = split("¿Qué, 7:30?", |c| c == ':').collect();
        assert_eq!(words, [(2, "Qué"), (8, "7:30")]);
        assert_eq!(split(" … ", |_| false).count(), 0);
    }

    #[test]
    fn each_spelling_has_the_same_words() {
        let text = "Zoë’s well-known MP3 '' ❤️";
        assert_eq!(lowercase(text), ["zoë's", "well", "known", "mp3"]);
        assert_eq!(parts(text), ["zoë", "s", "well", "known", "mp3"]);
        assert_eq!(folded("Zoë’s well-known MP3"), ["zoe", "s", "well", "known", "mp3"]);
        assert_eq!(letters(text), "zoëswellknownmp3");
    }

    #[test]
    fn an_accent_of_its_own_stays_in_its_word() {
        assert_eq!(count("nai\u{308}ve नमस्ते"), 2);
    }

    #[test]
    fn names_split_in_every_style() {
        for name in ["db_delete_row", "dbDeleteRow", "DBDeleteRow", "DB-DELETE.ROW"] {
            assert_eq!(of_name(name), ["db", "delete", "row"], "{name}");
        }
    }
}
