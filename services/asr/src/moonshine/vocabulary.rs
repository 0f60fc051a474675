//! Tokens to text, for a SentencePiece vocabulary with byte fallback.

use std::collections::HashMap;

use serde::Deserialize;

/// The parts of `tokenizer.json` that decoding needs.
#[derive(Deserialize)]
pub struct Tokenizer {
    model: Model,
    added_tokens: Vec<Added>,
}

#[derive(Deserialize)]
struct Model {
    vocab: HashMap<String, u32>,
}

#[derive(Deserialize)]
struct Added {
    id: u32,
    special: bool,
}

pub struct Vocabulary(HashMap<u32, Box<[u8]>>);

impl Vocabulary {
    pub fn new(tokenizer: Tokenizer) -> Self {
        let pieces = tokenizer.model.vocab.into_iter().map(|(piece, id)| (id, bytes(&piece)));
        let mut pieces: HashMap<_, _> = pieces.collect();
        for added in tokenizer.added_tokens.iter().filter(|added| added.special) {
            pieces.remove(&added.id);
        }
        Self(pieces)
    }

    pub fn text(&self, tokens: &[u32]) -> String {
        let pieces = tokens.iter().filter_map(|token| self.0.get(token));
        let bytes: Vec<u8> = pieces.flatten().copied().collect();
        let text: String = bytes.utf8_chunks().map(|chunk| chunk.valid()).collect();
        text.split_whitespace().map(modernised).collect::<Vec<_>>().join(" ")
    }
}

/// The model learnt some spellings from old books.
fn modernised(word: &str) -> String {
    let letters = word.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    match letters.trim_end_matches("'s") {
        "to-day" | "to-night" | "to-morrow" => word.replacen('-', "", 1),
        _ => word.to_owned(),
    }
}

fn bytes(piece: &str) -> Box<[u8]> {
    let hex = piece.strip_prefix("<0x").and_then(|rest| rest.strip_suffix('>'));
    match hex.and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
        Some(byte) => Box::new([byte]),
        None => piece.replace('▁', " ").into_bytes().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_and_bytes_become_text_and_special_or_broken_tokens_vanish() {
        let tokenizer = r#"{"added_tokens": [{"id": 0, "special": true}],
            "model": {"vocab": {"<s>": 0, "▁A": 1, "▁caf": 2, "<0xC3>": 3, "<0xA9>": 4}}}"#;
        let vocabulary = Vocabulary::new(serde_json::from_str(tokenizer).unwrap());
        assert_eq!(vocabulary.text(&[0, 1, 2, 3, 4, 99, 3]), "A café");
    }

    #[test]
    fn old_spellings_are_modernised() {
        let words = ["To-day's", "to-night?", "day-to-day", "to-do"].map(modernised);
        assert_eq!(words, ["Today's", "tonight?", "day-to-day", "to-do"]);
    }
}
