//! Ends a reply after a number of sentences.

use crate::{
    breaks::{Break, places},
    rules::Rules,
    symbols::{WIDE_STOPS, is_stop},
};

/// How much of an unfinished sentence is kept in order to judge its dots.
const KEPT: usize = 300;

/// Passes clean text on at once, up to the end of the last sentence allowed.
#[derive(Clone, Debug)]
pub struct SentenceLimit {
    left: usize,
    rules: Rules,
    /// The end of the sentence in progress, and how much of that has been passed on.
    text: String,
    passed: usize,
}

impl SentenceLimit {
    /// Zero is no limit.
    pub fn new(most: usize, rules: Rules) -> Self {
        let left = if most == 0 { usize::MAX } else { most };
        Self { left, rules, text: String::new(), passed: 0 }
    }

    /// It holds back only what seems to lie beyond the limit, so nothing is owed at the end.
    /// The price is that a word may slip past while it still looks like the 25 of "Dec. 25".
    pub fn admit(&mut self, clean_text: &str) -> String {
        if self.left == usize::MAX {
            return clean_text.to_owned();
        }
        let mut admitted = String::new();
        let ends_word = |c: char| c.is_whitespace() || WIDE_STOPS.contains(c);
        for piece in clean_text.split_inclusive(ends_word) {
            if !self.is_reached() {
                self.text.push_str(piece);
                self.pass(&mut admitted);
            }
        }
        admitted
    }

    pub fn is_reached(&self) -> bool {
        self.left == 0
    }

    fn pass(&mut self, admitted: &mut String) {
        while !self.is_reached() {
            // A quotation mark may yet follow "Hello!".
            let whole =
                |end| end < self.text.len() || self.text.ends_with(|c| WIDE_STOPS.contains(c));
            let may_stop = self.text.contains(|c| is_stop(c) || c == '\n');
            let stop = places(if may_stop { &self.text } else { "" }, true, &self.rules)
                .find(|place| place.strength == Break::Sentence && whole(place.end));
            let until = match &stop {
                Some(stop) if self.left == 1 || stop.certain => stop.end,
                _ => self.text.len(),
            };
            admitted.push_str(self.text.get(self.passed..until).unwrap_or_default());
            self.passed = self.passed.max(until);
            let Some(stop) = stop.filter(|stop| stop.certain) else {
                return self.shorten();
            };
            self.left -= 1;
            self.forget(stop.end);
        }
    }

    /// A cut just anywhere could turn "Dec. 25" into a sentence's end.
    fn shorten(&mut self) {
        if self.passed > 2 * KEPT {
            let old = self.text.floor_char_boundary(self.passed - KEPT);
            let cut =
                places(&self.text, true, &self.rules).take_while(|place| place.end <= old).last();
            self.forget(cut.map_or(old, |place| place.end));
        }
    }

    fn forget(&mut self, bytes: usize) {
        self.text.drain(..bytes);
        self.passed -= bytes;
    }
}
