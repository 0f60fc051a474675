//! OpenAI's Responses API, the only one in which its newer models both reason and call tools.

use antiphon_proto::{ChatMessage, GenerateRequest, Role, Tool, Usage};
use serde_json::{Value, json};

use super::{
    dialect::*,
    partial::{Ending, PartialReply, add_arguments},
    signatures::Signatures,
};
use crate::history;

pub const ROUTE: &str = "responses";
/// It refuses a smaller limit.
const LEAST_TOKENS: u32 = 16;

pub fn body(
    model: &str,
    request: &GenerateRequest,
    effort: Option<&str>,
    signatures: &Signatures,
    quirks: &Quirks,
) -> Value {
    let input = request.messages.iter().flat_map(|message| {
        signatures.before(message, quirks).into_iter().chain(input_items(message))
    });
    let tool = |Tool { name, description, parameters_json }: &Tool| {
        let parameters = history::object(parameters_json);
        // Strict is its default, and would make every optional argument a required one.
        json!({
            "type": "function", "name": name, "description": description,
            "parameters": parameters, "strict": false,
        })
    };
    let format = schema(request).map(|schema| {
        json!({"type": "json_schema", "name": "reply", "strict": is_strict(&schema), "schema": schema})
    });
    let limit = token_limit(request, effort != Some("none"));
    compact(json!({
        "model": model,
        "input": Vec::from_iter(input),
        "tools": Vec::from_iter(request.tools.iter().map(tool)),
        "tool_choice": request.must_call.then_some("required"),
        "text": compact(json!({"format": format.or_else(|| json_mode(request))})),
        "stream": true,
        // Unlike chat completions, it keeps a conversation unless told not to.
        "store": false,
        "include": ["reasoning.encrypted_content"],
        "max_output_tokens": limit.map(|tokens| tokens.max(LEAST_TOKENS)),
        "temperature": temperature(request, quirks),
        "reasoning": compact(json!({"effort": effort})),
    }))
}

fn input_items(message: &ChatMessage) -> Vec<Value> {
    let ChatMessage { text, images, tool_calls, tool_call_id, .. } = message;
    if message.role() == Role::Tool {
        return vec![
            json!({"type": "function_call_output", "call_id": tool_call_id, "output": text}),
        ];
    }
    let pictures = images.iter().map(
        |image| json!({"type": "input_image", "image_url": data_url(image), "detail": "auto"}),
    );
    let words = (!text.is_empty()).then(|| json!({"type": "input_text", "text": text}));
    let content = if images.is_empty() { json!(text) } else { pictures.chain(words).collect() };
    let said = (content != "")
        .then(|| json!({"role": history::role_name(message.role()), "content": content}));
    let calls = tool_calls.iter().map(|call| {
        json!({
            "type": "function_call", "call_id": call.id,
            "name": call.name, "arguments": call.arguments_json,
        })
    });
    said.into_iter().chain(calls).collect()
}

/// `kind` is the event's type, less its "response.".
pub fn read(kind: &str, event: &Value, partial: &mut PartialReply) {
    let (item, response) = (&event["item"], &event["response"]);
    match kind {
        "output_text.delta" | "refusal.delta" => partial.text.extend(words(&event["delta"])),
        "output_item.done" if item["type"] == "function_call" && item["status"] != "incomplete" => {
            let call = partial.begin_call(None, &item["call_id"], &item["name"]);
            add_arguments(call, &item["arguments"]);
        }
        "output_item.done" if item["encrypted_content"].is_string() => {
            partial.working = true;
            partial.signed.push(item.clone());
        }
        "completed" | "incomplete" | "failed" => {
            partial.ending = Some(match (kind, words(&response["incomplete_details"]["reason"])) {
                ("completed", _) => Ending::Whole,
                ("failed", _) => Ending::Failed(json!({"error": response["error"]}).to_string()),
                (_, Some(reason @ "content_filter")) => Ending::Declined(reason.into()),
                _ => Ending::CutShort,
            });
            partial.closed = true;
            let usage = &response["usage"];
            if let Some(input_tokens) = count(&usage["input_tokens"]) {
                let output_tokens = count(&usage["output_tokens"]).unwrap_or(0);
                let cached = count(&usage["input_tokens_details"]["cached_tokens"]);
                partial.measure(Usage {
                    input_tokens,
                    output_tokens,
                    cached_tokens: cached.unwrap_or(0),
                });
            }
        }
        // The start of a thought shows nothing yet, and silence may follow it for long.
        _ => partial.working = kind.ends_with(".delta"),
    }
}
