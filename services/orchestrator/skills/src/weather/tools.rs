//! `get_weather`.

use std::sync::Arc;

use antiphon_language::{
    Language, Line, times,
    wording::{brief, clock},
};
use antiphon_tools::{Caller, Location, Outcome, Risk, Spec, Tool, ToolError, Trouble};
use async_trait::async_trait;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    answer::{Question, Topic, Uncovered, answer},
    open_meteo::{OpenMeteo, Report, nowhere},
    station::Station,
    sun,
};
use crate::{house::Live, support::arguments::text};

pub const NAME: &str = "get_weather";
/// Within about 20 km, the forecast for the house is the caller's too.
const NEAR_DEGREES: f64 = 0.2;

pub struct Weather {
    pub house: Arc<Live>,
    /// None unless the owner has enabled it.
    pub service: Option<OpenMeteo>,
}

/// A reply, with what a model and the cockpit are also told.
struct Told {
    answer: Result<String, Uncovered>,
    notes: Vec<String>,
    credit: Option<String>,
}

impl Weather {
    async fn tell(&self, mut question: Question, caller: &Caller) -> Result<Told, ToolError> {
        let (name, home) = (question.place.clone(), self.house.location());
        let here = caller.location.or(home);
        if name.is_none() && is_of_the_sun(&question) {
            let now = question.now.to_zoned_datetime(caller.zone());
            let answer = sun::answer(&question, here.ok_or(ToolError::Off(nowhere()))?, &now);
            return Ok(Told {
                answer: or_no_day(answer, &question),
                notes: Vec::new(),
                credit: None,
            });
        }
        let is_away =
            caller.location.zip(home).is_some_and(|(caller, home)| !is_near(caller, home));
        let station = match &name {
            Some(_) if is_of_the_sun(&question) => None,
            Some(name) => Station::named(&self.house, name),
            None if self.service.is_none() => {
                Some(Station::at_home(&self.house).map_err(ToolError::Off)?)
            }
            None => Station::at_home(&self.house).ok().filter(|_| !is_away),
        };
        let of_the_house = match station {
            Some(station) => Some(of_station(&station, &question, caller, is_away).await),
            None => None,
        };
        // The service may know the days that the house's forecast lacks.
        let service = self.service.as_ref().filter(|_| name.is_some() || here.is_some());
        let service = match (of_the_house, service.or(self.service.as_ref())) {
            (Some(Ok(told)), _) if told.answer.is_ok() || service.is_none() => return Ok(told),
            (Some(Err(error)), _) if service.is_none() => return Err(error),
            (_, Some(service)) => service,
            (_, None) => {
                let fix = "Set `tools.weather.enabled` to look up other places on Open-Meteo.";
                return Err(ToolError::Off(Trouble::plain("weather.only_at_home", fix)));
            }
        };
        let report = service.report(name.as_deref().unwrap_or(""), here, caller.language.base());
        let Report { place, forecast, is_outdated } = report.await.map_err(ToolError::Off)?;
        question.place = place.name;
        let answer = match is_of_the_sun(&question) {
            true => {
                let at = Location { latitude: place.latitude, longitude: place.longitude };
                let now = question.now.to_zoned_datetime(forecast.zone.clone());
                or_no_day(sun::answer(&question, at, &now), &question)
            }
            false => answer(&forecast, &question, is_outdated),
        };
        let notes = [place.admin1, place.country, Some(scale(forecast.is_fahrenheit))];
        let notes = notes.into_iter().flatten().collect();
        Ok(Told { answer, notes, credit: Some("Open-Meteo.com".into()) })
    }
}

async fn of_station(
    station: &Station,
    question: &Question,
    caller: &Caller,
    is_away: bool,
) -> Result<Told, ToolError> {
    let forecast = station.forecast(caller.zone()).await?;
    let place = question.place.as_ref().map(|_| station.entity.name.clone());
    let preface =
        (is_away && place.is_none()).then(|| caller.language.line("weather.at_home") + " ");
    let answer = answer(&forecast, &Question { place, ..question.clone() }, false);
    Ok(Told {
        answer: answer.map(|words| preface.unwrap_or_default() + &words),
        notes: vec![scale(forecast.is_fahrenheit)],
        credit: Some(brief(station.entity.text("attribution").unwrap_or("Home Assistant"), 200)),
    })
}

fn is_of_the_sun(question: &Question) -> bool {
    matches!(question.topic, Some(Topic::Sunrise | Topic::Sunset))
}

fn or_no_day(answer: Option<String>, question: &Question) -> Result<String, Uncovered> {
    answer.ok_or_else(|| Uncovered(question.language.line("times.no_such_day")))
}

fn is_near(one: Location, other: Location) -> bool {
    let east = (one.longitude - other.longitude) * one.latitude.to_radians().cos();
    east.hypot(one.latitude - other.latitude) <= NEAR_DEGREES
}

fn scale(is_fahrenheit: bool) -> String {
    if is_fahrenheit { "fahrenheit" } else { "celsius" }.into()
}

#[async_trait]
impl Tool for Weather {
    fn spec(&self) -> Spec {
        let place = "A town, such as \"Paris, Texas\". Leave it out for where the user is.";
        let day = "Such as \"tomorrow\", \"Friday evening\", \"this weekend\" or YYYY-MM-DD.";
        let properties = json!({
            "place": {"type": "string", "maxLength": 200, "description": place},
            "day": {"type": "string", "maxLength": 200, "description": day},
            "about": {"type": "string", "enum": Topic::ALL},
        });
        Spec::new(NAME, "The weather now, or the forecast.", Spec::object(properties, &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("weather.action", json!({"place": text(arguments, "place")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (language, now) = (caller.language, Timestamp::now());
        let given = |name| Some(text(&arguments, name)).filter(|it| !it.is_empty());
        let day = given("day").filter(|day| !day.eq_ignore_ascii_case("now"));
        let when = match day.map(|day| (day, times::written(day, language))) {
            Some((day, None)) => {
                return Line::new("weather.no_day", json!({"day": brief(day, 100)})).into();
            }
            read => read.and_then(|(_, when)| when),
        };
        let (place, topic) =
            (given("place").map(Into::into), Topic::deserialize(&arguments["about"]));
        let question = Question { place, when, topic: topic.ok(), now, language };
        let (spoken, mut notes, credit) = match self.tell(question, caller).await {
            Ok(Told { answer: Ok(spoken), notes, credit }) => (spoken, notes, credit),
            Ok(Told { answer: Err(Uncovered(why)), .. }) => return Outcome::failure(why),
            Err(ToolError::Off(trouble)) => return trouble.into(),
            Err(error) => return Outcome::refused(&error, language),
        };
        notes.push(format!("asked at {}", clock(&now.to_zoned_datetime(caller.zone()))));
        Outcome {
            content: format!("{spoken} ({})", notes.join("; ")),
            card: credit.map(|credit| json!({"type": "weather", "text": spoken, "credit": credit})),
            spoken: Some(spoken),
            ..Outcome::default()
        }
    }
}
