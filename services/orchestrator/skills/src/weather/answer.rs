//! Which days or hours of a forecast a question is about.

use antiphon_language::{
    Language,
    times::{Period, Span, When, say},
};
use jiff::{SignedDuration, Timestamp, ZonedDateTime, civil::Date};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    forecast::{Forecast, Odds, Outlook},
    telling::whole,
};

/// Present conditions are renewed every quarter of an hour.
const STALE_AFTER: SignedDuration = SignedDuration::from_mins(60);
const FEELS_DIFFERENT: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Sunrise,
    Sunset,
    Umbrella,
    Coat,
    Snow,
    Rain,
    Wind,
    Humidity,
    Uv,
    Temperature,
}

impl Topic {
    /// Where a sentence has words of two, it is about the earlier.
    pub const ALL: [Self; 10] = {
        use Topic::*;
        [Sunrise, Sunset, Umbrella, Coat, Snow, Rain, Wind, Humidity, Uv, Temperature]
    };
}

#[derive(Clone)]
pub struct Question {
    /// None for where the user is.
    pub place: Option<String>,
    /// None for now, and the rest of today.
    pub when: Option<When>,
    pub topic: Option<Topic>,
    pub now: Timestamp,
    pub language: Language,
}

/// The reason, in words.
pub struct Uncovered(pub String);

/// A day, or some hours of one.
pub struct Stretch {
    pub when: String,
    pub outlook: Outlook,
    /// It starts now, and it is raining or snowing.
    pub is_wet_now: bool,
    /// The first wet hour, unless it is the first of all.
    pub wet_from: Option<String>,
}

pub struct Teller<'a> {
    pub forecast: &'a Forecast,
    pub question: &'a Question,
    now: ZonedDateTime,
    is_stale: bool,
}

/// `is_outdated` if a newer forecast was wanted, and could not be had.
pub fn answer(
    forecast: &Forecast,
    question: &Question,
    is_outdated: bool,
) -> Result<String, Uncovered> {
    let (language, now) = (question.language, question.now);
    let age = forecast.made.map(|made| now.duration_since(made));
    let age = age.filter(|age| is_outdated || *age > STALE_AFTER);
    let now = now.to_zoned_datetime(forecast.zone.clone());
    let teller = Teller { forecast, question, now, is_stale: age.is_some() };
    let stale = age.map(|age| {
        // In English if that is what the rest will be in.
        let language = if language.can_say("weather.stale") { language } else { Language::ENGLISH };
        let ms = age.as_mins().max(1).saturating_mul(60_000);
        language.say("weather.stale", json!({"age": say::length(language, ms, 1)}))
    });
    let told = match &question.when {
        Some(when) => teller.of(when)?,
        None => teller.of_the_present()?,
    };
    Ok(Vec::from_iter(stale.into_iter().chain(told)).join(" "))
}

