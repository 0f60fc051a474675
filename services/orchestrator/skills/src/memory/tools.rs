//! `remember` and `recall`, and what they share with `forget`. Their answers are whole sentences,
//! for a model that cannot word them.

use std::{cmp::Reverse, sync::Arc};

use antiphon_language::{Language, replies, telling::terms};
use antiphon_proto::{StoredMemories, StoredMemory};
use antiphon_store::Refused;
use antiphon_tools::{Caller, Memories, Outcome, Risk, Spec, Tool, ToolCall};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{facts::Memory, forget::Forget, rank, wording::reported};

pub(super) const MOST_SAID: usize = 3;
const MOST_LISTED: u32 = 5;
/// A memory whose score is this near the best is said too.
const NEAR: f32 = 0.1;
const NOTHING_YET: &str = "You haven't asked me to remember anything.";
const ASK_BY_TOPIC: &str =
    "I have nothing from since this device was paired. For older things, ask me about a topic.";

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

    fn action(&self, arguments: &Value, _: Language) -> String {
        format!("remember {}", reported(argument(arguments, "fact").unwrap_or_default()))
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let added = self.0.add(argument(&arguments, "fact").unwrap_or_default().into()).await;
        added.map_or_else(failure, |added| {
            let StoredMemory { id, text, .. } = added.memory.unwrap_or_default();
            let said = match added.known {
                true => format!("I already know {}.", reported(&text)),
                false => format!("I'll remember {}.", reported(&text)),
            };
            let memories = Memories { told: vec![id], stored: (!added.known).then_some(id) };
            Outcome { memories, ..Outcome::said(said) }
        })
    }
}

struct Recall(Memory);

impl Recall {
    async fn about(&self, about: &str) -> anyhow::Result<Outcome> {
        let mut matches = self.0.search(about).await?;
        let Some(&rank::Match { score, whole, .. }) = matches.first() else {
            return Ok(Outcome::said("I don't remember anything about that."));
        };
        matches.retain(|found| found.score >= score - NEAR && (found.whole || !whole));
        let mut found = self.0.read(&matches, MOST_SAID).await?;
        // Of two that disagree, the newer is the one that holds.
        found.sort_by_key(|memory| Reverse(memory.id));
        let doubt = if whole { "" } else { "This is the closest I have. " };
        Ok(telling(Outcome::said(format!("{doubt}{}", told(&found))), &found))
    }

    async fn newest(&self, caller: &Caller) -> anyhow::Result<Outcome> {
        let StoredMemories { mut memories, total } = self.0.list(MOST_LISTED, "").await?;
        memories.retain(|memory| may_list(memory, caller));
        let said = match (total, memories.len()) {
            (0, _) => NOTHING_YET.into(),
            (_, 0) => ASK_BY_TOPIC.into(),
            (total, listed) if listed == total as usize => told(&memories),
            (total, _) => format!("I have {total} memories. {}", told(&memories)),
        };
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

    fn action(&self, _: &Value, _: Language) -> String {
        "look through my memories".into()
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let answer = match argument(&arguments, "about") {
            Some(about) if !terms(about).is_empty() => self.about(about).await,
            _ => self.newest(caller).await,
        };
        answer.unwrap_or_else(failure)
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

fn told(newest_first: &[StoredMemory]) -> String {
    let facts: Vec<_> = newest_first.iter().map(|memory| reported(&memory.text)).collect();
    replies::you_told_me(&facts.join(", and before that, "), Language::ENGLISH)
}

pub(super) fn failure(error: anyhow::Error) -> Outcome {
    match error.downcast::<Refused>() {
        // What follows the cause is a fix for the command line.
        Ok(Refused(message)) => {
            let cause = message.split(';').next().unwrap_or_default();
            Outcome::failure(format!("I can't, because {cause}."))
        }
        Err(error) => {
            tracing::error!("cannot use memories: {error:#}");
            Outcome::failure("My memory is not working. The log says why.")
        }
    }
}
