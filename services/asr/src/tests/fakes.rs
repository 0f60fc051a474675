//! Servers that answer as each API's documentation says. They hear a "word" in each stretch of one
//! steady level, so a transcript shows just which sound reached them.

use std::{future::pending, time::Duration};

use antiphon_config::{AsrKind, AsrProvider, Price};
use antiphon_providers::testing::{HeldClock, hold_clock};
use antiphon_wyoming::{Event, Format, Reader};
use axum::{
    Json, Router,
    body::Bytes,
    extract::{
        Multipart, Query, Request, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::StatusCode,
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{get, post},
    serve::ListenerExt,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Notify,
};

use super::*;

const WORDS: [&str; 5] = ["", "open", "band", "camp", "now"];
const KEY: &str = "sk-fake-key";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    /// An answer without a transcript.
    Empty,
    Stall,
    Busy,
    Cut,
    WrongKey,
    /// Like whisper.cpp's server, it has only `/inference`.
    OwnRoute,
    /// Like Deepgram with little sound in hand, it ignores `Finalize`.
    NoFinalize,
}

pub struct Fake {
    fault: Fault,
    /// The settings of each request or session.
    pub asked: Mutex<Vec<Value>>,
    /// A client has ended a stream in good order.
    pub closed: Notify,
    key: NamedTempFile,
    /// Time passes only when a fake stalls.
    _clock: HeldClock,
}

type Shared = State<Arc<Fake>>;

/// Half a second for each word.
pub fn sound(text: &str) -> Vec<f32> {
    let level = |word| WORDS.iter().position(|known| *known == word).unwrap() as f32 / 10.0;
    text.split(' ').flat_map(|word| vec![level(word); SECOND / 2]).collect()
}

fn hear(pcm: &[u8]) -> String {
    let levels: Vec<_> = pcm::decode(pcm).iter().map(|it| (it * 10.0).round() as usize).collect();
    let steady = levels.chunk_by(|a, b| a == b).filter(|run| run.len() > 500 && run[0] > 0);
    steady.map(|run| WORDS[run[0]]).collect::<Vec<_>>().join(" ")
}

fn hear_wav(wav: &[u8]) -> String {
    let reader = hound::WavReader::new(wav).unwrap();
    assert_eq!((reader.spec().sample_rate, reader.spec().channels), (HEARING_RATE, 1));
    assert!((SECOND / 10..=30 * SECOND).contains(&(reader.len() as usize)));
    hear(&wav[wav.len() - 2 * reader.len() as usize..])
}

impl Fake {
    /// Its sound costs a millionth of a dollar for each millisecond.
    pub async fn start(kind: AsrKind, fault: Fault) -> (Arc<Self>, AsrProvider) {
        let key = NamedTempFile::new().unwrap();
        std::fs::write(&key, KEY).unwrap();
        let (asked, closed) = Default::default();
        let fake = Arc::new(Self { fault, asked, closed, key, _clock: hold_clock() });
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, served) = (listener.local_addr().unwrap(), fake.clone());
        let url = if kind == AsrKind::Wyoming {
            tokio::spawn(async move {
                while let Ok((stream, _)) = listener.accept().await {
                    tokio::spawn(wyoming(served.clone(), stream));
                }
            });
            format!("tcp://{address}")
        } else {
            let route =
                if fault == Fault::OwnRoute { "/inference" } else { "/v1/audio/transcriptions" };
            let routes = Router::new()
                .route(route, post(openai))
                .route("/v1/realtime", get(realtime))
                .route("/v1/listen", get(deepgram).post(deepgram_recording))
                .route("/v1/models", get(models))
                .fallback(async || (StatusCode::NOT_FOUND, [("server", "whisper.cpp")]))
                .layer(from_fn_with_state(served.clone(), door));
            let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
            tokio::spawn(axum::serve(listener, routes.with_state(served)).into_future());
            format!("http://{address}/v1")
        };
        let provider = AsrProvider {
            base_url: Some(url.parse().unwrap()),
            api_key_file: Some(fake.key.path().into()),
            price: Some(Price { minute: Some(0.06), ..Price::default() }),
            timeout_s: Some(if fault == Fault::Stall { 0.1 } else { 60.0 }),
            ..AsrProvider::new(kind, "")
        };
        (fake, provider)
    }

    fn note(&self, settings: Value) {
        self.asked.lock().push(settings);
    }
}

/// Moves the paused clock past a short `timeout_s` and a heartbeat, but not past a breaker's rest.
async fn stall() {
    tokio::time::advance(Duration::from_millis(2500)).await;
}

