//! What devices ask of a conversation.

use std::time::Instant;

use antiphon_proto::{
    AttachmentState, Item, Role,
    conversation_event::{Heard, Kind, Refusal, reply_ended::Status},
    join_request::{self, Respond, Truncate},
};

use super::{
    Action, Conversation, ItemStatus, conversation::Device, history::item, outbox::Origin,
};

impl Conversation {
    pub(super) fn request(&mut self, device_id: &str, request: join_request::Kind, now: Instant) {
        use join_request::Kind::*;
        let origin = Origin::device(device_id);
        // These change the prompt that a guess was made from.
        if matches!(request, Settings(_) | AddItem(_) | DeleteItem(_) | Truncate(_)) {
            self.drop_guess();
        }
        match request {
            Open(open) => {
                self.leave(device_id);
                let device = Device {
                    settings: open.settings.unwrap_or_default(),
                    owed_apology: open
                        .lost_reply
                        .then(|| "the orchestrator restarted; ask again".into()),
                    ..Device::default()
                };
                self.devices.insert(device_id.into(), device);
                self.activity = None;
                self.history.trim(self.brain.history_tokens);
                self.prefill(&origin, None);
            }
            Settings(settings) => {
                self.devices.entry(device_id.into()).or_default().settings = settings;
                self.prefill(&origin, None);
            }
            Attachment(state) => self.attach(device_id, state, now),
            AddItem(item) => self.add_item(&origin, item),
            DeleteItem(item_id) => {
                self.history.remove(&item_id);
                self.recent.retain(|(id, _)| *id != item_id);
                self.out.push(&origin, Action::Forget { item_id });
            }
            Truncate(truncate) => self.truncate(&origin, truncate),
            Respond(respond) => self.respond(&origin, respond),
            Cancel(cancel) => self.cancel(&origin, &cancel.reply_id),
            Approval(_) => self.refuse(&origin, "", "unknown_call", "no tool call awaits approval"),
        }
    }

    pub(super) fn leave(&mut self, device_id: &str) {
        self.detach(device_id, "the device left");
        if let Some(reply) = self.reply.as_mut().filter(|r| r.origin.device_id == device_id) {
            reply.cut(Status::Cancelled, &mut self.out);
        }
        if self.unanswered.as_ref().is_some_and(|turn| turn.origin.device_id == device_id) {
            self.drop_unanswered();
        }
        self.asked.take_if(|(asker, _)| asker == device_id);
        self.devices.remove(device_id);
    }

    fn detach(&mut self, device_id: &str, reason: &str) {
        self.discard_where(reason, |hearing| hearing.origin.device_id == device_id);
    }

    fn attach(&mut self, device_id: &str, state: AttachmentState, now: Instant) {
        let Some(device) = self.devices.get_mut(device_id) else { return };
        if device.attachment.as_ref().is_none_or(|known| known.attachment_id != state.attachment_id)
        {
            let attachment_id = state.attachment_id.clone();
            device.attachment = Some(AttachmentState { attachment_id, ..Default::default() });
            if self.hearings.iter().any(|it| it.announced && it.origin.device_id == device_id) {
                self.owe_apology(
                    device_id,
                    "capture restarted while you spoke; say it again",
                    |_| false,
                );
            }
            self.detach(device_id, "lost by capture");
            let playing_there = |reply: &&mut super::reply::Reply| {
                reply.origin.device_id == device_id && reply.outlet.is_some()
            };
            if let Some(reply) = self.reply.as_mut().filter(playing_there) {
                reply.lose_outlet("capture restarted during the reply; ask again", &mut self.out);
            }
        }
        self.observe(state, now);
    }

    fn add_item(&mut self, origin: &Origin, item: Item) {
        let message = item.message.clone().unwrap_or_default();
        let heard =
            Heard { item_id: item.id.clone(), text: message.text.clone(), ..Heard::default() };
        self.store(origin, item, ItemStatus::Completed);
        if message.role() == Role::User {
            // The next reply answers this, so it is not timed from earlier speech.
            if self.unanswered.as_ref().is_some_and(|turn| !turn.automatic) {
                self.drop_unanswered();
            }
            self.out.emit(origin, Kind::UserTurn(heard));
        }
    }

    /// The client's word on what was heard overrides our estimate.
    fn truncate(&mut self, origin: &Origin, Truncate { item_id, played_ms }: Truncate) {
        self.with_reply(&item_id, |reply, out| {
            reply.script.truncated_at = Some(played_ms as f32);
            reply.cut(Status::Cancelled, out);
        });
        let recent = self.recent.iter().find(|(id, script)| *id == item_id && script.begun() > 0);
        if let Some((_, script)) = recent {
            let heard = script.heard_by(played_ms as f32);
            let whole = heard == script.text(usize::MAX);
            let status = if whole { ItemStatus::Completed } else { ItemStatus::Interrupted };
            self.store(origin, item(&item_id, Role::Assistant, &heard), status);
        }
    }

    fn respond(&mut self, origin: &Origin, respond: Respond) {
        if self.asked.is_some() || self.reply.as_ref().is_some_and(|reply| reply.ended.is_none()) {
            let message = "a response is in progress; wait for response.done, or cancel it";
            let code = "conversation_already_has_active_response";
            return self.refuse(origin, &respond.request_id, code, message);
        }
        self.asked = Some((origin.device_id.clone(), respond));
    }

    fn cancel(&mut self, origin: &Origin, reply_id: &str) {
        match self.reply.as_mut().filter(|reply| reply_id.is_empty() || reply.id == reply_id) {
            Some(reply) => reply.cut(Status::Cancelled, &mut self.out),
            None if self.asked.take().is_some() => {}
            None => {
                self.refuse(origin, "", "response_cancel_not_active", "no response is in progress")
            }
        }
    }

    fn refuse(&mut self, origin: &Origin, request_id: &str, code: &str, message: &str) {
        let refusal =
            Refusal { request_id: request_id.into(), code: code.into(), message: message.into() };
        self.out.emit(origin, Kind::Refusal(refusal));
    }
}
