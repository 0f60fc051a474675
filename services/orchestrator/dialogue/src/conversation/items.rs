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
        let mut message = added.message.unwrap_or_default();
        let role = message.role();
        if role == Role::Tool {
            return self.add_result(origin, &message);
        }
        if role == Role::Assistant && !message.tool_calls.is_empty() {
            return self.history.add_calls_made_elsewhere(&origin.device_id, &added.id, message);
        }
        // A gateway sends again what it has not seen settled, and a yes must not count twice.
        if self.history.holds(&added.id, &message.text) || !self.see(origin, &mut message, now) {
            return;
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

    pub(super) fn insert_item(&mut self, origin: &Origin, insert: Insert, now: Instant) {
        let Insert { item, before_item_id, before_message_id } = insert;
        let Item { id, message } = item.unwrap_or_default();
        let mut message = message.unwrap_or_default();
        if message.role() == Role::Tool {
            return self.add_result(origin, &message);
        }
        if !self.see(origin, &mut message, now) {
            return;
        }
        self.history.reserve(&id, &before_item_id);
        if !message.tool_calls.is_empty() {
            return self.history.add_calls_made_elsewhere(&origin.device_id, &id, message);
        }
        let item = Item { id: id.clone(), message: Some(message) };
        self.history.store(origin, item, ItemStatus::Completed, &mut self.out);
        let before = [before_item_id, before_message_id];
        self.out.push(origin, Action::Place { item_id: id, before });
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

    /// Takes a user's images for the next reply. Returns whether a message is left to keep.
    fn see(&mut self, origin: &Origin, message: &mut ChatMessage, now: Instant) -> bool {
        let images = std::mem::take(&mut message.images);
        if let Err(error) = sight::check(&images) {
            self.out.refuse(origin, "", "invalid_image", &error.to_string());
            return false;
        }
        if message.role() != Role::User || images.is_empty() {
            return true;
        }
        let with_words = !message.text.trim().is_empty();
        self.sight.attach(images, with_words, now);
        with_words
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
