//! Things to say that nobody has just asked for. Each is for one device, waits until nobody is
//! speaking, and has one outcome. Whoever gave it decides where and when to try again.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use antiphon_messages::SessionSettings;

use crate::{
    command::Action,
    outbox::{Origin, Outbox},
    reply::{Ending, Reply, Script},
    rings::Ring,
};

/// After this long another device may be a better place.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Each try with a voice that is down is another apology.
const AFTER_FAILURE: Duration = Duration::from_secs(30);
const RECEIPT_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, Default)]
pub struct Announcement {
    pub id: String,
    pub device_id: String,
    pub text: String,
    pub card: Option<serde_json::Value>,
    pub signal: Signal,
}

/// What sounds before its words.
#[derive(Clone, Debug, Default)]
pub enum Signal {
    #[default]
    None,
    Chime,
    Ring(Ring),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// It was played to its end, or until the user cut it off. A ring was stopped.
    Heard,
    /// The device was given it, and nothing shows that it was played.
    Sent,
    /// The voice or the loudspeaker failed.
    Failed,
    /// The device left or was never free, or it was withdrawn.
    Missed,
    /// It rang for as long as it may, and nobody stopped it.
    RangOut,
}

#[derive(Default)]
pub struct Announcements {
    /// Each with the end of its wait.
    queue: VecDeque<(Announcement, Instant)>,
    /// What the current reply says.
    saying: Option<Announcement>,
    said: Vec<Said>,
    quiet_until: Option<Instant>,
}

/// It awaits its device's receipt.
struct Said {
    announcement: Announcement,
    reply_id: String,
    until: Instant,
}

impl Announcements {
    pub fn add(&mut self, announcement: Announcement, now: Instant) {
        self.queue.push_back((announcement, now + PATIENCE));
    }

    /// Leaves room for someone who is expected to speak next.
    pub fn hold(&mut self, pause: Duration, now: Instant) {
        self.quiet_until = self.quiet_until.max(Some(now + pause));
    }

    /// Gives up on those that have waited too long, or whose device does not listen.
    pub fn expire(&mut self, listens: impl Fn(&str) -> bool, now: Instant, out: &mut Outbox) {
        self.queue.retain(|(announcement, until)| {
            let waits = now < *until && listens(&announcement.device_id);
            if !waits {
                report(announcement, Delivery::Missed, out);
            }
            waits
        });
        self.settle(|said| now >= said.until, Delivery::Sent, out);
    }

    /// One that has begun is said to its end.
    pub fn withdraw(&mut self, id: &str, out: &mut Outbox) {
        if let Some(at) = self.queue.iter().position(|(waiting, _)| waiting.id == id)
            && let Some((announcement, _)) = self.queue.remove(at)
        {
            report(&announcement, Delivery::Missed, out);
        }
    }

    pub fn awaits_receipt(&self) -> bool {
        !self.said.is_empty()
    }

    pub fn device_left(&mut self, device_id: &str, out: &mut Outbox) {
        if let Some(cut) = self.saying.take_if(|saying| saying.device_id == device_id) {
            report(&cut, Delivery::Missed, out);
        }
        self.settle(|said| said.announcement.device_id == device_id, Delivery::Sent, out);
    }

    pub fn is_ready(&self, now: Instant) -> bool {
        !self.queue.is_empty() && self.quiet_until.is_none_or(|until| now >= until)
    }

    /// The one that the next reply must say.
    pub fn begin_next(&mut self) -> Option<Announcement> {
        self.saying = self.queue.pop_front().map(|(announcement, _)| announcement);
        self.saying.clone()
    }

    pub fn is_saying(&self) -> bool {
        self.saying.is_some()
    }

    /// A reply has ended. The next announcement leaves `room` after it.
    pub fn reply_ended(
        &mut self,
        reply: &Reply,
        room: Duration,
        settings: &SessionSettings,
        now: Instant,
        out: &mut Outbox,
    ) {
        self.quiet_until = Some(now + room);
        let Some(announcement) = self.saying.take() else { return };
        let has_begun = !reply.heard().is_empty();
        match (reply.ending(), reply.script()) {
            // The user spoke first, not knowing that it was coming.
            (Some(Ending::Interrupted), _) if !has_begun => {
                self.queue.push_front((announcement, now + PATIENCE));
            }
            (Some(ending @ (Ending::Failed | Ending::Lost)), _) => {
                report(&announcement, Delivery::Failed, out);
                if ending == Ending::Failed {
                    self.hold(AFTER_FAILURE, now);
                }
            }
            (_, Some(script)) if has_begun => {
                let until = now + receipt_wait(script, settings);
                self.said.push(Said { announcement, reply_id: reply.id().into(), until });
            }
            // It has no loudspeaker while capture is down.
            (_, None) if !settings.text_only => report(&announcement, Delivery::Failed, out),
            _ => report(&announcement, Delivery::Sent, out),
        }
    }

    pub fn receipt(&mut self, device_id: &str, reply_id: &str, out: &mut Outbox) {
        let is_it =
            |said: &Said| said.reply_id == reply_id && said.announcement.device_id == device_id;
        self.settle(is_it, Delivery::Heard, out);
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let waits = self.queue.iter().map(|(_, until)| *until);
        let receipts = self.said.iter().map(|said| said.until);
        waits.chain(receipts).chain(self.quiet_until.filter(|&until| now < until)).min()
    }

    fn settle(&mut self, chosen: impl Fn(&Said) -> bool, delivery: Delivery, out: &mut Outbox) {
        for said in self.said.extract_if(.., |said| chosen(said)) {
            report(&said.announcement, delivery, out);
        }
    }
}

pub fn receipt_wait(script: &Script, settings: &SessionSettings) -> Duration {
    // Such a device may have been sent all of the audio at once.
    let unplayed_ms = if settings.uninterruptible { script.progress().played_ms as u64 } else { 0 };
    RECEIPT_WAIT + Duration::from_millis(unplayed_ms)
}

pub fn report(announcement: &Announcement, delivery: Delivery, out: &mut Outbox) {
    out.push(&Origin::default(), Action::Announced { id: announcement.id.clone(), delivery });
}
