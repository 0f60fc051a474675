//! Alarms and timers that ring until they are stopped. Each round of a ring is a reply of its own: a
//! tone, and now and then its words. Between rounds even a half-duplex device hears.

pub mod words;

use std::time::{Duration, Instant};

use antiphon_messages::{SessionSettings, Tone};

use crate::{
    announcements::{Announcement, Delivery, PATIENCE, receipt_wait, report},
    outbox::Outbox,
    reply::{Ending, Reply},
};

const GAP: Duration = Duration::from_secs(4);
/// A radio may never leave the floor free, so a round waits only this long for a sound to end.
const COURTESY: Duration = Duration::from_secs(3);
const SOFT_ROUNDS: u32 = 2;
/// The words come about once a minute.
const WORDLESS_ROUNDS: u32 = 7;
/// Clients also cancel a reply to make way for a request, which then follows within this.
const CANCEL_STANDS_AFTER: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug)]
pub struct Ring {
    pub is_alarm: bool,
    /// None for one round, after which it counts as heard.
    pub lasts: Option<Duration>,
    /// Its words after the first time. They must stay true for as long as it lasts.
    pub words_again: String,
}

#[derive(Default)]
pub struct Rings {
    /// In the order of their next rounds.
    all: Vec<Ringing>,
    quiet_until: Option<Instant>,
    /// A client has cancelled a round, and all stop then unless a request follows.
    stop_at: Option<Instant>,
}

struct Ringing {
    announcement: Announcement,
    ring: Ring,
    until: Option<Instant>,
    rounds: u32,
    /// How many more rounds have no words.
    wordless: u32,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Waiting { from: Instant },
    Sounding,
    AwaitsReceipt { reply_id: String, until: Instant },
}

/// What the next reply must play. Its text may be empty.
pub struct Round {
    pub announcement: Announcement,
    pub tone: Tone,
    pub is_first: bool,
}

impl Rings {
    pub fn add(&mut self, announcement: Announcement, ring: Ring, now: Instant) {
        let (until, state) = (ring.lasts.map(|lasts| now + lasts), State::Waiting { from: now });
        self.all.insert(0, Ringing { announcement, ring, until, rounds: 0, wordless: 0, state });
    }

    pub fn hold(&mut self, pause: Duration, now: Instant) {
        self.quiet_until = self.quiet_until.max(Some(now + pause));
    }

    /// One has been heard to begin, and has not been stopped.
    pub fn is_ringing(&self) -> bool {
        self.all.iter().any(|it| it.rounds > 0)
    }

    /// The same, of one that has more than one round.
    pub fn rings_on(&self) -> bool {
        self.all.iter().any(|it| it.rounds > 0 && it.until.is_some())
    }

    pub fn is_sounding(&self) -> bool {
        self.all.iter().any(|it| it.state == State::Sounding)
    }

    /// A gateway follows only one reply for its receipt.
    pub fn awaits_receipt(&self) -> bool {
        self.all.iter().any(|it| matches!(it.state, State::AwaitsReceipt { .. }))
    }

    /// When the next round may begin. It gives way for a while to a sound that `may_be_speech`.
    pub fn next_at(&self, may_be_speech: bool) -> Option<Instant> {
        let first = self.all.iter().filter_map(Ringing::waits_from).min()?;
        let at = first.max(self.quiet_until.unwrap_or(first));
        let is_free = !self.awaits_receipt() && self.stop_at.is_none();
        is_free.then(|| if may_be_speech { at + COURTESY } else { at })
    }

    pub fn begin_next(&mut self, now: Instant) -> Option<Round> {
        let is_due = |it: &Ringing| it.waits_from().is_some_and(|from| now >= from);
        let mut it = self.all.remove(self.all.iter().position(is_due)?);
        let mut announcement = it.announcement.clone();
        if it.wordless > 0 {
            announcement.text.clear();
        }
        let tone = match it.ring.is_alarm {
            true if it.rounds < SOFT_ROUNDS => Tone::SoftAlarm,
            true => Tone::Alarm,
            false => Tone::Timer,
        };
        let round = Round { announcement, tone, is_first: it.rounds == 0 };
        (it.announcement.card, it.rounds, it.state) = (None, it.rounds + 1, State::Sounding);
        self.all.push(it);
        Some(round)
    }

    /// Any reply has ended. A ring goes on after a gap, in which the user may say more.
    pub fn reply_ended(
        &mut self,
        reply: &Reply,
        settings: &SessionSettings,
        now: Instant,
        out: &mut Outbox,
    ) {
        if self.is_ringing() {
            self.hold(GAP, now);
        }
        let outcome = |it: &mut Ringing| match it.state {
            State::Sounding => it.round_ended(reply, settings, now),
            _ => None,
        };
        self.settle(outcome, out);
    }

