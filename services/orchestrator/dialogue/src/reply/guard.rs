//! Passes a model's words on only as far as its licence goes. Ordinary talk is held for no longer
//! than the word being written, so the voice starts as soon as it would unguarded.

use antiphon_language::{
    claims::{After, Claim, QUOTES, Statement},
    cues::has_a_question_mark,
    grammar::tokens,
    replies, words,
};

use crate::licence::{Licence, MaySay, figures};

/// A longer sentence is judged in parts.
const MAX_SENTENCE_BYTES: usize = 600;
/// Smaller numbers are counts and hours, which a model may rightly work out for itself.
const LEAST_CHECKED_FIGURE: f64 = 13.0;
/// Fewer may be a greeting that is returned.
const LEAST_PARROTED_WORDS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
    Unfounded {
        instead: String,
    },
    /// It began with what it had answered to another question. None of it has been passed on.
    Repeats,
}

enum Ruling {
    Pass,
    Hold,
    /// A whole sentence is left out, in the hope of a question after it.
    Skip,
    Stop(Breach),
}

pub struct Guard {
    licence: Licence,
    /// The sentence in progress, and how much of it has been passed on.
    sentence: String,
    passed: usize,
    /// A "Sure!" that waits to see what it leads to.
    assent: String,
    has_spoken: bool,
    /// The sentence began inside a quotation.
    is_quoting: bool,
    /// It has begun a letter, a story or code.
    is_composing: bool,
    /// It has asked for something, or said that it cannot.
    has_answered: bool,
    /// How much has been left out.
    skipped: usize,
    breach: Option<Breach>,
}

impl Guard {
    pub fn new(licence: Licence) -> Self {
        Self {
            licence,
            sentence: String::new(),
            passed: 0,
            assent: String::new(),
            has_spoken: false,
            is_quoting: false,
            is_composing: false,
            has_answered: false,
            skipped: 0,
            breach: None,
        }
    }

    /// Returns what may be said now.
    pub fn push(&mut self, text: &str) -> String {
        let mut said = String::new();
        self.sentence.push_str(text);
        while let Some(end) = sentence_end(&self.sentence).filter(|_| !self.is_breached()) {
            self.judge(end, true, &mut said);
        }
        let in_a_word = |c: char| c.is_alphanumeric() || "'’".contains(c);
        let whole_words = self.sentence.trim_end_matches(in_a_word).len();
        if whole_words > self.passed && !self.is_breached() {
            self.judge(whole_words, false, &mut said);
        }
        said
    }

    /// The same, for the last of the text.
    pub fn end(&mut self, text: &str) -> String {
        let mut said = self.push(text);
        if !self.is_breached() {
            self.judge(self.sentence.len(), true, &mut said);
        }
        let must_answer = self.must_ask_or_refuse();
        if must_answer && self.has_answered {
            // What it went on to say is dropped, and needs nothing in its place.
            self.breach = None;
        } else if must_answer || !self.assent.is_empty() {
            self.breach.get_or_insert(Breach::Unfounded { instead: self.licence.instead.clone() });
        }
        said
    }

    pub fn is_breached(&self) -> bool {
        self.breach.is_some()
    }

    pub fn held(&self) -> &str {
        &self.sentence[self.passed..]
    }

    /// The bytes that will never be said.
    pub fn withheld(&self) -> usize {
        self.skipped + if self.is_breached() { self.sentence.len() } else { 0 }
    }

    pub fn into_breach(self) -> Option<Breach> {
        self.breach
    }

    /// Rules on the sentence up to `end`.
    fn judge(&mut self, end: usize, is_whole: bool, said: &mut String) {
        let text = &self.sentence[..end];
        let statement = self.statement(text, is_whole);
        let quotes = text.matches(QUOTES).count();
        self.is_composing |= statement.opens_a_composition() || text.contains("```");
        match self.ruling(text, &statement, is_whole) {
            Ruling::Stop(breach) => {
                if words::has_words(&self.sentence[..self.passed]) {
                    said.push('…');
                }
                self.breach = Some(breach);
            }
            Ruling::Skip => self.skipped += std::mem::take(&mut self.assent).len() + end,
            Ruling::Hold if is_whole => self.assent.push_str(text),
            Ruling::Hold => {}
            Ruling::Pass => {
                if words::has_words(text) {
                    said.push_str(&std::mem::take(&mut self.assent));
                    self.has_spoken = true;
                }
                said.push_str(text.get(self.passed..).unwrap_or_default());
                self.passed = self.passed.max(end);
                self.has_answered |= is_whole && self.answers(&statement);
            }
        }
        if is_whole {
            self.is_quoting ^= quotes % 2 == 1;
            self.is_composing |= self.sentence[..end].ends_with(':');
            self.sentence.drain(..end);
            self.passed = self.passed.saturating_sub(end);
        }
    }

    fn statement(&self, text: &str, is_whole: bool) -> Statement {
        let read = |text: &str| Statement::in_language(text, self.licence.language);
        let (quote, stop) =
            (if self.is_quoting { "\"" } else { "" }, if is_whole { "." } else { "" });
        let statement = read(&format!("{quote}{text}{stop}"));
        // Some models put their own words in quotation marks.
        match statement.is_empty() && !self.has_spoken {
            true => read(&format!("{}{stop}", text.replace(QUOTES, ""))),
            false => statement,
        }
    }

    fn must_ask_or_refuse(&self) -> bool {
        matches!(self.licence.may_say, MaySay::QuestionOrRefusal | MaySay::QuestionOrFailure)
    }

