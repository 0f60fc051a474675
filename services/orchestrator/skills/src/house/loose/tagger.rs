//! Telling what each word of an utterance is.

use std::ops::Range;

use antiphon_intents::{Mentioned, Name, Scene};
use antiphon_language::grammar::{NameLists, Token, Utterance, folded, pack_grammar};

use super::{
    lexicon::{
        Lexicon, MAX_PHRASE_TOKENS,
        Mark::{self, *},
    },
    nicknames::{main_light, translated},
    senses::{leads, settle},
    word::Word,
};
use crate::house::{finder::Finder, kinds, request::Deed};

/// A thing may be called "Good Night", "Bright" or "Office Temperature". This is when such a name
/// is taken before the lexicon's words.
#[derive(Clone, Copy, PartialEq)]
pub enum NamesWin {
    IfLonger,
    IfAsLong,
    Never,
}

/// What can be found in an utterance. Each range is of tokens.
pub struct Tagger<'a> {
    utterance: &'a Utterance<'a>,
    lexicon: &'a Lexicon,
    scene: &'a Scene<'a>,
    /// How each token is looked up.
    keys: Vec<String>,
    things: Vec<Range<usize>>,
    nouns: Vec<(Range<usize>, Mark)>,
    colors: Vec<(Range<usize>, Mark)>,
}

impl<'a> Tagger<'a> {
    pub fn new(utterance: &'a Utterance<'a>, lexicon: &'a Lexicon, scene: &'a Scene<'a>) -> Self {
        let tokens = utterance.tokens();
        // "One" and "un" are more than numbers.
        let key = |token: &Token| match &utterance.text[token.span.clone()] {
            text if token.number.is_some() && text.starts_with(char::is_alphabetic) => folded(text),
            _ => token.letters.clone(),
        };
        let keys = Vec::from_iter(tokens.iter().map(key));
        let run = |span: Range<usize>| {
            let first = tokens.iter().position(|it| it.span.start == span.start)?;
            let last = tokens.iter().rposition(|it| it.span.end == span.end)?;
            // "The light's on" is not "the lights on".
            let is_clitic = lexicon.senses(&keys[last]).iter().any(|it| it.contains(&Clitic));
            let is_cut = tokens.get(first + 1..=last)?.iter().any(|token| token.after_pause);
            (!is_clitic && !is_cut).then_some(first..last + 1)
        };
        let (mut things, mut nouns) = (Vec::new(), Vec::new());
        for mention in scene.names.mentions(utterance) {
            match mention.of {
                Mentioned::Thing => things.extend(run(mention.span)),
                _ => nouns.extend(run(mention.span).map(|run| (run, Place))),
            }
        }
        // What goes on a list is dictated, so only a template can tell where it ends.
        let kinds = kinds::said_in(utterance).into_iter();
        nouns.extend(kinds.filter_map(|(span, word)| Some((run(span)?, Kind(word)))));
        let grammar = pack_grammar(utterance.language);
        let colors = grammar.find("house_color", utterance, &NameLists::default());
        let colors = Vec::from_iter(colors.into_iter().filter_map(|found| {
            let deed = match found.slot.value.as_f64() {
                Some(kelvin) => Deed::Kelvin(kelvin as u32),
                None => Deed::Color(found.slot.value.as_str()?.into()),
            };
            Some((run(found.slot.span)?, Look(deed)))
        }));
        Self { utterance, lexicon, scene, keys, things, nouns, colors }
    }

