//! Repairing the user's names in transcripts. When in doubt, what was heard stands.

mod common;
mod file;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, ops::Range};

use antiphon_language::dictionary;
use antiphon_proto::{Mark, Transcript};
use antiphon_telemetry::meter;
use unicode_normalization::UnicodeNormalization;

use self::common::is_common;
pub use self::file::{VocabularyFile, check_vocabulary, validate_words};
use crate::words;

/// Of a span that can be repaired.
const MOST_WORDS: usize = 3;
/// In letters: a term that counts at all, and one that may be matched with one or two mistakes.
const SHORTEST_TERM: usize = 4;
const ONE_MISTAKE_FROM: usize = 6;
const TWO_MISTAKES_FROM: usize = 10;
/// A shorter word has too many neighbours, so it must look like a name and sound like the term.
const DISTINCT_FROM: usize = 8;

/// From keys to spellings. None where the file gives one key two meanings.
type Spellings = BTreeMap<String, Option<String>>;

#[derive(Clone, Default)]
pub struct Vocabulary {
    terms: Spellings,
    aliases: Spellings,
}

/// Of two that overlap, the lesser wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Alias,
    Equal,
    Mistakes(usize),
}

struct Match<'a> {
    span: Range<usize>,
    likeness: Likeness,
    /// None to leave it as it was heard.
    spelling: Option<&'a str>,
}

impl Vocabulary {
    fn add(&mut self, term: &str, aliases: &[&str]) {
        let list = |spellings: &mut Spellings, key| {
            let known = spellings.entry(key).or_insert_with(|| Some(term.into()));
            known.take_if(|known| known != term);
        };
        if key(term).chars().count() >= SHORTEST_TERM {
            list(&mut self.terms, key(term));
        }
        aliases.iter().for_each(|alias| list(&mut self.aliases, key(alias)));
    }

    pub fn repair(&self, transcript: &mut Transcript) {
        if self.terms.is_empty() && self.aliases.is_empty() {
            return;
        }
        let (heard, mut stable) = (&transcript.text, transcript.stable_bytes as usize);
        let (words, is_partial) = (bare_words(heard), transcript.mark() == Mark::Unspecified);
        if is_partial {
            stable = self.before_unfinished_name(heard, &words, stable);
        }
        let mut text = heard.clone();
        for Match { span, spelling, .. } in self.matches(heard, &words).into_values().rev() {
            let Some(spelling) = spelling else { continue };
            let spelling = without_present_symbols(spelling, heard, &span);
            if span.end <= stable {
                stable = stable - span.len() + spelling.len();
            } else if span.start < stable {
                stable = heard[..span.start].trim_end().len();
            }
            if !is_partial && heard[span.clone()] != *spelling {
                meter::count("asr_names_repaired");
            }
            text.replace_range(span, spelling);
        }
        transcript.text = text;
        transcript.stable_bytes = stable as u32;
    }

    /// Stable words that begin a name may yet be rewritten along with those that follow.
    fn before_unfinished_name(&self, text: &str, words: &[Range<usize>], stable: usize) -> usize {
        let count = words.partition_point(|word| word.end <= stable);
        let begins_name = |word: &&Range<usize>| {
            let start = key(&text[word.start..words[count - 1].end]);
            let longer = |all| starting_with(all, &start).any(|(key, _)| *key != start);
            longer(&self.terms) || longer(&self.aliases)
        };
        let first = words[count.saturating_sub(MOST_WORDS - 1)..count].iter().find(begins_name);
        first.map_or(stable, |word| text[..word.start].trim_end().len())
    }

