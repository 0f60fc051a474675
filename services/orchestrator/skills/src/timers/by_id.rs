//! What the cockpit asks for, with no words. Bad input is [`Refused`].

use antiphon_language::{
    Language,
    grammar::tokens,
    times::{Day, Repeat, When},
};
use antiphon_store::{Alarm, AlarmKind, AlarmSearch, Asker, Refused};
use anyhow::{Context, ensure};
use jiff::{
    Timestamp,
    civil::{Date, Time},
    tz::TimeZone,
};

use super::{
    alarm::{LONGEST_S, due_at, is_due},
    alarms::{Alarms, MAX_ALARMS},
    reminder::{MAX_TEXT_CHARS, name, scheduled},
    schedule::{once, snoozed, without_days, zone_name, zone_of},
    snooze::SNOOZE_MS,
};

const MAX_PAGE: usize = 500;
const MAX_ROOM_CHARS: usize = 100;

pub struct AlarmDraft {
    /// None for a new one.
    pub id: Option<i64>,
    pub kind: AlarmKind,
    pub label: String,
    pub room: String,
    pub time: Time,
    /// None for the next such time.
    pub date: Option<Date>,
    pub repeat: Option<Repeat>,
    pub zone: TimeZone,
}

fn refused(why: impl Into<String>) -> Refused {
    Refused(why.into())
}

impl Alarms {
    /// The soonest first and the paused last, and how many there are in all. No `kinds` means any.
    pub async fn page(
        &self,
        kinds: &[AlarmKind],
        search: &str,
        offset: usize,
        limit: usize,
    ) -> anyhow::Result<(Vec<Alarm>, usize)> {
        let search = AlarmSearch {
            kinds: kinds.into(),
            stems: tokens(search).into_iter().map(|word| word.letters).collect(),
            offset,
            most: Some(limit.min(MAX_PAGE)),
            ..AlarmSearch::default()
        };
        let found = self.store.find_alarms(search).await?;
        Ok((found.alarms, found.total))
    }

    /// Adds a reminder or an alarm, or replaces one.
    pub async fn put(&self, draft: AlarmDraft, now: Timestamp) -> anyhow::Result<Alarm> {
        let AlarmDraft { id, kind, label, room, time, date, repeat, zone } = draft;
        let (label, room, is_alarm) = (label.trim(), room.trim(), kind == AlarmKind::Alarm);
        ensure!(kind != AlarmKind::Timer, refused("a timer has no time of day; ask for one aloud"));
        ensure!(is_alarm || !label.is_empty(), refused("say what the reminder is of"));
        for (what, text, most) in [("text", label, MAX_TEXT_CHARS), ("room", room, MAX_ROOM_CHARS)]
        {
            let too_long = refused(format!("the {what} is over {most} characters; shorten it"));
            ensure!(text.chars().count() <= most, too_long);
        }
        let _turn = self.turn.lock().await;
        let old = match id {
            Some(id) => self.stored(id).await?,
            None => {
                let full = format!("{MAX_ALARMS} are set, which is the most; delete some first");
                ensure!(self.make_room(now).await?, refused(full));
                let asker = Asker { asked_ms: now.as_millisecond(), ..Asker::default() };
                Alarm { is_reminder: true, asker, ..Alarm::default() }
            }
        };
        ensure!(old.is_reminder, refused("a timer cannot be edited; cancel it and set another"));
        let now = now.to_zoned_datetime(zone);
        let was = old.schedule.clone();
        let was = was.unwrap_or_else(|| once(due_at(&old, &now).datetime(), now.time_zone()));
        let seconds = |time: Time| (time.hour(), time.minute(), time.second());
        let is_as_it_was = id.is_some()
            && date.map_or(repeat.is_some(), |date| date == was.local.date())
            && (was.repeat, seconds(was.local.time())) == (repeat, seconds(time))
            && zone_name(&zone_of(&was)) == zone_name(now.time_zone());
        let is_rehoused = old.room != room;
        let mut alarm = Alarm { label: label.into(), room: room.into(), is_alarm, ..old };
        if is_rehoused {
            // A device is told only of what was asked for since it was paired.
            alarm.asker.asked_ms = now.timestamp().as_millisecond();
        }
        // A new name or room leaves alone a snooze, a ring that is owed and skipped days.
        if !is_as_it_was {
            let (clock, day) = (Some(time.into()), date.map(Day::from));
            let when = When { clock, day, repeat, ..When::default() };
            alarm = scheduled(alarm, &when, &now)
                .map_err(|why| refused(format!("{why} Choose another day or time.")))?;
            if repeat.is_some() && !was.skipped.is_empty() {
                let left = without_days(&alarm, &was.skipped, now.timestamp());
                alarm = left.context(refused("every day of it is skipped; set a new one"))?;
            }
        }
        alarm.name = name(&alarm, &now, Language::ENGLISH);
        Ok(Alarm { id: Some(self.keep(vec![alarm.clone()]).await?), ..alarm })
    }

    /// It rings again after that many milliseconds, or the usual time.
    pub async fn snooze(&self, id: i64, ms: Option<i64>, now: Timestamp) -> anyhow::Result<Alarm> {
        let ms = ms.unwrap_or(SNOOZE_MS);
        let range = format!("a snooze is from 1 second to {} days", LONGEST_S / 86_400);
        ensure!((1000..=LONGEST_S * 1000).contains(&ms), refused(range));
        let _turn = self.turn.lock().await;
        let alarm = self.sounding(id, now).await?;
        let alarm = snoozed(&alarm, ms, &now.to_zoned_datetime(TimeZone::system()));
        self.keep(vec![alarm.clone()]).await.map(|_| alarm)
    }

    /// Ends its ring or its snooze. A repeat goes on.
    pub async fn stop(&self, id: i64, now: Timestamp) -> anyhow::Result<()> {
        let _turn = self.turn.lock().await;
        self.end_rings(&[self.sounding(id, now).await?], now).await
    }

    /// False if there is none with that id.
    pub async fn remove(&self, id: i64) -> anyhow::Result<bool> {
        let _turn = self.turn.lock().await;
        match self.store.alarm(id).await? {
            Some(alarm) => self.settle(&[alarm], Vec::new()).await.map(|()| true),
            None => Ok(false),
        }
    }

    async fn stored(&self, id: i64) -> anyhow::Result<Alarm> {
        let alarm = self.store.alarm(id).await?;
        alarm.context(refused("there is no such alarm or reminder; it may have rung already"))
    }

    async fn sounding(&self, id: i64, now: Timestamp) -> anyhow::Result<Alarm> {
        let alarm = self.stored(id).await?;
        let silent = refused("it is not ringing; edit or delete it instead");
        ensure!(is_due(&alarm, now) || alarm.is_snoozed, silent);
        Ok(alarm)
    }
}
