//! What a description of a voice comes to, for a provider that cannot read one.

use antiphon_language::{Language, grammar::Utterance};
use antiphon_proto::Offers;
use serde::Deserialize;

use super::sound::Voice;
use crate::support::tagged::{Lexicon, Word, has};

static LEXICON: Lexicon = Lexicon::new("voice", "traits");
/// Each is a mark, a key of the replies, and what a speaker in the pack may be.
const OF_SPEAKERS: [&str; 4] = ["male", "female", "british", "american"];
const MEANINGFUL: &str = "deeper higher slower faster male female british american another";
/// The steps for "a bit", for no such word, and for "much".
const SEMITONES: [i8; 3] = [1, 2, 4];
const PERCENT: [i8; 3] = [6, 12, 24];
/// Beyond these, speech is hard to follow.
const MAX_SEMITONES: i8 = 6;
const PACES: (i8, i8) = (-36, 48);

pub struct Traits {
    words: Vec<Word>,
    language: Language,
}

#[derive(Deserialize)]
struct Speaker {
    id: String,
    is: Vec<String>,
}

impl Traits {
    /// English is understood in any language.
    pub fn of(description: &str, language: Language) -> Self {
        let read = |language| LEXICON.words(&Utterance::new(description, language));
        let words = Some(read(language)).filter(|words| has(words, MEANINGFUL));
        let words = words.unwrap_or_else(|| read(Language::ENGLISH));
        // "Not deep" is not deep.
        Self { words: if has(&words, "not") { Vec::new() } else { words }, language }
    }

    /// It asks for nothing but pitch, pace or a kind of speaker.
    pub fn are_plain(&self) -> bool {
        has(&self.words, MEANINGFUL)
            && self.words.iter().all(|word| word.is_known() && !word.is("character"))
    }

    pub fn are_any(&self) -> bool {
        has(&self.words, MEANINGFUL)
    }

    /// The kinds of speaker that it asks for.
    pub fn kinds(&self) -> Vec<&'static str> {
        OF_SPEAKERS.into_iter().filter(|kind| has(&self.words, kind)).collect()
    }

    pub fn want_a_speaker(&self) -> bool {
        !self.kinds().is_empty() || has(&self.words, "another")
    }

    /// The first that the provider has and that is all of those kinds. `present` speaks now.
    pub fn speaker(&self, offers: &Offers, present: Option<&str>) -> Option<String> {
        let listed: Vec<Speaker> = self.language.section("voice", "speakers").unwrap_or_default();
        let kinds = self.kinds();
        let fits = |speaker: &&Speaker| {
            offers.voices.iter().any(|voice| voice.id == speaker.id)
                && kinds.iter().all(|kind| speaker.is.iter().any(|own| own == kind))
        };
        let mut fitting = listed.iter().filter(fits).map(|speaker| &*speaker.id);
        if !has(&self.words, "another") {
            return fitting.next().filter(|_| !kinds.is_empty()).map(Into::into);
        }
        // Each time the next, and then round again.
        let after = fitting.clone().skip_while(|id| Some(*id) != present).nth(1);
        after.or_else(|| fitting.find(|id| Some(*id) != present)).map(Into::into)
    }

    /// `lacks_a_speaker` lets the pitch stand in for a man's or a woman's voice.
    pub fn shift(&self, voice: &mut Voice, lacks_a_speaker: bool, has_fixed_pace: bool) {
        let says = |marks| has(&self.words, marks);
        let size = if says("lot") { 2 } else { usize::from(!says("little")) };
        let way = |up, down| i8::from(says(up)) - i8::from(says(down));
        let pitch = match way("higher", "deeper") {
            0 if lacks_a_speaker => way("female", "male"),
            pitch => pitch,
        };
        voice.pitch = (voice.pitch + pitch * SEMITONES[size]).clamp(-MAX_SEMITONES, MAX_SEMITONES);
        if !has_fixed_pace {
            voice.pace =
                (voice.pace + way("faster", "slower") * PERCENT[size]).clamp(PACES.0, PACES.1);
        }
    }

    pub fn want_a_pace(&self) -> bool {
        has(&self.words, "slower faster")
    }
}
