//! What a skill is given when words fit one of its intents.

use std::ops::Deref;

use antiphon_language::grammar::{Reading, Utterance};

use crate::{intent::Intent, matcher::Matcher, scene::Scene};

/// None if the words turn out not to be this request.
pub type Meaning = fn(&Heard) -> Option<Intent>;

/// Puts what they stand for in the place of words such as "that day", before anything is read.
pub type Speller = fn(&str, &Scene) -> Option<String>;

/// Reads a whole utterance by itself, after every template has failed.
pub type Reader = fn(&Utterance, &Scene) -> Option<Intent>;

/// Takes words off a request and reads the rest, as for "in ten minutes". None changes nothing.
pub type Reviser = fn(&Draft) -> Option<Intent>;

#[derive(Clone, Copy)]
pub struct Draft<'a> {
    /// The reading of all the words, if they have one without a guess at a name.
    pub plain: Option<&'a Intent>,
    pub utterance: &'a Utterance<'a>,
    pub scene: &'a Scene<'a>,
    pub matcher: &'a Matcher,
}

/// It derefs to the reading, which has the slots.
pub struct Heard<'a> {
    pub reading: &'a Reading<'a>,
    /// Its language is the one that was spoken. Replies are in the scene's.
    pub utterance: &'a Utterance<'a>,
    pub scene: &'a Scene<'a>,
    /// For a request inside this one.
    pub matcher: &'a Matcher,
}

impl<'a> Deref for Heard<'a> {
    type Target = Reading<'a>;

    fn deref(&self) -> &Self::Target {
        self.reading
    }
}
