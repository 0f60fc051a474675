//! The provider against servers on loopback that misbehave as real ones do.

use std::{convert::Infallible, net::SocketAddr};

use antiphon_config::LlmKind;
use antiphon_proto::{Usage, llm_server::Llm};
use axum::{
    Router,
    body::Body,
    extract::ConnectInfo,
    http::HeaderMap,
    routing::{MethodRouter, post},
};
use futures::{StreamExt, stream};
use tokio::{net::TcpListener, sync::mpsc};
use tonic::Code;

use super::*;
use crate::{
    provider::testing::{answer, request},
    service::Service,
};

const HELLO: &str = "data: {\"choices\":[{\"delta\":{\"content\":\"Hello\"}}]}\n\n";
const STOP: &str = "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"stop\"}]}\n\n";
const DONE: &str = "data: [DONE]\n\n";

async fn serve(chat: MethodRouter) -> LlmProvider {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base_url = format!("http://{}/v1", listener.local_addr().unwrap()).parse().ok();
    let app = Router::new().route("/v1/chat/completions", chat);
    let app = app.into_make_service_with_connect_info::<SocketAddr>();
    tokio::spawn(async { axum::serve(listener, app).await });
    LlmProvider { kind: LlmKind::Openai, base_url, ..LlmProvider::embedded("some-model") }
}

async fn provider(chat: MethodRouter) -> OpenAi {
    OpenAi::start(&serve(chat).await).await.unwrap()
}

/// Sends `body` in pieces that split its lines and characters.
fn sends(status: u16, body: &str) -> MethodRouter {
    let pieces = body.as_bytes().chunks(7.max(body.len() / 64));
    let pieces: Vec<Result<_, Infallible>> = pieces.map(|piece| Ok(piece.to_vec())).collect();
    let status = StatusCode::from_u16(status).unwrap();
    post(async move || (status, Body::from_stream(stream::iter(pieces))))
}

fn hello() -> GenerateRequest {
    request("a", &["Be brief.", "Hi"])
}

#[tokio::test]
async fn a_stream_gives_its_text_and_usage_but_not_its_reasoning() {
    let events = [
        r#"{"choices":[{"delta":{"role":"assistant","content":null,"reasoning_content":"Hm"}}]}"#,
        r#"{"choices":[{"delta":{"content":"\n\nHéloïse"}}],"usage":null,"error":null}"#,
        r#"{"choices":[{"delta":{"content":" 🎉"},"finish_reason":"length"}]}"#,
        r#"{"choices":[],"usage":{"prompt_tokens":9,"completion_tokens":2,"prompt_tokens_details":{"cached_tokens":4}}}"#,
    ];
    let body = format!("\u{feff}: ping\r\n\r\ndata: {}", events.join("\r\n\r\ndata:"));
    let (text, done) = answer(&provider(sends(200, &body)).await, hello()).await.unwrap();
    assert_eq!((&*text, done.cut_short), ("Héloïse 🎉", true));
    assert_eq!(done.usage, Some(Usage { input_tokens: 9, output_tokens: 2, cached_tokens: 4 }));
}

#[tokio::test]
async fn a_server_that_ignores_stream_works() {
    let body =
        " {\n\"choices\":[{\"message\":{\"content\":\"Hello\",\"reasoning_content\":\"Hm\"}}]}";
    let (text, done) = answer(&provider(sends(200, body)).await, hello()).await.unwrap();
    assert_eq!((&*text, done.usage), ("Hello", None));
}

