//! Which of a conversation's events one device is sent.

use std::collections::VecDeque;

use antiphon_proto::{
    ConversationEvent,
    conversation_event::{Kind, Replay},
};

/// Several times what a replay holds.
const IDS_KEPT: usize = 2048;

pub struct View {
    device_id: String,
    /// For a talk device, the replies and calls that it has seen begin, the newest last. Any other
    /// may be from before it was paired, or rest on what is.
    known: Option<VecDeque<String>>,
}

impl View {
    pub fn new(device_id: &str, only_talks: bool) -> Self {
        Self { device_id: device_id.into(), known: only_talks.then(VecDeque::new) }
    }

    /// The event as this device may see it.
    pub fn of(&mut self, event: &ConversationEvent) -> Option<ConversationEvent> {
        let mut event = event.clone();
        // Words that were no turn are not for other rooms.
        if let Some(Kind::Discarded(discarded)) = &mut event.kind
            && event.device_id != self.device_id
        {
            discarded.text.clear();
        }
        let (Some(known), Some(kind)) = (&mut self.known, &event.kind) else { return Some(event) };
        let (is_about, begins) = match kind {
            Kind::Replay(replay) => (None, ids_in(replay)),
            Kind::ReplyStarted(started) => (None, vec![started.reply_id.clone()]),
            Kind::ReplyText(text) => (Some(&text.reply_id), Vec::new()),
            Kind::ReplyEnded(ended) => (Some(&ended.reply_id), Vec::new()),
            Kind::Ledger(ledger) => (Some(&ledger.reply_id), Vec::new()),
            Kind::Card(card) => (Some(&card.reply_id), Vec::new()),
            Kind::ToolStarted(call) => (Some(&call.reply_id), vec![call.id.clone()]),
            Kind::ToolCall(call) | Kind::ApprovalNeeded(call) => (Some(&call.id), Vec::new()),
            Kind::ToolResult(result) => (Some(&result.call_id), Vec::new()),
            Kind::ApprovalSettled(settled) => (Some(&settled.tool_call_id), Vec::new()),
            _ => (None, Vec::new()),
        };
        // A call of its own may outlast its connection.
        let is_own = event.device_id == self.device_id;
        if is_about.is_some_and(|id| !is_own && !known.iter().rev().any(|known| known == id)) {
            return None;
        }
        known.extend(begins);
        known.drain(..known.len().saturating_sub(IDS_KEPT));
        Some(event)
    }
}

fn ids_in(replay: &Replay) -> Vec<String> {
    let calls = replay.items.iter().flat_map(|item| &item.calls).map(|call| &call.id);
    replay.items.iter().map(|item| &item.id).chain(calls).cloned().collect()
}

#[cfg(test)]
mod tests {
    use antiphon_proto::conversation_event::{
        Discarded, ReplyStarted, ReplyText, ToolResult, ToolUse,
    };

    use super::*;

    fn from_hall(kind: Kind) -> ConversationEvent {
        ConversationEvent { device_id: "hall".into(), kind: Some(kind), ..Default::default() }
    }

    #[test]
    fn a_talk_device_is_sent_nothing_of_a_reply_that_it_did_not_see_begin() {
        let (reply_id, id) = (|| "reply".to_owned(), || "call".to_owned());
        let rest = [
            Kind::ReplyText(ReplyText { reply_id: reply_id(), text: "The code is".into() }),
            Kind::ToolStarted(ToolUse { id: id(), reply_id: reply_id(), ..Default::default() }),
            Kind::ToolResult(ToolResult { call_id: id(), ..Default::default() }),
        ]
        .map(from_hall);
        let sent = |view: &mut View| rest.iter().filter_map(|event| view.of(event)).count();
        let (mut phone, mut admin) = (View::new("phone", true), View::new("desk", false));
        assert_eq!((sent(&mut phone), sent(&mut admin)), (0, 3));
        let started = ReplyStarted { reply_id: reply_id(), ..Default::default() };
        phone.of(&from_hall(Kind::ReplyStarted(started)));
        assert_eq!(sent(&mut phone), 3);
    }

    #[test]
    fn words_that_were_no_turn_stay_on_their_device() {
        let discarded = |text: &str| {
            from_hall(Kind::Discarded(Discarded { text: text.into(), ..Default::default() }))
        };
        let sent = |device| View::new(device, false).of(&discarded("Don't tell Sam"));
        assert_eq!(sent("hall"), Some(discarded("Don't tell Sam")));
        assert_eq!(sent("desk"), Some(discarded("")));
    }
}
