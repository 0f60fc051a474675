//! A name as it is compared, and how near one comes to another.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use antiphon_language::{
    Language, PerLanguage,
    grammar::{Token, Utterance, tokens},
    sound,
};

/// A name this near is the one meant; one further off, up to `MAYBE`, is asked about.
pub const SURE: f32 = 0.2;
pub const MAYBE: f32 = 0.34;
/// The gap of a name that is only spelt otherwise.
pub const SAME_SOUND: f32 = 0.01;
/// A shorter word is found inside too many others.
const MIN_PART_BYTES: usize = 3;

/// How a language builds its words, from the pack's `house.yaml`.
pub struct Morphology {
    /// Articles and prepositions, which tell no names apart.
    glue: HashSet<String>,
    /// Empty if the pack does not say.
    endings: Vec<String>,
    /// "First" is the same as "1st".
    ordinals: HashMap<String, u8>,
    /// It writes several nouns as one word.
    pub has_compounds: bool,
}

impl Morphology {
    pub fn of(language: Language) -> Arc<Self> {
        static KEPT: PerLanguage<Morphology> = PerLanguage::new();
        KEPT.get(language, || {
            let letters = |words: &'static [String]| {
                words.iter().flat_map(|word| tokens(word)).map(|token| token.letters)
            };
            // English is understood in any language.
            let glue = [language, Language::ENGLISH].map(|it| it.words("house.glue"));
            Self {
                glue: glue.into_iter().flat_map(letters).collect(),
                endings: letters(language.words("house.endings")).collect(),
                ordinals: language.section("house", "ordinals").unwrap_or_default(),
                has_compounds: language.section("house", "compounds").unwrap_or(false),
            }
        })
    }

    /// Whether two words differ at most in their endings.
    pub fn are_alike(&self, one: &str, other: &str) -> bool {
        if one == other || is_a_number(one) {
            return one == other;
        }
        let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
        let (letters, bytes) =
            shared.fold((0, 0), |(n, bytes), (a, _)| (n + 1, bytes + a.len_utf8()));
        if self.endings.is_empty() {
            let mut rests = [one, other].map(|word| word[bytes..].chars().count());
            rests.sort_unstable();
            return matches!((letters, rests), (3.., [..=1, ..=3]) | (5.., [..=2, ..=3]));
        }
        let ends = |word: &str, at: usize| {
            word.get(at..)
                .is_some_and(|end| end.is_empty() || self.endings.iter().any(|it| it == end))
        };
        (2..=bytes).any(|at| ends(one, at) && ends(other, at))
    }

    /// "Garage" and "Tor" are parts of "Garagentor".
    pub fn is_part(&self, part: &str, word: &str) -> bool {
        self.has_compounds
            && part.len() >= MIN_PART_BYTES
            && word.len() >= part.len() + MIN_PART_BYTES
            && (word.starts_with(part) || word.ends_with(part))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    words: Vec<String>,
    /// The words run together.
    letters: String,
    /// Of each word, and of all. They are empty in a script that has no rules for them.
    sounds: Vec<String>,
    sound: String,
}

impl Name {
    pub fn of(text: &str, language: Language) -> Self {
        Self::of_tokens(Utterance::new(text, language).tokens(), language)
    }

    pub fn of_tokens(tokens: &[Token], language: Language) -> Self {
        let Morphology { glue, ordinals, .. } = &*Morphology::of(language);
        // A last letter stays, for "Lamp A".
        let is_mark = |at: usize| at > 0 && at + 1 == tokens.len() && tokens[at].letters.len() == 1;
        let kept = tokens
            .iter()
            .enumerate()
            .filter(|(at, it)| is_mark(*at) || !glue.contains(&it.letters));
        let word = |(_, it): (_, &Token)| {
            let number = it.number.or_else(|| ordinals.get(&it.letters).map(|n| f64::from(*n)));
            number.map_or_else(|| it.letters.clone(), |number| number.to_string())
        };
        Self::of_words(kept.map(word).collect())
    }

    pub fn of_words(words: Vec<String>) -> Self {
        let letters = words.concat();
        let is_latin = letters.chars().all(|letter| letter < '\u{250}');
        let heard = |word: &String| {
            let sound = sound::of(word);
            sound.strip_suffix('s').filter(|stem| stem.len() > 1).map_or(sound.clone(), Into::into)
        };
        let sounds = Vec::from_iter(words.iter().filter(|_| is_latin).map(heard));
        Self { sound: sounds.concat(), sounds, letters, words }
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    pub fn letters(&self) -> &str {
        &self.letters
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// How far these words sound from `name`. What they share is left out, or else "red light"
    /// would be very near to "bed light".
    pub(super) fn gap(&self, name: &Self) -> Option<f32> {
        if self.sound.is_empty()
            || self.sound.len().abs_diff(name.sound.len()) > 3
            || !self.marks().eq(name.marks())
        {
            return None;
        }
        let (mut said, mut wanted) = (&*self.sound, &*name.sound);
        for word in name.sounds.iter().rev() {
            let Some(rests) = said.strip_suffix(word).zip(wanted.strip_suffix(word)) else { break };
            (said, wanted) = rests;
        }
        for word in &name.sounds {
            let Some(rests) = said.strip_prefix(word).zip(wanted.strip_prefix(word)) else { break };
            (said, wanted) = rests;
        }
        if said == wanted {
            return Some(SAME_SOUND);
        }
        // Two small slips turn "bedroom" into "bathroom", so more than one weighs extra.
        let gap = sound::gap(said, wanted, MAYBE, 3.0)?;
        let is_one_small_slip = sound::gap(said, wanted, MAYBE, 0.5).is_some();
        Some(if is_one_small_slip { gap } else { (gap * 1.35).min(MAYBE) })
    }

    /// Numbers and single letters, which tell apart names that sound almost the same.
    fn marks(&self) -> impl Iterator<Item = &String> {
        let last = self.words.last().filter(|word| word.len() == 1 && !is_a_number(word));
        self.words.iter().filter(|word| is_a_number(word)).chain(last)
    }
}

pub(super) fn is_a_number(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit())
}
