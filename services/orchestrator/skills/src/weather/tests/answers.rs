//! Boston's week from Saturday, 10 January 2026, as Open-Meteo gives it.

use antiphon_language::{Language, times};
use antiphon_tools::Location;
use jiff::ZonedDateTime;
use serde_json::json;

use crate::weather::{
    answer::{Question, Topic, Uncovered, answer},
    forecast::Forecast,
    open_meteo::read,
    sun,
};

const NOW: &str = "2026-01-10T15:50Z";

/// It rained before dawn today, and it will snow from 3 PM tomorrow.
fn forecast() -> Forecast {
    let by_hour = |of: fn(i32) -> i32| Vec::from_iter((0..48).map(of));
    let hours =
        Vec::from_iter((0..48).map(|it| format!("2026-01-{}T{:02}:00", 10 + it / 24, it % 24)));
    let reply = json!({
        "utc_offset_seconds": -18000,
        "timezone": "America/New_York",
        "current": {
            "time": "2026-01-10T10:45", "temperature_2m": -0.4, "apparent_temperature": -5.2,
            "weather_code": 3, "wind_speed_10m": 12.2, "relative_humidity_2m": 71,
        },
        "hourly": {
            "time": hours,
            "temperature_2m": by_hour(|hour| hour % 24 / 4 - 3),
            "weather_code": by_hour(|hour| if hour < 4 { 61 } else if hour >= 39 { 73 } else { 3 }),
            "precipitation_probability": by_hour(|hour| if (4..39).contains(&hour) { 0 } else { 80 }),
        },
        "daily": {
            "time": Vec::from_iter((10..17).map(|day| format!("2026-01-{day}"))),
            "weather_code": [3, 73, 61, 0, 0, 80, 0],
            "temperature_2m_max": [2.6, 1.0, 6, 9, 14, 18, 27],
            "temperature_2m_min": [-3.0, -6.0, 1, 2, 6, 15, 19],
            "precipitation_probability_max": [null, 80, 70, 0, 5, 30, 0],
            "precipitation_sum": [0, 4, 5.2, 0, 0, 0.4, 0],
            "wind_speed_10m_max": [15, 45, 25, 10, 10, 10, 10],
            "uv_index_max": [1, 1, 1, 2, 2, 2, 5.6],
        },
    });
    read(&reply, false).unwrap()
}

fn question(topic: &str, day: &str, now: &str, code: &str) -> Question {
    Question {
        place: None,
        when: (!day.is_empty()).then(|| times::written(day, Language::ENGLISH).unwrap()),
        topic: serde_json::from_value(topic.into()).ok(),
        now: now.parse().unwrap(),
        language: Language::of(code),
    }
}

fn said(question: &Question) -> String {
    answer(&forecast(), question, false).unwrap_or_else(|Uncovered(why)| why)
}

/// Each line is `topic, day => answer`.
fn table() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("answers.txt").lines().map(|line| {
        let (asked, wanted) = line.split_once(" => ").unwrap();
        let (topic, day) = asked.split_once(',').unwrap();
        (topic, day.trim(), wanted)
    })
}

#[test]
fn what_was_asked_is_answered() {
    let got = table().map(|(topic, day, wanted)| (said(&question(topic, day, NOW, "en")), wanted));
    let wrong = Vec::from_iter(got.filter(|(got, wanted)| got != wanted));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_language_has_the_same_figures_in_its_own_words() {
    for code in ["de", "fr", "es", "nl", "pt"] {
        for (topic, day, english) in table() {
            let place = Some("Boston".into());
            let own = said(&Question { place, ..question(topic, day, NOW, code) });
            let has = |word: &str| own.split(|it: char| !it.is_alphanumeric()).any(|it| it == word);
            let mut figures = english.split([' ', ',', '.']).filter(|it| it.parse::<u8>().is_ok());
            assert!(figures.all(has), "{own} / {english}");
            assert!(!["the", "will", "degrees", "none", "None"].into_iter().any(has), "{own}");
            assert!(!own.contains("  ") && own.ends_with('.'), "{own}");
        }
    }
}

#[test]
fn rain_that_is_falling_is_not_denied() {
    let mut forecast = forecast();
    forecast.present.sky = Some("rainy".into());
    for (topic, day, wanted) in [
        ("rain", "", "It is 0 degrees and rainy. The forecast has no more of it today."),
        (
            "umbrella",
            "today",
            "Take an umbrella: it's wet out now. The forecast has no more of it today.",
        ),
        ("rain", "tonight", "No rain is expected tonight."),
        ("snow", "", "No snow is expected today."),
    ] {
        assert_eq!(
            answer(&forecast, &question(topic, day, NOW, "en"), false).ok().unwrap(),
            wanted
        );
    }
}

#[test]
fn an_old_report_is_called_stale_and_its_days_move_on() {
    let old = said(&question("", "", "2026-01-11T06:50Z", "en"));
    assert!(old.starts_with("This is stale: my latest report is 15 hours old. It was 0"), "{old}");
    assert!(old.contains("Today will be between minus 6 and 1"), "{old}");
}

#[test]
fn the_sun_rises_and_sets_by_the_places_own_clock() {
    let (london, tromso) = ((51.5, -0.12, "Europe/London"), (69.65, 18.96, "Europe/Oslo"));
    for ((latitude, longitude, zone), topic, day, wanted) in [
        (london, "sunset", "", "The sun sets today at 4:1"),
        (london, "sunrise", "", "The sun rises tomorrow at 8:0"),
        (london, "sunrise", "today", "The sun rose today at 8:0"),
        (london, "sunset", "June 21", "The sun sets on Sunday, June 21 at 9:2"),
        (tromso, "sunrise", "", "There is no sunrise today."),
        ((-13.83, -171.77, "Pacific/Apia"), "sunrise", "", "The sun rises today at 6:0"),
    ] {
        let question = question(topic, day, NOW, "en");
        assert!(matches!(question.topic, Some(Topic::Sunrise | Topic::Sunset)));
        let now: ZonedDateTime = question.now.in_tz(zone).unwrap();
        let said = sun::answer(&question, Location { latitude, longitude }, &now).unwrap();
        assert!(said.starts_with(wanted), "{said}");
    }
}
