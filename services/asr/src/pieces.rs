//! Pieces to text, for SentencePiece and byte-level vocabularies.

use std::collections::HashMap;

use anyhow::Context;
use serde::Deserialize;

/// The parts of `tokenizer.json` that decoding needs.
#[derive(Deserialize)]
pub struct Tokenizer {
    model: Model,
    added_tokens: Vec<Added>,
    decoder: Option<Spelling>,
}

#[derive(Deserialize)]
struct Spelling {
    r#type: String,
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

pub struct Pieces(HashMap<u32, Box<[u8]>>);

impl Pieces {
    pub fn new(tokenizer: Tokenizer) -> Self {
        let byte_level = tokenizer.decoder.is_some_and(|spelling| spelling.r#type == "ByteLevel");
        let read = if byte_level { unprinted } else { bytes };
        let pieces = tokenizer.model.vocab.into_iter().map(|(piece, id)| (id, read(&piece)));
        let mut pieces: HashMap<_, _> = pieces.collect();
        for added in tokenizer.added_tokens.iter().filter(|added| added.special) {
            pieces.remove(&added.id);
        }
        Self(pieces)
    }

    /// From lines of a piece and its number. The last number, which is the blank, comes too.
    pub fn from_list(list: &str) -> anyhow::Result<(Self, u32)> {
        let (mut pieces, mut blank) = (HashMap::new(), None);
        for (index, line) in list.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let entry = line.trim_end().rsplit_once(' ');
            let (piece, id) = (entry.and_then(|(piece, id)| Some((piece, id.parse().ok()?))))
                .with_context(|| format!("line {} is not a piece and a number", index + 1))?;
            let special = piece.starts_with('<') && piece.ends_with('>') && !piece.contains("0x");
            pieces.extend((!special).then(|| (id, bytes(piece))));
            blank = blank.max(Some(id));
        }
        Ok((Self(pieces), blank.context("it is empty")?))
    }

    /// None for a marker.
    pub fn bytes(&self, token: u32) -> Option<&[u8]> {
        self.0.get(&token).map(|piece| &**piece)
    }

    pub fn text(&self, tokens: &[u32]) -> String {
        let pieces = tokens.iter().filter_map(|&token| self.bytes(token));
        let bytes: Vec<u8> = pieces.flatten().copied().collect();
        let text: String = bytes.utf8_chunks().map(|chunk| chunk.valid()).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// A byte-level vocabulary spells each unprintable byte as a letter from U+0100 on.
fn unprinted(piece: &str) -> Box<[u8]> {
    let byte = |letter: char| match u32::from(letter) {
        code @ 0x100..=0x120 => code - 0x100,
        code @ 0x121..=0x142 => code - 0x121 + 0x7f,
        0x143 => 0xad,
        code => code,
    };
    piece.chars().map(|letter| byte(letter) as u8).collect()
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
        let pieces = Pieces::new(serde_json::from_str(tokenizer).unwrap());
        assert_eq!(pieces.text(&[0, 1, 2, 3, 4, 99, 3]), "A café");
    }

    #[test]
    fn byte_level_pieces_may_split_a_letter() {
        let tokenizer = r#"{"added_tokens": [], "decoder": {"type": "ByteLevel"},
            "model": {"vocab": {"Ġs": 0, "ÃŃ": 1, "Ġä¸": 2, "Ĭ": 3}}}"#;
        let pieces = Pieces::new(serde_json::from_str(tokenizer).unwrap());
        assert_eq!(pieces.text(&[0, 1, 2, 3]), "sí 上");
    }
}
