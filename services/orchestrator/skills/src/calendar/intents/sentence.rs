//! A sentence as words with roles. A word that has none is part of a title.

use std::ops::Range;

use antiphon_language::{
    Language,
    grammar::{Utterance, tokens},
    times::{self, When},
};

use crate::calendar::{lexicon::*, when};

#[derive(Clone, Debug)]
pub struct Word {
    pub span: Range<usize>,
    pub roles: Roles,
    /// It goes on with the phrase of the word before.
    pub continues: bool,
    pub after_pause: bool,
    pub number: Option<f64>,
    /// The first part of a compound: "Familien" of "Familienkalender".
    pub stem: Option<String>,
}

#[derive(Clone)]
pub struct Sentence<'a> {
    pub text: &'a str,
    pub language: Language,
    pub words: Vec<Word>,
    pub when: When,
    /// It names two days, so it may be two requests. `when` is the first.
    pub has_two_times: bool,
    /// What "my day" or "my week" stands for.
    implied: Option<(Range<usize>, &'static str)>,
    pub has_a_question_mark: bool,
}

impl Word {
    pub fn is(&self, roles: Roles) -> bool {
        self.roles & roles != 0
    }

    /// It is in no list.
    pub fn is_plain(&self) -> bool {
        self.roles & !ANY_NAME == 0
    }

    /// It tells one event from another.
    pub fn is_telling(&self) -> bool {
        self.is_plain() || self.is(KIND) && !self.is(TIME)
    }
}

impl<'a> Sentence<'a> {
    /// None unless a word has one of the `wanted` roles, which spares most talk the search for times.
    pub fn with(wanted: Roles, utterance: &Utterance<'a>) -> Option<Self> {
        let lexicon = Lexicon::of(utterance.language);
        let (phrases, tokens) = (lexicon.find(utterance), tokens(utterance.text));
        let compounds = tokens.iter().filter_map(|token| lexicon.compound(&token.letters));
        let mut roles = phrases.iter().map(|it| it.1).chain(compounds.map(|it| it.0));
        if wanted != ANY && !roles.any(|roles| roles & wanted != 0) {
            return None;
        }
        let scan = times::scan(utterance).map(|it| (it.when, it.spans));
        let has_two_times = scan.is_none();
        let first =
            || times::mentions(utterance).into_iter().next().map(|(span, when)| (when, vec![span]));
        let (when, mut times) = scan.or_else(first).unwrap_or_default();
        let implied = implied_time(utterance, &times);
        times.extend(implied.iter().map(|(span, _)| span.clone()));
        let phrases = outermost(phrases, &times);
        let (mut words, mut is_reread) = (Vec::<Word>::new(), implied.is_some());
        for token in tokens {
            let start = token.span.start;
            let around = phrases.iter().filter(|(span, _)| span.contains(&start));
            let continues = around.clone().any(|(span, it)| span.start < start && *it != AGENDA);
            let mut roles = around.fold(0, |all, (_, roles)| all | roles);
            let compound = lexicon.compound(&token.letters).filter(|_| roles == 0);
            roles |= compound.map_or(0, |(roles, _)| roles);
            if times.iter().any(|span| span.contains(&start)) {
                roles = TIME | roles & (TO | AGENDA | ALL_DAY);
            }
            // "Friday's lunch" is one Friday, and "Fridays" every one.
            if roles & TIME != 0
                && !token.after_space
                && utterance.text[..start].ends_with(['\'', '’'])
                && token.letters == "s"
            {
                (roles, is_reread) = (SMALL, true);
            }
            match words.last_mut() {
                // "Sam's" and "check-in" are one word.
                Some(last)
                    if !token.after_space
                        && !token.after_pause
                        && last.is_telling()
                        && roles & !FILLER == 0
                        && !continues =>
                {
                    last.span.end = token.span.end
                }
                _ => words.push(Word {
                    roles,
                    continues,
                    after_pause: token.after_pause,
                    number: token.number.or_else(|| spelt_number(utterance, &token.span)),
                    stem: compound.map(|(_, stem)| stem.to_owned()).filter(|it| !it.is_empty()),
                    span: token.span,
                }),
            }
        }
        let (text, language) = (utterance.text, utterance.language);
        let has_a_question_mark = utterance.asks();
        let mut sentence =
            Self { text, language, words, when, has_two_times, implied, has_a_question_mark };
        if is_reread {
            sentence.when = when::read(&sentence.time_words(), language).unwrap_or_default();
        }
        if let Some(at) = sentence.place_of_a_count() {
            sentence.words[at].roles = TIME_WORD;
        }
        Some(sentence)
    }

