//! What is to be played and where, from the words that follow the verb.

use std::ops::RangeInclusive;

use antiphon_intents::{Mentioned, Scene};
use antiphon_language::{cues::Said, grammar::Utterance};

use crate::{
    house::request::{Place, Target},
    support::tagged::{Lexicon, Word, has},
};

static LEXICON: Lexicon = Lexicon::new("media", "lexicon");
/// Home Assistant's class for a radio station.
pub const STATION: &str = "channel";
/// The marks of words that say what sort of thing is wanted, and Home Assistant's classes for them.
const CLASSES: [(&str, Option<&str>); 7] = [
    ("station", Some(STATION)),
    ("playlist", Some("playlist")),
    ("album", Some("album")),
    ("artist", Some("artist")),
    ("podcast", Some("podcast")),
    ("track", Some("track")),
    ("music", None),
];
const SORTS: &str = "station playlist album artist podcast track music";
/// With one of these, the words are about something to listen to.
pub const CUES: &str = "station playlist album artist podcast track music genre radio service";

/// The FM band, in megahertz.
const FREQUENCIES: RangeInclusive<f64> = 76.0..=108.0;

/// A number such as 95.5 is a station.
pub fn words_of(said: &Utterance) -> Vec<Word> {
    let mut words = LEXICON.words(said);
    let is_a_frequency = |number: f64| number.fract() != 0.0 && FREQUENCIES.contains(&number);
    for word in words.iter_mut().filter(|word| word.number.is_some_and(is_a_frequency)) {
        word.mark("radio frequency");
    }
    words
}

#[derive(Clone, Debug, Default)]
pub struct Wish {
    /// Empty for "some music" or "the radio".
    pub query: String,
    pub class: Option<String>,
    pub target: Target,
    /// Its words show that it is something to listen to.
    pub has_a_cue: bool,
}

/// Some of an utterance's words.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub said: &'a Utterance<'a>,
    pub words: &'a [Word],
}

