//! Where an utterance may be cut, and the words of a pack's `turns.yaml` that bear on its parts.

use std::{collections::HashMap, ops::Range, sync::Arc};

use antiphon_language::{
    Language, PerLanguage,
    grammar::{Phrasebook, Utterance, folded, tokens},
};

/// What follows these stays in the last.
const MAX_CLAUSES: usize = 8;

pub struct Words {
    pub joiners: Phrasebook<()>,
    pub conditions: Phrasebook<()>,
    pub limits: Phrasebook<()>,
    pub taking_back: Phrasebook<()>,
    pub waiting: Phrasebook<()>,
    pub forbidding: Phrasebook<()>,
    pub negating: Phrasebook<()>,
    pub not_forbidding: Phrasebook<()>,
    pub reasons: Phrasebook<()>,
    pub remarks: Phrasebook<()>,
    pub courtesies: Phrasebook<()>,
    pub determiners: Phrasebook<()>,
    /// A verb's form in an order, by the letters of its form after a negation.
    pub affirmed: HashMap<String, String>,
}

impl Words {
    pub fn of(language: Language) -> Arc<Self> {
        static KEPT: PerLanguage<Words> = PerLanguage::new();
        KEPT.get(language, || {
            let book = |names: &[&str]| {
                let lists = names.iter().flat_map(|name| language.words(name));
                Phrasebook::new(lists.map(|phrase| (phrase, ())))
            };
            let affirmed: HashMap<String, String> =
                language.section("turns", "affirmed").unwrap_or_default();
            Self {
                joiners: book(&["turns.joiners"]),
                conditions: book(&["turns.conditions"]),
                limits: book(&["turns.conditions", "turns.limits", "common.negations"]),
                taking_back: book(&["turns.taking_back"]),
                waiting: book(&["turns.waiting"]),
                forbidding: book(&["turns.forbidding"]),
                negating: match language.is_complete() {
                    true => book(&["turns.negating"]),
                    false => book(&["common.negations"]),
                },
                not_forbidding: book(&["turns.not_forbidding"]),
                reasons: book(&["turns.reasons"]),
                remarks: book(&["turns.remarks"]),
                courtesies: book(&[
                    "turns.courtesies",
                    "turns.asides",
                    "common.closings",
                    "common.openings",
                ]),
                determiners: book(&["turns.determiners"]),
                affirmed: affirmed.into_iter().map(|(from, to)| (folded(&from), to)).collect(),
            }
        })
    }
}

pub struct Clause {
    /// From its first word to its last.
    pub span: Range<usize>,
    /// A word such as "and" comes before it, and not only punctuation.
    pub is_joined: bool,
}

pub fn clauses(utterance: &Utterance, words: &Words) -> Vec<Clause> {
    let joiners = spans(utterance, &words.joiners);
    let (mut all, mut is_joined) = (Vec::<Clause>::new(), false);
    for token in tokens(utterance.text) {
        if joiners.iter().any(|joiner| joiner.contains(&token.span.start)) {
            is_joined = true;
            continue;
        }
        let starts_one = (is_joined || token.after_pause) && all.len() < MAX_CLAUSES;
        match all.last_mut() {
            Some(last) if !starts_one => last.span.end = token.span.end,
            _ => all.push(Clause { span: token.span, is_joined }),
        }
        is_joined = false;
    }
    all
}

pub fn spans(utterance: &Utterance, phrases: &Phrasebook<()>) -> Vec<Range<usize>> {
    utterance.find(phrases).into_iter().map(|(span, ())| span).collect()
}

/// What is left once the phrases that it begins with are taken off. None if it begins with none.
pub fn after<'a>(utterance: &Utterance<'a>, phrases: &Phrasebook<()>) -> Option<&'a str> {
    let (found, mut end) = (spans(utterance, phrases), 0);
    for token in utterance.tokens() {
        if token.span.start < end {
            continue;
        }
        let here = found.iter().filter(|span| span.start == token.span.start);
        match here.map(|span| span.end).max() {
            Some(further) => end = further,
            None => return (end > 0).then(|| &utterance.text[token.span.start..]),
        }
    }
    (end > 0).then_some("")
}

/// Whether the words of `phrase` stand in `text`, one after another.
pub fn holds(text: &str, phrase: &[String]) -> bool {
    !phrase.is_empty() && letters(text).windows(phrase.len()).any(|run| run == phrase)
}

pub fn letters(text: &str) -> Vec<String> {
    tokens(text).into_iter().map(|token| token.letters).collect()
}
