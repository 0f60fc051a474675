//! The Jinja of the Transformers library, for which chat templates are written.

use std::sync::Arc;

use minijinja::{
    Environment, Error, ErrorKind, Value,
    syntax::SyntaxConfig,
    value::{Enumerator, Kwargs, Object},
};

pub fn environment() -> Result<Environment<'static>, Error> {
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    environment.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
    environment.add_function("raise_exception", |message: String| Err::<(), _>(refusal(message)));
    environment.add_function("strftime_now", |format: String| {
        jiff::fmt::strtime::format(format, &jiff::ZonedDateTime::now()).map_err(refusal)
    });
    environment.add_filter("tojson", |value: Value, options: Kwargs| {
        to_json(&value, options.get("indent")?)
    });
    environment.set_debug(false);
    Ok(environment)
}

pub fn refusal(reason: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, reason.to_string())
}

/// Transformers adds a `generation` block that marks text for training and renders as it is.
pub fn without_training_tags(source: &str) -> String {
    let mut source = source.to_owned();
    for open in ["{% ", "{%- "] {
        for (tag, plain) in [("generation ", "if true "), ("endgeneration ", "endif ")] {
            source = source.replace(&format!("{open}{tag}"), &format!("{open}{plain}"));
        }
    }
    source
}

/// Jinja's own escapes what is special in HTML, which a model would read as noise.
pub fn to_json(value: &Value, indent: Option<Value>) -> Result<String, Error> {
    let no_options = Kwargs::from_iter(Vec::<(String, Value)>::new());
    let escaped = minijinja::filters::tojson(value, indent, no_options)?.to_string();
    let restore = |text: String, mark: char| {
        text.replace(&format!("\\u{:04x}", mark as u32), &mark.to_string())
    };
    let pieces = escaped.split("\\\\").map(|piece| "<>&'".chars().fold(piece.into(), restore));
    Ok(Vec::from_iter(pieces).join("\\\\"))
}

pub fn from_json(json: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => ().into(),
        Json::Bool(value) => (*value).into(),
        Json::Number(number) => number.as_i64().map_or(number.as_f64().into(), Value::from),
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().map(from_json).collect(),
        Json::Object(fields) => Value::from_pairs(fields.iter().map(|(k, v)| (k, from_json(v)))),
    }
}

/// A map that keeps its order, since models learnt calls with the name first.
pub fn ordered(fields: impl Into<Vec<(&'static str, Value)>>) -> Value {
    Value::from_object(Ordered(fields.into()))
}

#[derive(Debug)]
struct Ordered(Vec<(&'static str, Value)>);

impl Object for Ordered {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let field = self.0.iter().find(|(name, _)| key.as_str() == Some(name));
        field.map(|(_, value)| value.clone())
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.0.iter().map(|&(name, _)| name.into()).collect())
    }
}
