//! Open-Meteo's places and forecasts.

use std::{collections::HashMap, time::Duration};

use antiphon_config::WeatherUnits;
use antiphon_language::{Language, Line, wording::brief, words::folded};
use antiphon_tools::{Location, Trouble};
use jiff::{
    civil::DateTime,
    tz::{Offset, TimeZone},
};
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::forecast::{Forecast, Outlook};
use crate::support::api::{self, Api, Labels};

const CURRENT: &str = "temperature_2m,apparent_temperature,weather_code,wind_speed_10m,\
    relative_humidity_2m";
const HOURLY: &str = "temperature_2m,weather_code,precipitation_probability,precipitation,\
    wind_speed_10m,relative_humidity_2m";
const DAILY: &str = "weather_code,temperature_2m_max,temperature_2m_min,\
    precipitation_probability_max,precipitation_sum,wind_speed_10m_max,uv_index_max";
/// On any day, this covers all of next week.
const DAYS: &str = "14";
const FRESH: Duration = Duration::from_secs(600);
/// How long a forecast may stand in for one that cannot be had.
const KEPT: Duration = Duration::from_secs(24 * 3600);
const MAX_PLACES: usize = 64;
const FORECASTS: Labels = Labels {
    spoken: "tools.weather_service",
    section: "tools.weather",
    main_route: "forecast",
    when_refused: "Check the addresses in [tools.weather].",
};
const PLACES: Labels = Labels { main_route: "search", ..FORECASTS };

pub struct OpenMeteo {
    forecasts: Api,
    places: Api,
    is_imperial: bool,
    /// By the place as it was asked for.
    cache: Mutex<HashMap<String, (Report, Instant)>>,
}

#[derive(Clone)]
pub struct Report {
    pub place: Place,
    pub forecast: Forecast,
    /// A newer one was wanted, and could not be had.
    pub is_outdated: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Place {
    /// None for where the user is.
    pub name: Option<String>,
    pub country: Option<String>,
    pub admin1: Option<String>,
    /// The service leaves out a zero.
    pub latitude: f64,
    pub longitude: f64,
}

impl OpenMeteo {
    pub fn new(settings: &antiphon_config::Weather) -> Result<Self, Trouble> {
        let api = |labels, url| Api::new(labels, &api::remote(url, &None, &None, None));
        Ok(Self {
            forecasts: api(FORECASTS, &settings.forecast_url)?,
            places: api(PLACES, &settings.geocoding_url)?,
            is_imperial: matches!(settings.units, WeatherUnits::Imperial),
            cache: Mutex::default(),
        })
    }

    /// For the place of that name, or for `here` if the name is empty.
    pub async fn report(
        &self,
        name: &str,
        here: Option<Location>,
        language: Language,
    ) -> Result<Report, Trouble> {
        let here = here.filter(|_| name.is_empty()).map(Place::near);
        let key = match &here {
            Some(place) => format!("{},{}", place.latitude, place.longitude),
            None if name.is_empty() => return Err(nowhere()),
            None => format!("{language} {}", folded(name).join(" ")),
        };
        let cached = self.cache.lock().get(&key).cloned();
        let place = match (&cached, here) {
            (Some((report, fetched)), _) if fetched.elapsed() < FRESH => return Ok(report.clone()),
            (Some((report, _)), _) => report.place.clone(),
            (None, Some(place)) => place,
            (None, None) => self.find(name, language).await?,
        };
        let report = match self.forecast(&place).await {
            Ok(forecast) => Report { place, forecast, is_outdated: false },
            Err(trouble) => {
                let usable = cached.filter(|(_, fetched)| fetched.elapsed() < KEPT);
                return Ok(Report { is_outdated: true, ..usable.ok_or(trouble)?.0 });
            }
        };
        let mut cache = self.cache.lock();
        cache.insert(key, (report.clone(), Instant::now()));
        if cache.len() > MAX_PLACES {
            let oldest = cache.values().map(|(_, fetched)| *fetched).min();
            cache.retain(|_, (_, fetched)| Some(*fetched) != oldest);
        }
        Ok(report)
    }

