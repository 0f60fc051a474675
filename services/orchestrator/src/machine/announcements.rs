//! Things to say that nobody has just asked for. They wait until nobody is speaking.

use std::time::{Duration, Instant};

use antiphon_proto::{
    conversation_event::{Card, Kind},
    join_request::Respond,
};

use super::{Action, Conversation, acting::Awaits, call::speakable, outbox::Origin};

const MAX_QUEUED: usize = 64;

#[derive(Clone, Debug)]
pub struct Announcement {
    pub id: String,
    /// Where to say it, if that device is still here.
    pub device_id: String,
    pub text: String,
    pub card: Option<serde_json::Value>,
}

impl Conversation {
    pub(super) fn announce(&mut self, announcement: Announcement) {
        match self.announcements.len() < MAX_QUEUED {
            true => self.announcements.push_back(announcement),
            false => self.report_announcement(announcement.id, false),
        }
    }

    /// Leaves room for someone who is expected to speak next.
    pub(super) fn hold_announcements(&mut self, pause: Duration, now: Instant) {
        self.quiet_until = self.quiet_until.max(Some(now + pause));
    }

    pub(super) fn may_announce(&self, now: Instant) -> bool {
        let expected = self.quiet_until.is_some_and(|until| now < until)
            || self.calls.iter().any(|open| open.awaits == Awaits::Device);
        !self.announcements.is_empty() && !expected && self.is_idle()
    }

    pub(super) fn announce_if_due(&mut self, now: Instant) {
        if self.devices.is_empty() {
            for announcement in std::mem::take(&mut self.announcements) {
                self.report_announcement(announcement.id, false);
            }
        }
        if !self.may_announce(now) {
            return;
        }
        let Some(Announcement { id, device_id, text, card }) = self.announcements.pop_front()
        else {
            return;
        };
        let best = self.devices.iter().max_by_key(|(id, device)| {
            (**id == device_id, device.attachment.is_some() && !device.settings.text_only)
        });
        let device_id = best.map(|(id, _)| id.clone()).unwrap_or_default();
        let origin = self.begin_turn(device_id);
        let respond = Respond { announcement: Some(speakable(&text)), ..Respond::default() };
        let mut reply = self.begin_reply(origin.clone(), &respond, None, None, now);
        reply.unasked = true;
        let card =
            card.map(|card| Card { reply_id: reply.id.clone(), card_json: card.to_string() });
        self.commit_reply(reply, "", "", now);
        card.into_iter().for_each(|card| self.out.emit(&origin, Kind::Card(card)));
        self.report_announcement(id, true);
    }

    fn report_announcement(&mut self, id: String, begun: bool) {
        self.out.push(&Origin::default(), Action::Announced { id, begun });
    }
}
