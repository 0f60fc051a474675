//! Keeping the timers, reminders and alarms until somebody has heard them.

use std::{sync::Arc, time::Duration};

use antiphon_intents::Pending;
use antiphon_language::Line;
use antiphon_store::{Alarm, AlarmKind, Store};
use antiphon_tools::{Caller, Outcome};
use jiff::{Timestamp, ZonedDateTime};
use serde_json::json;
use tokio::sync::{Mutex, Notify, watch};

use super::{
    alarm::{card, due_at},
    lately::Lately,
    schedule::{caught_up, moved_on},
};
use crate::news::{KEPT_MS, asker};

pub(super) const MAX_ALARMS: usize = 20_000;
/// Of those that are due, the newest are given out. The rest wait for these to be heard.
pub(super) const MOST_DUE: u32 = 200;
/// Only the newest are known by their words alone, without "timer" or "reminder".
const MOST_PENDING: u32 = 32;

pub struct Alarms {
    pub(super) store: Arc<Store>,
    /// Held from reading the alarms to writing them, so that one that has rung stays gone.
    pub(super) turn: Mutex<()>,
    pub(super) lately: Lately,
    /// So that planning a turn needs no database.
    newest: parking_lot::Mutex<Vec<Alarm>>,
    changed: Notify,
    watchers: watch::Sender<()>,
}

impl Alarms {
    pub fn new(store: Arc<Store>) -> Arc<Self> {
        let (turn, lately, newest, changed, watchers) = Default::default();
        Arc::new(Self { store, turn, lately, newest, changed, watchers })
    }

    /// Those that were set last, the newest first.
    pub fn pending(&self, now: &ZonedDateTime) -> Vec<Pending> {
        let pending = |alarm: &Alarm| Pending {
            kind: match alarm.kind() {
                AlarmKind::Timer => "timer",
                AlarmKind::Reminder => "reminder",
                AlarmKind::Alarm => "alarm",
            },
            label: alarm.label.clone(),
            due: due_at(alarm, now).datetime(),
            seconds: alarm.length_ms.unsigned_abs() / 1000,
            is_paused: alarm.is_paused,
            repeat: alarm.repeat(),
        };
        self.newest.lock().iter().map(pending).collect()
    }

    /// If they cannot be read, requests must name them in full.
    async fn note_newest(&self) {
        let newest = self.store.newest_alarms(MOST_PENDING).await.unwrap_or_default();
        *self.newest.lock() = newest;
    }

    /// For the one task that rings them.
    pub async fn changed(&self) {
        self.changed.notified().await;
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.watchers.subscribe()
    }

    /// The database is another now, whose ids mean other things.
    pub fn restored(&self) {
        self.lately.clear();
        self.tell();
    }

    /// Those that are due, the oldest first, and how long it is until the next. A repeat is there
    /// once, however many of its rings were missed.
    pub async fn due(&self, now: Timestamp) -> anyhow::Result<(Vec<Alarm>, Option<Duration>)> {
        let _turn = self.turn.lock().await;
        // What is due must ring even if the disk takes no change.
        if let Err(error) = self.tidy(now).await {
            tracing::error!("a missed alarm was not moved on ({error:#}); check the disk");
        }
        self.note_newest().await;
        let (mut due, next_ms) = self.store.due_alarms(now.as_millisecond(), MOST_DUE).await?;
        due.reverse();
        Ok((due, next_ms.map(|ms| Duration::from_millis(ms.abs_diff(now.as_millisecond())))))
    }

    /// That ring is over: a repeat moves on, and any other goes. One that has been snoozed or
    /// moved meanwhile is left alone.
    pub async fn heard(&self, alarm: &Alarm, now: Timestamp) -> anyhow::Result<()> {
        let _turn = self.turn.lock().await;
        match self.store.alarm(alarm.id.unwrap_or_default()).await? {
            Some(stored) if stored.due_ms == alarm.due_ms => self.end_rings(&[stored], now).await,
            _ => Ok(()),
        }
    }

    pub(super) async fn end_rings(&self, rung: &[Alarm], now: Timestamp) -> anyhow::Result<()> {
        let kept = Vec::from_iter(rung.iter().filter_map(|alarm| moved_on(alarm, now)));
        self.settle(rung, kept).await?;
        self.lately.note_rung(rung, now);
        Ok(())
    }

    /// Replaces `before` with what is `kept` of them.
    pub(super) async fn settle(&self, before: &[Alarm], kept: Vec<Alarm>) -> anyhow::Result<()> {
        let is_kept = std::collections::HashSet::<_>::from_iter(kept.iter().map(|it| it.id));
        let gone = before.iter().filter(|it| !is_kept.contains(&it.id)).filter_map(|it| it.id);
        self.store.settle_alarms(kept, gone.collect()).await?;
        self.lately.forget_rings(before);
        self.note_newest().await;
        self.tell();
        Ok(())
    }

    /// Adds or replaces. Returns the last one's id.
    pub(super) async fn keep(&self, alarms: Vec<Alarm>) -> anyhow::Result<i64> {
        self.lately.forget_rings(&alarms);
        let id = self.store.put_alarms(alarms).await?;
        self.note_newest().await;
        self.tell();
        Ok(id)
    }

    /// Stores it, and says `said`.
    pub(super) async fn add(
        &self,
        alarm: Alarm,
        said: String,
        caller: &Caller,
        now: Timestamp,
    ) -> anyhow::Result<Outcome> {
        if !self.make_room(now).await? {
            return Ok(full().into());
        }
        let alarm = Alarm { asker: asker(caller, now), room: caller.room.clone(), ..alarm };
        let alarm = Alarm { id: Some(self.keep(vec![alarm.clone()]).await?), ..alarm };
        self.lately.note_meant(caller, &alarm);
        Ok(Outcome { card: Some(card(&alarm, "running", now)), ..Outcome::said(said) })
    }

    /// Whether one more fits. If need be, the oldest timer that rang unheard goes.
    pub(super) async fn make_room(&self, now: Timestamp) -> anyhow::Result<bool> {
        Ok(self.store.count_alarms().await? < MAX_ALARMS
            || self.drop_unheard(now.as_millisecond(), 1).await?)
    }

    /// Each change wakes the ringing task, which so comes back for any that this leaves.
    async fn tidy(&self, now: Timestamp) -> anyhow::Result<()> {
        self.drop_unheard(now.as_millisecond() - KEPT_MS - 1, MOST_DUE).await?;
        let overtaken = self.store.overtaken_alarms(now.as_millisecond(), MOST_DUE).await?;
        if overtaken.is_empty() {
            return Ok(());
        }
        // New rules for its zone may have put the next ring later than it was.
        let current = |alarm: &Alarm| caught_up(alarm, now).or_else(|| moved_on(alarm, now));
        self.settle(&overtaken, overtaken.iter().filter_map(current).collect()).await
    }

    async fn drop_unheard(&self, due_by_ms: i64, most: u32) -> anyhow::Result<bool> {
        let timers = self.store.timers_due_by(due_by_ms, most).await?;
        if timers.is_empty() {
            return Ok(false);
        }
        tracing::warn!("{} timers were never heard, and are dropped", timers.len());
        self.settle(&timers, Vec::new()).await.map(|()| true)
    }

    fn tell(&self) {
        self.changed.notify_one();
        self.watchers.send_replace(());
    }
}

pub(super) fn full() -> Line {
    Line::new("timers.full", json!({"most": MAX_ALARMS}))
}
