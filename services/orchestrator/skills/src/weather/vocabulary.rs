//! The words of a pack's `weather.yaml`, found in a sentence.

use std::ops::Range;

use antiphon_language::{
    PerLanguage,
    grammar::{Phrasebook, Utterance},
};
use serde_json::json;

use super::answer::Topic;

/// Each is a list of the pack's, which explains it.
#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    About(Topic),
    Weather,
    Sky,
    Outside,
    Asking,
    AskingWhen,
    BeforePlace,
    Around,
    Courtesy,
    OfThePast,
    NotAsked,
}

/// Where one phrase lies inside another, only the longer counts.
pub struct Words(pub Vec<(Range<usize>, Word)>);

impl Words {
    pub fn of(utterance: &Utterance) -> Self {
        static BOOKS: PerLanguage<Phrasebook<Word>> = PerLanguage::new();
        let language = utterance.language;
        let book = BOOKS.get(language, || {
            let topics = Topic::ALL.map(|topic| {
                let name = json!(topic);
                (format!("weather.about_{}", name.as_str().unwrap_or_default()), Word::About(topic))
            });
            let others = [
                ("weather.itself", Word::Weather),
                ("weather.skies", Word::Sky),
                ("weather.here", Word::Outside),
                ("weather.asking", Word::Asking),
                ("weather.asking_when", Word::AskingWhen),
                ("weather.before_place", Word::BeforePlace),
                ("weather.around", Word::Around),
                ("common.articles", Word::Courtesy),
                ("common.openings", Word::Courtesy),
                ("common.closings", Word::Courtesy),
                ("common.polite_openings", Word::Asking),
                ("weather.of_the_past", Word::OfThePast),
                ("weather.not_asked", Word::NotAsked),
            ];
            let lists = topics.into_iter().chain(others.map(|(list, word)| (list.into(), word)));
            let skipped = language.sentences().into_iter().flat_map(|it| &it.skip_words);
            let phrases = lists.flat_map(|(list, word): (String, _)| {
                language.words(&list).iter().map(move |phrase| (phrase, word))
            });
            Phrasebook::new(phrases.chain(skipped.map(|phrase| (phrase, Word::Courtesy))))
        });
        let all = utterance.find(&book);
        let is_inside = |span: &Range<usize>| {
            all.iter().any(|(it, _)| it != span && it.start <= span.start && span.end <= it.end)
        };
        let kept = all.iter().filter(|(span, _)| !is_inside(span));
        Self(kept.map(|(span, word)| (span.clone(), **word)).collect())
    }

    pub fn has(&self, word: Word) -> bool {
        self.0.iter().any(|(_, it)| *it == word)
    }

    /// Courtesies do not count.
    pub fn starts_with(&self, word: Word) -> bool {
        let first = self.0.iter().filter(|it| it.1 != Word::Courtesy).min_by_key(|it| it.0.start);
        // The "is" of "it's" asks nothing.
        let is_first =
            |word| first.is_some_and(|(span, _)| self.at(span.start).any(|it| it == word));
        is_first(word) && !is_first(Word::Around)
    }

    /// What is said at this byte of the text.
    pub fn at(&self, place: usize) -> impl Iterator<Item = Word> {
        self.0.iter().filter(move |(span, _)| span.contains(&place)).map(|(_, word)| *word)
    }

    /// A word in the name of a place says nothing: "Snow Hill".
    pub fn topic(&self, place: Option<&Range<usize>>) -> Option<Topic> {
        let said =
            self.0.iter().filter(|(span, _)| place.is_none_or(|it| !it.contains(&span.start)));
        let topic = Topic::ALL.into_iter().find(|it| said.clone().any(|w| w.1 == Word::About(*it)));
        // "Is it sunny and warm?" has the whole forecast for its answer.
        topic.filter(|it| *it != Topic::Temperature || !self.has(Word::Sky))
    }
}
