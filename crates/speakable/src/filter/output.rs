//! Joins what is kept, so that what was dropped leaves no stray spaces or marks.

use crate::symbols::{CLOSERS, is_stop, is_unspaced};

const LONGEST_WORD: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Output {
    text: String,
    last: Option<char>,
    /// The last character that was neither a space nor a closing quote or bracket.
    last_mark: Option<char>,
    last_word: String,
    /// Written only if more follows on this line.
    owed: &'static str,
    /// Something was dropped since the last character.
    gap: bool,
}

impl Output {
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub fn is_untouched(&self) -> bool {
        self.last.is_none()
    }

    pub fn opens_line(&self) -> bool {
        matches!(self.last, None | Some('\n'))
    }

    pub fn opens_sentence(&self) -> bool {
        self.opens_line() || self.last_mark.is_some_and(is_stop)
    }

    /// In lower case; empty if punctuation followed it.
    pub fn last_word(&self) -> &str {
        if self.last_mark.is_some_and(char::is_alphanumeric) { &self.last_word } else { "" }
    }

    pub fn put(&mut self, c: char) {
        let is_mark = is_stop(c) || ",;:".contains(c);
        let follows_mark = self.last_mark.is_some_and(|c| is_stop(c) || ",;:".contains(c));
        if self.gap && is_mark && (self.opens_line() || follows_mark) {
            return;
        }
        let joins = |c: char| c.is_alphanumeric() && !is_unspaced(c);
        let touches = self.last.is_some_and(|c| joins(c) || ".!?,;:".contains(c));
        match std::mem::take(&mut self.owed) {
            "" if self.gap && joins(c) && touches => self.write(' '),
            _ if self.gap && is_mark => {}
            ", " if follows_mark => self.write(' '),
            owed => owed.chars().for_each(|c| self.write(c)),
        }
        self.gap = false;
        self.write(c);
    }

    /// Only the space at the very start is dropped.
    pub fn copy(&mut self, c: char) {
        if !(c.is_whitespace() && self.is_untouched()) {
            self.write(c);
        }
    }

    pub fn put_all(&mut self, text: &str) {
        text.chars().for_each(|c| if c == ' ' { self.space(c, false) } else { self.put(c) });
    }

    /// Prose gets its space at once, since that tells the segmenter that a word is whole.
    pub fn space(&mut self, c: char, may_wait: bool) {
        if self.last.is_none_or(char::is_whitespace) || !self.owed.is_empty() {
            return;
        }
        if may_wait { self.owed = " " } else { self.write(if c == '\t' { ' ' } else { c }) }
    }

    pub fn next_cell(&mut self) {
        if !self.opens_line() {
            self.owed = ", ";
        }
    }

    pub fn leave_gap(&mut self) {
        self.gap = true;
    }

    pub fn end_sentence(&mut self) {
        let is_open = |c: char| c.is_alphanumeric() && !is_unspaced(c) || "%°".contains(c);
        if self.last_mark.is_some_and(is_open) && self.last.is_some_and(|c| !c.is_whitespace()) {
            self.write('.');
        }
    }

    pub fn end_line(&mut self) {
        self.owed = "";
        self.gap = false;
        if !self.opens_line() {
            self.write('\n');
        }
    }

    fn write(&mut self, c: char) {
        if c.is_alphanumeric() {
            if !self.last.is_some_and(char::is_alphanumeric) {
                self.last_word.clear();
            }
            if self.last_word.len() < LONGEST_WORD {
                self.last_word.extend(c.to_lowercase());
            }
        }
        if !c.is_whitespace() && !CLOSERS.contains(c) {
            self.last_mark = Some(c);
        }
        self.last = Some(c);
        self.text.push(c);
    }
}
