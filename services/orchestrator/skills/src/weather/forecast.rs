//! Open-Meteo's forecast, and how it is said.

use antiphon_language::{Language, times::say};
use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, DateTime},
    tz::Offset,
};
use serde::Deserialize;
use serde_json::{Value, json};

pub const CURRENT: &str = "temperature_2m,apparent_temperature,weather_code";
pub const DAILY: &str =
    "weather_code,temperature_2m_max,temperature_2m_min,precipitation_probability_max";
/// Present conditions are renewed every quarter of an hour.
const STALE_AFTER: SignedDuration = SignedDuration::from_mins(60);
const WORTH_AN_UMBRELLA: f64 = 20.0;
const FEELS_DIFFERENT: f64 = 3.0;

#[derive(Clone, Debug, Deserialize)]
pub struct Forecast {
    #[serde(default)]
    utc_offset_seconds: i32,
    current: Current,
    #[serde(default)]
    daily: Daily,
}

#[derive(Clone, Debug, Deserialize)]
struct Current {
    /// The place's own.
    time: String,
    /// Any value may be null.
    temperature_2m: Option<f64>,
    apparent_temperature: Option<f64>,
    weather_code: Option<u8>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
struct Daily {
    time: Vec<String>,
    weather_code: Vec<Option<u8>>,
    temperature_2m_max: Vec<Option<f64>>,
    temperature_2m_min: Vec<Option<f64>>,
    precipitation_probability_max: Vec<Option<f64>>,
}

/// What the user asked.
pub struct Question<'a> {
    /// None for where they are.
    pub place: Option<&'a str>,
    pub tomorrow: bool,
    pub now: Timestamp,
    /// Whether a newer forecast was wanted and could not be had.
    pub outdated: bool,
    pub language: Language,
}

impl Forecast {
    /// None if it does not cover the day.
    pub fn answer(&self, question: &Question) -> Option<String> {
        let offset = Offset::from_seconds(self.utc_offset_seconds).ok()?;
        let made = offset.to_timestamp(self.current.time.parse::<DateTime>().ok()?).ok()?;
        let (age, today) =
            (question.now.duration_since(made), offset.to_datetime(question.now).date());
        let is_stale = question.outdated || age > STALE_AFTER;
        let (language, place) = (question.language, question.place);
        let mut sentences = Vec::new();
        if is_stale {
            // In English if that is what the rest will be in.
            let language =
                if language.can_say("weather.stale") { language } else { Language::ENGLISH };
            let ms = age.as_mins().max(1).saturating_mul(60_000);
            sentences
                .push(language.say("weather.stale", json!({"age": say::length(language, ms, 1)})));
        }
        let Current { temperature_2m, apparent_temperature, weather_code, .. } = self.current;
        if let Some(real) = temperature_2m.filter(|_| !question.tomorrow) {
            let felt = apparent_temperature.filter(|felt| (felt - real).abs() >= FEELS_DIFFERENT);
            let now = json!({
                "place": place, "is_past": is_stale, "sky": weather_code.and_then(sky),
                "degrees": whole(real), "felt": felt.map(whole),
            });
            sentences.push(language.say("weather.now", now));
            sentences.extend(self.day(today).map(|day| language.say("weather.rest_of_day", day)));
        } else {
            let mut day =
                self.day(if question.tomorrow { today.tomorrow().ok()? } else { today })?;
            (day["place"], day["tomorrow"]) = (place.into(), question.tomorrow.into());
            sentences.push(language.say("weather.day", day));
        }
        Some(sentences.join(" "))
    }

    /// Its sky, and its temperatures and rain, for a reply.
    fn day(&self, date: Date) -> Option<Value> {
        let daily = &self.daily;
        let at = daily.time.iter().position(|day| *day == date.to_string())?;
        let of = |values: &[Option<f64>]| values.get(at).copied().flatten();
        let (low, high) = (of(&daily.temperature_2m_min)?, of(&daily.temperature_2m_max)?);
        let sky = daily.weather_code.get(at).copied().flatten().and_then(sky);
        let chance = of(&daily.precipitation_probability_max).filter(|it| *it >= WORTH_AN_UMBRELLA);
        Some(
            json!({"sky": sky, "low": whole(low), "high": whole(high), "chance": chance.map(whole)}),
        )
    }
}

