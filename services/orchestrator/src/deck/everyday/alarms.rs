//! Alarms and reminders, from and to the protocol's text.

use std::collections::BTreeSet;

use antiphon_language::{Language, times::say};
use antiphon_proto::{AlarmPage, ListAlarmsRequest, PutAlarmRequest, ScheduledAlarm};
use antiphon_skills::{AlarmDraft, is_ringing, schedule_zone};
use antiphon_store::{Alarm, AlarmKind};
use jiff::{
    Timestamp,
    civil::{Date, Time},
    tz::TimeZone,
};
use tonic::Status;

use crate::{deck::Deck, failure::failure};

impl Deck {
    pub(super) async fn alarm_page(&self, asked: ListAlarmsRequest) -> Result<AlarmPage, Status> {
        let kinds = match &*asked.kind {
            "" => vec![AlarmKind::Alarm, AlarmKind::Reminder],
            named => vec![kind(named)?],
        };
        let (offset, limit) = (asked.offset as usize, asked.limit as usize);
        let page = self.alarms.page(&kinds, &asked.search, offset, limit).await;
        let (alarms, total) = page.map_err(failure)?;
        let (home, now) = (self.home_zone(&asked.time_zone), Timestamp::now());
        Ok(AlarmPage {
            alarms: alarms.into_iter().map(|alarm| scheduled(alarm, &home, now)).collect(),
            total: total as u32,
            time_zone: home.iana_name().unwrap_or_default().into(),
            rooms: self.rooms().into_iter().collect(),
        })
    }

    pub(super) fn draft(&self, asked: PutAlarmRequest) -> Result<AlarmDraft, Status> {
        let PutAlarmRequest { id, name: label, room, time, date, time_zone, repeat, .. } = asked;
        let read_time = |text| Time::strptime("%H:%M", text).or(Time::strptime("%H:%M:%S", text));
        let on_the_clock = "give it on the 24-hour clock, as 07:30";
        let date = given(&date).map(|text| {
            Date::strptime("%Y-%m-%d", text)
                .map_err(|_| unread("day", text, "give one as 2030-01-31"))
        });
        let zone = given(&time_zone).map(|name| {
            let zone = TimeZone::get(name).ok().filter(|zone| !zone.is_unknown());
            zone.ok_or_else(|| unread("time zone", name, "give an IANA name, as Europe/Paris"))
        });
        let repeat = given(&repeat).map(str::parse).transpose();
        Ok(AlarmDraft {
            id,
            kind: kind(&asked.kind)?,
            label,
            // An old one may keep a room that no device is in any more.
            room: if id.is_none() { self.room(&room)? } else { room },
            time: read_time(time.trim()).map_err(|_| unread("time", &time, on_the_clock))?,
            date: date.transpose()?,
            repeat: repeat.map_err(|error| Status::invalid_argument(format!("{error}")))?,
            zone: zone.transpose()?.unwrap_or_else(|| self.home_zone("")),
        })
    }

    /// A container's clock is often on UTC, so a caller's zone is a better guess than the host's.
    pub(super) fn home_zone(&self, callers: &str) -> TimeZone {
        self.toolbox.zone(self.toolbox.zone_name(None).as_deref().or(Some(callers)))
    }

    fn rooms(&self) -> BTreeSet<String> {
        let config = self.config.borrow().clone();
        config.profile_names().iter().filter_map(|device| config.profile(device).room).collect()
    }

    /// As a profile spells it. A misspelt room would ring somewhere else.
    fn room(&self, asked: &str) -> Result<String, Status> {
        let Some(asked) = given(asked) else { return Ok(String::new()) };
        let known = self.rooms().into_iter().find(|it| it.to_lowercase() == asked.to_lowercase());
        known.ok_or_else(|| {
            let fix = "give a device that room in Settings, Devices, or leave the room out";
            Status::invalid_argument(format!("no device is in the room \"{asked:.100}\"; {fix}"))
        })
    }
}

/// One that was set as "in ten minutes" has no zone of its own, and is shown in the `home`'s.
pub fn scheduled(alarm: Alarm, home: &TimeZone, now: Timestamp) -> ScheduledAlarm {
    let zone = alarm.schedule.as_ref().map_or_else(|| home.clone(), schedule_zone);
    let due = Timestamp::from_millisecond(alarm.due_ms).unwrap_or(now).to_zoned_datetime(zone);
    let first = alarm.schedule.as_ref().map_or(due.datetime(), |schedule| schedule.local);
    let (repeat, left_ms) = (alarm.repeat(), alarm.due_ms - now.as_millisecond());
    let state = match (left_ms > 0, alarm.is_snoozed) {
        (true, true) => "snoozed",
        (true, false) => "set",
        _ if is_ringing(&alarm, now) => "ringing",
        _ => "unheard",
    };
    ScheduledAlarm {
        id: alarm.id.unwrap_or_default(),
        kind: if alarm.is_alarm { "alarm" } else { "reminder" }.into(),
        name: alarm.label,
        room: alarm.room,
        time: first.strftime("%H:%M:%S").to_string(),
        date: first.date().to_string(),
        time_zone: due.time_zone().iana_name().unwrap_or_default().into(),
        repeat: repeat.map(|rule| rule.to_string()).unwrap_or_default(),
        repeat_words: repeat.map(|rule| say::repeat(Language::ENGLISH, rule)).unwrap_or_default(),
        due_at: due.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(),
        left_ms,
        state: state.into(),
    }
}

fn kind(named: &str) -> Result<AlarmKind, Status> {
    match named {
        "alarm" => Ok(AlarmKind::Alarm),
        "reminder" => Ok(AlarmKind::Reminder),
        _ => Err(unread("kind", named, "give alarm or reminder")),
    }
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn unread(what: &str, text: &str, fix: &str) -> Status {
    Status::invalid_argument(format!("\"{text:.64}\" is not a {what}; {fix}"))
}