    /// The gap runs from here, since some devices play long after they were sent the round.
    pub fn receipt(&mut self, device_id: &str, played: &str, now: Instant, out: &mut Outbox) {
        let outcome = |it: &mut Ringing| {
            let is_it =
                matches!(&it.state, State::AwaitsReceipt { reply_id, .. } if reply_id == played);
            if !is_it || it.announcement.device_id != device_id {
                return None;
            }
            it.state = State::Waiting { from: now + GAP };
            it.until.is_none().then_some(Delivery::Heard)
        };
        self.settle(outcome, out);
    }

    pub fn stop(&mut self, out: &mut Outbox) {
        self.stop_at = None;
        self.settle(|it| (it.rounds > 0).then_some(Delivery::Heard), out);
    }

    pub fn stop_soon(&mut self, now: Instant) {
        self.stop_at.get_or_insert(now + CANCEL_STANDS_AFTER);
    }

    /// Whether a cancel has stood long enough.
    pub fn take_due_stop(&mut self, now: Instant) -> bool {
        self.stop_at.take_if(|at| now >= *at).is_some()
    }

    /// A cancel only made way for a request.
    pub fn go_on(&mut self) {
        self.stop_at = None;
    }

    /// Returns whether the current reply is a round of it.
    pub fn withdraw(&mut self, id: &str, out: &mut Outbox) -> bool {
        let was_sounding = self.is_sounding();
        self.settle(|it| (it.announcement.id == id).then_some(Delivery::Missed), out);
        was_sounding && !self.is_sounding()
    }

    pub fn device_left(&mut self, device_id: &str, out: &mut Outbox) {
        let outcome = |it: &mut Ringing| {
            let was_sent = matches!(it.state, State::AwaitsReceipt { .. });
            let delivery = if was_sent { Delivery::Sent } else { Delivery::Missed };
            (it.announcement.device_id == device_id).then_some(delivery)
        };
        self.settle(outcome, out);
    }

    pub fn expire(&mut self, listens: impl Fn(&str) -> bool, now: Instant, out: &mut Outbox) {
        let outcome = |it: &mut Ringing| match it.gives_up() {
            Some((at, delivery)) if now >= at => Some(delivery),
            _ => (it.waits_from().is_some() && !listens(&it.announcement.device_id))
                .then_some(Delivery::Missed),
        };
        self.settle(outcome, out);
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.all.iter().filter_map(|it| Some(it.gives_up()?.0)).chain(self.stop_at).min()
    }

    /// Ends those that have an outcome.
    fn settle(&mut self, outcome: impl Fn(&mut Ringing) -> Option<Delivery>, out: &mut Outbox) {
        self.all.retain_mut(|it| {
            outcome(it).inspect(|&delivery| report(&it.announcement, delivery, out)).is_none()
        });
    }
}

impl Ringing {
    fn waits_from(&self) -> Option<Instant> {
        match self.state {
            State::Waiting { from } => Some(from),
            _ => None,
        }
    }

    fn gives_up(&self) -> Option<(Instant, Delivery)> {
        match (&self.state, self.until) {
            (State::Sounding, _) => None,
            (State::AwaitsReceipt { until, .. }, _) => Some((*until, Delivery::Sent)),
            (State::Waiting { .. }, Some(until)) if self.rounds > 0 => {
                Some((until, Delivery::RangOut))
            }
            (State::Waiting { from }, _) => Some((*from + PATIENCE, Delivery::Missed)),
        }
    }

    fn round_ended(
        &mut self,
        reply: &Reply,
        settings: &SessionSettings,
        now: Instant,
    ) -> Option<Delivery> {
        let ending = reply.ending()?;
        let Some(script) = reply.script().filter(|_| !ending.is_failure()) else {
            return Some(if settings.text_only { Delivery::Sent } else { Delivery::Failed });
        };
        let has_spoken = !reply.heard().is_empty();
        if self.wordless > 0 {
            self.wordless -= 1;
        } else if has_spoken || ending == Ending::Completed {
            self.wordless = WORDLESS_ROUNDS;
            self.announcement.text.clone_from(&self.ring.words_again);
        }
        // Whoever spoke over it is there, and has not stopped it.
        self.state = if ending == Ending::Interrupted && (self.until.is_some() || !has_spoken) {
            State::Waiting { from: now }
        } else {
            let until = now + receipt_wait(script, settings);
            State::AwaitsReceipt { reply_id: reply.id().into(), until }
        };
        None
    }
}
