//! The names that people use for live settings, and the stages that each one concerns.

use std::collections::BTreeMap;

use antiphon_bus::Service;
use antiphon_config::{LIVE_KEYS, PROVIDER_KEYS, SERVER_FIELD, live_path, profile_name};

pub const ENGINES: [Service; 3] = [Service::Asr, Service::Llm, Service::Tts];

/// A key's last word stands for it: "voice" is `tts.voice`. "model" and "provider" are the LLM's.
pub fn expanded(key: &str) -> String {
    let key = key.trim();
    if let Some(name) = key.strip_prefix("personas.") {
        return format!("personas.{}", name.to_lowercase());
    }
    if let Some((name, field)) = key.strip_prefix("devices.").and_then(|rest| rest.rsplit_once('.'))
    {
        return format!("devices.{}.{field}", profile_name(name));
    }
    let short = key.to_lowercase();
    let known = || LIVE_KEYS.iter().chain(&PROVIDER_KEYS).copied();
    let of_the_llm =
        known().find(|full| *full == short || full.strip_prefix("llm.") == Some(&short));
    let general = || known().filter(|full| !full.starts_with("tools."));
    let by_last_word = || general().find(|full| full.rsplit('.').next() == Some(&short));
    of_the_llm.or_else(by_last_word).unwrap_or(key).into()
}

/// The stage whose own section holds the key.
pub fn owner(key: &str) -> Option<Service> {
    ENGINES.into_iter().find(|stage| key.split('.').next() == Some(stage.name()))
}

pub fn concerns(key: &str, stage: Service) -> bool {
    match key {
        _ if chooses_language(key) => stage != Service::Llm,
        "speech.rate" | "speech.style" => stage == Service::Tts,
        "vocabulary.words" => stage == Service::Asr,
        _ => match live_path(key).as_deref() {
            Ok(["devices", _, "voice"]) => stage == Service::Tts,
            _ => owner(key) == Some(stage),
        },
    }
}

pub fn chooses_language(key: &str) -> bool {
    matches!(
        live_path(key).as_deref(),
        Ok(["conversation", "language"] | ["devices", _, "language"])
    )
}

pub fn chooses_persona(key: &str) -> bool {
    matches!(live_path(key).as_deref(), Ok(["conversation", "persona"] | ["devices", _, "persona"]))
}

/// An added provider takes its model, its voice and the choice of it along.
pub fn reset(values: &mut BTreeMap<String, String>, key: &str) {
    if values.remove(key).is_some()
        && let Ok(&[stage, "providers", name, SERVER_FIELD]) = live_path(key).as_deref()
    {
        values.retain(|other, text| match live_path(other).as_deref() {
            Ok(&[section, "providers", provider, _]) => (section, provider) != (stage, name),
            Ok(&[section, "provider"]) => (section, &**text) != (stage, name),
            _ => true,
        });
    }
}

/// A model or a voice is kept with its provider, so that it is there when the user switches back.
pub fn of_provider(key: &str, provider: &str) -> String {
    key.replacen('.', &format!(".providers.{provider}."), 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_names_stand_for_whole_keys() {
        let typed = [" Voice", "model", "provider", "ASR.model", "rate", "personas.Åsa", "colour"];
        let keys = [
            "tts.voice",
            "llm.model",
            "llm.provider",
            "asr.model",
            "speech.rate",
            "personas.åsa",
            "colour",
        ];
        assert_eq!(typed.map(expanded), keys);
        assert_eq!(of_provider("llm.model", "gpt-4.1"), "llm.providers.gpt-4.1.model");
        assert_eq!(expanded("devices.Åsa's  iPad 1.2.room"), "devices.åsa's ipad 1.2.room");
    }

    #[test]
    fn removing_an_added_provider_leaves_no_trace_of_it() {
        let values = [
            ("llm.provider", "box"),
            ("llm.providers.box.model", "small"),
            ("llm.providers.box.server", "ollama http://box:11434"),
            ("llm.providers.box.2.model", "big"),
            ("tts.provider", "box"),
        ];
        let mut values = values.map(|(key, text)| (key.into(), text.into())).into();
        reset(&mut values, "llm.providers.box.server");
        assert_eq!(Vec::from_iter(values.keys()), ["llm.providers.box.2.model", "tts.provider"]);
    }
}
