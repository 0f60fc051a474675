//! The words in which a held reading differs from the free one, and what hangs on them.

use antiphon_language::{
    cues::Said,
    grammar::{Token, Utterance},
    requests::is_a_question,
};

use crate::scene::Scene;

/// A shorter stem is found inside too many other words.
const MIN_STEM_BYTES: usize = 3;
const UNTELLING: [&str; 4] =
    ["common.untelling", "common.openings", "common.polite_openings", "house.glue"];

/// What the held reading changes.
pub enum Stake {
    Wording,
    /// Perhaps which thing is meant.
    Thing,
    /// What is to be done, or whether anything is.
    Sense,
}

pub struct Changes<'a> {
    free: Utterance<'a>,
    held: Utterance<'a>,
    /// The free words that the held reading lacks, and the other way about.
    lost: Vec<Token>,
    gained: Vec<Token>,
    scene: &'a Scene<'a>,
}

impl<'a> Changes<'a> {
    pub fn between(free: &'a str, held: &'a str, scene: &'a Scene<'a>) -> Self {
        let [free, held] = [free, held].map(|text| Utterance::new(text, scene.language));
        let (mut lost, mut gained) = (Vec::new(), held.tokens().to_vec());
        for word in free.tokens() {
            match gained.iter().position(|it| it.letters == word.letters) {
                Some(at) => drop(gained.remove(at)),
                None => lost.push(word.clone()),
            }
        }
        Self { free, held, lost, gained, scene }
    }

    /// How many of the words that both have show what they are about.
    pub fn telling_words_kept(&self) -> usize {
        let mut kept = self.free.tokens().to_vec();
        kept.retain(|word| !self.lost.contains(word));
        self.said(&kept).without(&UNTELLING).words().len()
    }

    /// The held reading `acts` if it changes something, and the free words `were_refused` if they
    /// ask for what cannot be done.
    pub fn stake(&self, acts: bool, were_refused: bool) -> Stake {
        let is_another_request = self.loses("common.negations")
            || self.loses("hearing.negations")
            || self.flips()
            || self.changes_a_clear_number();
        let is_unchecked = self.scene.language.words("hearing.raising").is_empty();
        if is_another_request || acts && (self.was_a_question() || self.was_a_remark()) {
            Stake::Sense
        } else if is_unchecked || were_refused || self.changes_a_name() || self.only_drops() {
            Stake::Thing
        } else {
            Stake::Wording
        }
    }

    fn said(&self, words: &[Token]) -> Said {
        let letters = Vec::from_iter(words.iter().map(|word| &*word.letters));
        Said::new(&letters.join(" "), self.scene.language)
    }

    fn loses(&self, list: &str) -> bool {
        self.said(&self.lost).has(list)
    }

    fn flips(&self) -> bool {
        let gains = |list| self.said(&self.gained).has(list);
        let [up, down] = ["hearing.raising", "hearing.lowering"];
        self.loses(up) && gains(down) || self.loses(down) && gains(up)
    }

    /// One is unclear only if the word after it was misheard too: "60 nounce" for "16 ounce".
    fn changes_a_clear_number(&self) -> bool {
        let words = self.free.tokens();
        let is_lost = |at: usize| words.get(at).is_some_and(|word| self.lost.contains(word));
        let is_changed = |at: usize| words[at].number.is_some() && is_lost(at) && !is_lost(at + 1);
        self.gained.iter().any(|word| word.number.is_some()) && (0..words.len()).any(is_changed)
    }

    fn was_a_question(&self) -> bool {
        let asks = |said: &Utterance| is_a_question(said.text, self.scene.language);
        asks(&self.free) && !asks(&self.held)
    }

    fn was_a_remark(&self) -> bool {
        let is_a_past = |lost: &Token| {
            // "Diced" is no past of "iced".
            let others = self.gained.iter().filter(|it| !lost.letters.ends_with(&it.letters));
            let mut stems = others.map(|it| it.letters.trim_end_matches(['a', 'e']));
            self.said(std::slice::from_ref(lost)).has("hearing.past")
                && stems.any(|stem| stem.len() >= MIN_STEM_BYTES && lost.letters.contains(stem))
        };
        self.loses("hearing.telling") || self.lost.iter().any(is_a_past)
    }

    /// It gains a word of some name, where a thing that the house lacks may have been said.
    fn changes_a_name(&self) -> bool {
        let gained = self.said(&self.gained).without(&UNTELLING);
        gained.words().iter().any(|word| self.scene.names.has_word(&word.letters))
    }

    /// Words are left out, and nothing is heard in their place.
    fn only_drops(&self) -> bool {
        let has_words = |words| !self.said(words).without(&["common.articles"]).is_empty();
        has_words(&self.lost) && self.gained.is_empty()
    }
}
