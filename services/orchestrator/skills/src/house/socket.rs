//! One logged-in WebSocket to Home Assistant, on which several questions may be open.

use std::{collections::HashMap, time::Duration};

use antiphon_tools::Trouble;
use futures::{SinkExt, StreamExt};
use reqwest::{StatusCode, Upgraded};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::{
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message, Utf8Bytes,
        protocol::{Role, WebSocketConfig},
    },
};

use super::error::{ADDRESS, Fault};
use crate::support::api::Api;

const LOGIN_WAIT: Duration = Duration::from_secs(10);
const PING_WAIT: Duration = Duration::from_secs(5);
/// Every state comes in one frame.
const MAX_MESSAGE_BYTES: usize = 64 << 20;
const MAX_UNSENT: usize = 32;

type Stream = WebSocketStream<Upgraded>;
/// Is given the message that answers a question.
type Taker = Box<dyn FnOnce(&str) + Send>;

/// Enough of a message to tell whose it is.
#[derive(Deserialize)]
struct Heading {
    id: Option<u64>,
    #[serde(rename = "type", default)]
    kind: String,
}

#[derive(Deserialize)]
struct Answer<R> {
    success: Option<bool>,
    result: Option<R>,
    #[serde(default)]
    error: Value,
}

/// Dropping it closes the connection.
pub struct Socket {
    questions: mpsc::Sender<(Value, Taker)>,
    _carrier: JoinSet<Option<()>>,
}

impl Socket {
    /// `hear` is given each event that is later subscribed to.
    pub async fn open(api: &Api, hear: impl Fn(Value) + Send + 'static) -> Result<Self, Fault> {
        let stream = timeout(LOGIN_WAIT, log_in(api)).await.map_err(|_| Fault::Silent)??;
        let ((questions, unsent), mut carrier) = (mpsc::channel(MAX_UNSENT), JoinSet::new());
        carrier.spawn(carry(stream, unsent, hear));
        Ok(Self { questions, _carrier: carrier })
    }

    pub async fn ask(&self, question: Value, wait: Duration) -> Result<Value, Fault> {
        self.ask_as(question, wait).await
    }

    /// A long result is read several times faster as its own type than as a [`Value`].
    pub async fn ask_as<R: DeserializeOwned + Default + Send + 'static>(
        &self,
        question: Value,
        wait: Duration,
    ) -> Result<R, Fault> {
        self.exchange(question, wait, result::<R>).await
    }

    /// `take` is given the result after every event that came before it, and before any other.
    pub async fn ask_in_order<T: Send + 'static>(
        &self,
        question: Value,
        wait: Duration,
        take: impl FnOnce(Value) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        self.exchange(question, wait, move |message| result::<Value>(message).map(take)).await
    }

    async fn exchange<T: Send + 'static>(
        &self,
        question: Value,
        wait: Duration,
        read: impl FnOnce(&str) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let (answered, answer) = oneshot::channel();
        let taker: Taker = Box::new(move |message| {
            let _ = answered.send(read(message));
        });
        let exchange = async {
            self.questions.send((question, taker)).await.map_err(|_| Fault::Closed)?;
            answer.await.map_err(|_| Fault::Closed)?
        };
        timeout(wait, exchange).await.map_err(|_| Fault::Silent)?
    }

    /// Once it has succeeded, every earlier event has been heard.
    pub async fn ping(&self) -> Result<(), Fault> {
        self.ask(json!({"type": "ping"}), PING_WAIT).await.map(drop)
    }

    pub async fn closed(&self) {
        self.questions.closed().await;
    }
}

async fn log_in(api: &Api) -> Result<Stream, Fault> {
    let mut stream = connect(api).await?;
    if next(&mut stream).await.is_none_or(|(greeting, _)| greeting.kind != "auth_required") {
        return Err(misplaced(api.garbled()));
    }
    let token = json!({"type": "auth", "access_token": api.server().secret()});
    stream.send(Message::text(token.to_string())).await.map_err(|_| Fault::Closed)?;
    match next(&mut stream).await.ok_or(Fault::Closed)?.0.kind.as_str() {
        "auth_ok" => Ok(stream),
        "auth_invalid" => Err(Fault::TokenRefused),
        _ => Err(misplaced(api.garbled())),
    }
}

async fn connect(api: &Api) -> Result<Stream, Fault> {
    let request = api.server().upgrade(api.server().url("api/websocket"));
    let response = request.send().await.map_err(|error| misplaced(api.unreachable(error)))?;
    match response.status() {
        StatusCode::SWITCHING_PROTOCOLS => {}
        StatusCode::UNAUTHORIZED => return Err(Fault::TokenRefused),
        StatusCode::OK | StatusCode::BAD_REQUEST | StatusCode::UPGRADE_REQUIRED => {
            let fix = "Have any proxy in front of it pass WebSockets.";
            return Err(misplaced(Trouble::at("tools.home_assistant", "tools.no_socket", fix)));
        }
        status if status.is_server_error() || status == StatusCode::FORBIDDEN => {
            return Err(Fault::Away(api.refusal(response).await));
        }
        _ => return Err(misplaced(api.refusal(response).await)),
    }
    let raw = response.upgrade().await.map_err(|_| Fault::Closed)?;
    let most = Some(MAX_MESSAGE_BYTES);
    let limits = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    Ok(WebSocketStream::from_raw_socket(raw, Role::Client, Some(limits)).await)
}

/// For a trouble that a wrong address would cause.
fn misplaced(trouble: Trouble) -> Fault {
    Fault::Away(Trouble { fix: format!("{} {ADDRESS}", trouble.fix), ..trouble })
}

/// Ends when the connection does.
async fn carry(
    mut stream: Stream,
    mut unsent: mpsc::Receiver<(Value, Taker)>,
    hear: impl Fn(Value),
) -> Option<()> {
    let (mut open, mut last_id) = (HashMap::<u64, Taker>::new(), 0);
    loop {
        tokio::select! {
            question = unsent.recv() => {
                let (mut question, taker) = question?;
                last_id += 1;
                question["id"] = last_id.into();
                open.insert(last_id, taker);
                stream.send(Message::text(question.to_string())).await.ok()?;
            }
            message = next(&mut stream) => {
                let (heading, text) = message?;
                if heading.kind == "event" {
                    hear(serde_json::from_str::<Value>(&text).ok()?.get_mut("event")?.take());
                } else if let Some(taker) = heading.id.and_then(|id| open.remove(&id)) {
                    taker(text.as_str());
                }
            }
        }
    }
}

/// Safe to cancel.
async fn next(stream: &mut Stream) -> Option<(Heading, Utf8Bytes)> {
    loop {
        if let Message::Text(text) = stream.next().await?.ok()? {
            return Some((serde_json::from_str(&text).ok()?, text));
        }
    }
}

fn result<R: DeserializeOwned + Default>(message: &str) -> Result<R, Fault> {
    let garbled = |_| Trouble::at("tools.home_assistant", "tools.garbled", "See its log.");
    let answer: Answer<R> = serde_json::from_str(message).map_err(garbled).map_err(Fault::Away)?;
    if answer.success != Some(false) {
        return Ok(answer.result.unwrap_or_default());
    }
    let text = |key: &str| answer.error[key].as_str().unwrap_or_default().to_owned();
    Err(Fault::Denied { code: text("code"), said: text("message") })
}
