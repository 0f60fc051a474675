//! Giving a reminder or an alarm another time, day or repeat.

use antiphon_language::{
    Line,
    times::{Day, Repeat, When},
};
use antiphon_store::{Alarm, AlarmKind};
use antiphon_tools::{Caller, Outcome};
use jiff::{SignedDuration, Timestamp, ZonedDateTime, civil::Time};
use serde_json::{Value, json};

use super::{
    alarm::{card, due_at, is_due, left_ms, particulars, title},
    alarms::{Alarms, full},
    arguments::{self, milliseconds, text},
    change::{Change, none_found},
    finding::Picked,
    reminder::{after_a_wait, name, scheduled},
    schedule::{
        coming_ms, days_within, due_after, first_within, has_rung_today, moved_on, set_for,
        without_days, zone_name,
    },
    which::Which,
};

impl Alarms {
    pub(super) async fn reschedule(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let (language, instant) = (caller.language, now.timestamp());
        let mut which = self.which(arguments, now, language).await?;
        if !which.is_named() {
            which.kind.get_or_insert(AlarmKind::Alarm);
        }
        // A repeat that only shares some days with the one that was named is not moved whole.
        let applies =
            |it: &Alarm| it.is_reminder && (!which.has_a_repeat() || which.is_its_repeat(it));
        let old = match self.pick(&which, &applies, caller, now).await? {
            Picked::Nothing => return Ok(none_found(Change::Cancel, &which, caller)),
            Picked::Unclear(question) => return Ok(*question),
            Picked::Meant(mut meant) => meant.swap_remove(0),
        };
        let (rest, one) = match one_ring(&old, &which, arguments, now) {
            Some(_) if !self.make_room(instant).await? => return Ok(full().into()),
            Some(split) => split,
            None => (None, old.clone()),
        };
        let mut new = match moved(one, arguments, now) {
            Ok(new) => new,
            Err(refusal) => return Ok(refusal.into()),
        };
        new.name = name(&new, now, language);
        let is_one_day = rest.is_some();
        new.id = Some(self.keep(rest.into_iter().chain([new.clone()]).collect()).await?);
        self.lately.note_meant(caller, &new);

        let mut values = particulars(&new, now, language);
        let next = new.repeat().map(|_| language.say("timers.next", values.clone()));
        let others = is_one_day.then(|| language.line("timers.other_days"));
        values["title"] = title(&old, now, language).into();
        if new.repeat().is_some() {
            values["when"] = values["every"].clone();
        }
        let said = [Some(language.say("timers.moved", values)), next, others];
        let said = Vec::from_iter(said.into_iter().flatten()).join(" ");
        Ok(Outcome { card: Some(card(&new, "running", instant)), ..Outcome::said(said) })
    }
}

/// For "move tomorrow's alarm": what is left of the repeat, and that ring by itself. None if the
/// whole of it is to move.
fn one_ring(
    alarm: &Alarm,
    which: &Which,
    arguments: &Value,
    now: &ZonedDateTime,
) -> Option<(Option<Alarm>, Alarm)> {
    let (repeat, instant) = (alarm.repeat()?, now.timestamp());
    let day = which.day.as_deref().and_then(arguments::day);
    let is_its_only_day = matches!(day, Some(Day::Weekday(own)) if repeat.weekdays() == [own]);
    // "Move my alarm to Friday" leaves a repeat on several days with no sense as a whole.
    let is_to_a_date = match arguments::day(text(arguments, "to_day")) {
        Some(Day::Weekday(_)) => repeat.weekdays().len() != 1,
        other => other.is_some(),
    };
    let is_once = day.is_some() && !is_its_only_day
        || which.order.as_deref() == Some("next")
        || is_to_a_date
        || milliseconds(arguments, "seconds").is_some();
    if !is_once || !text(arguments, "to_repeat").is_empty() {
        return None;
    }
    let alone = |id, due_ms| Alarm { id, due_ms, next_ms: None, schedule: None, ..alarm.clone() };
    // Today's ring has come already, so tomorrow's is not the one to move.
    let is_today = |day: &str| day == "today" || day == now.date().to_string();
    if (is_today(text(arguments, "to_day")) || milliseconds(arguments, "seconds").is_some())
        && which.day.as_deref().is_none_or(is_today)
        && repeat.step().is_none()
        && has_rung_today(alarm, now)
    {
        let is_owed = alarm.is_snoozed || is_due(alarm, instant);
        let rest = if is_owed { moved_on(alarm, instant) } else { Some(alarm.clone()) };
        let id = alarm.id.filter(|_| rest.is_none());
        return Some((rest, alone(id, instant.as_millisecond())));
    }
    // "To 8 on Friday" is about Friday's ring if it has one, and else about the next.
    let that_day = Which::read(&json!({"day": text(arguments, "to_day")})).spans(now);
    let ever = std::iter::once(i64::MIN..i64::MAX);
    let mut spans = which.spans(now).into_iter().chain(that_day).chain(ever);
    let ms = spans.find_map(|span| first_within(alarm, &span, instant))?;
    // One that rings several times in a day must not lose the others.
    let rest = match repeat.step() {
        None => without_days(alarm, &days_within(alarm, &(ms..ms + 1), instant), instant),
        Some(_) if ms == coming_ms(alarm, instant) => {
            due_after(alarm, Timestamp::from_millisecond(ms).ok()?)
        }
        Some(_) => Some(alarm.clone()),
    };
    let id = alarm.id.filter(|_| rest.is_none());
    Some((rest, alone(id, ms)))
}

