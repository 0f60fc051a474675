//! A chat completion's request, and what it asks of the llm service.

use antiphon_proto::{ChatMessage, GenerateRequest, Role, Tool, ToolCall};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    api::content::{Content, Message},
    error::ApiError,
};

const MAX_STOPS: usize = 16;
const MAX_STOP_BYTES: usize = 256;

#[derive(Deserialize)]
pub struct Chat {
    messages: Vec<Entry>,
    pub stream: Option<bool>,
    stream_options: Option<StreamOptions>,
    max_tokens: Option<u32>,
    max_completion_tokens: Option<u32>,
    temperature: Option<f32>,
    tools: Option<Vec<Declared>>,
    tool_choice: Option<Value>,
    #[serde(default)]
    response_format: Value,
    #[serde(default)]
    stop: Value,
    n: Option<u32>,
    logprobs: Option<bool>,
    functions: Option<Value>,
    audio: Option<Value>,
}

#[derive(Deserialize)]
struct StreamOptions {
    include_usage: Option<bool>,
}

#[derive(Deserialize)]
struct Entry {
    role: String,
    content: Option<Content>,
    tool_calls: Option<Vec<Called>>,
    tool_call_id: Option<String>,
}

#[derive(Deserialize)]
struct Declared {
    function: Function,
}

#[derive(Deserialize)]
struct Function {
    name: String,
    description: Option<String>,
    parameters: Option<Value>,
}

#[derive(Deserialize)]
struct Called {
    id: String,
    function: Invocation,
}

#[derive(Deserialize)]
struct Invocation {
    name: String,
    arguments: String,
}

impl Chat {
    pub fn wants_usage(&self) -> bool {
        self.stream_options.as_ref().and_then(|options| options.include_usage) == Some(true)
    }

    pub fn stops(&self) -> Result<Vec<String>, ApiError> {
        let given = match &self.stop {
            Value::Null => &[],
            Value::Array(all) => &all[..],
            one => std::slice::from_ref(one),
        };
        let stop = |it: &Value| Some(it.as_str().filter(|it| it.len() <= MAX_STOP_BYTES)?.into());
        let stops: Option<Vec<String>> = given.iter().filter(|it| *it != "").map(stop).collect();
        stops.filter(|stops| stops.len() <= MAX_STOPS).ok_or_else(|| {
            let most = format!("{MAX_STOPS} strings, of up to {MAX_STOP_BYTES} bytes each");
            ApiError::invalid(format!("give `stop` at most {most}"))
        })
    }

    fn schema(&self) -> Result<Option<Value>, ApiError> {
        let format = &self.response_format;
        match (format["type"].as_str(), format.pointer("/json_schema/schema")) {
            (None | Some("text"), None) => Ok(None),
            (None | Some("json_schema"), Some(schema)) => Ok(Some(schema.clone())),
            (Some("json_object" | "json_schema"), _) => Ok(Some(json!({"type": "object"}))),
            _ => Err(ApiError::unsupported(
                r#"the type of `response_format` must be "text", "json_object" or "json_schema""#,
            )),
        }
    }
}

impl TryFrom<Chat> for GenerateRequest {
    type Error = ApiError;

    fn try_from(chat: Chat) -> Result<Self, ApiError> {
        // Ignoring one of these would give an answer of another shape than the client expects.
        for (is_asked, field) in [
            (chat.n.is_some_and(|n| n != 1), "`n`"),
            (chat.logprobs == Some(true), "`logprobs`"),
            (chat.functions.is_some(), "`functions` in favour of `tools`"),
            (chat.audio.is_some(), "`audio` in favour of /v1/audio/speech"),
        ] {
            if is_asked {
                return Err(ApiError::unsupported(format!(
                    "leave out {field}; it is not supported"
                )));
            }
        }
        let schema = chat.schema()?;
        let (mut tools, choice) = (chat.tools.unwrap_or_default(), chat.tool_choice);
        let choice = choice.unwrap_or("auto".into());
        let must_call = choice != "auto" && choice != "none";
        if choice != "auto" && choice != "required" {
            tools.retain(|tool| choice["function"]["name"] == *tool.function.name);
        }
        if must_call && tools.is_empty() {
            let fix = r#"`tool_choice` must be "auto", "none", "required", or one of `tools`"#;
            return Err(ApiError::unsupported(fix));
        }
        let tool = |Declared { function }| Tool {
            name: function.name,
            description: function.description.unwrap_or_default(),
            parameters_json: function.parameters.map(|it| it.to_string()).unwrap_or_default(),
        };
        if schema.is_some() && !tools.is_empty() {
            return Err(ApiError::unsupported("send `tools` or a `response_format`, not both"));
        }
        Ok(Self {
            messages: chat.messages.into_iter().map(message).collect::<Result<_, _>>()?,
            max_tokens: chat.max_completion_tokens.or(chat.max_tokens).unwrap_or_default(),
            temperature: chat.temperature,
            tools: tools.into_iter().map(tool).collect(),
            json_schema: schema.as_ref().map(Value::to_string).unwrap_or_default(),
            must_call,
            ..Self::default()
        })
    }
}

