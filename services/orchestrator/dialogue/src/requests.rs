//! What devices ask of a conversation.

use std::time::{Duration, Instant};

use antiphon_messages::{
    AttachmentState, Role,
    conversation_event::{Kind, Refusal, reply_ended::Status},
    join_request::{self, Respond, Truncate},
};

use super::{
    Action, Conversation, ItemStatus, acting::Awaits, conversation::Device, history::item,
    outbox::Origin, reply::Reply, sight::Sight,
};

/// A client that has joined soon attaches its loudspeaker, and one that has added an item soon asks
/// for a reply.
const MORE_FOLLOWS: Duration = Duration::from_secs(1);

impl Conversation {
    pub(super) fn request(&mut self, device_id: &str, request: join_request::Kind, now: Instant) {
        use join_request::Kind::*;
        let origin = Origin::device(device_id);
        // These change the prompt that a guess was made from.
        if matches!(request, Settings(_) | AddItem(_) | Insert(_) | DeleteItem(_) | Truncate(_)) {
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
                self.hold_announcements(MORE_FOLLOWS, now);
                self.out.push(&origin, Action::Warm);
                self.trim_history(device_id);
                self.prefill(&origin, None);
            }
            Settings(settings) => {
                self.devices.entry(device_id.into()).or_default().settings = settings;
                self.prefill(&origin, None);
            }
            Attachment(state) => self.attach(device_id, state, now),
            AddItem(item) => {
                self.hold_announcements(MORE_FOLLOWS, now);
                self.add_item(&origin, item, now);
            }
            Insert(insert) => self.insert_item(&origin, insert),
            DeleteItem(item_id) => self.delete_item(&origin, item_id),
            Truncate(truncate) => self.truncate(&origin, truncate, now),
            Respond(respond) => self.respond(&origin, respond),
            Cancel(cancel) => self.cancel(&origin, &cancel.reply_id),
            Approval(_) => {
                let fix = "an approval is answered with antiphon.v1.Tools/AnswerApproval";
                self.refuse(&origin, "", "unsupported", fix);
            }
            Frame(image) => match Sight::check(std::slice::from_ref(&image)) {
                Ok(()) => self.sight.frame(image, now),
                Err(problem) => self.refuse(&origin, "", "invalid_image", problem),
            },
        }
    }

    pub(super) fn leave(&mut self, device_id: &str) {
        self.detach(device_id, "the device left");
        self.take_back_announcement(device_id);
        if let Some(reply) = self.reply.as_mut().filter(|r| r.origin.device_id == device_id) {
            reply.cut(Status::Cancelled, &mut self.out);
        }
        if self.unanswered.as_ref().is_some_and(|turn| turn.origin.device_id == device_id) {
            self.drop_unanswered();
        }
        self.asked.take_if(|(asker, _)| asker == device_id);
        self.cancel_calls(|open| {
            open.awaits == Awaits::Device && open.origin.device_id == device_id
        });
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
            let playing_there =
                |reply: &&mut Reply| reply.origin.device_id == device_id && reply.outlet.is_some();
            if let Some(reply) = self.reply.as_mut().filter(playing_there) {
                reply.lose_outlet("capture restarted during the reply; ask again", &mut self.out);
            }
        }
        self.observe(state, now);
    }

    /// The client's word on what was heard overrides our estimate.
    fn truncate(
        &mut self,
        origin: &Origin,
        Truncate { item_id, played_ms }: Truncate,
        now: Instant,
    ) {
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
            self.question_ended(&item_id, whole, now);
        }
    }

    fn respond(&mut self, origin: &Origin, respond: Respond) {
        // A device may answer its tool's call while the reply that made it still plays.
        let busy =
            |reply: &Reply| reply.ended.is_none() && !reply.rounds.handed_over && !reply.unasked;
        if self.asked.is_some() || self.reply.as_ref().is_some_and(busy) {
            let message = "a response is in progress; wait for response.done, or cancel it";
            let code = "conversation_already_has_active_response";
            return self.refuse(origin, &respond.request_id, code, message);
        }
        self.asked = Some((origin.device_id.clone(), respond));
    }

    fn cancel(&mut self, origin: &Origin, reply_id: &str) {
        match self.reply.as_mut().filter(|reply| reply_id.is_empty() || reply.id == reply_id) {
            Some(reply) => {
                reply.cut(Status::Cancelled, &mut self.out);
                let id = reply.id.clone();
                self.cancel_calls(|open| open.call.reply_id == id && open.awaits == Awaits::Tool);
            }
            None => match self.asked.take_if(|_| reply_id.is_empty()) {
                Some((asker, Respond { request_id, .. })) => {
                    let message = "the response was cancelled before it began";
                    self.refuse(&Origin::device(&asker), &request_id, "cancelled", message);
                }
                None => {
                    // LiveKit knows it by its first words.
                    let message = "Cancellation failed: no response is in progress";
                    self.refuse(origin, "", "response_cancel_not_active", message);
                }
            },
        }
    }

    pub(super) fn refuse(&mut self, origin: &Origin, request_id: &str, code: &str, message: &str) {
        let refusal =
            Refusal { request_id: request_id.into(), code: code.into(), message: message.into() };
        self.out.emit(origin, Kind::Refusal(refusal));
    }
}
