//! Cuts a stream of text into pieces that can be spoken alone.

use crate::{
    breaks::{Break, Place, places},
    rules::Rules,
};

/// A sentence longer than this is cut at a clause, a space or, failing those, anywhere.
const LONGEST: usize = 300;
/// How far past a cut its effect on the reading is checked.
const LOOKAHEAD: usize = 300;

#[derive(Default)]
pub struct Segmenter {
    rules: Rules,
    text: String,
    /// The start of `text` that has been taken.
    taken: usize,
    /// Where the last letter or digit of `text` ends.
    words_end: usize,
    ended: bool,
    /// What follows `text`. It shows where a sentence has ended, and is never taken.
    foreseen: String,
}

impl Segmenter {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn push(&mut self, text: &str) {
        // Dropping what was taken at every cut would take quadratic time on a long text.
        if self.taken > self.text.len() / 2 {
            self.text.drain(..self.taken);
            self.words_end = self.words_end.saturating_sub(self.taken);
            self.taken = 0;
        }
        let words = text.trim_end_matches(|c: char| !c.is_alphanumeric());
        if !words.is_empty() {
            self.words_end = self.text.len() + words.len();
        }
        self.text.push_str(text);
    }

    /// For text that is written, but may not be spoken yet.
    pub fn foresee(&mut self, text: &str) {
        text[..text.floor_char_boundary(LOOKAHEAD)].clone_into(&mut self.foreseen);
    }

    pub fn end(&mut self) {
        self.foreseen.clear();
        self.ended = true;
    }

    pub fn is_empty(&self) -> bool {
        self.words_end <= self.taken
    }

    /// The next segment, with the space that leads it, if it ends at least as well as `weakest`.
    pub fn take(&mut self, weakest: Break) -> Option<String> {
        if self.is_empty() {
            return None;
        }
        let text = &self.text[self.taken..];
        let limit = text.floor_char_boundary(LONGEST);
        let overlong = limit < text.len();
        let mut best = None;
        let seen = &text[..text.floor_char_boundary(LONGEST + LOOKAHEAD)];
        let is_cut = seen.len() < text.len();
        let seen = [seen, if is_cut { "" } else { &self.foreseen }].concat();
        let places = places(&seen, !self.ended || is_cut, &self.rules);
        let places = places.take_while(|place| place.end <= limit).filter(|place| place.certain);
        for Place { end, strength, .. } in places {
            if best.is_none_or(|(_, most)| strength >= most) {
                best = Some((end, strength));
            }
            if strength >= weakest.at_least_a_clause() {
                break;
            }
        }
        let end = match best {
            Some((end, strength)) if strength >= weakest.at_least_a_clause() || overlong => end,
            _ if overlong || self.ended => limit,
            Some((end, strength)) if strength >= weakest => end,
            _ => return None,
        };
        self.taken += end;
        Some(text[..end].to_owned())
    }
}

impl Break {
    fn at_least_a_clause(self) -> Self {
        if self == Self::Sentence { self } else { Self::Clause }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn cut(tokens: &[&str], weakest: Break) -> Vec<String> {
        let (mut segmenter, mut segments) = (Segmenter::default(), Vec::new());
        for token in tokens {
            segmenter.push(token);
            segments.extend(std::iter::from_fn(|| segmenter.take(weakest)));
        }
        segmenter.end();
        segments.extend(std::iter::from_fn(|| segmenter.take(weakest)));
        segments
    }

    #[test]
    fn full_stops_inside_words_do_not_end_sentences() {
        let tokens =
            ["It is 98", ".", "6°F.", " Ask Dr.", " J. Lee at ana@example", ".", "dev. Bye"];
        let sentences = ["It is 98.6°F.", " Ask Dr. J. Lee at ana@example.dev.", " Bye"];
        assert_eq!(cut(&tokens, Break::Sentence), sentences);
    }

    #[test]
    fn what_is_foreseen_ends_a_sentence_and_is_not_taken() {
        let mut segmenter = Segmenter::default();
        segmenter.push("It is Paris.");
        segmenter.foresee(" The lamp is on. ");
        assert_eq!(segmenter.take(Break::Sentence).unwrap(), "It is Paris.");
        assert_eq!(segmenter.take(Break::Phrase), None);
    }

    #[test]
    fn a_first_clause_does_not_wait_for_the_next_token() {
        let mut segmenter = Segmenter::default();
        segmenter.push("Sure,");
        assert_eq!(segmenter.take(Break::Clause).unwrap(), "Sure,");
        segmenter.push(" about 1,");
        assert_eq!(segmenter.take(Break::Clause), None);
    }

    #[test]
    fn a_phrase_ends_on_a_whole_word_that_can_bear_a_pause() {
        let tokens =
            ["The", " capital", " of", " the", " old", " king", "dom", " is", " 12", " km"];
        assert_eq!(
            cut(&tokens, Break::Phrase),
            ["The capital", " of the old kingdom", " is 12 km"]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_letter_is_lost_and_no_segment_is_too_long(
            tokens in prop::collection::vec("[a-cé語1 .,!。\n]{0,9}|x{200}", 0..40),
            weakest in prop::sample::select(vec![Break::Phrase, Break::Clause, Break::Sentence]),
        ) {
            let segments = cut(&tokens.iter().map(String::as_str).collect::<Vec<_>>(), weakest);
            let letters = |text: String| text.replace(|c: char| !c.is_alphanumeric(), "");
            prop_assert_eq!(letters(segments.concat()), letters(tokens.concat()));
            prop_assert!(segments.iter().all(|segment| (1..=LONGEST).contains(&segment.len())));
        }
    }
}
