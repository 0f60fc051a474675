//! Ollama's own API, which unlike its OpenAI one sets the context and how long a model stays loaded.

use antiphon_config::{LlmProvider, Remote};
use antiphon_proto::{ChatMessage, GenerateRequest, ToolCall, Usage};
use antiphon_providers::{Auth, Server};
use parking_lot::Mutex;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tonic::Status;

use super::{
    dialect::*,
    frames::Framing,
    partial::{Ending, PartialReply, add_arguments},
};
use crate::{habits, history};

const CHAT: &str = "api/chat";
/// Its own default is often 4,096, which it does not report, and it drops what does not fit.
const CONTEXT_TOKENS: u32 = 8192;

pub struct Ollama {
    server: Server,
    settings: LlmProvider,
    model: Mutex<Description>,
}

impl Ollama {
    pub fn new(settings: LlmProvider, remote: &Remote) -> anyhow::Result<Self> {
        let mut remote = remote.clone();
        // Its documentation gives both of these as its address.
        if let Some(url) = &mut remote.base_url {
            let path = url.path().trim_end_matches('/').to_owned();
            url.set_path(path.trim_end_matches("/v1").trim_end_matches("/api"));
        }
        Ok(Self {
            server: Server::new(&remote, Auth::BEARER, CHAT)?,
            settings,
            model: Mutex::default(),
        })
    }

    fn think(&self) -> Value {
        let model = &self.settings.model;
        match self.settings.effort() {
            Some(effort) => effort.into(),
            // It has levels, and takes `false` for the middle one.
            None if model.contains("gpt-oss") => "low".into(),
            // With `false` it would think all the same, and Ollama would not set the thoughts apart.
            None if habits::always_thinks(model, &self.model.lock().template) => Value::Null,
            None => false.into(),
        }
    }

    /// The context to ask for, given what `api/show` says.
    fn context(&self, model: &Value) -> u32 {
        let mut lines = model["parameters"].as_str().unwrap_or_default().lines();
        let in_modelfile = lines.find_map(|line| line.strip_prefix("num_ctx")?.trim().parse().ok());
        let family = model["model_info"]["general.architecture"].as_str().unwrap_or_default();
        let trained = count(&model["model_info"][format!("{family}.context_length")]);
        let laid_over =
            self.settings.extra_body.get("options").and_then(|it| count(&it["num_ctx"]));
        let wanted = laid_over.or(in_modelfile).filter(|&tokens| tokens > 0);
        wanted.unwrap_or(CONTEXT_TOKENS).min(trained.unwrap_or(u32::MAX))
    }
}

#[tonic::async_trait]
impl Dialect for Ollama {
    fn server(&self) -> &Server {
        &self.server
    }

    fn framing(&self) -> Framing {
        Framing::Lines
    }

    fn chat(&self, _: &Quirks) -> RequestBuilder {
        self.server.request(Method::POST, CHAT)
    }

    fn body(&self, request: &GenerateRequest, quirks: &Quirks) -> Value {
        let names = history::tool_names(&request.messages);
        let call = |ToolCall { id, name, arguments_json }: &ToolCall| json!({"id": id, "function": {"name": name, "arguments": history::object(arguments_json)}});
        let message = |message: &ChatMessage| {
            let answered = names.get_key_value(&message.tool_call_id);
            compact(json!({
                "role": history::role_name(message.role()),
                "content": message.text,
                "images": Vec::from_iter(message.images.iter().map(encoded)),
                "tool_calls": Vec::from_iter(message.tool_calls.iter().map(call)),
                "tool_call_id": answered.map(|(id, _)| id),
                "tool_name": answered.map(|(_, name)| name),
            }))
        };
        // Many of its templates move every system message to the top, which spoils the cache.
        let messages = history::alternating(request.messages.clone());
        let think = self.think();
        let thinks = think != false || quirks.contains(&Quirk::AlwaysThinks);
        let context = self.settings.context_tokens.or(self.model.lock().context_tokens);
        compact(json!({
            "model": self.settings.model,
            "messages": Vec::from_iter(messages.iter().map(message)),
            "tools": Vec::from_iter(request.tools.iter().map(function)),
            "format": schema(request).or(wants_any_object(request).then(|| "json".into())),
            "stream": true,
            "think": think,
            "keep_alive": self.settings.keep_alive,
            "options": compact(json!({
                "num_ctx": context.unwrap_or(CONTEXT_TOKENS),
                "num_predict": token_limit(request, thinks),
                "temperature": temperature(request, quirks),
            })),
        }))
    }

    fn signs(&self) -> &'static [(Quirk, &'static [&'static str])] {
        &[(Quirk::NoTools, &["does not support tools"])]
    }

    fn read(&self, chunk: &Value, partial: &mut PartialReply) {
        let message = &chunk["message"];
        partial.text.extend(words(&message["content"]));
        partial.thought = words(&message["thinking"]).is_some();
        for call in items(&message["tool_calls"]) {
            let begun = partial.begin_call(None, &call["id"], &call["function"]["name"]);
            add_arguments(begun, &call["function"]["arguments"]);
        }
        if chunk["done"] == true {
            let cut_short = chunk["done_reason"] == "length";
            partial.ending = Some(if cut_short { Ending::CutShort } else { Ending::Whole });
            partial.closed = true;
        }
        if let Some(output_tokens) = count(&chunk["eval_count"]) {
            let input_tokens = count(&chunk["prompt_eval_count"]).unwrap_or(0);
            partial.measure(Usage { input_tokens, output_tokens, cached_tokens: 0 });
        }
    }

    async fn describe(&self) -> Result<Description, Status> {
        let show = self.server.request(Method::POST, "api/show");
        let model = probe(&self.server, show.json(&json!({"model": self.settings.model}))).await?;
        let can = |what| lists(&model["capabilities"], what);
        let described = Description {
            tools: can("tools"),
            images: can("vision"),
            context_tokens: Some(self.context(&model)),
            parameters: model["model_info"]["general.parameter_count"].as_u64(),
            template: model["template"].as_str().unwrap_or_default().into(),
        };
        *self.model.lock() = described.clone();
        Ok(described)
    }

    async fn models(&self) -> Result<Vec<String>, Status> {
        let listed = self.server.ask(self.server.request(Method::GET, "api/tags")).await?;
        Ok(names(&listed["models"], "name"))
    }

    fn warming(&self) -> Warming {
        // With other options than a reply's, the model would be loaded twice.
        Warming::Load(self.body(&GenerateRequest::default(), &Quirks::new()))
    }
}
