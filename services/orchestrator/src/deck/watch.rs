//! One dashboard's stream: everything at first, and then what has changed.

use std::{sync::Arc, time::Duration};

use antiphon_proto::{
    Agenda, HomeUpdate, HouseCall, HouseUpdate,
    agenda::{Task, Timer},
    house_update,
};
use antiphon_store::Alarm;
use antiphon_tools::{Entity, Picture, TaskReport};
use futures::{Stream, stream};
use jiff::Timestamp;
use serde_json::json;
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
    house: Option<Picture>,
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
            let picture = self.deck.toolbox.house();
            let house = changes(self.house.as_ref(), &picture);
            self.house = Some(picture);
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
        let Deck { store, toolbox, approvals, .. } = &self.deck;
        let requests = toolbox.known_agent_requests().into_iter().map(pending);
        let agenda = Agenda {
            approvals: approvals.pending().into_iter().chain(requests).collect(),
            timers: store.alarms().await?.into_iter().map(timer).collect(),
            tasks: toolbox.tasks().into_iter().map(task).collect(),
            now_ms: 0,
        };
        let is_news = self.agenda.replace(agenda.clone()).as_ref() != Some(&agenda);
        Ok(is_news.then(|| Agenda { now_ms: Timestamp::now().as_millisecond(), ..agenda }))
    }
}

/// None if there are none.
fn changes(before: Option<&Picture>, now: &Picture) -> Option<HouseUpdate> {
    let (mut update, nothing) = (HouseUpdate::default(), Arc::default());
    let known = before.map_or(&nothing, |before| &before.entities);
    if !Arc::ptr_eq(known, &now.entities) {
        let is_new = |it: &&Arc<Entity>| {
            known.get(&it.id).is_none_or(|known| !Arc::ptr_eq(known, it) && known != *it)
        };
        update.changed = now.entities.values().filter(is_new).map(|it| entity(it)).collect();
        update.removed =
            known.keys().filter(|id| !now.entities.contains_key(*id)).cloned().collect();
    }
    let is_alike = |it: &Picture| {
        (it.configured, &it.trouble, &it.services) == (now.configured, &now.trouble, &now.services)
    };
    if before.is_some_and(is_alike) && update == HouseUpdate::default() {
        return None;
    }
    let (problem, fix) = now.trouble.clone().map(|it| (it.reason, it.fix)).unwrap_or_default();
    let services = now.services.clone();
    Some(HouseUpdate { configured: now.configured, problem, fix, services, ..update })
}

fn entity(it: &Entity) -> house_update::Entity {
    house_update::Entity {
        id: it.id.clone(),
        name: it.name.clone(),
        area: it.area.clone().unwrap_or_default(),
        floor: it.floor.clone().unwrap_or_default(),
        state: it.state.clone(),
        attributes_json: json!(it.attributes).to_string(),
    }
}

fn timer(Alarm { id, name, is_reminder, due_ms, is_paused, .. }: Alarm) -> Timer {
    Timer { id: id.unwrap_or_default(), name, is_reminder, is_paused, due_ms }
}

fn task(TaskReport { id, title, state, text, began, ended }: TaskReport) -> Task {
    let (began_ms, ended_ms) = (began.as_millisecond(), ended.map_or(0, |at| at.as_millisecond()));
    Task { id, title, state: state.into(), text, began_ms, ended_ms }
}

#[cfg(test)]
mod tests {
    use antiphon_tools::Trouble;

    use super::*;

    fn house(states: &[(&str, &str)]) -> Picture {
        let entity = |&(id, state): &(&str, &str)| {
            let entity = Entity { id: id.into(), state: state.into(), ..Entity::default() };
            (id.to_owned(), Arc::new(entity))
        };
        Picture { entities: Arc::new(states.iter().map(entity).collect()), ..Picture::default() }
    }

    #[test]
    fn only_what_has_changed_is_sent_again() {
        let states = [("light.a", "on"), ("light.b", "on"), ("light.c", "on")];
        let before = house(&states);
        assert_eq!(changes(None, &before).unwrap().changed.len(), 3);
        assert_eq!(changes(Some(&before), &house(&states)), None);

        let after = house(&[("light.a", "on"), ("light.b", "off"), ("light.d", "on")]);
        let update = changes(Some(&before), &after).unwrap();
        assert_eq!(Vec::from_iter(update.changed.iter().map(|it| &it.id)), ["light.b", "light.d"]);
        assert_eq!(update.removed, ["light.c"]);

        let away = Picture { trouble: Some(Trouble::new("Down.", "Start it.")), ..before.clone() };
        let update = changes(Some(&before), &away).unwrap();
        assert_eq!((&*update.problem, update.changed.len(), update.removed.len()), ("Down.", 0, 0));
    }
}
