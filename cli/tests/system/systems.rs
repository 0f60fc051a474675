//! The running systems that tests take turns on. A test leaves nothing changed that another reads.

use std::{
    ops::{Deref, DerefMut},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use axum::{
    Json, Router,
    body::Bytes,
    http::StatusCode,
    routing::{get, post},
};
use serde_json::{Value, json};
use tokio::sync::{Mutex, MutexGuard};

use crate::harness::{
    SMALL_MODEL, System,
    mocks::{self, Mock},
};

/// Puts the product's deadlines as far off as it allows. An engine's threads spin while they wait
/// for each other, which a busy machine makes very slow, so each engine has one.
const PATIENT: &str = "
conversation.filler_after_ms = 600000
routing = { deadline_ms = 2000, arguments_deadline_ms = 5000 }
asr.threads = 1
llm.threads = 1
tts.threads = 1
";

pub const MAX_CONNECTIONS: usize = 16;
pub const CLUSTER_TOKEN: &str = "a-token-that-is-long-enough";
/// No span has any of these words for a reason of its own.
pub const ANSWER: &str = "Marmalade, naturally.";

/// The guarded system's model servers. `CHAT` is both its choice and its fallback.
pub static CHAT: LazyLock<Mock<Value>> = LazyLock::new(|| mocks::chat(ANSWER, 0));
pub static PAID: LazyLock<Mock<Value>> = LazyLock::new(|| named_chat("paid", &PAID_IS_BUSY));
pub static UNLISTED: LazyLock<Mock<Value>> = LazyLock::new(|| named_chat("unlisted", &NEVER));
pub static PAID_IS_BUSY: AtomicBool = AtomicBool::new(false);
static NEVER: AtomicBool = AtomicBool::new(false);
/// Where the local system serves Wyoming.
pub static WYOMING: LazyLock<String> = LazyLock::new(mocks::absent);
/// It has the guarded system's spans.
pub static COLLECTOR: LazyLock<Mock<Bytes>> = LazyLock::new(mocks::collector);

/// Every model runs inside it, and it asks its own account for no token.
pub async fn local() -> Lease {
    static SLOT: Slot = Mutex::const_new(None);
    let config = format!(
        "{SMALL_MODEL}gateway.max_connections = {MAX_CONNECTIONS}
        wyoming.listen = '{}'
        tools.risk.save_note = 'confirm'
        phrases = [{{ say = ['nod your head'], tool = 'nod_head' }}]",
        *WYOMING
    );
    Lease::take(&SLOT, async || start(&config).await).await
}

/// Its language models are mocks, and its gateway wants a token from everyone.
pub async fn guarded() -> Lease {
    static SLOT: Slot = Mutex::const_new(None);
    let mocks = [&*CHAT.config, &PAID.config, &UNLISTED.config, &COLLECTOR.config].concat();
    let absent = mocks::absent();
    let config = format!(
        "{mocks}llm.fallback = ['mine']
        llm.providers.paid.price = {{ million_input_tokens = 0.15, million_output_tokens = 0.6 }}
        llm.providers.keyless.kind = 'anthropic'
        llm.providers.keyless.model = 'm'
        llm.providers.keyless.base_url = 'http://{absent}/v1'
        llm.providers.keyless.api_key_env = 'NO_SUCH_KEY'
        gateway = {{ require_token = true, metrics_token_file = 'scrape' }}
        cluster.token = '{CLUSTER_TOKEN}'"
    );
    Lease::take(&SLOT, async || start(&config).await).await
}

/// Its model server is not there.
pub async fn broken() -> Lease {
    static SLOT: Slot = Mutex::const_new(None);
    Lease::take(&SLOT, async || {
        let system = start(&mocks::absent_chat()).await;
        system.apology_is_ready().await;
        system
    })
    .await
}

/// A system that is not shared.
pub async fn start(config: &str) -> System {
    System::start(&format!("{PATIENT}{config}")).await
}

type Slot = Mutex<Option<System>>;

/// The sole use of a shared system. If the test fails or stops it, the next gets a new one.
pub struct Lease(MutexGuard<'static, Option<System>>);

impl Lease {
    async fn take(slot: &'static Slot, start: impl AsyncFnOnce() -> System) -> Self {
        let mut slot = slot.lock().await;
        if slot.is_none() {
            *slot = Some(start().await);
        }
        Self(slot)
    }
}

impl Deref for Lease {
    type Target = System;

    fn deref(&self) -> &System {
        self.0.as_ref().unwrap()
    }
}

impl DerefMut for Lease {
    fn deref_mut(&mut self) -> &mut System {
        self.0.as_mut().unwrap()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if thread::panicking() || self.has_stopped() {
            *self.0 = None;
        }
    }
}

/// A server that answers with its name and the model asked for, or with 429 while it is busy.
fn named_chat(name: &'static str, busy: &'static AtomicBool) -> Mock<Value> {
    let requests = Arc::<parking_lot::Mutex<Vec<Value>>>::default();
    let seen = requests.clone();
    let complete = async move |Json(request): Json<Value>| {
        let text =
            format!("<think>Hm.</think>**{name}** {} 🙂.", request["model"].as_str().unwrap());
        seen.lock().push(request);
        let usage = json!({"prompt_tokens": 1000, "completion_tokens": 10});
        let choice = json!({"delta": {"content": text}, "finish_reason": "stop"});
        let chunk = json!({"choices": [choice], "usage": usage});
        let status =
            if busy.load(Relaxed) { StatusCode::TOO_MANY_REQUESTS } else { StatusCode::OK };
        (status, format!("data: {chunk}\n\ndata: [DONE]\n\n"))
    };
    let models = get(async || Json(json!({"data": [{"id": "small"}, {"id": "large"}]})));
    let routes = Router::new().route("/v1/chat/completions", post(complete));
    let url = mocks::serve(routes.route("/v1/models", models));
    Mock { config: mocks::provider(name, &url), requests }
}
