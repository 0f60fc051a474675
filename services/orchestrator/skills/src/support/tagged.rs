//! Free wording, read by what each word is for. A pack's lexicon has lists of marks as its keys,
//! and as each value the phrases that carry them: `a | (b|c) [d]`.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use antiphon_language::{
    PerLanguage,
    grammar::{Phrasebook, Utterance},
};

/// Every lexicon has these lists of the pack, under these marks.
const SHARED: [(&str, &str); 7] = [
    ("common.openings", "filler"),
    ("common.polite_openings", "filler"),
    ("common.closings", "filler closing"),
    ("common.articles", "the"),
    ("common.negations", "not"),
    ("house.here", "here"),
    ("house.everywhere", "everywhere"),
];

pub struct Lexicon {
    area: &'static str,
    section: &'static str,
    books: PerLanguage<Phrasebook<Arc<str>>>,
}

/// A word, or the longest phrase that starts with it.
#[derive(Clone, Debug)]
pub struct Word {
    pub span: Range<usize>,
    pub number: Option<f64>,
    marks: Vec<Arc<str>>,
}

impl Lexicon {
    pub const fn new(area: &'static str, section: &'static str) -> Self {
        Self { area, section, books: PerLanguage::new() }
    }

    pub fn words(&self, utterance: &Utterance) -> Vec<Word> {
        let language = utterance.language;
        let book = self.books.get(language, || {
            let own: BTreeMap<String, String> =
                language.section(self.area, self.section).unwrap_or_default();
            let own = own.into_iter().map(|(marks, it)| (expanded(&mut it.chars()), marks));
            let shared = SHARED.map(|(list, marks)| (language.words(list).to_vec(), marks.into()));
            let skipped = language.sentences().map(|it| it.skip_words.clone()).unwrap_or_default();
            let lists = own.chain(shared).chain([(skipped, "filler closing".into())]);
            Phrasebook::new(lists.flat_map(|(phrases, marks)| {
                let marks = Arc::<str>::from(marks);
                phrases.into_iter().map(move |phrase| (phrase, marks.clone()))
            }))
        });
        let (found, tokens) = (utterance.find(&book), utterance.tokens());
        let mut words = Vec::<Word>::new();
        for token in tokens {
            if words.last().is_some_and(|last| token.span.start < last.span.end) {
                continue;
            }
            let is_whole = |span: &Range<usize>| tokens.iter().any(|it| it.span.end == span.end);
            let here = found.iter().filter(|(it, _)| it.start == token.span.start && is_whole(it));
            let end = here.clone().map(|(span, _)| span.end).max().unwrap_or(token.span.end);
            words.push(Word {
                span: token.span.start..end,
                number: token.number.filter(|_| end == token.span.end),
                marks: here.filter(|it| it.0.end == end).map(|(_, it)| Arc::clone(it)).collect(),
            });
        }
        words
    }
}

impl Word {
    /// Whether it has any of the marks, which spaces separate.
    pub fn is(&self, marks: &str) -> bool {
        let mut own = self.marks.iter().flat_map(|it| it.split(' '));
        own.any(|own| marks.split(' ').any(|mark| mark == own))
    }

    pub fn mark(&mut self, marks: &str) {
        self.marks.push(marks.into());
    }

    pub fn is_known(&self) -> bool {
        !self.marks.is_empty() || self.number.is_some()
    }
}

/// Whether any of the words has any of the marks.
pub fn has(words: &[Word], marks: &str) -> bool {
    words.iter().any(|word| word.is(marks))
}

/// Every phrase of `a | (b|c) [d]`, up to the bracket that closes it.
pub fn expanded(letters: &mut std::str::Chars) -> Vec<String> {
    let (mut all, mut starts) = (Vec::new(), vec![String::new()]);
    while let Some(letter) = letters.next() {
        match letter {
            ')' | ']' => break,
            '|' => all.append(&mut std::mem::replace(&mut starts, vec![String::new()])),
            '(' | '[' => {
                let mut ends = expanded(letters);
                ends.extend((letter == '[').then(String::new));
                let joined =
                    |start: &String| Vec::from_iter(ends.iter().map(|it| start.clone() + it));
                starts = starts.iter().flat_map(joined).collect();
            }
            _ => starts.iter_mut().for_each(|start| start.push(letter)),
        }
    }
    all.append(&mut starts);
    all
}
