//! Announcements other than those of alarms, kept until somebody has heard them.

use std::{sync::Arc, time::Duration};

use antiphon_language::{Language, times::say};
use antiphon_store::{Alarm, Asker, News, Store};
use antiphon_tools::Caller;
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::Notify;

/// An announcement that is later than this says how late it is.
pub const LATE_MS: i64 = 30_000;
/// What nobody has heard by now is dropped, unless it is a reminder.
pub const KEPT_MS: i64 = 30 * 86_400_000;
const MAX_UNHEARD: usize = 200;
const ALARM_RINGS_FOR: Duration = Duration::from_mins(15);
const TIMER_RINGS_FOR: Duration = Duration::from_mins(10);

/// The longest that it rings, from when it is due. None for a reminder, which is said once.
pub fn rings_for(alarm: &Alarm) -> Option<Duration> {
    match (alarm.is_alarm, alarm.is_reminder) {
        (true, _) => Some(ALARM_RINGS_FOR),
        (false, false) => Some(TIMER_RINGS_FOR),
        (false, true) => None,
    }
}

pub struct Unheard {
    store: Arc<Store>,
    /// What the disk would not take. It is said all the same.
    unsaved: Mutex<Vec<News>>,
    pub(crate) added: Notify,
}

impl Unheard {
    pub fn new(store: Arc<Store>) -> Arc<Self> {
        Arc::new(Self { store, unsaved: Mutex::default(), added: Notify::new() })
    }

    pub async fn add(&self, news: News) {
        if let Err(error) = self.store.put_news(news.clone()).await {
            tracing::error!("an announcement was not saved ({error:#}); check the disk");
            self.unsaved.lock().push(news);
        }
        self.added.notify_one();
    }

    pub async fn changed(&self) {
        self.added.notified().await;
    }

    /// The oldest first. Those that are past the limits are dropped.
    pub async fn all(&self, now: Timestamp) -> anyhow::Result<Vec<News>> {
        let mut all = self.store.news().await?;
        all.extend(self.unsaved.lock().clone());
        let stale = all.iter().take_while(|news| now.as_millisecond() - news.due_ms > KEPT_MS);
        let dropped = stale.count().max(all.len().saturating_sub(MAX_UNHEARD));
        let kept = all.split_off(dropped);
        for news in all {
            tracing::warn!("the announcement {} was never heard, and is dropped", news.id);
            self.remove(&news.id).await?;
        }
        Ok(kept)
    }

    pub async fn remove(&self, id: &str) -> anyhow::Result<()> {
        self.unsaved.lock().retain(|news| news.id != id);
        self.store.remove_news(id.into()).await
    }
}

/// Its words, as they are to be said at `now`.
pub fn news_in_words(news: &News, now: Timestamp, language: Language) -> String {
    match now.as_millisecond() - news.due_ms {
        ..=LATE_MS => news.text.clone(),
        late_ms => {
            let ago = say::ago(language, late_ms, 1);
            language.say("timers.late_news", json!({"ago": ago, "text": news.text}))
        }
    }
}

pub(crate) fn asker(caller: &Caller, now: Timestamp) -> Asker {
    let Caller { conversation_id, device_id, device_name, .. } = caller.clone();
    Asker { conversation_id, device_id, device_name, asked_ms: now.as_millisecond() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn news_survives_a_restart_and_says_its_age_until_its_time_is_up() {
        let home = tempfile::tempdir().unwrap();
        let open = || Unheard::new(Arc::new(Store::open(home.path()).unwrap()));
        open().add(News { text: "The gate is open.".into(), ..News::default() }).await;
        let unheard = open();
        let said = async |ms| {
            let now = Timestamp::from_millisecond(ms).unwrap();
            let all = unheard.all(now).await.unwrap();
            String::from_iter(all.iter().map(|news| news_in_words(news, now, Language::ENGLISH)))
        };
        assert_eq!(said(1000).await, "The gate is open.");
        assert_eq!(said(KEPT_MS).await, "This is from 30 days ago. The gate is open.");
        assert_eq!([said(KEPT_MS + 1).await, said(1000).await], ["", ""]);
    }
}
