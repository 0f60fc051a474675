//! A language's words for reading requests and descriptions. They are in its pack's `own.yaml`.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    sync::Arc,
};

use antiphon_language::{
    Language, PerLanguage,
    grammar::{Token, Utterance, folded, tokens},
    telling,
};

/// What is left of a word without its ending has at least this many bytes.
const MIN_STEM: usize = 3;
/// Without a `long_endings` one, more must be left: "busy" is no bus.
const MIN_LONG_STEM: usize = 5;
/// A shorter word is found inside too many others.
const MIN_PART: usize = 4;
/// As in "Wi-Fi" and "e-mail".
const MAX_PREFIX: usize = 2;
const ENDINGS: [(&str, usize); 2] =
    [("own.endings", MIN_STEM), ("own.long_endings", MIN_LONG_STEM)];
const MANNERS: [&str; 4] =
    ["own.idle", "common.openings", "common.polite_openings", "common.closings"];

pub struct Lexicon {
    pub language: Language,
    common: HashSet<String>,
    idle: HashSet<String>,
    /// Each with the least that it must leave.
    endings: Vec<(&'static str, usize)>,
    /// The groups of synonyms that each word is in.
    groups: HashMap<String, Vec<usize>>,
    counts: HashMap<String, f64>,
    /// By a code in lower case, such as `eur`.
    pub codes: HashMap<String, Vec<String>>,
    has_compounds: bool,
    lists: parking_lot::RwLock<HashMap<String, Arc<HashSet<String>>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    /// "The", "is".
    Common,
    /// "Get", "current": it may be in any request, and shows nothing of its subject.
    Idle,
    Telling,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub letters: String,
    pub number: Option<f64>,
    pub span: Range<usize>,
    pub after_pause: bool,
    pub weight: Weight,
    /// It has a capital in the middle of a sentence, in a language where that marks a name.
    pub is_a_name: bool,
    /// Itself, and itself without each ending that it has.
    forms: Vec<String>,
    groups: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Likeness {
    Synonym,
    Same,
}

impl Lexicon {
    pub fn of(language: Language) -> Arc<Self> {
        static KEPT: PerLanguage<Lexicon> = PerLanguage::new();
        KEPT.get(language, || Self::new(language))
    }

    fn new(language: Language) -> Self {
        let skipped = language.sentences().map_or(&[][..], |source| &source.skip_words);
        let idle = MANNERS.iter().flat_map(|list| language.words(list)).chain(skipped);
        let mut groups = HashMap::<_, Vec<_>>::new();
        for (group, words) in language.words("own.synonyms").iter().enumerate() {
            for word in words.split(' ') {
                groups.entry(folded(word)).or_default().push(group);
            }
        }
        let counts: HashMap<String, f64> = language.section("own", "counts").unwrap_or_default();
        let common = ["telling.common", "own.prepositions", "own.articles"];
        let common = common.iter().flat_map(|list| language.words(list));
        Self {
            language,
            common: letters_of(common.clone()).into_iter().chain(common.cloned()).collect(),
            idle: letters_of(idle),
            endings: ENDINGS
                .iter()
                .flat_map(|&(list, least)| {
                    language.words(list).iter().map(move |it| (it.as_str(), least))
                })
                .collect(),
            groups,
            counts: counts.into_iter().map(|(word, count)| (folded(&word), count)).collect(),
            codes: language.section("own", "codes").unwrap_or_default(),
            has_compounds: language.section("own", "compounds").unwrap_or(false),
            lists: Default::default(),
        }
    }

    /// Whether the word is in the list `AREA.NAME`, whose entries are single words.
    pub fn lists(&self, list: &str, word: &Word) -> bool {
        let kept = self.lists.read().get(list).cloned();
        let words = kept.unwrap_or_else(|| {
            let words: HashSet<_> = self.language.words(list).iter().map(|it| folded(it)).collect();
            self.lists.write().entry(list.into()).or_insert(words.into()).clone()
        });
        words.contains(&word.letters)
    }

    /// The same for a word of a schema, which is often English whatever is spoken.
    pub fn or_english_lists(&self, list: &str, word: &Word) -> bool {
        self.lists(list, word) || Self::of(Language::ENGLISH).lists(list, word)
    }

    pub fn words(&self, text: &str) -> Vec<Word> {
        let capitals_tell = !self.language.section("own", "capital_nouns").unwrap_or(false);
        let mut words = Vec::new();
        for token in joined(Utterance::new(text, self.language).tokens(), text) {
            let written = &text[token.span.clone()];
            let before = text[..token.span.start].trim_end();
            let is_a_name = capitals_tell
                && written.starts_with(char::is_uppercase)
                && !(before.is_empty() || before.ends_with(['.', '!', '?', ':', '¿', '¡']));
            let plain = folded(written);
            // Only its accent tells "dés" from "des".
            let is_common = match written.chars().any(|it| it.is_alphabetic() && !it.is_ascii()) {
                true => self.common.contains(&written.to_lowercase()),
                // "Un" and "ein" are articles, though they are read as numbers.
                false => self.common.contains(&token.letters) || self.common.contains(&plain),
            };
            let weight = match () {
                () if is_common => Weight::Common,
                () if !is_a_name
                    && [&token.letters, &plain].iter().any(|it| self.idle.contains(*it)) =>
                {
                    Weight::Idle
                }
                () => Weight::Telling,
            };
            // "News" is not "new".
            let mut forms = self.forms(&token.letters);
            if weight == Weight::Telling {
                forms.retain(|form| *form == token.letters || !self.idle.contains(form));
            }
            let groups = forms.iter().filter_map(|form| self.groups.get(form)).flatten();
            words.push(Word {
                number: token.number.or_else(|| self.counts.get(&token.letters).copied()),
                groups: groups.copied().collect(),
                forms,
                letters: token.letters,
                span: token.span,
                after_pause: token.after_pause,
                weight,
                is_a_name: is_a_name && weight == Weight::Telling,
            });
        }
        words
    }

    fn forms(&self, letters: &str) -> Vec<String> {
        let mut forms = vec![letters.to_owned()];
        let without = |&(ending, least): &(&str, usize)| {
            letters.strip_suffix(ending).filter(|stem| stem.len() >= least)
        };
        for stem in self.endings.iter().filter_map(without) {
            forms.push(stem.into());
            // "Logging" is "log".
            if let [.., one, other] = stem.as_bytes()
                && one == other
                && one.is_ascii()
                && stem.len() > MIN_STEM
            {
                forms.push(stem[..stem.len() - 1].into());
            }
        }
        forms
    }

    pub fn likeness(&self, one: &Word, other: &Word) -> Option<Likeness> {
        let start = |word: &Word| word.letters.as_bytes().first_chunk::<MIN_STEM>().copied();
        let holds = |whole: &Word, part: &Word| {
            let mut forms = part.forms.iter().filter(|form| form.len() >= MIN_PART);
            part.weight == Weight::Telling && forms.any(|form| whole.letters.contains(&**form))
        };
        let is_same = start(one) == start(other)
            && one.forms.iter().any(|form| other.forms.contains(form))
            || self.has_compounds && (holds(one, other) || holds(other, one));
        match is_same {
            true => Some(Likeness::Same),
            false => (one.groups.iter().any(|group| other.groups.contains(group)))
                .then_some(Likeness::Synonym),
        }
    }

    /// But for a plural. "Later" has the stem of "latte", and is no order for one.
    pub fn is_the_value(&self, said: &Word, value: &Word) -> bool {
        let endings = self.language.words("telling.endings");
        telling::stem(&said.letters, endings) == telling::stem(&value.letters, endings)
    }
}

fn letters_of<'a>(phrases: impl Iterator<Item = &'a String>) -> HashSet<String> {
    phrases.flat_map(|phrase| tokens(phrase)).map(|token| token.letters).collect()
}

/// "Wi-Fi", "3D" and "AB123" are one word each. "20-sided" and "5kg" are two.
fn joined(tokens: &[Token], text: &str) -> Vec<Token> {
    let mut all: Vec<Token> = Vec::new();
    for token in tokens {
        let joins = |last: &&mut Token| match text.get(last.span.end..token.span.start) {
            Some("") => last.number.is_none() || token.letters.len() == 1,
            Some("-") => {
                last.number.is_none() && last.letters.len() <= MAX_PREFIX && last.after_space
            }
            _ => false,
        };
        match all.last_mut().filter(joins) {
            Some(last) => {
                last.letters += &token.letters;
                last.span.end = token.span.end;
            }
            None => all.push(token.clone()),
        }
    }
    all
}
