//! A schema's limit, named as a person would name it.

use antiphon_language::{Language, times::say::length, wording::of_value, words::of_name};
use boon::{ErrorKind, InstanceToken, ValidationError};
use serde_json::{Number, Value, json};

/// More choices than this are not read out.
const MOST_NAMED: usize = 10;

/// What an argument has to be.
#[derive(Debug)]
pub struct Limit {
    reply: &'static str,
    argument: String,
    values: Value,
}

impl Limit {
    pub(crate) fn missing(argument: &str) -> Self {
        Self { reply: "tools.missing", argument: argument.into(), values: json!({}) }
    }

    /// None for a fault that is no limit, and that the user could not mend.
    pub(crate) fn of(fault: &ValidationError) -> Option<Self> {
        if let ErrorKind::Required { want } = &fault.kind {
            return want.first().map(|argument| Self::missing(argument));
        }
        let argument = fault.instance_location.tokens.iter().rev().find_map(|it| match it {
            InstanceToken::Prop(name) => Some(name.to_string()),
            InstanceToken::Item(_) => None,
        })?;
        let bound = |relation: &str, limit: &Number| match limit.as_f64() {
            Some(seconds @ 1.0..=1e12) if of_name(&argument).iter().any(|it| it == "seconds") => {
                ("tools.time_bound", json!({"relation": relation, "ms": (seconds * 1e3) as i64}))
            }
            _ => ("tools.bound", json!({"relation": relation, "limit": limit.to_string()})),
        };
        let (reply, values) = match &fault.kind {
            ErrorKind::Maximum { want, .. } => bound("at_most", want),
            ErrorKind::Minimum { want, .. } => bound("at_least", want),
            ErrorKind::ExclusiveMaximum { want, .. } => bound("under", want),
            ErrorKind::ExclusiveMinimum { want, .. } => bound("over", want),
            ErrorKind::MaxLength { want, .. } => ("tools.too_long", json!({"limit": want})),
            ErrorKind::MinLength { got: 0, .. } | ErrorKind::MinItems { got: 0, .. } => {
                return Some(Self::missing(&argument));
            }
            ErrorKind::MinLength { want, .. } => ("tools.too_short", json!({"limit": want})),
            ErrorKind::MaxItems { want, .. } => ("tools.too_many_items", json!({"limit": want})),
            ErrorKind::MinItems { want, .. } => ("tools.too_few_items", json!({"limit": want})),
            ErrorKind::Enum { want } if want.len() <= MOST_NAMED => {
                let choices = want.iter().map(|choice| of_value(choice).replace(['_', '.'], " "));
                ("tools.choices", json!({"choices": Vec::from_iter(choices)}))
            }
            ErrorKind::Enum { .. } => ("tools.no_such_choice", json!({})),
            _ => return None,
        };
        Some(Self { reply, argument, values })
    }

    pub(crate) fn said_in(&self, language: Language) -> String {
        let mut values = self.values.clone();
        let name = of_name(&self.argument).join(" ");
        values["name"] = language.say("tools.argument", json!({"name": name})).into();
        if let Some(ms) = values["ms"].as_i64() {
            values["length"] = length(language, ms, usize::MAX).into();
        }
        language.say(self.reply, values)
    }
}
