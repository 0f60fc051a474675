//! Looking for a pack's word lists in a text, without regard to case, accents or punctuation.
//!
//! In an entry, `schalt-` and `-licht` are parts of words, `^` is the start of a clause, and `$`
//! is its end. No entry is found across a pause.

use std::{collections::HashMap, sync::Arc};

use parking_lot::RwLock;

use crate::{
    Language, PerLanguage,
    grammar::{Token, tokens},
};

const MAX_READ_BYTES: usize = 2000;
/// English's count in every language, but for the words in its `dialogue.false_friends`.
const BORROWED: [&str; 9] = [
    "dialogue.agreement",
    "dialogue.yes",
    "dialogue.no",
    "dialogue.courtesy",
    "dialogue.around_a_no",
    "turn_taking.stops",
    "turn_taking.around_a_stop",
    "turn_taking.murmurs",
    "turn_taking.greetings",
];

struct Cue {
    words: Vec<Part>,
    starts_a_clause: bool,
    ends_a_clause: bool,
}

struct Part {
    letters: String,
    is_open_before: bool,
    is_open_after: bool,
}

/// A text, ready to be searched. Each list is named as `AREA.NAME`.
#[derive(Clone)]
pub struct Said {
    language: Language,
    words: Vec<Token>,
}

impl Said {
    pub fn new(text: &str, language: Language) -> Self {
        Self { language, words: tokens(&text[..text.floor_char_boundary(MAX_READ_BYTES)]) }
    }

    /// The end of a longer text is not searched.
    pub fn reads_all_of(text: &str) -> bool {
        text.len() <= MAX_READ_BYTES
    }

    pub fn words(&self) -> &[Token] {
        &self.words
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn has(&self, list: &str) -> bool {
        self.place_of(list).is_some()
    }

    pub fn has_any(&self, lists: &[&str]) -> bool {
        lists.iter().any(|list| self.has(list))
    }

    /// The word at which the list is first met.
    pub fn place_of(&self, list: &str) -> Option<usize> {
        let cues = cues(self.language, list);
        (0..self.words.len()).find(|&at| cues.iter().any(|cue| cue.is_at(&self.words, at)))
    }

    pub fn begins(&self, list: &str) -> bool {
        self.longest_at(0, &[list]).is_some()
    }

    /// What follows any opening run of these lists.
    pub fn after(&self, lists: &[&str]) -> Self {
        let mut at = 0;
        while let Some((length, _)) = self.longest_at(at, lists) {
            at += length;
        }
        Self { words: self.words[at..].to_vec(), ..*self }
    }

    pub fn without(&self, lists: &[&str]) -> Self {
        let rest = self.sorted(lists).filter(|(_, list)| list.is_none());
        Self { words: rest.map(|(at, _)| self.words[at].clone()).collect(), ..*self }
    }

    /// Without "um", "ah" and "hmm", however long they are drawn out.
    pub fn without_murmurs(&self) -> Self {
        let murmurs = cues(self.language, "turn_taking.murmurs");
        let is_murmur = |word: &Token| {
            let mut sounds = Vec::from_iter(word.letters.chars());
            sounds.dedup();
            murmurs.iter().any(|cue| cue.words[0].letters.chars().eq(sounds.iter().copied()))
        };
        Self {
            words: self.words.iter().filter(|word| !is_murmur(word)).cloned().collect(),
            ..*self
        }
    }

    /// It has something of `wanted`, and besides that only what is in `around`.
    pub fn is_only(&self, wanted: &[&str], around: &[&str]) -> bool {
        let lists = [wanted, around].concat();
        let found: Option<Vec<usize>> = self.sorted(&lists).map(|(_, list)| list).collect();
        found.is_some_and(|found| found.iter().any(|&list| list < wanted.len()))
    }

    /// Where each phrase or unlisted word starts, and which list it is in.
    fn sorted(&self, lists: &[&str]) -> impl Iterator<Item = (usize, Option<usize>)> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let at = Some(next).filter(|&at| at < self.words.len())?;
            let found = self.longest_at(at, lists);
            next += found.map_or(1, |(length, _)| length);
            Some((at, found.map(|(_, list)| list)))
        })
    }

    /// Its number of words, and its list. Of two as long, the earlier list's.
    fn longest_at(&self, at: usize, lists: &[&str]) -> Option<(usize, usize)> {
        let longest = |(index, list): (usize, &&str)| {
            let cues = cues(self.language, list);
            let found = cues.iter().filter(|cue| cue.is_at(&self.words, at));
            Some((found.map(|cue| cue.words.len()).max()?, index))
        };
        lists.iter().enumerate().rev().filter_map(longest).max_by_key(|(length, _)| *length)
    }
}

