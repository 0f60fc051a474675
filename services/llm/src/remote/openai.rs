//! OpenAI's chat completions, as it and many other servers speak them.

use antiphon_config::{LlmProvider, Preset, Remote};
use antiphon_proto::{ChatMessage, GenerateRequest, Role, ToolCall, Usage};
use antiphon_providers::{Auth, Server};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tonic::Status;

use super::{
    dialect::*,
    partial::{Ending, PartialReply, add_arguments, append},
    responses,
    signatures::{NO_SIGNATURE, Signatures},
};
use crate::history;

const CHAT: &str = "chat/completions";

pub struct OpenAi {
    server: Server,
    settings: LlmProvider,
    /// OpenRouter's `reasoning_details`, or the Responses API's reasoning items.
    thoughts: Signatures,
    /// Google's `extra_content`, which each call has of its own.
    extras: Signatures,
}

impl OpenAi {
    pub fn new(settings: LlmProvider, remote: &Remote) -> anyhow::Result<Self> {
        let (server, (thoughts, extras)) =
            (Server::new(remote, Auth::BEARER, CHAT)?, Default::default());
        Ok(Self { server, settings, thoughts, extras })
    }

    fn is(&self, preset: Preset) -> bool {
        self.settings.preset == Some(preset)
    }

    fn get(&self, route: &str) -> RequestBuilder {
        self.server.request(Method::GET, route)
    }

    /// The user's, or else the least that a hosted reasoning model takes.
    fn effort(&self, quirks: &Quirks) -> Option<&str> {
        let least = match least_thinking(quirks) {
            Thinking::Off => Some("none"),
            Thinking::Minimal => Some("minimal"),
            Thinking::Low => Some("low"),
            Thinking::Unsaid => None,
        };
        let known = self.is(Preset::Openai)
            || self.is(Preset::Openrouter)
            || quirks.contains(&Quirk::NeedsThinkingOff);
        self.settings.reasoning_effort.as_deref().map(str::trim).or(least.filter(|_| known))
    }

    /// Servers of open models turn thinking off in the model's template.
    fn template_flags(&self, quirks: &Quirks) -> Value {
        let open =
            self.settings.preset.map_or(self.server.is_local(), |preset| preset == Preset::Nvidia);
        let mut flags = json!({});
        if open && !quirks.contains(&Quirk::NoTemplateFlags) {
            let effort = self.settings.effort();
            flags =
                compact(json!({"enable_thinking": effort.is_some(), "reasoning_effort": effort}));
        }
        merge(&mut flags, &self.settings.chat_template_kwargs);
        flags
    }

    fn message(&self, message: &ChatMessage, quirks: &Quirks) -> Value {
        let ChatMessage { text, images, tool_calls, tool_call_id, .. } = message;
        let pictures = images
            .iter()
            .map(|image| json!({"type": "image_url", "image_url": {"url": data_url(image)}}));
        let said = (!text.is_empty()).then(|| json!({"type": "text", "text": text}));
        let call = |(index, ToolCall { id, name, arguments_json }): (usize, &ToolCall)| {
            let stand_in = (index == 0 && quirks.contains(&Quirk::NeedsSignatures))
                .then(|| json!({"google": {"thought_signature": NO_SIGNATURE}}));
            compact(json!({
                "id": id,
                "type": "function",
                "function": {"name": name, "arguments": arguments_json},
                "extra_content": self.extras.of(id, quirks).or(stand_in),
            }))
        };
        compact(json!({
            "role": history::role_name(message.role()),
            "content": if images.is_empty() { json!(text) } else { pictures.chain(said).collect() },
            "tool_calls": Vec::from_iter(tool_calls.iter().enumerate().map(call)),
            "tool_call_id": (message.role() == Role::Tool).then_some(tool_call_id),
            "reasoning_details": self.thoughts.before(message, quirks),
        }))
    }

    async fn describe_on_openrouter(&self) -> Result<Description, Status> {
        // Its list of models is large, and needs no key.
        probe(&self.server, self.get("key")).await?;
        let route = format!("models/{}/endpoints", self.settings.model);
        let model = &probe(&self.server, self.get(&route)).await?["data"];
        let hosts = items(&model["endpoints"]);
        Ok(Description {
            tools: hosts
                .clone()
                .filter_map(|host| lists(&host["supported_parameters"], "tools"))
                .max(),
            images: lists(&model["architecture"]["input_modalities"], "image"),
            context_tokens: hosts.filter_map(|host| count(&host["context_length"])).max(),
            ..Description::default()
        })
    }

    async fn describe_on_llama_server(&self, listed: &Value) -> Result<Description, Status> {
        let query = [("model", &*self.settings.model), ("autoload", "false")];
        let props = probe(&self.server, self.get("/props").query(&query)).await?;
        let context = count(&props["default_generation_settings"]["n_ctx"]);
        // With one model loaded, it answers to any name.
        let only = listed.get(0).filter(|_| listed.get(1).is_none());
        let model = only.or_else(|| items(listed).find(|model| model["id"] == self.settings.model));
        Ok(Description {
            template: props["chat_template"].as_str().unwrap_or_default().into(),
            parameters: model.and_then(|model| model["meta"]["n_params"].as_u64()),
            tools: props["chat_template_caps"]["supports_tools"].as_bool(),
            images: props["modalities"]["vision"].as_bool(),
            context_tokens: context.filter(|&tokens| tokens > 0),
        })
    }
}