impl Teller<'_> {
    fn of_the_present(&self) -> Result<Vec<String>, Uncovered> {
        let (Forecast { present, felt, .. }, topic) = (self.forecast, self.question.topic);
        let today = || self.of(&When { period: Some(Period::RestOfDay), ..When::default() });
        let Some(degrees) = present.high else { return today() };
        let felt = felt.filter(|felt| (felt - degrees).abs() >= FEELS_DIFFERENT);
        let mut values = self.values(present);
        (values["degrees"], values["felt"]) = (whole(degrees).into(), felt.map(whole).into());
        values["is_past"] = self.is_stale.into();
        let say = |key| self.question.language.say(key, values.clone());
        Ok(match topic {
            None | Some(Topic::Temperature) => {
                let day = self.forecast.days.get(&self.now.date()).filter(|it| it.high.is_some());
                let rest = day
                    .map(|it| self.question.language.say("weather.rest_of_day", self.values(it)));
                [say("weather.now")].into_iter().chain(rest).collect()
            }
            Some(Topic::Wind) if present.wind_kmh.is_some() => vec![say("weather.wind")],
            Some(Topic::Humidity) if present.humidity.is_some() => vec![say("weather.humidity")],
            Some(_) => today().or_else(|Uncovered(why)| Ok(vec![say("weather.now"), why]))?,
        })
    }

    fn of(&self, when: &When) -> Result<Vec<String>, Uncovered> {
        let (language, today) = (self.question.language, self.now.date());
        let asked = when.span(&self.now).ok_or(Uncovered(language.line("times.no_such_day")))?;
        if asked.end <= self.now {
            return Err(Uncovered(language.line("weather.past")));
        }
        let left = Span { start: asked.start.clone().max(self.now.clone()), ..asked.clone() };
        let (first, mut last) = left.days();
        if left.end.duration_since(&left.start).as_hours() < 24 && asked.start.hour() > 1 {
            // A night is told as one, though it has two dates.
            last = first;
        } else if matches!(when.period, Some(Period::Coming(_))) && first < last {
            // A three-day forecast has three days.
            last = last.yesterday().unwrap_or(last);
        }
        let by_hours = (first == last).then(|| self.by_hours(when, &asked, &left)).flatten();
        let days = self.forecast.days.range(first..=last);
        let is_coarse = by_hours.is_none() && (when.clock.is_some() || !when.parts.is_empty());
        let mut stretches: Vec<_> =
            by_hours.map_or_else(|| days.map(|it| self.whole_day(it)).collect(), |it| vec![it]);
        if let Some(first) = stretches.first_mut().filter(|_| left.start == self.now) {
            first.is_wet_now = !self.is_stale && self.forecast.present.odds() == Some(Odds::Likely);
        }
        let end =
            self.forecast.days.last_key_value().map(|(date, _)| *date).filter(|it| *it >= today);
        let ends =
            language.say("weather.ends", json!({"last": end.map(|it| say::date(language, it))}));
        let told = match (&stretches[..], end.filter(|end| *end < last)) {
            ([], _) => return Err(Uncovered(ends)),
            ([_], _) if first == last => {
                let note = is_coarse.then(|| language.line("weather.whole_day"));
                note.into_iter().chain(self.told(&stretches, &stretches[0].when)).collect()
            }
            (_, Some(end)) => {
                let covered = Span::of_days(first, end, &self.now).unwrap_or(left);
                [self.told(&stretches, &say::span(language, today, &covered)), vec![ends]].concat()
            }
            _ => {
                let days = Span::of_days(first, last, &self.now).unwrap_or(left);
                self.told(&stretches, &say::span(language, today, &days))
            }
        };
        Ok(told)
    }

    /// None if the day as a whole says it better, or the forecast lacks these hours.
    fn by_hours(&self, when: &When, asked: &Span, left: &Span) -> Option<Stretch> {
        let (language, date) = (self.question.language, left.start.date());
        let is_the_day = when.period == Some(Period::RestOfDay)
            || Span::of_days(date, date, &self.now).as_ref() == Some(asked);
        let hours = self.forecast.hours_of(left)?;
        let wet = hours.iter().position(|(_, hour)| hour.odds() > Some(Odds::Dry));
        let wet_from =
            wet.filter(|at| *at > 0).map(|at| self.forecast.zone.to_datetime(hours[at].0));
        let wet_from = wet_from.map(|local| say::clock(language, local.time()));
        let mut outlook = Outlook::of_all(&Vec::from_iter(hours.iter().map(|(_, hour)| *hour)));
        let day = self.forecast.days.get(&date);
        outlook.uv = outlook.uv.or(day.and_then(|day| day.uv));
        // This morning's rain needs no umbrella, but its frost is still the day's low.
        let is_of_the_rest = date == self.now.date()
            && !matches!(self.question.topic, None | Some(Topic::Temperature));
        if let Some(day) = day.filter(|_| is_the_day && !is_of_the_rest) {
            outlook = Outlook { humidity: day.humidity.or(outlook.humidity), ..day.clone() };
        }
        let when = match is_the_day {
            true => self.day(date),
            false => say::span(language, self.now.date(), asked),
        };
        Some(Stretch { when, outlook, wet_from, is_wet_now: false })
    }

    fn whole_day(&self, (date, outlook): (&Date, &Outlook)) -> Stretch {
        Stretch {
            when: self.day(*date),
            outlook: outlook.clone(),
            wet_from: None,
            is_wet_now: false,
        }
    }

    /// "tomorrow", "on Friday", and with its date from a week on.
    fn day(&self, date: Date) -> String {
        let (language, today) = (self.question.language, self.now.date());
        match (date - today).get_days() {
            2..7 => language.say("weather.on_weekday", say::fields(date.into())),
            _ => say::day(language, today, date),
        }
    }
}