impl Cue {
    fn new(entry: &str) -> Option<Self> {
        let mut words = Vec::new();
        for piece in entry.trim_matches(['^', '$']).split_whitespace() {
            let tokens = tokens(piece);
            let count = tokens.len();
            words.extend(tokens.into_iter().enumerate().map(|(at, token)| Part {
                letters: token.letters,
                is_open_before: at == 0 && piece.starts_with('-'),
                is_open_after: at + 1 == count && piece.ends_with('-'),
            }));
        }
        let (starts_a_clause, ends_a_clause) = (entry.starts_with('^'), entry.ends_with('$'));
        (!words.is_empty()).then_some(Self { words, starts_a_clause, ends_a_clause })
    }

    fn is_at(&self, words: &[Token], at: usize) -> bool {
        let end = at + self.words.len();
        let Some(run) = words.get(at..end) else { return false };
        self.words.iter().zip(run).all(|(part, word)| part.fits(&word.letters))
            && !run[1..].iter().any(|word| word.after_pause)
            && (!self.starts_a_clause || at == 0 || words[at].after_pause)
            && (!self.ends_a_clause || words.get(end).is_none_or(|next| next.after_pause))
    }
}

impl Part {
    fn fits(&self, word: &str) -> bool {
        match (self.is_open_before, self.is_open_after) {
            (false, false) => word == self.letters,
            (false, true) => word.starts_with(&self.letters),
            (true, false) => word.ends_with(&self.letters),
            (true, true) => word.contains(&self.letters),
        }
    }
}

fn cues(language: Language, list: &str) -> Arc<[Cue]> {
    static KEPT: PerLanguage<RwLock<HashMap<String, Arc<[Cue]>>>> = PerLanguage::new();
    let kept = KEPT.get(language, RwLock::default);
    if let Some(cues) = kept.read().get(list) {
        return cues.clone();
    }
    let borrows = BORROWED.contains(&list) && !language.is_english();
    let english = Language::ENGLISH.words(list).iter();
    let english =
        english.filter(|it| borrows && !language.words("dialogue.false_friends").contains(it));
    let entries = language.words(list).iter().chain(english);
    let cues: Arc<[Cue]> = entries.filter_map(|entry| Cue::new(entry)).collect();
    kept.write().insert(list.into(), cues.clone());
    cues
}

/// In any script's own mark.
pub fn has_a_question_mark(text: &str) -> bool {
    text.contains(['?', '¿', '？', '؟', '\u{37E}'])
}

#[test]
fn an_entry_may_be_part_of_a_word_or_stand_at_the_edge_of_a_clause() {
    for (entry, yes, no) in [
        ("schalt-", "Schalte es ein", "Ausschalten"),
        ("-tür", "die HAUSTÜR", "Türen"),
        ("-temperatur-", "Raumtemperaturen", "Temperament"),
        ("^mach", "Gut, mach das", "Ich mach das"),
        ("in a word$", "In a word, why?", "in a Word document"),
        ("s'il te plaît", "Oui, s’il te plait", "s'il plaît"),
        ("não pare", "Não pare!", "Não, pare!"),
        ("不要", "请不要了", "不想要"),
    ] {
        let (cue, said) = (Cue::new(entry).unwrap(), [yes, no].map(tokens));
        let found = said.map(|words| (0..words.len()).any(|at| cue.is_at(&words, at)));
        assert_eq!(found, [true, false], "{entry}");
    }
}
