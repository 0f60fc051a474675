//! Google's Gemini API.

use antiphon_config::{LlmProvider, Remote};
use antiphon_proto::{ChatMessage, GenerateRequest, Tool, Usage};
use antiphon_providers::{Auth, Server};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tonic::Status;

use super::{
    dialect::*,
    partial::{Ending, PartialReply, add_arguments},
    signatures::{NO_SIGNATURE, Signatures},
};
use crate::history;

const FILTERED: [&str; 6] =
    ["SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"];

pub struct Gemini {
    server: Server,
    settings: LlmProvider,
    signatures: Signatures,
}

impl Gemini {
    pub fn new(settings: LlmProvider, remote: &Remote) -> anyhow::Result<Self> {
        let remote = versioned(remote, "v1beta");
        let server = Server::new(&remote, Auth::Header("x-goog-api-key"), "models")?;
        Ok(Self { server, settings, signatures: Signatures::default() })
    }

    fn model_route(&self) -> String {
        format!("models/{}", self.settings.model.trim_start_matches("models/"))
    }

    fn about_model(&self) -> RequestBuilder {
        self.server.request(Method::GET, &self.model_route())
    }

    /// Of calls made together, only the first is signed.
    fn calls(&self, message: &ChatMessage, quirks: &Quirks) -> Vec<Value> {
        let calls = message.tool_calls.iter().enumerate().map(|(index, call)| {
            let own = self.signatures.of(&call.id, quirks);
            let args = history::object(&call.arguments_json);
            compact(json!({
                "functionCall": {"id": call.id, "name": call.name, "args": args},
                "thoughtSignature": own.or((index == 0).then(|| NO_SIGNATURE.into())),
            }))
        });
        calls.collect()
    }

    /// Newer models take a level, and older ones a number of tokens.
    fn thinking(&self, quirks: &Quirks) -> Value {
        let level = match (self.settings.effort(), least_thinking(quirks)) {
            (Some(effort), _) => effort,
            (None, Thinking::Off) => "0",
            (None, Thinking::Minimal) => "minimal",
            (None, Thinking::Low) => "low",
            (None, Thinking::Unsaid) => return Value::Null,
        };
        match level.parse::<i32>() {
            Ok(tokens) => json!({"thinkingBudget": tokens}),
            Err(_) => json!({"thinkingLevel": level.to_uppercase()}),
        }
    }
}

#[tonic::async_trait]
impl Dialect for Gemini {
    fn server(&self) -> &Server {
        &self.server
    }

    fn chat(&self, _: &Quirks) -> RequestBuilder {
        let route = format!("{}:streamGenerateContent", self.model_route());
        self.server.request(Method::POST, &route).query(&[("alt", "sse")])
    }

    fn body(&self, request: &GenerateRequest, quirks: &Quirks) -> Value {
        let names = history::tool_names(&request.messages);
        let parts = |message: &ChatMessage| {
            if let Some((id, name)) = names.get_key_value(&message.tool_call_id) {
                let response = json!({"output": message.text});
                return vec![
                    json!({"functionResponse": {"id": id, "name": name, "response": response}}),
                ];
            }
            let images = message.images.iter().map(|image| {
                json!({"inlineData": {"mimeType": image.media_type, "data": encoded(image)}})
            });
            let text = (!message.text.trim().is_empty()).then(|| json!({"text": message.text}));
            images.chain(text).chain(self.calls(message, quirks)).collect()
        };
        let (system, turns) = turns(request.messages.clone(), parts);
        let turn =
            |(users, parts)| json!({"role": if users { "user" } else { "model" }, "parts": parts});
        let declaration = |Tool { name, description, parameters_json }: &Tool| {
            let schema = history::object(parameters_json);
            json!({"name": name, "description": description, "parametersJsonSchema": schema})
        };
        let declared = Vec::from_iter(request.tools.iter().map(declaration));
        let (thinking, schema) = (self.thinking(quirks), schema(request));
        compact(json!({
            "systemInstruction": system.map(|text| json!({"parts": [{"text": text}]})),
            "contents": Vec::from_iter(turns.into_iter().map(turn)),
            "tools": (!declared.is_empty()).then(|| json!([{"functionDeclarations": declared}])),
            "toolConfig": request.must_call.then(|| json!({"functionCallingConfig": {"mode": "ANY"}})),
            "generationConfig": compact(json!({
                "maxOutputTokens": token_limit(request, thinking["thinkingBudget"] != 0),
                "temperature": temperature(request, quirks),
                "thinkingConfig": thinking,
                "responseMimeType": (!request.json_schema.is_empty()).then_some("application/json"),
                "responseJsonSchema": schema,
            })),
        }))
    }

