//! Data from another's tool, as it is read out when no model words it.

use antiphon_language::{Language, times::say, words::of_name};
use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::TimeZone,
};
use serde_json::{Map, Value, json};

const MAX_ITEMS: usize = 5;
const MAX_FIELDS: usize = 8;
/// A field that a tool has written to be said, which stands for all the others.
const SPEECH: [&str; 2] = ["spoken", "speech"];
/// A key that ends in one of these is for a program.
const MACHINE: [&str; 12] =
    ["id", "ids", "uuid", "guid", "url", "uri", "href", "icon", "etag", "hash", "token", "dst"];
/// Keys that say nothing which their values do not.
const WRAPPERS: [&str; 14] = [
    "result", "results", "data", "value", "items", "content", "text", "message", "answer",
    "summary", "name", "title", "datetime", "timezone",
];

pub struct Readout {
    pub language: Language,
    /// A time in UTC is said as it is here.
    pub zone: TimeZone,
}

impl Readout {
    /// Empty if there is nothing in it for a listener.
    pub fn whole(&self, value: &Value) -> String {
        match value {
            Value::Array(items) if items.is_empty() => self.language.line("own.nothing"),
            Value::Object(fields) => match Vec::from_iter(audible(fields))[..] {
                [(key, only)] if is_a_wrapper(key) => self.whole(only),
                _ => self.fields(fields),
            },
            value => self.value(value),
        }
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Null => String::new(),
            Value::Bool(yes) => self.language.line(if *yes { "own.yes" } else { "own.no" }),
            Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
                Some(real) => rounded(real).replace('.', &self.language.line("common.point")),
                None => number.to_string(),
            },
            Value::String(text) => self.moment(text).unwrap_or_else(|| place_of_zone(text)),
            Value::Array(items) if items.is_empty() => self.language.line("own.none"),
            Value::Array(items) => self.items(items),
            Value::Object(fields) => self.fields(fields),
        }
    }

    fn items(&self, items: &[Value]) -> String {
        let mut said = Vec::from_iter(items.iter().take(MAX_ITEMS).map(|item| self.value(item)));
        said.retain(|item| !item.is_empty());
        let are_records = items.iter().any(Value::is_object);
        if items.len() > MAX_ITEMS {
            let key = if are_records { "own.more" } else { "own.and_more" };
            said.push(self.language.say(key, json!({"count": items.len() - MAX_ITEMS})));
        }
        if are_records { said.join(". ") } else { self.language.list(&said) }
    }

    fn fields(&self, fields: &Map<String, Value>) -> String {
        if let Some(words) = SPEECH.iter().find_map(|key| fields.get(*key)?.as_str()) {
            return words.into();
        }
        let has_a_date =
            fields.values().filter_map(Value::as_str).any(|it| self.moment(it).is_some());
        let is_said_anyway = |key: &str| has_a_date && matches!(key, "day_of_week" | "weekday");
        let mut kept = Vec::from_iter(audible(fields).filter(|(key, _)| !is_said_anyway(key)));
        // What a thing is called comes first.
        kept.sort_by_key(|(key, _)| !matches!(key.as_str(), "name" | "title"));
        let has_parts = kept.iter().any(|(_, value)| value.is_object() || value[0].is_object());
        let said = kept.into_iter().filter_map(|(key, value)| {
            let words = Some(self.value(value)).filter(|words| !words.is_empty())?;
            let is_bare = is_a_wrapper(key) && !value.is_number() && !value.is_boolean();
            Some(if is_bare { words } else { format!("{}: {words}", of_name(key).join(" ")) })
        });
        Vec::from_iter(said.take(MAX_FIELDS)).join(if has_parts { ". " } else { ", " })
    }

    /// A date or a time in ISO 8601, in words. One with an offset is said as it is there.
    fn moment(&self, text: &str) -> Option<String> {
        self.with_date_as(say::date, text)
    }

    /// The same with its year, for a call that is to be agreed to.
    pub fn exact_moment(&self, text: &str) -> Option<String> {
        self.with_date_as(say::full_date, text)
    }

    fn with_date_as(&self, say_date: fn(Language, Date) -> String, text: &str) -> Option<String> {
        // A bare number such as 20300304 is a date to the parser.
        text.get(4..5).filter(|dash| *dash == "-")?;
        if !text.contains(':') {
            return Some(say_date(self.language, text.parse::<Date>().ok()?));
        }
        let local = match text.parse::<DateTime>() {
            Ok(local) => local,
            Err(_) => self.zone.to_datetime(text.parse::<Timestamp>().ok()?),
        };
        let (date, time) = (local.date(), local.time());
        Some(format!("{}, {}", say_date(self.language, date), say::clock(self.language, time)))
    }
}

