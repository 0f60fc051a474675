//! The words in which a held reading differs from the free one, and what hangs on them.

use antiphon_language::{
    cues::Said,
    grammar::{Token, Utterance},
    sound,
};

use super::manner::was_no_order;
use crate::scene::Scene;

/// A shorter stem is found inside too many other words.
const MIN_STEM_BYTES: usize = 3;
const UNTELLING: [&str; 4] =
    ["common.untelling", "common.openings", "common.polite_openings", "house.glue"];
/// The grammar lets these stand around any request.
const FILLERS: [&str; 6] = [
    "common.articles",
    "common.openings",
    "common.closings",
    "common.polite_openings",
    "turns.courtesies",
    "turn_taking.murmurs",
];
const DEEDS: [&str; 2] = ["hearing.raising", "hearing.lowering"];
/// The share of their sounds in which words may differ, and one still be taken for the other.
const ALIKE: f32 = 0.25;
/// In a shorter word one sound makes another thing: a van, or a fan.
const MIN_SOUNDS_FOR_A_SLIP: usize = 5;

/// What the held reading changes.
pub enum Stake {
    Wording,
    /// Perhaps which thing is meant.
    Thing,
    /// A number, a limit or a deed, which only the speaker can vouch for.
    Detail,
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
        if is_another_request || acts && self.was_no_order() {
            Stake::Sense
        } else if acts && self.changes_a_detail() {
            Stake::Detail
        } else if !self.is_checked() || were_refused || self.changes_a_name() || self.only_drops() {
            Stake::Thing
        } else {
            Stake::Wording
        }
    }

    /// Several words were misheard as ones that sound alike. One alone may tell two things apart,
    /// as "indoor" does.
    pub fn is_garbled(&self) -> bool {
        let [lost, gained] = self.sounds();
        self.lost.len() > 1 && sound::gap(&lost, &gained, ALIKE, f32::INFINITY).is_some()
    }

    /// One sound of a long word is all that differs: "kitten" for "kitchen", but not "bathroom"
    /// for "bedroom".
    pub fn is_one_slip(&self) -> bool {
        let [lost, gained] = self.sounds();
        self.is_checked()
            && lost.len() == gained.len()
            && lost.len() >= MIN_SOUNDS_FOR_A_SLIP
            && lost.bytes().zip(gained.bytes()).filter(|(one, other)| one != other).count() <= 1
    }

    fn sounds(&self) -> [String; 2] {
        [&self.lost, &self.gained]
            .map(|words| words.iter().map(|word| sound::of(&word.letters)).collect())
    }

    fn is_checked(&self) -> bool {
        !self.scene.language.words("hearing.raising").is_empty()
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
        let [up, down] = DEEDS;
        self.loses(up) && gains(down) || self.loses(down) && gains(up)
    }

    /// Each number that is lost, and the word after it if that is lost too.
    fn lost_numbers(&self) -> impl Iterator<Item = Option<&Token>> {
        let words = self.free.tokens();
        (0..words.len())
            .filter(move |&at| words[at].number.is_some() && self.lost.contains(&words[at]))
            .map(move |at| words.get(at + 1).filter(|next| self.lost.contains(next)))
    }

    fn gains_a_number(&self) -> bool {
        self.gained.iter().any(|word| word.number.is_some())
    }

    /// One is unclear only if the word after it was misheard too.
    fn changes_a_clear_number(&self) -> bool {
        self.gains_a_number() && self.lost_numbers().any(|next| next.is_none())
    }

    fn changes_a_detail(&self) -> bool {
        let is_now_an_order = self.free.asks() && !self.held.asks();
        let keeps_its_opening =
            self.free.tokens().first().is_some_and(|word| !self.lost.contains(word));
        self.loses_a_number()
            || self.loses_a_limit()
            || self.adds_a_deed()
            || is_now_an_order && !keeps_its_opening
    }

    /// It is not lost if its end was heard as the next word's start: "60 nounce" for "16 ounce".
    fn loses_a_number(&self) -> bool {
        let has_its_end = |next: &Token| {
            self.gains_a_number()
                && self.gained.iter().any(|it| next.letters.ends_with(&it.letters))
        };
        self.lost_numbers().any(|next| !next.is_some_and(has_its_end))
    }

    /// A first word limits nothing, and "said" there is often "set".
    fn loses_a_limit(&self) -> bool {
        let has_one = |said: &Utterance| {
            self.said(said.tokens().get(1..).unwrap_or_default()).has("turns.limits")
        };
        let mut lost = self.lost.clone();
        lost.retain(|word| self.free.tokens().first() != Some(word));
        self.said(&lost).has("turns.limits") || has_one(&self.free) && !has_one(&self.held)
    }

    /// "On" or "open" is put where nothing was heard, or after all that was.
    fn adds_a_deed(&self) -> bool {
        let kept_before = |word: &Token, said: &Utterance, changed: &[Token]| {
            let before = said.tokens().iter().take_while(|it| *it != word);
            before.filter(|it| !changed.contains(it)).count()
        };
        let changed_at = |place: usize, said: &Utterance, changed: &[Token]| {
            changed.iter().filter(|word| kept_before(word, said, changed) == place).count()
        };
        let is_a_deed = |word: &&Token| self.said(std::slice::from_ref(*word)).has_any(&DEEDS);
        self.gained.iter().filter(is_a_deed).any(|deed| {
            let place = kept_before(deed, &self.held, &self.gained);
            let lost = changed_at(place, &self.free, &self.lost);
            let is_last = self.held.tokens().last() == Some(deed);
            lost == 0 || is_last && changed_at(place, &self.held, &self.gained) > lost
        })
    }

    fn was_no_order(&self) -> bool {
        was_no_order(self.free.text, self.held.text, self.scene.language)
            || self.loses("turns.conditions")
            || self.loses_a_past()
    }

    fn loses_a_past(&self) -> bool {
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

    /// Words are left out, and nothing but fillers is heard in their place.
    fn only_drops(&self) -> bool {
        let request = Said::new(self.held.text, self.scene.language).without(&FILLERS);
        let tells = |word: &Token| {
            let mut spans = request.words().iter().map(|it| &it.span);
            spans.any(|span| span.start < word.span.end && word.span.start < span.end)
        };
        !self.said(&self.lost).without(&["common.articles"]).is_empty()
            && !self.gained.iter().any(tells)
    }
}
