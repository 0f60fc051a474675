//! A reply's words, and those of them that are not yet cut into segments for the voice.

use std::collections::VecDeque;

use antiphon_speakable::{Break, Rules, Segmenter};

use super::script::Segment;

pub struct Text {
    rules: Rules,
    all: String,
    passages: VecDeque<Passage>,
    /// What the model is still adding to; None between passages.
    growing: Option<Segmenter>,
}

/// Words that are complete, and so are spoken without waiting for what follows.
struct Passage {
    words: Segmenter,
    filler: bool,
}

impl Text {
    pub fn new(rules: Rules) -> Self {
        Self { rules, all: String::new(), passages: VecDeque::new(), growing: None }
    }

    pub fn start_over(&mut self) {
        *self = Self::new(self.rules.clone());
    }

    pub fn all(&self) -> &str {
        &self.all
    }

    pub fn write(&mut self, words: &str) {
        if words.is_empty() {
            return;
        }
        let follows_a_passage = self.growing.is_none() && !self.all.is_empty();
        let needs_space = follows_a_passage && !words.starts_with(char::is_whitespace);
        let growing = self.growing.get_or_insert_with(|| Segmenter::new(self.rules.clone()));
        for piece in [if needs_space { " " } else { "" }, words] {
            self.all.push_str(piece);
            growing.push(piece);
        }
    }

    /// `held` follows what has been written, and may never be said.
    pub fn foresee(&mut self, held: &str) {
        if let Some(growing) = &mut self.growing {
            growing.foresee(held);
        }
    }

    /// Ends a passage with these words.
    pub fn say(&mut self, words: &str) {
        self.write(words);
        self.close_passage(false);
    }

    /// Adds a passage that only fills a wait.
    pub fn fill(&mut self, words: &str) {
        self.write(words);
        self.close_passage(true);
    }

    pub fn has_passages(&self) -> bool {
        !self.passages.is_empty()
    }

    pub fn drop_spent_passages(&mut self) {
        self.passages.retain(|passage| !passage.words.is_empty());
    }

    /// The next segment, if it ends at least as well as `weakest`.
    pub fn cut(&mut self, weakest: Break) -> Option<Segment> {
        let (words, filler) = match self.passages.front_mut() {
            Some(passage) => (&mut passage.words, passage.filler),
            None => (self.growing.as_mut()?, false),
        };
        Some(Segment { text: words.take(weakest)?, filler, ..Segment::default() })
    }

    fn close_passage(&mut self, filler: bool) {
        let mut words = self.growing.take().unwrap_or_default();
        words.end();
        self.passages.push_back(Passage { words, filler });
    }
}
