//! Speaking unasked: timers that ring, and background tasks that end.

use std::{sync::Arc, time::Duration};

use antiphon_skills::{Alarms, Announcement, Toolbox};
use tokio::{
    sync::broadcast::error::RecvError,
    time::{sleep, timeout},
};

use crate::service::OrchestratorService;

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// News that nobody has come to hear by now is dropped. A task's result can still be asked for.
const KEPT_FOR: Duration = Duration::from_secs(3600);

pub fn spread(service: &OrchestratorService, alarms: Arc<Alarms>, toolbox: &Toolbox) {
    let speaker = service.clone();
    tokio::spawn(
        alarms.ring_when_due(move |alarm, text, card| {
            let speaker = speaker.clone();
            async move {
                speaker.announce(&alarm.conversation_id, &alarm.device_id, text, Some(card)).await
            }
        }),
    );
    let (speaker, mut announcements) = (service.clone(), toolbox.announcements());
    tokio::spawn(async move {
        loop {
            match announcements.recv().await {
                Ok(news) => drop(timeout(KEPT_FOR, until_heard(&speaker, &news)).await),
                Err(RecvError::Lagged(count)) => {
                    tracing::warn!("{count} announcements went unheard")
                }
                Err(RecvError::Closed) => return,
            }
        }
    });
}

async fn until_heard(speaker: &OrchestratorService, news: &Announcement) {
    let Announcement { conversation_id, device_id, text, card } = news;
    while !speaker.announce(conversation_id, device_id, text.clone(), card.clone()).await {
        sleep(RETRY_EVERY).await;
    }
}
