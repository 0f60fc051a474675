//! Text as a recogniser writes it, piece by piece, folded into the graph's letters.

use super::{
    Ending, Sayable,
    automaton::{Automaton, DEAD, START, StateId},
    ending,
    stacks::Dictation,
};
use crate::grammar::{
    search::MAX_RESPACED,
    tokens::{NUMBER_END, NUMBER_START, SYMBOLS, letters},
};

/// A place after some text. It means something only to the walker that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cursor {
    state: StateId,
    last: Last,
    /// Spaces inside a template's words: "night light".
    splits: u8,
    /// The first bytes of a letter, and then zeros.
    unfinished: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Last {
    Space,
    /// Punctuation, or a symbol that is a word by itself.
    Mark,
    Letter,
    Digit,
    /// A point or a comma after a digit, which may be for decimals.
    Point,
}

/// Hold one for a whole search. What it works out is kept for the next.
pub struct Walker<'a> {
    sayable: &'a Sayable,
    dictation: Dictation,
    /// None only while it is dropped.
    automaton: Option<Automaton>,
}

impl<'a> Walker<'a> {
    pub(super) fn new(sayable: &'a Sayable, dictation: Dictation) -> Self {
        let kept = sayable.kept[dictation as usize].lock().take();
        let automaton = kept.or_else(|| Some(Automaton::new(sayable.graph.clone(), dictation)));
        Self { sayable, dictation, automaton }
    }

    pub fn start(&self) -> Cursor {
        Cursor { state: START, last: Last::Space, splits: 0, unfinished: [0; 4] }
    }

    /// None if no command goes on so. A piece is UTF-8, and may start or end inside a letter.
    pub fn step(&mut self, mut cursor: Cursor, piece: &[u8]) -> Option<Cursor> {
        for &byte in piece {
            let had = cursor.unfinished.iter().position(|it| *it == 0)?;
            cursor.unfinished[had] = byte;
            match str::from_utf8(&cursor.unfinished[..=had]) {
                Ok(whole) => cursor = self.past(cursor, whole.chars().next()?)?,
                Err(error) if error.error_len().is_none() => {}
                Err(_) => return None,
            }
        }
        Some(cursor)
    }

    /// Whether the text may end here.
    pub fn is_whole(&mut self, cursor: Cursor) -> bool {
        let state = self.closed(cursor);
        cursor.unfinished[0] == 0 && self.automaton().state(state).is_whole
    }

    /// How much it has worked out so far, in items of some tens of bytes.
    pub fn size(&self) -> usize {
        self.automaton.as_ref().map_or(0, Automaton::size)
    }

    pub(super) fn ending(&mut self, cursor: Cursor) -> Ending {
        let state = self.closed(cursor);
        ending::of(self.automaton(), state)
    }

    fn automaton(&mut self) -> &mut Automaton {
        self.automaton.as_mut().expect("it is there until the drop")
    }

    /// With any number ended.
    fn closed(&mut self, cursor: Cursor) -> StateId {
        match cursor.last {
            Last::Digit | Last::Point => self.automaton().step(cursor.state, NUMBER_END, false),
            _ => cursor.state,
        }
    }

    fn past(&mut self, mut cursor: Cursor, written: char) -> Option<Cursor> {
        cursor.unfinished = [0; 4];
        match (cursor.last, written) {
            (Last::Digit, '.' | ',') => cursor.last = Last::Point,
            (last, '0'..='9') => {
                match last {
                    Last::Digit => {}
                    Last::Point => cursor.state = self.automaton().step(cursor.state, '.', false),
                    _ => cursor = self.past_letter(cursor, NUMBER_START, true),
                }
                cursor.state = self.automaton().step(cursor.state, written, false);
                cursor.last = Last::Digit;
            }
            (_, 'a'..='z' | 'A'..='Z') => {
                cursor = self.past_letter(cursor, written.to_ascii_lowercase(), false);
            }
            _ if written.is_alphanumeric() || SYMBOLS.contains(written) => {
                let is_symbol = SYMBOLS.contains(written);
                for letter in letters(written.encode_utf8(&mut [0; 4])).chars() {
                    cursor = self.past_letter(cursor, letter, is_symbol);
                }
                cursor.last = if is_symbol { Last::Mark } else { cursor.last };
            }
            // An accent that is written apart.
            (_, '\u{300}'..='\u{36F}') => {}
            (last, _) => {
                let is_spaced = last == Last::Space || written.is_whitespace();
                cursor.state = self.closed(cursor);
                cursor.last = if is_spaced { Last::Space } else { Last::Mark };
            }
        }
        (cursor.state != DEAD && usize::from(cursor.splits) <= MAX_RESPACED).then_some(cursor)
    }

    fn past_letter(&mut self, cursor: Cursor, letter: char, stands_apart: bool) -> Cursor {
        let (from, automaton) = (self.closed(cursor), self.automaton());
        let splits = cursor.last == Last::Space && !automaton.has_gap(from);
        Cursor {
            state: automaton.step(from, letter, stands_apart || cursor.last != Last::Letter),
            last: Last::Letter,
            splits: cursor.splits + u8::from(splits),
            ..cursor
        }
    }
}

impl Drop for Walker<'_> {
    fn drop(&mut self) {
        if let Some(automaton) = self.automaton.take().filter(Automaton::is_worth_keeping) {
            *self.sayable.kept[self.dictation as usize].lock() = Some(automaton);
        }
    }
}
