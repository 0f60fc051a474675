//! One dashboard's stream: everything at first, and then what has changed.

use std::time::Duration;

use antiphon_proto::{
    Agenda, HomeUpdate, HouseCall,
    agenda::{Task, Timer},
};
use antiphon_skills::{Alarms, HouseView, TaskReport, house_update};
use antiphon_store::{Alarm, AlarmKind};
use futures::{Stream, stream};
use jiff::Timestamp;
use tokio::{
    sync::{broadcast::Receiver, watch},
    time::{Instant, sleep},
};
use tonic::Status;

use super::{Deck, internal};
use crate::oversight::pending;

/// A busy house's changes are gathered for this long.
const HOUSE_EVERY: Duration = Duration::from_millis(100);
const AGENDA_EVERY: Duration = Duration::from_millis(500);
const MAX_TIMERS: usize = 200;

struct Watch {
    deck: Deck,
    ended: Receiver<HouseCall>,
    house: Option<HouseView>,
    agenda: Option<Agenda>,
    agenda_due: Instant,
    alarm_changes: watch::Receiver<()>,
    most_timers: usize,
}

pub fn updates(
    deck: Deck,
    most_timers: u32,
) -> impl Stream<Item = Result<HomeUpdate, Status>> + Send {
    let (ended, agenda_due) = (deck.ended.subscribe(), Instant::now());
    let alarm_changes = deck.alarms.changes();
    let most_timers =
        if most_timers == 0 { MAX_TIMERS } else { MAX_TIMERS.min(most_timers as usize) };
    let watch =
        Watch { deck, ended, house: None, agenda: None, agenda_due, alarm_changes, most_timers };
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
        let have_changed = self.alarm_changes.borrow_and_update().has_changed();
        let (timers, more_timers) = match &self.agenda {
            Some(last) if !have_changed => (last.timers.clone(), last.more_timers),
            _ => timers(alarms, self.most_timers).await?,
        };
        let requests = toolbox.known_agent_requests().into_iter().map(pending);
        let agenda = Agenda {
            approvals: approvals.pending().into_iter().chain(requests).collect(),
            timers,
            more_timers,
            tasks: toolbox.tasks().reports().await?.into_iter().map(task).collect(),
            now_ms: 0,
        };
        let is_news = self.agenda.replace(agenda.clone()).as_ref() != Some(&agenda);
        Ok(is_news.then(|| Agenda { now_ms: Timestamp::now().as_millisecond(), ..agenda }))
    }
}

/// With how many are left out. No number of reminders pushes a timer out, since it shows nowhere else.
async fn timers(alarms: &Alarms, most: usize) -> anyhow::Result<(Vec<Timer>, u32)> {
    let (mut shown, timers) = alarms.page(&[AlarmKind::Timer], "", 0, MAX_TIMERS).await?;
    let (kinds, room) = ([AlarmKind::Reminder, AlarmKind::Alarm], most.saturating_sub(shown.len()));
    let (soonest, others) = alarms.page(&kinds, "", 0, room).await?;
    shown.extend(soonest);
    shown.sort_by_key(|alarm| (alarm.is_paused, alarm.due_ms));
    let more = (timers + others).saturating_sub(shown.len());
    Ok((shown.into_iter().map(timer).collect(), more as u32))
}

fn timer(alarm: Alarm) -> Timer {
    let repeats = alarm.repeat().is_some();
    let Alarm { id, name, is_reminder, due_ms, is_paused, .. } = alarm;
    Timer { id: id.unwrap_or_default(), name, is_reminder, is_paused, due_ms, repeats }
}

fn task(TaskReport { id, title, state, text, began_ms, ended_ms }: TaskReport) -> Task {
    Task { id, title, state: state.into(), text, began_ms, ended_ms: ended_ms.unwrap_or_default() }
}
