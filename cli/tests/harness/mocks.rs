//! Servers that a system under test can be pointed at.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{Json, Router, body::Bytes, routing::post};
use serde_json::{Value, json};
use tokio::net::TcpListener;

pub type Requests<T> = Arc<Mutex<Vec<T>>>;

pub async fn serve(routes: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, routes).await });
    url
}

/// An address that refuses connections, and that no other test is given.
pub fn absent() -> String {
    let port = antiphon_service::reserve(([127, 0, 0, 1], 0).into(), "").unwrap();
    Box::leak(Box::new(port)).address.to_string()
}

/// An OpenAI-compatible server with one answer. Returns the configuration that selects it.
pub async fn chat(answer: &'static str, delay_ms: u64) -> (String, Requests<Value>) {
    let requests = Requests::default();
    let seen = requests.clone();
    let complete = async move |Json(request): Json<Value>| {
        seen.lock().unwrap().push(request);
        tokio::time::sleep(Duration::from_millis(delay_ms)).await;
        let chunk = json!({"choices": [{"delta": {"content": answer}, "finish_reason": "stop"}]});
        ([("content-type", "text/event-stream")], format!("data: {chunk}\n\ndata: [DONE]\n\n"))
    };
    let url = serve(Router::new().route("/v1/chat/completions", post(complete))).await;
    let provider = format!("{{ kind = 'openai', base_url = '{url}/v1', model = 'mock' }}");
    (format!("llm.provider = 'mine'\nllm.providers.mine = {provider}\n"), requests)
}

/// An OTLP/HTTP receiver. Returns the configuration that exports to it.
pub async fn collector() -> (String, Requests<Bytes>) {
    let exports = Requests::default();
    let seen = exports.clone();
    let receive = async move |export: Bytes| seen.lock().unwrap().push(export);
    let url = serve(Router::new().route("/v1/traces", post(receive))).await;
    (format!("telemetry.otlp_endpoint = '{url}'\n"), exports)
}