fn message(entry: Entry) -> Result<ChatMessage, ApiError> {
    let Entry { role, content, tool_calls, tool_call_id } = entry;
    let content = content.or(tool_calls.as_ref().map(|_| Content::Text(String::new())));
    let content = content.ok_or_else(|| ApiError::invalid("give every message its `content`"))?;
    if role == "tool" {
        let missing = || ApiError::invalid("give a tool's message its `tool_call_id`");
        let tool_call_id = tool_call_id.ok_or_else(missing)?;
        return Ok(ChatMessage { tool_call_id, ..content.said_by(Role::Tool)? });
    }
    let call = |Called { id, function }| ToolCall {
        id,
        name: function.name,
        arguments_json: function.arguments,
    };
    let tool_calls = tool_calls.into_iter().flatten().map(call).collect();
    Ok(ChatMessage { tool_calls, ..Message { role, content }.try_into()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(body: &Value) -> Result<GenerateRequest, ApiError> {
        Chat::deserialize(body).unwrap().try_into()
    }

    #[test]
    fn tools_calls_results_and_images_pass_through() {
        let image =
            json!({"type": "image_url", "image_url": {"url": "data:image/jpeg;base64,/9j/"}});
        let call =
            json!({"id": "a", "type": "function", "function": {"name": "f", "arguments": "{}"}});
        let mut body = json!({
            "messages": [
                {"role": "user", "content": [{"type": "text", "text": "Look"}, image]},
                {"role": "assistant", "content": null, "tool_calls": [call]},
                {"role": "tool", "tool_call_id": "a", "content": "done"},
            ],
            "tools": [{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}],
        });
        let GenerateRequest { messages, tools, .. } = read(&body).unwrap();
        assert_eq!((&*messages[0].text, messages[0].images.len()), ("Look", 1));
        assert_eq!(messages[1].tool_calls[0].id, messages[2].tool_call_id);
        assert_eq!(tools[0].parameters_json, r#"{"type":"object"}"#);
        let named = |name| json!({"type": "function", "function": {"name": name}});
        for forced in ["required".into(), named("f")] {
            body["tool_choice"] = forced;
            assert!(read(&body).is_ok_and(|request| request.must_call && request.tools.len() == 1));
        }
        body["tool_choice"] = named("g");
        assert!(read(&body).unwrap_err().message().contains("tool_choice"));
        body["tool_choice"] = "none".into();
        body["response_format"] = json!({"type": "json_schema", "json_schema": {"schema": {}}});
        let request = read(&body).unwrap();
        assert_eq!((request.tools.len(), &*request.json_schema), (0, "{}"));
    }

    #[test]
    fn what_shapes_the_answer_is_honoured_or_refused() {
        let with = |key: &str, value| json!({"messages": [], key: value});
        let format = |kind| read(&with("response_format", json!({"type": kind})));
        assert_eq!(format("json_object").unwrap().json_schema, r#"{"type":"object"}"#);
        assert_eq!(format("text").unwrap().json_schema, "");
        assert!(format("grammar").is_err() && read(&with("logprobs", json!(true))).is_err());
        let stops = |value| Chat::deserialize(with("stop", value)).unwrap().stops();
        assert_eq!(stops(json!("a")).unwrap(), stops(json!(["", "a"])).unwrap());
        assert!(stops(json!([1])).is_err() && stops(json!(vec!["a"; 17])).is_err());
    }
}
