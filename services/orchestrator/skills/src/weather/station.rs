//! A weather entity in Home Assistant, and its forecast.

use std::collections::BTreeMap;

use antiphon_language::words::same;
use antiphon_tools::{Entity, ToolError, Trouble};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde_json::{Value, json};

use super::forecast::{Forecast, Outlook};
use crate::house::{Hub, Live};

/// The bits of `supported_features`, with the `type` that each allows.
const DAILY: (u64, &str) = (1, "daily");
const HOURLY: (u64, &str) = (2, "hourly");
const TWICE_DAILY: (u64, &str) = (4, "twice_daily");
/// A day that has fewer hours than this in the forecast is not told as a whole, unless it is today.
const MOST_OF_A_DAY_H: i8 = 18;
pub const KM_IN_A_MILE: f64 = 1.609_344;
pub const MM_IN_AN_INCH: f64 = 25.4;

pub struct Station {
    hub: Hub,
    pub entity: Entity,
}

/// Of several. The one that Home Assistant sets up by itself has "home" in its id.
pub fn of_the_home<'a>(entities: impl Iterator<Item = &'a Entity>) -> Option<&'a Entity> {
    let stations = entities.filter(|it| it.domain() == "weather" && !it.by_name_only);
    stations.min_by_key(|it| (it.state == "unavailable", !it.id.contains("home")))
}

impl Station {
    pub fn at_home(house: &Live) -> Result<Self, Trouble> {
        let hub = house.hub().map_err(|absent| absent.trouble())?;
        let other = "or set `tools.weather.enabled` to use Open-Meteo.";
        match of_the_home(hub.entities("weather").iter()).cloned() {
            Some(entity) => Ok(Self { hub, entity }),
            None if hub.keeps_back("weather") => Err(Trouble::plain(
                "weather.not_exposed",
                format!("Expose a weather entity, {other}"),
            )),
            None => Err(Trouble::plain(
                "weather.no_station",
                format!("Add a weather integration such as Met.no and expose it, {other}"),
            )),
        }
    }

    pub fn named(house: &Live, name: &str) -> Option<Self> {
        let hub = house.hub().ok()?;
        let is_it = |it: &Entity| it.aliases.iter().chain([&it.name]).any(|it| same(it, name));
        Some(Self { entity: hub.entities("weather").into_iter().find(is_it)?, hub })
    }

    /// `zone` is for a Home Assistant that does not tell its own.
    pub async fn forecast(&self, zone: TimeZone) -> Result<Forecast, ToolError> {
        let entity = &self.entity;
        if entity.state == "unavailable" {
            let fix = "Look at its integration in Home Assistant.";
            return Err(ToolError::Off(Trouble::plain("weather.unavailable", fix)));
        }
        let zone = self.hub.zone().unwrap_or(zone);
        let by_day = if self.has(DAILY) { DAILY } else { TWICE_DAILY };
        let (mut days, hours) = tokio::try_join!(self.ask(by_day), self.ask(HOURLY))?;
        let hours = BTreeMap::from_iter(hours.into_iter().map(|(at, mut hour)| {
            hour.low = hour.high;
            (at, hour)
        }));
        if days.is_empty()
            && let Some(((first, _), (last, _))) =
                hours.first_key_value().zip(hours.last_key_value())
        {
            let (first, last) = (zone.to_datetime(*first).date(), zone.to_datetime(*last));
            let is_whole =
                |date| date == first || date < last.date() || last.hour() >= MOST_OF_A_DAY_H;
            days.extend(
                hours.clone().into_iter().filter(|it| is_whole(zone.to_datetime(it.0).date())),
            );
        }
        let mut by_date = BTreeMap::<Date, Vec<&Outlook>>::new();
        for (at, outlook) in &days {
            by_date.entry(zone.to_datetime(*at).date()).or_default().push(outlook);
        }
        let mut present = self.outlook(&Value::from(entity.attributes.clone()));
        present.sky = Some(entity.state.clone()).filter(|state| state != "unknown");
        present.low = present.high;
        Ok(Forecast {
            is_fahrenheit: entity.text("temperature_unit") == Some("°F"),
            in_miles: entity.text("wind_speed_unit") == Some("mph"),
            in_inches: entity.text("precipitation_unit") == Some("in"),
            present,
            felt: entity.number("apparent_temperature"),
            made: None,
            days: by_date.into_iter().map(|(date, all)| (date, Outlook::of_all(&all))).collect(),
            hours,
            zone,
        })
    }

    fn has(&self, (bit, _): (u64, &str)) -> bool {
        self.entity.number("supported_features").is_some_and(|all| all as u64 & bit != 0)
    }

    /// Empty if the entity has no such forecast.
    async fn ask(&self, kind: (u64, &str)) -> Result<Vec<(Timestamp, Outlook)>, ToolError> {
        if !self.has(kind) {
            return Ok(Vec::new());
        }
        let data = json!({"type": kind.1});
        let reply = self.hub.ask("weather.get_forecasts", &self.entity.id, data).await?;
        let read = |row: &Value| {
            let mut outlook = self.outlook(row);
            // A night's `temperature` is its lowest.
            if row["is_daytime"] == false {
                outlook.low = outlook.low.or(outlook.high.take());
            }
            Some((row["datetime"].as_str()?.parse().ok()?, outlook))
        };
        Ok(reply["forecast"].as_array().into_iter().flatten().filter_map(read).collect())
    }

    /// A forecast is in the units of the entity's attributes.
    fn outlook(&self, row: &Value) -> Outlook {
        let to_kmh = |speed: f64| match self.entity.text("wind_speed_unit") {
            Some("m/s") => speed * 3.6,
            Some("mph") => speed * KM_IN_A_MILE,
            Some("kn") => speed * 1.852,
            Some("ft/s") => speed * 1.097_28,
            Some("Beaufort") => 3.01 * speed.powf(1.5),
            _ => speed,
        };
        let is_in_inches = self.entity.text("precipitation_unit") == Some("in");
        let to_mm = |amount| if is_in_inches { amount * MM_IN_AN_INCH } else { amount };
        Outlook {
            sky: row["condition"].as_str().map(Into::into),
            low: row["templow"].as_f64(),
            high: row["temperature"].as_f64(),
            chance: row["precipitation_probability"].as_f64(),
            rain_mm: row["precipitation"].as_f64().map(to_mm),
            wind_kmh: row["wind_speed"].as_f64().map(to_kmh),
            humidity: row["humidity"].as_f64(),
            uv: row["uv_index"].as_f64(),
        }
    }
}
