//! Telling by its form whether a clause may be a request, or is only talk.

use std::ops::Range;

use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Token, tokens},
};

/// Of a subject such as "the man next door".
const MAX_SUBJECT_WORDS: usize = 5;
/// With no verb, more words than this are too much to pass over.
const MAX_FRAGMENT_WORDS: usize = 4;
const COURTESIES: [&str; 8] = [
    "turns.courtesies",
    "turns.asides",
    "turns.exclamations",
    "turns.lead_ins",
    "turns.tails",
    "turn_taking.murmurs",
    "common.openings",
    "common.closings",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// "Oh dear", "there's a love".
    Courtesy,
    /// It has a subject and a verb: "the cake's out".
    Statement,
    /// A few words with neither: "peace at last".
    Fragment,
    /// An order, a question, or anything else that must be accounted for.
    Other,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Range<usize>,
    /// Without its lead-ins and tails.
    pub core: Range<usize>,
    pub form: Form,
    /// Nothing but its own verb sets it apart from the talk before it.
    pub is_run_on: bool,
}

pub fn is_in(word: &Token, list: &str, language: Language) -> bool {
    language.words(list).contains(&word.letters)
}

/// Empty in a language whose pack lacks the words.
pub fn clauses(text: &str, language: Language) -> Vec<Clause> {
    if language.words("turns.subjects").is_empty() {
        return Vec::new();
    }
    let (words, mut all) = (tokens(text), Vec::new());
    let (mut start, mut is_run_on) = (0, false);
    for at in 1..=words.len() {
        let cut = match words.get(at) {
            Some(word) if !word.after_pause => cut(text, &words[start..at], &words[at..], language),
            _ => Some(Cut::Marked),
        };
        if let Some(cut) = cut {
            all.push(Clause { is_run_on, ..clause(text, &words[start..at], language) });
            (start, is_run_on) = (at, cut == Cut::RunOn);
        }
    }
    all
}

#[derive(PartialEq)]
enum Cut {
    Marked,
    RunOn,
}

fn span(words: &[Token]) -> Range<usize> {
    words.first().zip(words.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// Whether a clause ends between these words, though no punctuation says so.
fn cut(text: &str, before: &[Token], rest: &[Token], language: Language) -> Option<Cut> {
    if before.len() < 2 || !rest[0].after_space || is_in(before.last()?, "turns.binding", language)
    {
        return None;
    }
    let next = Said::new(&text[span(rest)], language);
    let is_after_talk = || clause(text, before, language).form == Form::Statement;
    let points = || rest.get(1).is_some_and(|it| is_in(it, "turns.pronouns", language));
    match () {
        () if next.begins("turns.before_a_reason") => Some(Cut::Marked),
        () if next.begins("turns.before_a_request") && is_after_talk() => Some(Cut::Marked),
        () if next.begins("turns.verbs") && points() && is_after_talk() => Some(Cut::RunOn),
        () => None,
    }
}

fn clause(text: &str, words: &[Token], language: Language) -> Clause {
    let said = |words: &[Token]| Said::new(&text[span(words)], language);
    let all = said(words);
    if all.is_only(&COURTESIES, &[]) {
        let span = span(words);
        return Clause { core: span.clone(), span, form: Form::Courtesy, is_run_on: false };
    }
    let opened = all.after(&["turns.lead_ins"]);
    let urged = opened.after(&["turns.urging", "turns.lead_ins"]);
    let opened = if urged.begins("turns.verbs") { urged } else { opened };
    let rest = &words[words.len().saturating_sub(opened.words().len().max(1))..];
    let is_a_tail = |at: &usize| said(&rest[*at..]).is_only(&["turns.tails"], &[]);
    let core = &rest[..(1..rest.len()).find(is_a_tail).unwrap_or(rest.len())];
    let form = form(&said(core), language);
    Clause { span: span(words), core: span(core), form, is_run_on: false }
}

fn form(said: &Said, language: Language) -> Form {
    let asking = ["turns.asking", "turns.wishes", "common.polite_openings"];
    let bearing = ["turns.conditions", "turns.limits", "turns.forbidding", "turns.verbs"];
    let begins = |lists: &[&str]| lists.iter().any(|list| said.begins(list));
    match () {
        () if said.begins("turns.without_a_subject") => Form::Statement,
        () if begins(&asking) || begins(&bearing) => Form::Other,
        () if verb(said.words(), language).is_some() => Form::Statement,
        () if said.words().len() > MAX_FRAGMENT_WORDS || said.begins("turns.attaching") => {
            Form::Other
        }
        () => Form::Fragment,
    }
}

/// Where a statement's subject ends.
pub fn verb(words: &[Token], language: Language) -> Option<usize> {
    let is = |at: usize, list| words.get(at).is_some_and(|it| is_in(it, list, language));
    if is(0, "turns.subjects") && words.len() > 1 {
        return Some(1);
    }
    let is_inflected = |at: usize| {
        let endings = language.words("turns.verb_endings");
        words.get(at).is_some_and(|it| endings.iter().any(|ending| it.letters.ends_with(ending)))
    };
    // "The cake's out" has a verb, and "Mia's room" has none.
    let is_contracted = |at: usize| {
        is(at, "turns.clitics") && (is(at + 1, "turns.framing") || is_inflected(at + 1))
    };
    (1..words.len().min(MAX_SUBJECT_WORDS + 1))
        .find(|&at| is(at, "turns.finite") || is_contracted(at))
}
