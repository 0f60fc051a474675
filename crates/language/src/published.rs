//! What others publish for a language: Home Assistant's sentences and replies, and Unicode's rules
//! for number words. They are downloaded like models.

use std::{
    collections::HashMap,
    fs,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use minijinja::{Environment, ErrorKind, value::Rest};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{
    Language, PerLanguage,
    grammar::{Grammar, Source},
};

/// Their names in the catalogue, which are also those of their folders.
pub const SENTENCES: &str = "home-assistant-intents";
pub const NUMBER_WORDS: &str = "unicode-rbnf";
/// Where a code has no file of its own.
const STAND_INS: [(&str, &str); 4] =
    [("zh", "zh-cn"), ("zh-hant", "zh-tw"), ("nb", "no"), ("yue", "zh-hk")];

static MODELS: OnceLock<PathBuf> = OnceLock::new();

/// Names the model folder, once they have been verified in it. Until then nothing is published.
pub fn find_in(models: PathBuf) {
    MODELS.get_or_init(|| models);
}

/// The names, without an ending, that a language's file may have. The best is first.
pub fn file_stems(language: Language) -> impl Iterator<Item = String> {
    [language, language.base()].into_iter().flat_map(|language| {
        let stand_in = STAND_INS.iter().find(|(code, _)| *code == language.code());
        [language.to_string()].into_iter().chain(stand_in.map(|(_, it)| it.to_string()))
    })
}

pub(crate) fn read(set: &str, language: Language, ending: &str) -> Option<String> {
    let folder = MODELS.get()?.join(set);
    file_stems(language)
        .find_map(|stem| fs::read_to_string(folder.join(format!("{stem}.{ending}"))).ok())
}

/// Home Assistant's, for one language.
pub struct Published {
    pub grammar: Grammar,
    responses: Responses,
}

#[derive(Deserialize)]
struct File {
    #[serde(flatten)]
    sentences: Source,
    responses: Responses,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Responses {
    errors: HashMap<String, String>,
    intents: HashMap<String, HashMap<String, String>>,
}

impl Published {
    /// None if Home Assistant lacks the language, or its sentences have not been fetched.
    pub fn of(language: Language) -> Option<Arc<Self>> {
        static KEPT: PerLanguage<Published> = PerLanguage::new();
        KEPT.try_get(language, || {
            let file: File = serde_json::from_str(&read(SENTENCES, language, "json")?).ok()?;
            Some(Self { grammar: Grammar::forgiving(&file.sentences), responses: file.responses })
        })
    }

    /// Such as `no_entity`, which takes `entity`.
    pub fn error(&self, key: &str, values: Value) -> Option<String> {
        render(self.responses.errors.get(key)?, values)
    }

    /// The reply that a sentence names. `slots` are as they were said.
    pub fn reply(&self, intent: &str, key: &str, slots: Map<String, Value>) -> Option<Reply> {
        Some(Reply { template: self.responses.intents.get(intent)?.get(key)?.clone(), slots })
    }
}

/// Home Assistant's words for one request, to be said once it has been carried out.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    template: String,
    slots: Map<String, Value>,
}

impl Reply {
    /// `results` is an object with what its templates read, such as `state` and `query`. Its own
    /// `slots` are added to those that were said.
    pub fn render(&self, mut results: Value) -> Option<String> {
        let mut slots = self.slots.clone();
        slots.extend(results["slots"].as_object().cloned().unwrap_or_default());
        results["slots"] = slots.into();
        render(&self.template, results)
    }
}

fn render(template: &str, values: Value) -> Option<String> {
    let mut jinja = Environment::new();
    jinja.set_unknown_method_callback(|state, value, method, arguments| match method {
        "is_integer" => Ok(value.to_string().parse().is_ok_and(|it: f64| it.fract() == 0.0).into()),
        // A date is a map here, which has the result under this key.
        "weekday" => value.get_attr("weekday()"),
        _ => minijinja_contrib::pycompat::unknown_method_callback(state, value, method, arguments),
    });
    // Its templates ask this only of the thing that the reply is about.
    let attributes = values["state"]["attributes"].clone();
    jinja.add_function("state_attr", move |_id: minijinja::Value, name: String| {
        minijinja::Value::from(minijinja::value::Serde(&attributes[name]))
    });
    jinja.add_filter("float", |value, rest| converted(value, rest, Into::into));
    jinja.add_filter("int", |value, rest| converted(value, rest, |it| (it as i64).into()));
    jinja.add_filter("round", rounded);
    // Python's Jinja allows a colon at the end of a tag.
    let template = template.replace(": %}", " %}").replace("(default=", "(");
    let words = jinja.render_str(&template, minijinja::value::Serde(values));
    let words =
        words.inspect_err(|error| tracing::warn!("a Home Assistant reply: {error}")).ok()?;
    Some(Vec::from_iter(words.split_whitespace()).join(" ")).filter(|words| !words.is_empty())
}

/// Home Assistant's filters take a number as text too, and a default for what is none.
fn converted(
    value: minijinja::Value,
    default: Rest<minijinja::Value>,
    convert: fn(f64) -> minijinja::Value,
) -> Result<minijinja::Value, minijinja::Error> {
    let number = value.to_string().trim().parse().ok().filter(|it: &f64| it.is_finite());
    number
        .map(convert)
        .or_else(|| default.first().cloned())
        .ok_or(ErrorKind::InvalidOperation.into())
}

fn rounded(
    value: minijinja::Value,
    places: Option<i32>,
) -> Result<minijinja::Value, minijinja::Error> {
    let number: f64 = value.to_string().trim().parse().or(Err(ErrorKind::InvalidOperation))?;
    Ok(match places.unwrap_or(0) {
        0 => (number.round() as i64).into(),
        places => ((number * 10f64.powi(places)).round() / 10f64.powi(places)).into(),
    })
}
