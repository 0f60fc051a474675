//! A number, a time or a colour in words, as its class and its unit demand.

use antiphon_language::{
    times::say,
    wording::{brief, of_value},
};
use antiphon_tools::Entity;
use jiff::{
    Timestamp,
    civil::{Date, DateTime, Time},
};
use serde_json::{Value, json};

use super::Teller;
use crate::house::entity::PRECISION;

const VALUE_CHARS: usize = 200;
const MAX_PLACES: i32 = 4;
const LENGTH_UNITS: usize = 2;
const SECONDS_IN: [(&str, f64); 5] =
    [("s", 1.0), ("min", 60.0), ("h", 3600.0), ("d", 86_400.0), ("w", 604_800.0)];
/// Other ways to write the units that the packs have.
const SYMBOLS: [(&str, &str); 9] = [
    ("°C", "°"),
    ("°F", "°"),
    ("€", "EUR"),
    ("$", "USD"),
    ("£", "GBP"),
    ("R$", "BRL"),
    ("mph", "mi/h"),
    ("µg", "μg"),
    ("dBA", "dB"),
];
/// Each holds up to this hue.
const HUES: [(f64, &str); 8] = [
    (15.0, "red"),
    (45.0, "orange"),
    (70.0, "yellow"),
    (160.0, "green"),
    (195.0, "turquoise"),
    (260.0, "blue"),
    (310.0, "purple"),
    (350.0, "pink"),
];
const PALE_BELOW: f64 = 15.0;

impl Teller {
    fn amount(&self, number: f64, unit: &str) -> String {
        self.exactly(rounded(number, unit), unit)
    }

    pub(super) fn exactly(&self, number: f64, unit: &str) -> String {
        let seconds = SECONDS_IN.iter().find(|(symbol, _)| *symbol == unit);
        match seconds.map(|(_, each)| number * each) {
            Some(seconds @ 1.0..) => self.length(seconds),
            _ if unit.is_empty() => self.digits(number),
            _ => {
                let (unit, per) = plain(unit).split_once('/').unwrap_or((plain(unit), ""));
                let amount = format!("{} {}", self.digits(number), self.unit(unit, number));
                match per {
                    "" => amount,
                    _ => self.say("per", json!({"amount": amount, "unit": self.unit(per, 1.0)})),
                }
            }
        }
    }

    pub(super) fn length(&self, seconds: f64) -> String {
        say::length(self.language, (seconds.round() * 1000.0) as _, LENGTH_UNITS)
    }

    /// A timestamp by the caller's clock, a date, or a time of day.
    pub(super) fn moment(&self, text: &str) -> Option<String> {
        // The parsers also take bare digits, such as a serial number.
        let (has_date, has_time) = (text.get(4..5) == Some("-"), text.contains(':'));
        let today = self.zone.to_datetime(self.now).date();
        Some(match (has_date, has_time) {
            (true, true) => {
                let local = text.parse::<Timestamp>().map(|it| self.zone.to_datetime(it));
                let local = local.or_else(|_| text.parse::<DateTime>()).ok()?;
                match local.year() == today.year() {
                    true => say::day_and_time(self.language, today, local),
                    false => {
                        let time = say::clock(self.language, local.time());
                        format!("{}, {time}", say::full_date(self.language, local.date()))
                    }
                }
            }
            (true, false) => match text.parse::<Date>().ok()? {
                date if date.year() == today.year() => say::date(self.language, date),
                date => say::full_date(self.language, date),
            },
            (false, _) => return None,
        })
    }

    /// Only a thing that is known to hold one, since "01:30:00" may also be a length.
    pub(super) fn time_of_day(&self, entity: &Entity) -> Option<String> {
        let is_one = ["time", "input_datetime"].contains(&entity.domain());
        Some(say::clock(self.language, entity.state.parse::<Time>().ok().filter(|_| is_one)?))
    }

