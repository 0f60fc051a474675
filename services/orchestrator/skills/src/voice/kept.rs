//! `voice_library`: keeping the voice in use under a name, and listing and deleting those kept.
//! They are the household's, so any device may use one.

use std::sync::Arc;

use antiphon_language::{Language, grammar::folded, wording::capitalised};
use antiphon_store::KeptVoice;
use antiphon_tools::{Caller, Outcome, Question, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{sound::Voice, voices::Voices};
use crate::support::{arguments::text, wording::could_not};

pub const NAME: &str = "voice_library";
const MAX_KEPT: u32 = 20_000;
const MAX_READ_OUT: u32 = 10;
const MAX_NAME_CHARS: usize = 64;

pub struct Kept(pub Arc<Voices>);

/// By the whole name, without regard to case, accents or spaces.
pub async fn find(voices: &Voices, name: &str) -> anyhow::Result<Option<(String, Voice)>> {
    let kept = voices.store.kept_voice(folded(name)).await?;
    kept.map(|kept| Ok((kept.name, serde_json::from_str(&kept.voice)?))).transpose()
}

#[async_trait]
impl Tool for Kept {
    fn spec(&self) -> Spec {
        let properties = json!({
            "action": {"type": "string", "enum": ["keep", "list", "delete"]},
            "name": {"type": "string", "maxLength": MAX_NAME_CHARS},
        });
        let description = "Keep your present voice under a name, or list or delete kept voices.";
        Spec::new(NAME, description, Spec::object(properties, &["action"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        match arguments["action"] != "list" && folded(text(arguments, "name")).is_empty() {
            true => Err(ToolError::Blank { argument: "name" }),
            false => Ok(()),
        }
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let key = match text(arguments, "action") {
            "keep" => "voice.to_keep",
            "delete" => "voice.to_delete",
            _ => "voice.to_list",
        };
        language.say(key, json!({"name": text(arguments, "name")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let name = text(&arguments, "name");
        let outcome = match text(&arguments, "action") {
            "keep" => self.keep(&capitalised(name), caller).await,
            "delete" => self.delete(name, caller.language).await,
            _ => self.list(caller.language).await,
        };
        outcome.unwrap_or_else(could_not)
    }
}

impl Kept {
    async fn keep(&self, name: &str, caller: &Caller) -> anyhow::Result<Outcome> {
        let (voice, store) = (self.0.sound(caller).voice, &self.0.store);
        let say = |key| caller.language.say(key, json!({"name": name, "most": MAX_KEPT}));
        if voice == Voice::default() {
            return Ok(Outcome::failure(say("voice.nothing_to_keep")));
        }
        let replaced = find(&self.0, name).await?.map(|(_, voice)| voice);
        if replaced.is_none() && store.kept_voices(0).await?.1 >= MAX_KEPT {
            return Ok(Outcome::failure(say("voice.too_many_kept")));
        }
        let is_agreed = caller.agreed.as_deref() == Some(name);
        if replaced.as_ref().is_some_and(|old| *old != voice) && !is_agreed {
            let question = Question { action: say("voice.to_replace"), subject: name.into() };
            return Ok(Outcome { question: Some(question), ..Outcome::default() });
        }
        let kept = KeptVoice { name: name.into(), voice: json!(voice).to_string() };
        store.keep_voice(folded(name), kept).await?;
        self.0.release(&replaced.unwrap_or_default()).await;
        Ok(Outcome::said(say("voice.kept")))
    }

    /// A device that speaks in it goes on doing so.
    async fn delete(&self, name: &str, language: Language) -> anyhow::Result<Outcome> {
        let Some((known, voice)) = find(&self.0, name).await? else {
            return Ok(Outcome::failure(language.say("voice.not_kept", json!({"name": name}))));
        };
        self.0.store.remove_kept_voice(folded(name)).await?;
        self.0.release(&voice).await;
        Ok(Outcome::said(language.say("voice.deleted", json!({"name": known}))))
    }

    async fn list(&self, language: Language) -> anyhow::Result<Outcome> {
        let (names, count) = self.0.store.kept_voices(MAX_READ_OUT).await?;
        let key = if count == 0 { "voice.none_kept" } else { "voice.all_kept" };
        let values = json!({"names": names, "count": count, "is_partial": count > MAX_READ_OUT});
        Ok(Outcome::said(language.say(key, values)))
    }
}
