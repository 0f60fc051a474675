//! Putting data into words, and comparing words.

use jiff::ZonedDateTime;
use serde_json::Value;

/// "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// "3:05 PM".
pub fn clock(time: &ZonedDateTime) -> String {
    time.strftime("%-I:%M %p").to_string()
}

/// "1 minute", "2 minutes".
pub(crate) fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Its words, in lower case and without accents.
pub(crate) fn folded(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode_with_tofu_cow(text, " ").to_ascii_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The words of a name such as `delete_file`, `deleteFile` or `DBDelete`.
pub(crate) fn of_name(name: &str) -> Vec<String> {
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

pub(crate) fn has_any(words: &[String], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(&&**word))
}

/// At most `most` characters, with a mark if there were more.
pub(crate) fn cut(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        None => text.into(),
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
    }
}

/// On one line, in at most `most` characters, ending with a sentence or a word where it can.
pub fn brief(text: &str, most: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let line = words.filter(|word| !word.is_empty()).take(most).collect::<Vec<_>>().join(" ");
    let kept = cut(&line, most);
    if kept == line {
        return line;
    }
    let sentence = [". ", "! ", "? "].iter().filter_map(|end| kept.rfind(end)).max();
    match (sentence.filter(|&at| at > kept.len() / 3), kept.rfind(' ')) {
        (Some(at), _) => kept[..=at].into(),
        (None, Some(at)) if at > kept.len() / 2 => format!("{}…", &kept[..at]),
        _ => kept,
    }
}

/// With a full stop, unless it has an ending of its own.
pub(crate) fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…']) { "" } else { "." };
    format!("{text}{stop}")
}

/// JSON without its punctuation: "size: 2, colours: red and blue".
pub(crate) fn of_value(value: &Value) -> String {
    match value {
        Value::Null => "nothing".into(),
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.into(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.is_empty() => "none".into(),
        Value::Array(items) => list(&items.iter().map(of_value).collect::<Vec<_>>()),
        Value::Object(fields) => {
            let field = |(key, value): (&String, _)| {
                format!("{}: {}", of_name(key).join(" "), of_value(value))
            };
            fields.iter().map(field).collect::<Vec<_>>().join(", ")
        }
    }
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

    #[test]
    fn long_text_ends_at_a_sentence_or_a_word() {
        assert_eq!(brief("One two\r\nthree. Four five six seven.", 24), "One two three.");
        assert_eq!(brief("één twee drie vier vijf", 16), "één twee drie…");
        assert_eq!(brief("日本語の長い文", 4), "日本語…");
        assert_eq!(brief(" short ", 5), "short");
    }
}