async fn door(State(fake): Shared, request: Request, next: Next) -> Response {
    let path = request.uri().path().to_owned();
    let given = request.headers()["authorization"].to_str().unwrap();
    let scheme = if path.ends_with("listen") { "Token" } else { "Bearer" };
    let is_work = !path.ends_with("models") && !path.ends_with("projects");
    assert!(!is_work || given == format!("{scheme} {KEY}"));
    let (status, message) = match fake.fault {
        Fault::WrongKey => (StatusCode::UNAUTHORIZED, format!("Incorrect API key provided: {KEY}")),
        Fault::Busy if is_work => (StatusCode::TOO_MANY_REQUESTS, "Rate limit reached".into()),
        _ => return next.run(request).await,
    };
    let _ = axum::body::to_bytes(request.into_body(), usize::MAX).await;
    (status, Json(json!({ "error": { "message": message } }))).into_response()
}

async fn models() -> Json<Value> {
    let stt = [("nova-3-general", true), ("whisper-large", false)];
    let stt = stt.map(|(name, live)| json!({ "canonical_name": name, "streaming": live }));
    Json(json!({ "data": [{ "id": "gpt-5" }, { "id": "gpt-transcribe" }], "stt": stt }))
}

/// A field that may be given several times makes a list.
fn add(fields: &mut Value, name: &str, value: &str) {
    match &mut fields[name] {
        Value::Array(all) => all.push(value.into()),
        field => *field = if name.starts_with("key") { json!([value]) } else { json!(value) },
    }
}

async fn openai(State(fake): Shared, mut form: Multipart) -> Response {
    let (mut fields, mut text) = (json!({}), String::new());
    while let Some(field) = form.next_field().await.unwrap() {
        let (name, value) = (field.name().unwrap().to_owned(), field.bytes().await.unwrap());
        match &*name {
            "file" => text = hear_wav(&value),
            _ => add(&mut fields, &name, &String::from_utf8_lossy(&value)),
        }
    }
    fake.note(fields.clone());
    let delta = json!({ "type": "transcript.text.delta", "delta": "wrong" });
    let done =
        json!({ "type": "transcript.text.done", "text": text, "languages": [{ "code": "cy" }] });
    let events = |body: String| ([("content-type", "text/event-stream")], body).into_response();
    match fake.fault {
        Fault::Empty => StatusCode::OK.into_response(),
        Fault::Stall => {
            stall().await;
            pending().await
        }
        Fault::Cut => events(format!("data: {delta}\n\n")),
        _ if fields["stream"] == "true" => events(format!("data: {delta}\n\ndata: {done}\n\n")),
        Fault::OwnRoute => {
            Json(json!({ "text": format!(" {text}\n [BLANK_AUDIO]\n") })).into_response()
        }
        _ => Json(json!({ "text": text })).into_response(),
    }
}

async fn say(socket: &mut WebSocket, event: Value) {
    let _ = socket.send(event.to_string().into()).await;
}

/// It finishes a long item that says "open" only after the next one, as the API allows.
async fn realtime(
    State(fake): Shared,
    request: WebSocketUpgrade,
    uri: axum::http::Uri,
) -> Response {
    assert_eq!(uri.query(), Some("intent=transcription"));
    request.on_upgrade(async move |mut socket| {
        say(&mut socket, json!({ "type": "session.created", "session": {} })).await;
        let (mut buffer, mut count, mut late) = (Vec::new(), 0, None);
        let stage = |name| format!("conversation.item.input_audio_transcription.{name}");
        while let Some(Ok(Message::Text(text))) = socket.recv().await {
            let (event, id): (Value, _) =
                (serde_json::from_str(&text).unwrap(), format!("item_{count}"));
            match (event["type"].as_str().unwrap(), fake.fault) {
                ("session.update", _) => fake.note(event["session"].clone()),
                ("input_audio_buffer.append", _) => {
                    if buffer.is_empty() {
                        let delta = json!({ "type": stage("delta"), "item_id": id, "delta": "so" });
                        say(&mut socket, delta).await;
                    }
                    buffer
                        .extend(BASE64_STANDARD.decode(event["audio"].as_str().unwrap()).unwrap());
                }
                (_, Fault::Stall) => stall().await,
                (_, Fault::Cut) => return,
                (_, Fault::Empty) => {
                    let error =
                        json!({ "type": "transcription_error", "message": "No transcript." });
                    say(&mut socket, json!({ "type": stage("failed"), "error": error })).await;
                }
                _ => {
                    assert!(buffer.len() >= 2 * 2400);
                    let (long, text) = (buffer.len() > 2 * 24_000 * 20, hear(&buffer));
                    say(
                        &mut socket,
                        json!({ "type": "input_audio_buffer.committed", "item_id": id }),
                    )
                    .await;
                    let done =
                        json!({ "type": stage("completed"), "item_id": id, "transcript": text });
                    let now = if long && text == "open" { late.replace(done) } else { Some(done) };
                    if let Some(done) = now {
                        for event in [done].into_iter().chain(late.take()) {
                            say(&mut socket, event).await;
                        }
                    }
                    (buffer, count) = (Vec::new(), count + 1);
                }
            }
        }
    })
}

