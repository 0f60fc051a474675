//! Small text encoders, on threads of their own: embeddings, and the entities in a text.

mod embedder;
mod entity;
mod kinds;
mod names;
mod nouns;
#[cfg(test)]
mod tests;
mod tokenizer;
mod worker;

use antiphon_models::Store;
use antiphon_onnx::Runtime;

pub use crate::entity::Entity;
use crate::{
    embedder::Embedder,
    kinds::Kinds,
    names::{Class, Names},
    worker::{Model, Worker},
};

pub const EMBEDDING_MODEL: &str = Embedder::NAME;
/// A growing transcript's earlier words were searched when they were the last.
const WORDS_SEARCHED: usize = 100;

pub struct Encoders {
    embedder: Worker<Embedder>,
    names: Worker<Names>,
    kinds: Kinds,
}

/// Downloads what embeddings need. The model for names is fetched when it is first wanted.
pub async fn fetch(store: &Store) -> anyhow::Result<()> {
    Runtime::fetch(store).await?;
    store.fetch(EMBEDDING_MODEL).await?;
    Ok(())
}

impl Encoders {
    /// Loads the embedding model in the background. If that fails, calls say why and try again.
    pub fn start(store: Store) -> Self {
        let embedder = Worker::new(store.clone());
        drop(embedder.load());
        Self { embedder, names: Worker::new(store), kinds: Kinds::default() }
    }

    /// Of unit length.
    pub async fn embed(&self, text: String) -> anyhow::Result<Vec<f32>> {
        self.embedder.run(move |model| model.embed(&text)).await
    }

    /// In the order of the text.
    pub async fn entities(&self, text: &str, labels: &[String]) -> anyhow::Result<Vec<Entity>> {
        let words = kinds::words(text);
        let Some(first) = words.get(words.len().saturating_sub(WORDS_SEARCHED)) else {
            return Ok(Vec::new());
        };
        let text = &text[first.start..];
        let (named, open): (Vec<_>, Vec<_>) =
            labels.iter().map(String::as_str).partition(|label| Class::of(label).is_some());
        let (names, kinds) =
            (self.named(text, &named), self.kinds.find(&self.embedder, text, &open));
        let (mut entities, kinds) = tokio::try_join!(names, kinds)?;
        entities.extend(kinds);
        for Entity { span, .. } in &mut entities {
            *span = span.start + first.start..span.end + first.start;
        }
        entities.sort_by_key(|entity| entity.span.start);
        Ok(entities)
    }

    async fn named(&self, text: &str, labels: &[&str]) -> anyhow::Result<Vec<Entity>> {
        if labels.is_empty() {
            return Ok(Vec::new());
        }
        let (text, mut entities) = (text.to_owned(), Vec::new());
        for name in self.names.run(move |model| model.find(&text)).await? {
            for &label in labels.iter().filter(|label| Class::of(label) == Some(name.class)) {
                entities.push(Entity {
                    label: label.into(),
                    span: name.span.clone(),
                    score: name.score,
                });
            }
        }
        Ok(entities)
    }
}
