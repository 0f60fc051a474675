//! The words that stand for something that was just spoken of: "it", "the gym one".

use std::ops::Range;

use antiphon_intents::{Draft, Intent, Scene};
use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Phrasebook, Token, Utterance, tokens},
    times,
};

use super::slots::MAX_LABEL_WORDS;
use crate::timers::label::is_in;

#[derive(Clone, Copy, PartialEq)]
pub enum Pointer {
    /// "It", "that one".
    Same,
    /// "Them", "both".
    All,
    /// "The gym one", "the one on Friday".
    Picked,
    /// "Set one for six".
    New,
}

pub struct Pointing<'a> {
    pub pointer: Pointer,
    /// Without an exclamation before it, or a reason.
    pub request: &'a str,
    span: Range<usize>,
    /// The reason has a time or a condition, which may bear on the request.
    is_hedged: bool,
}

impl<'a> Pointing<'a> {
    /// None also if the words around the request ask for something themselves.
    pub fn of(draft: &Draft<'a>) -> Option<Self> {
        let Utterance { text, language, .. } = *draft.utterance;
        let (request, asides) = without_asides(text, language)?;
        let (pointer, span) = pointer(request, language)?;
        let alone = &Scene { last_calls: &[], ..*draft.scene };
        let is_a_request =
            |aside: &&str| draft.matcher.request(aside, alone).is_some_and(|it| !it.is_refusal());
        let hedges = |aside: &&str| {
            Said::new(aside, language).has_any(&["turns.limits", "turns.conditions"])
                || !times::mentions(&Utterance::new(aside, language)).is_empty()
        };
        let is_hedged = asides.iter().any(hedges);
        (!asides.iter().any(is_a_request)).then_some(Self { pointer, request, span, is_hedged })
    }

    /// The request, with these words in the place of those that point.
    pub fn spelt_out(&self, noun: &str) -> String {
        let (before, after) = self.sides();
        [before, noun, after].concat()
    }

    /// The words before those that point, and after.
    pub fn sides(&self) -> (&'a str, &'a str) {
        (&self.request[..self.span.start], &self.request[self.span.end..])
    }

    /// A change is asked about first if its reason may speak against it.
    pub fn weighed(&self, intent: Intent, draft: &Draft) -> Intent {
        let is_doubtful = self.is_hedged && draft.matcher.acts(&intent);
        match intent {
            Intent::Call(call) if is_doubtful => Intent::Doubt(call),
            other => other,
        }
    }
}

/// The clauses from the first that is no aside to the last, and the reasons around them.
fn without_asides(text: &str, language: Language) -> Option<(&str, Vec<&str>)> {
    let mut words = tokens(text);
    let tag = words.pop_if(|word| is_in(word, "timers.tags", language));
    let text = tag.map_or(text, |tag| text[..tag.span.start].trim_end_matches([' ', ',']));
    let goes_on =
        |_: &Token, next: &Token| !next.after_pause && !is_in(next, "timers.because", language);
    let clause = |words: &[Token]| words[0].span.start..words[words.len() - 1].span.end;
    let clauses = Vec::from_iter(words.chunk_by(goes_on).map(clause));
    let said = |span: &Range<usize>| Said::new(&text[span.clone()], language);
    let is_a_reason = |span: &Range<usize>| {
        let said = said(span);
        (said.begins("timers.reasons") || said.begins("timers.because"))
            && !said.begins("timers.no_reasons")
    };
    let is_the_request = |span: &Range<usize>| {
        !is_a_reason(span) && !said(span).is_only(&["timers.exclamations"], &[])
    };
    let first = clauses.iter().position(is_the_request)?;
    let last = clauses.iter().rposition(is_the_request)?;
    let end = if last + 1 == clauses.len() { text.len() } else { clauses[last].end };
    let asides = clauses[..first].iter().chain(&clauses[last + 1..]).filter(|it| is_a_reason(it));
    Some((&text[clauses[first].start..end], asides.map(|span| &text[span.clone()]).collect()))
}

fn pointer(text: &str, language: Language) -> Option<(Pointer, Range<usize>)> {
    let (utterance, words) = (Utterance::new(text, language), tokens(text));
    let is = |word: Option<&Token>, list| word.is_some_and(|it| is_in(it, list, language));
    let stand_in = |(at, word): (usize, &Token)| {
        let (before, next) = (&words[..at], words.get(at + 1));
        if !is(Some(word), "timers.stand_ins") || is(next, "timers.counted") {
            return None;
        } else if is(before.last(), "timers.before_a_new_one") {
            return Some((Pointer::New, word.span.clone()));
        }
        let mut name = before.iter().rev().take(MAX_LABEL_WORDS + 1);
        let is_picked = !is(before.last(), "timers.before_a_number")
            && name.any(|it| is(Some(it), "timers.before_a_pick"));
        is_picked.then(|| (Pointer::Picked, word.span.clone()))
    };
    let phrase = |(pointer, list)| {
        let phrases = Phrasebook::of_list(language, list);
        let spans = utterance.find(&phrases).into_iter().map(|(span, _)| span);
        Some((pointer, spans.min_by_key(|it| (it.start, usize::MAX - it.end))?))
    };
    let pronouns = [(Pointer::Same, "timers.the_same"), (Pointer::All, "timers.them_all")];
    words.iter().enumerate().find_map(stand_in).or_else(|| pronouns.into_iter().find_map(phrase))
}
