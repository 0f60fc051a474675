//! How a language is spoken: `speech.yaml`.

use std::{collections::BTreeMap, sync::Arc};

use antiphon_speakable::{Dots, Rules};

use crate::{Language, PerLanguage};

const AREA: &str = "speech";

impl Language {
    /// The name of its Piper voice.
    pub fn voice(self) -> Option<String> {
        self.for_region("voice")
    }

    /// eSpeak NG's name for it.
    pub fn espeak_name(self) -> String {
        self.for_region("espeak").unwrap_or_else(|| self.base().to_string())
    }

    /// Where its sentences end.
    pub fn cutting_rules(self) -> Rules {
        static KEPT: PerLanguage<Dots> = PerLanguage::new();
        if self.is_english() {
            return Rules::English;
        }
        let words = |name: &str| self.words(&format!("{AREA}.{name}")).to_vec();
        let dots: Arc<Dots> = KEPT.get(self, || Dots {
            abbreviations: words("abbreviations"),
            ordinals: self.section(AREA, "ordinal_dots").unwrap_or(false),
            before_ordinals: words("before_ordinals"),
            after_ordinals: words("after_ordinals"),
        });
        Rules::Other(dots)
    }

    fn for_region(self, key: &str) -> Option<String> {
        let regions: BTreeMap<String, BTreeMap<String, String>> =
            self.section(AREA, "regions").unwrap_or_default();
        let own = regions.into_iter().find(|(code, _)| Self::of(code) == self);
        own.and_then(|(_, mut keys)| keys.remove(key)).or_else(|| self.section(AREA, key))
    }
}

#[cfg(test)]
mod tests {
    use antiphon_speakable::{Break, Segmenter, SentenceLimit};

    use super::*;

    /// A code, and a text with a bar after each sentence but the last.
    const CASES: &str = include_str!("speech_cases.txt");

    fn cases() -> impl Iterator<Item = (Rules, Vec<&'static str>)> {
        let cases = CASES.lines().map(|line| line.split_once(' ').unwrap());
        cases.map(|(code, text)| (Language::of(code).cutting_rules(), text.split('|').collect()))
    }

    fn tokens(text: &str, length: usize) -> Vec<String> {
        Vec::from_iter(text.chars()).chunks(length).map(String::from_iter).collect()
    }

    fn cut(rules: &Rules, tokens: &[String], weakest: Break) -> Vec<String> {
        let (mut segmenter, mut cut) = (Segmenter::new(rules.clone()), Vec::new());
        for token in tokens {
            segmenter.push(token);
            cut.extend(std::iter::from_fn(|| segmenter.take(weakest)));
        }
        segmenter.end();
        cut.extend(std::iter::from_fn(|| segmenter.take(weakest)));
        cut
    }

    #[test]
    fn sentences_end_by_their_languages_rules_however_the_text_arrives() {
        for ((rules, sentences), length) in
            cases().flat_map(|it| [1, 3, 999].map(|n| (it.clone(), n)))
        {
            let tokens = tokens(&sentences.concat(), length);
            assert_eq!(cut(&rules, &tokens, Break::Sentence), sentences, "by {length}");
        }
    }

    #[test]
    fn a_limit_counts_the_same_sentences() {
        for (rules, sentences) in cases() {
            let mut limit = SentenceLimit::new(1, rules);
            let admitted = String::from_iter(
                sentences.concat().split_inclusive(' ').map(|it| limit.admit(it)),
            );
            assert_eq!(admitted.trim_end(), sentences[0]);
        }
    }

    #[test]
    fn a_first_phrase_does_not_part_an_ordinal_from_its_article_or_its_noun() {
        let tokens = tokens("Das ist heute schon der 17. Versuch gewesen", 1);
        let pieces = cut(&Language::of("de").cutting_rules(), &tokens, Break::Word);
        assert!(pieces.iter().any(|piece| piece == " der 17. Versuch"), "{pieces:?}");
    }

    #[test]
    fn a_long_chinese_sentence_is_cut_at_its_commas() {
        let text = "今天的天气非常好而且没有风，".repeat(12) + "适合出去散步。";
        for rules in [Language::of("zh-TW").cutting_rules(), Rules::English] {
            let pieces = cut(&rules, &tokens(&text, 2), Break::Sentence);
            assert!(
                pieces.len() > 1 && pieces.iter().all(|it| it.ends_with(['，', '。'])),
                "{pieces:?}"
            );
        }
    }

    #[test]
    fn a_region_may_have_its_own_voice_and_pronunciation() {
        let spoken = |code| (Language::of(code).voice().unwrap(), Language::of(code).espeak_name());
        assert_eq!(spoken("pt_BR"), ("pt_BR-faber-medium".into(), "pt-br".into()));
        assert_eq!(spoken("pt"), ("pt_PT-tugão-medium".into(), "pt".into()));
        assert_eq!(spoken("de-CH"), spoken("de"));
        assert_eq!(spoken("no"), spoken("nb"));
        assert_eq!(spoken("es-419").1, "es-419");
    }

    #[test]
    fn a_complete_pack_names_a_voice_and_every_voice_is_of_its_language() {
        for language in Language::all() {
            let locale = language.voice().map(|name| name.split('-').next().unwrap().to_owned());
            assert!(locale.is_some() || !language.is_complete(), "{language}");
            assert!(locale.is_none_or(|it| Language::of(&it).base() == language), "{language}");
        }
    }
}
