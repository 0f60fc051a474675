//! What every provider that is a server has in its section.

use std::{path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};
use url::Url;

const LONGEST_TIMEOUT_S: f32 = 60.0;

/// Declares a provider's section: its own settings, and then those that all three stages share.
/// Serde's `flatten` would lose the names of misspelt keys.
macro_rules! provider_section {
    ($name:ident { $($own:tt)* }) => {
        #[derive(Clone, Debug, Default, PartialEq, serde::Deserialize, serde::Serialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($own)*
            pub device: Option<$crate::Device>,
            pub preset: Option<$crate::Preset>,
            pub base_url: Option<url::Url>,
            /// The environment variable, or the file, that holds the server's key.
            pub api_key_env: Option<String>,
            #[serde(default, deserialize_with = "crate::tilde::expanded")]
            pub api_key_file: Option<std::path::PathBuf>,
            /// How long the server may keep us waiting.
            pub timeout_s: Option<f32>,
            pub price: Option<$crate::Price>,
        }

        impl $name {
            /// `usual` is the server that this kind means when no other is named.
            fn reached(&self, usual: Option<super::remote::Known>) -> $crate::Remote {
                let known = self.preset.map($crate::Preset::known).or(usual);
                let known = known.filter(|known| {
                    self.base_url.as_ref().is_none_or(|url| url.origin() == known.url().origin())
                });
                let usual_key = known.and_then(|known| known.key_env);
                let usual_key = usual_key.filter(|_| self.api_key_file.is_none());
                $crate::Remote {
                    base_url: self.base_url.clone().or(known.map(|known| known.url())),
                    api_key_env: self.api_key_env.clone().or(usual_key.map(Into::into)),
                    api_key_file: self.api_key_file.clone(),
                    timeout_s: self.timeout_s,
                    price: self.price.unwrap_or_default(),
                }
            }
        }
    };
}
pub(super) use provider_section;

/// A hosted service that speaks OpenAI's API.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    Openai,
    Openrouter,
    Nvidia,
}

/// A well-known server, and the variable that its own tools read the key from.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub base_url: &'static str,
    pub key_env: Option<&'static str>,
}

impl Known {
    pub const fn hosted(base_url: &'static str, key_env: &'static str) -> Self {
        Self { base_url, key_env: Some(key_env) }
    }

    pub fn url(self) -> Url {
        self.base_url.parse().expect("a constant address")
    }
}

impl Preset {
    pub(super) fn known(self) -> Known {
        match self {
            Self::Openai => Known::hosted("https://api.openai.com/v1", "OPENAI_API_KEY"),
            Self::Openrouter => Known::hosted("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
            Self::Nvidia => Known::hosted("https://integrate.api.nvidia.com/v1", "NVIDIA_API_KEY"),
        }
    }
}

/// In US dollars. What has no price has an unknown cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Price {
    pub free: bool,
    pub million_input_tokens: Option<f64>,
    /// Unset, they cost what other input does.
    pub million_cached_tokens: Option<f64>,
    pub million_output_tokens: Option<f64>,
    pub million_characters: Option<f64>,
    /// Of audio.
    pub minute: Option<f64>,
}

/// A section's server, with what its kind or preset implies filled in.
#[derive(Clone, Debug, Default)]
pub struct Remote {
    pub base_url: Option<Url>,
    pub api_key_env: Option<String>,
    pub api_key_file: Option<PathBuf>,
    pub timeout_s: Option<f32>,
    pub price: Price,
}

impl Remote {
    pub fn timeout(&self) -> Option<Duration> {
        self.timeout_s.map(Duration::from_secs_f32)
    }

    /// `example` is an address of the kind that it needs.
    pub(super) fn fault(&self, example: &str) -> Option<String> {
        let schemes: &[&str] = match example.starts_with("tcp:") {
            true => &["tcp"],
            false => &["http", "https"],
        };
        let price = self.price;
        let tokens =
            [price.million_input_tokens, price.million_cached_tokens, price.million_output_tokens];
        let amounts = [&tokens[..], &[price.million_characters, price.minute]].concat();
        let mut amounts = amounts.into_iter().flatten().peekable();
        let usable = |url: &Url| schemes.contains(&url.scheme()) && url.has_host();
        if !self.base_url.as_ref().is_some_and(usable) {
            Some(format!("needs a base_url such as \"{example}\""))
        } else if self.api_key_env.is_some() && self.api_key_file.is_some() {
            Some("has both api_key_env and api_key_file; remove one".into())
        } else if self.timeout_s.is_some_and(|s| !(0.1..=LONGEST_TIMEOUT_S).contains(&s)) {
            Some(format!("has a timeout_s out of range; use 0.1 to {LONGEST_TIMEOUT_S}"))
        } else if price.free && amounts.peek().is_some() {
            Some("is free and has a price; remove one".into())
        } else if amounts.any(|dollars| !(0.0..=1e6).contains(&dollars)) {
            Some("has a price out of range; use 0 to 1000000 US dollars".into())
        } else {
            None
        }
    }
}
