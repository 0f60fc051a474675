//! Speaking unasked: when an announcement or a round of a ring begins, and what ends a ring.

use std::time::{Duration, Instant};

use antiphon_messages::{
    Tone,
    conversation_event::{Card, Kind},
    join_request::Respond,
};

use super::Conversation;
use crate::{
    announcements::{Announcement, Signal},
    call_record::speakable,
    command::Action,
    outbox::Origin,
    reply::{Ending, Reply},
    steering::Cause,
};

impl Conversation {
    /// Whether an alarm or a timer is ringing in any conversation.
    pub fn set_house_rings(&mut self, rings: bool) {
        self.setup.house_rings = rings;
    }

    pub(super) fn announce(&mut self, announcement: Announcement, now: Instant) {
        match announcement.signal.clone() {
            Signal::Ring(ring) => self.rings.add(announcement, ring, now),
            Signal::None | Signal::Chime => self.announcements.add(announcement, now),
        }
    }

    pub(super) fn withdraw(&mut self, id: &str) {
        self.announcements.withdraw(id, &mut self.out);
        if self.rings.withdraw(id, &mut self.out)
            && let Some(round) = self.replies.current_mut()
        {
            round.cut(Ending::Cancelled, &mut self.out);
        }
    }

    /// Leaves room for someone who is expected to speak next.
    pub(super) fn hold_announcements(&mut self, pause: Duration, now: Instant) {
        self.announcements.hold(pause, now);
        self.rings.hold(pause, now);
    }

    pub(super) fn announce_if_due(&mut self, now: Instant) {
        if self.rings.take_due_stop(now) && self.is_left_alone() {
            self.rings.stop(&mut self.out);
        }
        let listens = |device_id: &str| self.devices.listens(device_id);
        self.announcements.expire(listens, now, &mut self.out);
        self.rings.expire(listens, now, &mut self.out);
        if self.next_round_at().is_some_and(|at| now >= at)
            && let Some(round) = self.rings.begin_next(now)
        {
            if round.is_first {
                let room = self.room_of(&round.announcement.device_id);
                let id = round.announcement.id.clone();
                self.out.push(&Origin::default(), Action::Ringing { id, room });
            }
            self.say_unasked(round.announcement, round.tone, now);
        } else if self.may_announce(now)
            && let Some(announcement) = self.announcements.begin_next()
        {
            let has_chime = matches!(announcement.signal, Signal::Chime);
            let tone = if has_chime { Tone::Chime } else { Tone::Unspecified };
            self.say_unasked(announcement, tone, now);
        }
    }

    pub(super) fn announcing_deadline(&self, now: Instant) -> Option<Instant> {
        let deadlines = [
            self.announcements.deadline(now),
            self.rings.deadline(),
            self.next_round_at().map(|at| at.max(now)),
            // A reply that ended as it began leaves the next announcement with nothing to wait for.
            self.may_announce(now).then_some(now),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// The user has told it to, here or from another room.
    pub(super) fn stop_ringing(&mut self, origin: &Origin) {
        if self.rings.is_ringing() {
            self.rings.stop(&mut self.out);
        } else {
            let room = self.room_of(&origin.device_id);
            self.out.push(origin, Action::StopRinging { room });
        }
    }

    /// Takes a client's cancel for its Stop button, unless it makes way for speech. Returns whether it did.
    pub(super) fn cancel_ringing(&mut self, device_id: &str, reply_id: &str, now: Instant) -> bool {
        let is_for_the_ring = match self.replies.current() {
            Some(reply) => {
                reply.rings() && !reply.has_ended() && ["", reply.id()].contains(&reply_id)
            }
            None => reply_id.is_empty(),
        };
        // A program may have a voice detector of its own, which takes a cough for speech.
        let has_a_button = self.devices.settings(device_id).announcements == Some(true);
        let is_meant = self.is_left_alone() && (has_a_button || self.floor.is_empty());
        let stops = self.rings.is_ringing() && is_for_the_ring && is_meant;
        if stops {
            self.rings.stop_soon(now);
        }
        stops
    }

    /// What is heard now is said to a ring, and not to another reply.
    pub(super) fn is_ring_in_the_air(&self) -> bool {
        self.rings.is_ringing() && self.replies.current().is_none_or(Reply::rings)
    }

    fn may_announce(&self, now: Instant) -> bool {
        let is_free = !self.calls.await_a_device() && !self.rings.awaits_receipt();
        self.announcements.is_ready(now) && is_free && self.is_idle()
    }

    /// None while something else is in the way.
    fn next_round_at(&self) -> Option<Instant> {
        let is_free = self.replies.current().is_none()
            && self.replies.guess().is_none()
            && !self.calls.await_a_device()
            && !self.announcements.awaits_receipt();
        self.rings.next_at(!self.floor.is_empty()).filter(|_| is_free && self.is_left_alone())
    }

    /// Nobody is speaking to us, or waits for an answer.
    fn is_left_alone(&self) -> bool {
        self.floor.speakers().next().is_none()
            && !self.backlog.is_due_soon()
            && !self.devices.is_any_button_held()
    }

    fn room_of(&self, device_id: &str) -> String {
        self.devices.profile(device_id, &self.setup).room().unwrap_or_default()
    }

    fn say_unasked(&mut self, announcement: Announcement, tone: Tone, now: Instant) {
        let origin = self.out.begin_turn(announcement.device_id);
        let words = Some(announcement.text).filter(|text| !text.is_empty());
        let words = words.map(|words| speakable(&words)).unwrap_or_default();
        let respond = Respond { announcement: Some(words), ..Respond::default() };
        let (mut steering, _) = self.steering(now);
        let mut reply = steering.begin(origin.clone(), &respond, Cause::Request);
        reply.ask_for_receipt();
        reply.begin_with(tone);
        let reply_id = reply.id().to_owned();
        self.commit_reply(reply, "", "", now);
        if let Some(card) = announcement.card {
            self.out.emit(&origin, Kind::Card(Card { reply_id, card_json: card.to_string() }));
        }
    }
}
