//! Merging the layers, and explaining what is wrong with them.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

use figment::{
    Figment, Metadata, Profile, Provider,
    error::Kind,
    providers::{Env, Format, Serialized, Toml},
    value::{Dict, Map},
};
use serde::Serialize;
use serde_json::Value;
use url::Url;

use crate::{
    Config, SERVER_FIELD,
    check::{Fault, check},
    live_path, read_text,
};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(pub(crate) String);

/// Where state and `antiphon.toml` live.
pub fn home() -> PathBuf {
    env::var_os("ANTIPHON_HOME")
        .filter(|home| !home.is_empty())
        .map_or_else(|| dirs::data_dir().unwrap_or_default().join("antiphon"), PathBuf::from)
}

/// One setting, and the layer that it came from.
#[derive(Debug, Serialize)]
pub struct Entry {
    pub key: String,
    pub value: Value,
    pub source: String,
}

pub struct Sources(Figment);

/// A layer under the name that users know it by.
struct Named<P>(String, P);

impl<P: Provider> Provider for Named<P> {
    fn metadata(&self) -> Metadata {
        Metadata::named(self.0.clone())
    }

    fn data(&self) -> figment::Result<Map<Profile, Dict>> {
        self.1.data()
    }
}

impl Sources {
    /// A file named by the user must exist; the usual one need not.
    pub fn read(file: Option<&Path>) -> Result<Self, ConfigError> {
        let usual = home().join("antiphon.toml");
        let mut layers =
            Figment::from(Named("default".into(), Serialized::defaults(Config::default())));
        if let Some(path) = file.or(usual.exists().then_some(&*usual)) {
            let text = read_text(path).map_err(|error| {
                let path = path.display();
                ConfigError(format!("cannot read {path}: {error}. Give a TOML file saved as UTF-8"))
            })?;
            layers = layers.merge(Named(path.display().to_string(), Toml::string(&text)));
        }
        // Names with no section, such as ANTIPHON_HOME, are not settings.
        let variables = Env::prefixed("ANTIPHON_").filter(|key| key.as_str().contains("__"));
        Ok(Self(layers.merge(Named("the environment".into(), variables.split("__")))))
    }

    pub fn flag(self, key: &str, value: Option<impl Serialize>) -> Self {
        match value {
            Some(value) => {
                Self(self.0.merge(Named("a flag".into(), Serialized::default(key, value))))
            }
            None => self,
        }
    }

    /// With those of the settings changed at run time that suit this host.
    pub fn overridden(self, values: &BTreeMap<String, String>) -> Result<Self, ConfigError> {
        let (live, mut layer) = (self.config()?.overridden(values), Value::Object(<_>::default()));
        let tree = live.tree();
        for (key, text) in values {
            if live.changed([(&**key, &**text)]).is_err() {
                continue;
            }
            let mut path = live_path(key)?;
            // An added provider's whole section comes from one key.
            path.pop_if(|field| *field == SERVER_FIELD && key.contains(".providers."));
            let value = path.iter().fold(&tree, |value, part| &value[part]).clone();
            *path.into_iter().fold(&mut layer, |value, part| &mut value[part]) = value;
        }
        Ok(Self(self.0.merge(Named("changed at run time".into(), Serialized::defaults(layer)))))
    }

    pub fn config(&self) -> Result<Config, ConfigError> {
        let config: Config = self.0.extract().map_err(explain)?;
        check(&config).map_err(|Fault { key, problem }| {
            ConfigError(format!("`{key}` in {} {problem}", self.source(&key)))
        })?;
        Ok(config)
    }

    /// Every setting, in order of key.
    pub fn entries(&self) -> Result<Vec<Entry>, ConfigError> {
        let (mut entries, mut tables) = (Vec::new(), vec![(String::new(), self.config()?.tree())]);
        while let Some((key, value)) = tables.pop() {
            match value {
                Value::Object(table) => tables.extend(table.into_iter().map(|(name, value)| {
                    (if key.is_empty() { name } else { format!("{key}.{name}") }, value)
                })),
                // People paste an MCP server's keys here.
                _ if key.starts_with("tools.mcp.") && key.contains(".env.") => {
                    entries.push(Entry { source: self.source(&key), key, value: "hidden".into() });
                }
                value => {
                    let value = without_credentials(&value).unwrap_or(value);
                    entries.push(Entry { source: self.source(&key), key, value });
                }
            }
        }
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        Ok(entries)
    }