#[tonic::async_trait]
impl Dialect for OpenAi {
    fn server(&self) -> &Server {
        &self.server
    }

    fn chat(&self, quirks: &Quirks) -> RequestBuilder {
        let route = if quirks.contains(&Quirk::NeedsResponses) { responses::ROUTE } else { CHAT };
        self.server.request(Method::POST, route)
    }

    fn body(&self, request: &GenerateRequest, quirks: &Quirks) -> Value {
        if quirks.contains(&Quirk::NeedsResponses) {
            let (model, effort) = (&self.settings.model, self.effort(quirks));
            return responses::body(model, request, effort, &self.thoughts, quirks);
        }
        let messages = match quirks.contains(&Quirk::StrictRoles) {
            true => history::alternating(request.messages.clone()),
            false => request.messages.clone(),
        };
        let (effort, flags) = (self.effort(quirks), self.template_flags(quirks));
        let thinks = effort.is_some_and(|effort| effort != "none")
            || flags["enable_thinking"] == true
            || quirks.contains(&Quirk::AlwaysThinks);
        let renamed = self.is(Preset::Openai) || quirks.contains(&Quirk::RenamesMaxTokens);
        let limit = if renamed { "max_completion_tokens" } else { "max_tokens" };
        let (routed, counted) =
            (self.is(Preset::Openrouter), !quirks.contains(&Quirk::NoStreamOptions));
        let format = schema(request).map(|schema| {
            let format = json!({"name": "reply", "strict": is_strict(&schema), "schema": schema});
            json!({"type": "json_schema", "json_schema": format})
        });
        compact(json!({
            "model": self.settings.model,
            "messages": Vec::from_iter(messages.iter().map(|it| self.message(it, quirks))),
            "tools": Vec::from_iter(request.tools.iter().map(function)),
            "tool_choice": request.must_call.then_some("required"),
            "response_format": format.or_else(|| json_mode(request)),
            "stream": true,
            "stream_options": counted.then(|| json!({"include_usage": true})),
            limit: token_limit(request, thinks),
            "temperature": temperature(request, quirks),
            "reasoning_effort": effort.filter(|_| !routed),
            "reasoning": effort.filter(|_| routed).map(|effort| json!({"effort": effort})),
            "chat_template_kwargs": flags,
        }))
    }

    fn signs(&self) -> &'static [(Quirk, &'static [&'static str])] {
        &[
            (Quirk::NeedsThinkingOff, &["v1/responses", "reasoning_effort"]),
            (Quirk::NeedsResponses, &["v1/responses"]),
            (Quirk::NeedsSignatures, &["missing", "signature"]),
            (Quirk::NoOldSignatures, &["signature"]),
            (Quirk::NoOldSignatures, &["encrypted"]),
            (Quirk::NoOldSignatures, &["item", "'rs_"]),
            (Quirk::NoStreamOptions, &["stream_options"]),
            (Quirk::RenamesMaxTokens, &["max_completion_tokens"]),
            (Quirk::NoTemplateFlags, &["chat_template"]),
            (Quirk::NoTemperature, &["temperature"]),
            (Quirk::NoThinkingOff, &["'none'", "'minimal'"]),
            (Quirk::NoMinimalThinking, &["'none'", "'low'"]),
            (Quirk::NoMinimalThinking, &["reasoning is mandatory"]),
            (Quirk::NoThinkingSetting, &["reasoning_effort"]),
            (Quirk::NoThinkingSetting, &["reasoning.effort"]),
            // Whole phrases, since a complaint of one tool or option is no reason to lose them all.
            (Quirk::NoTools, &["not support tools"]),
            (Quirk::NoTools, &["not support tool call"]),
            (Quirk::NoTools, &["not support function call"]),
            (Quirk::NoTools, &["tools is not supported"]),
            (Quirk::NoTools, &["tools are not supported"]),
            (Quirk::NoTools, &["'tools' is not supported"]),
            (Quirk::NoTools, &["tool calling", "is not supported"]),
            (Quirk::NoTools, &["function calling is not supported"]),
            (Quirk::NoTools, &["tool use is not supported"]),
            (Quirk::NoTools, &["support tool use"]),
            (Quirk::NoTools, &["--jinja"]),
            (Quirk::NoTools, &["--enable-auto-tool-choice"]),
            (Quirk::StrictRoles, &["alternate"]),
            (Quirk::StrictRoles, &["system", "role"]),
            (Quirk::StrictRoles, &["system message"]),
        ]
    }

