//! Sunrise and sunset, worked out here for any date.

use antiphon_language::times::say;
use antiphon_tools::Location;
use chrono::NaiveDate;
use jiff::{Timestamp, ZonedDateTime, civil::Date};
use serde_json::json;
use sunrise::{Coordinates, SolarDay, SolarEvent};

use super::answer::{Question, Topic};

/// With no day asked for, the next. None if the day or the place does not exist.
pub fn answer(question: &Question, at: Location, now: &ZonedDateTime) -> Option<String> {
    let rises = question.topic == Some(Topic::Sunrise);
    let (place, today) = (Coordinates::new(at.latitude, at.longitude)?, now.date());
    let on = |date: Date| {
        // Near the date line, a zone's date may be a day from the sun's.
        let near = [Some(date), date.yesterday().ok(), date.tomorrow().ok()];
        near.into_iter().flatten().find_map(|day| {
            let solar = NaiveDate::from_yo_opt(day.year().into(), day.day_of_year() as u32)?;
            let event = if rises { SolarEvent::Sunrise } else { SolarEvent::Sunset };
            let time = SolarDay::new(place, solar).event_time(event)?;
            let time = Timestamp::from_second(time.timestamp() + 30).ok()?;
            Some(time.to_zoned_datetime(now.time_zone().clone())).filter(|it| it.date() == date)
        })
    };
    let date = match &question.when {
        Some(when) => when.span(now)?.start.date(),
        None if on(today).is_some_and(|time| time < *now) => today.tomorrow().ok()?,
        None => today,
    };
    let (language, time) = (question.language, on(date));
    let values = json!({
        "rises": rises, "place": question.place, "when": say::day(language, today, date),
        "is_past": time.as_ref().is_some_and(|time| time < now),
        "clock": time.as_ref().map(|time| say::clock(language, time.time())),
    });
    Some(language.say(if time.is_some() { "weather.sun" } else { "weather.no_sun" }, values))
}
