//! `voice_change`: a kept voice, the usual one, or one that is made from a description.

use std::{cmp::Ordering, sync::Arc, time::Duration};

use antiphon_language::Language;
use antiphon_proto::Offers;
use antiphon_tools::{Caller, Outcome, Question, Risk, Spec, Tool, Trouble};
use async_trait::async_trait;
use serde_json::{Value, json};

use super::{
    kept,
    sound::{Sound, Voice},
    traits::Traits,
    voices::{Voices, told},
};
use crate::support::{arguments::text, wording::could_not};

pub const NAME: &str = "voice_change";
const MAX_DESCRIPTION_CHARS: usize = 300;
/// A speaker may have to be fetched, or a server to design one.
const TIMEOUT: Duration = Duration::from_secs(90);

pub struct Design(pub Arc<Voices>);

/// The new voice and what to say of it, or else what to answer with nothing changed.
type Made = Result<(Voice, String), Box<Outcome>>;

#[async_trait]
impl Tool for Design {
    fn spec(&self) -> Spec {
        let to = "How to sound, in the user's words, or a kept voice's name. Leave it out for \
            your normal voice.";
        let to = json!({"type": "string", "maxLength": MAX_DESCRIPTION_CHARS, "description": to});
        let description = "Change the sound of your own voice, when the user asks.";
        Spec {
            timeout: TIMEOUT,
            ..Spec::new(NAME, description, Spec::object(json!({"to": to}), &[]))
        }
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, _: &Value, language: Language) -> String {
        language.line("voice.to_change")
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let changed = async {
            let (voice, said) = self.make(text(&arguments, "to"), caller).await?;
            self.0.set(caller, Sound { voice, mute: None, ..self.0.sound(caller) }).await?;
            Ok(told(said, caller))
        };
        changed.await.unwrap_or_else(|unchanged: Box<Outcome>| *unchanged)
    }
}

impl Design {
    async fn make(&self, description: &str, caller: &Caller) -> Made {
        let language = caller.language;
        if description.is_empty() {
            return Ok((Voice::default(), language.line("voice.usual")));
        }
        if let Some((name, voice)) = kept::find(&self.0, description).await.map_err(could_not)? {
            return Ok((voice, language.say("voice.in_use", json!({"name": name}))));
        }
        let offers = self.0.studio.offers().await.map_err(provider_failed)?;
        let traits = Traits::of(description, language);
        let has_its_speaker = !traits.want_a_speaker() || traits.speaker(&offers, None).is_some();
        let values = json!({"description": description});
        if traits.are_plain() && has_its_speaker || !offers.can_design && !offers.takes_style {
            self.by_traits(&traits, &offers, caller).await
        } else if !offers.can_design {
            let voice = Voice { style: Some(description.into()), ..Voice::default() };
            Ok((voice, language.say("voice.styled", values)))
        } else if caller.agreed.as_deref() == Some(description) {
            let id = self.0.studio.design(description).await.map_err(provider_failed)?;
            let voice = Voice { speaker: Some(id), ..Voice::default() };
            Ok((voice, language.say("voice.designed", values)))
        } else {
            // It may cost money, and takes one of the account's places.
            let action = language.say("voice.to_design", values);
            let question = Some(Question { action, subject: description.into() });
            Err(Box::new(Outcome { question, ..Outcome::default() }))
        }
    }

    /// "Deeper" goes on from the present voice, and a character starts from the usual one.
    async fn by_traits(&self, traits: &Traits, offers: &Offers, caller: &Caller) -> Made {
        let language = caller.language;
        let unable = |key| Box::new(Outcome::failure(language.line(key)));
        if !traits.are_any() {
            return Err(unable("voice.no_likeness"));
        }
        let start = if traits.are_plain() { self.0.sound(caller).voice } else { Voice::default() };
        let (mut voice, mut changes) = (start.clone(), Vec::new());
        // A local provider lists the voice in use first.
        let present = start.speaker.as_deref().or(offers.voices.first().map(|it| &*it.id));
        let speaker = self.working(traits.speaker(offers, present), language).await;
        let lacks_a_speaker = traits.want_a_speaker() && speaker.is_none();
        if speaker.is_some() {
            (voice.speaker, voice.language) = (speaker, Some(language.code().into()));
            changes = Some(traits.kinds()).filter(|it| !it.is_empty()).unwrap_or(vec!["another"]);
        }
        traits.shift(&mut voice, lacks_a_speaker, offers.fixed_pace);
        let moved = |way, [less, more]: [&'static str; 2]| match way {
            Ordering::Less => Some(less),
            Ordering::Equal => None,
            Ordering::Greater => Some(more),
        };
        changes.extend(moved(voice.pitch.cmp(&start.pitch), ["deeper", "higher"]));
        changes.extend(moved(voice.pace.cmp(&start.pace), ["slower", "faster"]));
        let lacks_a_pace = offers.fixed_pace && traits.want_a_pace();
        if changes.is_empty() {
            return Err(unable(match () {
                () if lacks_a_speaker => "voice.no_speaker",
                () if lacks_a_pace => "voice.no_pace",
                () if traits.are_plain() => "voice.no_further",
                () => "voice.no_likeness",
            }));
        }
        let changes =
            Vec::from_iter(changes.iter().map(|it| language.line(&format!("voice.{it}"))));
        let key = if traits.are_plain() { "voice.changed" } else { "voice.imitated" };
        let lacks = [(lacks_a_speaker, "voice.no_speaker"), (lacks_a_pace, "voice.no_pace")];
        let lacks = lacks.into_iter().filter(|it| it.0).map(|(_, key)| language.line(key));
        let said = lacks.chain([language.say(key, json!({"changes": changes}))]);
        Ok((voice, Vec::from_iter(said).join(" ")))
    }

    /// None if it cannot be fetched, or does not speak.
    async fn working(&self, speaker: Option<String>, language: Language) -> Option<String> {
        let speaker = speaker?;
        let tried = self.0.studio.try_out(&speaker, language.line("abilities.hello")).await;
        tried.inspect_err(|error| tracing::warn!("{speaker} cannot speak: {error:#}")).ok()?;
        Some(speaker)
    }
}

fn provider_failed(error: anyhow::Error) -> Outcome {
    Trouble::plain("voice.provider_failed", format!("Run `antiphon providers` ({error:#}).")).into()
}