    fn signs(&self) -> &'static [(Quirk, &'static [&'static str])] {
        &[
            (Quirk::NoOldSignatures, &["signature"]),
            (Quirk::NoTools, &["function calling is not enabled"]),
            (Quirk::NoThinkingOff, &["thinking"]),
            (Quirk::NoThinkingOff, &["request contains an invalid argument"]),
            (Quirk::NoMinimalThinking, &["thinking"]),
            (Quirk::NoThinkingSetting, &["thinking"]),
        ]
    }

    fn read(&self, chunk: &Value, partial: &mut PartialReply) {
        let (candidate, usage) = (&chunk["candidates"][0], &chunk["usageMetadata"]);
        for part in items(&candidate["content"]["parts"]) {
            partial.working = true;
            partial.text.extend(words(&part["text"]).filter(|_| part["thought"] != true));
            let Some(call) = part.get("functionCall") else { continue };
            let begun = partial.begin_call(None, &call["id"], &call["name"]);
            add_arguments(begun, &call["args"]);
            self.signatures.keep(&begun.id, part["thoughtSignature"].clone());
        }
        if let Some(reason) = words(&chunk["promptFeedback"]["blockReason"]) {
            partial.ending = Some(Ending::Declined(reason.into()));
        } else if let Some(reason) = words(&candidate["finishReason"]) {
            partial.ending = Some(match reason {
                "STOP" => Ending::Whole,
                "MAX_TOKENS" | "CONTINUATION" => Ending::CutShort,
                _ if FILTERED.contains(&reason) => Ending::Declined(reason.into()),
                _ => Ending::Failed(reason.into()),
            });
        }
        if let Some(input_tokens) = count(&usage["promptTokenCount"]) {
            let tokens = |name: &str| count(&usage[name]).unwrap_or(0);
            let (said, thought) = (tokens("candidatesTokenCount"), tokens("thoughtsTokenCount"));
            let cached_tokens = tokens("cachedContentTokenCount");
            let output_tokens = said.saturating_add(thought);
            partial.measure(Usage { input_tokens, output_tokens, cached_tokens });
            // Some models count their output only at its end.
            partial.usage_is_current = said > 0 || partial.ending.is_some();
        }
    }

    async fn describe(&self) -> Result<Description, Status> {
        let model = probe(&self.server, self.about_model()).await?;
        let context_tokens = count(&model["inputTokenLimit"]);
        Ok(Description { context_tokens, ..Description::default() })
    }

    async fn models(&self) -> Result<Vec<String>, Status> {
        let listing = self.server.request(Method::GET, "models").query(&[("pageSize", 1000)]);
        let listed = self.server.ask(listing).await?;
        let writers = items(&listed["models"]).filter(|model| {
            lists(&model["supportedGenerationMethods"], "generateContent") != Some(false)
        });
        let names = writers.filter_map(|model| model["name"].as_str());
        Ok(names.map(|name| name.trim_start_matches("models/").into()).collect())
    }

    fn warming(&self) -> Warming {
        Warming::Ask(self.about_model().into())
    }
}
