//! Keeping the timers and reminders until somebody has heard them.

use std::{sync::Arc, time::Duration};

use antiphon_store::{Alarm, Refused, Store};
use anyhow::Context;
use jiff::Timestamp;
use tokio::sync::{Mutex, Notify};

use super::alarm::{is_due, left_ms};
use crate::news::KEPT_MS;

pub(super) const MAX_ALARMS: usize = 200;

pub struct Alarms {
    pub(super) store: Arc<Store>,
    /// Held from reading the alarms to writing them, so that one that has rung stays gone.
    pub(super) turn: Mutex<()>,
    pub(super) changed: Notify,
}

impl Alarms {
    pub fn new(store: Arc<Store>) -> Arc<Self> {
        Arc::new(Self { store, turn: Mutex::default(), changed: Notify::new() })
    }

    pub async fn changed(&self) {
        self.changed.notified().await;
    }

    /// Those that are due, the oldest first, and how long it is until the next.
    pub async fn due(&self, now: Timestamp) -> anyhow::Result<(Vec<Alarm>, Option<Duration>)> {
        let _turn = self.turn.lock().await;
        let running = self.store.alarms().await?.into_iter().filter(|alarm| !alarm.is_paused);
        let (due, coming): (Vec<_>, Vec<_>) = running.partition(|alarm| is_due(alarm, now));
        let is_stale = |alarm: &Alarm| !alarm.is_reminder && -left_ms(alarm, now) > KEPT_MS;
        let (stale, due): (Vec<_>, Vec<_>) = due.into_iter().partition(is_stale);
        for timer in stale {
            self.drop_unheard(timer).await?;
        }
        let next = coming.first().map(|next| left_ms(next, now).unsigned_abs());
        Ok((due, next.map(Duration::from_millis)))
    }

    /// False if there is none with that id.
    pub async fn remove(&self, id: i64) -> anyhow::Result<bool> {
        let _turn = self.turn.lock().await;
        let mut alarms = self.store.alarms().await?;
        alarms.retain(|alarm| alarm.id == Some(id));
        if alarms.is_empty() {
            return Ok(false);
        }
        self.store.remove_alarms(&alarms).await.map(|()| true)
    }

    /// Returns it with its id. If there is no room, the oldest timer that rang unheard makes some.
    pub(super) async fn add(&self, alarm: Alarm, now: Timestamp) -> anyhow::Result<Alarm> {
        let alarms = self.store.alarms().await?;
        if alarms.len() >= MAX_ALARMS {
            let unheard = alarms.into_iter().find(|old| !old.is_reminder && is_due(old, now));
            let full = format!(
                "{MAX_ALARMS} timers and reminders are set, so one has to be cancelled first"
            );
            self.drop_unheard(unheard.context(Refused(full))?).await?;
        }
        Ok(Alarm { id: Some(self.store.put_alarms(vec![alarm.clone()]).await?), ..alarm })
    }

    async fn drop_unheard(&self, timer: Alarm) -> anyhow::Result<()> {
        tracing::warn!("timer {} was never heard, and is dropped", timer.id.unwrap_or_default());
        self.store.remove_alarms(&[timer]).await
    }
}