fn channel(words: String) -> Value {
    json!({ "alternatives": [{ "transcript": words, "confidence": 0.75, "words": [] }] })
}

async fn deepgram_recording(State(fake): Shared, wav: Bytes) -> Json<Value> {
    match fake.fault {
        Fault::Stall => {
            stall().await;
            pending().await
        }
        Fault::Empty | Fault::Cut => Json(json!({ "results": { "channels": [] } })),
        _ => Json(json!({ "results": { "channels": [channel(hear_wav(&wav))] } })),
    }
}

async fn deepgram(
    State(fake): Shared,
    Query(options): Query<Vec<(String, String)>>,
    request: WebSocketUpgrade,
) -> Response {
    let mut fields = json!({});
    options.iter().for_each(|(name, value)| add(&mut fields, name, value));
    fake.note(fields);
    request.on_upgrade(async move |mut socket| {
        let (mut start, mut buffer) = (0.0, Vec::new());
        while let Some(Ok(message)) = socket.recv().await {
            let finalize = message.to_text().is_ok_and(|text| text == r#"{"type":"Finalize"}"#);
            if message.to_text().is_ok_and(|text| text == r#"{"type":"CloseStream"}"#) {
                return fake.closed.notify_one();
            }
            if let Message::Binary(pcm) = &message {
                assert!(!pcm.is_empty());
                buffer.extend_from_slice(pcm);
            }
            let seconds = |bytes: &[u8]| bytes.len() as f64 / 32_000.0;
            let mut result = json!({
                "type": "Results", "start": start, "duration": seconds(&buffer),
                "is_final": finalize, "from_finalize": finalize, "channel": channel(hear(&buffer)),
            });
            match (finalize, fake.fault) {
                (true, Fault::Stall | Fault::NoFinalize) => {
                    stall().await;
                    continue;
                }
                (true, Fault::Empty) => result["channel"] = json!({ "alternatives": [] }),
                (true, Fault::Cut) => {
                    let frame = CloseFrame { code: 1011, reason: "NET-0000".into() };
                    return drop(socket.send(Message::Close(Some(frame))).await);
                }
                (true, _) => start += seconds(&std::mem::take(&mut buffer)),
                (false, Fault::NoFinalize) => {
                    (result["is_final"], result["duration"]) =
                        (true.into(), (seconds(&buffer) - 0.3).into());
                }
                (false, _) => {}
            }
            say(&mut socket, result).await;
        }
    })
}

async fn wyoming(fake: Arc<Fake>, stream: TcpStream) {
    stream.set_nodelay(true).unwrap();
    let ((from, mut to), mut buffer) = (stream.into_split(), Vec::new());
    let mut reader = Reader::new(from);
    while let Ok(Some(event)) = reader.read().await {
        let (kind, data) = match (&*event.kind, fake.fault) {
            ("describe", Fault::WrongKey) => ("info", json!({ "asr": [], "tts": [{}] })),
            ("describe", _) => {
                let model =
                    json!({ "name": "tiny", "installed": true, "languages": ["en", "de-DE"] });
                ("info", json!({ "asr": [{ "models": [model] }] }))
            }
            ("transcribe", _) => {
                fake.note(event.data);
                ("transcript-start", json!({}))
            }
            ("audio-chunk", _) => {
                assert_eq!(Format::of(&event), Some(Format::mono(HEARING_RATE)));
                buffer.extend(event.payload);
                ("transcript-chunk", json!({ "text": hear(&buffer) }))
            }
            ("audio-start", _) => continue,
            (_, Fault::Stall) => {
                stall().await;
                continue;
            }
            (_, Fault::Cut) => return,
            (_, Fault::Empty) => ("transcript", json!({})),
            (_, Fault::Busy) => ("error", json!({ "text": "Rate limit reached" })),
            _ => ("transcript", json!({ "text": hear(&buffer) })),
        };
        if Event::new(kind, data).write(&mut to).await.is_err() || kind == "transcript" {
            return;
        }
    }
}
