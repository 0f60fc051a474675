//! Keeping the timers and reminders until somebody has heard them.

use std::{sync::Arc, time::Duration};

use antiphon_language::Line;
use antiphon_store::{Alarm, Store};
use antiphon_tools::{Caller, Outcome};
use jiff::Timestamp;
use serde_json::json;
use tokio::sync::{Mutex, Notify};

use super::alarm::{card, is_due, left_ms};
use crate::news::{KEPT_MS, asker};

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

    /// Stores it, and says `said`. If there is no room, the oldest timer that rang unheard makes some.
    pub(super) async fn add(
        &self,
        alarm: Alarm,
        said: String,
        caller: &Caller,
        now: Timestamp,
    ) -> anyhow::Result<Outcome> {
        let alarms = self.store.alarms().await?;
        if alarms.len() >= MAX_ALARMS {
            match alarms.into_iter().find(|old| !old.is_reminder && is_due(old, now)) {
                Some(unheard) => self.drop_unheard(unheard).await?,
                None => return Ok(Line::new("timers.full", json!({"most": MAX_ALARMS})).into()),
            }
        }
        let alarm = Alarm { asker: asker(caller, now), room: caller.room.clone(), ..alarm };
        let alarm = Alarm { id: Some(self.store.put_alarms(vec![alarm.clone()]).await?), ..alarm };
        Ok(Outcome { card: Some(card(&alarm, "running", now)), ..Outcome::said(said) })
    }

    async fn drop_unheard(&self, timer: Alarm) -> anyhow::Result<()> {
        tracing::warn!("timer {} was never heard, and is dropped", timer.id.unwrap_or_default());
        self.store.remove_alarms(&[timer]).await
    }
}