    async fn find(&self, name: &str, language: Language) -> Result<Place, Trouble> {
        // Speech has no commas, and the service needs one in "Paris Texas" or "Troy New York".
        let words: Vec<_> = name.split_whitespace().collect();
        let commas = (1..words.len()).rev().take(if name.contains(',') { 0 } else { 2 });
        let guesses =
            commas.map(|at| format!("{}, {}", words[..at].join(" "), words[at..].join(" ")));
        for guess in [name.to_owned()].into_iter().chain(guesses).collect::<Vec<_>>() {
            // It takes the best `count` of that name, and only then drops those in other regions.
            let count = if guess.contains(',') { "100" } else { "1" };
            let query = [("name", &*guess), ("count", count), ("language", language.code())];
            let request = self.places.get("search").query(&query);
            if let Some(best) = self.places.json(request).await?["results"].get(0) {
                return Place::deserialize(best).map_err(|_| self.places.garbled());
            }
        }
        let reason = Line::new("weather.no_place", json!({"place": brief(name, 100)}));
        Err(Trouble::new(reason, "Try a nearby town."))
    }

    async fn forecast(&self, place: &Place) -> Result<Forecast, Trouble> {
        let request = self.forecasts.get("forecast");
        let request =
            request.query(&[("latitude", place.latitude), ("longitude", place.longitude)]);
        let request = request.query(&[
            ("current", CURRENT),
            ("hourly", HOURLY),
            ("daily", DAILY),
            ("timezone", "auto"),
            ("forecast_days", DAYS),
            ("temperature_unit", if self.is_imperial { "fahrenheit" } else { "celsius" }),
        ]);
        let reply = self.forecasts.json(request).await?;
        read(&reply, self.is_imperial).ok_or_else(|| self.forecasts.garbled())
    }
}

impl Place {
    /// To about a kilometre, which is all that the service need know.
    fn near(Location { latitude, longitude }: Location) -> Self {
        let [latitude, longitude] =
            [latitude, longitude].map(|degrees| (degrees * 100.0).round() / 100.0);
        Self { latitude, longitude, ..Self::default() }
    }
}

pub fn nowhere() -> Trouble {
    Trouble::plain("weather.nowhere", "Share the client's location, or set `tools.location`.")
}

/// Any value may be null. Wind is in km/h and rain in mm, as they are unless asked otherwise.
pub(super) fn read(reply: &Value, is_imperial: bool) -> Option<Forecast> {
    // All of its times have the present offset, also those after a change of the clocks.
    let offset = reply["utc_offset_seconds"].as_i64().unwrap_or(0);
    let offset = Offset::from_seconds(offset.try_into().ok()?).ok()?;
    let local = |time: &Value| time.as_str()?.parse::<DateTime>().ok();
    let rows = |table: &'static str| {
        let times = reply[table]["time"].as_array().into_iter().flatten().enumerate();
        times
            .filter_map(move |(at, time)| Some((local(time)?, outlook(|it| &reply[table][it][at]))))
    };
    let (current, zone) = (&reply["current"], reply["timezone"].as_str());
    Some(Forecast {
        zone: zone.and_then(|name| TimeZone::get(name).ok()).unwrap_or(offset.to_time_zone()),
        is_fahrenheit: is_imperial,
        in_miles: is_imperial,
        in_inches: is_imperial,
        present: outlook(|name| &current[name]),
        felt: current["apparent_temperature"].as_f64(),
        made: Some(offset.to_timestamp(local(&current["time"])?).ok()?),
        days: rows("daily").map(|(day, it)| (day.date(), it)).collect(),
        hours: (rows("hourly").filter_map(|(at, it)| Some((offset.to_timestamp(at).ok()?, it))))
            .collect(),
    })
}

fn outlook<'a>(field: impl Fn(&str) -> &'a Value) -> Outlook {
    let number = |names: &[&str]| names.iter().find_map(|name| field(name).as_f64());
    Outlook {
        sky: field("weather_code").as_u64().and_then(sky).map(Into::into),
        low: number(&["temperature_2m_min", "temperature_2m"]),
        high: number(&["temperature_2m_max", "temperature_2m"]),
        chance: number(&["precipitation_probability_max", "precipitation_probability"]),
        rain_mm: number(&["precipitation_sum", "precipitation"]),
        wind_kmh: number(&["wind_speed_10m_max", "wind_speed_10m"]),
        humidity: number(&["relative_humidity_2m"]),
        uv: number(&["uv_index_max"]),
    }
}

/// By WMO code. The reply `weather.sky` has words for these, and for Home Assistant's conditions.
fn sky(code: u64) -> Option<&'static str> {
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
