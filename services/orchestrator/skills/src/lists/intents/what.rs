//! What the words in an item's place are: things, "it", "everything", or "the third one".

use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Utterance, tokens},
};

use crate::lists::{
    lexicon::Lexicon,
    split::{MAX_WORDS_OF_A_THING, split},
};

#[derive(Clone, Debug, PartialEq)]
pub enum What {
    Things(String),
    /// Those of the request before.
    It,
    /// None, or only "something".
    Nothing,
    All,
    Ticked,
    /// 1 is the first, and -1 the last.
    Position(i64),
}

impl What {
    /// None if a template has taken in words that are no item.
    pub fn read(said: &str, language: Language) -> Option<Self> {
        let (cues, lexicon) = (Said::new(said, language), Lexicon::of(language));
        let around = ["lists.determiners", "lists.entries", "lists.of"];
        let is_only = |list: &str| cues.is_only(&[list], &around);
        let is_ticked = || {
            cues.is_only(
                &["lists.done"],
                &[&around[..], &["lists.all", "lists.around_done"]].concat(),
            )
        };
        // "Add milk to the shopping list and eggs to..." is two requests.
        let goes_past_a_list = cues.words().windows(2).any(|pair| {
            lexicon.nouns.ends(&pair[0].letters)
                && (pair[1].after_pause || lexicon.and.has(&pair[1].letters))
        });
        // In "borra la lista de la compra", "la lista" is not on a list called "la compra".
        let is_a_list = matches!(cues.words(), [.., before, last]
            if lexicon.determiners.has(&before.letters) && lexicon.nouns.has(&last.letters));
        let is_described =
            |list: &str| cues.is_only(&[list], &[&around[..], &["lists.around_all"]].concat());
        if is_described("lists.all") {
            Some(Self::All)
        } else if is_only("lists.it") {
            Some(Self::It)
        } else if is_ticked() {
            Some(Self::Ticked)
        } else if let Some(position) = position(said, language) {
            Some(Self::Position(position))
        } else if is_described("lists.entries") {
            Some(Self::Nothing)
        } else {
            let is_an_item = !cues.has("lists.no_item") && !goes_past_a_list && !is_a_list;
            is_an_item.then(|| Self::Things(said.into()))
        }
    }

    /// For a sentence with no word for a list, where it could as well be talk.
    pub fn is_short(&self, language: Language) -> bool {
        let Self::Things(said) = self else { return true };
        let nouns = &Lexicon::of(language).nouns;
        let is_a_thing = |thing: &String| {
            let words = tokens(thing);
            words.len() <= MAX_WORDS_OF_A_THING && !words.iter().any(|it| nouns.ends(&it.letters))
        };
        !Said::new(said, language).has("lists.not_in_things")
            && split(said, language, false).iter().all(is_a_thing)
    }
}

/// "The last one", "item three".
fn position(said: &str, language: Language) -> Option<i64> {
    let (cues, ordinals) = (Said::new(said, language), &Lexicon::of(language).ordinals);
    if let [only] = cues.without(&["lists.determiners", "lists.entries"]).words()
        && let Some(position) = ordinals.get(&only.letters)
    {
        return Some(*position);
    }
    let spelt = Utterance::new(said, language);
    let [.., last] = spelt.tokens() else { return None };
    let before = Said::new(&said[..last.span.start], language);
    let number = last.number.filter(|number| *number >= 1.0 && number.fract() == 0.0)?;
    before.is_only(&["lists.numbering"], &["lists.determiners"]).then_some(number as i64)
}

/// All that follows each "and" or comma.
pub fn after_each_and(said: &str, language: Language) -> Vec<&str> {
    let (lexicon, words) = (Lexicon::of(language), tokens(said));
    let pairs = words.windows(2).filter(|it| it[1].after_pause || lexicon.and.has(&it[0].letters));
    pairs.map(|pair| &said[pair[1].span.start..]).collect()
}
