//! The tools that one source has, ready to be armed.

use std::sync::Arc;

use antiphon_language::wording::cut;

use crate::{
    entity::Entity,
    schema::Schema,
    tool::{Spec, Tool},
    trouble::{Off, Trouble},
};

/// The source of the tools that come with Antiphon and need no server.
pub const BUILT_IN: &str = "built_in";
/// OpenAI's limits, which the other providers' contain.
const MAX_NAME_CHARS: usize = 64;
const MAX_DESCRIPTION_CHARS: usize = 1024;

#[derive(Clone)]
pub struct Offer {
    /// The source's name, which goes before a tool's own when two tools clash.
    pub source: String,
    pub tools: Vec<Ready>,
    pub off: Vec<Off>,
    pub house: Arc<[Entity]>,
    /// Tools that a model can do without, if its prompt is short of room. The first goes first.
    pub spare: &'static [&'static str],
}

/// A tool whose schema has compiled.
#[derive(Clone)]
pub struct Ready {
    pub spec: Spec,
    pub schema: Arc<Schema>,
    /// The spec's parameters, as a model is sent them.
    pub parameters_json: Arc<str>,
    pub tool: Arc<dyn Tool>,
}

impl Offer {
    pub fn new(source: &str) -> Self {
        Self {
            source: source.into(),
            tools: Vec::new(),
            off: Vec::new(),
            house: Arc::new([]),
            spare: &[],
        }
    }

    pub fn failed(source: &str, names: &[impl AsRef<str>], trouble: &Trouble) -> Self {
        let mut offer = Self::new(source);
        offer.withhold(names, trouble);
        offer
    }

    /// `server` is the key of what it is called.
    pub fn waiting(source: &str, names: &[impl AsRef<str>], server: &str) -> Self {
        let trouble = Trouble::at_named(server, source, "tools.not_answered_yet", "Wait a moment.");
        Self::failed(source, names, &trouble)
    }

    pub fn add(&mut self, tool: Arc<dyn Tool>) {
        let mut spec = tool.spec();
        spec.name = callable(&spec.name);
        spec.description = cut(spec.description.trim(), MAX_DESCRIPTION_CHARS);
        match Schema::compile(&spec.parameters) {
            Ok(schema) => {
                // Some providers refuse a schema that lacks either.
                spec.parameters["type"] = "object".into();
                if spec.parameters["properties"].is_null() {
                    spec.parameters["properties"] = serde_json::Map::new().into();
                }
                let parameters_json = spec.parameters.to_string().into();
                self.tools.push(Ready { spec, schema: Arc::new(schema), parameters_json, tool });
            }
            Err(fault) => {
                let fix = format!("Tell its author that {fault}.");
                self.off.push(Trouble::plain("tools.broken", fix).of(spec.name));
            }
        }
    }

    pub fn withhold(&mut self, names: &[impl AsRef<str>], trouble: &Trouble) {
        self.off.extend(names.iter().map(|name| trouble.of(name.as_ref())));
    }
}

/// A name that every model's API accepts.
pub fn callable(name: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    match name.trim() {
        "" => "_".into(),
        name => deunicode::deunicode(name).chars().map(plain).take(MAX_NAME_CHARS).collect(),
    }
}
