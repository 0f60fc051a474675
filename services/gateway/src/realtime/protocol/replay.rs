//! One conversation on several devices: what a device that joins is told of it, and whose turn is
//! whose.

use antiphon_proto::{
    conversation_event::{self, Kind},
    conversation_page::Entry,
};
use antiphon_wire::{
    extension::{Replay, ReplayedItem},
    item::{Item, ItemStatus, Role, text_part},
    server::ServerEvent,
};

use super::{items::Items, outbox::Outbox, report::tool_call};
use crate::{
    convert::{given, stored_item, timing},
    error::ApiError,
    limits::within,
};

const MAX_ITEMS: u32 = 200;

#[derive(Default)]
pub struct Sharing {
    /// What the orchestrator is asked to replay, each time that it is joined.
    pub items: u32,
    pub since: String,
    /// The ids of the client's items that the last replay lacked, since they were on their way.
    overtaken: Vec<String>,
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

    /// It replaces all that the client has been shown.
    pub(super) fn replay(
        &mut self,
        replay: conversation_event::Replay,
        device: String,
        shown: &mut Items,
        outbox: &mut Outbox,
    ) {
        let conversation_event::Replay { items: entries, more, ledgers, approvals_needed } = replay;
        // An open reply is added by its own events, which follow.
        let ended = entries.iter().filter(|entry| entry.status != "open");
        let earlier = shown.replace_all(ended.map(message).collect());
        let is_unstored = |id: &String| entries.iter().all(|entry| entry.id != *id);
        self.overtaken = earlier.into_iter().map(|item| item.id).filter(is_unstored).collect();
        self.introduced.clear();
        let items = entries.iter().map(|entry| ReplayedItem {
            item: stored_item(entry),
            timing: ledgers.iter().find(|ledger| ledger.reply_id == entry.id).map(timing),
        });
        outbox.send_extension(ServerEvent::Replay(Replay { items: items.collect(), more, device }));
        for call in approvals_needed {
            outbox.send_extension(ServerEvent::ApprovalNeeded(tool_call(call)));
        }
    }

    /// Whether a replay has wiped out the client's item, which must then be shown again.
    pub(super) fn was_overtaken(&self, item_id: &str) -> bool {
        self.overtaken.iter().any(|id| id == item_id)
    }

    /// Says whose an item is, ahead of the first event about it from another device.
    pub(super) fn introduce(&mut self, event: &Kind, device_name: &str, outbox: &mut Outbox) {
        let item_id = match event {
            Kind::PartialTranscript(turn) | Kind::UserTurn(turn) => &turn.item_id,
            Kind::Discarded(discarded) => &discarded.item_id,
            Kind::ReplyStarted(started) => &started.reply_id,
            _ => return,
        };
        if self.introduced != *item_id {
            self.introduced.clone_from(item_id);
            let device = given(device_name);
            outbox.send_extension(ServerEvent::Elsewhere { item_id: item_id.clone(), device });
        }
    }
}

fn message(entry: &Entry) -> Item {
    let role = match &*entry.role {
        "assistant" => Role::Assistant,
        "system" => Role::System,
        _ => Role::User,
    };
    let status =
        if entry.status == "completed" { ItemStatus::Completed } else { ItemStatus::Incomplete };
    Item::message(&entry.id, role, status, vec![text_part(role, entry.text.clone())])
}

#[test]
fn a_replay_is_bounded_and_needs_our_events() {
    let allowed = |items, extended| Sharing::asked(items, extended, None).is_ok();
    let asked = [(0, false), (1, false), (MAX_ITEMS, true), (MAX_ITEMS + 1, true)];
    assert_eq!(asked.map(|(items, ours)| allowed(items, ours)), [true, false, true, false]);
}
