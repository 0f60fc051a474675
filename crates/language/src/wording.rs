//! Putting data into words.

use jiff::ZonedDateTime;
use serde_json::Value;

use crate::words::of_name;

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
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// At most `most` characters, with a mark if there were more.
pub fn cut(text: &str, most: usize) -> String {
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
pub fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…']) { "" } else { "." };
    format!("{text}{stop}")
}

/// JSON without its punctuation: "size: 2, colours: red and blue".
pub fn of_value(value: &Value) -> String {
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
    fn long_text_ends_at_a_sentence_or_a_word() {
        assert_eq!(brief("One two\r\nthree. Four five six seven.", 24), "One two three.");
        assert_eq!(brief("één twee drie vier vijf", 16), "één twee drie…");
        assert_eq!(brief("日本語の長い文", 4), "日本語…");
        assert_eq!(brief(" short ", 5), "short");
    }
}
