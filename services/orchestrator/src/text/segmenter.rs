//! Cuts a stream of text into pieces that can be spoken alone.

use super::{LEANING, is_one_of};

/// A sentence longer than this is cut at a clause, a space or, failing those, anywhere.
const LONGEST: usize = 300;
const ABBREVIATIONS: &str = "mr mrs ms dr prof st mt jr sr vs etc approx";
/// A phrase is long enough to cover the making of the next when it has this many letters.
const SHORTEST_PHRASE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Break {
    Word,
    Phrase,
    Clause,
    Sentence,
}

#[derive(Default)]
pub struct Segmenter {
    text: String,
    ended: bool,
}

impl Segmenter {
    pub fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn end(&mut self) {
        self.ended = true;
    }

    pub fn is_empty(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    /// The next segment, with the space that leads it, if it ends at least as well as `weakest`.
    pub fn take(&mut self, weakest: Break) -> Option<String> {
        if self.is_empty() {
            return None;
        }
        let limit = self.text.floor_char_boundary(LONGEST);
        let overlong = limit < self.text.len();
        let mut best = None;
        for (end, strength) in self.breaks().take_while(|&(end, _)| end <= limit) {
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
        Some(self.text.drain(..end).collect())
    }

    /// Where each word that is surely complete ends, and how good a place that is to stop.
    fn breaks(&self) -> impl Iterator<Item = (usize, Break)> {
        let (mut start, mut letters) = (0, 0);
        let ends_word = |c: char| c.is_whitespace() || "。！？".contains(c);
        self.text.split_inclusive(ends_word).filter_map(move |piece| {
            let word = piece.trim_end();
            let end = start + word.len();
            start += piece.len();
            letters += word.chars().filter(|c| c.is_alphanumeric()).count();
            let complete = piece.ends_with(ends_word) || closes_itself(word);
            let strength = if piece.ends_with('\n') { Break::Sentence } else { strength(word) };
            let too_short = strength == Break::Phrase && letters < SHORTEST_PHRASE;
            (complete && letters > 0)
                .then_some((end, if too_short { Break::Word } else { strength }))
        })
    }
}

impl Break {
    fn at_least_a_clause(self) -> Self {
        if self == Self::Sentence { self } else { Self::Clause }
    }
}

/// "Sure," and "Hello!" need no following space; "1," and "example." may go on.
fn closes_itself(word: &str) -> bool {
    let stem = word.strip_suffix([',', '!', '?']);
    stem.is_some_and(|stem| !stem.is_empty() && stem.chars().all(char::is_alphabetic))
}

fn strength(word: &str) -> Break {
    let word = word.trim_end_matches(['"', '\'', ')', '”', '’', '*']);
    let stem = word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let initials =
        stem.split('.').all(|part| part.len() == 1 && part.contains(char::is_alphabetic));
    match word.chars().next_back() {
        Some('.') if initials || is_one_of(&stem, ABBREVIATIONS) => Break::Word,
        Some('.' | '!' | '?' | '…' | '。' | '！' | '？') => Break::Sentence,
        Some(',' | ';' | ':' | '—') => Break::Clause,
        // A number belongs with its unit.
        _ if stem.is_empty() || stem.contains(char::is_numeric) => Break::Word,
        _ if is_one_of(&stem, LEANING) => Break::Word,
        _ => Break::Phrase,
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