    /// By where they start. None overlap.
    fn matches(&self, text: &str, words: &[Range<usize>]) -> BTreeMap<usize, Match<'_>> {
        let runs = (1..=MOST_WORDS).flat_map(|count| words.windows(count));
        let spans = runs.map(|run| run[0].start..run[run.len() - 1].end);
        let mut found: Vec<_> = spans.filter_map(|span| self.best_match(text, span)).collect();
        // A longer exact match says more. A longer near one has probably swallowed a neighbour.
        let order = |found: &Match| match found.likeness {
            Likeness::Mistakes(_) => found.span.len(),
            _ => usize::MAX - found.span.len(),
        };
        found.sort_by(|a, b| a.likeness.cmp(&b.likeness).then(order(a).cmp(&order(b))));
        let mut kept = BTreeMap::<usize, Match>::new();
        for next in found {
            let before = kept.range(..next.span.end).next_back();
            if before.is_none_or(|(_, before)| before.span.end <= next.span.start) {
                kept.insert(next.span.start, next);
            }
        }
        kept
    }

    /// A possessive ending stays, unless it is part of the name.
    fn best_match(&self, text: &str, span: Range<usize>) -> Option<Match<'_>> {
        let owner = ["'s", "’s"].iter().find_map(|end| text[span.clone()].strip_suffix(end));
        let owner = owner.map(|owner| span.start..span.start + owner.len());
        let matches = owner.into_iter().chain([span]).filter_map(|span| self.match_of(text, span));
        matches.min_by(|a, b| a.likeness.cmp(&b.likeness))
    }

    fn match_of(&self, text: &str, span: Range<usize>) -> Option<Match<'_>> {
        let (heard, before) = (&text[span.clone()], text[..span.start].trim_end());
        let (key, parts) = (key(heard), parts(heard));
        if let Some(spelling) = self.aliases.get(&key) {
            return Some(Match { span, likeness: Likeness::Alias, spelling: spelling.as_deref() });
        }
        let crosses_clauses =
            [", ", ". ", "? ", "! ", "; ", ": "].iter().any(|mark| heard.contains(mark));
        if let Some(spelling) = self.terms.get(&key) {
            let is_ordinary = |term: &str| match parts[..] {
                [word] => is_common(word) || word == term.to_lowercase(),
                // "Just in" is not Justin.
                _ => {
                    parts.iter().all(|part| is_common(part))
                        && parts.iter().any(|part| part.len() <= 2)
                }
            };
            let spelling =
                spelling.as_deref().filter(|term| !crosses_clauses && !is_ordinary(term));
            return Some(Match { span, likeness: Likeness::Equal, spelling });
        }
        // A recogniser gives a capital to a word that it does not know.
        let mid_sentence = !before.is_empty() && !before.ends_with(['.', '?', '!']);
        let is_name = heard.chars().skip(usize::from(!mid_sentence)).any(char::is_uppercase);
        let is_distinct = |key: &str| key.chars().count() >= DISTINCT_FROM;
        let stands_out = parts.len() > 1 || is_name || is_distinct(&key);
        if crosses_clauses || !stands_out || parts.iter().any(|part| is_common(part)) {
            return None;
        }
        let firsts = alike(key.chars().next()?);
        let near: Vec<_> = (firsts.iter().flat_map(|first| starting_with(&self.terms, first)))
            .filter(|(term, _)| parts.len() > 1 || is_distinct(term) || sounds_like(&key, term))
            .filter_map(|(term, spelling)| Some((mistakes(&key, term)?, spelling.as_deref())))
            .collect();
        let fewest = near.iter().map(|(mistakes, _)| *mistakes).min()?;
        // Marian is somebody else, and no slip for Marion.
        let is_real = parts.len() == 1 && dictionary::has(&key);
        let spelling = near[0].1.filter(|_| near.len() == 1 && !is_real);
        Some(Match { span, likeness: Likeness::Mistakes(fewest), spelling })
    }
}

/// How far apart two keys are, if one is plausibly a mishearing of the other.
fn mistakes(heard: &str, term: &str) -> Option<usize> {
    let (length, digits) = (term.chars().count(), char::is_numeric);
    let allowed =
        usize::from(length >= ONE_MISTAKE_FROM) + usize::from(length >= TWO_MISTAKES_FROM);
    let plausible = length.abs_diff(heard.chars().count()) <= allowed
        && !heard.contains(term)
        && !term.contains(heard)
        && heard.matches(digits).eq(term.matches(digits));
    plausible.then(|| strsim::levenshtein(heard, term)).filter(|&count| count <= allowed)
}

/// Like consonants and the same last letter, so that Marvin is not Martin, nor Andrew Andrea.
fn sounds_like(heard: &str, term: &str) -> bool {
    let consonants = |key: &str| {
        let mut sounds: Vec<_> =
            key.chars().filter(|c| !"aeiouyh".contains(*c)).map(alike).collect();
        sounds.dedup();
        sounds
    };
    heard.chars().last() == term.chars().last() && consonants(heard) == consonants(term)
}

/// The letters that can sound like this one, itself included.
fn alike(letter: char) -> Vec<String> {
    let group = ["ckq", "sz", "gj", "iy", "fv"].into_iter().find(|group| group.contains(letter));
    group.map_or(vec![letter.into()], |group| group.chars().map(String::from).collect())
}

fn starting_with<'a>(
    all: &'a Spellings,
    start: &str,
) -> impl Iterator<Item = (&'a String, &'a Option<String>)> {
    all.range(start.to_owned()..).take_while(move |(key, _)| key.starts_with(start))
}

/// Letters and digits alone, without case or accents.
fn key(text: &str) -> String {
    text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Where each word is, without the punctuation around it.
fn bare_words(text: &str) -> Vec<Range<usize>> {
    let bare = words::split(text).into_iter().map(|word| word.trim_matches(is_symbol));
    let range = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    bare.filter(|word| !word.is_empty()).map(range).collect()
}

/// Words, and the parts of hyphenated ones.
fn parts(text: &str) -> Vec<&str> {
    text.split(|c| is_symbol(c) && !"'’".contains(c)).filter(|part| !part.is_empty()).collect()
}

/// So that "Notepad++" does not become "Notepad++++".
fn without_present_symbols<'a>(spelling: &'a str, text: &str, span: &Range<usize>) -> &'a str {
    let start = spelling.len() - spelling.trim_start_matches(is_symbol).len();
    let end = spelling.trim_end_matches(is_symbol).len();
    let start = if text[..span.start].ends_with(&spelling[..start]) { start } else { 0 };
    let end = if text[span.end..].starts_with(&spelling[end..]) { end } else { spelling.len() };
    &spelling[start..end]
}

fn is_symbol(character: char) -> bool {
    !character.is_alphanumeric()
}
