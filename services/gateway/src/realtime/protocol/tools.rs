//! Tools on the socket: those that the client runs, and news of those that the server does.

use antiphon_proto::{
    ChatMessage, Role, Tool, ToolCall,
    conversation_event::{Reaction, ToolResult, ToolUse},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    items::MAX_ID_BYTES,
    session::{limited, within},
    state::Protocol,
};
use crate::{controls::parsed, error::ApiError};

const MAX_TOOLS: usize = 128;
const MAX_NAME_BYTES: usize = 64;
const MAX_DECLARED_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
pub struct Declared {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(default)]
    name: String,
    description: Option<String>,
    parameters: Option<Value>,
}

pub fn declared(tools: Vec<Declared>) -> Result<Vec<Tool>, ApiError> {
    within("the number of tools", tools.len(), 0..=MAX_TOOLS)?;
    let mut checked: Vec<Tool> = Vec::new();
    for Declared { kind, name, description, parameters } in tools {
        if kind.is_some_and(|kind| kind != "function") {
            let fix = "give MCP servers to [tools.mcp] in the configuration";
            return Err(ApiError::unsupported(format!(
                "a tool's type must be \"function\"; {fix}"
            )));
        }
        let name = checked_name(name)?;
        if checked.iter().any(|tool| tool.name == name) {
            return Err(ApiError::invalid(format!("two tools are named {name}; rename one")));
        }
        let parameters = parameters.unwrap_or_else(|| json!({"type": "object", "properties": {}}));
        if !parameters.is_object() {
            return Err(ApiError::invalid(format!("give {name}'s parameters as a JSON Schema")));
        }
        let (description, parameters_json) =
            (description.unwrap_or_default(), parameters.to_string());
        checked.push(Tool { name, description, parameters_json });
    }
    let bytes = checked.iter().map(|tool| tool.description.len() + tool.parameters_json.len());
    within("the size of the tools, in bytes,", bytes.sum(), 0..=MAX_DECLARED_BYTES)?;
    Ok(checked)
}

fn checked_name(name: String) -> Result<String, ApiError> {
    let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    match plain && (1..=MAX_NAME_BYTES).contains(&name.len()) {
        true => Ok(name),
        false => Err(ApiError::invalid(format!(
            "\"{name:.64}\" cannot name a tool; use 1 to {MAX_NAME_BYTES} letters, digits, hyphens \
             or underscores"
        ))),
    }
}

pub fn describe(tool: &Tool) -> Value {
    json!({
        "type": "function", "name": tool.name, "description": tool.description,
        "parameters": parsed(&tool.parameters_json),
    })
}

/// A `function_call` item, which tells the model of a call that was made elsewhere.
pub fn call(id: &str, item: &Value) -> Result<(Value, ChatMessage), ApiError> {
    let (Some(name), Some(arguments)) = (item["name"].as_str(), item["arguments"].as_str()) else {
        return Err(ApiError::invalid("a function_call needs `name` and `arguments` as text"));
    };
    let call_id = item["call_id"].as_str().unwrap_or(id);
    within("the length of call_id", call_id.len(), 1..=MAX_ID_BYTES)?;
    let call = ToolCall {
        id: call_id.into(),
        name: checked_name(name.into())?,
        arguments_json: limited("a call's arguments", arguments.into())?,
    };
    let shown = json!({
        "id": id, "object": "realtime.item", "type": "function_call", "status": "completed",
        "call_id": call_id, "name": name, "arguments": arguments,
    });
    Ok((shown, ChatMessage { tool_calls: vec![call], ..ChatMessage::new(Role::Assistant, "") }))
}

/// A `function_call_output` item, as the client is shown it and as the orchestrator takes it.
pub fn output(id: &str, item: &Value) -> Result<(Value, ChatMessage), ApiError> {
    let (Some(call_id), Some(output)) = (item["call_id"].as_str(), item["output"].as_str()) else {
        return Err(ApiError::invalid(
            "a function_call_output needs `call_id` and `output` as text",
        ));
    };
    let message = ChatMessage {
        tool_call_id: limited("call_id", call_id.into())?,
        ..ChatMessage::new(Role::Tool, limited("a tool's output", output.into())?)
    };
    let shown = json!({
        "id": id, "object": "realtime.item", "type": "function_call_output", "status": "completed",
        "call_id": call_id, "output": output,
    });
    Ok((shown, message))
}

impl Protocol {
    pub(super) fn tool_use(&mut self, kind: &str, call: ToolUse) {
        let event = json!({
            "call_id": call.id, "item_id": call.reply_id, "name": call.name,
            "arguments": parsed(&call.arguments_json), "action": call.action,
        });
        self.send(kind, event);
    }

    pub(super) fn tool_result(&mut self, result: ToolResult) {
        let status = result.status().as_str_name().trim_start_matches("STATUS_").to_lowercase();
        let event = json!({
            "call_id": result.call_id, "name": result.name, "status": status,
            "content": result.content, "card": parsed(&result.card_json),
        });
        self.send("antiphon.tool.result", event);
    }

    pub(super) fn reaction(&mut self, reaction: Reaction) {
        let entities = reaction.entities.iter();
        let entities = entities
            .map(|it| json!({"text": it.text, "label": it.label, "confidence": it.confidence}));
        let event = json!({
            "item_id": reaction.item_id, "name": reaction.name, "callback": reaction.callback,
            "params": parsed(&reaction.params_json), "words": reaction.words,
            "entities": entities.collect::<Value>(),
        });
        self.send("antiphon.reaction", event);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_functions_with_their_own_plain_names_are_taken() {
        let count =
            |tools| declared(serde_json::from_value(tools).unwrap()).ok().map(|it| it.len());
        assert_eq!(
            count(json!([{"type": "function", "name": "nod"}, {"name": "look-up"}])),
            Some(2)
        );
        for bad in [
            json!([{"type": "mcp", "server_label": "x"}]),
            json!([{"name": "nod"}, {"name": "nod"}]),
            json!([{"name": "a b"}]),
            json!([{"name": "nod", "parameters": []}]),
            json!([{"name": "nod", "description": "x".repeat(MAX_DECLARED_BYTES)}]),
        ] {
            assert_eq!(count(bad), None);
        }
    }
}
