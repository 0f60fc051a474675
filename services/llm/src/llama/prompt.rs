//! From messages to tokens that fit the context.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use antiphon_proto::{ChatMessage, Role};
use tonic::Status;

use super::{
    native::{Model, Token},
    template::{Message, Template},
};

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
    template: Template,
    specials: HashSet<Vec<u8>>,
    special_lengths: BTreeSet<usize>,
    special_starts: BTreeSet<u8>,
    /// The most tokens of prompt and reply together.
    pub context: usize,
}

impl Prompter {
    pub fn new(model: Arc<Model>, context: usize) -> Result<Self, minijinja::Error> {
        let (start, _, end) = model.bounds();
        let template =
            Template::new(model.chat_template(), &model.spelling(start), &model.spelling(end))?;
        let specials: HashSet<_> = model.special_spellings().map(String::into_bytes).collect();
        let special_lengths = specials.iter().map(Vec::len).collect();
        let special_starts = specials.iter().filter_map(|bytes| bytes.first().copied()).collect();
        Ok(Self { model, template, specials, special_lengths, special_starts, context })
    }

    /// A whole prompt, with old turns dropped to leave room for a reply of `max_tokens`, and then
    /// what is already `written` of that reply.
    pub fn whole(
        &self,
        messages: Vec<ChatMessage>,
        written: &str,
        max_tokens: usize,
    ) -> Result<Vec<Token>, Status> {
        let mut tokens = self.fit(&plain(messages), max_tokens)?;
        if !written.is_empty() {
            tokens.extend(self.defuse(written).split(SPLIT).flat_map(|t| self.model.tokenize(t)));
        }
        if tokens.len() >= self.context {
            return Err(Status::invalid_argument("the reply so far fills the model's context"));
        }
        Ok(tokens)
    }

    /// The part of the next prompt that is known: up to the end of the user's words so far.
    pub fn prefix(
        &self,
        messages: Vec<ChatMessage>,
        max_tokens: usize,
    ) -> Result<Vec<Token>, Status> {
        let mut messages = plain(messages);
        match messages.last_mut() {
            Some((Role::User, text)) => text.push(UNFINISHED),
            _ => messages.push((Role::User, UNFINISHED.into())),
        }
        self.fit(&messages, max_tokens)
    }

    fn fit(&self, messages: &[Message], max_tokens: usize) -> Result<Vec<Token>, Status> {
        let begins_turn = |&index: &usize| index == 0 || messages[index].0 == Role::User;
        let starts: Vec<usize> = (0..messages.len()).filter(begins_turn).collect();
        let from = |start: usize| {
            let earlier = messages[..start].iter().filter(|(role, _)| *role == Role::System);
            self.tokenize(earlier.chain(&messages[start..]))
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
                "the instructions and the last message do not fit the model's context of {} \
                 tokens; shorten them, or raise context_tokens under [llm.providers]",
                self.context
            ))
        })
    }

    /// Gives no tokens for messages that are plainly too long.
    fn tokenize<'a>(
        &self,
        messages: impl Iterator<Item = &'a Message> + Clone,
    ) -> Result<Option<Vec<Token>>, Status> {
        let least = |(_, text): &Message| 1 + text.len() / MOST_BYTES_PER_TOKEN;
        if messages.clone().map(least).sum::<usize>() > self.context {
            return Ok(None);
        }
        let messages: Vec<_> = messages.map(|(role, text)| (*role, self.defuse(text))).collect();
        let rendered = self.template.render(&messages).map_err(|error| {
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

fn plain(messages: Vec<ChatMessage>) -> Vec<Message> {
    let text = |message: &ChatMessage| message.text.trim().replace([SPLIT, UNFINISHED], "");
    messages.iter().map(|message| (message.role(), text(message))).collect()
}
