//! The rules that a configuration's types do not express.

use std::{fmt::Display, ops::RangeInclusive};

use crate::{AsrProvider, Config, LlmProvider, ProviderEntry, TtsProvider, language_tag};

/// Of a persona, a background or a set of rules.
const MAX_TEXT_CHARS: usize = 16_000;
const MAX_STYLE_CHARS: usize = 1000;
const MAX_FILLERS: usize = 20;
const MAX_PERSONAS: usize = 100;
const MAX_PROFILES: usize = 200;
/// Of a room or a wake phrase.
const MAX_PHRASE_CHARS: usize = 100;
const MAX_VOCABULARY_CHARS: usize = 64_000;

/// `problem` ends a sentence that starts with the key.
pub struct Fault {
    pub key: String,
    pub problem: String,
}

pub type Checked = Result<(), Fault>;

pub fn check(config: &Config) -> Checked {
    stage::<AsrProvider>(config)?;
    stage::<LlmProvider>(config)?;
    stage::<TtsProvider>(config)?;
    config.tools.check()?;
    config.telemetry.trace_url.as_deref().map_or(Ok(()), trace_url)?;
    let capture = &config.capture;
    within("capture.vad_threshold", capture.vad_threshold, 0.05..=0.99)?;
    within("capture.silence_ms", capture.silence_ms, 100..=10_000)?;
    within("capture.finished_silence_ms", capture.finished_silence_ms, 100..=10_000)?;
    within("capture.unfinished_silence_ms", capture.unfinished_silence_ms, 100..=10_000)?;
    within("capture.max_utterance_s", capture.max_utterance_s, 1..=1800)?;
    within("capture.playout_lead_ms", capture.playout_lead_ms, 20..=2000)?;
    within("capture.lead_in_ms", capture.lead_in_ms, 0..=5000)?;
    within("wake.threshold", config.wake.threshold, 0.01..=1.0)?;
    within("gateway.max_connections", config.gateway.max_connections, 1..=4096)?;
    within("routing.deadline_ms", config.routing.deadline_ms, 10..=2000)?;
    within("routing.arguments_deadline_ms", config.routing.arguments_deadline_ms, 10..=5000)?;
    within("routing.llm_deadline_ms", config.routing.llm_deadline_ms, 10..=2000)?;
    within("routing.memories", config.routing.memories, 0..=20)?;
    within("memory.max_count", config.memory.max_count, 1..=100_000)?;
    within("memory.min_similarity", config.memory.min_similarity, 0.1..=1.0)?;
    within("speech.rate", config.speech.rate, 0.25..=4.0)?;
    short("speech.style", &config.speech.style, MAX_STYLE_CHARS)?;
    short("speech.audition", &config.speech.audition, MAX_STYLE_CHARS)?;
    short("vocabulary.words", &config.vocabulary.words, MAX_VOCABULARY_CHARS)?;
    conversation(config)?;
    profiles(config)
}

fn trace_url(url: &str) -> Checked {
    if (url.starts_with("http://") || url.starts_with("https://")) && url.contains("{trace_id}") {
        return Ok(());
    }
    let fix = "use an address such as http://localhost:16686/trace/{trace_id}";
    fault("telemetry.trace_url", format!("is \"{url:.64}\"; {fix}"))
}

fn stage<P: ProviderEntry>(config: &Config) -> Checked {
    let (section, stage) = (P::STAGE, P::stage(config));
    for name in stage.order() {
        let Some(provider) = stage.providers.get(name) else {
            let known = stage.providers.keys().cloned().collect::<Vec<_>>().join(", ");
            let fix = format!("use one of {known}, or add a [{section}.providers.{name}] section");
            return match name == stage.provider {
                true => fault(format!("{section}.provider"), format!("is \"{name}\"; {fix}")),
                false => fault(format!("{section}.fallback"), format!("names \"{name}\"; {fix}")),
            };
        };
        if let Some(problem) = provider.fault() {
            return fault(format!("{section}.providers.{name}"), problem);
        }
    }
    within(&format!("{section}.threads"), stage.threads, 0..=256)
}

fn conversation(config: &Config) -> Checked {
    let conversation = &config.conversation;
    within("conversation.max_stream_s", conversation.max_stream_s, 1..=3600)?;
    short("conversation.instructions", &conversation.instructions, MAX_TEXT_CHARS)?;
    short("conversation.background", &conversation.background, MAX_TEXT_CHARS)?;
    short("conversation.brevity", &conversation.brevity, MAX_TEXT_CHARS)?;
    let fillers = conversation.own_fillers();
    if fillers.len() > MAX_FILLERS {
        return fault(
            "conversation.filler",
            format!("has over {MAX_FILLERS} phrases; remove some"),
        );
    }
    if fillers.len() > 1 && fillers.iter().any(|phrase| phrase.trim().is_empty()) {
        return fault("conversation.filler", "has an empty phrase; remove it".into());
    }
    for (name, text) in &config.personas {
        short(&format!("personas.{name}"), text, MAX_TEXT_CHARS)?;
    }
    if config.personas.len() > MAX_PERSONAS {
        return fault("personas", format!("has over {MAX_PERSONAS} entries; remove some"));
    }
    persona("conversation.persona", &conversation.persona, config)?;
    language("conversation.language", &conversation.language)
}

fn profiles(config: &Config) -> Checked {
    if config.devices.len() > MAX_PROFILES {
        return fault("devices", format!("has over {MAX_PROFILES} profiles; remove some"));
    }
    for (name, profile) in &config.devices {
        let key = |field: &str| format!("devices.{name}.{field}");
        let text = |value: &Option<String>| value.clone().unwrap_or_default();
        short(&key("room"), &text(&profile.room), MAX_PHRASE_CHARS)?;
        short(&key("voice"), &text(&profile.voice), MAX_STYLE_CHARS)?;
        short(&key("wake_phrase"), &text(&profile.wake_phrase), MAX_PHRASE_CHARS)?;
        persona(&key("persona"), &text(&profile.persona), config)?;
        language(&key("language"), &text(&profile.language))?;
        within(&key("gain"), profile.gain.unwrap_or(1.0), 0.0..=8.0)?;
    }
    Ok(())
}

fn persona(key: &str, name: &str, config: &Config) -> Checked {
    let name = name.trim();
    if name.is_empty() || config.persona_named(name).is_some() {
        return Ok(());
    }
    let known = config.all_personas().into_keys().collect::<Vec<_>>().join(", ");
    let fix = format!("use one of {known}, or first describe it in `personas.NAME`");
    fault(key, format!("is \"{name:.64}\"; {fix}"))
}

fn language(key: &str, code: &str) -> Checked {
    match code.is_empty() || language_tag(code).is_some() {
        true => Ok(()),
        false => fault(key, format!("is \"{code:.64}\"; use a code such as \"de\" or \"pt-BR\"")),
    }
}

pub fn fault(key: impl Into<String>, problem: String) -> Checked {
    Err(Fault { key: key.into(), problem })
}

pub fn within<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> Checked {
    match range.contains(&value) {
        true => Ok(()),
        false => fault(key, format!("is {value}; use {} to {}", range.start(), range.end())),
    }
}

fn short(key: &str, text: &str, most: usize) -> Checked {
    match text.chars().nth(most) {
        None => Ok(()),
        Some(_) => fault(key, format!("is over {most} characters; shorten it")),
    }
}
