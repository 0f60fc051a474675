//! Which languages a model hears, and which one a request means.

use antiphon_config::{AsrKind, Config};
use anyhow::anyhow;

use crate::{moonshine, source::Files, whisper};

pub struct Languages {
    /// Empty for a model that does not say.
    pub known: Vec<String>,
    /// For a request that names none. Empty leaves it to the model.
    usual: String,
}

impl Languages {
    pub fn of(config: &Config, files: &Files) -> anyhow::Result<Self> {
        let provider = config.asr.chosen();
        let known = match provider.kind {
            AsrKind::Moonshine => vec![moonshine::LANGUAGE.into()],
            AsrKind::Parakeet => Vec::new(),
            AsrKind::Whisper => whisper::languages(files)
                .map_err(|error| files.unusable(&error, config.asr.chosen_device()))?,
        };
        let usual = if let [only] = &known[..] { only.clone() } else { String::new() };
        let languages = Self { known, usual };
        let usual = languages.choose(provider.language.as_deref().unwrap_or_default()).map_err(
            |problem| anyhow!("`asr.providers.{}.language`: {problem}", config.asr.provider),
        )?;
        Ok(Self { usual, ..languages })
    }

    /// The code for a tag such as `pt-BR`, or what is wrong with it.
    pub fn choose(&self, asked: &str) -> Result<String, String> {
        let code = asked.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let is_code = (2..=3).contains(&code.len()) && code.bytes().all(|b| b.is_ascii_lowercase());
        match &self.known[..] {
            _ if code.is_empty() || code == "auto" => Ok(self.usual.clone()),
            known if known.contains(&code) || (known.is_empty() && is_code) => Ok(code),
            [only] => Err(format!(
                "this model hears only \"{only}\", not \"{asked:.16}\"; leave the language unset, \
                 or set asr.provider = \"whisper\" with a multilingual model"
            )),
            _ => Err(format!(
                "this model does not hear \"{asked:.16}\"; give a code such as \"de\", or leave \
                 the language unset"
            )),
        }
    }
}
