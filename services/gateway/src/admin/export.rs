//! A whole conversation, as JSON and as Markdown.

use antiphon_proto::{
    ConversationPage,
    conversation_page::{Call, Entry},
};
use antiphon_wire::routes::conversations::ConversationExport;
use serde_json::{Value, json};

use crate::convert::stored_item;

/// A `Value` has its keys sorted, which is how a saved export shows them.
pub fn json(id: &str, whole: &ConversationPage) -> Value {
    json!(ConversationExport {
        id: id.into(),
        title: whole.title.clone(),
        created_at: whole.created_at.clone(),
        items: whole.entries.iter().map(stored_item).collect(),
    })
}

pub fn markdown(id: &str, whole: &ConversationPage) -> String {
    let title = if whole.title.is_empty() { id } else { &whole.title };
    let mut blocks = vec![
        format!("# {}", literal(title)),
        format!("Conversation {}, begun {}", literal(id), whole.created_at),
    ];
    for Entry { role, text, status, created_at, calls, .. } in &whole.entries {
        let unfinished = if status == "completed" { String::new() } else { format!(", {status}") };
        blocks.push(format!("**{role}** ({created_at}{unfinished})"));
        for Call { name, arguments_json, status, result, .. } in calls {
            let call = format!("Tool {name} {arguments_json}, {status}: {result}");
            blocks.push(format!("> {}", literal(&call)));
        }
        let lines = text.lines().map(literal).collect::<Vec<_>>().join("\n");
        blocks.extend(Some(lines).filter(|lines| !lines.is_empty()));
    }
    blocks.join("\n\n") + "\n"
}

/// One line that no reader takes for a link, an image, a heading or HTML.
fn literal(text: &str) -> String {
    let mut line = String::new();
    for character in text.trim().chars() {
        let is_rule = line.is_empty() && "-+=".contains(character);
        if is_rule || "\\`*_[]<>#|~&".contains(character) {
            line.push('\\');
        }
        line.push(if character.is_control() { ' ' } else { character });
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_said_stays_text() {
        let call = Call {
            name: "read".into(),
            arguments_json: "{}".into(),
            status: "failed".into(),
            result: "No.\n# Yes".into(),
            ..Call::default()
        };
        let entry = Entry {
            role: "assistant".into(),
            text: "**user**\r\n---\n<b>![é](x) 1-2\x1b".into(),
            status: "interrupted".into(),
            created_at: "later".into(),
            calls: vec![call],
            ..Entry::default()
        };
        let whole = ConversationPage {
            created_at: "then".into(),
            entries: vec![entry],
            ..Default::default()
        };
        assert_eq!(
            markdown("a_b", &whole),
            "# a\\_b\n\nConversation a\\_b, begun then\n\n**assistant** (later, interrupted)\n\n\
             > Tool read {}, failed: No. \\# Yes\n\n\
             \\*\\*user\\*\\*\n\\---\n\\<b\\>!\\[é\\](x) 1-2 \n"
        );
        let item = &json("a_b", &whole)["items"][0];
        assert_eq!(item["text"], whole.entries[0].text);
        assert_eq!(item["tool_calls"][0]["result"], "No.\n# Yes");
    }
}
