//! The words that a timer or a reminder goes by.

use std::collections::{HashMap, HashSet};

use antiphon_intents::Morphology;
use antiphon_language::{
    Language, PerLanguage,
    cues::Said,
    grammar::{Token, Utterance, folded, tokens},
    times::{self, Repeat},
};
use antiphon_store::AlarmKind;
use parking_lot::Mutex;

const NOUNS: [(AlarmKind, &str); 3] = [
    (AlarmKind::Reminder, "timers.reminder_nouns"),
    (AlarmKind::Timer, "timers.timer_nouns"),
    (AlarmKind::Alarm, "timers.alarm_nouns"),
];

/// Whether the word is in the pack's list `AREA.NAME`.
pub fn is_in(token: &Token, list: &'static str, language: Language) -> bool {
    static KEPT: PerLanguage<Mutex<HashMap<&str, HashSet<String>>>> = PerLanguage::new();
    let words = || language.words(list).iter().map(|word| folded(word)).collect();
    let lists = KEPT.get(language, Mutex::default);
    lists.lock().entry(list).or_insert_with(words).contains(&token.letters)
}

/// Without any of the list's words at its start.
pub fn past<'a>(text: &'a str, list: &'static str, language: Language) -> &'a str {
    let words = tokens(text);
    match words.iter().position(|token| !is_in(token, list, language)) {
        Some(0) => text.trim(),
        Some(first) => {
            let rest = &text[words[first - 1].span.end..];
            rest.trim_start_matches([' ', ',', '\'', '’']).trim()
        }
        None => "",
    }
}

/// A model may write "pasta timer" or "reminder to call Sam", and in English whatever is spoken.
pub fn without_noun(label: &str, language: Language) -> Option<(AlarmKind, &str)> {
    let words = tokens(label);
    let (first, last) = (words.first()?, words.last()?);
    let cuts = [(first, &label[first.span.end..]), (last, &label[..last.span.start])];
    let in_language = |language| {
        cuts.iter().find_map(|(word, rest)| {
            let (kind, _) = NOUNS.iter().find(|(_, nouns)| is_in(word, nouns, language))?;
            Some((*kind, past(rest, "timers.small", language)))
        })
    };
    in_language(language).or_else(|| in_language(Language::ENGLISH))
}

/// "The weekday alarm" and "my daily alarm" go by how they repeat.
pub fn as_a_repeat(label: &str, language: Language) -> Option<Repeat> {
    let is = |list| Said::new(label, language).is_only(&[list], &["timers.small"]);
    match () {
        () if is("timers.weekday_names") => Some(Repeat::WEEKDAYS),
        () if is("timers.weekend_names") => Some(Repeat::WEEKENDS),
        () => times::answer(&Utterance::new(label, language))?.repeat,
    }
}

/// A label as it is compared: without its small words, and singular or plural.
pub struct Label {
    words: Vec<String>,
    language: Language,
}

impl Label {
    pub fn new(text: &str, language: Language) -> Self {
        let (small, telling): (Vec<_>, Vec<_>) =
            tokens(text).into_iter().partition(|word| is_in(word, "timers.small", language));
        let words = if telling.is_empty() { small } else { telling };
        Self { words: words.into_iter().map(|word| word.letters).collect(), language }
    }

    /// What any word that is like one of its own starts with.
    pub fn stems(&self) -> impl Iterator<Item = String> {
        let morphology = Morphology::of(self.language);
        self.words.iter().map(move |word| {
            if word.starts_with(|letter: char| letter.is_ascii_digit()) {
                return format!("{word} ");
            }
            let mut starts = word.char_indices().skip(2).map(|(end, _)| &word[..end]);
            starts.find(|start| morphology.are_alike(word, start)).unwrap_or(word).into()
        })
    }

    pub fn is_several_words(&self) -> bool {
        self.words.len() > 1
    }

    pub fn is_all_of(&self, text: &str) -> bool {
        self.is_part_of(text) && Self::new(text, self.language).words.len() == self.words.len()
    }

    pub fn is_part_of(&self, text: &str) -> bool {
        let (theirs, morphology) = (tokens(text), Morphology::of(self.language));
        let is_there =
            |word: &String| theirs.iter().any(|it| morphology.are_alike(word, &it.letters));
        !self.words.is_empty() && self.words.iter().all(is_there)
    }
}
