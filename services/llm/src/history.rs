//! Reshaping a conversation for models that are strict about its form.

use std::collections::{HashMap, HashSet, VecDeque};

use antiphon_bus::new_id;
use antiphon_proto::{ChatMessage, Role};
use serde_json::Value;

/// For a model that insists that the user speaks first.
const OPENING: &str = "(The conversation begins.)";

/// Every call gets an id of its own, an object as its arguments, and one result right after it.
pub fn paired(messages: Vec<ChatMessage>) -> Vec<ChatMessage> {
    let (mut paired, mut ids) = (Vec::<ChatMessage>::new(), HashSet::new());
    let mut unanswered = HashMap::<String, VecDeque<usize>>::new();
    for mut message in messages {
        if message.role() == Role::Tool {
            match unanswered.get_mut(&message.tool_call_id).and_then(VecDeque::pop_front) {
                Some(place) => paired[place].text = message.text,
                None => paired.push(told("a tool", &message.text)),
            }
            continue;
        }
        let mut results = Vec::new();
        for (call, place) in message.tool_calls.iter_mut().zip(paired.len() + 1..) {
            unanswered.entry(call.id.clone()).or_default().push_back(place);
            if call.id.is_empty() || !ids.insert(call.id.clone()) {
                call.id = new_id("call");
            }
            call.arguments_json = object(&call.arguments_json).to_string();
            let result = ChatMessage::new(Role::Tool, "There is no result.");
            results.push(ChatMessage { tool_call_id: call.id.clone(), ..result });
        }
        paired.push(message);
        paired.extend(results);
    }
    paired
}

/// Leaves calls out, so that the model does not imitate them aloud. A result that the assistant has
/// not spoken of yet comes from the user.
pub fn without_tools(messages: Vec<ChatMessage>) -> Vec<ChatMessage> {
    let names = tool_names(&messages);
    let spoke = |m: &ChatMessage| m.role() == Role::Assistant && m.tool_calls.is_empty();
    let unspoken = messages.iter().rposition(spoke).unwrap_or(0);
    let plain = messages.into_iter().enumerate().filter_map(|(index, message)| {
        if message.role() == Role::Tool {
            return (index > unspoken).then(|| told(&names[&message.tool_call_id], &message.text));
        }
        let only_calls = !message.tool_calls.is_empty() && message.text.trim().is_empty();
        (!only_calls).then(|| ChatMessage { tool_calls: Vec::new(), ..message })
    });
    plain.collect()
}

/// The system speaks once and first, then the user, and nobody but a tool twice in a row.
pub fn alternating(messages: Vec<ChatMessage>) -> Vec<ChatMessage> {
    let mut shaped = Vec::<ChatMessage>::new();
    let last_said = messages.iter().rposition(|message| message.role() == Role::User);
    for (index, mut message) in messages.into_iter().enumerate() {
        let last = shaped.last().map_or(Role::System, ChatMessage::role);
        match (last, message.role()) {
            (Role::System, Role::Assistant) => shaped.push(ChatMessage::new(Role::User, OPENING)),
            // As a turn of its own, it would end the assistant's work with its tools.
            (Role::Tool, Role::System) if Some(index) > last_said => {
                if let Some(asked) = shaped.iter_mut().rfind(|message| message.role() == Role::User)
                {
                    join(asked, message);
                }
                continue;
            }
            (Role::System, _) => {}
            (_, Role::System) => message.set_role(Role::User),
            _ => {}
        }
        shaped.push(message);
    }
    merged(shaped)
}

/// Joins the messages of one who speaks twice in a row, as after an interrupted turn.
pub fn merged(messages: Vec<ChatMessage>) -> Vec<ChatMessage> {
    let mut merged = Vec::<ChatMessage>::new();
    for message in messages {
        match merged.last_mut() {
            Some(last) if last.role == message.role && last.role() != Role::Tool => {
                join(last, message);
            }
            _ => merged.push(message),
        }
    }
    merged
}

/// As OpenAI's API and chat templates spell it.
pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::System => "system",
        Role::Assistant => "assistant",
        Role::Tool => "tool",
        Role::User | Role::Unspecified => "user",
    }
}

/// By the id of the call.
pub fn tool_names(messages: &[ChatMessage]) -> HashMap<String, String> {
    let calls = messages.iter().flat_map(|message| &message.tool_calls);
    calls.map(|call| (call.id.clone(), call.name.clone())).collect()
}

/// An empty object in place of anything else, such as arguments that a model garbled.
pub fn object(json: &str) -> Value {
    Value::Object(serde_json::from_str(json).unwrap_or_default())
}

fn join(first: &mut ChatMessage, second: ChatMessage) {
    if !first.text.is_empty() && !second.text.is_empty() {
        first.text.push('\n');
    }
    first.text += &second.text;
    first.images.extend(second.images);
    first.tool_calls.extend(second.tool_calls);
}

fn told(tool: &str, result: &str) -> ChatMessage {
    ChatMessage::new(Role::User, format!("The result from {tool}: {result}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{calling, result};

    fn outline(messages: &[ChatMessage]) -> Vec<String> {
        messages.iter().map(|message| format!("{:?} {}", message.role(), message.text)).collect()
    }

    fn user(text: &str) -> ChatMessage {
        ChatMessage::new(Role::User, text)
    }

    #[test]
    fn each_call_is_followed_by_one_result_whatever_was_sent() {
        let mut garbled = calling(&["a"]);
        garbled.tool_calls[0].arguments_json = "{\"pla".into();
        let (first, stray) = (calling(&["a", "b"]), result("x", "?"));
        let paired = paired(vec![stray, first, user("So"), result("b", "B"), garbled]);
        let expected = [
            "User The result from a tool: ?",
            "Assistant ",
            "Tool There is no result.",
            "Tool B",
            "User So",
            "Assistant ",
            "Tool There is no result.",
        ];
        assert_eq!(outline(&paired), expected);
        let call = &paired[5].tool_calls[0];
        assert!(call.id != "a" && call.id == paired[6].tool_call_id && call.arguments_json == "{}");
    }

    #[test]
    fn a_model_without_tools_reads_only_the_results_that_are_news() {
        let said = ChatMessage::new(Role::Assistant, "Rain.");
        let old = [user("Oslo?"), calling(&["a"]), result("a", "rain"), said];
        let new = [user("Now?"), calling(&["b"]), result("b", "sun")];
        let plain = without_tools([&old[..], &new].concat());
        let expected =
            ["User Oslo?", "Assistant Rain.", "User Now?", "User The result from weather: sun"];
        assert_eq!(outline(&plain), expected);
    }

    #[test]
    fn roles_are_made_to_alternate() {
        let by = ChatMessage::new;
        let start = [by(Role::System, "A"), by(Role::System, "B"), by(Role::Assistant, "Hi")];
        let turn = [by(Role::System, "C"), user("D"), calling(&["a", "b"])];
        let end = [result("a", "1"), result("b", "2"), by(Role::System, "E")];
        let opening = format!("User {OPENING}");
        assert_eq!(
            outline(&alternating([start, turn, end].concat())),
            [
                "System A\nB",
                &opening,
                "Assistant Hi",
                "User C\nD\nE",
                "Assistant ",
                "Tool 1",
                "Tool 2"
            ]
        );
    }
}
