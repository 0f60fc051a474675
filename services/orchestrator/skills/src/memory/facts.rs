//! Keeping the memories, finding them, and embedding them in the background.

use std::{sync::Arc, time::Duration};

use antiphon_language::{Language, telling};
use antiphon_proto::{AddMemoryResponse, EmbedResponse, StoredMemories, StoredMemory};
use antiphon_store::Store;
use anyhow::ensure;
use futures::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, watch},
    time::timeout,
};

use super::rank::{self, Fit, Match};

/// A search goes on by words alone after this.
const EMBED_WAIT: Duration = Duration::from_secs(2);
const EMBEDDED_AT_ONCE: u32 = 32;
/// How often to ask whether the embedding model has changed, and to try again after a failure.
const CHECK_EVERY: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub(super) type Embed =
    dyn Fn(Vec<String>) -> BoxFuture<'static, anyhow::Result<EmbedResponse>> + Send + Sync;

#[derive(Default)]
pub struct Recalled {
    /// The closest first.
    pub facts: Vec<String>,
    pub ids: Vec<u64>,
    /// That of the closest.
    pub fit: Fit,
}

/// The last search by meaning. The planner makes it, and `recall` then asks the same.
#[derive(Default)]
struct LastSearch {
    /// How often the memories or their embeddings have changed.
    changes: u64,
    found: Option<(Query, Vec<Match>)>,
}

#[derive(PartialEq)]
struct Query {
    text: String,
    terms: Vec<Vec<String>>,
}

impl Query {
    /// `likely` is the text's language, unless its words show another.
    fn new(text: &str, likely: Language) -> Self {
        let terms = telling::terms(text, telling::language_of(text, likely));
        Self { text: text.trim().into(), terms }
    }
}

impl LastSearch {
    fn outdate(&mut self) {
        *self = Self { changes: self.changes + 1, found: None };
    }

    fn answer(&self, query: &Query) -> Option<Vec<Match>> {
        self.found.as_ref().filter(|(asked, _)| asked == query).map(|(_, found)| found.clone())
    }
}

#[derive(Clone)]
pub struct Memory {
    pub(super) store: Arc<Store>,
    embed: Arc<Embed>,
    pub(super) config: antiphon_config::Memory,
    newest: Arc<Mutex<Option<StoredMemory>>>,
    /// Held while `newest` is brought up to date, so that an older reading cannot come last.
    reading: Arc<tokio::sync::Mutex<()>>,
    last_search: Arc<Mutex<LastSearch>>,
    changed: Arc<Notify>,
    forgotten: watch::Sender<()>,
}

impl Memory {
    /// `embed` gives one embedding for each text.
    pub async fn open<F>(
        store: Arc<Store>,
        embed: impl Fn(Vec<String>) -> F + Send + Sync + 'static,
        config: &antiphon_config::Memory,
    ) -> anyhow::Result<Self>
    where
        F: Future<Output = anyhow::Result<EmbedResponse>> + Send + 'static,
    {
        let embed = move |texts| embed(texts).boxed();
        let memory = Self::with(store, Arc::new(embed), config).await?;
        tokio::spawn(memory.clone().keep_embedded());
        Ok(memory)
    }

    pub(super) async fn with(
        store: Arc<Store>,
        embed: Arc<Embed>,
        config: &antiphon_config::Memory,
    ) -> anyhow::Result<Self> {
        let (newest, reading, last_search, changed, forgotten) = Default::default();
        let config = config.clone();
        let memory =
            Self { store, embed, config, newest, reading, last_search, changed, forgotten };
        memory.refresh().await.map(|()| memory)
    }

    /// Whether a conversation has nothing to recall.
    pub fn is_empty(&self) -> bool {
        !self.config.enabled || self.newest().is_none()
    }

    /// The memories that bear on a turn. `vector` is the text's embedding.
    pub async fn recall(&self, text: &str, vector: Option<&[f32]>, most: usize) -> Recalled {
        if self.is_empty() {
            return Recalled::default();
        }
        let found = async {
            let matches = self.matches(Query::new(text, Language::ENGLISH), vector).await?;
            let found = self.read(&matches, most).await?;
            let (ids, facts) = found.into_iter().map(|it| (it.id, it.text)).unzip();
            let fit = matches.first().map_or(Fit::None, Match::fit);
            anyhow::Ok(Recalled { facts, ids, fit })
        };
        let found = found.await.inspect_err(|e| tracing::error!("cannot read memories: {e:#}"));
        found.unwrap_or_default()
    }

    /// The newest, or with a search the closest.
    pub async fn list(&self, limit: u32, search: &str) -> anyhow::Result<StoredMemories> {
        if search.trim().is_empty() {
            return self.store.newest_memories(limit).await;
        }
        let matches = self.search(search, Language::ENGLISH).await?;
        let memories = self.read(&matches, limit as usize).await?;
        Ok(StoredMemories { memories, ..self.store.newest_memories(0).await? })
    }