impl<'a> Phrase<'a> {
    pub fn text(self) -> &'a str {
        let ends = self.words.first().zip(self.words.last());
        ends.map_or("", |(first, last)| self.said.quote(first.span.start..last.span.end))
    }

    /// Stations are listed as "Radio 4", however that is said.
    fn with_digits(self) -> String {
        let written = |word: &Word| match word.number {
            Some(number) => number.to_string(),
            None => self.said.quote(word.span.clone()).into(),
        };
        let is_spelt = |word: &Word| {
            word.number.is_some() && self.said.text[word.span.clone()].contains(char::is_alphabetic)
        };
        match self.words.iter().any(is_spelt) {
            true => Vec::from_iter(self.words.iter().map(written)).join(" "),
            false => self.text().into(),
        }
    }

    /// A capital shows that a word belongs to a title: "Don't Stop Me Now".
    fn is_loose(self, word: &Word, marks: &str) -> bool {
        let text = &self.said.text[word.span.clone()];
        let is_shouted = !self.said.text.contains(char::is_lowercase);
        word.is(marks)
            && (word.span.start == 0 || is_shouted || !text.starts_with(char::is_uppercase))
    }

    fn after(mut self, marks: &str) -> Self {
        while let [first, rest @ ..] = self.words
            && self.is_loose(first, marks)
        {
            self.words = rest;
        }
        self
    }

    pub fn before(mut self, marks: &str) -> Self {
        while let [rest @ .., last] = self.words
            && self.is_loose(last, marks)
        {
            self.words = rest;
        }
        self
    }

    /// Without a last "in the kitchen" or "on the TV", which is the target.
    pub fn placed(self, scene: &Scene) -> (Self, Target) {
        let all = self.before("closing");
        let Some((last, rest)) = all.words.split_last() else { return (all, Target::default()) };
        let places = [("here", Place::Here), ("everywhere", Place::Everywhere)];
        if let Some((_, place)) = places.into_iter().find(|(it, _)| all.is_loose(last, it)) {
            return (
                Self { words: rest, ..all }.before("in the"),
                Target { place, ..<_>::default() },
            );
        }
        let mentions = scene.names.mentions(self.said).into_iter();
        let mut mentions = Vec::from_iter(mentions.filter(|it| it.span.end == last.span.end));
        mentions.sort_by_key(|it| (it.span.start, it.of == Mentioned::Thing));
        let placed = mentions.into_iter().find_map(|mention| {
            let count = all.words.iter().position(|word| word.span.start == mention.span.start)?;
            let lead = Self { words: &all.words[..count], ..all }.before("the");
            let (_, words) = lead.words.split_last().filter(|(word, _)| word.is("in"))?;
            let named = self.said.text[mention.span].to_owned();
            let target = match mention.of {
                Mentioned::Thing => Target { name: Some(named), ..Target::default() },
                _ => Target { place: Place::Named(named), ..Target::default() },
            };
            Some((Self { words, ..all }, target))
        });
        // A room that the house lacks is no part of the title, and no reason to play elsewhere.
        let elsewhere = || {
            let named = &self.said.text[last.span.clone()];
            let [words @ .., into, article] = rest else { return None };
            let is_a_room = self.said.language.words("media.rooms").iter().any(|it| it == named);
            (is_a_room && into.is("in") && article.is("the")).then(|| {
                let target = Target { place: Place::Named(named.into()), ..Target::default() };
                (Self { words, ..all }, target)
            })
        };
        placed.or_else(elsewhere).unwrap_or((all, Target::default()))
    }

    /// "Play a game", "play it cool", "play outside", and "mets la table", whose verb is also that
    /// for playing music. A title that begins in the same way is told by its capital.
    pub fn is_no_title(self) -> bool {
        let (text, language) = (self.after("lead").text(), self.said.language);
        let (all, own) = (Said::new(self.said.text, language), Said::new(text, language));
        let has_capitals = |text: &str| text.contains(char::is_uppercase);
        let begins_as_talk = own.begins("media.no_titles") && !text.starts_with(char::is_uppercase);
        let is_a_pastime =
            own.is_only(&["media.pastimes"], &["common.articles", "media.playmates"]);
        let is_put =
            all.has("media.putting") && has_capitals(self.said.text) && !has_capitals(text);
        self.words.is_empty()
            || is_a_pastime
            || all.has("media.skips")
            || !has(self.words, CUES) && (begins_as_talk || is_put)
    }

    /// "The Sound of Music" is a title, and no sort of thing.
    fn is_a_sort(self, word: &Word) -> bool {
        let has_capitals =
            || self.said.language.section("media", "capitalises_nouns") == Some(true);
        self.is_loose(word, SORTS) || word.is(SORTS) && has_capitals()
    }

    pub fn wish(self, target: Target) -> Wish {
        let has_a_cue = has(self.words, CUES);
        let mut rest = self.before("closing").after("lead");
        if let [words @ .., last] = rest.words
            && last.is("service")
        {
            rest.words = words;
        }
        let mut class = None;
        // "The song Yesterday", "my workout playlist", "some jazz music".
        let opened = rest.after("lead the vague");
        if let [first, words @ ..] = opened.words
            && rest.is_a_sort(first)
        {
            let is_theirs = words.first().is_some_and(|word| rest.is_loose(word, "by"));
            class = class_of(first).filter(|_| !is_theirs || first.is("playlist podcast station"));
            rest = Self { words, ..rest }.after("by called");
        } else if rest.words.len() < self.words.len() {
            rest = rest.after("by");
        }
        while let [words @ .., last] = rest.words
            && rest.is_a_sort(last)
        {
            // "A Beatles song" is no song of that name.
            class = class.or(class_of(last).filter(|_| !last.is("track")));
            rest = Self { words, ..rest }.after("lead the");
        }
        if has(rest.words, "radio") && !has(rest.words, "by") {
            (class, rest) = (Some(STATION), rest.after("the"));
        }
        let is_named = class == Some("playlist") && has(rest.words, "favorite");
        let is_vague = |word: &Word| {
            word.is("radio") && word.number.is_none()
                || rest.is_a_sort(word)
                || rest.is_loose(word, "vague lead the by in")
        };
        let query = match class {
            _ if rest.words.iter().all(is_vague) && !is_named => String::new(),
            Some(STATION) => rest.with_digits(),
            _ => rest.text().into(),
        };
        Wish { query, class: class.map(Into::into), target, has_a_cue }
    }
}

fn class_of(word: &Word) -> Option<&'static str> {
    CLASSES.into_iter().find(|(mark, _)| word.is(mark))?.1
}
