//! `forget`. Only a memory that the speaker has just stored goes without a question that names it.

use antiphon_language::Language;
use antiphon_proto::StoredMemory;
use antiphon_tools::{Caller, Outcome, Question, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{
    facts::Memory,
    tools::{MOST_SAID, argument, failure, may_list, stored_at, telling, words},
    wording::reported,
};

/// Later than this, "forget that" may well mean "never mind".
const FRESH_FOR: SignedDuration = SignedDuration::from_mins(10);
const WHICH: &str =
    "I'm not sure what you mean, so I've forgotten nothing. Tell me what to forget.";
const NO_MATCH: &str = "I don't remember anything like that, so I've forgotten nothing.";

pub(super) struct Forget(pub Memory);

impl Forget {
    async fn forget(&self, about: Option<&str>, caller: &Caller) -> anyhow::Result<Outcome> {
        match (&caller.agreed, about) {
            // By its words, since a restore may have given its id to another meanwhile.
            (Some(text), _) => match self.0.store.memory_saying(text).await? {
                Some(memory) => self.delete(memory).await,
                None => Ok(Outcome::failure(NO_MATCH)),
            },
            (None, Some(about)) => self.about(about).await,
            (None, None) => self.that(caller).await,
        }
    }

    /// "That" is the memory that was just spoken of, or else the newest.
    async fn that(&self, caller: &Caller) -> anyhow::Result<Outcome> {
        let meant = match caller.memories.told[..] {
            [] => self.0.newest().filter(|newest| may_list(newest, caller)),
            [id] => self.0.store.memories(vec![id as i64]).await?.pop(),
            _ => None,
        };
        let Some(memory) = meant else { return Ok(Outcome::failure(WHICH)) };
        let is_fresh = Timestamp::now().duration_since(stored_at(&memory)) <= FRESH_FOR;
        match is_fresh && caller.memories.stored == Some(memory.id) {
            true => self.delete(memory).await,
            false => Ok(ask_about(memory)),
        }
    }

    /// Likeness is never enough: the memory must be the only one with all the telling words.
    async fn about(&self, about: &str) -> anyhow::Result<Outcome> {
        if let Some(exact) = self.0.store.memory_saying(about).await? {
            return Ok(ask_about(exact));
        }
        let (whole, like): (Vec<_>, _) =
            self.0.search(about).await?.into_iter().partition(|found| found.whole);
        let found = self.0.read(if whole.is_empty() { &like } else { &whole }, MOST_SAID).await?;
        let facts = Vec::from_iter(found.iter().map(|memory| reported(&memory.text)));
        Ok(match &found[..] {
            [] => Outcome::failure(NO_MATCH),
            [only] if whole.len() == 1 => ask_about(only.clone()),
            _ => {
                let unsure = format!(
                    "I'm not sure which you mean, so I've forgotten nothing. You told me {}. Tell \
                     me what to forget in those words.",
                    facts.join(", and ")
                );
                telling(Outcome::failure(unsure), &found)
            }
        })
    }

    async fn delete(&self, memory: StoredMemory) -> anyhow::Result<Outcome> {
        self.0.delete(Some(memory.id)).await?;
        let said = format!("I've forgotten {}.", reported(&memory.text));
        Ok(telling(Outcome::said(said), &[memory]))
    }
}

fn ask_about(memory: StoredMemory) -> Outcome {
    let action = format!("forget {}", reported(&memory.text));
    let question = Some(Question { action, subject: memory.text.clone() });
    telling(Outcome { question, ..Outcome::default() }, &[memory])
}

#[async_trait]
impl Tool for Forget {
    fn spec(&self) -> Spec {
        let about = words("Words from the memory. Leave it out for the one just spoken of");
        let description = "Delete one remembered fact, when the user asks you to.";
        Spec::new("forget", description, Spec::object(json!({"about": about}), &[]))
    }

    /// It asks for itself, once it knows which memory is meant.
    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, _: Language) -> String {
        match argument(arguments, "about") {
            Some(about) => format!("forget the memory that matches \"{about}\""),
            None => "forget the latest memory".into(),
        }
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        self.forget(argument(&arguments, "about"), caller).await.unwrap_or_else(failure)
    }
}
