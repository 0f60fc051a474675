//! Open-Meteo's forecast, and how it is said.

use antiphon_language::wording::count;
use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, DateTime},
    tz::Offset,
};
use serde::Deserialize;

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
}

impl Forecast {
    /// None if it does not cover the day.
    pub fn answer(&self, question: &Question) -> Option<String> {
        let offset = Offset::from_seconds(self.utc_offset_seconds).ok()?;
        let made = offset.to_timestamp(self.current.time.parse::<DateTime>().ok()?).ok()?;
        let (age, today) =
            (question.now.duration_since(made), offset.to_datetime(question.now).date());
        let is_stale = question.outdated || age > STALE_AFTER;
        let place = question.place.map(|place| format!(" in {place}")).unwrap_or_default();
        let mut sentences = Vec::new();
        if is_stale {
            sentences.push(format!("This is stale: my latest report is {} old.", span(age)));
        }
        let Current { temperature_2m, apparent_temperature, weather_code, .. } = self.current;
        if let Some(real) = temperature_2m.filter(|_| !question.tomorrow) {
            let is = if is_stale { "was" } else { "is" };
            let sky =
                weather_code.and_then(sky).map(|sky| format!(" and {sky}")).unwrap_or_default();
            let felt = apparent_temperature.filter(|felt| (felt - real).abs() >= FEELS_DIFFERENT);
            let felt =
                felt.map(|felt| format!(", feeling like {}", whole(felt))).unwrap_or_default();
            sentences.push(format!("It {is} {}{sky}{place}{felt}.", count(whole(real), "degree")));
            sentences.extend(self.day(today).map(|(_, range)| format!("Today will be {range}.")));
        } else {
            let (name, date) = match question.tomorrow {
                true => ("Tomorrow", today.tomorrow().ok()?),
                false => ("Today", today),
            };
            let (sky, range) = self.day(date)?;
            let sky = sky.map(|sky| format!("{sky}, ")).unwrap_or_default();
            sentences.push(format!("{name}{place} will be {sky}{range}."));
        }
        Some(sentences.join(" "))
    }

    /// Its sky, and its temperatures and rain.
    fn day(&self, date: Date) -> Option<(Option<&'static str>, String)> {
        let daily = &self.daily;
        let at = daily.time.iter().position(|day| *day == date.to_string())?;
        let of = |values: &[Option<f64>]| values.get(at).copied().flatten();
        let (low, high) = (of(&daily.temperature_2m_min)?, of(&daily.temperature_2m_max)?);
        let mut range = format!("between {} and {} degrees", whole(low), whole(high));
        let code = daily.weather_code.get(at).copied().flatten();
        if let Some(chance @ WORTH_AN_UMBRELLA..) = of(&daily.precipitation_probability_max) {
            let fall = if matches!(code, Some(71..=77 | 85 | 86)) { "snow" } else { "rain" };
            range += &format!(", and the chance of {fall} is {chance:.0} percent");
        }
        Some((code.and_then(sky), range))
    }
}

fn whole(degrees: f64) -> String {
    match degrees.round() as i64 {
        below @ ..0 => format!("minus {}", below.unsigned_abs()),
        degrees => degrees.to_string(),
    }
}

fn span(age: SignedDuration) -> String {
    match age.as_mins().max(1) {
        minutes @ ..120 => count(minutes, "minute"),
        minutes @ ..2880 => count(minutes / 60, "hour"),
        minutes => count(minutes / 1440, "day"),
    }
}

/// By WMO code.
fn sky(code: u8) -> Option<&'static str> {
    Some(match code {
        0 => "clear",
        1 => "mostly clear",
        2 => "partly cloudy",
        3 => "overcast",
        45 | 48 => "foggy",
        51..=55 => "drizzly",
        56 | 57 | 66 | 67 => "icy with freezing rain",
        61 | 63 => "rainy",
        65 | 82 => "very rainy",
        71..=77 | 85 | 86 => "snowy",
        80 | 81 => "showery",
        95..=99 => "stormy",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn answer(now: &str, tomorrow: bool) -> Option<String> {
        answer_with(Some(-0.4), now, tomorrow)
    }

    fn answer_with(degrees: Option<f64>, now: &str, tomorrow: bool) -> Option<String> {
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
        let now = now.parse().unwrap();
        forecast.answer(&Question { place: Some("Boston"), tomorrow, now, outdated: false })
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
    fn with_no_present_reading_the_day_is_told() {
        assert_eq!(
            answer_with(None, "2026-01-11T03:50Z", false).unwrap(),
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
