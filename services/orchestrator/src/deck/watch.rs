//! One dashboard's stream: everything at first, and then what has changed.

use std::time::Duration;

use antiphon_proto::{
    Agenda, HomeUpdate, HouseCall,
    agenda::{Task, Timer},
};
use antiphon_skills::{HouseView, TaskReport, house_update};
use antiphon_store::Alarm;
use futures::{Stream, stream};
use jiff::Timestamp;
use tokio::{
    sync::broadcast::Receiver,
    time::{Instant, sleep},
};
use tonic::Status;

use super::{Deck, internal};
use crate::oversight::pending;

/// A busy house's changes are gathered for this long.
const HOUSE_EVERY: Duration = Duration::from_millis(100);
const AGENDA_EVERY: Duration = Duration::from_millis(500);

struct Watch {
    deck: Deck,
    ended: Receiver<HouseCall>,
    house: Option<HouseView>,
    agenda: Option<Agenda>,
    agenda_due: Instant,
}

pub fn updates(deck: Deck) -> impl Stream<Item = Result<HomeUpdate, Status>> + Send {
    let (ended, agenda_due) = (deck.ended.subscribe(), Instant::now());
    let watch = Watch { deck, ended, house: None, agenda: None, agenda_due };
    stream::try_unfold(watch, |mut watch| async move {
        watch.next().await.map(|update| Some((update, watch))).map_err(internal)
    })
}

impl Watch {
    async fn next(&mut self) -> anyhow::Result<HomeUpdate> {
        loop {
            if self.house.is_some() {
                sleep(HOUSE_EVERY).await;
            }
            let view = self.deck.toolbox.house();
            let house = house_update(self.house.as_ref(), &view);
            self.house = Some(view);
            let agenda = self.agenda().await?;
            let update = HomeUpdate { house, agenda, call: self.ended.try_recv().ok() };
            if update != HomeUpdate::default() {
                return Ok(update);
            }
        }
    }

    /// None if it is as it was.
    async fn agenda(&mut self) -> anyhow::Result<Option<Agenda>> {
        if Instant::now() < self.agenda_due {
            return Ok(None);
        }
        self.agenda_due = Instant::now() + AGENDA_EVERY;
        let Deck { alarms, toolbox, approvals, .. } = &self.deck;
        let requests = toolbox.known_agent_requests().into_iter().map(pending);
        let agenda = Agenda {
            approvals: approvals.pending().into_iter().chain(requests).collect(),
            timers: alarms.page(&[], "", 0, 200).await?.0.into_iter().map(timer).collect(),
            tasks: toolbox.tasks().reports().await?.into_iter().map(task).collect(),
            ..Agenda::default()
        };
        let is_news = self.agenda.replace(agenda.clone()).as_ref() != Some(&agenda);
        Ok(is_news.then(|| Agenda { now_ms: Timestamp::now().as_millisecond(), ..agenda }))
    }
}

fn timer(Alarm { id, name, is_reminder, due_ms, is_paused, .. }: Alarm) -> Timer {
    Timer { id: id.unwrap_or_default(), name, is_reminder, is_paused, due_ms, ..Timer::default() }
}

fn task(TaskReport { id, title, state, text, began_ms, ended_ms }: TaskReport) -> Task {
    Task { id, title, state: state.into(), text, began_ms, ended_ms: ended_ms.unwrap_or_default() }
}
