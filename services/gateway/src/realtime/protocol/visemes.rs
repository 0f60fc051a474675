//! The shapes that a mouth makes for a reply's sound: from its phonemes, or else its loudness.

use antiphon_audio::{level_db, pcm};
use antiphon_proto::{attach_event::Playback, cue::Kind};

/// The longest that a shape lasts before the loudness is measured again.
const STEP_MS: u32 = 40;
/// A level that is measured over less follows the pitch.
const SHORTEST_WINDOW_MS: u32 = 10;
const SILENT_DB: f32 = -48.0;
const LOUD_DB: f32 = -16.0;
/// The silence within a "p" or a "t" is no pause.
const CLOSURE_MS: u32 = 120;

#[derive(Clone, Copy)]
struct Viseme {
    name: &'static str,
    /// How far the mouth opens when the sound is loud.
    widest: f32,
}

const REST: Viseme = Viseme { name: "rest", widest: 0.0 };
const WIDE: Viseme = Viseme { name: "aa", widest: 1.0 };
/// For the middle vowels, and any sound that is not listed.
const PLAIN: Viseme = Viseme { name: "eh", widest: 0.65 };
const VISEMES: [(&str, Viseme); 8] = [
    ("mbpɱɓʙ", Viseme { name: "mm", widest: 0.0 }),
    ("fvʋɸβ", Viseme { name: "ff", widest: 0.15 }),
    ("sztdnʃʒθðʂʐɕʑʈɖɳçʦʣʧʤ", Viseme { name: "ss", widest: 0.25 }),
    ("lɫɭʎɬɾrkgɡŋɲxɣχʁʀqcɟ", Viseme { name: "ll", widest: 0.4 }),
    ("aɑæɐʌɶ", WIDE),
    ("iɪjɨᵻ", Viseme { name: "ee", widest: 0.45 }),
    ("oɔɒœɵ", Viseme { name: "oh", widest: 0.8 }),
    ("uʊwyʏøʉɥɯʍɹɻ", Viseme { name: "oo", widest: 0.4 }),
];

/// It holds until the next, or the end of the sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// From the reply's first sample.
    pub at_ms: u32,
    pub viseme: &'static str,
    /// From 0 to 1.
    pub open: f32,
}

/// Follows one reply.
#[derive(Default)]
pub struct VisemeTracker {
    samples: u64,
    /// With when it began. None while the phonemes are not known.
    sounding: Option<(Viseme, u32)>,
    measure_at_ms: u32,
    last: Option<Shape>,
}

impl VisemeTracker {
    /// The changes of shape within the reply's next piece of sound.
    pub fn follow(&mut self, playback: &Playback) -> Vec<Shape> {
        let Some(audio) = playback.audio.as_ref().filter(|audio| audio.sample_rate > 0) else {
            return Vec::new();
        };
        let (samples, rate) = (pcm::decode(&audio.pcm), u64::from(audio.sample_rate));
        let first = self.samples;
        self.samples += samples.len() as u64;
        let (start_ms, end_ms) =
            ((first * 1000 / rate) as u32, (self.samples * 1000 / rate) as u32);
        let index = |ms: u32| {
            ((u64::from(ms) * rate / 1000).saturating_sub(first) as usize).min(samples.len())
        };
        let changes = playback.cues.iter().filter_map(|cue| {
            let viseme = match &cue.kind {
                Some(Kind::Word(_)) => return None,
                Some(Kind::Phoneme(phoneme)) => Some(viseme_of(phoneme)),
                None => None,
            };
            Some(((cue.at_ms as u32).clamp(start_ms, end_ms), viseme))
        });
        let (mut changes, mut shapes) = (changes.peekable(), Vec::new());
        loop {
            let at_ms = changes.peek().map_or(u32::MAX, |&(ms, _)| ms).min(self.measure_at_ms);
            if at_ms >= end_ms && changes.peek().is_none() {
                return shapes;
            }
            while let Some((_, viseme)) = changes.next_if(|&(ms, _)| ms <= at_ms) {
                self.sounding = viseme.map(|viseme| (viseme, at_ms));
            }
            self.measure_at_ms = at_ms + STEP_MS;
            let until = changes.peek().map_or(end_ms, |&(ms, _)| ms).min(self.measure_at_ms);
            let until = until.max(at_ms + SHORTEST_WINDOW_MS).min(end_ms);
            let from = at_ms.min(until.saturating_sub(SHORTEST_WINDOW_MS));
            let shape = self.shape(at_ms, level_db(&samples[index(from)..index(until)]));
            if self.last.is_none_or(|last| Shape { at_ms, ..last } != shape) {
                shapes.push(*self.last.insert(shape));
            }
        }
    }

