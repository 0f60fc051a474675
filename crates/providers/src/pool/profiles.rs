//! What devices' profiles ask of a stage: a language of the recogniser, and a voice of TTS.

use antiphon_config::{Config, ProviderEntry};
use tonic::Status;

use super::ProviderPool;
use crate::Provider;

impl<E: ProviderEntry, P: Provider + ?Sized> ProviderPool<E, P> {
    /// Refuses a change to a profile that cannot work, and warns of a profile that a change to the
    /// stage leaves behind.
    pub(super) async fn try_profiles(
        &self,
        config: &Config,
        changed: &[String],
    ) -> Result<Vec<String>, Status> {
        let is_switch = changed.iter().any(|key| key.split('.').next() == Some(E::STAGE));
        let mut warnings = Vec::new();
        for name in config.profile_names() {
            let profile = config.profile(&name);
            let (field, general) = match E::STAGE {
                "asr" if profile.language.is_some() => ("language", "conversation.language".into()),
                "tts" if profile.voice.is_some() => {
                    ("voice", format!("tts.providers.{}.voice", config.tts.provider))
                }
                _ => continue,
            };
            let is_new = changed.contains(&format!("devices.{name}.{field}"));
            if !is_new && !is_switch {
                continue;
            }
            let own = config.for_device(&name);
            let pooled = self.on_trial(own.clone()).await;
            match async { pooled.provider()?.validate(&own, &[general]).await }.await {
                Ok(_) => {}
                Err(why) if is_new => return Err(why),
                Err(why) => warnings.push(format!(
                    "the device \"{name}\" needs another {field}: {}",
                    why.message()
                )),
            }
        }
        Ok(warnings)
    }

    pub(super) async fn keep_voices(&self, config: &Config) {
        let mut kept = Vec::new();
        for name in config.profile_names() {
            if E::STAGE == "tts" && config.profile(&name).voice.is_some() {
                kept.push(self.get_or_load(config.for_device(&name)).await);
            }
        }
        *self.kept.lock() = kept;
    }
}
