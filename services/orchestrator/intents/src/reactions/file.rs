//! Reading `reactions.yaml`.

use antiphon_proto::conversation_event::Reaction;
use regex::Regex;
use serde_norway::{Mapping, Value};

use super::rules::{Reactions, Rule, Trigger, fold};

const MAX_REACTIONS: usize = 1000;
/// What `Llm.FindEntities` takes.
const MAX_LABELS: usize = 64;
const MAX_LABEL_BYTES: usize = 64;

impl Reactions {
    /// An error names the line or the reaction at fault, and the fix.
    pub fn parse(yaml: &str) -> Result<Self, String> {
        // Text copied from a web page is indented with no-break spaces.
        let yaml = yaml.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
        let fix = "Indent with spaces, and put quotes round a word that starts with * or ?";
        let mut file: Value =
            serde_norway::from_str(&yaml).map_err(|error| format!("{error}. {fix}"))?;
        file.apply_merge().map_err(|error| error.to_string())?;
        let entries = match file {
            Value::Null => Vec::new(),
            Value::Sequence(entries) if entries.len() <= MAX_REACTIONS => entries,
            Value::Sequence(_) => return Err(format!("keep to {MAX_REACTIONS} reactions")),
            _ => return Err("it must be a list; start each reaction with `- name:`".into()),
        };
        let mut reactions = Self::default();
        for (index, entry) in entries.iter().enumerate() {
            let title =
                scalar(&entry["name"]).map_or(String::new(), |name| format!(" ({name:.64})"));
            reactions
                .add(entry)
                .map_err(|fault| format!("reaction {}{title} {fault}", index + 1))?;
        }
        Ok(reactions)
    }

    fn add(&mut self, entry: &Value) -> Result<(), String> {
        fields(entry, &["name", "callback", "trigger", "params", "repeatable"])?;
        let name = scalar(&entry["name"]).ok_or("has no `name`; add one")?;
        if self.rules.iter().any(|rule| rule.event.name == name) {
            return Err("has the name of an earlier one; rename it".into());
        }
        let params_json = match &entry["params"] {
            Value::Null => Some("{}".into()),
            params => serde_json::to_string(params).ok().filter(|_| params.is_mapping()),
        };
        let params_json = params_json.ok_or("has `params` that are not `key: value` pairs")?;
        let is_repeatable =
            match scalar(&entry["repeatable"]).map(|it| it.to_lowercase()).as_deref() {
                Some("true" | "yes" | "on") => true,
                None | Some("false" | "no" | "off") => false,
                _ => return Err("has an unclear `repeatable`; use true or false".into()),
            };
        let callback = scalar(&entry["callback"]).unwrap_or_default();
        let event = Reaction { name, callback, params_json, ..Reaction::default() };
        let trigger = self.trigger(&entry["trigger"])?;
        self.rules.push(Rule { event, trigger, is_repeatable });
        Ok(())
    }

    fn trigger(&mut self, trigger: &Value) -> Result<Trigger, String> {
        let empty = "has an empty trigger; give it `words`, `entities` or `all`";
        fields(
            Some(trigger).filter(|it| !it.is_null()).ok_or(empty)?,
            &["words", "entities", "all"],
        )?;
        let texts = |key: &str| -> Result<Vec<String>, String> {
            let texts = list(&trigger[key]).iter().map(scalar).collect::<Option<_>>();
            texts.ok_or(format!("has an entry in `{key}` that is no word; remove it or quote it"))
        };
        let (words, entities) = (texts("words")?, texts("entities")?);
        for label in &entities {
            self.labels.extend((!self.labels.contains(label)).then(|| label.clone()));
            if label.len() > MAX_LABEL_BYTES || self.labels.len() > MAX_LABELS {
                let most = format!("{MAX_LABELS} labels in all, of {MAX_LABEL_BYTES} bytes each");
                return Err(format!("has too many entities or too long a one; keep to {most}"));
            }
        }
        let all = list(&trigger["all"]).iter().map(|part| self.trigger(part));
        let all = all.collect::<Result<Vec<_>, _>>()?;
        if words.is_empty() && entities.is_empty() && all.is_empty() {
            return Err(empty.into());
        }
        let patterns = words.iter().map(|word| pattern(word)).collect::<Result<Vec<_>, _>>()?;
        let words = (!words.is_empty()).then(|| Regex::new(&patterns.join("|"))).transpose();
        let words = words.map_err(|_| "has too many `words`; split it in two")?;
        Ok(Trigger { words, entities, all })
    }
}

/// A plain word or phrase may be anywhere in the text. A glob takes whole words.
fn pattern(word: &str) -> Result<String, String> {
    let plain = regex::escape(&fold(word, "?").join("  "));
    match word.contains(['*', '?']) {
        _ if plain.is_empty() => {
            Err(format!("has \"{word:.64}\" in `words`, which nobody can say"))
        }
        true => Ok(format!(" {} ", plain.replace(r"\*", "[^ ]*").replace(r"\?", "[^ ]"))),
        false => Ok(plain),
    }
}

fn fields(value: &Value, known: &[&str]) -> Result<(), String> {
    let wanted = || format!("use `key: value` lines with the keys {}", known.join(", "));
    let mapping: &Mapping =
        value.as_mapping().ok_or_else(|| format!("is laid out wrongly; {}", wanted()))?;
    match mapping
        .keys()
        .map(|key| scalar(key).unwrap_or_default())
        .find(|key| !known.contains(&&**key))
    {
        Some(key) => Err(format!("has `{key:.64}`, which means nothing there; {}", wanted())),
        None => Ok(()),
    }
}

/// One entry may stand for a list of one.
fn list(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Sequence(entries) => entries,
        one => std::slice::from_ref(one),
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => None,
    }
}
