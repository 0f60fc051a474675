//! The settings that can be changed at run time. None of them says where a key is sent, or moves a
//! provider that the user's file lists.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{
    Config, ConfigError, PROFILE_FIELDS, SERVER_FIELD, added,
    check::{Fault, check},
};

pub const STAGES: [&str; 3] = ["asr", "llm", "tts"];

/// Each stands for that field of the stage's provider.
pub const PROVIDER_KEYS: [&str; 4] = ["asr.model", "llm.model", "tts.model", "tts.voice"];

/// With [`NAMED_KEYS`], and the provider's own keys.
pub const LIVE_KEYS: [&str; 22] = [
    "asr.provider",
    "conversation.affect",
    "conversation.background",
    "conversation.brevity",
    "conversation.date",
    "conversation.instructions",
    "conversation.language",
    "conversation.max_sentences",
    "conversation.max_stream_s",
    "conversation.max_tokens",
    "conversation.parrot",
    "conversation.persona",
    "conversation.place",
    "llm.provider",
    "speech.rate",
    "speech.style",
    "tools.pages.enabled",
    "tools.weather.enabled",
    "tools.weather.units",
    "tts.provider",
    "vocabulary.words",
    "wake.phrase",
];

const NAMED_KEYS: [&str; 4] =
    ["personas.NAME", "devices.NAME.FIELD", "tools.enabled.NAME", "STAGE.providers.NAME.server"];

const MAX_NAME_CHARS: usize = 64;
const MAX_CHOICE_CHARS: usize = 1024;
const MAX_PHRASE_CHARS: usize = 100;

impl Config {
    /// With these values, as a person would type them, if they all suit it.
    pub fn changed<'a>(
        &self,
        changes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, ConfigError> {
        let mut config = self.clone();
        for (key, text) in definitions_first(changes) {
            config = config.with(key, text.trim())?;
        }
        check(&config)
            .map_err(|Fault { key, problem }| ConfigError(format!("`{key}` {problem}")))?;
        Ok(config)
    }

    /// With those of the values that suit it. Another host's file may list other providers.
    pub fn overridden(&self, values: &BTreeMap<String, String>) -> Self {
        // In reverse, a provider's model comes before its choice.
        let values = definitions_first(values.iter().rev().map(|(key, text)| (&**key, &**text)));
        values
            .into_iter()
            .fold(self.clone(), |config, change| config.changed([change]).unwrap_or(config))
    }

    /// The value of a live setting, by its full key.
    pub fn live_value(&self, key: &str) -> Option<Value> {
        let root = self.tree();
        live_path(key).ok()?.iter().try_fold(&root, |value, part| value.get(part)).cloned()
    }

    fn with(&self, key: &str, text: &str) -> Result<Self, ConfigError> {
        let (path, mut root) = (live_path(key)?, self.tree());
        let wrong = |fix: &str| ConfigError(format!("`{key}` cannot be \"{text:.64}\"; {fix}"));
        if let [stage, "providers", name, SERVER_FIELD] = path[..] {
            let slot = &mut root[stage]["providers"][name];
            *slot = added::section(stage, text, slot).map_err(|fix| wrong(&fix.to_string()))?;
            return serde_json::from_value(root).map_err(|error| wrong(&error.to_string()));
        }
        if let [stage, "providers", name, _] = path[..]
            && root[stage]["providers"].get(name).is_none()
        {
            return Err(ConfigError(format!("there is no [{stage}.providers.{name}] section")));
        }
        let is_choice = STAGES.contains(&path[0]);
        if is_choice && (text.len() > MAX_CHOICE_CHARS || text.contains(char::is_control)) {
            return Err(wrong(&format!("give one line of at most {MAX_CHOICE_CHARS} bytes")));
        }
        let is_phrase = matches!(path[..], ["wake", _] | ["devices", _, "room" | "wake_phrase"]);
        let is_words = text.contains(char::is_alphanumeric) && !text.contains(char::is_control);
        if is_phrase && !text.is_empty() && (!is_words || text.chars().count() > MAX_PHRASE_CHARS) {
            return Err(wrong(&format!("give a few words, of {MAX_PHRASE_CHARS} letters at most")));
        }
        let slot = path.iter().fold(&mut root, |value, part| &mut value[part]);
        // What is unset shows no type.
        match path[..] {
            ["tools", "enabled", _] | ["devices", _, "announcements"] => *slot = true.into(),
            ["devices", _, "gain"] => *slot = 1.0.into(),
            _ => {}
        }
        let is_code = matches!(path[..], ["conversation", "affect"] | ["tools", ..]);
        *slot = match (&*slot, &*text.to_lowercase()) {
            (Value::Bool(_), "true" | "on" | "yes") => true.into(),
            (Value::Bool(_), "false" | "off" | "no") => false.into(),
            (Value::Bool(_), _) => return Err(wrong("use on or off")),
            (Value::Number(usual), _) if usual.is_f64() => {
                let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
                number.ok_or_else(|| wrong("use a number such as 1.25"))?.into()
            }
            (Value::Number(_), _) => {
                text.parse::<u32>().map_err(|_| wrong("use a whole number"))?.into()
            }
            (_, lower) if is_code => lower.into(),
            _ => text.into(),
        };
        serde_json::from_value(root).map_err(|error| wrong(&error.to_string()))
    }

