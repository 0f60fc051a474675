//! From written words to the words that were said: "7:30pm" is two, and "twenty-five" is one.

use std::sync::LazyLock;

use regex::Regex;

use crate::{lexicon::Word, numbers, sound};

/// Contractions come apart, and the words of a number come together.
pub fn tokenize(text: &str) -> Vec<Word> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        let number = r"(?:(?-u:\B)[-.])?[0-9]+(?:[:.,/][0-9]+)*(?:(?i-u:st|nd|rd|th)(?-u:\b))?";
        let initials = r"[A-Za-z](?:\.[A-Za-z](?-u:\b))+\.?";
        let word = r"[\p{L}\p{M}]+(?:['’`]\p{L}+)*";
        Regex::new(&format!(r"{number}|{initials}|{word}|[%°&\p{{N}}]")).expect("a constant")
    });
    let (mut words, mut end) = (Vec::new(), 0);
    for piece in PIECE.find_iter(text) {
        let mut after_pause = text[end..piece.start()].contains([',', '.', '!', '?', ';', ':']);
        end = piece.end();
        for letters in spell_out(piece.as_str()).split_whitespace() {
            let (letters, span) = (letters.to_owned(), piece.range());
            words.push(Word {
                sound: sound::of(&letters),
                letters,
                number: None,
                span,
                after_pause,
            });
            after_pause = false;
        }
    }
    numbers::gather(words)
}

fn spell_out(piece: &str) -> String {
    match piece {
        "%" => return "percent".into(),
        "°" => return "degrees".into(),
        "&" => return "and".into(),
        _ => {}
    }
    let plain = deunicode::deunicode(piece).to_lowercase().replace('`', "'");
    if !plain.starts_with(char::is_alphabetic) {
        return plain;
    }
    match plain.split_once('\'').unwrap_or((&plain, "")) {
        ("can", "t") | ("cannot" | "cant", "") => "can not".into(),
        ("won", "t") => "will not".into(),
        ("dont", "") => "do not".into(),
        ("whats", "") => "what is".into(),
        ("let", "s") | ("lets", "") => "let us".into(),
        ("ok", "") => "okay".into(),
        ("colour", "") => "color".into(),
        ("television" | "telly", "") => "tv".into(),
        (verb, "t") => format!("{} not", verb.strip_suffix('n').unwrap_or(verb)),
        (it @ ("what" | "how" | "where" | "who" | "when" | "it" | "that" | "there"), "s") => {
            format!("{it} is")
        }
        (who, "re") => format!("{who} are"),
        (who, "ll") => format!("{who} will"),
        (who, "ve") => format!("{who} have"),
        (who, "d") => format!("{who} would"),
        ("i", "m") => "i am".into(),
        _ => plain.replace(['\'', '.'], ""),
    }
}
