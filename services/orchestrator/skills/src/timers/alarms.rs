//! Keeping the timers and reminders, and ringing each when it is due.

use std::{sync::Arc, time::Duration};

use antiphon_store::{Alarm, Refused, Store};
use jiff::Timestamp;
use serde_json::Value;
use tokio::sync::{Mutex, Notify};

use super::alarm::{announcement, card, left_ms};

const MAX_ALARMS: usize = 200;
/// The clock may be set, or a backup restored, during a long wait.
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// While nobody is connected to hear it.
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// A timer that nobody has heard by now no longer matters. A reminder always does.
const TIMER_KEPT_MS: i64 = 24 * 3_600_000;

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

    /// `announce` takes an alarm, its words and its card, and says whether it was heard.
    pub async fn ring_when_due<F: Future<Output = bool>>(
        self: Arc<Self>,
        announce: impl Fn(Alarm, String, Value) -> F,
    ) {
        loop {
            let wait = self.ring(Timestamp::now(), &announce).await.unwrap_or_else(|error| {
                tracing::error!("the timers cannot be read: {error:#}");
                LOOK_EVERY
            });
            let _ = tokio::time::timeout(wait, self.changed.notified()).await;
        }
    }

    /// Rings the soonest if it is due, and returns how long until it should look again.
    pub(super) async fn ring<F: Future<Output = bool>>(
        &self,
        now: Timestamp,
        announce: &impl Fn(Alarm, String, Value) -> F,
    ) -> anyhow::Result<Duration> {
        let alarms = self.store.alarms().await?;
        let Some(alarm) = alarms.first().filter(|alarm| !alarm.is_paused) else {
            return Ok(LOOK_EVERY);
        };
        let late_ms = -left_ms(alarm, now);
        if late_ms < 0 {
            return Ok(LOOK_EVERY.min(Duration::from_millis(late_ms.unsigned_abs())));
        }
        let stale = !alarm.is_reminder && late_ms > TIMER_KEPT_MS;
        let (words, card) = (announcement(alarm, late_ms), card(alarm, "ringing", now));
        if !stale && !announce(alarm.clone(), words, card).await {
            return Ok(RETRY_EVERY);
        }
        let _turn = self.turn.lock().await;
        self.store.remove_alarm(alarm).await.map(|()| Duration::ZERO)
    }

    /// False if there is none with that id.
    pub async fn cancel(&self, id: i64) -> anyhow::Result<bool> {
        let _turn = self.turn.lock().await;
        let alarms = self.store.alarms().await?;
        let Some(alarm) = alarms.iter().find(|alarm| alarm.id == Some(id)) else {
            return Ok(false);
        };
        self.store.remove_alarm(alarm).await.map(|()| true)
    }

    /// Returns it with its id.
    pub(super) async fn add(&self, alarm: Alarm) -> anyhow::Result<Alarm> {
        anyhow::ensure!(
            self.store.alarms().await?.len() < MAX_ALARMS,
            Refused(format!(
                "{MAX_ALARMS} timers and reminders are set, so one has to be cancelled first"
            ))
        );
        Ok(Alarm { id: Some(self.store.put_alarm(alarm.clone()).await?), ..alarm })
    }
}
