//! What is known of one tool from its name, its description and its schema.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use antiphon_language::{Language, telling::language_of, wording::cut, words::of_name};
use antiphon_tools::Spec;
use parking_lot::Mutex;

use super::{
    lexicon::{Lexicon, Likeness, Weight, Word},
    parameter::{Parameter, Shape, parameters},
};

/// Clients may bring any tools, so past this many the store starts afresh.
const MAX_KEPT: usize = 2048;
const MAX_SENTENCES: usize = 6;
const MAX_SENTENCE_CHARS: usize = 200;

pub struct Card {
    pub spec: Spec,
    pub lexicon: Arc<Lexicon>,
    pub parameters: Vec<Parameter>,
    pub manner: Manner,
    /// The telling words of its name, and of the sentence that says what it does.
    pub name: Vec<Word>,
    pub summary: Vec<Word>,
    /// Those of them that say what it deals with, and not what it does to that.
    pub subject: Vec<Word>,
    /// All of its words, those that say most about it first.
    terms: Vec<(Word, Kin)>,
    /// What a request's embedding is compared with.
    pub texts: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    Reads,
    Acts,
    Unknown,
}

/// Where a tool has a word.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Kin {
    Detail,
    Choice,
    Parameter,
    Summary,
    Name,
}

impl Card {
    /// It is made once for each wording of a tool.
    pub fn of(spec: &Spec, language: Language) -> Arc<Self> {
        type Kept = HashMap<(Language, String), Arc<Card>>;
        static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);
        let key = (language, spec.name.clone());
        let kept = KEPT.lock().get(&key).cloned();
        kept.filter(|card| card.is_of(spec)).unwrap_or_else(|| {
            let card = Arc::new(Self::new(spec, language));
            let mut kept = KEPT.lock();
            if kept.len() >= MAX_KEPT {
                kept.clear();
            }
            kept.insert(key, card.clone());
            card
        })
    }

    fn is_of(&self, spec: &Spec) -> bool {
        let Spec { description, parameters, only_reads, .. } = &self.spec;
        (description, parameters, only_reads)
            == (&spec.description, &spec.parameters, &spec.only_reads)
    }

    fn new(spec: &Spec, language: Language) -> Self {
        let lexicon = Lexicon::of(language);
        let in_words = of_name(&spec.name).join(" ");
        let sentences = sentences(&spec.description);
        // An owner may describe a tool once in each language of the house.
        let is_ours = |text: &&String| language_of(text, Language::ENGLISH) == language.base();
        let first = sentences.iter().find(is_ours).or(sentences.first());
        let name = lexicon.words(&in_words);
        let summary = first.map(|text| lexicon.words(text)).unwrap_or_default();
        let parameters = parameters(&spec.parameters, &lexicon);

        let mut terms = Vec::<(Word, Kin)>::new();
        let mut add = |words: &[Word], kin| {
            for word in words.iter().filter(|word| word.weight != Weight::Common) {
                if terms.iter().all(|(known, _)| known.letters != word.letters) {
                    terms.push((word.clone(), kin));
                }
            }
        };
        add(&name, Kin::Name);
        add(&summary, Kin::Summary);
        parameters.iter().for_each(|it| add(&it.name, Kin::Parameter));
        for parameter in &parameters {
            if let Shape::Choice(choices) = &parameter.shape {
                choices.iter().flat_map(|it| &it.wordings).for_each(|it| add(it, Kin::Choice));
            }
        }
        parameters.iter().for_each(|it| add(&it.description, Kin::Detail));
        sentences.iter().for_each(|it| add(&lexicon.words(it), Kin::Detail));

        let examples = sentences.iter().flat_map(|it| it.split(['"', '“', '”']).skip(1).step_by(2));
        let examples = examples.filter(|it| it.trim().contains(' ')).map(str::to_owned);
        let texts = [in_words].into_iter().chain(first.cloned()).chain(examples);
        let manner = manner(spec, &name, &summary, &lexicon);
        let (name, summary) = (telling(name), telling(summary));
        let is_a_verb = |word: &&Word| lexicon.or_english_lists("own.deeds", word);
        Self {
            subject: name.iter().chain(&summary).filter(|it| !is_a_verb(it)).cloned().collect(),
            manner,
            name,
            summary,
            texts: texts.filter(|text| !text.is_empty()).collect(),
            spec: spec.clone(),
            lexicon,
            parameters,
            terms,
        }
    }

    /// The best that a word of a request is to this tool. Its own word goes before a synonym.
    pub fn kin(&self, word: &Word) -> Option<(Kin, Likeness)> {
        let mut synonym = None;
        for (term, kin) in self.terms.iter().filter(|_| word.weight != Weight::Common) {
            match self.lexicon.likeness(word, term) {
                Some(Likeness::Same) if *kin >= Kin::Parameter || synonym.is_none() => {
                    return Some((*kin, Likeness::Same));
                }
                Some(_) => synonym = synonym.or(Some((*kin, Likeness::Synonym))),
                None => {}
            }
        }
        synonym
    }

    pub fn is_a_game(&self) -> bool {
        self.name.iter().any(|it| self.lexicon.or_english_lists("own.games", it))
    }

    pub fn is_among(&self, word: &Word, terms: &[Word]) -> bool {
        terms.iter().any(|term| self.lexicon.likeness(word, term).is_some())
    }
}

/// By the verb that its description or its name starts with. Some languages put the verb last.
fn manner(spec: &Spec, name: &[Word], summary: &[Word], lexicon: &Lexicon) -> Manner {
    let last = summary.last().filter(|_| !lexicon.language.is_english());
    let by_verb =
        [summary.first(), name.first(), last].into_iter().flatten().map(|word| match () {
            () if lexicon.or_english_lists("own.readings", word) => Manner::Reads,
            () if lexicon.or_english_lists("own.deeds", word) => Manner::Acts,
            () => Manner::Unknown,
        });
    let mut known = by_verb.filter(|manner| *manner != Manner::Unknown);
    if spec.only_reads { Manner::Reads } else { known.next().unwrap_or(Manner::Unknown) }
}

/// A name such as `get_time` has only idle words, which must then do.
fn telling(mut words: Vec<Word>) -> Vec<Word> {
    let has_any = words.iter().any(|word| word.weight == Weight::Telling);
    words.retain(|it| it.weight == if has_any { Weight::Telling } else { Weight::Idle });
    words
}

fn sentences(description: &str) -> Vec<String> {
    let paragraphs = description.split("\n\n").map(|it| it.replace('\n', " "));
    let sentences = paragraphs.flat_map(|it| Vec::from_iter(it.split(". ").map(str::to_owned)));
    let sentences = sentences.map(|it| cut(it.trim(), MAX_SENTENCE_CHARS));
    sentences.filter(|it| !it.is_empty()).take(MAX_SENTENCES).collect()
}