    pub async fn add(&self, text: String) -> anyhow::Result<AddMemoryResponse> {
        let most = self.config.max_count;
        self.change(|store| async move { store.remember(&text, most).await }).await
    }

    /// Stores `text` in place of a memory, whose own words then leave every file.
    pub async fn correct(&self, id: u64, text: String) -> anyhow::Result<AddMemoryResponse> {
        self.forget(|store| async move { store.correct_memory(id, &text).await }).await
    }

    /// One, or all. Returns how many there were.
    pub async fn delete(&self, id: Option<u64>) -> anyhow::Result<usize> {
        self.forget(|store| async move { store.erase_memories(id).await }).await
    }

    /// It has changed by the time that a deletion returns.
    pub fn deletions(&self) -> watch::Receiver<()> {
        self.forgotten.subscribe()
    }

    /// Takes notice of a change to the database.
    pub async fn refresh(&self) -> anyhow::Result<()> {
        self.last_search.lock().outdate();
        let _reading = self.reading.lock().await;
        let newest = self.store.newest_memories(1).await?.memories.pop();
        *self.newest.lock() = newest;
        self.changed.notify_one();
        Ok(())
    }

    pub(super) fn newest(&self) -> Option<StoredMemory> {
        self.newest.lock().clone()
    }

    /// Even a deletion that fails may have taken the memory from the database.
    async fn forget<T: Send + 'static, F>(
        &self,
        work: impl FnOnce(Arc<Store>) -> F,
    ) -> anyhow::Result<T>
    where
        F: Future<Output = anyhow::Result<T>> + Send + 'static,
    {
        let forgotten = self.forgotten.clone();
        self.change(|store| work(store).inspect(move |_| forgotten.send_replace(()))).await
    }

    /// On a task of its own, so that a change is noticed even if its caller has gone.
    async fn change<T: Send + 'static, F>(
        &self,
        work: impl FnOnce(Arc<Store>) -> F,
    ) -> anyhow::Result<T>
    where
        F: Future<Output = anyhow::Result<T>> + Send + 'static,
    {
        let (work, memory) = (work(self.store.clone()), self.clone());
        let change = async move {
            let outcome = work.await;
            memory.refresh().await.and(outcome)
        };
        tokio::spawn(change).await?
    }

    pub(super) async fn search(&self, text: &str, likely: Language) -> anyhow::Result<Vec<Match>> {
        let query = Query::new(text, likely);
        if let Some(known) = self.last_search.lock().answer(&query) {
            return Ok(known);
        }
        let answer = timeout(EMBED_WAIT, (self.embed)(vec![text.into()])).await;
        let embedding = answer.ok().and_then(|answer| answer.ok()?.embeddings.pop());
        self.matches(query, embedding.as_ref().map(|embedding| &*embedding.values)).await
    }

    async fn matches(&self, query: Query, vector: Option<&[f32]>) -> anyhow::Result<Vec<Match>> {
        let changes = self.last_search.lock().changes;
        let evidence = self.store.weigh_memories(query.terms.clone(), vector).await?;
        let matches = rank::relevant(evidence, query.terms.len(), self.config.min_similarity);
        let mut last = self.last_search.lock();
        if vector.is_some() && last.changes == changes {
            last.found = Some((query, matches.clone()));
        }
        Ok(matches)
    }

    pub(super) async fn read(
        &self,
        matches: &[Match],
        most: usize,
    ) -> anyhow::Result<Vec<StoredMemory>> {
        self.store.memories(matches.iter().take(most).map(|found| found.id).collect()).await
    }

    async fn keep_embedded(self) {
        let mut wait = CHECK_EVERY;
        loop {
            _ = timeout(wait, self.changed.notified()).await;
            let outcome = self.embed_waiting().await;
            wait = if outcome.is_ok() { CHECK_EVERY } else { RETRY_AFTER };
            if let Err(error) = outcome {
                tracing::debug!("memories will be embedded later: {error:#}");
            }
        }
    }

    /// Embeds the memories that the llm service's present model has not.
    pub(super) async fn embed_waiting(&self) -> anyhow::Result<()> {
        if self.newest().is_none() {
            return Ok(());
        }
        let model = (self.embed)(Vec::new()).await?.model;
        self.store.adopt_embedding_model(model.clone()).await?;
        loop {
            self.last_search.lock().outdate();
            let texts = self.store.unembedded_memories(EMBEDDED_AT_ONCE).await?;
            if texts.is_empty() {
                return Ok(());
            }
            let answer = (self.embed)(texts.clone()).await?;
            ensure!(answer.model == model, "the embedding model has changed");
            let embedded = texts.into_iter().zip(answer.embeddings).collect();
            self.store.put_embeddings(answer.model, embedded).await?;
        }
    }
}