    fn source(&self, key: &str) -> String {
        self.0.find_metadata(key).map_or("default".into(), |layer| layer.name.to_string())
    }
}

/// An address with its user and password hidden, if it is one and has them.
fn without_credentials(value: &Value) -> Option<Value> {
    let mut url = Url::parse(value.as_str()?).ok().filter(|url| url.authority().contains('@'))?;
    url.set_password(None).and(url.set_username("hidden")).ok()?;
    Some(url.as_str().into())
}

fn explain(error: figment::Error) -> ConfigError {
    let key = error.path.join(".");
    let layer = error.metadata.as_ref().map_or("the configuration", |layer| &layer.name);
    ConfigError(match &error.kind {
        Kind::UnknownField(name, known) => {
            let nearest = known.iter().min_by_key(|known| strsim::damerau_levenshtein(name, known));
            let fix = match nearest.filter(|near| strsim::jaro_winkler(name, near) > 0.8) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("remove it, or use one of: {}", known.join(", ")),
            };
            format!("`{key}` in {layer} is not a setting; {fix}")
        }
        Kind::MissingField(name) => format!("[{key}] in {layer} lacks `{name}`; add it"),
        kind if key.is_empty() => format!("correct {layer}: {}", kind.to_string().trim_end()),
        kind => format!("correct `{key}` in {layer}: {kind}"),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn read(text: &str) -> Sources {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        Sources::read(Some(file.path())).unwrap()
    }

    fn complaint(text: &str) -> String {
        read(text).config().unwrap_err().to_string()
    }

    #[test]
    fn a_flag_beats_the_file_and_each_value_names_its_source() {
        let sources = read("[bus]\nurl = 'file'\n[capture]\nsilence_ms = 900");
        let entries = sources.flag("bus.url", Some("flag")).entries().unwrap();
        let entry = |key| entries.iter().find(|entry| entry.key == key).unwrap();
        assert_eq!(
            (&entry("bus.url").value, &*entry("bus.url").source),
            (&"flag".into(), "a flag")
        );
        assert_eq!(entry("capture.silence_ms").value, 900);
        assert!(Path::new(&entry("capture.silence_ms").source).is_absolute());
        assert_eq!(entry("capture.duplex").source, "default");
    }

    #[test]
    fn a_filler_is_a_phrase_a_list_or_a_switch() {
        for (value, is_on, own) in [
            ("'Hm.'", true, 1),
            ("['Hm.', 'Ah.']", true, 2),
            ("true", true, 0),
            ("false", false, 0),
            ("[]", false, 0),
        ] {
            let said =
                read(&format!("conversation.filler = {value}")).config().unwrap().conversation;
            assert_eq!((said.has_filler(), said.own_fillers().len()), (is_on, own), "{value}");
        }
    }

    #[test]
    fn passwords_are_not_shown() {
        let shown =
            format!("{:?}", read("bus.url = 'nats://me:secret@host:4222'").entries().unwrap());
        assert!(shown.contains("nats://hidden@host:4222") && !shown.contains("secret"));
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let config = read("\u{feff}[wake] \r\n  phrase = \"Héloïse\"  \r\n").config().unwrap();
        assert_eq!(config.wake.phrase.as_deref(), Some("Héloïse"));
    }

    #[test]
    fn mistakes_name_the_key_and_the_fix() {
        for (text, cause, fix) in [
            ("[llm]\nprovder = 'x'", "`llm.provder`", "did you mean `provider`?"),
            ("[captrue]\nsilence_ms = 1", "`captrue`", "did you mean `capture`?"),
            ("[llm]\nprovider = 'mine'", "`llm.provider`", "[llm.providers.mine]"),
            ("[llm.providers.mine]\nkind = 'openai'", "llm.providers.mine", "`model`"),
            ("[llm.providers.local]\nkind = 'openai'", "llm.providers.local", "base_url"),
            ("[capture]\nsilence_ms = 5", "`capture.silence_ms`", "100 to 10000"),
            ("[capture]\nduplex = 'both'", "`capture.duplex`", "`half`"),
            ("conversation.filler = 3", "`conversation.filler`", "a list of phrases"),
            ("conversation.filler = ['Hm.', ' ']", "`conversation.filler`", "empty phrase"),
            ("[capture\n", "line 1", "correct"),
        ] {
            let message = complaint(text);
            assert!(message.contains(cause) && message.contains(fix), "{message}");
        }
    }
}
