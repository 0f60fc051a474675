//! The conversation agent: one typed turn for each `transcript`.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
    sync::Arc,
    time::Duration,
};

use antiphon_bus::{Service, new_id, subject};
use antiphon_proto::{
    ChatMessage, ConversationEvent, Item, JoinRequest, Role, SessionSettings,
    conversation_event::{Kind, reply_ended::Status as Ending},
    join_request::{Kind as Request, Open, Respond},
    orchestrator_client::OrchestratorClient,
};
use antiphon_speakable::Filter;
use futures::FutureExt;
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, timeout},
};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Status, Streaming};

use crate::{App, error::explained};

const REPLY_WAIT: Duration = Duration::from_secs(120);
/// History is stored, but an open question such as "For how long?" lasts only while a device stays
/// in its conversation, and each turn comes on a new connection.
const STAY_FOR: Duration = Duration::from_secs(60);
const MOST_STAYING: usize = 32;
const MOST_VISITS: usize = 256;

#[derive(Default)]
pub struct Conversations {
    staying: Mutex<HashMap<Visit, (Link, Instant)>>,
    /// When each began, the newest last. A peer has no pairing, so that stands for one.
    visits: Mutex<VecDeque<(Visit, Timestamp)>>,
}

/// A peer's address, and the name of a conversation.
type Visit = (IpAddr, String);

struct Link {
    settings: SessionSettings,
    /// Holds one turn's requests at most.
    requests: mpsc::UnboundedSender<JoinRequest>,
    events: Streaming<ConversationEvent>,
}

impl Conversations {
    /// The type and the data of the answer to a `transcript` with this data.
    pub async fn handle(
        self: &Arc<Self>,
        app: &App,
        peer: IpAddr,
        settings: SessionSettings,
        text: &str,
        data: &Value,
    ) -> (&'static str, Value) {
        let given = data["context"]["conversation_id"].as_str().filter(|id| !id.is_empty());
        let id = given.map_or_else(|| new_id("conv"), String::from);
        let context = json!({"conversation_id": id});
        let late = |_| Err(Status::deadline_exceeded("no answer came in two minutes; ask again"));
        let answer = self.ask(app, (peer, name(&id)), settings, text);
        match timeout(REPLY_WAIT, answer).await.unwrap_or_else(late) {
            Ok(text) => {
                let asks = text.ends_with(['?', '？', '؟']);
                (
                    "handled",
                    json!({"text": text, "context": context, "continue_conversation": asks}),
                )
            }
            Err(why) => {
                ("not-handled", json!({"text": explained(why).message(), "context": context}))
            }
        }
    }

    async fn ask(
        self: &Arc<Self>,
        app: &App,
        visit: Visit,
        settings: SessionSettings,
        text: &str,
    ) -> Result<String, Status> {
        if text.trim().is_empty() {
            return Err(Status::invalid_argument("I heard nothing."));
        }
        let staying =
            self.staying.lock().remove(&visit).filter(|(link, _)| link.settings == settings);
        let mut link = match staying.and_then(|(link, _)| link.caught_up()) {
            Some(link) => link,
            None => Link::join(app, visit.1.clone(), settings, self.began(&visit)).await?,
        };
        let written = link.turn(app, text).await?;
        self.stay(visit, link);
        // Home Assistant reads it out, with whichever voice it has.
        let mut filter = Filter::default();
        Ok((filter.push(&written) + &filter.end()).trim().into())
    }

    fn began(&self, visit: &Visit) -> Timestamp {
        let mut visits = self.visits.lock();
        let known = visits.iter().position(|(known, _)| known == visit);
        let began = known.and_then(|at| visits.remove(at)).map_or_else(Timestamp::now, |it| it.1);
        if visits.len() == MOST_VISITS {
            visits.pop_front();
        }
        visits.push_back((visit.clone(), began));
        began
    }

    fn stay(self: &Arc<Self>, visit: Visit, link: Link) {
        let conversations = self.clone();
        let mut staying = self.staying.lock();
        if staying.len() < MOST_STAYING {
            staying.insert(visit, (link, Instant::now()));
            tokio::spawn(async move {
                sleep(STAY_FOR).await;
                conversations.staying.lock().retain(|_, (_, since)| since.elapsed() < STAY_FOR);
            });
        }
    }
}

impl Link {
    async fn join(
        app: &App,
        conversation_id: String,
        settings: SessionSettings,
        since: Timestamp,
    ) -> Result<Self, Status> {
        let (device_id, replay_since) = (new_id("sess"), since.to_string());
        let open = Open {
            conversation_id,
            device_id,
            settings: Some(settings.clone()),
            replay_since,
            ..Open::default()
        };
        let (requests, sent) = mpsc::unbounded_channel();
        let _ = requests.send(JoinRequest { kind: Some(Request::Open(open)) });
        let orchestrator = app.directory.pick(Service::Orchestrator, None)?.channel;
        let mut orchestrator = OrchestratorClient::new(orchestrator);
        let events = orchestrator.join(UnboundedReceiverStream::new(sent)).await?.into_inner();
        Ok(Self { settings, requests, events })
    }

    /// None if the orchestrator has ended it.
    fn caught_up(mut self) -> Option<Self> {
        while let Some(event) = self.events.message().now_or_never() {
            event.ok()??;
        }
        Some(self)
    }

    async fn turn(&mut self, app: &App, text: &str) -> Result<String, Status> {
        let item = Item { id: new_id("item"), message: Some(ChatMessage::new(Role::User, text)) };
        let request_id = new_id("request");
        let mut reply_id = String::new();
        let respond = Respond { request_id: request_id.clone(), ..Respond::default() };
        for kind in [Request::AddItem(item), Request::Respond(respond)] {
            let _ = self.requests.send(JoinRequest { kind: Some(kind) });
        }
        while let Some(event) = self.events.message().await? {
            let Some(kind) = event.kind else { continue };
            app.metrics.observe(&kind);
            match kind {
                Kind::ReplyStarted(started) if started.request_id == request_id => {
                    reply_id = started.reply_id
                }
                Kind::Refusal(refusal) if refusal.request_id == request_id => {
                    return Err(Status::aborted("I am still answering. Please ask again."));
                }
                Kind::ReplyEnded(ended) if ended.reply_id == reply_id => {
                    let failed = ended.status() == Ending::Failed;
                    return if failed {
                        Err(Status::unavailable(ended.error))
                    } else {
                        Ok(ended.text)
                    };
                }
                _ => {}
            }
        }
        Err(Status::unavailable("the conversation was interrupted; ask again"))
    }
}

/// The prefix keeps a caller out of every conversation that was not begun here.
fn name(conversation_id: &str) -> String {
    let plain = format!("wyoming-{conversation_id}");
    if subject::check_name(&plain).is_ok() {
        return plain;
    }
    let hash = Sha256::digest(conversation_id);
    hash[..16].iter().fold("wyoming-".into(), |name, byte| format!("{name}{byte:02x}"))
}

#[test]
fn any_id_names_a_conversation_of_its_own_among_wyomings() {
    assert_eq!(name("01JABC"), "wyoming-01JABC");
    let names = ["a.b", "a*b", "é", &"x".repeat(200), &"x".repeat(201)].map(name);
    assert!(
        names.iter().all(|name| name.starts_with("wyoming-") && subject::check_name(name).is_ok())
    );
    assert_eq!(std::collections::HashSet::from(names).len(), 5);
}
