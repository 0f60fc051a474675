//! What was said, made ready for matching.

use std::{collections::HashMap, ops::Range};

use super::{
    number_words,
    phrasebook::Phrasebook,
    tokens::{Token, run_together, tokens, with_edges},
};
use crate::{Language, PerLanguage};

/// The most tokens that a pack's spelling replaces.
const MAX_SPELLING_TOKENS: usize = 3;
const STOPS: &str = ",.!?;:…，。！？；：、¿¡";

/// The words of a pack's `common.yaml` that the grammar itself needs.
struct Manners {
    openings: Phrasebook<()>,
    polite_openings: Phrasebook<()>,
    closings: Phrasebook<()>,
    skip_words: Phrasebook<()>,
    articles: Phrasebook<()>,
    weighty: Phrasebook<()>,
    /// By their tokens' letters.
    spellings: HashMap<Vec<String>, Vec<Token>>,
}

/// What may be written, and how the pack spells it.
pub(super) fn spellings(language: Language) -> HashMap<String, String> {
    language.section("common", "spellings").unwrap_or_default()
}

fn manners(language: Language) -> std::sync::Arc<Manners> {
    static KEPT: PerLanguage<Manners> = PerLanguage::new();
    KEPT.get(language, || {
        let book = |names: &[&str]| {
            let lists = names.iter().flat_map(|name| language.words(&format!("common.{name}")));
            Phrasebook::new(lists.map(|phrase| (phrase, ())))
        };
        let spellings = spellings(language);
        let letters = |text: &str| tokens(text).into_iter().map(|token| token.letters).collect();
        Manners {
            openings: book(&["openings", "polite_openings"]),
            polite_openings: book(&["polite_openings"]),
            closings: book(&["closings"]),
            skip_words: Phrasebook::of_words(language.sentences().map_or(&[], |it| &it.skip_words)),
            articles: book(&["articles"]),
            weighty: book(&["negations", "weighty"]),
            spellings: spellings.iter().map(|(from, to)| (letters(from), tokens(to))).collect(),
        }
    })
}

pub struct Utterance<'a> {
    pub text: &'a str,
    pub language: Language,
    /// As it was written, and then as the pack spells it, with numbers in digits, if that differs.
    pub(super) spellings: Vec<Spelling>,
}

/// The tokens run together. A position is a byte of `letters`.
pub(super) struct Spelling {
    pub tokens: Vec<Token>,
    pub letters: String,
    /// Where each token starts, and then where the last ends.
    pub edges: Vec<usize>,
    /// The numbers, in digits or in words.
    pub numbers: Vec<(Range<usize>, f64)>,
    /// What may be passed over anywhere.
    pub skips: Vec<Range<usize>>,
    /// The same, except after dictated words, which they may belong to: "vitamin a".
    pub articles: Vec<Range<usize>>,
    /// Where the request may start and end, with courtesies left out.
    pub starts: Vec<usize>,
    pub ends: Vec<usize>,
    /// The end of a first word that is set apart, and may be a name, an exclamation or a noise.
    pub aside: Option<usize>,
    is_polite: bool,
}

impl<'a> Utterance<'a> {
    pub fn new(text: &'a str, language: Language) -> Self {
        let written = without_repeats(tokens(text));
        let plain = respelt(text, &written, language);
        let spellings = [written].into_iter().chain(plain);
        let spellings = spellings.map(|tokens| Spelling::new(text, tokens, language)).collect();
        Self { text, language, spellings }
    }

    /// As the pack spells them: "what is" for "what's", and "25" for "twenty-five".
    pub fn tokens(&self) -> &[Token] {
        self.spellings.last().map_or(&[], |spelling| &spelling.tokens)
    }

    /// "Can you lock it?" has a question mark, and is no question.
    pub fn asks(&self) -> bool {
        self.text.trim_end().ends_with(['?', '？', '؟'])
            && !self.spellings.iter().any(|it| it.is_polite)
    }

