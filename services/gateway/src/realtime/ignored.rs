//! Finds the settings in a `session.update` or a `response.create` that will have no effect.

use serde_json::Value;

const MOST_NAMED: usize = 8;
const FORMAT: &str = "type rate";

/// The keys of each object that are honoured, or whose true value `session.updated` gives.
const TAKEN: [(&str, &str); 12] = [
    (
        "session",
        "type id object expires_at model instructions output_modalities max_output_tokens audio \
         tools tool_choice parallel_tool_calls truncation antiphon",
    ),
    ("session.audio", "input output"),
    ("session.audio.input", "format noise_reduction transcription turn_detection"),
    ("session.audio.input.format", FORMAT),
    ("session.audio.input.transcription", "model language languages"),
    (
        "session.audio.input.turn_detection",
        "type threshold silence_duration_ms prefix_padding_ms eagerness create_response \
         interrupt_response",
    ),
    ("session.audio.output", "format speed voice"),
    ("session.audio.output.format", FORMAT),
    (
        "response",
        "instructions output_modalities max_output_tokens metadata conversation audio tools \
         tool_choice parallel_tool_calls",
    ),
    ("response.audio", "output"),
    ("response.audio.output", "format voice"),
    ("response.audio.output.format", FORMAT),
];

/// A warning for each. The rest of such an event is obeyed.
pub fn settings(event: &Value) -> Vec<String> {
    let root = match event["type"].as_str() {
        Some("session.update") => "session",
        Some("response.create") => "response",
        _ => return Vec::new(),
    };
    let mut found = Vec::new();
    search(root, &event[root], &mut found);
    found
}

fn search(path: &str, object: &Value, found: &mut Vec<String>) {
    let Some((_, taken)) = TAKEN.iter().find(|(known, _)| *known == path) else { return };
    for (key, value) in object.as_object().into_iter().flatten() {
        if value.is_null() || found.len() == MOST_NAMED {
            continue;
        }
        let is_taken = match &**key {
            "truncation" if value == "disabled" => false,
            "tool_choice" if value["type"] == "mcp" => false,
            "languages" => value.as_array().is_some_and(|listed| listed.len() < 2),
            _ => taken.split(' ').any(|known| known == key),
        };
        if is_taken {
            search(&format!("{path}.{key}"), value, found);
        } else {
            found.push(format!("{path}.{key:.64} has no effect; {}", fix(path, key)));
        }
    }
}

fn fix(path: &str, key: &str) -> &'static str {
    match key {
        "prompt" | "keywords" if path.ends_with("transcription") => {
            "add the words to the vocabulary"
        }
        "languages" => "name one language, or none",
        "delay" => "each turn is transcribed as it is spoken, so leave it out",
        "include" => "transcripts have no log probabilities, so leave it out",
        "tracing" => "set [telemetry] in the configuration",
        "prompt" => "stored prompts are OpenAI's, so send the text as instructions",
        "truncation" => "the oldest turns are always dropped to fit, so use \"auto\"",
        "idle_timeout_ms" => "time the silence in the client, and send response.create",
        "tool_choice" => "give MCP servers to [tools.mcp] in the configuration",
        "temperature" => "set the llm provider's temperature in the configuration",
        "reasoning" => "set the llm provider's reasoning_effort in the configuration",
        "modalities" => "use output_modalities",
        "max_response_output_tokens" => "use max_output_tokens",
        "voice" => "use audio.output.voice",
        "speed" => "use session.audio.output.speed",
        "output_audio_format" => "use session.audio.output.format",
        "input_audio_transcription" => "use audio.input.transcription",
        "input_audio_noise_reduction" => "set capture.noise_suppression in the configuration",
        _ => "there is no such setting, so check it against docs/realtime.md",
    }
}
