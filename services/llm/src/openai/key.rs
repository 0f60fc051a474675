//! Reading a server's API key. No message here holds it.

use antiphon_config::LlmProvider;
use anyhow::{anyhow, bail, ensure};

pub fn read(settings: &LlmProvider) -> anyhow::Result<Option<String>> {
    let (text, place) = match (&settings.api_key_env, &settings.api_key_file) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => bail!("both api_key_env and api_key_file are set; remove one"),
        (Some(name), None) => {
            // A key pasted here by mistake must not be repeated in a log.
            let plain = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
            let shown = if name.chars().all(plain) { name } else { "that api_key_env names" };
            let place = format!("the environment variable {shown}");
            let unset = |_| anyhow!("{place} is not set; put the key in it, or remove api_key_env");
            (std::env::var(name).map_err(unset)?, place)
        }
        (None, Some(path)) => {
            let place = path.display().to_string();
            let text = std::fs::read_to_string(path).map_err(|error| {
                anyhow!("cannot read {place} ({error}); put the key in it, or remove api_key_file")
            })?;
            (text, place)
        }
    };
    let key = text.trim_start_matches('\u{feff}').trim();
    ensure!(
        !key.is_empty() && key.chars().all(|character| character.is_ascii_graphic()),
        "{place} does not hold an API key; put the key in it alone, on one line"
    );
    Ok(Some(key.into()))
}