    /// The text with each choice of courtesies and asides taken off its ends. The longest is first.
    pub fn requests(&self) -> impl Iterator<Item = &'a str> {
        let written = &self.spellings[0];
        let ranges = (written.starts.iter())
            .flat_map(|&start| written.ends.iter().map(move |&end| start..end));
        ranges
            .filter(|range| !range.is_empty())
            .map(|range| self.quote(written.span(self.text, range)))
    }

    /// Where in the text each of the phrases is said, as whole words.
    pub fn find<'p, T>(&self, phrases: &'p Phrasebook<T>) -> Vec<(Range<usize>, &'p T)> {
        let mut found: Vec<(Range<usize>, &T)> = Vec::new();
        for spelling in &self.spellings {
            for (range, meaning) in spelling.find(phrases) {
                let span = spelling.span(self.text, range);
                if !found.iter().any(|(known, it)| *known == span && std::ptr::eq(*it, meaning)) {
                    found.push((span, meaning));
                }
            }
        }
        found
    }

    /// Whether any phrase of the pack's list `AREA.NAME` is said.
    pub fn says(&self, list: &str) -> bool {
        !self.find(&Phrasebook::of_list(self.language, list)).is_empty()
    }

    /// Part of the text, with any symbols that touch it: "$5", "C#".
    pub fn quote(&self, span: Range<usize>) -> &'a str {
        let is_symbol = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !"-'’".contains(c);
        let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
        let before = &before[before.trim_end_matches(is_symbol).len()..];
        let after = &after[..after.len() - after.trim_start_matches(is_symbol).len()];
        let is_stop = |c| STOPS.contains(c);
        let (before, after) = (before.trim_start_matches(is_stop), after.trim_end_matches(is_stop));
        &self.text[span.start - before.len()..span.end + after.len()]
    }
}

impl Spelling {
    fn new(text: &str, tokens: Vec<Token>, language: Language) -> Self {
        let (manners, (letters, edges)) = (manners(language), with_edges(&tokens));
        let digits = (tokens.iter().zip(edges.windows(2)))
            .filter_map(|(token, edges)| Some((edges[0]..edges[1], token.number?)));
        let numbers = digits.chain(number_words::spelt(text, &tokens, language)).collect();
        let mut spelling = Self {
            starts: vec![0],
            ends: vec![letters.len()],
            skips: Vec::new(),
            articles: Vec::new(),
            aside: None,
            is_polite: false,
            tokens,
            letters,
            edges,
            numbers,
        };
        let places =
            |book| Vec::from_iter(spelling.find(book).into_iter().map(|(range, ())| range));
        let [skips, articles, openings, polite, closings, weighty] = [
            &manners.skip_words,
            &manners.articles,
            &manners.openings,
            &manners.polite_openings,
            &manners.closings,
            &manners.weighty,
        ]
        .map(places);
        let is_first = |ranges: &[Range<usize>]| ranges.first().is_some_and(|it| it.start == 0);
        if let [first, second, ..] = &spelling.tokens[..]
            && second.after_pause
            && first.number.is_none()
            && !(is_first(&openings) || is_first(&skips) || is_first(&weighty))
        {
            spelling.aside = Some(spelling.edges[1]);
            spelling.starts.extend(spelling.aside);
        }
        let mut leading = [&openings[..], &skips].concat();
        leading.sort_by_key(|range| range.start);
        for range in leading {
            if spelling.starts.contains(&range.start) {
                spelling.starts.push(range.end);
            }
        }
        let mut trailing = [&closings[..], &skips].concat();
        trailing.sort_by_key(|range| std::cmp::Reverse(range.end));
        for range in trailing {
            if spelling.ends.contains(&range.end) && !spelling.ends.contains(&range.start) {
                spelling.ends.push(range.start);
            }
        }
        spelling.starts.sort_unstable();
        spelling.starts.dedup();
        spelling.is_polite = polite.iter().any(|range| spelling.starts.contains(&range.start));
        Self { skips, articles, ..spelling }
    }

