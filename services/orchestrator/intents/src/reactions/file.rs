//! Reading `reactions.yaml`.

use antiphon_messages::conversation_event::Reaction;
use regex::Regex;
use serde_norway::Value;

use super::{
    error::{MAX_LABEL_BYTES, MAX_LABELS, MAX_REACTIONS, ReactionFault, ReactionsError},
    rules::{Reactions, Rule, Trigger, fold},
};

impl Reactions {
    pub fn parse(yaml: &str) -> Result<Self, ReactionsError> {
        // Text copied from a web page is indented with no-break spaces.
        let yaml = yaml.replace('\u{a0}', " ");
        let mut file: Value = serde_norway::from_str(&yaml).map_err(ReactionsError::Syntax)?;
        file.apply_merge().map_err(ReactionsError::Merge)?;
        let entries = match file {
            Value::Null => Vec::new(),
            Value::Sequence(entries) if entries.len() <= MAX_REACTIONS => entries,
            Value::Sequence(_) => return Err(ReactionsError::TooMany),
            _ => return Err(ReactionsError::NotAList),
        };
        let mut reactions = Self::default();
        for (index, entry) in entries.iter().enumerate() {
            reactions.add(entry).map_err(|fault| ReactionsError::Faulty {
                number: index + 1,
                name: scalar(&entry["name"]),
                fault,
            })?;
        }
        Ok(reactions)
    }

    fn add(&mut self, entry: &Value) -> Result<(), ReactionFault> {
        fields(entry, &["name", "callback", "trigger", "params", "repeatable"])?;
        let name = scalar(&entry["name"]).ok_or(ReactionFault::Nameless)?;
        if self.rules.iter().any(|rule| rule.event.name == name) {
            return Err(ReactionFault::NameTaken);
        }
        let params_json = match &entry["params"] {
            Value::Null => Some("{}".into()),
            params => serde_json::to_string(params).ok().filter(|_| params.is_mapping()),
        };
        let params_json = params_json.ok_or(ReactionFault::BadParams)?;
        let is_repeatable =
            match scalar(&entry["repeatable"]).map(|text| text.to_lowercase()).as_deref() {
                Some("true" | "yes" | "on") => true,
                None | Some("false" | "no" | "off") => false,
                _ => return Err(ReactionFault::BadRepeatable),
            };
        let callback = scalar(&entry["callback"]).unwrap_or_default();
        let event = Reaction { name, callback, params_json, ..Reaction::default() };
        let trigger = self.trigger(&entry["trigger"])?;
        self.rules.push(Rule { event, trigger, is_repeatable });
        Ok(())
    }

    fn trigger(&mut self, trigger: &Value) -> Result<Trigger, ReactionFault> {
        if trigger.is_null() {
            return Err(ReactionFault::EmptyTrigger);
        }
        fields(trigger, &["words", "entities", "all"])?;
        let texts = |key: &'static str| {
            let texts: Option<Vec<_>> = list(&trigger[key]).iter().map(scalar).collect();
            texts.ok_or(ReactionFault::NotAWord { key })
        };
        let words = texts("words")?;
        let entities = texts("entities")?;
        for label in &entities {
            if !self.labels.contains(label) {
                self.labels.push(label.clone());
            }
            if label.len() > MAX_LABEL_BYTES || self.labels.len() > MAX_LABELS {
                return Err(ReactionFault::TooManyLabels);
            }
        }
        let all = list(&trigger["all"]).iter().map(|part| self.trigger(part));
        let all = all.collect::<Result<Vec<_>, _>>()?;
        if words.is_empty() && entities.is_empty() && all.is_empty() {
            return Err(ReactionFault::EmptyTrigger);
        }
        let patterns = words.iter().map(|word| pattern(word)).collect::<Result<Vec<_>, _>>()?;
        let words = (!words.is_empty()).then(|| Regex::new(&patterns.join("|"))).transpose();
        let words = words.map_err(|_| ReactionFault::TooManyWords)?;
        Ok(Trigger { words, entities, all })
    }
}

/// It takes whole words. A `*` is no punctuation, so `fold` keeps it.
fn pattern(word: &str) -> Result<String, ReactionFault> {
    let plain = regex::escape(&fold(word, "?").join("  "));
    if plain.is_empty() {
        return Err(ReactionFault::Unsayable(word.into()));
    }
    Ok(format!(" {} ", plain.replace(r"\*", "[^ ]*").replace(r"\?", "[^ ]")))
}

fn fields(value: &Value, known: &'static [&'static str]) -> Result<(), ReactionFault> {
    let mapping = value.as_mapping().ok_or(ReactionFault::NotAMapping { known })?;
    let mut keys = mapping.keys().map(|key| scalar(key).unwrap_or_default());
    match keys.find(|key| !known.contains(&&**key)) {
        Some(key) => Err(ReactionFault::UnknownKey { key, known }),
        None => Ok(()),
    }
}

/// One entry may stand for a list of one.
fn list(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Sequence(entries) => entries,
        one => std::slice::from_ref(one),
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => None,
    }
}
