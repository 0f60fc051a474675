//! `remember` and `recall`, and what they share with `forget`. Their answers are whole sentences,
//! for a model that cannot word them.

use std::{cmp::Reverse, sync::Arc};

use antiphon_language::{
    Language,
    telling::{language_of, terms},
    words::has_words,
};
use antiphon_proto::{StoredMemories, StoredMemory};
use antiphon_store::{MAX_MEMORY_CHARS, Refused};
use antiphon_tools::{Caller, Memories, Outcome, Risk, Spec, Tool, ToolCall};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    facts::Memory,
    forget::Forget,
    rank,
    wording::{about, reported},
};

pub(super) const MOST_SAID: usize = 3;
const MOST_LISTED: u32 = 5;
/// A memory whose score is this near the best is said too.
const NEAR: f32 = 0.1;

impl Memory {
    pub fn tools(&self) -> Vec<Arc<dyn Tool>> {
        if !self.config.enabled {
            return Vec::new();
        }
        let memory = || self.clone();
        vec![Arc::new(Remember(memory())), Arc::new(Forget(memory())), Arc::new(Recall(memory()))]
    }
}

/// The call that reads back what answers a question.
pub fn recall_about(question: &str) -> ToolCall {
    ToolCall::new("recall", json!({"about": question}))
}

struct Remember(Memory);

#[async_trait]
impl Tool for Remember {
    fn spec(&self) -> Spec {
        let fact = words("One fact, as the user would say it: \"my dog is called Rex\"");
        let description = "Keep a fact for later conversations, when the user asks you to.";
        Spec::new("remember", description, Spec::object(json!({"fact": fact}), &["fact"]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        about("memory.to_remember", argument(arguments, "fact").unwrap_or_default(), language)
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (fact, language) = (argument(&arguments, "fact").unwrap_or_default(), caller.language);
        let added = match self.0.add(fact.into()).await {
            Ok(added) => added,
            Err(error) if error.is::<Refused>() => return self.refusal(fact, language),
            Err(error) => return failure(&error, language),
        };
        let StoredMemory { id, text, .. } = added.memory.unwrap_or_default();
        let said = about(if added.known { "memory.known" } else { "memory.kept" }, &text, language);
        let memories = Memories { told: vec![id], stored: (!added.known).then_some(id) };
        Outcome { memories, ..Outcome::said(said) }
    }
}

impl Remember {
    /// The store's own words for it are an admin's, in English.
    fn refusal(&self, fact: &str, language: Language) -> Outcome {
        let (reply, most) = match fact.chars().count() {
            length if length > MAX_MEMORY_CHARS => ("memory.too_long", MAX_MEMORY_CHARS),
            _ if !has_words(fact) => ("memory.no_words", 0),
            _ => ("memory.full", self.0.config.max_count as usize),
        };
        Outcome::failure(language.say(reply, json!({"most": most})))
    }
}

struct Recall(Memory);

impl Recall {
    async fn about(&self, topic: &str, language: Language) -> anyhow::Result<Outcome> {
        let mut matches = self.0.search(topic, language).await?;
        let Some(&rank::Match { score, whole, .. }) = matches.first() else {
            return Ok(Outcome::said(language.line("memory.nothing_about")));
        };
        matches.retain(|found| found.score >= score - NEAR && (found.whole || !whole));
        let mut found = self.0.read(&matches, MOST_SAID).await?;
        // Of two that disagree, the newer is the one that holds.
        found.sort_by_key(|memory| Reverse(memory.id));
        let reply = if whole { "memory.told" } else { "memory.closest" };
        let said = language.say(reply, json!({"facts": all_reported(&found, language)}));
        Ok(telling(Outcome::said(said), &found))
    }

    async fn newest(&self, caller: &Caller) -> anyhow::Result<Outcome> {
        let StoredMemories { mut memories, total } = self.0.list(MOST_LISTED, "").await?;
        memories.retain(|memory| may_list(memory, caller));
        let reply = match (total, memories.len()) {
            (0, _) => "memory.nothing_yet",
            (_, 0) => "memory.ask_by_topic",
            (total, listed) if listed == total as usize => "memory.told",
            _ => "memory.some",
        };
        let facts = all_reported(&memories, caller.language);
        let said = caller.language.say(reply, json!({"facts": facts, "total": total}));
        Ok(telling(Outcome::said(said), &memories))
    }
}

#[async_trait]
impl Tool for Recall {
    fn spec(&self) -> Spec {
        let about = words("A topic or a question. Leave it out for the newest few");
        let description = "Look up what the user has asked you to remember.";
        Spec::new("recall", description, Spec::object(json!({"about": about}), &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value, language: Language) -> String {
        language.line("memory.to_recall")
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let language = caller.language;
        let is_a_topic = |topic: &&str| !terms(topic, language_of(topic, language)).is_empty();
        let answer = match argument(&arguments, "about").filter(is_a_topic) {
            Some(topic) => self.about(topic, language).await,
            None => self.newest(caller).await,
        };
        answer.unwrap_or_else(|error| failure(&error, language))
    }
}

/// An outcome whose words repeat these memories.
pub(super) fn telling(outcome: Outcome, told: &[StoredMemory]) -> Outcome {
    let told = told.iter().map(|memory| memory.id).collect();
    Outcome { memories: Memories { told, stored: None }, ..outcome }
}

/// What is older than a listening device is told only to someone who names its topic.
pub(super) fn may_list(memory: &StoredMemory, caller: &Caller) -> bool {
    stored_at(memory).as_millisecond() >= caller.horizon_ms
}

pub(super) fn stored_at(memory: &StoredMemory) -> Timestamp {
    memory.created_at.parse().unwrap_or_default()
}

pub(super) fn words(description: &str) -> Value {
    json!({"type": "string", "description": description})
}

pub(super) fn argument<'a>(arguments: &'a Value, name: &str) -> Option<&'a str> {
    arguments[name].as_str().map(str::trim).filter(|text| !text.is_empty())
}

pub(super) fn all_reported(memories: &[StoredMemory], language: Language) -> Vec<String> {
    memories.iter().map(|memory| reported(&memory.text, language)).collect()
}

pub(super) fn failure(error: &anyhow::Error, language: Language) -> Outcome {
    tracing::error!("cannot use memories: {error:#}");
    Outcome::failure(language.line("memory.broken"))
}