    /// By way of text, so that a rate of 1.1 is not shown as 1.100000023841858.
    pub(crate) fn tree(&self) -> Value {
        let text = serde_json::to_string(self).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }
}

/// Personas and added providers come before the settings that name them.
fn definitions_first<'a>(
    changes: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Vec<(&'a str, &'a str)> {
    let defines = |key: &str| {
        matches!(live_path(key).as_deref(), Ok(["personas", _] | [_, "providers", _, SERVER_FIELD]))
    };
    let mut changes = Vec::from_iter(changes);
    changes.sort_by_key(|(key, _)| !defines(key));
    changes
}

/// The parts of a live setting's full key. A provider's or a device's name may have dots in it.
pub fn live_path(key: &str) -> Result<Vec<&str>, ConfigError> {
    if LIVE_KEYS.contains(&key) {
        return Ok(key.split('.').collect());
    }
    if let Some(name) = key.strip_prefix("personas.") {
        let plain = name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
        if plain && name == name.trim() && (1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            return Ok(vec!["personas", name]);
        }
        let fix = format!("use 1 to {MAX_NAME_CHARS} letters, digits, spaces or hyphens");
        return Err(ConfigError(format!("\"{name:.64}\" cannot name a persona; {fix}")));
    }
    let is_name = |name: &str| {
        (1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !name.contains(char::is_control)
    };
    if let Some(rest) = key.strip_prefix("devices.") {
        return match rest.rsplit_once('.') {
            Some((name, field)) if is_name(name) && PROFILE_FIELDS.contains(&field) => {
                Ok(vec!["devices", name, field])
            }
            _ => Err(ConfigError(format!(
                "`{key:.100}` is no part of a profile; after `devices.` give a name of 1 to \
                 {MAX_NAME_CHARS} characters, a dot, and one of {}",
                PROFILE_FIELDS.join(", ")
            ))),
        };
    }
    if let Some(name) = key.strip_prefix("tools.enabled.").filter(|name| is_name(name)) {
        return Ok(vec!["tools", "enabled", name]);
    }
    if let Some((stage, rest)) = key.split_once(".providers.")
        && let Some((name, field)) = rest.rsplit_once('.')
        && (PROVIDER_KEYS.contains(&&*format!("{stage}.{field}"))
            || STAGES.contains(&stage) && field == SERVER_FIELD && is_name(name))
    {
        return Ok(vec![stage, "providers", name, field]);
    }
    let known = [&LIVE_KEYS[..], &PROVIDER_KEYS, &NAMED_KEYS].concat().join(", ");
    Err(ConfigError(format!(
        "`{key:.64}` cannot be changed at run time; edit antiphon.toml, or use one of {known}"
    )))
}

#[cfg(test)]
mod tests;
