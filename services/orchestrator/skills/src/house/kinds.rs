//! Words for kinds of things, from `kinds` in a pack's `house.yaml`.

use std::{collections::HashMap, ops::Range, sync::Arc};

use antiphon_intents::{Morphology, Name};
use antiphon_language::{
    Language, PerLanguage,
    grammar::{Phrasebook, Utterance},
};
use serde::Deserialize;

use super::request::{Count, Kind};

const MAX_KIND_WORDS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct KindWord {
    pub kinds: Vec<Kind>,
    pub count: Count,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// Each is `domain` or `domain.class`.
    of: Vec<String>,
    #[serde(default)]
    one: Vec<String>,
    #[serde(default)]
    several: Vec<String>,
}

struct Lexicon {
    words: Vec<(Name, KindWord)>,
    /// These two give places in `words`.
    phrases: Phrasebook<usize>,
    by_letters: HashMap<String, usize>,
    /// As they are written, in the order of `words`.
    texts: Vec<String>,
}

fn lexicon(language: Language) -> Arc<Lexicon> {
    static KEPT: PerLanguage<Lexicon> = PerLanguage::new();
    KEPT.get(language, || {
        let kind = |text: &String| match text.split_once('.') {
            Some((domain, class)) => Kind::new(domain, Some(class)),
            None => Kind::new(text, None),
        };
        let (mut texts, mut words) = (Vec::new(), Vec::new());
        for entry in language.section::<Vec<Entry>>("house", "kinds").unwrap_or_default() {
            for (forms, count) in [(entry.one, Count::One), (entry.several, Count::Several)] {
                let word = KindWord { kinds: entry.of.iter().map(kind).collect(), count };
                words.extend(forms.iter().map(|form| (Name::of(form, language), word.clone())));
                texts.extend(forms);
            }
        }
        let letters = words.iter().map(|(name, _)| name.letters().to_owned());
        let by_letters = letters.zip(0..).collect();
        Lexicon { phrases: Phrasebook::new(texts.iter().zip(0..)), by_letters, words, texts }
    })
}

/// English is understood in any language.
fn lexicons(language: Language) -> impl Iterator<Item = Arc<Lexicon>> {
    let english = Some(Language::ENGLISH).filter(|_| !language.is_english());
    [language].into_iter().chain(english).map(lexicon)
}

/// As whole words. They may overlap.
pub fn said_in(utterance: &Utterance) -> Vec<(Range<usize>, KindWord)> {
    let lexicon = lexicon(utterance.language);
    let found = utterance.find(&lexicon.phrases).into_iter();
    found.map(|(span, at)| (span, lexicon.words[*at].1.clone())).collect()
}

/// If the name is nothing but a kind.
pub fn word(name: &Name, language: Language) -> Option<KindWord> {
    by_letters(name.letters(), language)
}

fn by_letters(letters: &str, language: Language) -> Option<KindWord> {
    lexicons(language).find_map(|it| Some(it.words[*it.by_letters.get(letters)?].1.clone()))
}

/// The kind that a name ends or starts with, and the rest of it. The longest kind is taken.
pub fn split(name: &Name, language: Language) -> Option<(KindWord, Name)> {
    let words = name.words();
    let starts = language.section("house", "kind_first").unwrap_or(false);
    let apart = (1..=words.len().min(MAX_KIND_WORDS)).rev().find_map(|count| {
        let (before, last) = words.split_at(words.len() - count);
        let mut cuts = [(last, before), words.split_at(count)];
        if starts {
            cuts.reverse();
        }
        cuts.into_iter().find_map(|(kind, rest)| {
            Some((by_letters(&kind.concat(), language)?, Name::of_words(rest.to_vec())))
        })
    });
    apart.or_else(|| {
        let ((last, before), morphology) = (words.split_last()?, Morphology::of(language));
        let cuts = last.char_indices().map(|(at, _)| last.split_at(at));
        cuts.filter(|(_, end)| morphology.is_part(end, last)).find_map(|(start, end)| {
            Some((by_letters(end, language)?, Name::of_words([before, &[start.into()]].concat())))
        })
    })
}

/// What one thing of the domain is called.
pub fn of_domain(domain: &str, language: Language) -> String {
    let (lexicon, kind) = (lexicon(language), Kind::new(domain, None));
    let at = lexicon.words.iter().position(|(_, word)| word.kinds.first() == Some(&kind));
    at.map_or_else(|| domain.replace('_', " "), |at| lexicon.texts[at].clone())
}

/// Every word for one of these kinds, or for a narrower one.
pub fn words_for(kinds: &[Kind], language: Language) -> Vec<Name> {
    let is_wanted = |own: &Kind| {
        kinds
            .iter()
            .any(|it| it.domain == own.domain && (it.class.is_none() || it.class == own.class))
    };
    let of = |lexicon: Arc<Lexicon>| {
        let words = lexicon.words.iter().filter(|(_, word)| word.kinds.iter().any(is_wanted));
        Vec::from_iter(words.map(|(name, _)| name.clone()))
    };
    lexicons(language).flat_map(of).collect()
}