fn whole(number: f64) -> i64 {
    number.round() as i64
}

/// By WMO code. The reply `weather.sky` has words for these, and for Home Assistant's conditions.
fn sky(code: u8) -> Option<&'static str> {
    Some(match code {
        0 => "clear",
        1 => "mostly_clear",
        2 => "partlycloudy",
        3 => "overcast",
        45 | 48 => "fog",
        51..=55 => "drizzle",
        56 | 57 | 66 | 67 => "freezing_rain",
        61 | 63 => "rainy",
        65 | 82 => "pouring",
        71..=77 | 85 | 86 => "snowy",
        80 | 81 => "showers",
        95..=99 => "lightning",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(now: &str, tomorrow: bool) -> Option<String> {
        answer_with(Some(-0.4), now, tomorrow, "en")
    }

    fn answer_with(degrees: Option<f64>, now: &str, tomorrow: bool, code: &str) -> Option<String> {
        let forecast: Forecast = serde_json::from_value(json!({
            "utc_offset_seconds": -18000,
            "current": {
                "time": "2026-01-10T22:45",
                "temperature_2m": degrees,
                "apparent_temperature": -5.2,
                "weather_code": 3,
            },
            "daily": {
                "time": ["2026-01-10", "2026-01-11"],
                "weather_code": [3, 73],
                "temperature_2m_max": [2.6, 1.0],
                "temperature_2m_min": [-3.0, -6.0],
                "precipitation_probability_max": [null, 80],
            },
        }))
        .unwrap();
        let (now, language) = (now.parse().unwrap(), Language::of(code));
        forecast.answer(&Question {
            place: Some("Boston"),
            tomorrow,
            now,
            outdated: false,
            language,
        })
    }

    #[test]
    fn days_are_the_places_own() {
        assert_eq!(
            answer("2026-01-11T03:50Z", false).unwrap(),
            "It is 0 degrees and overcast in Boston, feeling like minus 5. \
             Today will be between minus 3 and 3 degrees."
        );
        assert_eq!(
            answer("2026-01-11T03:50Z", true).unwrap(),
            "Tomorrow in Boston will be snowy, between minus 6 and 1 degrees, \
             and the chance of snow is 80 percent."
        );
    }

    #[test]
    fn it_is_said_in_each_language() {
        let said =
            |code, tomorrow| answer_with(Some(-1.2), "2026-01-11T03:50Z", tomorrow, code).unwrap();
        assert_eq!(
            said("de", false),
            "In Boston ist es bedeckt bei minus 1 Grad, gefühlt minus 5. \
             Heute liegen die Werte zwischen minus 3 und 3 Grad."
        );
        for (code, tomorrow) in [
            ("de", "Morgen"),
            ("fr", "Demain"),
            ("es", "Mañana"),
            ("nl", "Morgen"),
            ("pt", "Amanhã"),
        ] {
            let (now, next) = (said(code, false), said(code, true));
            assert!(
                now.contains("Boston") && now.contains(" 5") && !now.contains("overcast"),
                "{now}"
            );
            assert!(
                next.starts_with(tomorrow) && next.contains("80") && !next.contains("snow"),
                "{next}"
            );
        }
    }

    #[test]
    fn with_no_present_reading_the_day_is_told() {
        assert_eq!(
            answer_with(None, "2026-01-11T03:50Z", false, "en").unwrap(),
            "Today in Boston will be overcast, between minus 3 and 3 degrees."
        );
    }

    #[test]
    fn an_old_report_is_called_stale_and_its_days_move_on() {
        let old = answer("2026-01-11T06:50Z", false).unwrap();
        assert!(
            old.starts_with("This is stale: my latest report is 3 hours old. It was 0"),
            "{old}"
        );
        assert!(old.contains("Today will be between minus 6 and 1"), "{old}");
        assert_eq!(answer("2026-01-11T06:50Z", true), None);
    }
}
