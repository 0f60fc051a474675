//! One conversation on several devices: what a device that joins is told of it, and whose turn is
//! whose.

use antiphon_proto::{
    ConversationEvent,
    conversation_event::{Kind, Replay},
    conversation_page::Entry,
};
use serde_json::{Value, json};

use super::{
    outbound::describe,
    session::within,
    state::{Protocol, message_item},
};
use crate::{admin::export, error::ApiError};

const MAX_ITEMS: u32 = 200;

#[derive(Default)]
pub struct Sharing {
    /// What the orchestrator is asked to replay, each time that it is joined.
    pub items: u32,
    pub since: String,
    /// The client's items that the last replay lacked, since they were still on their way.
    overtaken: Vec<Value>,
    /// The last item that was said to be another device's.
    introduced: String,
}

impl Sharing {
    /// A device that may only talk is replayed nothing that it could not have watched.
    pub fn asked(items: u32, extended: bool, talks_since: Option<&str>) -> Result<Self, ApiError> {
        if items > 0 && !extended {
            return Err(ApiError::invalid("a replay is an antiphon.* event; add antiphon=1"));
        }
        within("replay", items, 0..=MAX_ITEMS)?;
        Ok(Self { items, since: talks_since.unwrap_or_default().into(), ..Self::default() })
    }
}

impl Protocol {
    /// It replaces all that the client has been shown.
    pub(super) fn replay(&mut self, Replay { items, more, ledgers, approvals_needed }: Replay) {
        // An open reply is added by its own events, which follow.
        let ended = items.iter().filter(|entry| entry.status != "open");
        let earlier = self.replace_items(ended.map(message).collect());
        let unstored = earlier.into_iter().map(|mut item| item["id"].take());
        self.sharing.overtaken =
            unstored.filter(|id| items.iter().all(|entry| *id != entry.id)).collect();
        self.sharing.introduced.clear();
        let show = |entry: &Entry| {
            let mut item = export::item(entry);
            item["timing"] = ledgers.iter().find(|it| it.reply_id == entry.id).map(describe).into();
            item
        };
        let items = Value::from_iter(items.iter().map(show));
        let replay = json!({"items": items, "more": more, "device": self.session.device_name});
        self.send("antiphon.replay", replay);
        for call in approvals_needed {
            self.tool_use("antiphon.approval.needed", call);
        }
    }

    /// Whether a replay has wiped out the client's item, which must then be shown again.
    pub(super) fn was_overtaken(&self, item_id: &str) -> bool {
        self.sharing.overtaken.iter().any(|id| id == item_id)
    }

    /// Says whose an item is, ahead of the first event about it from another device.
    pub(super) fn introduce(&mut self, event: &ConversationEvent) {
        let item_id = match &event.kind {
            Some(Kind::PartialTranscript(heard) | Kind::UserTurn(heard)) => &heard.item_id,
            Some(Kind::Discarded(discarded)) => &discarded.item_id,
            Some(Kind::ReplyStarted(started)) => &started.reply_id,
            _ => return,
        };
        if self.sharing.introduced != *item_id {
            self.sharing.introduced.clone_from(item_id);
            let device = Some(&event.device_name).filter(|name| !name.is_empty());
            self.send("antiphon.elsewhere", json!({"item_id": item_id, "device": device}));
        }
    }
}

fn message(entry: &Entry) -> Value {
    let part = if entry.role == "assistant" { "output_text" } else { "input_text" };
    let status = if entry.status == "completed" { "completed" } else { "incomplete" };
    message_item(&entry.id, &entry.role, status, json!([{"type": part, "text": entry.text}]))
}

#[cfg(test)]
mod tests {
    use antiphon_config::Config;
    use antiphon_proto::conversation_event::{Activity, Heard};

    use super::*;

    /// The types of the events that the client is sent for one from `device_id`.
    fn tell(protocol: &mut Protocol, device_id: &str, kind: Kind) -> Vec<String> {
        protocol.to_client.clear();
        let (device_id, kind) = (device_id.into(), Some(kind));
        protocol.on_conversation(ConversationEvent { device_id, kind, ..Default::default() });
        protocol.to_client.iter().map(|it| it["type"].as_str().unwrap().into()).collect()
    }

    fn joined() -> (Protocol, String) {
        let protocol = Protocol::new("talk".into(), true, true, &Config::default());
        let own = protocol.device_id.clone();
        (protocol, own)
    }

    fn heard(item_id: &str) -> Heard {
        Heard { item_id: item_id.into(), text: "Hello".into(), ..Heard::default() }
    }

    #[test]
    fn an_item_that_crosses_a_replay_is_shown_again_after_it_and_no_other_is() {
        let (mut protocol, own) = joined();
        let add = |protocol: &mut Protocol, id: &str| {
            let item = json!({"id": id, "role": "user", "content": "Hello"});
            protocol
                .on_client(&json!({"type": "conversation.item.create", "item": item}).to_string());
        };
        add(&mut protocol, "crossing");
        let items = vec![Entry { id: "stored".into(), ..Entry::default() }];
        let replay = Kind::Replay(Replay { items, ..Replay::default() });
        assert_eq!(tell(&mut protocol, "", replay), ["antiphon.replay"]);
        add(&mut protocol, "later");
        assert_eq!(
            tell(&mut protocol, &own, Kind::UserTurn(heard("crossing"))),
            ["conversation.item.added", "conversation.item.done"]
        );
        assert!(tell(&mut protocol, &own, Kind::UserTurn(heard("later"))).is_empty());
        assert!(protocol.item("stored").is_ok());
    }

    #[test]
    fn another_devices_turn_is_introduced_once_and_its_state_is_not_ours() {
        let (mut protocol, own) = joined();
        let partial = || Kind::PartialTranscript(heard("a"));
        assert_eq!(
            tell(&mut protocol, "hall", partial()),
            ["antiphon.elsewhere", "antiphon.transcript.partial"]
        );
        assert_eq!(tell(&mut protocol, "hall", partial()), ["antiphon.transcript.partial"]);
        let speaking = || Kind::Activity(Activity::Speaking.into());
        assert!(tell(&mut protocol, "hall", speaking()).is_empty());
        assert!(tell(&mut protocol, &own, speaking()).contains(&"antiphon.state".into()));
    }

    #[test]
    fn a_replay_is_bounded_and_needs_our_events() {
        let allowed = |items, extended| Sharing::asked(items, extended, None).is_ok();
        let asked = [(0, false), (1, false), (MAX_ITEMS, true), (MAX_ITEMS + 1, true)];
        assert_eq!(asked.map(|(items, ours)| allowed(items, ours)), [true, false, true, false]);
    }
}
