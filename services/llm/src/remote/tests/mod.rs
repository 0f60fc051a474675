//! The providers against servers on loopback that answer, and misbehave, as real ones do.

mod anthropic;
mod billing;
mod failures;
mod gemini;
mod large;
mod ollama;
mod openai;
mod responses;
mod thinking;

use std::{convert::Infallible, net::SocketAddr};

use antiphon_proto::{Image, Usage};
use antiphon_providers::testing::{HeldClock, hold_clock};
use axum::{
    Router,
    body::{Body, Bytes},
    extract::ConnectInfo,
    http::{HeaderMap, Uri},
    response::{IntoResponse, Response},
};
use futures::stream;
use serde_json::json;
use tokio::{net::TcpListener, sync::mpsc};

use super::*;
use crate::tests::*;

const KINDS: [&str; 4] = ["openai", "ollama", "anthropic", "gemini"];

#[derive(Clone)]
struct Asked {
    uri: String,
    headers: HeaderMap,
    body: Value,
    peer: SocketAddr,
}

impl Asked {
    fn is_chat(&self) -> bool {
        ["messages", "contents", "input"].iter().any(|key| self.body.get(key).is_some())
    }

    fn mentions(&self, text: &str) -> bool {
        self.body.to_string().contains(text)
    }
}

struct Fake {
    settings: LlmProvider,
    asked: mpsc::UnboundedReceiver<Asked>,
    /// A test that wants time to pass takes it away.
    clock: Option<HeldClock>,
}

impl Fake {
    /// `settings` are those of the provider's section, less its model and address.
    async fn serve(
        mut settings: Value,
        respond: impl Fn(&Asked) -> Response + Clone + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let path = if settings["kind"] == "openai" { "/v1" } else { "" };
        settings["base_url"] = format!("http://{}{path}", listener.local_addr().unwrap()).into();
        settings["model"] = "m".into();
        let (seen, asked) = mpsc::unbounded_channel();
        let handle = async move |ConnectInfo(peer), uri: Uri, headers, body: Bytes| {
            let body = serde_json::from_slice(&body).unwrap_or_default();
            let asked = Asked { uri: uri.to_string(), headers, body, peer };
            _ = seen.send(asked.clone());
            respond(&asked)
        };
        let app =
            Router::new().fallback(handle).into_make_service_with_connect_info::<SocketAddr>();
        tokio::spawn(async { axum::serve(listener, app).await });
        Self {
            settings: serde_json::from_value(settings).unwrap(),
            asked,
            clock: Some(hold_clock()),
        }
    }

    /// It gives every chat request the same reply, and knows no other route.
    async fn replying(settings: Value, status: u16, body: &str) -> Self {
        let body = body.to_owned();
        let respond = move |asked: &Asked| match asked.is_chat() {
            true => sends(status, &body),
            false => sends(404, ""),
        };
        Self::serve(settings, respond).await
    }

    async fn provider(&self) -> Remote {
        let remote = Remote::new(&self.settings).unwrap();
        remote.check().await.unwrap();
        remote
    }

    async fn answer(&self, request: GenerateRequest) -> Result<Answer, Status> {
        answer(&self.provider().await, request).await
    }

    /// Those since it was last asked.
    fn chats(&mut self) -> Vec<Asked> {
        std::iter::from_fn(|| self.asked.try_recv().ok()).filter(Asked::is_chat).collect()
    }
}

/// Sends `body` in pieces that split its lines and characters.
fn sends(status: u16, body: &str) -> Response {
    let pieces = body.as_bytes().chunks(7.max(body.len() / 64));
    let pieces: Vec<Result<_, Infallible>> = pieces.map(|piece| Ok(piece.to_vec())).collect();
    (StatusCode::from_u16(status).unwrap(), Body::from_stream(stream::iter(pieces))).into_response()
}

fn refuses(message: &str) -> Response {
    sends(400, &json!({"error": {"message": message}}).to_string())
}

fn events(chunks: &[Value]) -> String {
    chunks.iter().map(|chunk| format!("data: {chunk}\r\n\r\n")).collect()
}

/// The start and the end of the reply "Hello".
fn greeting(kind: &str) -> [String; 2] {
    let chunks = match kind {
        "openai" => [
            json!({"choices": [{"delta": {"content": "Hello"}}]}),
            json!({"choices": [{"delta": {}, "finish_reason": "stop"}]}),
        ],
        "anthropic" => [
            json!({"type": "content_block_delta", "delta": {"type": "text_delta", "text": "Hello"}}),
            json!({"type": "message_delta", "delta": {"stop_reason": "end_turn"}}),
        ],
        "gemini" => [
            json!({"candidates": [{"content": {"parts": [{"text": "Hello"}]}}]}),
            json!({"candidates": [{"finishReason": "STOP"}]}),
        ],
        _ => {
            let lines = [json!({"message": {"content": "Hello"}}), json!({"done": true})];
            return lines.map(|line| format!("{line}\n"));
        }
    };
    chunks.map(|chunk| events(&[chunk]))
}

fn greets(kind: &str) -> Response {
    sends(200, &greeting(kind).concat())
}

fn hello() -> GenerateRequest {
    request("a", &["Be brief.", "Hi"])
}

/// A greeting, a note, a question with an image, and two calls with their results.
fn busy() -> GenerateRequest {
    let by = ChatMessage::new;
    let mut shown = by(Role::User, "Here?");
    shown.images.push(Image { media_type: "image/png".into(), data: b"png".to_vec().into() });
    let talk = [by(Role::System, "S"), by(Role::Assistant, "Hi"), by(Role::System, "N"), shown];
    let work = [calling(&["a:0", "b"]), result("a:0", "sun"), result("b", "")];
    GenerateRequest {
        messages: [&talk[..], &work].concat(),
        tools: vec![weather_tool()],
        ..hello()
    }
}

