//! `antiphon config`, and the `--config` flag that other commands share.

use std::{
    io::{Write, stderr, stdout},
    path::PathBuf,
};

use antiphon_config::{Config, ConfigError, Sources};

#[derive(clap::Args)]
pub struct ConfigFile {
    /// Read this file in place of $ANTIPHON_HOME/antiphon.toml
    #[arg(long = "config", value_name = "FILE", global = true)]
    pub path: Option<PathBuf>,
}

impl ConfigFile {
    pub fn sources(&self) -> Result<Sources, ConfigError> {
        Sources::read(self.path.as_deref())
    }
}

#[derive(clap::Args)]
pub struct Show {
    #[command(flatten)]
    file: ConfigFile,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self) -> anyhow::Result<()> {
        let sources = self.file.sources()?;
        #[cfg(feature = "orchestrator")]
        let sources = sources
            .overridden(&antiphon_orchestrator::stored_settings(&antiphon_config::home())?)?;
        let entries = sources.entries()?;
        if self.json {
            print(&serde_json::to_string_pretty(&entries)?);
            return Ok(());
        }
        let lines = entries.iter().map(|entry| {
            let setting = match entry.value.is_null() {
                true => format!("# {} is not set", entry.key),
                false => format!("{} = {}", entry.key, entry.value),
            };
            format!("\n{setting:<60} # {}", entry.source)
        });
        print(&format!(
            "# home: {}{}",
            antiphon_config::home().display(),
            String::from_iter(lines)
        ));
        Ok(())
    }
}

/// With the language model that the owner has chosen at run time, so that no other is downloaded.
pub fn with_chosen_llm(config: &Config) -> Config {
    Config { llm: with_stored(config).llm, ..config.clone() }
}

/// With every choice made at run time, such as a language.
pub fn with_stored(config: &Config) -> Config {
    // A database that cannot be read is the orchestrator's to report.
    #[cfg(feature = "orchestrator")]
    if let Ok(stored) = antiphon_orchestrator::stored_settings(&antiphon_config::home()) {
        return config.overridden(&stored);
    }
    config.clone()
}

/// A reader that stops early, as `head` does, is no failure.
pub fn print(text: &str) {
    let _ = writeln!(stdout(), "{text}");
}

/// A log on a full disk is no reason to stop.
pub fn log(line: &str) {
    let _ = writeln!(stderr(), "{line}");
}

/// Our images say so. Each holds one service, and sees only a bridge network.
pub fn in_container() -> bool {
    std::env::var_os("ANTIPHON_CONTAINER").is_some()
}
