//! What devices ask of a conversation.

use std::time::{Duration, Instant};

use antiphon_messages::{
    AttachmentState, FailedStage, Role,
    join_request::{Kind, Open, Respond, Truncate},
};

use super::Conversation;
use crate::{
    backlog::Request,
    command::Action,
    failure::Failure,
    history::item,
    item_status::ItemStatus,
    outbox::Origin,
    reply::{Ending, Reply},
};

/// A client that has joined soon attaches its loudspeaker, and one that has added an item soon asks
/// for a reply.
const MORE_FOLLOWS: Duration = Duration::from_secs(1);

impl Conversation {
    pub(super) fn request(&mut self, device_id: &str, request: Kind, now: Instant) {
        use Kind::*;
        let origin = Origin::device(device_id);
        // These change the prompt that a guess was made from.
        if matches!(request, Settings(_) | AddItem(_) | Insert(_) | DeleteItem(_) | Truncate(_)) {
            self.replies.drop_guess(&mut self.out);
        }
        match request {
            Open(open) => self.join(&origin, open, now),
            Settings(settings) => {
                self.devices.configure(device_id, settings);
                self.prefill(&origin, None);
            }
            Attachment(state) => self.attach(device_id, state, now),
            AddItem(item) => {
                self.hold_announcements(MORE_FOLLOWS, now);
                self.add_item(&origin, item, now);
            }
            Insert(insert) => self.insert_item(&origin, insert, now),
            Detached(_) => self.lose_capture(device_id, "capture stopped answering", true, now),
            DeleteItem(item_id) => self.delete_item(&origin, item_id),
            Truncate(truncate) => self.truncate(&origin, truncate, now),
            Respond(respond) => self.respond(&origin, respond),
            Cancel(cancel) => self.cancel(&origin, &cancel.reply_id, now),
            Frame(image) => {
                if let Err(error) = self.sight.frame(device_id, image, now) {
                    self.out.refuse(&origin, "", "invalid_image", &error.to_string());
                }
            }
            Receipt(reply_id) => {
                self.announcements.receipt(device_id, &reply_id, &mut self.out);
                self.rings.receipt(device_id, &reply_id, now, &mut self.out);
            }
            Approval(_) => {
                let fix = "an approval is answered with antiphon.v1.Tools/AnswerApproval";
                self.out.refuse(&origin, "", "unsupported", fix);
            }
        }
    }

    pub(super) fn leave(&mut self, device_id: &str) {
        self.discard_where("the device left", |hearing| hearing.is_from(device_id));
        self.announcements.device_left(device_id, &mut self.out);
        self.rings.device_left(device_id, &mut self.out);
        if let Some(reply) = self.replies.current_on(device_id) {
            reply.cut(Ending::Cancelled, &mut self.out);
        }
        self.backlog.drop_device(device_id, &mut self.out);
        let cancelled = self.calls.cancel_at_device(device_id);
        self.report_calls(cancelled);
        self.devices.remove(device_id);
    }

    fn join(&mut self, origin: &Origin, open: Open, now: Instant) {
        let device_id = &origin.device_id;
        self.leave(device_id);
        self.devices.join(device_id, open.settings.unwrap_or_default());
        if open.lost_reply {
            let failure =
                Failure::new(FailedStage::Conversation, "the orchestrator restarted; ask again");
            self.devices.owe_apology(device_id, failure, |_| false);
        }
        self.hold_announcements(MORE_FOLLOWS, now);
        self.out.push(origin, Action::Warm);
        self.trim_history(device_id);
        self.prefill(origin, None);
    }

    fn attach(&mut self, device_id: &str, state: AttachmentState, now: Instant) {
        if !self.devices.contains(device_id) {
            return;
        }
        if self.devices.attach(device_id, &state.attachment_id) {
            self.lose_capture(device_id, "capture restarted", false, now);
        }
        self.observe(state, now);
    }

    /// While capture `is_away`, an apology waits for it.
    fn lose_capture(&mut self, device_id: &str, cause: &str, is_away: bool, now: Instant) {
        if is_away {
            self.devices.detach(device_id);
        }
        if self.floor.is_speaking(device_id) {
            let failure = format!("{cause} while you spoke; say it again");
            self.devices.owe_apology(
                device_id,
                Failure::new(FailedStage::Hearing, failure),
                |_| is_away,
            );
        }
        self.lose_hearings(|hearing| hearing.is_from(device_id), now);
        if let Some(reply) = self.replies.current_on(device_id).filter(|reply| reply.is_spoken()) {
            reply.lose_outlet(&format!("{cause} during the reply; ask again"), &mut self.out);
        }
    }

    /// The client's word on what was heard overrides our estimate.
    fn truncate(&mut self, origin: &Origin, truncate: Truncate, now: Instant) {
        let reply_id = &truncate.item_id;
        let played_ms = truncate.played_ms as f32;
        if let Some(reply) = self.replies.find(reply_id) {
            reply.truncate(played_ms, &mut self.out);
        }
        if let Some(script) = self.replies.recent(reply_id) {
            let heard = script.heard_by(played_ms);
            let whole = heard == script.whole();
            let status = if whole { ItemStatus::Completed } else { ItemStatus::Interrupted };
            let stored = item(reply_id, Role::Assistant, &heard);
            self.history.store(origin, stored, status, &mut self.out);
            self.question.reply_ended(reply_id, whole, &mut self.calls, now);
        }
    }

    fn respond(&mut self, origin: &Origin, respond: Respond) {
        // A device may answer its tool's call while the reply that made it still plays, and could
        // not have known that an announcement was coming.
        let is_in_the_way = |reply: &Reply| {
            !reply.has_ended()
                && !reply.rounds().are_handed_over()
                && !self.announcements.is_saying()
                && !reply.rings()
        };
        if self.backlog.has_request() || self.replies.current().is_some_and(is_in_the_way) {
            let message = "a response is in progress; wait for response.done, or cancel it";
            let code = "conversation_already_has_active_response";
            return self.out.refuse(origin, &respond.request_id, code, message);
        }
        if self.rings.rings_on() && self.rings.is_sounding() {
            self.replies.interrupt(&mut self.out);
        }
        self.backlog.add_request(&origin.device_id, respond);
    }

    /// An empty `reply_id` means whichever is in progress, or asked for.
    fn cancel(&mut self, origin: &Origin, reply_id: &str, now: Instant) {
        let stops_a_ring = self.cancel_ringing(&origin.device_id, reply_id, now);
        let current = self.replies.current_mut();
        if let Some(reply) = current.filter(|reply| reply_id.is_empty() || reply.id() == reply_id) {
            reply.cut(Ending::Cancelled, &mut self.out);
            let cancelled = self.calls.cancel_running(reply.id());
            self.report_calls(cancelled);
        } else if reply_id.is_empty()
            && let Some(Request { device_id, respond }) = self.backlog.take_request()
        {
            let message = "the response was cancelled before it began";
            self.out.refuse(&Origin::device(&device_id), &respond.request_id, "cancelled", message);
        } else if !stops_a_ring {
            // LiveKit knows it by its first words.
            let message = "Cancellation failed: no response is in progress";
            self.out.refuse(origin, "", "response_cancel_not_active", message);
        }
    }
}
