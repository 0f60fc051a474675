//! Which memories bear on a text.

use antiphon_language::{
    Language,
    telling::{language_of, own_name, stem, terms},
    words,
};
use antiphon_store::Evidence;

/// What having every term, each of them rare, adds to a cosine.
const TERMS_WEIGHT: f32 = 0.25;
/// How much less similar a memory may be if it has half of the terms.
const TERMS_ALLOWANCE: f32 = 0.1;
/// A score that sharing a subject does not reach: "What is a dog?" and "my dog is called Rex".
const CLOSE: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Match {
    pub id: i64,
    pub score: f32,
    /// It has every term.
    pub whole: bool,
}

/// How well a memory answers a question.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Fit {
    #[default]
    None,
    Related,
    /// It has every term.
    Whole,
    /// And it means much the same.
    Close,
}

impl Match {
    pub fn fit(&self) -> Fit {
        match self.whole {
            true if self.score >= CLOSE => Fit::Close,
            true => Fit::Whole,
            false => Fit::Related,
        }
    }
}

/// Whether something that the user said has all of a question's telling words.
pub fn bears_on(statement: &str, question: &str) -> bool {
    let language = language_of(question, Language::ENGLISH);
    let stems = |text: &str| {
        let words = words::parts(text);
        Vec::from_iter(words.iter().map(|word| stem(word, language.words("telling.endings"))))
            .join(" ")
    };
    let said = stems(statement);
    let has = |term: &Vec<String>| term.iter().any(|word| words::holds(&said, &stems(word)));
    let introduces = language.words("telling.introductions").iter().any(|opening| {
        let name = statement.split(&format!("{opening} ")).nth(1);
        name.is_some_and(|name| name.starts_with(char::is_uppercase))
    });
    let own_name = own_name(language);
    match &terms(question, language)[..] {
        // "Who am I?"
        [] => has(&own_name) || introduces,
        [only] if *only == own_name => has(only) || introduces,
        terms => terms.iter().all(has),
    }
}

/// The best first, and of equals the newest. `terms` is how many the text has.
pub fn relevant(evidence: Vec<Evidence>, terms: usize, min_similarity: f32) -> Vec<Match> {
    let judge = |memory: Evidence| {
        let (whole, half) =
            (terms > 0 && memory.terms == terms, terms > 0 && memory.terms * 2 >= terms);
        let needed = min_similarity - if half { TERMS_ALLOWANCE } else { 0.0 };
        let bears = whole || memory.similarity.map_or(half, |similarity| similarity >= needed);
        let by_terms = TERMS_WEIGHT * memory.rare_terms / terms.max(1) as f32;
        let score = memory.similarity.unwrap_or(min_similarity) + by_terms;
        bears.then_some(Match { id: memory.id, score, whole })
    };
    let mut matches: Vec<_> = evidence.into_iter().filter_map(judge).collect();
    matches.sort_by(|a, b| b.score.total_cmp(&a.score).then(b.id.cmp(&a.id)));
    matches
}
