//! Speaking unasked. Alarms, timers, reminders and other news stay stored until somebody has heard them.

mod owed;
#[cfg(test)]
mod tests;
mod tries;

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_config::Config;
use antiphon_dialogue::Delivery;
use antiphon_skills::{Alarms, Toolbox, Unheard};
use jiff::Timestamp;
use tokio::{sync::watch, task::JoinSet, time::sleep};

use self::{
    owed::Owed,
    tries::{Address, Tries},
};
use crate::{places::Place, ringing::Ringing, service::OrchestratorService};

/// The clock may be set, or a backup restored, during a long wait.
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// After a start, devices come back in any order. The one that asked has this long.
const COMING_BACK: Duration = Duration::from_secs(15);
/// In one conversation. A further one waits until one of them has ended.
const MOST_RINGS: usize = 4;

pub struct Courier {
    pub service: OrchestratorService,
    pub alarms: Arc<Alarms>,
    pub unheard: Arc<Unheard>,
    pub ringing: Arc<Ringing>,
    pub toolbox: Arc<Toolbox>,
    pub places: watch::Receiver<Vec<Place>>,
    pub config: watch::Receiver<Arc<Config>>,
}

/// What has become of one announcement.
#[derive(Default)]
struct Progress {
    tries: Tries,
    out: Option<Out>,
    /// It has yet to be removed. A full disk must not make it ring for ever.
    is_heard: bool,
}

/// Where it is being said.
struct Out {
    place: Place,
    rings: bool,
}

struct Deliveries {
    /// By id.
    progress: HashMap<String, Progress>,
    out: JoinSet<(String, Delivery)>,
    started_at: Instant,
}

impl Courier {
    pub async fn run(mut self) {
        let mut all = Deliveries {
            progress: HashMap::new(),
            out: JoinSet::new(),
            started_at: Instant::now(),
        };
        loop {
            let wait = self.send_out(&mut all).await.unwrap_or_else(|error| {
                tracing::error!("timers and announcements cannot be read: {error:#}");
                LOOK_EVERY
            });
            tokio::select! {
                Some(Ok((id, delivery))) = all.out.join_next() => {
                    let is_heard = self.ringing.ended(&id) || delivery == Delivery::Heard;
                    let progress = all.progress.entry(id).or_default();
                    if let Some(Out { place, rings }) = progress.out.take() {
                        progress.tries.note(&place, rings, delivery, Instant::now());
                    }
                    progress.is_heard = is_heard;
                }
                Ok(()) = self.places.changed() => {}
                () = self.alarms.changed() => {}
                () = self.unheard.changed() => {}
                () = self.ringing.changed() => {}
                () = sleep(wait) => {}
            }
        }
    }

    /// Returns how long it is until there may be more to do.
    async fn send_out(&mut self, all: &mut Deliveries) -> anyhow::Result<Duration> {
        let (owed, next) = self.owed().await?;
        let ids = Vec::from_iter(owed.iter().map(Owed::id));
        all.progress.retain(|id, progress| progress.out.is_some() || ids.contains(id));
        for (id, progress) in &all.progress {
            if let Some(out) = &progress.out
                && (!ids.contains(id) || self.ringing.is_stopped(id))
            {
                self.service.withdraw(&out.place.conversation_id, id).await;
            }
        }
        let (places, config) = (self.places.borrow().clone(), self.config.borrow().clone());
        let (mut wait, now) = (next.unwrap_or(LOOK_EVERY).min(LOOK_EVERY), Instant::now());
        let outs = all.progress.values().flat_map(|progress| &progress.out);
        let mut busy = Vec::from_iter(outs.map(|it| (it.place.conversation_id.clone(), it.rings)));
        for (owed, id) in owed.into_iter().zip(ids) {
            let progress = all.progress.entry(id.clone()).or_default();
            if progress.is_heard {
                self.remove(&owed).await;
                continue;
            }
            wait = wait.min(progress.tries.pause(now).unwrap_or(wait));
            let time = Timestamp::now();
            let rings = owed.rings_for(time).is_some();
            let address = Address {
                asker: owed.asker(),
                room: &owed.room(&config),
                rings,
                waits_for_home: now < all.started_at + COMING_BACK,
                config: &config,
            };
            let Some(place) = progress.tries.next_place(&address, &places, now) else { continue };
            if let Some(out) = &progress.out {
                if rings && address.is_home(place) && !address.is_home(&out.place) {
                    self.service.withdraw(&out.place.conversation_id, &id).await;
                }
                continue;
            }
            let slot = (place.conversation_id.clone(), rings);
            if busy.iter().filter(|it| **it == slot).count() < if rings { MOST_RINGS } else { 1 } {
                busy.push(slot.clone());
                let clock =
                    time.to_zoned_datetime(self.toolbox.zone(place.settings.time_zone.as_deref()));
                progress.out = Some(Out { place: place.clone(), rings });
                let (service, said) =
                    (self.service.clone(), owed.announcement(place, &config, &clock));
                all.out.spawn(async move { (id, service.announce(&slot.0, said).await) });
            }
        }
        Ok(wait)
    }

    /// The newest first, and how long it is until the next alarm.
    async fn owed(&self) -> anyhow::Result<(Vec<Owed>, Option<Duration>)> {
        let (due, next) = self.alarms.due(Timestamp::now()).await?;
        let news = self.unheard.all(Timestamp::now()).await?;
        let mut owed = Vec::from_iter(due.into_iter().map(|alarm| Owed::Alarm(alarm.into())));
        owed.extend(news.into_iter().map(|news| Owed::News(news.into())));
        owed.sort_by_key(|owed| std::cmp::Reverse(owed.due_ms()));
        Ok((owed, next))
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
