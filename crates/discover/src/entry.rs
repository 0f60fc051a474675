//! One stage's worth of a server, and its section of the configuration.

use serde_json::{Value, json};

const MOST_SHOWN: usize = 20;
/// A server that is known only by its API.
pub const ANY_PROGRAM: &str = "OpenAI-compatible";

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Asr,
    Llm,
    Tts,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Llm, Self::Asr, Self::Tts];

    pub fn name(self) -> &'static str {
        match self {
            Self::Asr => "asr",
            Self::Llm => "llm",
            Self::Tts => "tts",
        }
    }
}

#[derive(Clone)]
pub struct Found {
    pub program: &'static str,
    /// Of the entry.
    pub name: String,
    pub stage: Stage,
    pub kind: &'static str,
    pub base_url: String,
    /// The entry takes the first of each. They hold no control characters.
    pub models: Vec<String>,
    pub voices: Vec<String>,
    pub needs_key: bool,
    /// It is known to run its models itself. Any other may pass requests on to a paid API.
    pub free: bool,
}

impl Found {
    pub fn new(program: &'static str, stage: Stage, kind: &'static str, base_url: String) -> Self {
        let name = program.to_lowercase().replace([' ', '.', '-'], "_");
        let (models, voices) = Default::default();
        Self {
            program,
            name,
            stage,
            kind,
            base_url,
            models,
            voices,
            needs_key: false,
            free: program != ANY_PROGRAM,
        }
    }

    pub fn report(&self) -> String {
        let (stage, name) = (self.stage.name(), &self.name);
        let mut lines = format!("# {} at {}\n", self.program, self.base_url);
        for (label, names) in [("Models", &self.models), ("Voices", &self.voices)] {
            let more = names.len().saturating_sub(MOST_SHOWN);
            if !names.is_empty() {
                lines += &format!("# {label}: {}", names[..names.len() - more].join(", "));
                lines += &if more > 0 { format!(" and {more} more\n") } else { "\n".into() };
            }
        }
        format!("{lines}# To use it, set provider = \"{name}\" under [{stage}].\n{}", self.toml())
    }

    pub fn to_json(&self) -> Value {
        json!({
            "program": self.program,
            "name": self.name,
            "stage": self.stage.name(),
            "kind": self.kind,
            "base_url": self.base_url,
            "models": self.models,
            "voices": self.voices,
            "needs_key": self.needs_key,
            "free": self.free,
            "toml": self.toml() + "\n",
        })
    }

    fn toml(&self) -> String {
        // With no control characters in it, a JSON string is a TOML string.
        let setting = |key: &str, value: &str| format!("{key} = {}", json!(value));
        let mut lines = vec![
            format!("[{}.providers.{}]", self.stage.name(), self.name),
            setting("kind", self.kind),
            setting("base_url", &self.base_url),
        ];
        match self.models.first() {
            Some(model) => lines.push(setting("model", model)),
            None if self.stage == Stage::Llm => {
                lines.push(setting("model", "") + " # it listed none; name one");
            }
            None => {}
        }
        // A Wyoming server lists every voice that it could download, and has one of its own.
        let voice = self.voices.first().filter(|_| self.kind != "wyoming");
        lines.extend(voice.map(|voice| setting("voice", voice)));
        if self.needs_key {
            let variable = format!("{}_API_KEY", self.name.to_uppercase());
            lines.push(setting("api_key_env", &variable) + " # it asks for a key");
        }
        lines.push(match self.free {
            true => "price.free = true".into(),
            false => "# price.free = true, unless it passes requests on to a paid API".into(),
        });
        lines.join("\n")
    }
}

/// Numbers the second and later entries that share a stage and a name.
pub fn name_apart(found: &mut [Found]) {
    for index in 0..found.len() {
        let (stage, program) = (found[index].stage, found[index].program);
        let same = found[..index].iter().filter(|f| (f.stage, f.program) == (stage, program));
        if let earlier @ 1.. = same.count() {
            found[index].name += &format!("_{}", earlier + 1);
        }
    }
}
