//! Turns text into passages of phonemes, each short enough to synthesise in one breath.

use antiphon_speakable::Rules;

use super::{
    espeak,
    words::{Word, words},
};
use crate::shape::Ending;

/// A passage ends at a comma once it has this many sounds, and at any word by `MOST_SOUNDS`.
/// Sound cannot start until a whole passage is encoded, so the first ends sooner.
const ENOUGH_SOUNDS: usize = 80;
const ENOUGH_SOUNDS_AT_FIRST: usize = 10;
const MOST_SOUNDS: usize = 160;
/// How far from its estimate, in sounds, a word's end is looked for.
const SNAP: usize = 2;

pub struct Passage {
    pub phonemes: Vec<char>,
    /// For each word, the byte of the text and the phoneme before which it ends.
    pub word_ends: Vec<(usize, usize)>,
    pub ending: Ending,
}

impl Passage {
    /// Each sound, with the phoneme at which it starts. A stress mark is timed as the start of the
    /// vowel after it, and other marks and spaces as the end of the sound before.
    pub fn sounds(&self) -> impl Iterator<Item = (char, usize)> {
        let is_letter = |c: char| c.is_alphabetic() && !('\u{2B0}'..='\u{36F}').contains(&c);
        let is_stress = |index: &usize| "ˈˌ".contains(self.phonemes[*index]);
        let letters = self.phonemes.iter().enumerate().filter(move |(_, c)| is_letter(**c));
        letters.map(move |(index, &c)| (c, index.checked_sub(1).filter(is_stress).unwrap_or(index)))
    }
}

pub struct Script {
    language: String,
    words: Vec<Word>,
    read: usize,
}

impl Script {
    pub fn new(language: &str, text: &str, rules: &Rules) -> Self {
        Self { language: language.to_owned(), words: words(text, rules), read: 0 }
    }

    pub fn is_finished(&self) -> bool {
        self.read == self.words.len()
    }

    pub fn next_passage(&mut self) -> anyhow::Result<Option<Passage>> {
        let enough = if self.read == 0 { ENOUGH_SOUNDS_AT_FIRST } else { ENOUGH_SOUNDS };
        let mut passage = Passage { phonemes: vec![], word_ends: vec![], ending: Ending::Open };
        let (mut clause, mut sounds) = (Vec::new(), 0);
        while let Some(word) = self.words.get(self.read) {
            self.read += 1;
            let alone = espeak::phonemes(&self.language, &word.spoken)?;
            let length = alone.chars().filter(|&c| is_sound(c)).count();
            clause.push((word, length));
            sounds += length;
            let over = self.read == self.words.len()
                || word.ending() == Ending::Sentence
                || sounds >= if word.mark.is_some() { enough } else { MOST_SOUNDS };
            if over || word.mark.is_some() {
                self.pronounce(&clause, &mut passage)?;
                clause.clear();
            }
            if over && sounds > 0 {
                passage.ending = word.ending();
                return Ok(Some(passage));
            }
        }
        Ok(None)
    }

    /// `clause` pairs each word with the number of sounds that it has when said alone.
    fn pronounce(&self, clause: &[(&Word, usize)], passage: &mut Passage) -> anyhow::Result<()> {
        let mark = clause.last().and_then(|(word, _)| word.mark);
        let text = clause.iter().map(|(word, _)| word.spoken.as_str()).collect::<Vec<_>>();
        let text = text.join(" ");
        let ipa = if mark.is_none() && self.is_english() {
            // With a word after them, "a", "to" and "for" keep their weak forms.
            let longer = espeak::phonemes(&self.language, &format!("{text} thing"))?;
            longer.rsplit_once(' ').map_or("", |(ipa, _)| ipa).to_owned()
        } else {
            espeak::phonemes(&self.language, &text)?
        };
        let ipa: Vec<char> = ipa.chars().collect();
        if !passage.phonemes.is_empty() && !ipa.is_empty() {
            passage.phonemes.push(' ');
        }
        let (start, lengths) = (passage.phonemes.len(), clause.iter().map(|&(_, length)| length));
        let ends = clause.iter().zip(word_ends(&ipa, &lengths.collect::<Vec<_>>()));
        passage.word_ends.extend(ends.map(|((word, _), end)| (word.end, start + end)));
        if !ipa.is_empty() {
            // Before a comma a voice keeps its pitch up, as for a sentence that goes on.
            passage.phonemes.extend(ipa.into_iter().chain([mark.unwrap_or(',')]));
        }
        Ok(())
    }

