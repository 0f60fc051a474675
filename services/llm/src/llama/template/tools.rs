//! Tools, calls and results in the shapes that templates expect.

use antiphon_proto::{ChatMessage, Role, Tool, ToolCall};
use minijinja::{Error, Value};

use crate::{
    history,
    llama::jinja::{from_json, ordered, to_json},
};

const EXPLANATION: &str = "You can use the tools above. When you need one, reply with only this:\n\
                           <tool_call>\n{\"name\": \"its name\", \"arguments\": {...}}\n</tool_call>";

pub fn declaration(tool: &Tool) -> Value {
    let function = ordered([
        ("name", Value::from(&tool.name)),
        ("description", Value::from(&tool.description)),
        ("parameters", from_json(&history::object(&tool.parameters_json))),
    ]);
    ordered([("type", "function".into()), ("function", function)])
}

/// Each call stands alone before its result, since Llama 3 takes no two at once.
pub fn values(messages: &[ChatMessage], strict: bool) -> Value {
    let said = |role, text: &str| {
        vec![("role", history::role_name(role).into()), ("content", Value::from(text))]
    };
    let mut values = Vec::new();
    for (index, message) in messages.iter().enumerate() {
        let after_result = index > 0 && messages[index - 1].role() == Role::Tool;
        if strict && after_result && message.role() == Role::User {
            // Mistral wants the turn that was interrupted closed, and not by an empty message.
            values.push(said(Role::Assistant, "..."));
        }
        if message.role() != Role::Tool && message.tool_calls.is_empty() {
            values.push(said(message.role(), &message.text));
        }
        let mut text = &*message.text;
        for (call, result) in message.tool_calls.iter().zip(&messages[index + 1..]) {
            // Mistral also wants ids of nine letters and digits.
            let id = Value::from(format!("call{:05}", values.len()));
            let kind = ("type", "function".into());
            let called = ordered([("id", id.clone()), kind, ("function", function(call))]);
            let mut asking = said(Role::Assistant, std::mem::take(&mut text));
            asking.push(("tool_calls", Value::from_iter([called])));
            let mut answer = said(Role::Tool, &result.text);
            answer.extend([("tool_call_id", id), ("name", Value::from(&call.name))]);
            values.extend([asking, answer]);
        }
    }
    values.into_iter().map(ordered).collect()
}

/// Writes tools, calls and results into plain messages, in the form that most models have seen.
pub fn explained(
    mut messages: Vec<ChatMessage>,
    tools: &[Tool],
) -> Result<Vec<ChatMessage>, Error> {
    for message in &mut messages {
        for call in std::mem::take(&mut message.tool_calls) {
            message.text += &tagged("tool_call", &to_json(&function(&call), None)?);
        }
        if message.role() == Role::Tool {
            *message = ChatMessage::new(Role::User, tagged("tool_response", &message.text));
        }
    }
    if !tools.is_empty() {
        let lines = tools.iter().map(|tool| to_json(&declaration(tool), None));
        let list = tagged("tools", &lines.collect::<Result<Vec<_>, _>>()?.join("\n"));
        let place = messages.iter().take_while(|message| message.role() == Role::System).count();
        messages.insert(place, ChatMessage::new(Role::System, format!("{list}\n{EXPLANATION}")));
    }
    Ok(messages)
}

fn function(call: &ToolCall) -> Value {
    let arguments = from_json(&history::object(&call.arguments_json));
    ordered([("name", Value::from(&call.name)), ("arguments", arguments)])
}

fn tagged(tag: &str, text: &str) -> String {
    format!("<{tag}>\n{text}\n</{tag}>")
}
