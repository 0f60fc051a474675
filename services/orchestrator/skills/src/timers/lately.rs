//! What "it" and "snooze" go on from: what has just rung, and what was just spoken of.

use std::collections::VecDeque;

use antiphon_store::Alarm;
use antiphon_tools::Caller;
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

const MOST_KEPT: usize = 64;

/// The newest are first.
#[derive(Default)]
pub struct Lately {
    /// As they were when they rang, with when that ended.
    rung: Mutex<VecDeque<(Alarm, Timestamp)>>,
    /// A conversation, and the id of the one that it last set or changed.
    meant: Mutex<VecDeque<(String, i64)>>,
}

impl Lately {
    pub fn note_rung(&self, alarms: &[Alarm], now: Timestamp) {
        let mut rung = self.rung.lock();
        alarms.iter().for_each(|alarm| rung.push_front((alarm.clone(), now)));
        rung.truncate(MOST_KEPT);
    }

    pub fn forget_rings(&self, alarms: &[Alarm]) {
        self.rung.lock().retain(|(rung, _)| alarms.iter().all(|it| it.id != rung.id));
    }

    pub fn rung_within(&self, time: SignedDuration, now: Timestamp) -> Vec<Alarm> {
        let rung = self.rung.lock();
        let fresh = rung.iter().filter(|(_, ended)| now.duration_since(*ended) <= time);
        fresh.map(|(alarm, _)| alarm.clone()).collect()
    }

    pub fn note_meant(&self, caller: &Caller, alarm: &Alarm) {
        let mut meant = self.meant.lock();
        meant.retain(|(conversation, _)| *conversation != caller.conversation_id);
        meant.push_front((caller.conversation_id.clone(), alarm.id.unwrap_or_default()));
        meant.truncate(MOST_KEPT);
    }

    pub fn meant(&self, caller: &Caller) -> Option<i64> {
        let meant = self.meant.lock();
        meant
            .iter()
            .find(|(conversation, _)| *conversation == caller.conversation_id)
            .map(|it| it.1)
    }

    pub fn clear(&self) {
        self.rung.lock().clear();
        self.meant.lock().clear();
    }
}