#[tokio::test]
async fn each_failure_names_its_cause_and_fix() {
    let broken = format!("{HELLO}data: {{\"error\":{{\"message\":\"out of memory\"}}}}\n\n");
    let endless = format!("data: {}", "x".repeat(2 * reply::MAX_EVENT_BYTES));
    let thought = "data: {\"choices\":[{\"finish_reason\":\"length\"}]}\n\n";
    for (status, body, cause, fix) in [
        (
            401,
            r#"{"error":{"message":"no entry"}}"#,
            "401 Unauthorized (“no entry”)",
            "api_key_env",
        ),
        (404, r#"{"error":"no such model"}"#, "(“no such model”)", "`model`"),
        (429, "slow\ndown", "(“slow down”)", "wait"),
        (503, "", "503", "its log"),
        (200, &broken, "(“out of memory”)", "its log"),
        (200, r#"{"error":"wrong route"}"#, "(“wrong route”)", "its log"),
        (200, "", "empty reply", "`base_url`"),
        (200, "<html>\n</html>", "empty reply", "`base_url`"),
        (200, thought, "empty reply", "thinking off"),
        (200, HELLO, "broke off", "try again"),
        (200, "data: <html>\n\n", "other than a chat completion", "`base_url`"),
        (200, &endless, "more than 1 MiB", "`base_url`"),
    ] {
        let failure = answer(&provider(sends(status, body)).await, hello()).await.unwrap_err();
        assert!(failure.message().contains(cause) && failure.message().contains(fix), "{failure}");
    }
}

#[tokio::test]
async fn a_stall_ends_the_call_and_a_dropped_call_closes_the_connection() {
    let (opened, mut bodies) = mpsc::unbounded_channel();
    let mut provider = provider(post(async move || {
        let (body, pieces) = mpsc::unbounded_channel::<Result<_, Infallible>>();
        body.send(Ok(HELLO)).unwrap();
        opened.send(body).unwrap();
        Body::from_stream(tokio_stream::wrappers::UnboundedReceiverStream::new(pieces))
    }))
    .await;
    provider.generate(hello()).await.unwrap().next().await.unwrap().unwrap();
    bodies.recv().await.unwrap().closed().await;
    provider.waits.stall = Duration::from_millis(20);
    assert_eq!(answer(&provider, hello()).await.unwrap_err().code(), Code::DeadlineExceeded);
}

#[tokio::test]
async fn a_server_that_never_answers_or_is_absent_fails_the_call_but_not_the_start() {
    let mut mute = provider(post(std::future::pending::<()>)).await;
    mute.waits.first = Duration::from_millis(20);
    assert!(answer(&mute, hello()).await.unwrap_err().message().contains("sent nothing"));
    // Bound but not listening, so the port stays ours and refuses connections.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let base_url = format!("http://me:secret@{}/v1", socket.local_addr().unwrap()).parse().ok();
    let absent = OpenAi::start(&LlmProvider { base_url, ..LlmProvider::embedded("m") }).await;
    let failure = answer(&absent.unwrap(), hello()).await.unwrap_err();
    assert!(failure.message().contains("start it") && !failure.message().contains("secret"));
}

#[tokio::test]
async fn turns_share_a_connection_and_do_without_fields_that_the_server_refuses() {
    let (seen, mut requests) = mpsc::unbounded_channel();
    let provider = provider(post(async move |ConnectInfo::<SocketAddr>(peer), body: String| {
        seen.send(peer).unwrap();
        if body.contains("stream_options") {
            (StatusCode::UNPROCESSABLE_ENTITY, "stream_options is not allowed".into())
        } else if !body.contains("\"max_completion_tokens\":12") {
            (StatusCode::BAD_REQUEST, "use max_completion_tokens".into())
        } else {
            (StatusCode::OK, [HELLO, STOP, DONE].concat())
        }
    }))
    .await;
    for _ in 0..2 {
        assert_eq!(answer(&provider, hello()).await.unwrap().0, "Hello");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    let peers: Vec<_> = std::iter::from_fn(|| requests.try_recv().ok()).collect();
    assert_eq!((peers.len(), peers[2]), (4, peers[3]));
}

#[tokio::test]
async fn the_key_is_sent_but_never_repeated() {
    let mut settings = serve(post(async |headers: HeaderMap| {
        (StatusCode::UNAUTHORIZED, format!("bad {}", headers["authorization"].to_str().unwrap()))
    }))
    .await;
    let folder = tempfile::tempdir().unwrap();
    settings.api_key_file = Some(folder.path().join("key"));
    assert!(key::read(&settings).unwrap_err().to_string().contains("api_key_file"));
    std::fs::write(folder.path().join("key"), "\u{feff}sk-123 \r\n").unwrap();
    let failure = answer(&OpenAi::start(&settings).await.unwrap(), hello()).await.unwrap_err();
    assert!(failure.message().contains("(“bad Bearer [key]”)"), "{failure}");
    settings.api_key_file = None;
    for (name, shown) in [("ANTIPHON_TEST_UNSET_KEY", true), ("sk-123", false)] {
        settings.api_key_env = Some(name.into());
        assert_eq!(key::read(&settings).unwrap_err().to_string().contains(name), shown);
    }
}

#[tokio::test]
async fn an_injected_delay_is_inside_the_reported_time() {
    let provider = Arc::new(provider(sends(200, &[HELLO, DONE].concat())).await);
    let service = Service { provider, delay: Duration::from_millis(50) };
    let mut events = service.generate(tonic::Request::new(hello())).await.unwrap().into_inner();
    assert!(events.next().await.unwrap().unwrap().elapsed_ms >= 50.0);
}

#[test]
fn guessing_is_free_only_on_this_network() {
    let local = |host: &&str| server::is_local(&format!("http://{host}/v1").parse().unwrap());
    let near = ["127.0.0.1", "[::1]", "192.168.1.9", "172.16.0.1", "[fd00::1]", "gpu", "a.local"];
    let far = ["api.example.com", "203.0.113.7", "[2001:db8::1]", "local.example.com"];
    assert!(near.iter().all(local) && !far.iter().any(local));
}
