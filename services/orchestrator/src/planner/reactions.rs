//! `reactions.yaml`, read again whenever it has changed.

use std::{fs, path::PathBuf, sync::Arc, time::SystemTime};

use antiphon_intents::Reactions;
use anyhow::{Context, anyhow, ensure};

const MAX_BYTES: u64 = 1 << 20;

pub struct ReactionsFile {
    path: PathBuf,
    /// A file that the user named must exist; the usual one need not.
    is_named: bool,
    version: Option<(SystemTime, u64)>,
    reactions: Arc<Reactions>,
}

impl ReactionsFile {
    pub fn open(config: &antiphon_config::Reactions) -> anyhow::Result<Self> {
        let name = config.file.as_deref().unwrap_or("reactions.yaml".as_ref());
        let (path, is_named) = (antiphon_config::home().join(name), config.file.is_some());
        let mut file = Self { path, is_named, version: None, reactions: Arc::default() };
        file.read()?;
        Ok(file)
    }

    /// If an edit has broken the file, what it held before still applies.
    pub fn current(&mut self) -> &Arc<Reactions> {
        if self.version_on_disk() != self.version
            && let Err(error) = self.read()
        {
            tracing::warn!("{error:#}. The earlier reactions stay in force");
        }
        &self.reactions
    }

    fn version_on_disk(&self) -> Option<(SystemTime, u64)> {
        let file = fs::metadata(&self.path).ok()?;
        Some((file.modified().ok()?, file.len()))
    }

    fn read(&mut self) -> anyhow::Result<()> {
        self.version = self.version_on_disk();
        let path = self.path.display();
        let yaml = match self.version {
            None if !self.is_named => String::new(),
            version => {
                let is_odd = fs::metadata(&self.path).is_ok_and(|file| !file.is_file());
                ensure!(!is_odd, "{path} is not a file; put a YAML file in its place");
                let bytes = version.map_or(0, |(_, bytes)| bytes);
                ensure!(bytes <= MAX_BYTES, "{path} is over 1 MiB; remove some reactions");
                antiphon_config::read_text(&self.path).with_context(|| {
                    format!("cannot read {path}; `reactions.file` takes YAML saved as UTF-8")
                })?
            }
        };
        let reactions =
            Reactions::parse(&yaml).map_err(|fault| anyhow!("correct {path}: {fault}"))?;
        self.reactions = Arc::new(reactions);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fired(file: &mut ReactionsFile) -> Vec<String> {
        let fired = file.current().reactor().unwrap().hear("a cat and a dog");
        fired.into_iter().map(|reaction| reaction.name).collect()
    }

    #[test]
    fn a_byte_order_mark_is_honoured_and_bad_bytes_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.yaml");
        let config = antiphon_config::Reactions { file: Some(path.clone()) };
        let yaml = "\u{feff}- name: purr\r\n  trigger: {words: [cat]}\r\n";
        let utf16: Vec<u8> = yaml.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [yaml.as_bytes(), &utf16] {
            fs::write(&path, bytes).unwrap();
            assert_eq!(fired(&mut ReactionsFile::open(&config).unwrap()), ["purr"]);
        }
        fs::write(&path, b"- {name: caf\xe9, trigger: {words: [cat]}}").unwrap();
        let refusal = ReactionsFile::open(&config).err().unwrap().to_string();
        assert!(refusal.contains("UTF-8"), "{refusal}");
    }

    #[test]
    fn an_edit_takes_effect_unless_it_is_wrong() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.yaml");
        let config = antiphon_config::Reactions { file: Some(path.clone()) };
        let missing = ReactionsFile::open(&config).err().unwrap().to_string();
        assert!(missing.contains("mine.yaml") && missing.contains("reactions.file"), "{missing}");

        fs::write(&path, "- {name: purr, trigger: {words: [cat]}}").unwrap();
        let mut file = ReactionsFile::open(&config).unwrap();
        assert_eq!(fired(&mut file), ["purr"]);
        fs::write(&path, "- {name: wag, trigger: {words: [dog]}}").unwrap();
        assert_eq!(fired(&mut file), ["wag"]);
        fs::write(&path, "- {name: wag").unwrap();
        assert_eq!(fired(&mut file), ["wag"]);
    }
}
