//! Entities under any label: the words whose embeddings lie near "a kind of LABEL". An embedding
//! cannot tell a kind from a subject, so where a noun's kind is known, that has the last word.

use std::{collections::HashMap, ops::Range, sync::Arc};

use parking_lot::Mutex;

use crate::{
    embedder::{Embedder, dot, mean},
    entity::Entity,
    nouns,
    worker::Worker,
};

/// Some words are near every kind of thing, so nearness is measured from the average of these.
const USUAL_KINDS: &str = "action feeling time place person object quality activity building \
    furniture device word amount material plant animal food drink vehicle clothing tool weather \
    color music";
/// The nearness that scores a half.
const NEAR: f32 = 0.15;
/// For a noun of the right kind, which keeps out a rare sense: "table" is seldom food.
const NEAR_IF_KNOWN: f32 = 0.06;
/// How fast the score rises with nearness.
const STEEPNESS: f32 = 15.0;
/// Each partial transcript repeats the words of the one before.
const MAX_CACHED: usize = 1024;

const NO_THING: &str = "a about after all also an and any are as at be because been before but by \
    did do does for from had has have her here him his how if in into is it it's its just me more \
    my no not now of off on or our out some than that that's the their them then there these this \
    those up us was were what what's when where which who why with yes your";
/// A verb or an adjective follows these: "I eat" and "so hungry" are no food.
const BEFORE_NO_THING: &str = "am can can't could didn't don't feel gonna he i i'd i'll i'm let's \
    must really she should so they they're to too very wanna we we'll we're will won't would you \
    you're";

#[derive(Default)]
pub struct Kinds {
    cache: Mutex<HashMap<String, Arc<[f32]>>>,
}

impl Kinds {
    pub async fn find(
        &self,
        embedder: &Worker<Embedder>,
        text: &str,
        labels: &[&str],
    ) -> anyhow::Result<Vec<Entity>> {
        if labels.is_empty() {
            return Ok(Vec::new());
        }
        let usual = self.kinds(embedder, &USUAL_KINDS.split(' ').collect::<Vec<_>>()).await?;
        let usual = mean(usual.iter().map(|kind| &**kind));
        let (kinds, mut near) = (self.kinds(embedder, labels).await?, Vec::new());
        for span in candidates(text) {
            let phrase = self.embed(embedder, text[span.clone()].to_lowercase()).await?;
            let head = text[span.clone()].split_whitespace().next_back().unwrap_or_default();
            for (label, kind) in labels.iter().zip(&kinds) {
                let nearness = dot(&phrase, kind) - dot(&phrase, &usual);
                let needed = match nouns::is_a(head, label) {
                    Some(false) => continue,
                    Some(true) if head.len() == span.len() => NEAR_IF_KNOWN,
                    _ => NEAR,
                };
                if nearness >= needed {
                    let score = 1.0 / (1.0 + (STEEPNESS * (needed - nearness)).exp());
                    near.push(Entity { label: (*label).into(), span: span.clone(), score });
                }
            }
        }
        Ok(without_overlaps(near))
    }

    async fn kinds(
        &self,
        embedder: &Worker<Embedder>,
        labels: &[&str],
    ) -> anyhow::Result<Vec<Arc<[f32]>>> {
        let mut kinds = Vec::new();
        for label in labels {
            let kind = format!("a kind of {}", label.replace('_', " "));
            kinds.push(self.embed(embedder, kind).await?);
        }
        Ok(kinds)
    }

    async fn embed(&self, embedder: &Worker<Embedder>, text: String) -> anyhow::Result<Arc<[f32]>> {
        let cache = || self.cache.lock();
        if let Some(known) = cache().get(&text) {
            return Ok(known.clone());
        }
        let job = |model: &mut Embedder| Ok((model.embed(&text)?, text));
        let (vector, text) = embedder.run(job).await?;
        let mut cache = cache();
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        Ok(cache.entry(text).or_insert(vector.into()).clone())
    }
}

/// Where each word lies, without the punctuation around it.
pub fn words(text: &str) -> Vec<Range<usize>> {
    let span = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    text.split_whitespace().map(span).filter(|span| !span.is_empty()).collect()
}

/// Each word that may name a thing, and each pair of them that only space divides.
fn candidates(text: &str) -> Vec<Range<usize>> {
    let is_in = |list: &str, span: &Range<usize>| {
        let word = text[span.clone()].to_lowercase().replace('’', "'");
        list.split(' ').any(|listed| listed == word)
    };
    let (words, mut candidates) = (words(text), Vec::<Range<usize>>::new());
    for (index, word) in words.iter().enumerate() {
        let joined = |before: &&Range<usize>| text[before.end..word.start].trim().is_empty();
        let before = words[..index].last().filter(joined);
        let is_name = text[word.clone()].starts_with(char::is_uppercase);
        let is_verb = !is_name && before.is_some_and(|before| is_in(BEFORE_NO_THING, before));
        if is_verb || is_in(NO_THING, word) || is_in(BEFORE_NO_THING, word) {
            continue;
        }
        if let Some(before) = before.filter(|&before| candidates.last() == Some(before)) {
            candidates.push(before.start..word.end);
        }
        candidates.push(word.clone());
    }
    candidates
}

fn without_overlaps(mut entities: Vec<Entity>) -> Vec<Entity> {
    entities.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut kept = Vec::<Entity>::new();
    for entity in entities {
        let apart = |other: &Entity| {
            other.span.end <= entity.span.start || entity.span.end <= other.span.start
        };
        if kept.iter().all(apart) {
            kept.push(entity);
        }
    }
    kept
}
