//! The grammars that calls name. Each is fetched once, and no transcript waits for that.

use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
};

use antiphon_bus::{Bus, grammar, subject};
use antiphon_language::grammar::Sayable;
use antiphon_proto::GrammarRequest;
use antiphon_telemetry::meter;
use futures::StreamExt;
use parking_lot::Mutex;
use tokio::task::{AbortHandle, spawn_blocking};

pub const MAX_KEPT: usize = 8;
const HASH_CHARS: usize = 64;

/// Empty until the grammar has come.
pub type Awaited = Arc<OnceLock<Arc<Sayable>>>;

pub struct Grammars {
    bus: Bus,
    /// The last to be used is first.
    kept: Mutex<VecDeque<Kept>>,
}

struct Kept {
    hash: String,
    grammar: Awaited,
    fetching: AbortHandle,
}

impl Grammars {
    /// It also fetches those that the orchestrator tells of, ahead of any call.
    pub async fn start(bus: Bus) -> Arc<Self> {
        let told = bus.subscribe::<GrammarRequest>(subject::GRAMMAR).await;
        let grammars = Arc::new(Self { bus, kept: Mutex::default() });
        let weak = Arc::downgrade(&grammars);
        tokio::spawn(async move {
            let Ok(mut told) = told else { return };
            while let (Some(news), Some(grammars)) = (told.next().await, weak.upgrade()) {
                grammars.get(&news.message.hash);
            }
        });
        grammars
    }

    pub fn get(self: &Arc<Self>, hash: &str) -> Awaited {
        if hash.len() != HASH_CHARS {
            return Awaited::default();
        }
        let mut kept = self.kept.lock();
        let known = kept.iter().position(|it| it.hash == hash).and_then(|at| kept.remove(at));
        kept.push_front(known.unwrap_or_else(|| {
            let grammar = Awaited::default();
            let fetching = tokio::spawn(self.clone().fetch(hash.into(), grammar.clone()));
            Kept { hash: hash.into(), grammar, fetching: fetching.abort_handle() }
        }));
        kept.truncate(MAX_KEPT);
        kept[0].grammar.clone()
    }

    async fn fetch(self: Arc<Self>, hash: String, awaited: Awaited) {
        let bytes = match grammar::fetch(&self.bus, &hash).await {
            Ok(bytes) => bytes,
            Err(error) => {
                tracing::warn!("a grammar was not fetched; the next call asks again: {error:#}");
                return self.kept.lock().retain(|it| it.hash != hash);
            }
        };
        meter::count("asr_grammars_fetched");
        // The first walker has the most to work out.
        let read = move || Sayable::from_bytes(&bytes).inspect(|grammar| drop(grammar.walker()));
        match spawn_blocking(read).await {
            Ok(Ok(grammar)) => drop(awaited.set(Arc::new(grammar))),
            Ok(Err(error)) => tracing::warn!("hearing without a grammar, because {error}"),
            Err(_) => {}
        }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.fetching.abort();
    }
}
