//! `get_weather`.

use std::{collections::HashMap, sync::Arc, time::Duration};

use antiphon_config::WeatherUnits;
use antiphon_language::{
    Language, Line,
    wording::{brief, clock},
    words::folded,
};
use antiphon_tools::{Caller, Location, Outcome, Risk, Spec, Tool, Trouble};
use async_trait::async_trait;
use jiff::Timestamp;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::forecast::{self, Forecast, Question};
use crate::{
    house::Live,
    support::{
        api::{self, Api, Labels},
        arguments::text,
    },
};

pub const NAME: &str = "get_weather";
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

pub struct Weather {
    forecasts: Api,
    places: Api,
    units: WeatherUnits,
    house: Arc<Live>,
    /// By the place as it was asked for.
    cache: Mutex<HashMap<String, Report>>,
}

#[derive(Clone)]
struct Report {
    place: Place,
    forecast: Forecast,
    fetched: Instant,
}

#[derive(Clone, Deserialize)]
struct Place {
    /// None for where the user is.
    name: Option<String>,
    country: Option<String>,
    admin1: Option<String>,
    /// The service leaves out a zero.
    #[serde(default)]
    latitude: f64,
    #[serde(default)]
    longitude: f64,
}

impl Weather {
    pub fn new(settings: &antiphon_config::Weather, house: Arc<Live>) -> Result<Self, Trouble> {
        let api = |labels, url| Api::new(labels, &api::remote(url, &None, &None, None));
        Ok(Self {
            forecasts: api(FORECASTS, &settings.forecast_url)?,
            places: api(PLACES, &settings.geocoding_url)?,
            units: settings.units,
            house,
            cache: Mutex::default(),
        })
    }

    /// The report, and whether it is an old one in place of a new.
    async fn report(&self, name: &str, caller: &Caller) -> Result<(Report, bool), Trouble> {
        let (here, language) =
            (caller.location.or_else(|| self.house.location()), caller.language.base());
        let here = here.filter(|_| name.is_empty()).map(Place::near);
        let key = match &here {
            Some(place) => format!("{},{}", place.latitude, place.longitude),
            None if name.is_empty() => {
                let fix = "Share the client's location, or set `tools.location`.";
                return Err(Trouble::plain("weather.nowhere", fix));
            }
            None => format!("{language} {}", folded(name).join(" ")),
        };
        let cached = self.cache.lock().get(&key).cloned();
        let place = match (&cached, here) {
            (Some(report), _) if report.fetched.elapsed() < FRESH => {
                return Ok((report.clone(), false));
            }
            (Some(report), _) => report.place.clone(),
            (None, Some(place)) => place,
            (None, None) => self.find(name, language).await?,
        };
        let report = match self.forecast(&place).await {
            Ok(forecast) => Report { place, forecast, fetched: Instant::now() },
            Err(trouble) => {
                let usable = cached.filter(|report| report.fetched.elapsed() < KEPT);
                return Ok((usable.ok_or(trouble)?, true));
            }
        };
        let mut cache = self.cache.lock();
        cache.insert(key, report.clone());
        if cache.len() > MAX_PLACES {
            let oldest = cache.values().map(|report| report.fetched).min();
            cache.retain(|_, report| Some(report.fetched) != oldest);
        }
        Ok((report, false))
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
            ("current", forecast::CURRENT),
            ("daily", forecast::DAILY),
            ("timezone", "auto"),
            ("forecast_days", "3"),
            ("temperature_unit", self.scale()),
        ]);
        let forecast = self.forecasts.json(request).await?;
        serde_json::from_value(forecast).map_err(|_| self.forecasts.garbled())
    }

    fn scale(&self) -> &'static str {
        match self.units {
            WeatherUnits::Metric => "celsius",
            WeatherUnits::Imperial => "fahrenheit",
        }
    }
}

impl Place {
    /// To about a kilometre, which is all that the service need know.
    fn near(Location { latitude, longitude }: Location) -> Self {
        let [latitude, longitude] =
            [latitude, longitude].map(|degrees| (degrees * 100.0).round() / 100.0);
        Self { name: None, country: None, admin1: None, latitude, longitude }
    }
}

#[async_trait]
impl Tool for Weather {
    fn spec(&self) -> Spec {
        let place = "A town, such as \"Paris, Texas\". Leave it out for where the user is.";
        let properties = json!({
            "place": {"type": "string", "maxLength": 200, "description": place},
            "day": {"type": "string", "enum": ["today", "tomorrow"]},
        });
        Spec::new(NAME, "The weather now, or tomorrow's forecast.", Spec::object(properties, &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("weather.action", json!({"place": text(arguments, "place")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let report = self.report(text(&arguments, "place"), caller).await;
        let (Report { place, forecast, .. }, outdated) = match report {
            Ok(report) => report,
            Err(trouble) => return trouble.into(),
        };
        let (tomorrow, now) = (text(&arguments, "day") == "tomorrow", Timestamp::now());
        let language = caller.language;
        let question = Question { place: place.name.as_deref(), tomorrow, now, outdated, language };
        let Some(spoken) = forecast.answer(&question) else {
            return Outcome::failure(language.line("weather.not_covered"));
        };
        let region = [&place.admin1, &place.country].into_iter().flatten();
        let region: String = region.map(|name| format!("{name}; ")).collect();
        let (scale, asked) = (self.scale(), clock(&now.to_zoned_datetime(caller.zone())));
        Outcome {
            content: format!("{spoken} ({region}{scale}; asked at {asked})"),
            card: Some(json!({"type": "weather", "text": spoken, "credit": "Open-Meteo.com"})),
            spoken: Some(spoken),
            ..Outcome::default()
        }
    }
}
