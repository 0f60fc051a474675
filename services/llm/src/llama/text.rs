//! Turning tokens' bytes into a reply's text.

/// The words that the voice needs before it can start.
const FIRST_PHRASE_WORDS: usize = 4;

#[derive(Default)]
pub struct Text {
    /// The start of a character whose other bytes are in the next token.
    unfinished: Vec<u8>,
    words_begun: usize,
    in_word: bool,
}

impl Text {
    /// The whole characters that `bytes` add. A reply never starts with white space.
    pub fn push(&mut self, bytes: &[u8]) -> String {
        let bytes = [&std::mem::take(&mut self.unfinished), bytes].concat();
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            self.unfinished = chunk.invalid().to_vec();
        }
        if self.words_begun == 0 {
            text = text.trim_start().into();
        }
        for in_word in text.chars().map(|character| !character.is_whitespace()) {
            self.words_begun += usize::from(in_word && !self.in_word);
            self.in_word = in_word;
        }
        text
    }

    /// A word is known to be whole only when the next begins.
    pub fn has_first_phrase(&self) -> bool {
        self.words_begun > FIRST_PHRASE_WORDS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_are_joined_wherever_tokens_split_them() {
        let reply = "Héloïse 说 🎉 ok";
        for size in 1..6 {
            let mut text = Text::default();
            let bytes = [b"\n ", reply.as_bytes()].concat();
            assert_eq!(bytes.chunks(size).map(|piece| text.push(piece)).collect::<String>(), reply);
            assert!(!text.has_first_phrase());
            assert_eq!(text.push(b"\xff\xe8 then"), " then");
            assert!(text.has_first_phrase());
        }
    }
}
