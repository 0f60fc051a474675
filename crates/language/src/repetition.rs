//! A model that is asked to go on with a reply may start it again. This drops what it repeats.

use crate::{Language, words};

/// Fewer words in common than this are chance.
const LEAST_REPEATED: usize = 3;
const SENTENCE_ENDS: [char; 4] = ['.', '!', '?', '\n'];

#[derive(Default)]
pub struct Repetition {
    /// What was written before; empty once the new text has got past it.
    written: String,
    held: String,
    /// For the text that follows what is repeated word for word.
    rephrasing: Option<Rephrasing>,
}

impl Repetition {
    pub fn of(written: &str) -> Self {
        let said = Vec::from_iter(topic_words(written));
        let rephrasing = (!said.is_empty()).then_some(Rephrasing { said, held: String::new() });
        Self { written: written.trim_start().into(), held: String::new(), rephrasing }
    }

    /// The part of the model's text so far that is surely new.
    pub fn filter(&mut self, text: &str) -> String {
        let text = self.without_copy(text);
        let Some(rephrasing) = &mut self.rephrasing else { return text };
        let fresh = rephrasing.first_news(&text);
        self.rephrasing.take_if(|_| fresh.is_some());
        fresh.unwrap_or_default()
    }

    /// What was held back when the text ended, unless it is a repetition.
    pub fn end(&mut self) -> String {
        let last = self.rephrasing.take().filter(|last| !last.repeats(&last.held));
        last.map(|last| last.held).unwrap_or_default()
    }

    fn without_copy(&mut self, text: &str) -> String {
        if self.written.is_empty() {
            return text.into();
        }
        self.held.push_str(text);
        let again = self.held.trim_start();
        let pairs = again.chars().zip(self.written.chars());
        let same: usize =
            pairs.take_while(|(new, old)| new == old).map(|(c, _)| c.len_utf8()).sum();
        let fresh = if same == self.written.len() {
            self.rephrasing = None;
            &again[same..]
        } else if same == again.len() {
            return String::new();
        } else {
            let whole_words = again[..same].rfind(char::is_whitespace).unwrap_or(0);
            let repeats = again[..whole_words].split_whitespace().count() >= LEAST_REPEATED;
            if repeats { &again[whole_words..] } else { &self.held }
        };
        let fresh = fresh.to_owned();
        self.written.clear();
        fresh
    }
}

/// Drops each sentence that only puts what was said in another order. One with any new word of
/// substance stays, since that word may be what matters.
struct Rephrasing {
    said: Vec<String>,
    /// The sentence that is being written.
    held: String,
}

impl Rephrasing {
    /// None for as long as everything may be a repetition.
    fn first_news(&mut self, text: &str) -> Option<String> {
        self.held += text;
        loop {
            // Only what a space follows is known to be a whole word, or the end of a sentence.
            let mut spaces = self.held.match_indices(char::is_whitespace).map(|(at, _)| at);
            let end = spaces.find(|&at| self.held[..at].ends_with(SENTENCE_ENDS));
            let whole = &self.held[..end.or(self.held.rfind(char::is_whitespace))?];
            if self.has_news(whole) || (end.is_some() && !self.repeats(whole)) {
                return Some(std::mem::take(&mut self.held));
            }
            self.held.drain(..end?);
        }
    }

    fn has_news(&self, text: &str) -> bool {
        topic_words(text).any(|word| !self.said.contains(&word))
    }

    fn repeats(&self, sentence: &str) -> bool {
        !self.has_news(sentence) && topic_words(sentence).count() >= LEAST_REPEATED
    }
}

/// The words that show what a text is about, without their commonest endings.
fn topic_words(text: &str) -> impl Iterator<Item = String> {
    let common = Language::ENGLISH.words("common.untelling");
    words::parts(text).into_iter().filter(|word| !common.contains(word)).map(|word| {
        let stem = ["ing", "ed", "s"].iter().find_map(|ending| word.strip_suffix(ending));
        stem.filter(|stem| stem.len() > 2).unwrap_or(&word).to_owned()
    })
}

#[test]
fn only_what_is_new_gets_through_however_it_is_split() {
    let (cut, whole) =
        (" The old café has", "The capital of France is Paris. It lies on the Seine.");
    for (written, again, fresh) in [
        (cut, " been working.", " been working."),
        (cut, "The old café has been working.", " been working."),
        (cut, " The old café had a fire.", " had a fire."),
        (cut, " The owner says so.", " The owner says so."),
        (whole, " Paris is France's capital. It is large.", " It is large."),
        (whole, " Paris is the capital of France, and it lies on the Seine.", ""),
        (whole, " Paris is not the capital of France.", " Paris is not the capital of France."),
        ("Add two cups of flour.", " Then add two cups of sugar.", " Then add two cups of sugar."),
        ("France is large. Its capital is the pride of", " France.", " France."),
    ] {
        for split in (0..again.len()).filter(|&at| again.is_char_boundary(at)) {
            let mut repetition = Repetition::of(written);
            let (first, second) = again.split_at(split);
            let kept = repetition.filter(first) + &repetition.filter(second) + &repetition.end();
            assert_eq!(kept, fresh);
        }
    }
}
