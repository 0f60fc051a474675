//! eSpeak NG's own voice, for a language that no loaded voice speaks. It sounds like a robot, but
//! is understood better than a voice that is given sounds which it never learnt.

use std::collections::VecDeque;

use antiphon_audio::level_db;
use antiphon_language::Language;

use super::{
    espeak,
    words::{Word, words},
};
use crate::{
    piper::LEVEL_DB,
    provider::{Piece, SynthesisRequest},
    scheduler::Speech,
    shape::{self, Ending},
};

/// Slower than its own pace, at which fewer words are understood.
const WORDS_A_MINUTE: f32 = 155.0;
/// Of one piece, since other voices wait for eSpeak NG meanwhile.
const MOST_WORDS: usize = 40;
/// Anything quieter is silence, which must not be amplified.
const QUIETEST_DB: f32 = -60.0;

pub struct Formants {
    /// As eSpeak NG names it.
    language: String,
    words: VecDeque<Word>,
    speed: f32,
}

impl Formants {
    /// None if the voice with this `locale` should speak, or eSpeak NG lacks the language too.
    pub fn in_place_of(locale: &str, request: &SynthesisRequest) -> Option<Self> {
        let wanted = request.language_or(locale);
        if request.is_named || wanted.base() == Language::of(locale).base() {
            return None;
        }
        let language = wanted.espeak_name();
        espeak::phonemes(&language, "").ok()?;
        let words = words(&request.text, &wanted.cutting_rules()).into();
        Some(Self { language, words, speed: request.speed })
    }
}

impl Speech for Formants {
    fn next_piece(&mut self) -> anyhow::Result<Piece> {
        let (mut text, mut ending) = (String::new(), Ending::Open);
        for word in std::iter::from_fn(|| self.words.pop_front()).take(MOST_WORDS) {
            text.extend(word.spoken.chars().chain(word.mark).chain([' ']));
            ending = word.ending();
            if ending == Ending::Sentence {
                break;
            }
        }
        let pace = (WORDS_A_MINUTE * self.speed) as i32;
        let (mut samples, sample_rate) = espeak::speak(&self.language, &text, pace)?;
        shape::trim_start(&mut samples, sample_rate);
        shape::trim_end(&mut samples, sample_rate);
        let gain = shape::gain_of(LEVEL_DB - level_db(&samples).max(QUIETEST_DB));
        shape::amplify(&mut samples, gain);
        samples.resize(samples.len() + ending.pause(sample_rate, self.speed), 0.0);
        Ok(Piece { samples, sample_rate, last: self.words.is_empty(), ..Piece::default() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(text: &str, language: &str, speed: f32) -> SynthesisRequest {
        SynthesisRequest { text: text.into(), language: language.into(), speed, ..<_>::default() }
    }

    #[test]
    fn it_stands_in_only_for_another_language_that_it_has() {
        for (language, stands_in) in
            [("de-AT", true), ("zh", true), ("en-GB", false), ("", false), ("zz", false)]
        {
            let speech = Formants::in_place_of("en_US", &request("1", language, 1.0));
            assert_eq!(speech.is_some(), stands_in, "{language}");
        }
        let named = SynthesisRequest { is_named: true, ..request("1", "de", 1.0) };
        assert!(Formants::in_place_of("en_US", &named).is_none());
    }

    #[test]
    fn it_speaks_a_sentence_at_a_time_as_loudly_as_other_voices_and_leaves_them_their_sounds() {
        let before = espeak::phonemes("en", "Top 7 lamps").unwrap();
        let first = |speed| {
            let request = request("Wir kommen am 8. Januar. Bis dann!", "de", speed);
            let mut speech = Formants::in_place_of("en_US", &request).unwrap();
            let pieces = [(); 2].map(|()| speech.next_piece().unwrap());
            assert_eq!(pieces.each_ref().map(|piece| piece.last), [false, true]);
            assert!((level_db(&pieces[0].samples) - LEVEL_DB).abs() < 3.0);
            pieces[0].samples.len()
        };
        assert!(first(1.0) > 22_050 && first(2.0) < first(1.0) * 2 / 3);
        assert_eq!(espeak::phonemes("en", "Top 7 lamps").unwrap(), before);
    }

    #[test]
    fn espeak_knows_every_language_that_has_a_pack() {
        for language in Language::all() {
            assert!(espeak::phonemes(&language.espeak_name(), "1").is_ok(), "{language}");
        }
    }
}
