//! Which model `auto` is on this host.

use antiphon_config::{AUTO_MODEL, Config, LlmKind};
use antiphon_models::{Error, Store};

use crate::{
    llama::{self, LARGER_DEFAULT, SMALLER_DEFAULT},
    memory,
};

/// Above what a machine sold with 3 GB reports, and below one with 4 GB that shares some with its
/// graphics.
const LEAST_MEMORY_MB: u64 = 3300;

/// The model that suits this host's memory, if the chosen provider leaves the choice open.
pub fn wanted(config: &Config) -> Option<&'static str> {
    let chosen = config.llm.chosen();
    (chosen.kind == LlmKind::Llama && chosen.model.trim() == AUTO_MODEL).then(|| {
        // Every Mac that can run this has enough.
        let is_enough = memory::megabytes(config).is_none_or(|mb| mb >= LEAST_MEMORY_MB);
        if is_enough { LARGER_DEFAULT } else { SMALLER_DEFAULT }
    })
}

/// The model that is here to serve while the wanted one is not.
pub fn stand_in(config: &Config) -> Option<&'static str> {
    let store = Store::new(&config.models.dir);
    (!store.has(wanted(config)?) && store.has(SMALLER_DEFAULT)).then_some(SMALLER_DEFAULT)
}

/// Fetches the chosen embedded provider's model, and gives `config` with its real name.
pub async fn fetched(config: Config) -> anyhow::Result<Config> {
    let Some(model) = wanted(&config) else {
        return llama::fetch(&config).await.map(|_| config);
    };
    let (larger, smaller) = (naming(&config, LARGER_DEFAULT), naming(&config, SMALLER_DEFAULT));
    if model == SMALLER_DEFAULT {
        return llama::fetch(&smaller).await.map(|_| smaller);
    }
    llama::device::check(config.llm.chosen_device())?;
    // This also deletes any checkpoint that it still has, which makes room.
    let has_smaller = antiphon_models::offline(llama::fetch(&smaller)).await.is_ok();
    let Err(error) = llama::fetch(&larger).await else { return Ok(larger) };
    // Only a check reports damage without trying to mend it, and a stand-in would hide that.
    if matches!(error.downcast_ref(), Some(Error::Damaged(_))) {
        return Err(error);
    }
    let setting = format!("llm.providers.{}.model = \"{SMALLER_DEFAULT}\"", config.llm.provider);
    anyhow::ensure!(has_smaller, "{error:#}. Or use a smaller model: {setting}");
    tracing::warn!("using {SMALLER_DEFAULT} for now: {error:#}. To stay with it, set {setting}");
    Ok(smaller)
}

fn naming(config: &Config, model: &str) -> Config {
    let mut named = config.clone();
    if let Some(chosen) = named.llm.providers.get_mut(&config.llm.provider) {
        chosen.model = model.into();
    }
    named
}

#[cfg(test)]
mod tests {
    use std::{fs::File, io::Write};

    use antiphon_models::{catalogue, offline};

    use super::*;

    /// The model that a start with no network takes, or its complaint. Only a file's size and
    /// first bytes are looked at before it is loaded.
    async fn taken(model: &str, memory_mb: u64, here: &[&str]) -> anyhow::Result<String> {
        let (dir, mut config) = (tempfile::tempdir()?, naming(&Config::default(), model));
        (config.models.dir, config.models.memory_mb) = (dir.path().into(), Some(memory_mb));
        for name in here {
            let converted = catalogue::find(name).unwrap().converted.as_ref().unwrap();
            std::fs::create_dir(dir.path().join(name))?;
            let mut file = File::create(dir.path().join(name).join(&converted.name))?;
            file.write_all(b"GGUF")?;
            file.set_len(converted.size)?;
        }
        Ok(offline(fetched(config)).await?.llm.chosen().model.clone())
    }

    #[tokio::test]
    async fn memory_decides_unless_the_owner_has() {
        assert_eq!(Config::default().llm.chosen().model, AUTO_MODEL);
        for (model, memory_mb, expected) in [
            (AUTO_MODEL, 3700, "smollm2-1.7b"),
            (AUTO_MODEL, 3100, "smollm2-360m"),
            ("smollm2-360m", 64_000, "smollm2-360m"),
            ("smollm2-1.7b", 2000, "smollm2-1.7b"),
        ] {
            let both = [LARGER_DEFAULT, SMALLER_DEFAULT];
            assert_eq!(taken(model, memory_mb, &both).await.unwrap(), expected);
        }
    }

    #[tokio::test]
    async fn the_smaller_default_stands_in_only_for_a_choice_that_was_left_open() {
        assert_eq!(taken(AUTO_MODEL, 8000, &[SMALLER_DEFAULT]).await.unwrap(), SMALLER_DEFAULT);
        assert!(taken(LARGER_DEFAULT, 8000, &[SMALLER_DEFAULT]).await.is_err());
        assert!(taken(AUTO_MODEL, 2000, &[LARGER_DEFAULT]).await.is_err());
        let message = taken(AUTO_MODEL, 8000, &[]).await.unwrap_err().to_string();
        assert!(message.starts_with("smollm2-1.7b has not been downloaded"), "{message}");
        assert!(message.ends_with("model = \"smollm2-360m\""), "{message}");
    }
}
