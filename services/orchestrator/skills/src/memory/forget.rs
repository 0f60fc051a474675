//! `forget`. Only a memory that the speaker has just stored goes without a question that names it.

use antiphon_language::Language;
use antiphon_proto::StoredMemory;
use antiphon_store::Refused;
use antiphon_tools::{Caller, Outcome, Question, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{
    facts::Memory,
    tools::{MOST_SAID, all_reported, argument, failure, may_list, stored_at, telling, words},
    wording::about,
};

/// Later than this, "forget that" may well mean "never mind".
const FRESH_FOR: SignedDuration = SignedDuration::from_mins(10);

pub(super) struct Forget(pub Memory);

impl Forget {
    async fn forget(&self, topic: Option<&str>, caller: &Caller) -> anyhow::Result<Outcome> {
        let language = caller.language;
        match (&caller.agreed, topic) {
            // By its words, since a restore may have given its id to another meanwhile.
            (Some(text), _) => match self.0.store.memory_saying(text).await? {
                Some(memory) => self.delete(memory, language).await,
                None => Ok(no_match(language)),
            },
            (None, Some(topic)) => self.about(topic, language).await,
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
        let Some(memory) = meant else {
            return Ok(Outcome::failure(caller.language.line("memory.unclear")));
        };
        let is_fresh = Timestamp::now().duration_since(stored_at(&memory)) <= FRESH_FOR;
        match is_fresh && caller.memories.stored == Some(memory.id) {
            true => self.delete(memory, caller.language).await,
            false => Ok(ask_about(memory, caller.language)),
        }
    }

    /// Likeness is never enough: the memory must be the only one with all the telling words.
    async fn about(&self, topic: &str, language: Language) -> anyhow::Result<Outcome> {
        if let Some(exact) = self.0.store.memory_saying(topic).await? {
            return Ok(ask_about(exact, language));
        }
        let (whole, like): (Vec<_>, _) =
            self.0.search(topic, language).await?.into_iter().partition(|found| found.whole);
        let found = self.0.read(if whole.is_empty() { &like } else { &whole }, MOST_SAID).await?;
        Ok(match &found[..] {
            [] => no_match(language),
            [only] if whole.len() == 1 => ask_about(only.clone(), language),
            _ => {
                let facts = all_reported(&found, language);
                let unsure = language.say("memory.which", json!({"facts": facts}));
                telling(Outcome::failure(unsure), &found)
            }
        })
    }

    async fn delete(&self, memory: StoredMemory, language: Language) -> anyhow::Result<Outcome> {
        self.0.delete(Some(memory.id)).await?;
        let said = about("memory.forgotten", &memory.text, language);
        Ok(telling(Outcome::said(said), &[memory]))
    }
}

fn no_match(language: Language) -> Outcome {
    Outcome::failure(language.line("memory.no_match"))
}

fn ask_about(memory: StoredMemory, language: Language) -> Outcome {
    let action = about("memory.to_forget", &memory.text, language);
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

    fn action(&self, arguments: &Value, language: Language) -> String {
        match argument(arguments, "about") {
            Some(topic) => about("memory.to_forget_about", topic, language),
            None => language.line("memory.to_forget_latest"),
        }
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        match self.forget(argument(&arguments, "about"), caller).await {
            Ok(outcome) => outcome,
            // The words are more than any memory has.
            Err(error) if error.is::<Refused>() => no_match(caller.language),
            Err(error) => failure(&error, caller.language),
        }
    }
}
