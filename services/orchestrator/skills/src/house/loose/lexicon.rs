//! What words can mean, from `lexicon` in a pack's `loose.yaml`.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use antiphon_language::{Language, PerLanguage, grammar::tokens};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::house::{
    kinds::KindWord,
    request::{Deed, Setting},
};
use crate::support::tagged::expanded;

pub const MAX_PHRASE_TOKENS: usize = 8;

/// One thing that a word tells. The English pack says what each is for.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    // What to do.
    Verb,
    Do(Deed),
    On,
    Off,
    Out,
    Up,
    Down,
    More,
    Less,
    Power,
    Send,
    Undo,
    Mend,
    Flips,
    Draws,
    Back,
    Only,
    Of(Setting),
    Mode(String),
    // How far.
    Share(f64),
    Level(f64),
    Times(f64),
    Number(f64),
    AndAHalf,
    Fully,
    Percent,
    Degrees,
    Kelvin,
    Notches,
    To,
    At,
    By,
    From,
    For,
    Enough,
    // To what.
    Called(String),
    Means(String),
    Media,
    Overhead,
    In,
    The,
    A,
    All,
    Here,
    Everywhere,
    It,
    Them,
    Both,
    Theirs,
    One,
    Other,
    Rest,
    Preset,
    Also,
    Onward,
    Again,
    // When a sense holds.
    Leading,
    Bound,
    Weak,
    Clitic,
    // Between clauses.
    Join,
    Break,
    Correct,
    /// It ends the words that replace those before them.
    Instead,
    Falter,
    Except,
    Keep,
    Not,
    // The manner of a sentence.
    Wish,
    Want,
    Please,
    Ensure,
    Filler,
    Subject,
    Is,
    Chat,
    Later,
    Modal,
    Block,
    Governs,
    Lacks(Setting),
    Excess(Setting),
    // Questions.
    Asks,
    Which,
    HowMany,
    Any,
    Status,
    Goal,
    Tag,
    State(String),
    Measure(String),
    // These come from the house, and from other files of the pack.
    #[serde(skip)]
    Kind(KindWord),
    #[serde(skip)]
    Look(Deed),
    #[serde(skip)]
    Place,
    /// A word of some name.
    #[serde(skip)]
    Part,
    /// It stands in the whole name of a thing.
    #[serde(skip)]
    Named,
}

pub struct Lexicon {
    /// By the letters of a phrase's tokens, with spaces between them. A phrase may have several senses.
    phrases: HashMap<String, Vec<Vec<Mark>>>,
    /// An order may end with its verb: "das Licht ausschalten".
    pub is_verb_last: bool,
    /// It has the words that tell talk beside an order from talk about one.
    pub passes_over_talk: bool,
}

impl Lexicon {
    pub fn of(language: Language) -> Arc<Self> {
        static KEPT: PerLanguage<Lexicon> = PerLanguage::new();
        KEPT.get(language, || {
            let mut phrases = HashMap::<_, Vec<_>>::new();
            let mut add = |phrase: &str, marks: &[Mark]| {
                let letters = Vec::from_iter(tokens(phrase).into_iter().map(|token| token.letters));
                phrases.entry(letters.join(" ")).or_default().push(marks.to_vec());
            };
            for (key, text) in entries(language) {
                match marks(&key) {
                    Ok(marks) => expanded(&mut text.chars()).iter().for_each(|it| add(it, &marks)),
                    Err(error) => tracing::error!("packs/{language}/loose.yaml, `{key}`: {error}"),
                }
            }
            for (list, mark) in [
                ("house.here", Mark::Here),
                ("house.everywhere", Mark::Everywhere),
                ("common.negations", Mark::Not),
                ("common.polite_openings", Mark::Wish),
            ] {
                language.words(list).iter().for_each(|it| add(it, std::slice::from_ref(&mark)));
            }
            let passes_over_talk = phrases.values().flatten().any(|it| it.contains(&Mark::Governs));
            let is_verb_last = language.section("loose", "verb_last").unwrap_or(false);
            Self { phrases, is_verb_last, passes_over_talk }
        })
    }

    pub fn senses(&self, letters: &str) -> &[Vec<Mark>] {
        self.phrases.get(letters).map_or(&[], Vec::as_slice)
    }
}

pub fn entries(language: Language) -> BTreeMap<String, String> {
    language.section("loose", "lexicon").unwrap_or_default()
}

/// A key such as `verb down of=brightness`.
pub fn marks(key: &str) -> serde_json::Result<Vec<Mark>> {
    let mark = |text: &str| match text.split_once('=') {
        Some((name, value)) => {
            json!({name: value.parse().map_or(json!(value), |it: f64| json!(it))})
        }
        None => Value::from(text),
    };
    key.split_whitespace().map(mark).map(serde_json::from_value).collect()
}
