//! The codes that name a language, and which of them a configuration uses.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer};

use crate::Config;

const MAX_SUBTAGS: usize = 2;

/// `de_DE.UTF-8` and `DE-de` are both `de-DE`. None for what is no language's code.
pub fn language_tag(typed: &str) -> Option<String> {
    let mut parts = typed.trim().split('.').next()?.split(['-', '_']);
    let is_letters = |part: &str| part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let language = parts.next().filter(|it| matches!(it.len(), 2 | 3) && is_letters(it))?;
    let mut tag = language.to_ascii_lowercase();
    for (index, part) in parts.enumerate() {
        let subtag = match part.len() {
            _ if index == MAX_SUBTAGS => return None,
            2 if is_letters(part) => part.to_ascii_uppercase(),
            3 if part.bytes().all(|byte| byte.is_ascii_digit()) => part.into(),
            4 if is_letters(part) => {
                part[..1].to_ascii_uppercase() + &part[1..].to_ascii_lowercase()
            }
            _ => return None,
        };
        tag = format!("{tag}-{subtag}");
    }
    Some(tag)
}

/// What is no code stays as it is, for the check to name.
fn tidied(typed: String) -> String {
    language_tag(&typed).unwrap_or_else(|| typed.trim().into())
}

pub(crate) fn tag<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    String::deserialize(from).map(tidied)
}

pub(crate) fn optional_tag<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(Option::deserialize(from)?.map(tidied))
}

impl Config {
    /// The general language and each device's, of those that are set.
    pub fn languages(&self) -> BTreeSet<String> {
        let own = self.profile_names().into_iter().filter_map(|name| self.profile(&name).language);
        own.chain([self.conversation.language.clone()]).filter(|tag| !tag.is_empty()).collect()
    }

    /// Whether it is the general language, or that of a device with no voice of its own.
    pub fn needs_a_voice_for(&self, language: &str) -> bool {
        let mut profiles = self.profile_names().into_iter().map(|name| self.profile(&name));
        self.conversation.language == language
            || profiles.any(|it| it.voice.is_none() && it.language.as_deref() == Some(language))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Sources;

    #[test]
    fn a_code_may_have_a_region_or_a_script_in_any_spelling() {
        let typed = ["DE", " de_DE.UTF-8", "pt-br", "SR_latn", "es-419", "zh-hant-tw", "yue"];
        let tags = ["de", "de-DE", "pt-BR", "sr-Latn", "es-419", "zh-Hant-TW", "yue"];
        assert_eq!(typed.map(|it| language_tag(it).unwrap()), tags);
        for wrong in ["", "German", "d", "de-", "de-Deutschland", "dé", "de-éé", "de-AT-CH-DE"] {
            assert_eq!(language_tag(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn the_file_and_live_settings_name_the_languages_in_use() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let text = "devices.Hall.language = 'de_ch'\ndevices.Attic.language = 'FR'";
        std::fs::write(&file, text).unwrap();
        let config = Sources::read(Some(file.path())).unwrap().config().unwrap();
        assert_eq!(Vec::from_iter(config.languages()), ["de-CH", "fr"]);
        let changes = [("devices.attic.language", ""), ("conversation.language", "PT_br")];
        assert_eq!(
            Vec::from_iter(config.changed(changes).unwrap().languages()),
            ["de-CH", "pt-BR"]
        );
    }
}