    /// Those that start and end with a token.
    pub fn find<'p, T>(&self, phrases: &'p Phrasebook<T>) -> Vec<(Range<usize>, &'p T)> {
        let from = |&start: &usize| {
            let found = phrases.starting(&self.letters[start..]).into_iter();
            found.map(move |(length, meaning)| (start..start + length, meaning))
        };
        self.edges.iter().flat_map(from).filter(|(range, _)| self.is_edge(range.end)).collect()
    }

    pub fn is_edge(&self, at: usize) -> bool {
        self.edges.binary_search(&at).is_ok()
    }

    /// The token that starts here.
    pub fn token_at(&self, at: usize) -> Option<&Token> {
        self.tokens.get(self.edges.binary_search(&at).ok()?)
    }

    /// How many spaces lie inside some letters.
    pub fn spaces_in(&self, range: &Range<usize>) -> usize {
        let [first, last] =
            [range.start + 1, range.end].map(|at| self.edges.partition_point(|edge| *edge < at));
        self.tokens[first.min(last)..last].iter().filter(|token| token.after_space).count()
    }

    /// Where some letters stand in the text.
    pub fn span(&self, text: &str, range: Range<usize>) -> Range<usize> {
        let place = |index: usize, at: usize| {
            let (span, inside) = (&self.tokens[index].span, at - self.edges[index]);
            if at == self.edges[index + 1] {
                return span.end;
            }
            // A letter need not have as many bytes as the one that it was folded from.
            let word = &text[span.clone()];
            let mut cuts = word.char_indices().map(|(cut, _)| cut);
            let cut = cuts.find(|&cut| inside == 0 || super::folded(&word[..cut]).len() >= inside);
            cut.map_or(span.end, |cut| span.start + cut)
        };
        let first = self.edges.partition_point(|edge| *edge <= range.start) - 1;
        let last = self.edges.partition_point(|edge| *edge < range.end) - 1;
        place(first, range.start)..place(last, range.end)
    }
}

/// With the pack's spellings, and each number in digits. None if that changes nothing.
pub(super) fn respelt(text: &str, written: &[Token], language: Language) -> Option<Vec<Token>> {
    let (manners, (_, edges)) = (manners(language), with_edges(written));
    let token = |at| edges.binary_search(&at).ok();
    let numbers = number_words::spelt(text, written, language).into_iter();
    let numbers = Vec::from_iter(
        numbers.filter_map(|(it, number)| Some((token(it.start)?..token(it.end)?, number))),
    );
    let (mut plain, mut at) = (Vec::new(), 0);
    while let Some(first) = written.get(at) {
        let spelling = (1..=MAX_SPELLING_TOKENS).rev().find_map(|count| {
            let letters = written.get(at..at + count)?.iter().map(|token| token.letters.clone());
            Some((count, manners.spellings.get(&Vec::from_iter(letters))?.clone()))
        });
        let number =
            numbers.iter().filter(|(run, _)| run.start == at).max_by_key(|(run, _)| run.end);
        let number = number.map(|(run, number)| {
            (
                run.len(),
                vec![Token { letters: number.to_string(), number: Some(*number), ..first.clone() }],
            )
        });
        let (count, tokens) = spelling.or(number).unwrap_or_else(|| (1, vec![first.clone()]));
        let span = first.span.start..written[at + count - 1].span.end;
        plain.extend(tokens.into_iter().enumerate().map(|(index, token)| Token {
            span: span.clone(),
            after_space: if index == 0 { first.after_space } else { token.after_space },
            after_pause: index == 0 && first.after_pause,
            ..token
        }));
        at += count;
    }
    (run_together(&plain) != run_together(written)).then_some(plain)
}

/// People and recognisers both say things twice: "Pause. Pause."
fn without_repeats(mut tokens: Vec<Token>) -> Vec<Token> {
    let first = tokens.iter().skip(1).position(|token| token.after_pause).map(|before| before + 1);
    if let Some(first) = first
        && tokens.len().is_multiple_of(first)
        && tokens.iter().zip(&tokens[first..]).all(|(one, other)| one.letters == other.letters)
    {
        tokens.truncate(first);
    }
    tokens
}
