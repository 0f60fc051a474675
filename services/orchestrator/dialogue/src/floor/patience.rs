//! How long a pause may last before it ends the turn, by the sound and the words together.

use antiphon_language::{Language, grammar::Ending, signs};

use super::endings;

/// A logistic regression, fitted to the tuning half of the pauses in docs/turn-taking.md.
const BY_SOUND: f32 = 0.42;
const BY_WORDS: f32 = 0.36;
/// Smart Turn is often wrong even when it is surer than this.
const SUREST_SOUND: f32 = 0.995;
const CLEARLY_UNFINISHED: f32 = 0.2;
/// The log odds that stand for the words' own where more is known of them.
const AN_ANSWER: f32 = 2.0;
const A_COMMAND: f32 = 0.7;
const THE_START_OF_ONE: f32 = -4.5;
/// At each belief, the share of the way from a finished turn's wait to an unfinished one's. The
/// two shelves just outlast a hesitation, and a breath.
const SHARES: [(f32, f32); 5] = [(-1.5, 1.0), (0.5, 0.42), (0.55, 0.18), (1.3, 0.17), (1.7, 0.0)];
/// Of a finished turn's wait. It outlasts the gaps between the words of fluent speech.
const AT_ONCE: f32 = 0.45;
/// Of an unfinished turn's wait, for words on which no sentence ends.
const LEANING: f32 = 1.2;

/// What is known of a pause.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub text: &'a str,
    pub language: Language,
    pub ending: Ending,
    /// Smart Turn's score, once it has come.
    pub sounds_finished: Option<f32>,
}

impl Evidence<'_> {
    /// Takes what the device allows a finished turn, and an unfinished one.
    pub fn wait_ms(&self, allowance: [u32; 2]) -> u32 {
        let [short, long] = allowance.map(|ms| ms as f32);
        let wait = match self.ending {
            _ if signs::is_unfinished(self.text, self.language) => long * LEANING,
            Ending::Whole if !self.hints_at_more() => short * AT_ONCE,
            _ => short + (long - short) * share(self.belief()),
        };
        wait as u32
    }

    /// Higher for a turn that is likelier to be over.
    fn belief(&self) -> f32 {
        let words = endings::log_odds(self.text, self.language).unwrap_or(0.0);
        let words = match self.ending {
            _ if self.is_an_answer() => AN_ANSWER,
            Ending::CouldGoOn | Ending::Whole => A_COMMAND,
            Ending::MustGoOn => words.min(THE_START_OF_ONE),
            Ending::NoCommand => words,
        };
        let Some(sound) = self.sounds_finished else { return (BY_WORDS * words).min(0.0) };
        let sound = sound.clamp(1.0 - SUREST_SOUND, SUREST_SOUND);
        BY_SOUND * (sound / (1.0 - sound)).ln() + BY_WORDS * words
    }

    /// "Yes" may go on with "but only the hall". The sound counts only if it is judged already.
    fn hints_at_more(&self) -> bool {
        self.is_an_answer() || self.sounds_finished.is_some_and(|score| score < CLEARLY_UNFINISHED)
    }

    fn is_an_answer(&self) -> bool {
        signs::is_yes_or_no(self.text, self.language) || signs::is_stop(self.text, self.language)
    }
}

fn share(belief: f32) -> f32 {
    let ramps = SHARES.iter().zip(&SHARES[1..]).map(|((from, high), (to, low))| {
        (high - low) * ((to - belief) / (to - from)).clamp(0.0, 1.0)
    });
    ramps.sum()
}