/// The request that gives the results of an answer's calls.
fn after(answer: &Answer) -> GenerateRequest {
    let mut request = GenerateRequest { tools: vec![weather_tool()], ..hello() };
    request.messages.push(ChatMessage { tool_calls: answer.calls.clone(), ..calling(&[]) });
    request.messages.extend(answer.calls.iter().map(|call| result(&call.id, "sun")));
    request
}

fn weather_schema() -> Value {
    history::object(&weather_tool().parameters_json)
}

fn with_schema(schema: &Value) -> GenerateRequest {
    GenerateRequest { json_schema: schema.to_string(), ..hello() }
}

fn outline(answer: &Answer) -> Vec<String> {
    answer.calls.iter().map(|call| format!("{}{}", call.name, call.arguments_json)).collect()
}

fn usage(input_tokens: u32, cached_tokens: u32, output_tokens: u32) -> Option<Usage> {
    Some(Usage { input_tokens, cached_tokens, output_tokens })
}

#[tokio::test(start_paused = true)]
async fn every_api_goes_on_from_what_was_written_and_takes_extra_fields() {
    for kind in KINDS {
        let extra = json!({"options": {"seed": 7}});
        let settings = json!({"kind": kind, "extra_body": extra, "price": {"free": true}});
        let mut fake = Fake::replying(settings, 200, &greeting(kind).concat()).await;
        let answer =
            fake.answer(GenerateRequest { written: "Oh,".into(), ..hello() }).await.unwrap();
        assert_eq!((&*answer.text, answer.costs), (" Hello", vec![Some(0); 2]), "{kind}");
        let asked = fake.chats().remove(0);
        assert!(asked.mentions("\"Oh,\"") && asked.mentions(GO_ON), "{kind}");
        assert_eq!(asked.body["options"]["seed"], 7);
    }
}

#[tokio::test(start_paused = true)]
async fn a_call_is_forced_by_each_api_that_can_and_refused_by_the_other() {
    for (kind, place, value) in [
        ("openai", "/tool_choice", Some("required")),
        ("anthropic", "/tool_choice/type", Some("any")),
        ("gemini", "/toolConfig/functionCallingConfig/mode", Some("ANY")),
        ("ollama", "", None),
    ] {
        let mut fake = Fake::serve(json!({"kind": kind}), move |_| greets(kind)).await;
        let answer = fake.answer(GenerateRequest { must_call: true, ..busy() }).await;
        assert_eq!(answer.is_ok(), value.is_some(), "{kind}");
        let body = fake.chats().pop().map(|asked| asked.body).unwrap_or_default();
        assert_eq!(body.pointer(place).and_then(Value::as_str), value);
    }
}

#[tokio::test(start_paused = true)]
async fn a_model_that_is_said_to_lack_tools_and_eyes_is_sent_neither() {
    for kind in KINDS {
        let settings = json!({"kind": kind, "tools": false, "images": false});
        let mut fake = Fake::replying(settings, 200, &greeting(kind).concat()).await;
        let mut request = busy();
        assert_eq!(fake.answer(request.clone()).await.unwrap_err().code(), Code::Unimplemented);
        request.messages[3].images.clear();
        assert_eq!(fake.answer(request).await.unwrap().costs, [None; 2]);
        let [asked] = &fake.chats()[..] else { panic!("{kind} was sent an image") };
        assert!(asked.mentions("from weather: sun") && !asked.mentions("place"), "{}", asked.body);
    }
}

#[tokio::test(start_paused = true)]
async fn every_api_lists_its_models_and_a_choice_outside_them_is_warned_of() {
    let listing = json!({
        "data": [{"id": "z"}, {"id": "m-20251001"}],
        "models": [{"name": "z"}, {"name": "m:latest"}],
    });
    for kind in KINDS {
        let listing = listing.to_string();
        let mut fake = Fake::serve(json!({"kind": kind}), move |_| sends(200, &listing)).await;
        assert_eq!(fake.provider().await.offers().await.unwrap().models[1], "z");
        for (model, key, warns) in [
            ("m", "llm.provider", false),
            ("typo", "llm.providers.local.model", true),
            ("typo", "tts.provider", false),
        ] {
            fake.settings.model = model.into();
            let warning = fake.provider().await.validate(&Config::default(), &[key.into()]).await;
            assert_eq!(warning.unwrap().is_some(), warns, "{kind} {model}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn an_object_of_any_shape_is_asked_for_in_each_apis_json_mode() {
    for (kind, place, value) in [
        ("openai", "/response_format", Some(json!({"type": "json_object"}))),
        ("ollama", "/format", Some(json!("json"))),
        ("gemini", "/generationConfig/responseMimeType", Some(json!("application/json"))),
        ("anthropic", "/model", None),
    ] {
        let mut fake = Fake::serve(json!({"kind": kind}), move |_| greets(kind)).await;
        let answer = fake.answer(with_schema(&json!({"type": "object"}))).await;
        assert_eq!(answer.is_ok(), value.is_some(), "{kind}");
        let body = fake.chats().pop().map(|asked| asked.body).unwrap_or_default();
        assert_eq!(body.pointer(place), value.as_ref(), "{kind}");
        assert!(!body.to_string().to_lowercase().contains("schema"), "{body}");
    }
}