    fn read(&self, chunk: &Value, partial: &mut PartialReply) {
        if let Some(kind) = words(&chunk["type"]).and_then(|it| it.strip_prefix("response.")) {
            return responses::read(kind, chunk, partial);
        }
        let (choice, usage) = (&chunk["choices"][0], &chunk["usage"]);
        let message = choice.get("delta").unwrap_or(&choice["message"]);
        partial.text.extend(words(&message["content"]).or(words(&message["refusal"])));
        // Mistral's reasoning models send parts.
        partial.text.extend(names(&message["content"], "text"));
        partial.working = message["content"].is_array();
        partial.thought = items(&message["content"]).any(|part| part["type"] == "thinking")
            || words(&message["reasoning_content"]).or(words(&message["reasoning"])).is_some();
        items(&message["reasoning_details"]).for_each(|piece| read_detail(piece, partial));
        for piece in items(&message["tool_calls"]) {
            if let Some(call) = read_call(piece, partial) {
                self.extras.keep(&call.id, piece["extra_content"].clone());
            }
        }
        if let Some(reason) = words(&choice["finish_reason"]) {
            partial.ending = Some(match reason {
                "length" => Ending::CutShort,
                "content_filter" => Ending::Declined(reason.into()),
                "error" => Ending::Failed(choice.to_string()),
                _ => Ending::Whole,
            });
        }
        if let Some(input_tokens) = count(&usage["prompt_tokens"]) {
            partial.measure(Usage {
                input_tokens,
                output_tokens: count(&usage["completion_tokens"]).unwrap_or(0),
                cached_tokens: count(&usage["prompt_tokens_details"]["cached_tokens"]).unwrap_or(0),
            });
        }
        if self.is(Preset::Openrouter) && usage.is_object() {
            partial.cost_micros = openrouter_cost(usage);
        }
    }

    fn keep(&self, call_id: &str, signed: Value) {
        self.thoughts.keep(call_id, signed);
    }

    fn may_think_aloud(&self) -> bool {
        self.template_flags(&Quirks::new())["enable_thinking"] == true
    }

    async fn describe(&self) -> Result<Description, Status> {
        if self.is(Preset::Openrouter) {
            return self.describe_on_openrouter().await;
        }
        let listed = probe(&self.server, self.get("models")).await?;
        if listed["data"][0]["owned_by"] == "llamacpp" {
            return self.describe_on_llama_server(&listed["data"]).await;
        }
        let model = items(&listed["data"]).find(|model| model["id"] == self.settings.model);
        let context_tokens = model.and_then(|model| count(&model["max_model_len"]));
        Ok(Description { context_tokens, ..Description::default() })
    }

    async fn models(&self) -> Result<Vec<String>, Status> {
        let listed = self.server.ask(self.get("models")).await?;
        Ok(names(listed.get("data").unwrap_or(&listed), "id"))
    }

    fn warming(&self) -> Warming {
        Warming::Ask(Box::new(match self.settings.preset {
            Some(Preset::Openrouter) => self.get("key"),
            None if self.server.is_local() => self.get("models"),
            _ => self.get(&format!("models/{}", self.settings.model)),
        }))
    }
}

/// Some servers number no call, or every call zero; there a new id begins a new call.
fn read_call<'a>(piece: &Value, partial: &'a mut PartialReply) -> Option<&'a ToolCall> {
    let (number, id, function) = (piece["index"].as_u64(), &piece["id"], &piece["function"]);
    let name = words(&function["name"]);
    let begins = |call: &ToolCall| match words(id) {
        Some(id) => id != call.id && name.is_some(),
        None => number.is_none() && name.is_some(),
    };
    if partial.numbered_call(number).is_none_or(|call| begins(call)) {
        partial.begin_call(number, id, &function["name"]);
    }
    partial.working = true;
    let call = partial.numbered_call(number)?;
    if call.name.is_empty() {
        call.name.extend(name);
    }
    add_arguments(call, &function["arguments"]);
    Some(call)
}

/// A thought's words come in pieces, and its signature with the last. An encrypted one comes whole.
fn read_detail(piece: &Value, partial: &mut PartialReply) {
    let goes_on = |last: &&mut Value| {
        piece["data"].is_null() && ["type", "index"].iter().all(|key| last[*key] == piece[*key])
    };
    let Some(fields) = piece.as_object() else { return };
    let Some(last) = partial.signed.last_mut().filter(goes_on) else {
        return partial.signed.push(piece.clone());
    };
    for (key, value) in fields {
        match (&**key, words(value)) {
            ("text" | "summary", Some(words)) => append(&mut last[key], words),
            (_, Some(_)) => last[key] = value.clone(),
            _ => {}
        }
    }
}

/// With the user's own key for the model's maker, OpenRouter's charge is only its fee.
fn openrouter_cost(usage: &Value) -> Option<u64> {
    let mut dollars = usage["cost"].as_f64()?;
    if usage["is_byok"] == true {
        dollars += usage["cost_details"]["upstream_inference_cost"].as_f64()?;
    }
    (dollars >= 0.0).then(|| ((dollars * 1e12).round() as u64).div_ceil(1_000_000))
}
