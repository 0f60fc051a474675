//! Which languages a model hears, and which one a request means.

use antiphon_config::{AsrKind, AsrProvider, Config, ProviderEntry};
use anyhow::anyhow;
use tonic::Status;

use crate::{moonshine, source::Files, whisper};

/// The built-in section, which an owner may give a larger model.
const MULTILINGUAL: &str = "whisper";

#[derive(Debug, thiserror::Error)]
pub enum LanguageError {
    #[error(
        "this model hears only \"{only}\", not \"{asked:.16}\"; set `conversation.language` or a \
         device's `language` to it, or set \
         asr.provider = \"whisper\" with a multilingual model"
    )]
    OnlyOne { only: String, asked: String },
    #[error(
        "this model does not hear \"{asked:.16}\"; give a code such as \"de\", or leave the \
         language unset"
    )]
    Unknown { asked: String },
}

impl From<LanguageError> for Status {
    fn from(error: LanguageError) -> Self {
        Self::invalid_argument(error.to_string())
    }
}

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
            AsrKind::Whisper => whisper::languages(files)
                .map_err(|error| files.unusable(&error, config.asr.chosen_device()))?,
            _ => Vec::new(),
        };
        let usual = if let [only] = &known[..] { only.clone() } else { String::new() };
        let languages = Self { known, usual };
        let usual = languages.choose(provider.language.as_deref().unwrap_or_default()).map_err(
            |problem| anyhow!("`asr.providers.{}.language`: {problem}", config.asr.provider),
        )?;
        Ok(Self { usual, ..languages })
    }

    /// A server judges for itself, and may have words of its own such as "multi" or "en-GB".
    pub fn of_server(provider: &AsrProvider) -> Self {
        let usual = provider.language.as_deref().unwrap_or_default().trim().into();
        Self { known: Vec::new(), usual }
    }

    /// The code for a tag such as `pt-BR`.
    pub fn choose(&self, asked: &str) -> Result<String, LanguageError> {
        if asked.trim().is_empty() || asked.trim().eq_ignore_ascii_case("auto") {
            return Ok(self.usual.clone());
        }
        match (&self.known[..], code(asked)) {
            (known, Some(code)) if known.is_empty() || known.contains(&code) => Ok(code),
            ([only], _) => Err(LanguageError::OnlyOne { only: only.clone(), asked: asked.into() }),
            _ => Err(LanguageError::Unknown { asked: asked.into() }),
        }
    }
}

/// Whisper hears what Moonshine cannot, unless the owner has put another recogniser in use.
pub fn recogniser_for(config: &Config, language: &str) -> Option<Config> {
    let asr = &config.asr;
    let is_all_moonshine =
        asr.order().iter().all(|&it| asr.providers[it].kind == AsrKind::Moonshine);
    let is_other = code(language).is_some_and(|code| code != moonshine::LANGUAGE);
    // A language is no reason to send speech to a server.
    let runs_here = asr.providers.get(MULTILINGUAL).is_some_and(|it| it.remote().is_none());
    (is_all_moonshine && is_other && runs_here)
        .then(|| config.choosing::<AsrProvider>(MULTILINGUAL))
}

/// The language in a tag such as `pt-BR`.
pub fn code(tag: &str) -> Option<String> {
    let code = tag.trim().split(['-', '_']).next()?.to_ascii_lowercase();
    ((2..=3).contains(&code.len()) && code.bytes().all(|b| b.is_ascii_lowercase())).then_some(code)
}

#[test]
fn whisper_is_added_only_for_another_language_and_only_to_moonshine() {
    let added = |config: &Config, language| Some(recogniser_for(config, language)?.asr.provider);
    let mut config = Config::default();
    assert_eq!(added(&config, "pt-BR").unwrap(), "whisper");
    assert_eq!((added(&config, "en-GB"), added(&config, "")), (None, None));
    config.asr.fallback = vec!["parakeet".into()];
    assert_eq!(added(&config, "de"), None);
    assert_eq!(added(&config.choosing::<AsrProvider>("parakeet"), "de"), None);
}
