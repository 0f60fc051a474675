//! From messages to tokens that fit the context.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use antiphon_proto::{ChatMessage, GenerateRequest, Role, Tool};
use tonic::Status;

use super::{
    native::{Model, Token},
    template::Template,
};
use crate::history;

// Unicode reserves these two for a program's own use; they are removed from messages.
/// The prompt is tokenized in pieces, split here, so that no token can span it.
const SPLIT: char = '\u{fdd0}';
/// Where the user's unfinished words end.
const UNFINISHED: char = '\u{fdd1}';

/// Language averages four. Text past this is too long without being tokenized.
const MOST_BYTES_PER_TOKEN: usize = 16;
/// A prompt must leave room for at least this much reply.
const LEAST_REPLY: usize = 16;

pub struct Prompter {
    pub model: Arc<Model>,
    pub template: Template,
    specials: HashSet<Vec<u8>>,
    special_lengths: BTreeSet<usize>,
    special_starts: BTreeSet<u8>,
    /// The most tokens of prompt and reply together.
    pub context: usize,
}

impl Prompter {
    pub fn new(model: Arc<Model>, template: Template, context: usize) -> Self {
        let specials: HashSet<_> = model.special_spellings().map(String::into_bytes).collect();
        let special_lengths = specials.iter().map(Vec::len).collect();
        let special_starts = specials.iter().filter_map(|bytes| bytes.first().copied()).collect();
        Self { model, template, specials, special_lengths, special_starts, context }
    }

    /// A whole prompt, with old turns dropped to leave room for a reply of `max_tokens`, and then
    /// what is already `written` of that reply.
    pub fn whole(&self, request: GenerateRequest, max_tokens: usize) -> Result<Vec<Token>, Status> {
        let GenerateRequest { messages, tools, written, .. } = request;
        let mut tokens = self.fit(&plain(messages), &tools, max_tokens)?;
        if !written.is_empty() {
            tokens.extend(self.defuse(&written).split(SPLIT).flat_map(|t| self.model.tokenize(t)));
        }
        if tokens.len() >= self.context {
            return Err(Status::invalid_argument("the reply so far fills the model's context"));
        }
        Ok(tokens)
    }

    /// The part of the next prompt that is known: up to the end of the user's words so far.
    pub fn prefix(
        &self,
        request: GenerateRequest,
        max_tokens: usize,
    ) -> Result<Vec<Token>, Status> {
        let mut messages = plain(request.messages);
        match messages.last_mut() {
            Some(last) if last.role() == Role::User => last.text.push(UNFINISHED),
            _ => messages.push(ChatMessage::new(Role::User, UNFINISHED)),
        }
        self.fit(&messages, &request.tools, max_tokens)
    }

    fn fit(
        &self,
        messages: &[ChatMessage],
        tools: &[Tool],
        max_tokens: usize,
    ) -> Result<Vec<Token>, Status> {
        let tools = Vec::from_iter(tools.iter().map(|tool| self.defuse_tool(tool)));
        let begins_turn = |&index: &usize| index == 0 || messages[index].role() == Role::User;
        let starts: Vec<usize> = (0..messages.len()).filter(begins_turn).collect();
        let from = |start: usize| {
            let earlier = messages[..start].iter().filter(|message| message.role() == Role::System);
            self.tokenize(earlier.chain(&messages[start..]), &tools)
        };
        let roomy = self.context - max_tokens.clamp(LEAST_REPLY, self.context / 4);
        let fits = |tokens: &Option<Vec<Token>>| tokens.as_ref().is_some_and(|t| t.len() <= roomy);
        let mut tokens = from(0)?;
        if !fits(&tokens) {
            let first = starts.partition_point(|&start| !from(start).is_ok_and(|t| fits(&t)));
            tokens = from(starts[first.min(starts.len() - 1)])?;
        }
        tokens.filter(|tokens| tokens.len() + LEAST_REPLY <= self.context).ok_or_else(|| {
            Status::invalid_argument(format!(
                "the instructions, the tools and the last turn do not fit the model's context of \
                 {} tokens; shorten them, or raise context_tokens under [llm.providers]",
                self.context
            ))
        })
    }

    /// Gives no tokens for messages that are plainly too long.
    fn tokenize<'a>(
        &self,
        messages: impl Iterator<Item = &'a ChatMessage> + Clone,
        tools: &[Tool],
    ) -> Result<Option<Vec<Token>>, Status> {
        let least = |message: &ChatMessage| 1 + message.text.len() / MOST_BYTES_PER_TOKEN;
        if messages.clone().map(least).sum::<usize>() > self.context {
            return Ok(None);
        }
        let messages = messages.map(|message| self.defuse_message(message)).collect();
        let rendered = self.template.render(messages, tools).map_err(|error| {
            Status::invalid_argument(format!(
                "the model's chat template refused these messages ({error}); change their order"
            ))
        })?;
        let known = rendered.split(UNFINISHED).next().unwrap_or_default();
        let mut tokens: Vec<_> = known.split(SPLIT).flat_map(|t| self.model.tokenize(t)).collect();
        let (start, required, _) = self.model.bounds();
        if tokens.is_empty() || required && tokens[0] != start {
            tokens.insert(0, start);
        }
        Ok(Some(tokens))
    }

    fn defuse_message(&self, message: &ChatMessage) -> ChatMessage {
        let mut message = ChatMessage { text: self.defuse(&message.text), ..message.clone() };
        for call in &mut message.tool_calls {
            call.name = self.defuse(&unreserved(&call.name));
            call.arguments_json = self.defuse_json(&call.arguments_json);
        }
        message
    }

    fn defuse_tool(&self, tool: &Tool) -> Tool {
        Tool {
            name: self.defuse(&unreserved(&tool.name)),
            description: self.defuse(&unreserved(&tool.description)),
            parameters_json: self.defuse_json(&tool.parameters_json),
        }
    }

    /// It is written out afresh first, because an escape could hide a special token.
    fn defuse_json(&self, json: &str) -> String {
        self.defuse(&unreserved(&history::object(json).to_string()))
    }

    /// Splits each special token's spelling, so that it is read as ordinary text.
    fn defuse(&self, text: &str) -> String {
        let mut defused = String::with_capacity(text.len());
        for (index, character) in text.char_indices() {
            defused.push(character);
            let rest = &text.as_bytes()[index..];
            let mut heads = self.special_lengths.iter().map_while(|&length| rest.get(..length));
            if self.special_starts.contains(&rest[0]) && heads.any(|h| self.specials.contains(h)) {
                defused.push(SPLIT);
            }
        }
        defused
    }
}

fn plain(mut messages: Vec<ChatMessage>) -> Vec<ChatMessage> {
    messages.iter_mut().for_each(|message| message.text = unreserved(message.text.trim()));
    messages
}

fn unreserved(text: &str) -> String {
    text.replace([SPLIT, UNFINISHED], "")
}
