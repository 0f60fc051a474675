//! The settings that can be changed at run time. None of them says where a key or audio is sent,
//! beyond choosing among the providers that the user's file lists.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{
    Config, ConfigError,
    check::{Fault, check},
};

pub const STAGES: [&str; 3] = ["asr", "llm", "tts"];

/// Each stands for that field of the stage's provider.
pub const PROVIDER_KEYS: [&str; 4] = ["asr.model", "llm.model", "tts.model", "tts.voice"];

/// With `personas.NAME`, and the provider's own keys.
pub const LIVE_KEYS: [&str; 15] = [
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
    "conversation.persona",
    "llm.provider",
    "speech.rate",
    "speech.style",
    "tts.provider",
];

const MAX_NAME_CHARS: usize = 64;
const MAX_CHOICE_CHARS: usize = 1024;

impl Config {
    /// With these values, as a person would type them, if they all suit it.
    pub fn changed<'a>(
        &self,
        changes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, ConfigError> {
        let mut config = self.clone();
        for (key, text) in changes {
            config = config.with(key, text.trim())?;
        }
        check(&config)
            .map_err(|Fault { key, problem }| ConfigError(format!("`{key}` {problem}")))?;
        Ok(config)
    }

    /// With those of the values that suit it. Another host's file may list other providers.
    pub fn overridden(&self, values: &BTreeMap<String, String>) -> Self {
        // In reverse, a persona comes before its choice, and a provider's model before its choice.
        values.iter().rev().fold(self.clone(), |config, (key, text)| {
            config.changed([(&**key, &**text)]).unwrap_or(config)
        })
    }

    /// The value of a live setting, by its full key.
    pub fn live_value(&self, key: &str) -> Option<Value> {
        let root = self.tree();
        live_path(key).ok()?.iter().try_fold(&root, |value, part| value.get(part)).cloned()
    }

    fn with(&self, key: &str, text: &str) -> Result<Self, ConfigError> {
        let (path, mut root) = (live_path(key)?, self.tree());
        let wrong = |fix: &str| ConfigError(format!("`{key}` cannot be \"{text:.64}\"; {fix}"));
        if let [stage, "providers", name, _] = path[..]
            && root[stage]["providers"].get(name).is_none()
        {
            return Err(ConfigError(format!("there is no [{stage}.providers.{name}] section")));
        }
        let is_choice = STAGES.contains(&path[0]);
        if is_choice && (text.len() > MAX_CHOICE_CHARS || text.contains(char::is_control)) {
            return Err(wrong(&format!("give one line of at most {MAX_CHOICE_CHARS} bytes")));
        }
        let slot = path.iter().fold(&mut root, |value, part| &mut value[part]);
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
            (_, lower) if matches!(path[1], "affect" | "language") && path[0] != "personas" => {
                lower.into()
            }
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

/// The parts of a live setting's full key. A provider's name may have dots in it.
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
    if let Some((stage, rest)) = key.split_once(".providers.")
        && let Some((name, field)) = rest.rsplit_once('.')
        && PROVIDER_KEYS.contains(&&*format!("{stage}.{field}"))
    {
        return Ok(vec![stage, "providers", name, field]);
    }
    let known = [&LIVE_KEYS[..], &PROVIDER_KEYS, &["personas.NAME"]].concat().join(", ");
    Err(ConfigError(format!(
        "`{key:.64}` cannot be changed at run time; edit antiphon.toml, or use one of {known}"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Affect;

    fn refusal(key: &str, text: &str) -> String {
        Config::default().changed([(key, text)]).unwrap_err().to_string()
    }

    #[test]
    fn values_are_read_as_people_type_them() {
        let changes = [
            ("speech.rate", " 1.1 "),
            ("conversation.date", "Off"),
            ("conversation.affect", "Words"),
            ("conversation.language", "DE"),
            ("conversation.persona", "Käpt-n"),
            ("personas.käpt-n", "42"),
            ("asr.provider", "whisper"),
        ];
        let config = Config::default().changed(changes).unwrap();
        let said = &config.conversation;
        assert_eq!((said.date, said.affect, &*said.language), (false, Affect::Words, "de"));
        assert_eq!((config.persona(), &*config.asr.provider), (Some("42"), "whisper"));
        assert_eq!(config.live_value("speech.rate").unwrap().to_string(), "1.1");
    }

    #[test]
    fn a_refusal_names_the_fix() {
        for (key, text, fix) in [
            ("speech.rate", "9", "0.25 to 4"),
            ("speech.rate", "NaN", "a number"),
            ("conversation.max_tokens", "-1", "whole number"),
            ("conversation.persona", "nobody", "butler"),
            ("conversation.language", "German", "\"de\""),
            ("conversation.affect", "loud", "`words`"),
            ("llm.provider", "far", "use one of local"),
            ("llm.providers.far.model", "m", "no [llm.providers.far]"),
            ("llm.providers.local.base_url", "http://far", "edit antiphon.toml"),
            ("personas.a.b", "x", "letters"),
        ] {
            assert!(refusal(key, text).contains(fix), "{}", refusal(key, text));
        }
    }

    #[test]
    fn overrides_that_suit_another_host_are_skipped() {
        let values = [
            ("llm.provider", "far"),
            ("llm.providers.far.model", "big"),
            ("conversation.persona", "mine"),
            ("personas.mine", "Be mine."),
        ];
        let values = values.map(|(key, text)| (key.into(), text.into())).into();
        let config = Config::default().overridden(&values);
        assert_eq!((&*config.llm.provider, config.persona()), ("local", Some("Be mine.")));
    }

    #[test]
    fn every_live_key_is_a_setting_and_there_are_ten_personas() {
        let config = Config::default();
        assert!(LIVE_KEYS.iter().all(|key| config.live_value(key).is_some()));
        assert_eq!(config.all_personas().len(), 10);
    }
}
