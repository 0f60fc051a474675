//! When a reminder or an alarm rings: its schedule, and how skips, snoozes and rings move it on.

use std::ops::Range;

use antiphon_store::{Alarm, Schedule};
use jiff::{
    SignedDuration, Timestamp, ZonedDateTime,
    civil::{Date, DateTime, Time},
    tz::TimeZone,
};

use super::alarm::{due_at, is_due};

const TICK: SignedDuration = SignedDuration::from_millis(1);
/// A missed ring is looked for this many hours back, and then ever further.
const HOURS_BACK: [i64; 4] = [1, 25, 32 * 24, 367 * 24];

pub fn zone_name(zone: &TimeZone) -> &str {
    zone.iana_name().unwrap_or_default()
}

pub fn zone_of(schedule: &Schedule) -> TimeZone {
    TimeZone::get(&schedule.zone).unwrap_or_else(|_| TimeZone::system())
}

pub fn once(local: DateTime, zone: &TimeZone) -> Schedule {
    Schedule { local, zone: zone_name(zone).into(), repeat: None, skipped: Vec::new() }
}

/// The time that it goes by, on the same clock as `now`. A snooze does not change it.
pub fn set_for(alarm: &Alarm, now: &ZonedDateTime) -> Time {
    match &alarm.schedule {
        Some(schedule) if schedule.zone == zone_name(now.time_zone()) => schedule.local.time(),
        _ => due_at(alarm, now).time(),
    }
}

/// A repeat's first ring strictly after that moment.
pub fn ring_after(schedule: &Schedule, after: Timestamp) -> Option<ZonedDateTime> {
    let (zone, repeat) = (zone_of(schedule), schedule.repeat?);
    let mut next = repeat.next(schedule.local, &after.to_zoned_datetime(zone))?;
    while schedule.skipped.contains(&next.date()) {
        next = repeat.next(schedule.local, &next.end_of_day().ok()?)?;
    }
    Some(next)
}

pub fn ms_after(schedule: &Schedule, after: Timestamp) -> Option<i64> {
    Some(ring_after(schedule, after)?.timestamp().as_millisecond())
}

fn moment(ms: i64) -> Option<Timestamp> {
    Timestamp::from_millisecond(ms).ok()
}

/// A repeat, with its first ring after that moment due, and nothing owed. None if it rings no more.
pub fn due_after(alarm: &Alarm, after: Timestamp) -> Option<Alarm> {
    let schedule = alarm.schedule.as_ref()?;
    let due_ms = ms_after(schedule, after)?;
    let next_ms = ms_after(schedule, moment(due_ms)?);
    Some(Alarm { due_ms, next_ms, is_snoozed: false, ..alarm.clone() })
}

/// What is left once the ring that is owed or snoozed is over. None unless it repeats.
pub fn moved_on(alarm: &Alarm, now: Timestamp) -> Option<Alarm> {
    // A clock that is set back must not bring the same ring again.
    let rang = if alarm.is_snoozed { now } else { now.max(moment(alarm.due_ms)?) };
    due_after(alarm, rang)
}

/// An overtaken repeat, with only the last of the rings that it has missed still owed.
pub fn caught_up(alarm: &Alarm, now: Timestamp) -> Option<Alarm> {
    let first = moment(alarm.next_ms?)? - TICK;
    let starts = HOURS_BACK.map(|hours| first.max(now - SignedDuration::from_hours(hours)));
    let mut owed = starts.into_iter().chain([first]).filter_map(|start| due_after(alarm, start));
    let mut last = owed.find(|it| is_due(it, now))?;
    while last.next_ms.is_some_and(|ms| ms <= now.as_millisecond()) {
        last = due_after(&last, moment(last.due_ms)?)?;
    }
    Some(last)
}

/// It rings that long from now, and from then on a repeat goes on as it was.
pub fn snoozed(alarm: &Alarm, ms: i64, now: &ZonedDateTime) -> Alarm {
    let until = now.saturating_add(SignedDuration::from_millis(ms)).timestamp();
    let (due_ms, next_ms) =
        (until.as_millisecond(), alarm.schedule.as_ref().and_then(|it| ms_after(it, until)));
    let its_own = || once(due_at(alarm, now).datetime(), now.time_zone());
    let schedule = alarm.schedule.clone().or_else(|| alarm.is_reminder.then(its_own));
    Alarm { due_ms, next_ms, is_snoozed: alarm.is_reminder, schedule, ..alarm.clone() }
}

/// Without its rings on those days. None if nothing is left of it.
pub fn without_days(alarm: &Alarm, days: &[Date], now: Timestamp) -> Option<Alarm> {
    let mut alarm = alarm.clone();
    let schedule = alarm.schedule.as_mut()?;
    let today = now.to_zoned_datetime(zone_of(schedule)).date();
    schedule.skipped.retain(|day| *day >= today && !days.contains(day));
    schedule.skipped.extend(days);
    let (due, schedule) = (moment(alarm.due_ms)?, alarm.schedule.as_ref()?);
    let is_spared = !days.contains(&due.to_zoned_datetime(zone_of(schedule)).date());
    match is_spared && (alarm.is_snoozed || is_due(&alarm, now)) {
        true => Some(Alarm { next_ms: ms_after(schedule, due.max(now)), ..alarm }),
        false => due_after(&alarm, now),
    }
}

pub fn has_rung_today(alarm: &Alarm, now: &ZonedDateTime) -> bool {
    let first =
        || ring_after(alarm.schedule.as_ref()?, now.start_of_day().ok()?.timestamp() - TICK);
    first().is_some_and(|ring| ring.timestamp() <= now.timestamp())
}

/// When it next rings, in Unix milliseconds. One that does not repeat may be overdue.
pub fn coming_ms(alarm: &Alarm, now: Timestamp) -> i64 {
    match alarm.next_ms.filter(|_| is_due(alarm, now)) {
        Some(ms) if ms > now.as_millisecond() => ms,
        Some(ms) => alarm.schedule.as_ref().and_then(|it| ms_after(it, now)).unwrap_or(ms),
        None => alarm.due_ms,
    }
}

/// Its first ring within some Unix milliseconds. A repeat's is still to come.
pub fn first_within(alarm: &Alarm, span: &Range<i64>, now: Timestamp) -> Option<i64> {
    let first = match (coming_ms(alarm, now), &alarm.schedule) {
        (ms, Some(schedule)) if ms < span.start && schedule.repeat.is_some() => {
            ms_after(schedule, moment(span.start)? - TICK)?
        }
        (ms, _) => ms,
    };
    (span.contains(&first) && !alarm.is_paused).then_some(first)
}

/// The days, in its own zone, on which a repeat rings within some Unix milliseconds.
pub fn days_within(alarm: &Alarm, span: &Range<i64>, now: Timestamp) -> Vec<Date> {
    let Some(schedule) = &alarm.schedule else { return Vec::new() };
    let first = first_within(alarm, span, now).and_then(moment);
    let first = first.map(|first| first.to_zoned_datetime(zone_of(schedule)));
    let next = |last: &ZonedDateTime| ring_after(schedule, last.end_of_day().ok()?.timestamp());
    let rings = std::iter::successors(first, next);
    rings.take_while(|at| at.timestamp().as_millisecond() < span.end).map(|at| at.date()).collect()
}
