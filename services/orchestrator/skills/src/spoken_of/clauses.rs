//! A turn as clauses of marked words. One clause may hold the request, and another what it is about.

use std::ops::Range;

use antiphon_intents::{Draft, Intent, Scene};
use antiphon_language::{
    grammar::{Phrasebook, Token, Utterance, tokens},
    times,
};

use crate::{
    sums::SUM_TOOLS,
    support::tagged::{Lexicon, Word, has},
    timers::label::is_in,
};

static LEXICON: Lexicon = Lexicon::new("casual", "marks");
/// A longer turn is talk.
const MAX_WORDS: usize = 32;

pub struct Talk<'a> {
    pub utterance: &'a Utterance<'a>,
    /// Those of a length have the mark `length`.
    pub words: Vec<Word>,
    pub clauses: Vec<Range<usize>>,
    /// In seconds.
    pub lengths: Vec<(Range<usize>, u64)>,
}

impl<'a> Talk<'a> {
    pub fn of(utterance: &'a Utterance<'a>) -> Option<Self> {
        let language = utterance.language;
        (language.is_english() && utterance.tokens().len() <= MAX_WORDS).then_some(())?;
        let goes_on = |_: &Token, next: &Token| {
            let is_a_year = next.number.is_some_and(|it| it >= 1900.0);
            (!next.after_pause || is_a_year) && !is_in(next, "casual.new_clause", language)
        };
        let span = |words: &[Token]| words[0].span.start..words[words.len() - 1].span.end;
        let clauses = tokens(utterance.text).chunk_by(goes_on).map(span).collect();
        let mut talk =
            Self { utterance, words: LEXICON.words(utterance), clauses, lengths: Vec::new() };
        if talk.has("unit") {
            talk.lengths = times::lengths(utterance);
            for (span, _) in talk.lengths.clone() {
                talk.mark(&span, "length");
            }
        }
        talk.mark_hedges();
        Some(talk)
    }

    /// The conditions and limits of any request, but for those that have another use here.
    fn mark_hedges(&mut self) {
        let (utterance, language) = (self.utterance, self.utterance.language);
        for list in ["turns.conditions", "turns.limits"] {
            for (span, ()) in utterance.find(&Phrasebook::of_list(language, list)) {
                let said = utterance.text[span.clone()].to_lowercase();
                let is_a_repeat = || {
                    times::mentions(utterance)
                        .iter()
                        .any(|(at, when)| at.contains(&span.start) && when.repeat.is_some())
                };
                let has_a_use = has(self.within(&span), "later earlier once except mending")
                    || language.words("casual.new_clause").contains(&said)
                    || is_a_repeat();
                if !has_a_use {
                    self.mark(&span, "hedge");
                }
            }
        }
    }

    pub fn has(&self, marks: &str) -> bool {
        self.words.iter().any(|word| word.is(marks))
    }

    pub fn mark(&mut self, span: &Range<usize>, marks: &str) {
        let inside = self.words.iter_mut().filter(|word| span.contains(&word.span.start));
        inside.for_each(|word| word.mark(marks));
    }

    pub fn within(&self, span: &Range<usize>) -> &[Word] {
        let [start, end] =
            [span.start, span.end].map(|at| self.words.partition_point(|it| it.span.start < at));
        &self.words[start..end]
    }

    pub fn quote(&self, words: &[Word]) -> &'a str {
        let ends = words.first().zip(words.last());
        ends.map_or("", |(first, last)| &self.utterance.text[first.span.start..last.span.end])
    }

    /// What its clauses ask for by themselves. A reading of the whole must not swallow those.
    pub fn requests(&self, draft: &Draft) -> Vec<Intent> {
        let alone = &Scene { last_calls: &[], ..*draft.scene };
        let text = self.utterance.text;

        // "Forget that one" is for whichever skill the rest is about.
        let only_points = |words: &[Word]| {
            words.iter().all(Word::is_known)
                && has(words, "it")
                && has(words, "cancel skip pause resume restart")
        };
        let is_one = self.clauses.len() == 1;
        let clauses = self.clauses.iter().filter(|it| is_one || !only_points(self.within(it)));
        let pieces = clauses.flat_map(|it| text[it.clone()].split(" and "));
        let pieces = pieces.filter(|_| !is_one || text.contains(" and "));
        let read = pieces.filter_map(|piece| draft.matcher.request(piece, alone));
        // "Half six" is no sum here.
        let asks = |it: &Intent| it.calls().any(|call| !SUM_TOOLS.contains(&&*call.name));
        read.filter(|it| asks(it) || it.follow_up().is_some()).collect()
    }
}