    pub(super) fn attribute(&self, entity: &Entity, key: &str) -> Option<String> {
        let value = entity.attributes.get(key).filter(|value| !value.is_null())?;
        let Some(number) = value.as_f64() else {
            let color = (key == "hs_color").then(|| self.color(entity, value)).flatten();
            let moment = || self.moment(value.as_str()?);
            return color.or_else(moment).or_else(|| Some(text(&of_value(value))));
        };
        Some(match key.strip_prefix("current_").unwrap_or(key) {
            // A light that is on is not at 0 percent.
            "brightness" => self.amount((number / 2.55).round().max(number.min(1.0)), "%"),
            "volume_level" => self.amount((number * 100.0).round(), "%"),
            "battery_level" | "humidity" | "percentage" | "position" => self.amount(number, "%"),
            "temperature" | "target_temp_low" | "target_temp_high" => self.amount(number, "°"),
            "color_temp_kelvin" => self.amount(number, "K"),
            _ => self.amount(number, entity.text(&format!("{key}_unit")).unwrap_or_default()),
        })
    }

    fn color(&self, light: &Entity, hue_and_saturation: &Value) -> Option<String> {
        let (hue, saturation) = (hue_and_saturation[0].as_f64()?, hue_and_saturation[1].as_f64()?);
        let name = match saturation < PALE_BELOW || light.text("color_mode") == Some("color_temp") {
            true => "white",
            false => HUES.iter().find(|(most, _)| hue < *most).map_or("red", |(_, name)| name),
        };
        self.words.colors.get(name).cloned()
    }

    pub(super) fn digits(&self, number: f64) -> String {
        let digits = number.abs().to_string().replace('.', &self.language.line("common.point"));
        if number < 0.0 { self.say("minus", json!({"number": digits})) } else { digits }
    }

    fn unit<'a>(&'a self, symbol: &'a str, number: f64) -> &'a str {
        let forms = self.words.units.get(plain(symbol)).map_or(&[][..], Vec::as_slice);
        let form = if number.abs() == 1.0 { forms.first() } else { forms.last() };
        form.map_or(symbol, String::as_str)
    }
}

/// A state that is a number, with as many decimals as Home Assistant shows, unless that makes it 0.
pub fn shown(entity: &Entity) -> Option<f64> {
    let number = entity.state.parse().ok().filter(|it: &f64| it.is_finite())?;
    let unit = entity.text("unit_of_measurement").unwrap_or_default();
    let shown = entity.number(PRECISION).map(|places| to_places(number, places as i32));
    Some(shown.filter(|shown| *shown != 0.0).unwrap_or_else(|| rounded(number, unit)))
}

pub fn text(text: &str) -> String {
    brief(text, VALUE_CHARS)
}

fn plain(unit: &str) -> &str {
    SYMBOLS.iter().find(|(symbol, _)| *symbol == unit).map_or(unit, |(_, plain)| plain)
}

/// A small amount keeps its first digits, and money its cents.
fn rounded(number: f64, unit: &str) -> f64 {
    let unit = plain(unit.split('/').next().unwrap_or_default());
    let is_money = unit.len() == 3 && unit.bytes().all(|byte| byte.is_ascii_uppercase());
    let places = match number.abs() {
        // It may be a version or a number in a series. A length of time is rounded as it is said.
        1.0.. if unit.is_empty() => MAX_PLACES,
        1.0.. if SECONDS_IN.iter().any(|(symbol, _)| *symbol == unit) => MAX_PLACES,
        _ if ["°", "%"].contains(&unit) => 1,
        size @ 1e-9..1.0 => 2 + i32::from(is_money) - size.log10().floor() as i32,
        size => 1 + i32::from(is_money || size < 10.0),
    };
    to_places(number, places)
}

pub fn to_places(number: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places.clamp(0, 12));
    // Adding zero turns a rounded -0 into 0.
    (number * scale).round() / scale + 0.0
}
