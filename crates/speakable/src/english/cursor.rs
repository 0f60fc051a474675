//! A place in a text that remembers how far ahead it has looked.

use std::{cell::Cell, sync::OnceLock};

use crate::symbols::is_letter_or_digit;

/// What one rule reads of a run of digits. The rest is another number.
pub const LONGEST_NUMBER: usize = 64;

/// Entries are parted by `|`. Each is its spellings, parted by `,`, and then `=` and its words.
pub struct Table {
    source: &'static str,
    entries: OnceLock<Vec<(&'static str, &'static str)>>,
}

impl Table {
    pub const fn new(source: &'static str) -> Self {
        Self { source, entries: OnceLock::new() }
    }

    /// Longest first. An entry with no `=` is said as it is written.
    fn entries(&self) -> &[(&'static str, &'static str)] {
        self.entries.get_or_init(|| {
            let mut entries = Vec::new();
            for entry in self.source.split('|') {
                match entry.rsplit_once('=') {
                    Some((keys, words)) => entries.extend(keys.split(',').map(|key| (key, words))),
                    None => entries.extend(entry.split(',').map(|key| (key, key))),
                }
            }
            entries.sort_by_key(|(key, _)| usize::MAX - key.len());
            entries
        })
    }
}

/// A method that returns None has not moved.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    pub at: usize,
    /// The byte after the last one looked at; beyond the text if its end was.
    reach: &'a Cell<usize>,
    pub style: Style,
    /// The byte after the last dot that ended an abbreviation but not its sentence.
    pub inner_dot: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    /// 01/02/2026 is in February.
    pub day_first: bool,
    /// More text may follow.
    pub unfinished: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize, reach: &'a Cell<usize>, style: Style) -> Self {
        Self { text, at, reach, style, inner_dot: None }
    }

    fn look(&self, bytes: usize) {
        self.reach.set(self.reach.get().max(self.at + bytes));
    }

    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    /// Rules must treat the text's start as they treat a space or a comma, since the segmenter
    /// may cut there.
    pub fn previous(&self) -> Option<char> {
        self.text[..self.at].chars().next_back()
    }

    /// The digits that end here, and the character before them.
    pub fn digits_behind(&self) -> (Option<char>, &'a str) {
        let behind = self.since(0).bytes().rev().take(LONGEST_NUMBER);
        let start = self.at - behind.take_while(u8::is_ascii_digit).count();
        (self.text[..start].chars().next_back(), self.since(start))
    }

    pub fn peek(&self) -> Option<char> {
        self.look(1);
        self.text[self.at..].chars().next()
    }

    pub fn sees(&self, test: impl Fn(char) -> bool) -> bool {
        self.peek().is_some_and(test)
    }

    pub fn one(&mut self, test: impl Fn(char) -> bool) -> Option<char> {
        self.peek().filter(|&c| test(c)).inspect(|c| self.at += c.len_utf8())
    }

    pub fn any_of(&mut self, chars: &str) -> Option<char> {
        self.one(|c| chars.contains(c))
    }

    /// From one to `most` characters that pass.
    pub fn run(&mut self, most: usize, test: impl Fn(char) -> bool) -> Option<&'a str> {
        let start = self.at;
        let count = (0..most).take_while(|_| self.one(&test).is_some()).count();
        (count > 0).then(|| self.since(start))
    }

    pub fn eat(&mut self, literal: &str) -> Option<()> {
        let rest = &self.text.as_bytes()[self.at..];
        let same = rest.iter().zip(literal.as_bytes()).take_while(|(a, b)| a == b).count();
        self.look((same + 1).min(literal.len()));
        (same == literal.len()).then(|| self.at += same)
    }

    pub fn space(&mut self) -> Option<()> {
        self.run(3, |c| matches!(c, ' ' | '\u{A0}' | '\u{2009}' | '\u{202F}')).map(drop)
    }

    pub fn word_end(&self) -> Option<()> {
        (!self.sees(is_letter_or_digit)).then_some(())
    }

    /// A whole run of digits, if it has a length in `lengths`.
    pub fn digits(&mut self, lengths: std::ops::RangeInclusive<usize>) -> Option<&'a str> {
        self.attempt(|c| {
            let digits = c.run(lengths.end() + 1, |c| c.is_ascii_digit())?;
            lengths.contains(&digits.len()).then_some(digits)
        })
    }

    /// The words for the longest entry that stands here, and is not the start of a longer word.
    pub fn entry(&mut self, table: &Table) -> Option<&'static str> {
        let first = *self.peek()?.encode_utf8(&mut [0; 4]).as_bytes().first()?;
        let mut entries = table.entries().iter().filter(|(key, _)| key.as_bytes()[0] == first);
        entries.find_map(|&(key, words)| {
            self.attempt(|c| {
                c.eat(key)?;
                let whole = !key.ends_with(char::is_alphabetic) || !c.sees(char::is_alphabetic);
                whole.then_some(words)
            })
        })
    }

    /// Whether the text stops partway through an entry.
    pub fn may_become(&self, table: &Table) -> bool {
        let rest = &self.text[self.at..];
        self.style.unfinished && table.entries().iter().any(|(key, _)| key.starts_with(rest))
    }

    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        rule(&mut trial).inspect(|_| *self = trial)
    }

    pub fn ahead<T>(&self, rule: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        rule(&mut { *self }).is_some()
    }

    /// `rule`, after a space.
    pub fn spaced<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.attempt(|c| c.space().and_then(|()| rule(c)))
    }

    /// `rule`, after a space or none.
    pub fn near<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.attempt(|c| {
            c.space();
            rule(c)
        })
    }

    /// `rule`, after `literal`.
    pub fn after<T>(
        &mut self,
        literal: &str,
        rule: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.attempt(|c| c.eat(literal).and_then(|()| rule(c)))
    }
}