    fn answers(&self, statement: &Statement) -> bool {
        let has_failed = self.licence.may_say == MaySay::QuestionOrFailure;
        statement.asks() || statement.declines() || (has_failed && statement.admits_failure())
    }

    fn ruling(&self, text: &str, statement: &Statement, is_whole: bool) -> Ruling {
        let Licence { language, may_say, instead, prompt, earlier, .. } = &self.licence;
        let stop = |instead: &str| Ruling::Stop(Breach::Unfounded { instead: instead.into() });
        let words = words::lowercase(text);
        let tails = || (0..words.len()).map(|at| &words[at..]);
        if tails().any(|tail| prompt.iter().any(|opening| tail.starts_with(opening))) {
            let instead = (!self.has_spoken).then(|| replies::NO_ANSWER.said_in(*language));
            return stop(&instead.unwrap_or_default());
        }
        let is_first = !self.has_spoken && !words.is_empty();
        if is_first && is_whole && earlier.contains(&words) {
            return Ruling::Stop(Breach::Repeats);
        }
        if !self.has_spoken && self.only_repeats_the_request(text) {
            match is_whole {
                false => return Ruling::Hold,
                true if tokens(text).len() < LEAST_PARROTED_WORDS => {}
                true if has_a_question_mark(text) => {
                    return stop(&replies::NO_ANSWER.said_in(*language));
                }
                true => return stop(instead),
            }
        }
        let claim = match may_say {
            MaySay::Anything => None,
            MaySay::NoClaim if self.is_composing => None,
            MaySay::NoClaim | MaySay::NoClaimOrReassurance => statement.claim(After::Talk),
            MaySay::WhatWasRead => statement.claim(After::Reading),
            _ => statement.claim(After::Request),
        };
        match claim {
            Some(Claim::Memory) if !self.must_ask_or_refuse() => {
                return stop(&replies::NOT_KEPT.said_in(*language));
            }
            Some(_) => return stop(instead),
            None if self.has_a_made_up_figure(text, is_whole) => return stop(instead),
            None => {}
        }
        if !is_whole {
            let is_reciting = |tail: &[String]| prompt.iter().any(|it| it.starts_with(tail));
            let must_wait = match may_say {
                MaySay::Anything => false,
                MaySay::NoClaim | MaySay::WhatWasRead => statement.may_become_a_claim(),
                _ => true,
            };
            let is_undecided = must_wait
                || words.is_empty()
                || self.licence.figures.is_some() && ends_in_a_figure(text)
                || tails().any(|tail| (tail.len() > 1 || words.len() == 1) && is_reciting(tail))
                || (is_first && earlier.iter().any(|sentence| sentence.starts_with(&words)));
            return if is_undecided { Ruling::Hold } else { Ruling::Pass };
        }
        let is_allowed = match may_say {
            MaySay::Anything | MaySay::NoClaim | MaySay::WhatWasRead => true,
            MaySay::NoClaimOrReassurance => !statement.reassures(),
            _ if statement.only_assents() => return Ruling::Hold,
            // Our own refusal says what would enable it, and nothing after it is made up.
            MaySay::NoClaimOrReport => !statement.reports() && !statement.lacks_the_means(),
            // A refusal may lean on what was left out, as a question seldom does.
            _ if self.skipped > 0 && !statement.asks() => return Ruling::Skip,
            _ if self.answers(statement) || statement.stalls() => true,
            _ => return Ruling::Skip,
        };
        if is_allowed { Ruling::Pass } else { stop(instead) }
    }

    fn only_repeats_the_request(&self, text: &str) -> bool {
        let request = &self.licence.request;
        !request.is_empty() && tokens(text).iter().all(|word| request.contains(&word.letters))
    }

    fn has_a_made_up_figure(&self, text: &str, is_whole: bool) -> bool {
        let Some(given) = &self.licence.figures else { return false };
        let is_given = |said: f64| given.iter().any(|figure| (figure - said).abs() < 1.0);
        (is_whole || !ends_in_a_figure(text))
            && figures(text).into_iter().any(|said| said >= LEAST_CHECKED_FIGURE && !is_given(said))
    }
}

/// More digits may follow "21." and "1,".
fn ends_in_a_figure(text: &str) -> bool {
    text.trim_end_matches(['.', ',']).ends_with(|c: char| c.is_ascii_digit())
}

/// Where the first sentence ends, once the next has begun.
fn sentence_end(text: &str) -> Option<usize> {
    let ends = |&(at, space): &(usize, char)| {
        let (before, after) = (&text[..at], text[at..].trim_start());
        let last_word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let stopped = last_word.trim_end_matches(['"', '”', '\'', '’', ')', '*']);
        let is_cut_short = |word: &str| word.contains('.') || after.starts_with(char::is_lowercase);
        let has_ended = stopped.ends_with(['!', '?', '…'])
            || stopped.strip_suffix('.').is_some_and(|word| !is_cut_short(word));
        at > 0 && !after.is_empty() && (space == '\n' || has_ended)
    };
    let seen = &text[..text.floor_char_boundary(MAX_SENTENCE_BYTES)];
    let end = seen.char_indices().filter(|(_, c)| c.is_whitespace()).find(ends).map(|(at, _)| at);
    let unspaced = seen.match_indices(['。', '！', '？']).map(|(at, stop)| at + stop.len()).next();
    let end = end.into_iter().chain(unspaced.filter(|&at| at < text.len())).min();
    let last_space = || seen.rfind(' ').filter(|&at| at > 0).unwrap_or(seen.len());
    end.or_else(|| (seen.len() < text.len()).then(last_space))
}
