//! What things and places are called, and how near some words come to a name.

use std::collections::BTreeSet;

use antiphon_language::{PADDING, Word, sound, tokenize};
use antiphon_tools::Entity;

/// A name this near is the one meant; one further off, up to `MAYBE`, is asked about.
pub const SURE: f32 = 0.2;
pub const MAYBE: f32 = 0.34;
/// The gap of a name that is only spelt otherwise, or is plural.
pub const SAME_SOUND: f32 = 0.01;

const GLUE: &str = "in on at of across around here all every single each both everywhere";
/// A word for a kind of thing, the domains that hold it, and the device classes that it covers.
/// With none listed, it covers the whole domain.
const KINDS: [(&str, &str, &str); 21] = [
    ("lighting", "light", ""),
    ("light", "light", ""),
    ("lamp", "light", "lamp"),
    ("fan", "fan", ""),
    ("switch", "switch", ""),
    ("plug", "switch", "outlet"),
    ("outlet", "switch", "outlet"),
    ("blind", "cover", "blind shade"),
    ("shade", "cover", "blind shade"),
    ("curtain", "cover", "curtain"),
    ("shutter", "cover", "shutter"),
    ("window", "cover binary_sensor", "window"),
    ("door", "cover lock binary_sensor", "door garage garage_door"),
    ("lock", "lock", ""),
    ("tv", "media_player", "tv"),
    ("speaker", "media_player", "speaker"),
    ("player", "media_player", ""),
    ("thermostat", "climate", ""),
    ("vacuum", "vacuum", ""),
    ("scene", "scene", ""),
    ("script", "script", ""),
];

#[derive(Default)]
pub struct Names {
    pub things: Vec<Name>,
    pub places: Vec<(String, Name)>,
}

impl Names {
    pub fn of(house: &[Entity]) -> Self {
        let places: BTreeSet<_> =
            house.iter().flat_map(|entity| [&entity.area, &entity.floor]).collect();
        let name = |text: &str| Name::of(&tokenize(text));
        Self {
            things: house.iter().map(|entity| name(&entity.name)).collect(),
            places: places.into_iter().flatten().map(|it| (it.clone(), name(it))).collect(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Name {
    pub words: Vec<Word>,
    letters: String,
    sound: String,
}

impl Name {
    pub fn of(words: &[Word]) -> Self {
        // The last word stays, for "Lamp A".
        let counts = |(index, word): &(usize, &Word)| {
            !word.is(GLUE) && (!word.is(PADDING) || (word.is("a") && index + 1 == words.len()))
        };
        let words: Vec<_> =
            words.iter().enumerate().filter(counts).map(|(_, word)| word.clone()).collect();
        let letters = words.iter().map(|word| &*word.letters).collect();
        Self { letters, sound: words.iter().map(singular_sound).collect(), words }
    }

    pub fn has(&self, stem: &str) -> bool {
        self.words.iter().any(|word| singular(&word.letters) == stem)
    }

    /// How far these words are from `name`. What they share is left out, or else "red light"
    /// would be very near to "bed light".
    pub fn gap(&self, name: &Self) -> Option<f32> {
        if self.letters == name.letters {
            return (!self.letters.is_empty()).then_some(0.0);
        }
        if self.sound.len().abs_diff(name.sound.len()) > 3 || !self.marks().eq(name.marks()) {
            return None;
        }
        let mut said = &*self.sound;
        let mut wanted = &*name.sound;
        for word in name.words.iter().rev().map(singular_sound) {
            let Some(rests) = said.strip_suffix(word).zip(wanted.strip_suffix(word)) else { break };
            (said, wanted) = rests;
        }
        for word in name.words.iter().map(singular_sound) {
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

    /// Whether these words are `name` but for one, which at least starts as it should.
    pub fn is_one_word_from(&self, name: &Self) -> bool {
        let pairs = || self.words.iter().zip(&name.words);
        let wrong: Vec<_> = pairs().filter(|(said, own)| said.letters != own.letters).collect();
        self.words.len() == name.words.len()
            && pairs()
                .any(|(said, own)| said.letters == own.letters && !own.is("light lights lamp door"))
            && matches!(wrong[..], [(said, own)]
                if said.number.is_none() && said.sound.get(..1) == own.sound.get(..1))
    }

    /// Numbers, which tell apart names that sound almost the same.
    fn marks(&self) -> impl Iterator<Item = &str> {
        let words = self.words.iter().map(|word| &*word.letters);
        words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// Whether the entity with this name is a thing of that kind.
    pub fn is_a(&self, entity: &Entity, kind: &Word) -> bool {
        let stem = singular(&kind.letters);
        let class = entity.attributes.get("device_class").and_then(|class| class.as_str());
        let lists = |list: &str, entry| list.split(' ').any(|listed| Some(listed) == entry);
        KINDS.iter().any(|(word, domains, classes)| {
            *word == stem
                && lists(domains, Some(entity.domain()))
                && (classes.is_empty() || lists(classes, class) || self.has(stem))
        })
    }
}

pub fn is_kind(word: &Word) -> bool {
    KINDS.iter().any(|(kind, ..)| *kind == singular(&word.letters))
}

pub fn singular(letters: &str) -> &str {
    match letters {
        "switches" => "switch",
        _ => letters.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(letters),
    }
}

fn singular_sound(word: &Word) -> &str {
    singular(&word.sound)
}
