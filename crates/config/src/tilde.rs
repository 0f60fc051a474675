//! A leading `~` means the user's home folder, as in a shell, in every setting that can name a file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer};

pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

pub(crate) fn expanded<'de, D, T>(setting: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Expand,
{
    T::deserialize(setting).map(T::expand)
}

pub(crate) trait Expand {
    fn expand(self) -> Self;
}

impl Expand for PathBuf {
    fn expand(self) -> Self {
        expand_home(&self)
    }
}

/// A model or a voice, which is a name unless it is a file.
impl Expand for String {
    fn expand(self) -> Self {
        match self.trim().starts_with("~/") {
            true => expand_home(self.trim().as_ref()).to_string_lossy().into(),
            false => self,
        }
    }
}

impl<T: Expand> Expand for Option<T> {
    fn expand(self) -> Self {
        self.map(T::expand)
    }
}

#[cfg(test)]
mod tests {
    use crate::Sources;

    #[test]
    fn every_setting_that_names_a_file_takes_a_tilde() {
        let keys = "models.dir reactions.file vocabulary.file tools.folder tools.notes.folder \
            cluster.token_file gateway.certificate gateway.private_key gateway.metrics_token_file \
            wake.model asr.providers.local.model llm.providers.local.model \
            llm.providers.local.api_key_file tts.providers.local.voice";
        let file = tempfile::NamedTempFile::new().unwrap();
        let lines = keys.split(' ').map(|key| format!("{key} = '~/a/~'\n"));
        std::fs::write(&file, lines.collect::<String>()).unwrap();
        let entries = Sources::read(Some(file.path())).unwrap().entries().unwrap();
        let path = std::env::home_dir().unwrap().join("a/~");
        for key in keys.split(' ') {
            let entry = entries.iter().find(|entry| entry.key == key).unwrap();
            assert_eq!(entry.value.as_str(), path.to_str(), "{key}");
        }
    }
}