    /// From left to right, the longest phrase is taken.
    pub fn words(&self, names_win: NamesWin) -> Vec<Word> {
        let (mut words, mut at) = (Vec::new(), 0);
        let finder = Finder::of(self.scene);
        let said = self.nouns.iter().filter(|(_, mark)| *mark == Place);
        let said =
            said.flat_map(|(run, _)| finder.places(&self.word(run.clone(), Vec::new()).text));
        let mut places = Vec::from_iter(said);
        if places.is_empty() {
            places = finder.places(self.scene.room);
        }
        while at < self.keys.len() {
            let is_leading = self.utterance.tokens()[at].after_pause || leads(&words);
            let (end, marks) = self.phrase(at, is_leading);
            let name = self.things.iter().filter(|run| run.start == at).map(|run| run.end).max();
            let is_plain = marks.iter().all(|it| matches!(it, Kind(_) | Place | Part));
            let name = name.filter(|name| match names_win {
                NamesWin::IfLonger => *name > end || *name == end && is_plain,
                NamesWin::IfAsLong => *name >= end,
                NamesWin::Never => false,
            });
            match name {
                Some(name) => self.name(at..name, &mut words),
                None => {
                    let is_of_a_light =
                        self.nouns.iter().any(|(run, mark)| run.start == end && is_a_light(mark));
                    let word = self.word(at..end, marks);
                    let own =
                        is_of_a_light.then(|| main_light(&word, &places, self.scene)).flatten();
                    words.push(own.unwrap_or_else(|| translated(word, &places, self.scene)));
                }
            }
            at = name.unwrap_or(end);
        }
        for at in (0..words.len()).rev() {
            settle(at, &mut words, self.scene.names);
        }
        words
    }

    /// The end of the longest phrase that starts here, and the marks of all of its senses.
    fn phrase(&self, at: usize, is_leading: bool) -> (usize, Vec<Mark>) {
        let tokens = self.utterance.tokens();
        let found = self.nouns.iter().chain(&self.colors).filter(|(run, _)| run.start == at);
        let mut senses = Vec::from_iter(found.map(|(run, mark)| (run.end, mark.clone())));
        senses.extend(tokens[at].number.map(|number| (at + 1, Number(number))));
        let ends = (at + 1..=tokens.len()).take(MAX_PHRASE_TOKENS);
        for end in ends.take_while(|end| *end == at + 1 || !tokens[end - 1].after_pause) {
            let all = self.lexicon.senses(&self.keys[at..end].join(" ")).iter();
            let fitting = all.filter(|marks| is_leading || !marks.contains(&Leading));
            senses.extend(fitting.flatten().map(|mark| (end, mark.clone())));
        }
        // "Get the coffee" must not be taken out of "get the coffee machine going".
        let splits = |end: usize| {
            let mut runs = self.things.iter().chain(self.nouns.iter().map(|(run, _)| run));
            runs.any(|run| at < run.start && run.start < end && end < run.end)
        };
        senses.retain(|(end, _)| !splits(*end));
        let Some(end) = senses.iter().map(|(end, _)| *end).max() else {
            return (at + 1, Vec::from_iter(self.guess(at)));
        };
        (end, senses.into_iter().filter(|it| it.0 == end).map(|(_, mark)| mark).collect())
    }

    /// For a word that no list has as it stands: "bedrooms", "Küchenlicht", "desk".
    fn guess(&self, at: usize) -> Option<Mark> {
        let name = Name::of_words(vec![self.keys[at].clone()]);
        match kinds::split(&name, self.utterance.language) {
            Some((word, _)) => Some(Kind(word)),
            None if self.utterance.language.words("house.places").contains(&self.keys[at]) => {
                Some(Part)
            }
            None if !self.scene.names.has_word(&self.keys[at]) => None,
            None => Some(if self.scene.names.places(&name).is_empty() { Part } else { Place }),
        }
    }

    /// A whole name keeps its places and kinds, which "the kitchen and hall lights" shares.
    fn name(&self, run: Range<usize>, words: &mut Vec<Word>) {
        let mut at = run.start;
        while at < run.end {
            let inside = self.nouns.iter().filter(|(it, _)| it.start == at && it.end <= run.end);
            let longest = inside.max_by_key(|(it, _)| it.end);
            let (end, mark) = longest.map_or((at + 1, Part), |(it, mark)| (it.end, mark.clone()));
            words.push(self.word(at..end, vec![mark, Named]));
            at = end;
        }
    }

    fn word(&self, run: Range<usize>, marks: Vec<Mark>) -> Word {
        let tokens = &self.utterance.tokens()[run];
        let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
        Word { marks, text: self.utterance.text[span].into(), after_pause: tokens[0].after_pause }
    }
}

fn is_a_light(mark: &Mark) -> bool {
    matches!(mark, Kind(word) if word.kinds.iter().all(|it| it.domain == "light"))
}
