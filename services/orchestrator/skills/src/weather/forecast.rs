//! A forecast, whoever made it.

use std::collections::BTreeMap;

use antiphon_language::times::Span;
use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

const HOUR: SignedDuration = SignedDuration::from_hours(1);
/// Some services give only every third hour.
const WIDEST_STEP: SignedDuration = SignedDuration::from_hours(3);
const LIKELY_PERCENT: f64 = 50.0;
const POSSIBLE_PERCENT: f64 = 20.0;
const LIKELY_MM: f64 = 1.0;
const POSSIBLE_MM: f64 = 0.2;
/// Home Assistant's conditions and ours, the one that matters most first.
const WET_SKIES: [&str; 10] = [
    "snowy",
    "snowy-rainy",
    "freezing_rain",
    "hail",
    "lightning-rainy",
    "lightning",
    "pouring",
    "rainy",
    "showers",
    "drizzle",
];

#[derive(Clone, Debug)]
pub struct Forecast {
    /// The place's own.
    pub zone: TimeZone,
    pub is_fahrenheit: bool,
    /// Wind is said in miles an hour.
    pub in_miles: bool,
    /// Rain is said in inches.
    pub in_inches: bool,
    pub present: Outlook,
    pub felt: Option<f64>,
    /// When the present was measured, if that may be long ago.
    pub made: Option<Timestamp>,
    pub days: BTreeMap<Date, Outlook>,
    pub hours: BTreeMap<Timestamp, Outlook>,
}

/// For an instant, an hour or a day. Any of it may be unknown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// A key of the reply `weather.sky`.
    pub sky: Option<String>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// Of rain or snow, in percent.
    pub chance: Option<f64>,
    pub rain_mm: Option<f64>,
    pub wind_kmh: Option<f64>,
    pub humidity: Option<f64>,
    pub uv: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    Dry,
    Possible,
    Likely,
}

impl Forecast {
    /// Those of a span. None unless they cover all of it.
    pub fn hours_of(&self, span: &Span) -> Option<Vec<(Timestamp, &Outlook)>> {
        let (start, end) = (span.start.timestamp(), span.end.timestamp());
        let first = *self.hours.range(..start.checked_add(HOUR).ok()?).next()?.0;
        let from = self.hours.range(..=start).next_back().map_or(first, |(at, _)| *at);
        let hours = Vec::from_iter(self.hours.range(from..end.max(from)).map(|(at, it)| (*at, it)));
        let is_covered = |(last, _): &(Timestamp, _)| end.duration_since(*last) <= WIDEST_STEP;
        hours.last().is_some_and(is_covered).then_some(hours)
    }
}

impl Outlook {
    /// For the time that they cover together. Rain or snow in any of it is its sky.
    pub fn of_all(all: &[&Self]) -> Self {
        let each = |of: fn(&Self) -> Option<f64>| all.iter().filter_map(move |it| of(it));
        let wettest = WET_SKIES.into_iter().find(|sky| all.iter().any(|it| it.is(sky)));
        Self {
            sky: wettest.or(Self::usual_sky(all)).map(Into::into),
            low: each(|it| it.low).reduce(f64::min),
            high: each(|it| it.high).reduce(f64::max),
            chance: each(|it| it.chance).reduce(f64::max),
            rain_mm: each(|it| it.rain_mm).reduce(|sum, it| sum + it),
            wind_kmh: each(|it| it.wind_kmh).reduce(f64::max),
            humidity: each(|it| it.humidity).reduce(f64::max),
            uv: each(|it| it.uv).reduce(f64::max),
        }
    }

    /// Of two that are as common, the earlier.
    pub fn usual_sky<'a>(all: &[&'a Self]) -> Option<&'a str> {
        let skies = all.iter().rev().filter_map(|it| it.sky.as_deref());
        skies.max_by_key(|sky| all.iter().filter(|it| it.is(sky)).count())
    }

    /// Of rain or snow. None if it says nothing of them.
    pub fn odds(&self) -> Option<Odds> {
        let reaches = |value: Option<f64>, least| value.is_some_and(|it| it >= least);
        let is_wet = WET_SKIES.iter().any(|sky| self.is(sky));
        Some(match self.chance {
            Some(LIKELY_PERCENT..) => Odds::Likely,
            None if is_wet || reaches(self.rain_mm, LIKELY_MM) => Odds::Likely,
            Some(POSSIBLE_PERCENT..) => Odds::Possible,
            _ if is_wet || reaches(self.rain_mm, POSSIBLE_MM) => Odds::Possible,
            None if self.sky.is_none() && self.rain_mm.is_none() => return None,
            _ => Odds::Dry,
        })
    }

    pub fn is_snow(&self) -> bool {
        self.is("snowy") || self.is("snowy-rainy")
    }

    fn is(&self, sky: &str) -> bool {
        self.sky.as_deref() == Some(sky)
    }
}
