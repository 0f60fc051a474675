//! Cues each written word at the moment that it starts to be said.

use std::collections::VecDeque;

use antiphon_proto::{Cue, WordTiming, cue::Kind};

use crate::{phonemes::word_ends, provider::Piece};

/// The pace assumed of a voice that gives no timings.
const MS_PER_CHARACTER: f32 = 62.0;

pub struct Captions {
    text: String,
    speed: f32,
    /// The byte after each word that has yet to be cued, and after the last that was.
    ends: VecDeque<usize>,
    cued: usize,
    /// Moments by which so much had been said, so that the next word follows.
    said: VecDeque<WordTiming>,
    has_timings: bool,
    has_phonemes: bool,
    sent_ms: f32,
}

impl Captions {
    pub fn new(text: String, speed: f32) -> Self {
        let (mut ends, said) = (VecDeque::from(word_ends(&text)), [WordTiming::default()].into());
        ends.pop_back();
        ends.push_back(text.len());
        let (has_timings, has_phonemes) = (false, false);
        Self { text, speed, ends, cued: 0, said, has_timings, has_phonemes, sent_ms: 0.0 }
    }

    /// Adds the words that start in `piece` to its cues. The last piece gets all that are left.
    pub fn add_to(&mut self, mut piece: Piece) -> Piece {
        let from_ms = self.sent_ms;
        self.sent_ms += piece.samples.len() as f32 * 1000.0 / piece.sample_rate as f32;
        self.said.extend(&piece.words);
        self.has_phonemes |= !piece.cues.is_empty();
        self.has_timings |= self.has_phonemes || !piece.words.is_empty();
        let mut words = Vec::new();
        while let Some(&end) = self.ends.front() {
            let start = self.next_start(&piece.cues).filter(|&ms| ms < self.sent_ms);
            let Some(at_ms) = start.or(piece.last.then_some(self.sent_ms)) else { break };
            let word = self.text[self.cued..end].trim().into();
            words.push(Cue { at_ms: at_ms.max(from_ms), kind: Some(Kind::Word(word)) });
            self.ends.pop_front();
            self.cued = end;
        }
        piece.cues.append(&mut words);
        piece.cues.sort_by(|a, b| a.at_ms.total_cmp(&b.at_ms));
        piece
    }

    fn next_start(&mut self, phonemes: &[Cue]) -> Option<f32> {
        if !self.has_timings {
            let characters = self.text[..self.cued].chars().count();
            return Some(characters as f32 * MS_PER_CHARACTER / self.speed);
        }
        while (self.said.front()?.text_end as usize) < self.cued {
            self.said.pop_front();
        }
        let after = self.said[0].end_ms;
        if !self.has_phonemes {
            return Some(after);
        }
        // A word after a pause waits for its sound.
        let sounds = |cue: &&Cue| matches!(&cue.kind, Some(Kind::Phoneme(it)) if !it.is_empty());
        phonemes.iter().filter(sounds).map(|cue| cue.at_ms).find(|&ms| ms >= after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At 1 kHz a sample is a millisecond.
    fn piece(ms: usize, words: &[(u32, f32)], phonemes: &[(&str, f32)], last: bool) -> Piece {
        let words = words.iter().map(|&(text_end, end_ms)| WordTiming { text_end, end_ms });
        let cue =
            |&(sound, at_ms): &(&str, f32)| Cue { at_ms, kind: Some(Kind::Phoneme(sound.into())) };
        let (words, cues) = (words.collect(), phonemes.iter().map(cue).collect());
        Piece { words, cues, samples: vec![0.1; ms], sample_rate: 1000, last }
    }

    fn cued(text: &str, speed: f32, pieces: Vec<Piece>) -> Vec<String> {
        let mut captions = Captions::new(text.into(), speed);
        let word = |cue: Cue| match cue.kind? {
            Kind::Word(word) => Some(format!("{word}@{}", cue.at_ms)),
            Kind::Phoneme(_) => None,
        };
        let words = |piece| Vec::from_iter(captions.add_to(piece).cues.into_iter().flat_map(word));
        pieces.into_iter().map(words).map(|words| words.join(" ")).collect()
    }

    #[test]
    fn a_word_comes_with_its_first_sound() {
        let first = piece(500, &[(3, 250.0)], &[("h", 0.0), ("a", 90.0), ("", 260.0)], false);
        let second = piece(600, &[(6, 700.0), (11, 990.0)], &[("ɡ", 500.0), ("n", 720.0)], true);
        assert_eq!(
            cued("Hi. Go now! 🎉", 1.0, vec![first, second]),
            ["Hi.@0", "Go@500 now! 🎉@720"]
        );
    }

    #[test]
    fn without_phonemes_a_word_follows_the_last_and_without_timings_it_is_estimated() {
        let timed = piece(900, &[(3, 300.0), (7, 800.0)], &[], true);
        assert_eq!(cued("One two", 1.0, vec![timed]), ["One@0 two@300"]);
        let untimed = vec![piece(100, &[], &[], false), piece(200, &[], &[], true)];
        assert_eq!(
            cued("Olé two three four", 2.0, untimed),
            ["Olé@0 two@93", "three@217 four@300"]
        );
    }
}
