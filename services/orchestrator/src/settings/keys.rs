//! The names that people use for live settings, and the stages that each one concerns.

use antiphon_bus::Service;
use antiphon_config::{LIVE_KEYS, PROVIDER_KEYS};

pub const ENGINES: [Service; 3] = [Service::Asr, Service::Llm, Service::Tts];

/// A key's last word stands for it: "voice" is `tts.voice`. "model" and "provider" are the LLM's.
pub fn expanded(key: &str) -> String {
    let key = key.trim();
    if let Some(name) = key.strip_prefix("personas.") {
        return format!("personas.{}", name.to_lowercase());
    }
    let short = key.to_lowercase();
    let known = || LIVE_KEYS.iter().chain(&PROVIDER_KEYS).copied();
    let of_the_llm =
        known().find(|full| *full == short || full.strip_prefix("llm.") == Some(&short));
    let by_last_word = || known().find(|full| full.rsplit('.').next() == Some(&short));
    of_the_llm.or_else(by_last_word).unwrap_or(key).into()
}

/// The stage whose own section holds the key.
pub fn owner(key: &str) -> Option<Service> {
    ENGINES.into_iter().find(|stage| key.split('.').next() == Some(stage.name()))
}

pub fn concerns(key: &str, stage: Service) -> bool {
    match key {
        "conversation.language" => stage != Service::Llm,
        "speech.rate" | "speech.style" => stage == Service::Tts,
        _ => owner(key) == Some(stage),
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
    }
}
