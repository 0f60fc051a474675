//! Speaking unasked. Timers, reminders and other news stay stored until somebody has heard them.

mod tries;

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_config::Config;
use antiphon_dialogue::{Announcement, Delivery, language_of};
use antiphon_language::Language;
use antiphon_skills::{Alarms, Unheard, news_in_words, ringing};
use antiphon_store::{Alarm, Asker, News};
use antiphon_tools::Caller;
use jiff::Timestamp;
use tokio::{sync::watch, task::JoinSet, time::sleep};

use self::tries::Tries;
use crate::{places::Place, service::OrchestratorService};

/// The clock may be set, or a backup restored, during a long wait.
const LOOK_EVERY: Duration = Duration::from_secs(5);

pub struct Courier {
    pub service: OrchestratorService,
    pub alarms: Arc<Alarms>,
    pub unheard: Arc<Unheard>,
    pub places: watch::Receiver<Vec<Place>>,
    pub config: watch::Receiver<Arc<Config>>,
}

enum Owed {
    Alarm(Alarm),
    News(News),
}

/// What has become of one announcement.
#[derive(Default)]
struct Progress {
    tries: Tries,
    /// The conversation that is saying it.
    out_in: Option<String>,
    /// It has yet to be removed. A full disk must not make it ring for ever.
    is_heard: bool,
}

#[derive(Default)]
struct Round {
    /// By id.
    progress: HashMap<String, Progress>,
    out: JoinSet<(String, Place, Delivery)>,
}

impl Courier {
    pub async fn run(mut self) {
        let mut round = Round::default();
        loop {
            let wait = self.send_out(&mut round).await.unwrap_or_else(|error| {
                tracing::error!("timers and announcements cannot be read: {error:#}");
                LOOK_EVERY
            });
            tokio::select! {
                Some(Ok((id, place, delivery))) = round.out.join_next() => {
                    let progress = round.progress.entry(id).or_default();
                    progress.tries.note(&place, delivery, Instant::now());
                    (progress.out_in, progress.is_heard) = (None, delivery == Delivery::Heard);
                }
                Ok(()) = self.places.changed() => {}
                () = self.alarms.changed() => {}
                () = self.unheard.changed() => {}
                () = sleep(wait) => {}
            }
        }
    }

    /// Returns how long it is until there may be more to do.
    async fn send_out(&mut self, round: &mut Round) -> anyhow::Result<Duration> {
        let (due, next) = self.alarms.due(Timestamp::now()).await?;
        let news = self.unheard.all(Timestamp::now()).await?.into_iter().map(Owed::News);
        let mut owed = Vec::from_iter(due.into_iter().map(Owed::Alarm).chain(news));
        // A timer that rings now does not wait behind those that were missed.
        owed.sort_by_key(|owed| std::cmp::Reverse(owed.due_ms()));
        round.progress.retain(|id, progress| {
            progress.out_in.is_some() || owed.iter().any(|owed| owed.id() == *id)
        });
        let (places, config) = (self.places.borrow().clone(), self.config.borrow().clone());
        let mut busy = Vec::from_iter(round.progress.values().filter_map(|it| it.out_in.clone()));
        let (mut wait, now) = (next.unwrap_or(LOOK_EVERY).min(LOOK_EVERY), Instant::now());
        for owed in owed {
            let progress = round.progress.entry(owed.id()).or_default();
            if progress.is_heard {
                self.remove(&owed).await;
                continue;
            }
            wait = wait.min(progress.tries.pause(now).unwrap_or(wait));
            if progress.out_in.is_none()
                && let Some(place) = progress.tries.next_place(owed.asker(), &places, &config, now)
                && !busy.contains(&place.conversation_id)
            {
                busy.push(place.conversation_id.clone());
                progress.out_in = Some(place.conversation_id.clone());
                let (service, place) = (self.service.clone(), place.clone());
                let (id, announcement) = (owed.id(), owed.announcement(&place, &config));
                round.out.spawn(async move {
                    let delivery = service.announce(&place.conversation_id, announcement).await;
                    (id, place, delivery)
                });
            }
        }
        Ok(wait)
    }

    async fn remove(&self, heard: &Owed) {
        let removed = match heard {
            Owed::Alarm(alarm) => self.alarms.heard(alarm, Timestamp::now()).await,
            Owed::News(news) => self.unheard.remove(&news.id).await,
        };
        if let Err(error) = removed {
            tracing::error!("an announcement that was heard is still stored: {error:#}");
        }
    }
}

impl Owed {
    /// A restore can give an alarm's own id to another.
    fn id(&self) -> String {
        match self {
            Self::Alarm(alarm) => {
                format!("alarm_{}_{}", alarm.id.unwrap_or_default(), alarm.due_ms)
            }
            Self::News(news) => news.id.clone(),
        }
    }

    fn due_ms(&self) -> i64 {
        match self {
            Self::Alarm(Alarm { due_ms, .. }) | Self::News(News { due_ms, .. }) => *due_ms,
        }
    }

    fn asker(&self) -> &Asker {
        match self {
            Self::Alarm(Alarm { asker, .. }) | Self::News(News { asker, .. }) => asker,
        }
    }

    fn announcement(&self, place: &Place, config: &Config) -> Announcement {
        let time_zone = place.settings.time_zone.clone().or(config.tools.time_zone.clone());
        let now =
            Timestamp::now().to_zoned_datetime(Caller { time_zone, ..Caller::default() }.zone());
        let language = Language::of(&language_of(&place.settings, config));
        let (text, card) = match self {
            Self::Alarm(alarm) => {
                let (text, card) = ringing(alarm, &now, language);
                (text, Some(card))
            }
            Self::News(news) => (news_in_words(news, now.timestamp(), language), news.card.clone()),
        };
        Announcement { id: self.id(), device_id: place.device_id.clone(), text, card }
    }
}
