//! Servers that a system under test can be pointed at.

use std::{
    net::TcpListener,
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::{Json, Router, body::Bytes, routing::post};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

/// A shared system's servers outlast the runtime of the test that started them.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub struct Mock<Request> {
    /// The lines of configuration that point a system at it.
    pub config: String,
    pub requests: Arc<Mutex<Vec<Request>>>,
}

pub fn serve(routes: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    RUNTIME.spawn(async {
        axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), routes).await
    });
    url
}

/// An address that refuses connections, and that no other test is given.
pub fn absent() -> String {
    let port = antiphon_service::reserve(([127, 0, 0, 1], 0).into(), "").unwrap();
    Box::leak(Box::new(port)).address.to_string()
}

/// The configuration of a model server that is not there.
pub fn absent_chat() -> String {
    format!("llm.provider = 'gone'\n{}", provider("gone", &format!("http://{}", absent())))
}

/// The entry of an OpenAI-compatible server, with the longest timeout that is allowed.
pub fn provider(name: &str, url: &str) -> String {
    let settings =
        ["kind = 'openai'", "model = 'small'", "timeout_s = 60", &format!("base_url = '{url}/v1'")];
    settings.map(|setting| format!("llm.providers.{name}.{setting}\n")).concat()
}

/// An OpenAI-compatible server with one answer, chosen as the provider `mine`.
pub fn chat(answer: &'static str, delay_ms: u64) -> Mock<Value> {
    let requests = Arc::<Mutex<Vec<Value>>>::default();
    let seen = requests.clone();
    let complete = async move |Json(request): Json<Value>| {
        seen.lock().push(request);
        tokio::time::sleep(Duration::from_millis(delay_ms)).await;
        let chunk = json!({"choices": [{"delta": {"content": answer}, "finish_reason": "stop"}]});
        ([("content-type", "text/event-stream")], format!("data: {chunk}\n\ndata: [DONE]\n\n"))
    };
    let url = serve(Router::new().route("/v1/chat/completions", post(complete)));
    Mock { config: format!("llm.provider = 'mine'\n{}", provider("mine", &url)), requests }
}

/// An OTLP/HTTP receiver.
pub fn collector() -> Mock<Bytes> {
    let requests = Arc::<Mutex<Vec<Bytes>>>::default();
    let seen = requests.clone();
    let receive = async move |export: Bytes| seen.lock().push(export);
    let url = serve(Router::new().route("/v1/traces", post(receive)));
    Mock { config: format!("telemetry.otlp_endpoint = '{url}'\n"), requests }
}
