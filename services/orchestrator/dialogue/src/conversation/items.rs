//! A device's own changes to history: messages, calls made elsewhere, results, and deletions.

use std::time::Instant;

use antiphon_messages::{
    ChatMessage, Item, Role,
    conversation_event::{Heard, Kind},
    join_request::Insert,
};

use super::Conversation;
use crate::{command::Action, history::item, item_status::ItemStatus, outbox::Origin, sight};

impl Conversation {
    pub(super) fn add_item(&mut self, origin: &Origin, added: Item, now: Instant) {
        let message = added.message.unwrap_or_default();
        let role = message.role();
        if role == Role::Tool {
            return self.add_result(origin, &message);
        }
        if role == Role::Assistant && !message.tool_calls.is_empty() {
            return self.history.add_calls_made_elsewhere(&origin.device_id, &added.id, message);
        }
        if let Err(error) = sight::check(&message.images) {
            return self.out.refuse(origin, "", "invalid_image", &error.to_string());
        }
        if role == Role::User && !message.images.is_empty() {
            let with_words = !message.text.trim().is_empty();
            self.sight.attach(message.images, with_words, now);
            if !with_words {
                return;
            }
        }
        let stored = item(&added.id, role, &message.text);
        self.history.store(origin, stored, ItemStatus::Completed, &mut self.out);
        if role == Role::User {
            // The next reply answers this, so it is not timed from earlier speech.
            self.backlog.drop_turn_if(|turn| !turn.automatic, &mut self.out);
            self.judge_answer(&origin.device_id, &message.text, true, now);
            let typed = Heard { item_id: added.id, text: message.text, ..Heard::default() };
            self.out.emit(origin, Kind::UserTurn(typed));
        }
    }

    pub(super) fn insert_item(&mut self, origin: &Origin, Insert { item, before_item_id }: Insert) {
        let Item { id, message } = item.unwrap_or_default();
        let message = message.unwrap_or_default();
        if !message.images.is_empty() || message.role() == Role::Tool {
            let fix = "an image or a result goes at the end; leave out previous_item_id";
            return self.out.refuse(origin, "", "unsupported", fix);
        }
        self.history.reserve(&id, &before_item_id);
        if message.tool_calls.is_empty() {
            let item = Item { id, message: Some(message) };
            self.history.store(origin, item, ItemStatus::Completed, &mut self.out);
        } else {
            self.history.add_calls_made_elsewhere(&origin.device_id, &id, message);
        }
    }

    /// `id` names a message, or one of the device's calls.
    pub(super) fn delete_item(&mut self, origin: &Origin, id: String) {
        let device_id = &origin.device_id;
        if let Some(record) = self.history.call_of(device_id, &id) {
            let is_stored = !record.was_made_elsewhere();
            let cancelled = self.calls.cancel_where(|record| record.id == id);
            self.report_calls(cancelled);
            self.history.remove_call(&id);
            if is_stored {
                self.out.push(origin, Action::Forget { item_id: id });
            }
            return;
        }
        // To a client its calls are items of their own, which outlive the message before them.
        let keeps_calls = self.history.calls(&id).iter().any(|record| record.is_run_by(device_id));
        let cancelled =
            self.calls.cancel_where(|record| record.reply_id == id && !record.is_run_by(device_id));
        self.report_calls(cancelled);
        self.replies.forget(&id, &mut self.out);
        if keeps_calls {
            let emptied = item(&id, Role::Assistant, "");
            return self.history.store(origin, emptied, ItemStatus::Completed, &mut self.out);
        }
        self.history.remove(&id);
        self.out.push(origin, Action::Forget { item_id: id });
    }

    fn add_result(&mut self, origin: &Origin, result: &ChatMessage) {
        if let Some(finished) = self.calls.device_answered(&origin.device_id, result) {
            return self.report_calls([finished]);
        }
        if self.calls.is_unsent(&result.tool_call_id)
            || !self.history.add_late_result(&origin.device_id, result)
        {
            let fix = "this device has no call with that call_id; add its function_call item first";
            self.out.refuse(origin, "", "unknown_call", fix);
        }
    }
}
