//! A word, with what the search needs to know of it worked out once.

use crate::{
    lexicon::{NEGATIONS, PADDING, SMALL, Word},
    sound,
};

/// Heard exactly, one of these makes it safe to forgive a slip in another word.
const SUBJECTS: &str = "timer timers reminder light lights brightness volume music temperature \
    weather status";
/// What a subject or a value counts for, as proof.
pub const STRONG: u8 = 4;
/// And any other telling word, or a name.
pub const PLAIN: u8 = 2;

#[derive(Clone, Debug)]
pub struct Token {
    pub letters: String,
    sound: String,
    kinds: u32,
    /// As proof, when heard exactly. Padding has none.
    pub weight: u8,
    pub is_number: bool,
    is_negation: bool,
}

impl Token {
    pub fn of(word: &Word) -> Self {
        Self {
            letters: word.letters.clone(),
            sound: word.sound.clone(),
            kinds: sound::kinds(&word.sound),
            weight: match word {
                _ if word.is(PADDING) => 0,
                _ if word.is(SMALL) && !word.is("all") => 1,
                _ if word.is(SUBJECTS) => STRONG,
                _ => PLAIN,
            },
            is_number: word.number.is_some(),
            is_negation: word.is(NEGATIONS),
        }
    }

    /// How much proof it takes to believe that this was heard for `wanted`, if it can have been.
    pub fn doubt(&self, wanted: &Self) -> Option<u8> {
        if !wanted.can_sound_like(self.kinds) || self.is_negation {
            return None;
        }
        // "Deactivate" is no slip for "activate".
        let prefix = self.letters.strip_suffix(&*wanted.letters);
        let prefix = prefix.or(wanted.letters.strip_suffix(&*self.letters));
        if prefix.is_some_and(|prefix| ["un", "de", "re", "dis"].contains(&prefix)) {
            return None;
        }
        doubt(&self.sound, &wanted.sound, if self.kinds == wanted.kinds { 0.34 } else { 0.25 })
    }

    /// A word's last sound is the one most often lost or gained.
    pub fn differs_in_ending(&self, wanted: &Self) -> bool {
        let ending = self.letters.strip_prefix(&*wanted.letters);
        let ending = ending.or(wanted.letters.strip_prefix(&*self.letters));
        wanted.letters.len() > 3
            && ending.is_some_and(|ending| ["s", "d", "ed", "r"].contains(&ending))
    }

    /// The same, for this and the next word together: "time or" for "timer".
    pub fn doubt_with(&self, next: &Self, wanted: &Self) -> Option<u8> {
        let fits = self.sound.len() + next.sound.len() <= wanted.sound.len() + 1
            && wanted.can_sound_like(self.kinds | next.kinds)
            && !(self.is_negation || next.is_negation || next.is_number);
        fits.then(|| doubt(&[&*self.sound, &next.sound].concat(), &wanted.sound, 0.2))?
    }

    fn can_sound_like(&self, kinds: u32) -> bool {
        !self.is_number && (self.kinds ^ kinds).count_ones() <= 2
    }
}

fn doubt(heard: &str, wanted: &str, share: f32) -> Option<u8> {
    sound::gap(heard, wanted, share, 1.5).map(|gap| (16.0 * gap).ceil() as u8)
}
