//! The sentences that answer each topic.

use serde_json::{Value, json};

use super::{
    answer::{Stretch, Teller, Topic},
    forecast::{Forecast, Odds, Outlook},
    station::{KM_IN_A_MILE, MM_IN_AN_INCH},
};

const WORTH_TELLING_PERCENT: f64 = 20.0;
/// More days than this are summed up.
const TOLD_ONE_BY_ONE: usize = 3;
/// In Celsius, the warmth below which each is advised.
const CLOTHES: [(f64, &str); 3] = [(8.0, "coat"), (16.0, "jacket"), (22.0, "none")];
/// In km/h: the ends of forces 3 and 5.
const WINDS: [(f64, &str); 2] = [(20.0, "light"), (39.0, "moderate")];

impl Teller<'_> {
    /// `when` is all of the stretches together.
    pub fn told(&self, stretches: &[Stretch], when: &str) -> Vec<String> {
        let (language, topic) = (self.question.language, self.question.topic);
        let outlooks = Vec::from_iter(stretches.iter().map(|it| &it.outlook));
        let all = Outlook::of_all(&outlooks);
        let mut values = self.values(&all);
        values["when"] = when.into();
        let is_wet_now = stretches[0].is_wet_now;
        let said = |key, values: &Value| language.say(key, values.clone());
        let temperatures = || {
            let mut values = values.clone();
            (values["sky"], values["chance"]) = (Value::Null, Value::Null);
            said("weather.day", &values)
        };
        let told = match topic {
            None if stretches.len() <= TOLD_ONE_BY_ONE => all.high.map(|_| {
                let each = stretches.iter().filter(|it| it.outlook.high.is_some()).enumerate();
                Vec::from_iter(each.map(|(at, it)| {
                    let mut values = self.values(&it.outlook);
                    values["when"] = it.when.clone().into();
                    values["place"] = self.question.place.clone().filter(|_| at == 0).into();
                    said("weather.day", &values)
                }))
            }),
            None => all.high.map(|_| {
                let mut values = values.clone();
                let lowest_high = outlooks.iter().filter_map(|it| it.high).reduce(f64::min);
                values["sky"] = Outlook::usual_sky(&outlooks).into();
                values["lowest_high"] = lowest_high.map(whole).into();
                [vec![said("weather.days", &values)], self.wet(stretches, when, None)].concat()
            }),
            Some(Topic::Rain | Topic::Snow) => {
                all.odds().map(|_| self.wet(stretches, when, self.question.place.as_deref()))
            }
            Some(Topic::Umbrella) => all.odds().map(|odds| {
                let odds = if is_wet_now { Odds::Likely } else { odds };
                let advice =
                    said("weather.umbrella", &json!({"odds": odds, "is_wet_now": is_wet_now}));
                [vec![advice], self.wet(stretches, when, self.question.place.as_deref())].concat()
            }),
            Some(Topic::Coat) => self.clothes(&outlooks).map(|clothes| {
                let advice = said("weather.clothes", &json!({"clothes": clothes}));
                let wet = (all.odds() > Some(Odds::Dry)).then(|| self.wet(stretches, when, None));
                [vec![advice, temperatures()], wet.unwrap_or_default()].concat()
            }),
            Some(Topic::Wind) => all.wind_kmh.map(|_| vec![said("weather.wind", &values)]),
            Some(Topic::Humidity) => all.humidity.map(|_| vec![said("weather.humidity", &values)]),
            Some(Topic::Uv) => all.uv.map(|_| vec![said("weather.uv", &values)]),
            Some(_) => all.high.map(|_| vec![temperatures()]),
        };
        told.unwrap_or_else(|| vec![language.line("weather.no_figure")])
    }

    /// When it is likely to rain or snow, and when it may.
    fn wet(&self, stretches: &[Stretch], when: &str, place: Option<&str>) -> Vec<String> {
        let (language, of_snow) =
            (self.question.language, self.question.topic == Some(Topic::Snow));
        let kinds = [false, true].into_iter().filter(|is_snow| *is_snow || !of_snow);
        let groups = kinds.flat_map(|is_snow| [(is_snow, Odds::Likely), (is_snow, Odds::Possible)]);
        let (present, mut told) = (&self.forecast.present, Vec::new());
        let is_falling = stretches[0].is_wet_now && (present.is_snow() || !of_snow);
        for (is_snow, odds) in groups {
            let fits =
                |it: &&Stretch| (it.outlook.is_snow(), it.outlook.odds()) == (is_snow, Some(odds));
            let whens = Vec::from_iter(stretches.iter().filter(fits).map(|it| it.when.clone()));
            let mut values = json!({});
            if let [only] = stretches {
                values = self.values(&only.outlook);
                values["from"] = only.wet_from.clone().into();
            }
            (values["is_snow"], values["odds"]) = (is_snow.into(), json!(odds));
            values["place"] = place.filter(|_| told.is_empty()).into();
            values["when"] = language.list(&whens).into();
            told.extend((!whens.is_empty()).then(|| language.say("weather.wet", values)));
        }
        if told.is_empty() && stretches.iter().any(|it| it.outlook.odds().is_some()) {
            let values = json!({"is_snow": of_snow, "when": when, "place": place});
            told.push(
                language.say(if is_falling { "weather.drying" } else { "weather.dry" }, values),
            );
        }
        let is_asked = matches!(self.question.topic, Some(Topic::Rain | Topic::Snow));
        if let Some(degrees) = present.high.filter(|_| is_falling && is_asked) {
            let now = json!({"sky": present.sky, "degrees": whole(degrees), "felt": null});
            told.insert(0, language.say("weather.now", now));
        }
        told
    }

    /// For the coldest of them. Few people are out at a day's low.
    fn clothes(&self, outlooks: &[&Outlook]) -> Option<&'static str> {
        let warmth = |it: &&Outlook| Some((it.low.or(it.high)? + it.high?) / 2.0);
        let least = outlooks.iter().filter_map(warmth).reduce(f64::min)?;
        let celsius = if self.forecast.is_fahrenheit { (least - 32.0) / 1.8 } else { least };
        Some(CLOTHES.into_iter().find(|(below, _)| celsius < *below).map_or("light", |it| it.1))
    }

    /// For any reply.
    pub fn values(&self, outlook: &Outlook) -> Value {
        let Forecast { in_miles, in_inches, .. } = *self.forecast;
        let amount = outlook.rain_mm.filter(|_| !outlook.is_snow()).map(|mm| match in_inches {
            true => (mm / MM_IN_AN_INCH * 10.0).round() / 10.0,
            false => mm.round(),
        });
        let force =
            |kmh| WINDS.into_iter().find(|(below, _)| kmh < *below).map_or("strong", |it| it.1);
        json!({
            "place": self.question.place, "sky": outlook.sky, "is_snow": outlook.is_snow(),
            "low": outlook.low.map(whole), "high": outlook.high.map(whole),
            "chance": outlook.chance.filter(|it| *it >= WORTH_TELLING_PERCENT).map(whole),
            "amount": amount.filter(|it| *it > 0.0).map(|it| it.to_string()), "in_inches": in_inches,
            "speed": outlook.wind_kmh.map(|kmh| whole(if in_miles { kmh / KM_IN_A_MILE } else { kmh })),
            "in_miles": in_miles, "force": outlook.wind_kmh.map(force),
            "humidity": outlook.humidity.map(whole), "uv": outlook.uv.map(whole),
        })
    }
}

pub fn whole(number: f64) -> i64 {
    number.round() as i64
}
