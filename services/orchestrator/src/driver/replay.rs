//! Bringing a device that joins up to date. The driver does nothing else meanwhile, so what is
//! stored is exactly what the other devices have been told.

use antiphon_proto::{
    ConversationEvent, PendingApproval,
    conversation_event::{Kind, Replay, ToolUse},
};
use antiphon_store::{Shown, Store};
use jiff::Timestamp;

use super::shared::Shared;

pub struct Wanted {
    /// Zero for no replay.
    pub items: u32,
    /// When a talk device was paired. Empty for no bound.
    pub since: String,
}

impl Wanted {
    /// `since` in Unix milliseconds. One that is no time lets the device have nothing earlier.
    pub fn since_ms(&self) -> Option<i64> {
        let since = || self.since.parse().unwrap_or_else(|_| Timestamp::now()).as_millisecond();
        (!self.since.is_empty()).then(since)
    }
}

/// The start of the reply that is open, and then its words so far as one event.
#[derive(Default)]
pub struct OpenReply(Vec<ConversationEvent>);

impl OpenReply {
    pub fn follow(&mut self, event: &ConversationEvent) {
        match (&event.kind, self.0.last_mut().and_then(|last| last.kind.as_mut())) {
            (Some(Kind::ReplyStarted(_)), _) => self.0 = vec![event.clone()],
            (Some(Kind::ReplyText(new)), Some(Kind::ReplyText(so_far))) => {
                so_far.text.push_str(&new.text);
            }
            (Some(Kind::ReplyText(_)), Some(_)) => self.0.push(event.clone()),
            (Some(Kind::ReplyEnded(_)), _) => self.0.clear(),
            _ => {}
        }
    }

    /// The replay, and then the open reply from its start if the replay has it. A device's own
    /// reply ends as it joins.
    pub fn after(&self, mut replay: Replay, device_id: &str) -> Vec<ConversationEvent> {
        let going_on = self.0.iter().filter(|event| event.device_id != device_id);
        let reply_id = going_on.clone().find_map(|event| match &event.kind {
            Some(Kind::ReplyStarted(started)) => Some(&started.reply_id),
            _ => None,
        });
        for item in replay.items.iter_mut().filter(|item| item.status == "open") {
            if reply_id == Some(&item.id) {
                item.text.clear();
            } else {
                item.status = "interrupted".into();
            }
        }
        let is_replayed = replay.items.iter().any(|item| reply_id == Some(&item.id));
        let going_on = going_on.filter(|_| is_replayed).cloned();
        [to_all(Kind::Replay(replay))].into_iter().chain(going_on).collect()
    }
}

/// What is stored, and the approvals that it still waits for.
pub async fn load(shared: &Shared, conversation: &str, wanted: Wanted) -> anyhow::Result<Replay> {
    let unbounded = wanted.since.is_empty();
    let mut replay = shared.store.replay(conversation, wanted.items, wanted.since).await?;
    for pending in shared.approvals.pending() {
        let PendingApproval { id, conversation_id, name, arguments_json, action } = pending;
        let reply = replay.items.iter().find(|item| item.calls.iter().any(|call| call.id == id));
        if conversation_id == conversation && (unbounded || reply.is_some()) {
            let reply_id = reply.map(|reply| reply.id.clone()).unwrap_or_default();
            replay.approvals_needed.push(ToolUse { id, name, arguments_json, action, reply_id });
        }
    }
    Ok(replay)
}

/// Stores what history lacks of an event.
pub async fn keep(
    store: &Store,
    conversation: &str,
    event: &ConversationEvent,
) -> anyhow::Result<()> {
    match &event.kind {
        Some(Kind::UserTurn(turn)) if !event.device_name.is_empty() => {
            store.put_speaker(conversation, turn, &event.device_name).await
        }
        Some(Kind::Card(card)) => {
            let shown = Shown::Announcement { reply_id: card.reply_id.clone() };
            store.put_card(conversation, shown, card.card_json.clone()).await
        }
        Some(Kind::ToolResult(result)) if !result.card_json.is_empty() => {
            let shown = Shown::Result { call_id: result.call_id.clone() };
            store.put_card(conversation, shown, result.card_json.clone()).await
        }
        Some(Kind::Ledger(ledger)) => store.put_ledger(conversation, ledger.clone()).await,
        _ => Ok(()),
    }
}

pub fn to_all(kind: Kind) -> ConversationEvent {
    ConversationEvent { kind: Some(kind), ..ConversationEvent::default() }
}

#[cfg(test)]
mod tests {
    use antiphon_proto::{
        conversation_event::{ReplyEnded, ReplyStarted, ReplyText},
        conversation_page::Entry,
    };

    use super::*;

    #[test]
    fn each_word_of_an_open_reply_is_told_once() {
        let hall = |kind| ConversationEvent { device_id: "hall".into(), ..to_all(kind) };
        let started =
            hall(Kind::ReplyStarted(ReplyStarted { reply_id: "a".into(), ..Default::default() }));
        let words = |text: &str| {
            hall(Kind::ReplyText(ReplyText { reply_id: "a".into(), text: text.into() }))
        };
        let stored = |text: &str, status: &str| {
            let (id, text, status) = ("a".into(), text.into(), status.into());
            Replay {
                items: vec![Entry { id, text, status, ..Entry::default() }],
                ..Replay::default()
            }
        };
        let told = |text, status| to_all(Kind::Replay(stored(text, status)));
        let mut open = OpenReply::default();
        for event in [started.clone(), words("One."), words(" Two.")] {
            open.follow(&event);
        }

        let joining = open.after(stored("One.", "open"), "phone");
        assert_eq!(joining, [told("", "open"), started, words("One. Two.")]);
        assert_eq!(open.after(stored("One.", "open"), "hall"), [told("One.", "interrupted")]);
        assert_eq!(open.after(Replay::default(), "phone").len(), 1);
        open.follow(&hall(Kind::ReplyEnded(ReplyEnded::default())));
        assert_eq!(open.after(stored("One.", "failed"), "phone"), [told("One.", "failed")]);
    }
}
