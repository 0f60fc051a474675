//! Changes of state as they happen, from Home Assistant's WebSocket API.

use futures::{SinkExt, StreamExt};
use reqwest::Upgraded;
use serde_json::{Value, json};
use tokio_tungstenite::{WebSocketStream, tungstenite::Message};

use super::{entity::from_state, live::Live};
use crate::support::api::Api;

pub struct Feed(WebSocketStream<Upgraded>);

impl Feed {
    /// None if it is refused, as by a proxy that passes no WebSockets.
    pub async fn open(api: &Api) -> Option<Self> {
        let server = api.server();
        let mut feed = Self(server.websocket(server.url("api/websocket")).await.ok()?);
        feed.next().await.filter(|greeting| greeting["type"] == "auth_required")?;
        let token = json!({"type": "auth", "access_token": server.secret()});
        feed.ask(token).await.filter(|answer| answer["type"] == "auth_ok")?;
        let changes = json!({"id": 1, "type": "subscribe_events", "event_type": "state_changed"});
        feed.ask(changes).await.filter(|answer| answer["success"] == true).map(|_| feed)
    }

    /// Ends when the socket does. Safe to cancel.
    pub async fn follow(&mut self, live: &Live) {
        while let Some(message) = self.next().await {
            if let Some(entity) = from_state(&message["event"]["data"]["new_state"]) {
                live.change(entity);
            }
        }
    }

    async fn ask(&mut self, message: Value) -> Option<Value> {
        self.0.send(Message::text(message.to_string())).await.ok()?;
        self.next().await
    }

    async fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return serde_json::from_str(&text).ok();
            }
        }
    }
}