fn moved(mut alarm: Alarm, arguments: &Value, now: &ZonedDateTime) -> Result<Alarm, Line> {
    let text = |name| text(arguments, name);
    if let Some(ms) = milliseconds(arguments, "seconds") {
        return Ok(after_a_wait(alarm, ms, now));
    }
    let mut to = arguments::when(text("to"), text("to_day"), text("to_repeat"))?;
    let shift = SignedDuration::from_millis(milliseconds(arguments, "add_seconds").unwrap_or(0));
    if to.is_empty() && shift.is_zero() {
        return Err(Line::plain("timers.needs_a_time"));
    }
    let is_whole_days = shift.as_secs() % 86_400 == 0;
    if to.is_empty() && alarm.repeat().is_none() && !is_whole_days {
        let ms = left_ms(&alarm, now.timestamp()) + shift.as_millis() as i64;
        return if ms > 0 {
            Ok(after_a_wait(alarm, ms, now))
        } else {
            Err(Line::plain("timers.passed"))
        };
    }
    let (date, time) = (due_at(&alarm, now).date(), set_for(&alarm, now));
    let said = [text("to"), text("or_to")].into_iter().filter_map(arguments::time);
    let time = said.min_by_key(|new| gap(time, *new)).unwrap_or(time);
    let local = date.to_datetime(time).saturating_add(shift);
    to.clock = Some(local.time().into());
    let Some(repeat) = alarm.repeat().filter(|_| to.repeat.is_none()) else {
        let is_free = to.day.is_none() && to.repeat.is_none();
        let is_open = to.repeat.is_some_and(|it| it.weekdays().is_empty());
        let that_day = to.day.or((is_free || is_open).then(|| local.date().into()));
        let that_day = scheduled(alarm.clone(), &When { day: that_day, ..to.clone() }, now);
        // "To 6", when today's has passed, is tomorrow's. "An hour earlier" is not.
        return match that_day {
            Err(_) if is_free && shift.is_zero() => scheduled(alarm, &to, now),
            other => other,
        };
    };
    let days = (local.date() - date).get_days();
    let repeat = match (to.day, repeat.weekdays()) {
        (Some(Day::Weekday(day)), own) if repeat == Repeat::on(&own) => Repeat::on(&[day]),
        (None, _) if days == 0 || repeat.step().is_some() => repeat,
        // Past midnight, it is on the days after its own.
        (None, own) if !own.is_empty() && repeat == Repeat::on(&own) => {
            Repeat::on(&Vec::from_iter(own.iter().map(|day| day.wrapping_add(days))))
        }
        _ => return Err(Line::plain("timers.unknown_repeat")),
    };
    if let Some(schedule) = &mut alarm.schedule {
        let first = schedule.local.date().to_datetime(time).saturating_add(shift);
        // Its new weekday may come before the day on which it was to start.
        let start = if to.day.is_some() { now.date() } else { first.date() };
        schedule.local = start.to_datetime(first.time());
        schedule.zone = zone_name(now.time_zone()).into();
        schedule.repeat = Some(repeat);
    }
    due_after(&alarm, now.timestamp()).ok_or(Line::plain("timers.passed"))
}

/// The shorter way round the clock.
fn gap(one: Time, other: Time) -> SignedDuration {
    let gap = one.duration_until(other).abs();
    gap.min(SignedDuration::from_hours(24) - gap)
}
