//! Which feeds and stories some words ask for, and in what order they are told.

use std::{collections::HashSet, sync::Arc};

use antiphon_language::{Language, cues::Said, telling, words};
use jiff::Timestamp;

use super::feed::{Feed, Story};

/// "Tech" finds "Technology", but "art" must not find "article".
const MIN_PREFIX_CHARS: usize = 4;
const RECENT_SECONDS: i64 = 3 * 86_400;
const MAX_KEPT: usize = 50;

pub struct Wish<'a> {
    pub feeds: Vec<&'a Feed>,
    /// A story must have each.
    topic: Vec<String>,
    language: Language,
}

impl<'a> Wish<'a> {
    /// The words that name a feed choose it, and the rest are a topic.
    pub fn of(about: &str, all: &'a [Feed], language: Language) -> Self {
        let mut topic = telling_words(about, language);
        let names = Vec::from_iter(all.iter().map(|feed| telling_words(&feed.name, language)));
        let is_in = |word: &String, name: &[String]| name.iter().any(|it| fits(word, it, language));
        // A recogniser may write "b b c".
        let spelt = topic.concat();
        let score = |name: &Vec<String>| match name.contains(&spelt) {
            true => topic.len(),
            false => topic.iter().filter(|word| is_in(word, name)).count(),
        };
        let scores = Vec::from_iter(names.iter().map(score));
        let best = scores.iter().copied().max().unwrap_or_default();
        let chosen = Vec::from_iter((0..all.len()).filter(|&at| scores[at] == best));
        topic.retain(|word| {
            !chosen.iter().any(|&at| names[at].contains(&spelt) || is_in(word, &names[at]))
        });
        Self { feeds: chosen.into_iter().map(|at| &all[at]).collect(), topic, language }
    }

    pub fn has_a_topic(&self) -> bool {
        !self.topic.is_empty()
    }

    /// One of each feed in turn, without repeats, and with the recent ones first.
    pub fn choose(&self, by_feed: Vec<Vec<Arc<Story>>>, now: Timestamp) -> Vec<Arc<Story>> {
        let is_wanted = |story: &Arc<Story>| {
            let has = |word: &String| story.words.iter().any(|it| fits(word, it, self.language));
            self.topic.iter().all(has)
        };
        let mut ranked = Vec::from_iter(by_feed.into_iter().flat_map(|mut stories| {
            stories.retain(is_wanted);
            stories.sort_by_key(|story| is_old(story, now));
            stories.into_iter().take(MAX_KEPT).enumerate()
        }));
        ranked.sort_by_key(|(rank, story)| (is_old(story, now), *rank));
        let mut seen = HashSet::new();
        let stories = ranked.into_iter().map(|(_, story)| story);
        stories.filter(|story| seen.insert(words::letters(&story.title))).take(MAX_KEPT).collect()
    }
}

pub fn is_old(story: &Story, now: Timestamp) -> bool {
    story.published.is_some_and(|time| now.as_second() - time.as_second() > RECENT_SECONDS)
}

/// Folded, and without "the", "latest" or "news".
pub fn telling_words(text: &str, language: Language) -> Vec<String> {
    let said = Said::new(text, language).without(&["headlines.news", "headlines.around"]);
    let said = said.words().iter().flat_map(|word| words::folded(&word.letters));
    said.filter(|word| !telling::is_common(word, language)).collect()
}

fn fits(said: &str, written: &str, language: Language) -> bool {
    // Most words fail here, before their endings are looked at.
    if said.bytes().next() != written.bytes().next() {
        return false;
    }
    let endings = language.words("telling.endings");
    let stem = telling::stem(said, endings);
    stem == telling::stem(written, endings)
        || stem.len() >= MIN_PREFIX_CHARS && written.starts_with(stem)
}
