//! Things to say that nobody has just asked for. They wait until nobody is speaking, and are owed
//! until they have been heard or the user has cut them off.

use std::time::{Duration, Instant};

use antiphon_messages::{
    conversation_event::{Card, Kind, reply_ended::Status},
    join_request::Respond,
};

use super::{Action, Conversation, acting::Awaits, call::speakable, outbox::Origin, reply::Reply};

const MAX_QUEUED: usize = 64;
/// Each try with a voice that is down is another apology.
const AFTER_FAILURE: Duration = Duration::from_secs(30);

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
        // A device that proves nothing is told nothing unasked.
        if self.devices.values().all(|device| device.settings.safe_tools_only) {
            for announcement in std::mem::take(&mut self.announcements) {
                self.report_announcement(announcement.id, false);
            }
        }
        if !self.may_announce(now) {
            return;
        }
        let Some(announcement) = self.announcements.pop_front() else { return };
        let Announcement { device_id, text, card, .. } = announcement.clone();
        let trusted = self.devices.iter().filter(|(_, device)| !device.settings.safe_tools_only);
        let best = trusted.max_by_key(|(id, device)| {
            (**id == device_id, device.attachment.is_some() && !device.settings.text_only)
        });
        let device_id = best.map(|(id, _)| id.clone()).unwrap_or_default();
        let origin = self.begin_turn(device_id);
        let respond = Respond { announcement: Some(speakable(&text)), ..Respond::default() };
        let mut reply = self.begin_reply(origin.clone(), &respond, None, None, now);
        (reply.unasked, reply.news) = (true, Some(announcement));
        let card =
            card.map(|card| Card { reply_id: reply.id.clone(), card_json: card.to_string() });
        self.commit_reply(reply, "", "", now);
        card.into_iter().for_each(|card| self.out.emit(&origin, Kind::Card(card)));
    }

    /// What a leaving device has not finished saying goes to the next one.
    pub(super) fn take_back_announcement(&mut self, device_id: &str) {
        let unfinished = |reply: &&mut Reply| {
            reply.origin.device_id == device_id && reply.ended.is_none() && !reply.is_heard_whole()
        };
        if let Some(news) = self.reply.as_mut().filter(unfinished).and_then(|it| it.news.take()) {
            self.announcements.push_front(news);
        }
    }

    /// Returns how long the next announcement should wait.
    pub(super) fn announcement_ended(&mut self, reply: &mut Reply) -> Duration {
        let Some(news) = reply.news.take() else { return Duration::ZERO };
        match reply.ended {
            Some(Status::Failed) => {
                self.report_announcement(news.id, false);
                return if reply.lost_outlet { Duration::ZERO } else { AFTER_FAILURE };
            }
            // The user spoke first, not knowing that it was coming.
            Some(Status::Interrupted) if reply.heard().is_empty() => {
                self.announcements.push_front(news);
            }
            _ => self.report_announcement(news.id, true),
        }
        Duration::ZERO
    }

    fn report_announcement(&mut self, id: String, heard: bool) {
        self.out.push(&Origin::default(), Action::Announced { id, heard });
    }
}
