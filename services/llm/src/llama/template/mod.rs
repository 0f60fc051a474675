//! Rendering a conversation with the model's own Jinja chat template.

#[cfg(test)]
mod tests;
mod tools;

use antiphon_config::LlmProvider;
use antiphon_proto::{ChatMessage, Role, Tool, ToolCall};
use minijinja::{Environment, Error, Value, context};

use super::{
    calls::{Calls, Held},
    jinja,
};
use crate::history;

/// For a model that has no template; llama.cpp assumes the same.
const CHATML: &str = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n\
                      {% endfor %}<|im_start|>assistant{{ '\n' }}";
const CHAT: &str = "chat";
const TOOL_USE: &str = "tool_use";

#[derive(Clone, Copy, PartialEq)]
enum Tools {
    None,
    /// The template shows tools, and writes calls in a form that we can read.
    Native,
    /// The user says that the model can call tools, though its template has no way to.
    Explained,
}

pub struct Template {
    environment: Environment<'static>,
    /// Some templates refuse or ignore a system message. Theirs joins the user's first.
    has_system_role: bool,
    /// Others take one only at the start, or no greeting from the assistant.
    strict: bool,
    tools: Tools,
    /// The prompt ends inside a `<think>` block.
    pub opens_thought: bool,
}

impl Template {
    /// `sources` are the model's usual template, and the one that it has for tools, if any.
    pub fn new(
        [usual, for_tools]: [Option<String>; 2],
        start: &str,
        end: &str,
        settings: &LlmProvider,
    ) -> Result<Self, Error> {
        let mut environment = jinja::environment()?;
        environment.add_global("bos_token", start);
        environment.add_global("eos_token", end);
        environment.add_global("enable_thinking", settings.effort().is_some());
        if let Some(effort) = settings.effort() {
            environment.add_global("reasoning_effort", effort);
        }
        for (name, value) in &settings.chat_template_kwargs {
            environment.add_global(name.clone(), jinja::from_json(value));
        }
        let usual = jinja::without_training_tags(usual.as_deref().unwrap_or(CHATML));
        let for_tools =
            for_tools.map_or(usual.clone(), |source| jinja::without_training_tags(&source));
        environment.add_template_owned(CHAT, usual)?;
        // If this one is at fault, the probe below finds that there are no tools.
        _ = environment.add_template_owned(TOOL_USE, for_tools);
        let (has_system_role, strict, opens_thought) = (true, false, false);
        let tools = Tools::Native;
        Self { environment, has_system_role, strict, tools, opens_thought }.probed(settings.tools)
    }

    /// Finds out what the template can do by trying it.
    fn probed(mut self, wanted: Option<bool>) -> Result<Self, Error> {
        let by = ChatMessage::new;
        let (note, hello) = (by(Role::System, "\u{1}"), by(Role::User, "Hello"));
        let shows_note = |text: String| text.contains('\u{1}');
        let opening = vec![note.clone(), hello.clone()];
        self.has_system_role = self.render(opening.clone(), &[]).is_ok_and(shows_note);
        let prompt = self.render(opening, &[])?;
        if !prompt.contains("Hello") {
            return Err(jinja::refusal("it leaves plain text out"));
        }
        self.opens_thought = prompt.trim_end().ends_with("<think>");
        let loose = vec![note.clone(), by(Role::Assistant, "Hi"), note, hello];
        self.strict = !self.render(loose, &[]).is_ok_and(|text| text.matches('\u{1}').count() > 1);
        self.tools = match wanted {
            Some(false) => Tools::None,
            _ if self.round_trips_a_call() => Tools::Native,
            Some(true) => Tools::Explained,
            None => Tools::None,
        };
        Ok(self)
    }

    /// Whether a tool and its result reach the model, and its call is one that [`Calls`] reads.
    fn round_trips_a_call(&self) -> bool {
        let (id, name, arguments_json) = ("1".to_owned(), "probe".to_owned(), r#"{"a":"b"}"#);
        let parameters_json = r#"{"type":"object","properties":{"a":{"type":"string"}}}"#.into();
        let tools = [Tool { name: name.clone(), description: "DESCRIBED".into(), parameters_json }];
        let call = ToolCall { id: id.clone(), name, arguments_json: arguments_json.into() };
        let messages = vec![
            ChatMessage::new(Role::User, "ASKED"),
            ChatMessage { tool_calls: vec![call], ..ChatMessage::new(Role::Assistant, "") },
            ChatMessage { tool_call_id: id, ..ChatMessage::new(Role::Tool, "ANSWERED") },
        ];
        let prompt = self.render(messages, &tools).unwrap_or_default();
        let between = prompt.split_once("ASKED").and_then(|(_, rest)| rest.split_once("ANSWERED"));
        let mut calls = Calls::new(tools.into());
        calls.push(between.unwrap_or_default().0);
        let is_ours =
            |call: &ToolCall| call.name == "probe" && call.arguments_json == arguments_json;
        prompt.contains("DESCRIBED")
            && matches!(calls.finish(), Held::Calls(calls) if calls.iter().any(is_ours))
    }

    pub fn has_tools(&self) -> bool {
        self.tools != Tools::None
    }

    /// The prompt, up to where the assistant's words begin.
    pub fn render(&self, messages: Vec<ChatMessage>, tools: &[Tool]) -> Result<String, Error> {
        let (mut messages, tools) = match self.tools {
            Tools::None => (history::without_tools(messages), &[][..]),
            Tools::Explained => (tools::explained(messages, tools)?, &[][..]),
            Tools::Native => (messages, tools),
        };
        if !self.has_system_role {
            let notes = messages.iter_mut().filter(|message| message.role() == Role::System);
            notes.for_each(|note| note.set_role(Role::User));
        }
        let shape = if self.strict { history::alternating } else { history::merged };
        let messages = shape(messages);
        let calls = messages.iter().any(|message| !message.tool_calls.is_empty());
        let name = if calls || !tools.is_empty() { TOOL_USE } else { CHAT };
        let declared = tools.iter().map(tools::declaration).collect::<Value>();
        self.environment.get_template(name)?.render(context! {
            messages => tools::values(&messages, self.strict),
            // Templates take an empty list for an offer of tools.
            tools => if tools.is_empty() { Value::UNDEFINED } else { declared },
            add_generation_prompt => true,
        })
    }
}
