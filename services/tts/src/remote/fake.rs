//! Servers for tests. Their replies are those in each API's documentation.

use std::sync::Arc;

use antiphon_config::TtsProvider;
use axum::{
    Router,
    body::{Body, Bytes},
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use futures::{StreamExt, stream};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::polish::tests::tone;

#[derive(Clone)]
pub struct Asked {
    /// Such as `POST /v1/audio/speech`, with any query.
    pub line: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Asked {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    pub fn has_field(&self, name: &str, value: &str) -> bool {
        let form = String::from_utf8_lossy(&self.body);
        let part = form.split_once(&format!("; name=\"{name}\""));
        part.and_then(|(_, part)| part.split_once("\r\n\r\n"))
            .is_some_and(|part| part.1.starts_with(value))
    }
}

pub struct Fake {
    url: String,
    asked: Arc<Mutex<Vec<Asked>>>,
}

impl Fake {
    /// What `answer` does not know is not found.
    pub async fn start(
        answer: impl Fn(&Asked) -> Option<Response> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let (asked, answer) = (Arc::new(Mutex::new(Vec::new())), Arc::new(answer));
        let log = asked.clone();
        let handle = move |method: Method, uri: Uri, headers, body| async move {
            let asked = Asked { line: format!("{method} {uri}"), headers, body };
            log.lock().push(asked.clone());
            answer(&asked).unwrap_or_else(|| StatusCode::NOT_FOUND.into_response())
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(handle)).into_future());
        Self { url, asked }
    }

    /// One that answers only a request to speak.
    pub async fn speaking(answer: impl Fn() -> Response + Send + Sync + 'static) -> Self {
        Self::start(move |asked| (asked.line == "POST /v1/audio/speech").then(&answer)).await
    }

    /// Of kind `openai`, unless `fields` say otherwise.
    pub fn entry(&self, fields: Value) -> TtsProvider {
        let mut entry = json!({ "kind": "openai", "base_url": self.url, "timeout_s": 60 });
        entry.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        serde_json::from_value(entry).unwrap()
    }

    /// All but the questions.
    pub fn orders(&self) -> Vec<Asked> {
        let asked = self.asked.lock();
        asked.iter().filter(|asked| !asked.line.starts_with("GET")).cloned().collect()
    }
}

/// A tone with silence on both sides.
pub fn pcm(ms: usize, rate: u32) -> Vec<u8> {
    let silence = vec![0.0; rate as usize / 5];
    antiphon_audio::pcm::encode(&[&silence[..], &tone(ms, rate, -12.0), &silence].concat()).into()
}

pub fn wav(ms: usize, rate: u32) -> Vec<u8> {
    let (pcm, word) = (pcm(ms, rate), u32::to_le_bytes);
    let format =
        [&word(16)[..], &[1, 0, 1, 0], &word(rate), &word(rate * 2), &[2, 0, 16, 0]].concat();
    let size = pcm.len() as u32;
    [&b"RIFF"[..], &word(size + 36), b"WAVEfmt ", &format, b"data", &word(size), &pcm].concat()
}

pub fn typed(kind: &'static str, body: impl Into<Body>) -> Response {
    ([("content-type", kind)], body.into()).into_response()
}

pub fn reply(status: u16, body: Value) -> Response {
    (StatusCode::from_u16(status).unwrap(), axum::Json(body)).into_response()
}

/// Sends `start` and then nothing. `held` is dropped when the client hangs up.
pub fn stalling(start: Vec<u8>, held: impl Send + 'static) -> Response {
    let pieces = stream::iter([Ok::<_, std::io::Error>(start)]).chain(stream::pending());
    typed("audio/pcm", Body::from_stream(pieces.inspect(move |_| _ = &held)))
}

/// Sends `start`, and then drops the connection.
pub fn breaking(start: Vec<u8>) -> Response {
    let error = async {
        tokio::task::yield_now().await;
        Err(std::io::Error::other("cut"))
    };
    typed("audio/pcm", Body::from_stream(stream::iter([Ok(start)]).chain(stream::once(error))))
}