fn audible(fields: &Map<String, Value>) -> impl Iterator<Item = (&String, &Value)> {
    fields.iter().filter(|(key, value)| {
        let is_for_a_program = of_name(key).last().is_some_and(|it| MACHINE.contains(&&**it));
        // That it worked goes without saying. That it did not is always said.
        let is_all_well = match key.as_str() {
            "ok" | "success" => **value == true,
            "status" => **value == "ok" || **value == "success",
            _ => false,
        };
        let is_an_address =
            value.as_str().is_some_and(|it| it.contains("://") && !it.contains(' '));
        !(value.is_null() || is_for_a_program || is_an_address || is_all_well && fields.len() > 1)
    })
}

fn is_a_wrapper(key: &str) -> bool {
    WRAPPERS.contains(&key)
}

/// To two decimals, or three figures if it is small.
fn rounded(real: f64) -> String {
    let decimals =
        if real.abs() < 1.0 && real != 0.0 { 2 - real.abs().log10().floor() as i32 } else { 2 };
    let written = format!("{real:.*}", decimals.clamp(2, 12) as usize);
    written.trim_end_matches('0').trim_end_matches('.').into()
}

/// "New York" for `America/New_York`. Any other text is left as it is.
fn place_of_zone(text: &str) -> String {
    match text.rsplit_once('/') {
        Some((_, city)) if !text.contains(' ') && TimeZone::get(text).is_ok() => {
            city.replace('_', " ")
        }
        _ => text.into(),
    }
}

#[test]
fn data_is_read_out_without_what_is_for_a_program() {
    let zone = TimeZone::get("Europe/Paris").unwrap();
    let said =
        |code, value| Readout { language: Language::of(code), zone: zone.clone() }.whole(&value);
    let time = json!({"timezone": "America/New_York", "datetime": "2030-03-04T09:30:00-05:00",
        "day_of_week": "Monday", "is_dst": false});
    let buses = Vec::from_iter((1..=7).map(|n| json!({"route": n, "stop_id": "x9"})));
    for (value, english) in [
        (time, "Monday, March 4, 9:30 AM, New York"),
        (json!({"due": "2030-03-04T08:00:00Z"}), "due: Monday, March 4, 9:00 AM"),
        (json!({"ok": true, "result": 7.23456}), "7.23"),
        (json!({"success": false, "error": "No paper"}), "error: No paper, success: no"),
        (json!({"spoken": "Green bin.", "colour": "green"}), "Green bin."),
        (json!({"results": []}), "Nothing was found."),
        (json!({"rate": 0.006123, "code": "20300304"}), "code: 20300304, rate: 0.00612"),
        (json!({"age": 3, "name": "Rex", "photo": "http://x/y.png"}), "Rex, age: 3"),
        (json!([1, 2, 3, 4, 5, 6, 7]), "1, 2, 3, 4, 5 and 2 more"),
        (buses.into(), "route: 1. route: 2. route: 3. route: 4. route: 5. And 2 more."),
        (json!({"id": 7}), ""),
    ] {
        assert_eq!(said("en", value), english);
    }
    assert_eq!(said("de", json!({"voll": true, "kilo": 2.5})), "kilo: 2,5, voll: ja");
}
