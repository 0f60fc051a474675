//! The three stages that have providers. They share one shape.

mod asr;
mod llm;
mod remote;
mod tts;

use std::collections::BTreeMap;

pub use asr::*;
pub use llm::*;
pub use remote::*;
use serde::{Deserialize, Serialize};
pub use tts::*;

use crate::{Config, Device};

const BUILT_IN: &str = "local";

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Stage<P> {
    pub provider: String,
    /// Tried in this order when `provider` fails.
    pub fallback: Vec<String>,
    pub providers: BTreeMap<String, P>,
    /// Zero chooses from the number of cores.
    pub threads: usize,
    /// Callers prefer the replica with the highest.
    pub priority: i32,
    /// For a provider that names none itself. Ask [`Self::chosen_device`].
    pub device: Device,
}

/// One `[STAGE.providers.NAME]` section.
pub trait ProviderEntry: Clone + PartialEq + Serialize + Send + Sync + 'static {
    const STAGE: &'static str;

    fn stage(config: &Config) -> &Stage<Self>;

    fn stage_mut(config: &mut Config) -> &mut Stage<Self>;

    fn device(&self) -> Option<Device>;

    /// How to reach its server; None for a model that runs in the service itself.
    fn remote(&self) -> Option<Remote>;

    /// What is wrong with it, as the end of a sentence about it.
    fn fault(&self) -> Option<String>;
}

impl<P: ProviderEntry> Stage<P> {
    fn with_local(local: P) -> Self {
        Self {
            provider: BUILT_IN.into(),
            fallback: Vec::new(),
            providers: BTreeMap::from([(BUILT_IN.to_owned(), local)]),
            threads: 0,
            priority: 0,
            device: Device::Cpu,
        }
    }

    pub fn chosen(&self) -> &P {
        self.providers.get(&self.provider).expect("loading checked the provider's name")
    }

    pub fn chosen_device(&self) -> Device {
        self.chosen().device().unwrap_or(self.device)
    }

    /// The chosen provider, then its fallbacks, each once.
    pub fn order(&self) -> Vec<&str> {
        let mut order = vec![&*self.provider];
        for name in &self.fallback {
            if !order.contains(&&**name) {
                order.push(name);
            }
        }
        order
    }
}

impl Config {
    /// The same, with `name` as the stage's only provider in use.
    pub fn choosing<P: ProviderEntry>(&self, name: &str) -> Self {
        let mut config = self.clone();
        let stage = P::stage_mut(&mut config);
        stage.provider = name.into();
        stage.fallback = Vec::new();
        config
    }

    /// One configuration for each provider that the stage may use, with that one chosen.
    pub fn fallback_chain<P: ProviderEntry>(&self) -> impl Iterator<Item = Self> {
        P::stage(self).order().into_iter().map(|name| self.choosing::<P>(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ConfigError, Sources};

    fn read(text: &str) -> Result<Config, ConfigError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Sources::read(Some(file.path()))?.config()
    }

    #[test]
    fn a_providers_device_beats_its_stages() {
        let text = "asr = { provider = 'whisper', device = ' CUDA ' }\n\
                    tts = { device = 'cuda', providers.local.device = 'cuda:1' }";
        let Config { asr, llm, tts, .. } = read(text).unwrap();
        assert_eq!(asr.chosen().kind, AsrKind::Whisper);
        let devices = [asr.chosen_device(), tts.chosen_device(), llm.chosen_device()];
        assert_eq!(devices.map(String::from), ["cuda", "cuda:1", "cpu"]);
    }

    #[test]
    fn an_unknown_device_is_refused_with_the_known_ones() {
        for device in ["gpu", "cuda:", "cuda:-1", ""] {
            let message = read(&format!("llm.device = '{device}'")).unwrap_err().to_string();
            assert!(message.contains("`llm.device`") && message.contains("cuda:N"), "{message}");
        }
    }

    #[test]
    fn a_preset_names_its_server_and_its_key() {
        let text = "[llm]\nprovider = 'far'\nfallback = ['local', 'far', 'local']\n\
                    providers.far = { kind = 'openai', preset = 'openrouter', model = 'm' }";
        let llm = read(text).unwrap().llm;
        assert_eq!(llm.order(), ["far", "local"]);
        let remote = llm.chosen().remote().unwrap();
        assert_eq!(remote.base_url.unwrap().as_str(), "https://openrouter.ai/api/v1");
        assert_eq!(remote.api_key_env.unwrap(), "OPENROUTER_API_KEY");
    }

    #[test]
    fn a_services_usual_key_goes_to_no_other_server() {
        let text = "llm.provider = 'a'\n\
                    llm.providers.a = { kind = 'anthropic', model = 'm', base_url = 'http://box' }";
        assert_eq!(read(text).unwrap().llm.chosen().remote().unwrap().api_key_env, None);
    }

    #[test]
    fn a_provider_that_cannot_work_is_refused_even_as_a_fallback() {
        for (entry, fix) in [
            ("{ kind = 'openai', model = 'm' }", "base_url"),
            ("{ kind = 'wyoming', base_url = 'http://box:10300' }", "tcp://"),
            ("{ kind = 'deepgram', price.minute = -1 }", "price"),
            ("{ kind = 'deepgram', timeout_s = 0 }", "timeout_s"),
            ("{ kind = 'whisper' }", "model"),
        ] {
            let message = read(&format!("asr = {{ fallback = ['x'], providers.x = {entry} }}"));
            let message = message.unwrap_err().to_string();
            assert!(message.contains("`asr.providers.x`") && message.contains(fix), "{message}");
        }
        assert!(read("tts.fallback = ['x']").unwrap_err().to_string().contains("`tts.fallback`"));
    }
}