    fn shape(&self, at_ms: u32, db: f32) -> Shape {
        let loudness = ((db - SILENT_DB) / (LOUD_DB - SILENT_DB)).clamp(0.0, 1.0);
        let (viseme, share) = match self.sounding {
            Some((viseme, since)) if loudness > 0.0 || at_ms < since + CLOSURE_MS => {
                (viseme, 0.3 + 0.7 * loudness)
            }
            // Squared, so that consonants close the mouth between syllables.
            None if loudness > 0.0 => (WIDE, loudness * loudness),
            _ => (REST, 0.0),
        };
        Shape { at_ms, viseme: viseme.name, open: (viseme.widest * share * 20.0).round() / 20.0 }
    }
}

fn viseme_of(phoneme: &str) -> Viseme {
    let Some(letter) = phoneme.chars().next() else { return REST };
    VISEMES
        .iter()
        .find(|(letters, _)| letters.contains(letter))
        .map_or(PLAIN, |&(_, viseme)| viseme)
}

#[cfg(test)]
mod tests {
    use antiphon_proto::{Audio, Cue};

    use super::*;

    /// At 1 kHz a sample is a millisecond.
    fn shapes(samples: &[f32], cues: &[(f32, Option<&str>)], step: usize) -> String {
        let (mut mouth, mut shown) = (VisemeTracker::default(), Vec::new());
        for (number, piece) in samples.chunks(step).enumerate() {
            let cues = cues.iter().filter(|(ms, _)| *ms as usize / step == number);
            let cues =
                cues.map(|&(at_ms, sound)| Cue { at_ms, kind: sound.map(phoneme) }).collect();
            let audio = Some(Audio { pcm: pcm::encode(piece), sample_rate: 1000 });
            let shapes = mouth.follow(&Playback { audio, cues, ..Playback::default() });
            shown.extend(
                shapes
                    .iter()
                    .map(|Shape { at_ms, viseme, open }| format!("{at_ms} {viseme} {open}")),
            );
        }
        shown.join(", ")
    }

    fn phoneme(letter: &str) -> Kind {
        Kind::Phoneme(letter.into())
    }

    #[test]
    fn phonemes_shape_the_mouth_however_the_sound_is_cut_and_a_silence_rests_it() {
        let samples = [vec![0.0; 60], vec![0.3; 200], vec![0.0; 340]].concat();
        let cues = [(0.0, None), (0.0, Some("p")), (60.0, Some("ɑ")), (163.0, Some("u"))];
        let cues = [&cues[..], &[(260.0, Some("t"))]].concat();
        for step in [10, 20, 600] {
            let expected = "0 mm 0, 60 aa 1, 163 oo 0.4, 260 ss 0.1, 380 rest 0";
            assert_eq!(shapes(&samples, &cues, step), expected, "{step}");
        }
    }

    #[test]
    fn sound_without_phonemes_opens_it_by_loudness() {
        let samples = [[0.3; 80], [0.025; 80], [0.0; 80], [0.3; 80], [0.3; 80]].concat();
        assert_eq!(
            shapes(&samples, &[(240.0, Some("m")), (320.0, None)], 40),
            "0 aa 1, 80 aa 0.25, 160 rest 0, 240 mm 0, 320 aa 1"
        );
    }

    #[test]
    fn cues_that_are_out_of_place_stay_within_the_sound() {
        let at = [50.0, f32::NAN, 1e30, -4.0];
        let cues = at.map(|at_ms| Cue { at_ms, kind: Some(phoneme("?")) }).into();
        let audio = Some(Audio { pcm: pcm::encode(&[0.3; 100]), sample_rate: 1000 });
        let shapes =
            VisemeTracker::default().follow(&Playback { audio, cues, ..Playback::default() });
        assert_eq!(Vec::from_iter(shapes.iter().map(|shape| shape.at_ms)), [0, 50]);
    }
}
