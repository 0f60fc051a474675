//! From written English to the words that were said: "7:30pm" is two, and "twenty-five" is one.
//! People say English numbers in more ways than Unicode's rules spell them.

mod numbers;

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

pub(crate) use self::numbers::spellings;
use crate::words::split;

/// These can be part of a number, of initials or of a contraction, or stand for a word.
const SIGNS: &str = ".,:/-_'’`%°&";
const PAUSES: [char; 6] = [',', '.', '!', '?', ';', ':'];

#[derive(Clone, Debug)]
pub struct Word {
    /// Lower-case ASCII. A number is in digits, however it was written.
    pub letters: String,
    pub number: Option<f64>,
    /// Where it stands in the text.
    pub span: Range<usize>,
    /// Punctuation comes before it.
    pub after_pause: bool,
}

/// Contractions come apart, and the words of a number come together.
pub fn tokenize(text: &str) -> Vec<Word> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        let number = r"(?:(?-u:\B)[-.])?[0-9]+(?:[:.,/][0-9]+)*(?:(?i-u:st|nd|rd|th)(?-u:\b))?";
        let initials = r"[A-Za-z](?:\.[A-Za-z](?-u:\b))+\.?";
        let word = r"[\p{L}\p{M}]+(?:['’`]\p{L}+)*";
        Regex::new(&format!(r"{number}|{initials}|{word}|[%°&\p{{N}}]")).expect("a constant")
    });
    let mut words = Vec::new();
    let mut end = 0;
    for (start, written) in split(text, |c| SIGNS.contains(c)) {
        for piece in PIECE.find_iter(written) {
            let span = start + piece.start()..start + piece.end();
            let mut after_pause = text[end..span.start].contains(PAUSES);
            end = span.end;
            for letters in spell_out(piece.as_str()).split_whitespace() {
                words.push(Word {
                    letters: letters.into(),
                    number: None,
                    span: span.clone(),
                    after_pause,
                });
                after_pause = false;
            }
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
        (subject @ ("what" | "how" | "where" | "who" | "when" | "it" | "that" | "there"), "s") => {
            format!("{subject} is")
        }
        (who, "re") => format!("{who} are"),
        (who, "ll") => format!("{who} will"),
        (who, "ve") => format!("{who} have"),
        (who, "d") => format!("{who} would"),
        ("i", "m") => "i am".into(),
        _ => plain.replace(['\'', '.'], ""),
    }
}

#[test]
fn written_words_become_the_words_that_were_said() {
    for (text, said) in [
        ("At 7:30pm, or 8 p.m.", "at 7:30 pm or 8 pm"),
        ("Don’t go under -5° or 1,000%", "do not go under -5 degrees or 1,000 percent"),
        ("twenty-five R&B snake_case 3-4", "25 r and b snake case 3 4"),
    ] {
        let letters: Vec<_> = tokenize(text).into_iter().map(|word| word.letters).collect();
        assert_eq!(letters.join(" "), said);
    }
}
