//! Alarms and reminders: listing, setting, changing, snoozing, stopping and deleting.

use antiphon_proto::{
    CancelTimerRequest, ListAlarmsRequest, PutAlarmRequest, ScheduledAlarm, SnoozeAlarmRequest,
    StopAlarmRequest,
};
use antiphon_wire::routes::alarms::{Alarm, AlarmDeleted, AlarmList, AlarmStopped, NewAlarm};
use axum::{
    Json, Router,
    extract::State,
    routing::{get, post},
};
use serde::Deserialize;

use super::{USUAL_PAGE, everyday};
use crate::{
    App, api,
    controls::deck,
    convert::given,
    route::{Answer, Asked, Sent, query},
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Listing {
    kind: String,
    search: String,
    offset: u32,
    limit: Option<u32>,
    time_zone: String,
}

#[derive(Deserialize)]
struct Which {
    id: i64,
}

#[derive(Deserialize)]
struct Snooze {
    id: i64,
    minutes: Option<u32>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/v1/alarms", get(list).post(add).put(replace).delete(delete))
        .route("/v1/alarms/snooze", post(snooze))
        .route("/v1/alarms/stop", post(stop))
}

async fn list(State(app): State<App>, asked: Asked<Listing>) -> Answer<AlarmList> {
    let Listing { kind, search, offset, limit, time_zone } = query(asked)?;
    let limit = limit.unwrap_or(USUAL_PAGE);
    let request = ListAlarmsRequest { kind, search, offset, limit, time_zone };
    let page = everyday(&app)?.list_alarms(request).await?.into_inner();
    Ok(Json(AlarmList {
        alarms: page.alarms.into_iter().map(show).collect(),
        total: page.total,
        time_zone: given(&page.time_zone),
        rooms: page.rooms,
    }))
}

async fn add(State(app): State<App>, body: Sent) -> Answer<Alarm> {
    put(&app, None, body).await
}

async fn replace(State(app): State<App>, asked: Asked<Which>, body: Sent) -> Answer<Alarm> {
    put(&app, Some(query(asked)?.id), body).await
}

async fn put(app: &App, id: Option<i64>, body: Sent) -> Answer<Alarm> {
    let new: NewAlarm = api::parse(body)?;
    let request = PutAlarmRequest {
        id,
        kind: new.kind,
        name: new.name.unwrap_or_default(),
        room: new.room.unwrap_or_default(),
        time: new.time,
        date: new.date.unwrap_or_default(),
        time_zone: new.time_zone.unwrap_or_default(),
        repeat: new.repeat.unwrap_or_default(),
    };
    Ok(Json(show(everyday(app)?.put_alarm(request).await?.into_inner())))
}

async fn snooze(State(app): State<App>, asked: Asked<Snooze>) -> Answer<Alarm> {
    let Snooze { id, minutes } = query(asked)?;
    let snoozed = everyday(&app)?.snooze_alarm(SnoozeAlarmRequest { id, minutes }).await?;
    Ok(Json(show(snoozed.into_inner())))
}

async fn stop(State(app): State<App>, asked: Asked<Which>) -> Answer<AlarmStopped> {
    let Which { id } = query(asked)?;
    everyday(&app)?.stop_alarm(StopAlarmRequest { id }).await?;
    Ok(Json(AlarmStopped { stopped: id }))
}

async fn delete(State(app): State<App>, asked: Asked<Which>) -> Answer<AlarmDeleted> {
    let Which { id } = query(asked)?;
    deck(&app)?.cancel_timer(CancelTimerRequest { id }).await?;
    Ok(Json(AlarmDeleted { deleted: id }))
}

fn show(alarm: ScheduledAlarm) -> Alarm {
    Alarm {
        id: alarm.id,
        kind: alarm.kind,
        name: given(&alarm.name),
        room: given(&alarm.room),
        time: alarm.time,
        date: alarm.date,
        time_zone: given(&alarm.time_zone),
        repeat: given(&alarm.repeat),
        repeat_words: given(&alarm.repeat_words),
        due_at: alarm.due_at,
        left_ms: alarm.left_ms,
        state: alarm.state,
    }
}