    pub fn of(utterance: &Utterance<'a>) -> Option<Self> {
        Self::with(ANY, utterance).filter(|sentence| !sentence.words.is_empty())
    }

    pub fn has(&self, roles: Roles) -> bool {
        self.find(roles).is_some()
    }

    pub fn find(&self, roles: Roles) -> Option<usize> {
        self.words.iter().position(|word| word.is(roles))
    }

    /// False outside the sentence.
    pub fn is(&self, at: usize, roles: Roles) -> bool {
        self.words.get(at).is_some_and(|word| word.is(roles))
    }

    pub fn follows(&self, at: usize, roles: Roles) -> bool {
        at > 0 && self.is(at - 1, roles) && !self.words[at].after_pause
    }

    /// The words of the phrase that starts here.
    pub fn phrase_at(&self, at: usize) -> Range<usize> {
        at..at + 1 + self.words[at + 1..].iter().take_while(|word| word.continues).count()
    }

    pub fn has_a_time(&self) -> bool {
        self.has(TIME)
    }

    pub fn names_something(&self) -> bool {
        self.words.iter().any(Word::is_telling)
    }

    /// The three of "my next three events".
    pub fn count(&self) -> Option<u64> {
        Some(self.words[self.place_of_a_count()?].number? as u64).filter(|count| *count > 0)
    }

    fn place_of_a_count(&self) -> Option<usize> {
        let is_a_count = |pair: &[Word]| {
            pair[0].number.is_some() && !pair[0].is(TIME) && pair[1].is(ENTRIES | NEXT)
        };
        self.words.windows(2).position(is_a_count)
    }

    /// "Susan's birthday", with a date to check.
    pub fn dates_somebodys_day(&self) -> bool {
        let is_an_owner =
            |word: &Word| word.is_plain() && self.text[word.span.clone()].contains(['\'', '’']);
        self.has_a_time()
            && self.words.windows(2).any(|pair| is_an_owner(&pair[0]) && pair[1].is(WHOLE_DAY))
    }

    pub fn plain_words(&self) -> usize {
        self.words.iter().filter(|word| word.is_plain()).count()
    }

    /// Words that stood side by side keep what was between them.
    pub fn quote<'w>(&self, words: impl IntoIterator<Item = &'w Word>) -> String {
        let (mut quoted, mut end) = (String::new(), None);
        for word in words {
            let between = end.map(|end| &self.text[end..word.span.start]);
            quoted += between.map_or("", |it| if tokens(it).is_empty() { it } else { " " });
            quoted += &self.text[word.span.clone()];
            end = Some(word.span.end);
        }
        quoted
    }

    /// Empty if it names no time.
    pub fn time_words(&self) -> String {
        let (span, implied) = self.implied.clone().unwrap_or_default();
        let said =
            self.words.iter().filter(|word| word.is(TIME) && !span.contains(&word.span.start));
        when::joined(implied, &self.quote(said))
    }
}

/// A phrase hides those inside it, and a time hides any that it touches. A turn of speech such as
/// "what is on" hides nothing, and may run into a time.
fn outermost(
    mut phrases: Vec<(Range<usize>, Roles)>,
    times: &[Range<usize>],
) -> Vec<(Range<usize>, Roles)> {
    let is_clear =
        |span: &Range<usize>| times.iter().all(|it| span.end <= it.start || it.end <= span.start);
    phrases.retain(|(span, roles)| roles & (AGENDA | TO | ALL_DAY) != 0 || is_clear(span));
    let is_hidden = |inner: &Range<usize>| {
        phrases.iter().any(|(outer, roles)| {
            *roles != AGENDA
                && outer != inner
                && outer.start <= inner.start
                && inner.end <= outer.end
        })
    };
    phrases.iter().filter(|(span, roles)| *roles == AGENDA || !is_hidden(span)).cloned().collect()
}

/// One that is no part of a time that is said outright.
fn implied_time(
    utterance: &Utterance,
    times: &[Range<usize>],
) -> Option<(Range<usize>, &'static str)> {
    let lexicon = Lexicon::of(utterance.language);
    let found = utterance.find(&lexicon.implied_times).into_iter();
    let mut found = found
        .filter(|(span, _)| times.iter().all(|it| span.end <= it.start || it.end <= span.start));
    found.next().map(|(span, words)| (span, *words))
}

fn spelt_number(utterance: &Utterance, span: &Range<usize>) -> Option<f64> {
    utterance.tokens().iter().find(|token| token.span == *span)?.number
}
