//! Things to say that nobody has just asked for. They wait until nobody is speaking, and are owed
//! until they have been heard or the user has cut them off.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crate::{
    command::Action,
    outbox::{Origin, Outbox},
    reply::Ending,
};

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

#[derive(Default)]
pub struct Announcements {
    queue: VecDeque<Announcement>,
    /// What the current reply says, until it is known whether that was heard.
    saying: Option<Announcement>,
    quiet_until: Option<Instant>,
}

impl Announcements {
    pub fn add(&mut self, announcement: Announcement, out: &mut Outbox) {
        if self.queue.len() < MAX_QUEUED {
            self.queue.push_back(announcement);
        } else {
            report(announcement, false, out);
        }
    }

    /// Leaves room for someone who is expected to speak next.
    pub fn hold(&mut self, pause: Duration, now: Instant) {
        self.quiet_until = self.quiet_until.max(Some(now + pause));
    }

    /// There is nobody to hear those that wait.
    pub fn give_up(&mut self, out: &mut Outbox) {
        for announcement in self.queue.drain(..) {
            report(announcement, false, out);
        }
    }

    pub fn is_ready(&self, now: Instant) -> bool {
        !self.queue.is_empty() && self.deadline(now).is_none()
    }

    /// The one that the next reply must say.
    pub fn begin_next(&mut self) -> Option<Announcement> {
        self.saying = self.queue.pop_front();
        self.saying.clone()
    }

    pub fn is_saying(&self) -> bool {
        self.saying.is_some()
    }

    /// What is being said goes to the next device.
    pub fn take_back(&mut self) {
        if let Some(announcement) = self.saying.take() {
            self.queue.push_front(announcement);
        }
    }

    /// A reply has ended, of which `heard` was heard. The next announcement leaves `room` after it.
    pub fn reply_ended(
        &mut self,
        ending: Ending,
        heard: &str,
        room: Duration,
        now: Instant,
        out: &mut Outbox,
    ) {
        self.quiet_until = Some(now + room);
        // The user spoke first, not knowing that it was coming.
        if ending == Ending::Interrupted && heard.is_empty() {
            return self.take_back();
        }
        let Some(announcement) = self.saying.take() else { return };
        report(announcement, !ending.is_failure(), out);
        if ending == Ending::Failed {
            self.hold(AFTER_FAILURE, now);
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.quiet_until.filter(|&until| now < until)
    }
}

fn report(announcement: Announcement, heard: bool, out: &mut Outbox) {
    out.push(&Origin::default(), Action::Announced { id: announcement.id, heard });
}
