//! What "it" may stand for in the talk beside a request: "the cake's out, cancel that timer".

use std::ops::Range;

use antiphon_language::{
    Language,
    grammar::{Token, Utterance, tokens},
};

use super::clauses::{is_in, verb};
use crate::{names::Mentioned, scene::Scene};

const AFTER_A_PRONOUN: [&str; 3] = ["turns.framing", "turns.finite", "turns.labelled"];

#[derive(PartialEq)]
pub struct Referent<'a> {
    /// Without its article.
    pub words: &'a str,
    /// The house has a thing of that name.
    pub is_named: bool,
}

/// The words of a request that point at something.
pub struct Pointer<'a> {
    request: &'a str,
    span: Range<usize>,
}

impl<'a> Pointer<'a> {
    pub fn of(request: &'a str, language: Language) -> Option<Self> {
        let words = tokens(request);
        let is = |at: usize, list| words.get(at).is_some_and(|it| is_in(it, list, language));
        let span = (0..words.len()).filter(|&at| is(at, "turns.pronouns")).find_map(|at| {
            let own = words[at].span.clone();
            match words.get(at + 1).filter(|it| !it.after_pause && is(at, "turns.demonstratives")) {
                Some(next) if is(at + 1, "turns.stand_ins") => Some(own.start..next.span.end),
                // "That song" is whole, and "that timer" lacks its name.
                Some(_) if !AFTER_A_PRONOUN.iter().any(|list| is(at + 1, list)) => None,
                _ => Some(own),
            }
        })?;
        Some(Self { request, span })
    }

    /// The request, with the thing in the place of the pronoun.
    pub fn spelt_out(&self, referent: &Referent, language: Language) -> String {
        let article = language.words("turns.determiners").first().map_or("", |it| it);
        let (before, after) = (&self.request[..self.span.start], &self.request[self.span.end..]);
        format!("{before}{article} {}{after}", referent.words)
    }
}

/// The likeliest is first: a thing in the house, then an object, then the subject.
pub fn referents<'a>(statement: &'a str, scene: &Scene) -> Vec<Referent<'a>> {
    let (language, words) = (scene.language, tokens(statement));
    let mut named = scene.names.mentions(&Utterance::new(statement, language));
    let people = || scene.house.iter().filter(|it| it.domain() == "person");
    let is_a_person = |name: &str| people().any(|it| it.name.eq_ignore_ascii_case(name));
    named.retain(|it| it.of == Mentioned::Thing && !is_a_person(&statement[it.span.clone()]));
    let named = named.into_iter().max_by_key(|it| it.span.len());
    let named = named.map(|it| Referent { words: &statement[it.span], is_named: true });

    let verb = verb(&words, language).unwrap_or(0);
    let opens = |at: &usize| is_in(&words[*at], "turns.before_a_thing", language);
    let objects = (verb..words.len()).filter(opens).map(|at| &words[at + 1..]);
    let subject = &words[..verb];
    let article = subject.iter().take_while(|it| is_in(it, "turns.framing", language)).count();
    let mut phrases = Vec::from_iter(objects.filter_map(|it| thing(it, language)));
    // With no article, whoever does something to a thing is likely a person.
    if article > 0 || phrases.is_empty() {
        phrases.extend(thing(&subject[article..], language));
    }
    let mut all = Vec::from_iter(named);
    for words in phrases.into_iter().map(|span| &statement[span]) {
        if !all.iter().any(|known| known.words.contains(words)) {
            all.push(Referent { words, is_named: false });
        }
    }
    all
}

/// The noun phrase that the words start with. In "a jar of honey" it is the honey that counts.
fn thing(words: &[Token], language: Language) -> Option<Range<usize>> {
    let is = |word: &Token, list| is_in(word, list, language);
    let is_inside = |word: &&Token| {
        is(word, "turns.joiners")
            || is(word, "turns.clitics")
            || !is(word, "turns.framing") && !is(word, "turns.finite")
    };
    let run = &words[..words.iter().take_while(is_inside).count()];
    let is_a_measure = words.get(run.len()).is_some_and(|it| is(it, "turns.of"));
    let is_a_noun = |word: &&Token| !is(word, "turns.joiners") && !is(word, "turns.clitics");
    let (first, last) = (run.first().filter(is_a_noun)?, run.iter().rfind(is_a_noun)?);
    (!is_a_measure).then_some(first.span.start..last.span.end)
}