    fn is_english(&self) -> bool {
        self.language.split('-').next() == Some("en")
    }
}

fn is_sound(phoneme: char) -> bool {
    !" ˈˌː".contains(phoneme)
}

/// Where in `ipa` each word ends. Its spaces alone do not say: "1999" has several, and "of the"
/// has none. So each word gets its share of the sounds that are left, up to a space if one is near.
fn word_ends(ipa: &[char], lengths: &[usize]) -> Vec<usize> {
    // The index at which each sound starts, and then the end.
    let starts: Vec<_> = (0..ipa.len()).filter(|&i| is_sound(ipa[i])).chain([ipa.len()]).collect();
    let space_before =
        |sound: usize| (starts[sound - 1]..starts[sound]).find(|&index| ipa[index] == ' ');
    let (total, mut said, mut left) = (starts.len() - 1, 0, lengths.iter().sum::<usize>());
    let mut end = 0;
    let ends = lengths.iter().map(|&length| {
        let share = (length * (total - said) + left / 2) / left.max(1);
        let (guess, reach) = (said + share, SNAP.min(length.div_ceil(3)));
        left -= length;
        let near = (said + 1).max(guess.saturating_sub(reach))..=total.min(guess + reach);
        let spaces = near.filter_map(|sound| Some((sound, space_before(sound)?)));
        let nearest = spaces.min_by_key(|(sound, _)| sound.abs_diff(guess)).filter(|_| left > 0);
        if length > 0 {
            (said, end) = nearest.unwrap_or((guess, starts[guess]));
        }
        end
    });
    ends.collect()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn passages(text: &str) -> Vec<Passage> {
        let mut script = Script::new("en", text, &Rules::English);
        std::iter::from_fn(|| script.next_passage().unwrap()).collect()
    }

    /// The phonemes, with a bar where each word ends.
    fn barred(text: &str) -> String {
        let Passage { mut phonemes, word_ends, .. } = passages(text).remove(0);
        word_ends.iter().rev().for_each(|&(_, end)| phonemes.insert(end, '|'));
        phonemes.into_iter().filter(|c| !"ˈˌ".contains(*c)).collect()
    }

    #[test]
    fn a_german_ordinal_stays_with_its_month() {
        let rules = antiphon_language::Language::of("de").cutting_rules();
        let mut script = Script::new("de", "Am 8. Januar.", &rules);
        let sounds = String::from_iter(script.next_passage().unwrap().unwrap().phonemes);
        assert!(script.is_finished() && sounds.contains("tə j"), "{sounds}");
    }

    #[test]
    fn an_unfinished_phrase_keeps_its_weak_last_word_and_leads_on() {
        assert_eq!(barred("You can use a"), "juː| kan| juːz| ɐ|,");
    }

    #[test]
    fn words_are_found_where_spaces_mislead() {
        assert_eq!(barred("Top of the 21 lamps."), "tɒp| ɒv|ðə| twɛnti wɒn| lamps|.");
    }

    #[test]
    fn passages_end_at_sentences_and_the_first_at_a_comma() {
        let text = "Oh, when the sun is up, we eat bread, jam and eggs. Do you? Then we";
        let ends: Vec<_> =
            passages(text).iter().map(|p| (p.word_ends.last().unwrap().0, p.ending)).collect();
        use Ending::*;
        assert_eq!(ends, [(23, Clause), (51, Sentence), (59, Sentence), (67, Open)]);
    }

    #[test]
    fn the_longest_texts_come_in_bounded_passages() {
        for unit in ["word ", "7", "x", "你", "777,777,777 "] {
            let text: String = unit.chars().cycle().take(4096).collect();
            let passages = passages(&text);
            assert!(passages.iter().all(|passage| passage.phonemes.len() < 700), "{unit}");
            assert_eq!(passages.last().unwrap().word_ends.last().unwrap().0, text.trim().len());
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 400,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_gives_words_in_order(text in "(\\PC|[\\x00-\\u{24FF}]|[ -~]{1,8}| ){0,60}") {
            let mut byte = 0;
            for passage in passages(&text) {
                prop_assert!(passage.word_ends.is_sorted_by_key(|&(_, phoneme)| phoneme));
                for (end, phoneme) in passage.word_ends {
                    prop_assert!(end > byte && text.is_char_boundary(end));
                    prop_assert!(phoneme <= passage.phonemes.len());
                    byte = end;
                }
            }
        }
    }
}
