//! Reading a server's API key. No message here holds it.

use antiphon_config::{Remote, read_text};
use anyhow::{anyhow, ensure};

pub struct Key {
    pub secret: String,
    /// Where it was read, in words.
    pub place: String,
}

pub fn read(remote: &Remote) -> anyhow::Result<Option<Key>> {
    let (text, place) = match (&remote.api_key_env, &remote.api_key_file) {
        (None, None) => return Ok(None),
        (Some(name), _) => {
            // A key pasted here by mistake must not be repeated in a log.
            let plain = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
            let shown = if name.chars().all(plain) { name } else { "that api_key_env names" };
            let place = format!("the environment variable {shown}");
            let fix = "put the key in it, or name another place with api_key_env or api_key_file";
            let value = std::env::var(name).map_err(|_| anyhow!("{place} is not set; {fix}"))?;
            // A shell may have filled it from a file.
            (encoding_rs::UTF_8.decode(value.as_bytes()).0.into_owned(), place)
        }
        (None, Some(path)) => {
            let place = path.display().to_string();
            let text = read_text(path).map_err(|error| {
                anyhow!("cannot read {place} ({error}); put the key in it, or remove api_key_file")
            })?;
            (text, place)
        }
    };
    let secret = text.trim();
    ensure!(
        !secret.is_empty() && secret.chars().all(|character| character.is_ascii_graphic()),
        "{place} does not hold an API key; put the key in it alone, on one line"
    );
    Ok(Some(Key { secret: secret.into(), place }))
}
