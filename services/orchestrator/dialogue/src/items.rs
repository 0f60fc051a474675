//! A device's own changes to history: messages, calls made elsewhere, results, and deletions.

use std::time::Instant;

use antiphon_messages::{
    ChatMessage, Item, Role,
    conversation_event::{Heard, Kind, reply_ended, tool_result::Status},
    join_request::Insert,
};

use super::{
    Action, Conversation, ItemStatus,
    acting::Awaits,
    call::{CallRecord, CallResult},
    history::item,
    outbox::Origin,
    sight::Sight,
};

impl Conversation {
    pub(super) fn add_item(&mut self, origin: &Origin, added: Item, now: Instant) {
        let message = added.message.unwrap_or_default();
        if message.role() == Role::Tool {
            return self.add_result(origin, &message);
        }
        if message.role() == Role::Assistant && !message.tool_calls.is_empty() {
            return self.add_calls(origin, &added.id, message);
        }
        if let Err(problem) = Sight::check(&message.images) {
            return self.refuse(origin, "", "invalid_image", problem);
        }
        if message.role() == Role::User && !message.images.is_empty() {
            let with_words = !message.text.trim().is_empty();
            self.sight.attach(message.images.clone(), with_words, now);
            if !with_words {
                return;
            }
        }
        self.store(origin, item(&added.id, message.role(), &message.text), ItemStatus::Completed);
        if message.role() == Role::User {
            // The next reply answers this, so it is not timed from earlier speech.
            if self.unanswered.as_ref().is_some_and(|turn| !turn.automatic) {
                self.drop_unanswered();
            }
            self.judge_consent(&origin.device_id, &message.text, true, now);
            let heard = Heard { item_id: added.id, text: message.text, ..Heard::default() };
            self.out.emit(origin, Kind::UserTurn(heard));
        }
    }

    pub(super) fn insert_item(&mut self, origin: &Origin, Insert { item, before_item_id }: Insert) {
        let Item { id, message } = item.unwrap_or_default();
        let message = message.unwrap_or_default();
        if !message.images.is_empty() || message.role() == Role::Tool {
            let fix = "an image or a result goes at the end; leave out previous_item_id";
            return self.refuse(origin, "", "unsupported", fix);
        }
        self.history.reserve(&id, &before_item_id);
        match message.tool_calls.is_empty() {
            true => self.store(origin, Item { id, message: Some(message) }, ItemStatus::Completed),
            false => self.add_calls(origin, &id, message),
        }
    }

    /// `id` names a message, or one of the device's calls.
    pub(super) fn delete_item(&mut self, origin: &Origin, id: String) {
        let device_id = &origin.device_id;
        if let Some(call) = self.history.call_of(device_id, &id).cloned() {
            self.cancel_calls(|open| open.call.id == id);
            self.history.remove_call(&id);
            if !call.was_made_elsewhere() {
                self.out.push(origin, Action::Forget { item_id: id });
            }
            return;
        }
        // To a client its calls are items of their own, which outlive the message before them.
        let keeps_calls = self.history.calls(&id).iter().any(|call| call.is_run_by(device_id));
        self.cancel_calls(|open| open.call.reply_id == id && !open.call.is_run_by(device_id));
        // A reply that went on would store its words again.
        self.with_reply(&id, |reply, out| {
            reply.script.truncated_at = Some(0.0);
            reply.cut(reply_ended::Status::Cancelled, out);
        });
        self.recent.retain(|(recent, _)| *recent != id);
        if keeps_calls {
            return self.store(origin, item(&id, Role::Assistant, ""), ItemStatus::Completed);
        }
        self.history.remove(&id);
        self.out.push(origin, Action::Forget { item_id: id });
    }

    /// They are for the prompt alone: the action log holds only what was asked for here.
    fn add_calls(&mut self, origin: &Origin, id: &str, message: ChatMessage) {
        self.history.put(item(id, Role::Assistant, &message.text));
        for made in message.tool_calls {
            self.history.put_call(CallRecord {
                id: made.id.clone(),
                reply_id: id.into(),
                device_id: origin.device_id.clone(),
                after_bytes: message.text.len(),
                call: antiphon_tools::ToolCall::from_json(made.id, made.name, made.arguments_json),
                ..CallRecord::default()
            });
        }
        self.history.trim(self.brain.history_tokens * 4, true);
    }

    /// One that comes after its call has timed out, or been cancelled, is still news to the model.
    /// The action log keeps the first outcome.
    fn add_result(&mut self, origin: &Origin, result: &ChatMessage) {
        if self.device_answered(&origin.device_id, result) {
            return;
        }
        let id = &result.tool_call_id;
        let unsent = self.calls.iter().any(|it| it.call.id == *id && it.awaits == Awaits::Speech);
        let Some(call) = self.history.call_of(&origin.device_id, id).filter(|_| !unsent) else {
            let fix = "this device has no call with that call_id; add its function_call item first";
            return self.refuse(origin, "", "unknown_call", fix);
        };
        let result = Some(CallResult::new(Status::Completed, &result.text));
        self.history.put_call(CallRecord { result, ..call.clone() });
    }
}
