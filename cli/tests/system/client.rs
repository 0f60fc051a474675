//! A Realtime client with no clock. It has no microphone, so the system hears only what a test
//! sends, and no loudspeaker, so a late piece of a reply leaves no gap.

use antiphon_audio::pcm;
use base64::{Engine, prelude::BASE64_STANDARD};
use futures::{SinkExt, StreamExt};
use reqwest::{RequestBuilder, StatusCode, Upgraded};
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::Role},
};

use crate::harness::{PATIENCE, System, protocol};

const AUDIO: &str = "response.output_audio.delta";

pub struct Client {
    socket: WebSocketStream<Upgraded>,
    /// Those that a wait has read so far.
    pub events: Vec<Value>,
}

impl Client {
    /// An admin that gets `antiphon.*` events, and takes its turns by hand.
    pub async fn manual(system: &System) -> Self {
        Self::manual_at(system, "antiphon=1").await
    }

    pub async fn in_conversation(system: &System, name: &str) -> Self {
        Self::manual_at(system, &format!("antiphon=1&conversation={name}")).await
    }

    /// Like `manual`, with a paired device's token.
    pub async fn of_device(system: &System, token: &str) -> Self {
        let request = system.http().get(format!("{}/v1/realtime?antiphon=1", system.url));
        Self::open_manual(request.bearer_auth(token)).await
    }

    /// An admin that asks for nothing and configures nothing.
    pub async fn plain(system: &System) -> Self {
        Self::open(request(system, "model=any")).await.unwrap()
    }

    async fn manual_at(system: &System, query: &str) -> Self {
        Self::open_manual(request(system, query)).await
    }

    /// Returns once it has joined its conversation.
    pub async fn open_manual(request: RequestBuilder) -> Self {
        let mut client = Self::open(request).await.unwrap();
        client.wait_for("antiphon.state", 1).await;
        client.configure(protocol::manual_turns()).await;
        client
    }

    /// Makes a socket of a GET request, or returns the status of its refusal.
    pub async fn open(request: RequestBuilder) -> Result<Self, StatusCode> {
        let request = request
            .header("connection", "upgrade")
            .header("upgrade", "websocket")
            .header("sec-websocket-version", "13")
            .header("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==");
        let response = request.send().await.unwrap();
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(response.status());
        }
        let stream = response.upgrade().await.unwrap();
        let socket = WebSocketStream::from_raw_socket(stream, Role::Client, None).await;
        Ok(Self { socket, events: Vec::new() })
    }

    pub async fn send(&mut self, event: Value) {
        self.socket.send(Message::text(event.to_string())).await.unwrap();
    }

    /// Sends `session.update` and waits for the server to accept it.
    pub async fn configure(&mut self, mut session: Value) {
        session["type"] = "realtime".into();
        let updates = self.of_type("session.updated").count();
        self.send(json!({"type": "session.update", "session": session})).await;
        self.wait_for("session.updated", updates + 1).await;
    }

    pub async fn type_in(&mut self, text: &str) {
        for event in protocol::typed_turn(text) {
            self.send(event).await;
        }
    }

    /// Sends speech as one turn, and asks for its reply.
    pub async fn say(&mut self, samples: &[f32]) {
        self.send(protocol::append(samples)).await;
        self.send(protocol::commit()).await;
        self.send(json!({"type": "response.create"})).await;
    }

    /// Waits for the `count`th reply to end, and returns its status and its words.
    pub async fn reply(&mut self, count: usize) -> (String, String) {
        protocol::status_and_words(&self.wait_for("response.done", count).await)
    }

    /// Waits for the `count`th event of a type, counting from one.
    pub async fn wait_for(&mut self, kind: &str, count: usize) -> Value {
        let read = async { while self.of_type(kind).count() < count && self.read().await {} };
        let _ = timeout(PATIENCE, read).await;
        let event = self.of_type(kind).nth(count - 1).cloned();
        event.unwrap_or_else(|| panic!("`{kind}` number {count} did not come: {}", self.timeline()))
    }

    pub async fn wait_until_closed(&mut self) {
        let read = async { while self.read().await {} };
        timeout(PATIENCE, read).await.expect("the socket stayed open");
    }

    /// False once the socket has closed.
    async fn read(&mut self) -> bool {
        match self.socket.next().await {
            Some(Ok(Message::Text(text))) => self.events.push(serde_json::from_str(&text).unwrap()),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return false,
            Some(Ok(_)) => {}
        }
        true
    }

    pub fn of_type(&self, kind: &str) -> impl Iterator<Item = &Value> {
        self.events.iter().filter(move |event| event["type"] == kind)
    }

    /// The text at `pointer` in each event of a type.
    pub fn texts(&self, kind: &str, pointer: &str) -> Vec<String> {
        let text = |event: &Value| event.pointer(pointer).unwrap().as_str().unwrap().to_owned();
        self.of_type(kind).map(text).collect()
    }

    /// What the user was heard to say, turn by turn.
    pub fn turns(&self) -> Vec<String> {
        self.texts(protocol::TRANSCRIBED, "/transcript")
    }

    /// The sound of every reply so far, end to end.
    pub fn audio(&self) -> Vec<f32> {
        let pieces = self.texts(AUDIO, "/delta").into_iter();
        pieces.flat_map(|piece| pcm::decode(&BASE64_STANDARD.decode(piece).unwrap())).collect()
    }

    /// Everything but the audio, to explain a failure.
    pub fn timeline(&self) -> String {
        let events = self.events.iter().filter(|event| event["type"] != AUDIO);
        events.map(|event| format!("\n{:.400}", event.to_string())).collect()
    }
}

/// An admin's request for the Realtime socket.
pub fn request(system: &System, query: &str) -> RequestBuilder {
    let request = system.http().get(format!("{}/v1/realtime?{query}", system.url));
    match system.admin_token() {
        Some(token) => request.bearer_auth(token),
        None => request,
    }
}
