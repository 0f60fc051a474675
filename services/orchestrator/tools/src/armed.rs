//! The tools that can be called at one moment, and the judging of a call. Nothing here does I/O.

use std::{collections::HashSet, fmt, sync::Arc};

use antiphon_config::Tools;
use antiphon_language::{Language, wording::brief};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    call::ToolCall,
    entity::Entity,
    error::ToolError,
    offer::{BUILT_IN, Offer, Ready, callable},
    schema::Schema,
    tool::{Risk, Spec, Tool},
    trouble::{Off, Trouble},
};

const MAX_TOOLS: usize = 256;
/// Providers take 128, and a client may bring a few of its own.
const MAX_OFFERED: usize = 112;
const MAX_ACTION_CHARS: usize = 2000;

#[derive(Default)]
pub struct Armed {
    specs: Vec<Spec>,
    /// In the order of `specs`.
    entries: Vec<Entry>,
    off: Vec<Off>,
    /// In the order of `off`.
    off_sources: Vec<String>,
    house: Arc<[Entity]>,
    spare: Vec<&'static str>,
}

struct Entry {
    source: String,
    schema: Arc<Schema>,
    parameters_json: Arc<str>,
    tool: Arc<dyn Tool>,
    chosen_risk: Option<Risk>,
}

/// A tool as it stands in a prompt.
pub struct Offered<'a> {
    pub name: &'a str,
    pub description: &'a str,
    pub parameters_json: &'a str,
}

/// A call that can run, once its risk has been agreed to.
#[derive(Clone, Debug)]
pub struct Assessed {
    /// Exactly what will run.
    pub call: ToolCall,
    pub risk: Risk,
    /// To follow "Shall I".
    pub action: String,
    /// The same, for a user who may have been misheard.
    pub spoken_action: String,
    /// The spec's, in the same language.
    pub filler: Option<String>,
    pub spec: Spec,
    source: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    pub name: String,
    pub source: String,
    pub description: String,
    /// Of an ordinary call; arguments can change it. None if the tool is off.
    pub risk: Option<Risk>,
    /// The reason and the fix.
    pub off: Option<String>,
}

/// Why the owner does not want this tool, whether or not it could work.
pub fn switched_off(name: &str, settings: &Tools) -> Option<Trouble> {
    let is_pinned = settings.pinned.iter().any(|pinned| pinned.trim() == name);
    let fix = if settings.enabled.get(name) == Some(&false) {
        "Switch it on in the settings.".into()
    } else if !settings.pinned.is_empty() && !is_pinned {
        format!("Add \"{name}\" to `tools.pinned`.")
    } else {
        return None;
    };
    Some(Trouble::plain("tools.switched_off", fix))
}

impl Armed {
    pub fn of(tools: Vec<Arc<dyn Tool>>, house: Vec<Entity>) -> Self {
        let mut offer = Offer { house: house.into(), ..Offer::new(BUILT_IN) };
        for tool in tools {
            offer.add(tool);
        }
        Self::from_offers(&[offer], &Tools::default())
    }

    /// Where names clash, the earlier offer keeps the name.
    pub fn from_offers(offers: &[Offer], settings: &Tools) -> Self {
        let (mut armed, mut taken) = (Self::default(), HashSet::new());
        for offer in offers {
            for ready in &offer.tools {
                let own = &ready.spec.name;
                let names = [own.clone(), callable(&format!("{}_{own}", offer.source))];
                match names.into_iter().find(|name| taken.insert(name.clone())) {
                    Some(name) => armed.arm(name, &offer.source, ready, settings),
                    None => {
                        let clash = Trouble::plain("tools.clash", "Rename one.");
                        armed.withhold(&offer.source, clash.of(own));
                    }
                }
            }
            for off in &offer.off {
                // A server that is down keeps its names, so that they do not pass to another's.
                if offer.source != BUILT_IN {
                    taken.insert(off.name.clone());
                }
                armed.withhold(&offer.source, off.clone());
            }
            if settings.pinned.is_empty() {
                armed.spare.extend(offer.spare);
            }
            if !offer.house.is_empty() {
                armed.house = offer.house.clone();
            }
        }
        if let Some(first) = armed.needed(|_| true, |_| true).get(MAX_OFFERED) {
            let fix = format!(
                "A model is not offered {} or those after it; choose at most {MAX_OFFERED} in `tools.pinned`.",
                first.name
            );
            armed.withhold(
                "configuration",
                Trouble::plain("tools.too_many", fix).of("tools.pinned"),
            );
        }
        let named = settings.pinned.iter().map(|name| (name.trim(), "tools.pinned"));
        for (name, key) in named.chain(settings.risk.keys().map(|name| (&**name, "tools.risk"))) {
            if !taken.contains(name) && armed.off.iter().all(|off| off.name != name) {
                let fix = format!("Correct it in `{key}`, or start its server.");
                armed.withhold("configuration", Trouble::plain("tools.misnamed", fix).of(name));
            }
        }
        armed
    }

    fn arm(&mut self, name: String, source: &str, ready: &Ready, settings: &Tools) {
        if let Some(off) = switched_off(&name, settings) {
            return self.withhold(source, off.of(name));
        }
        if self.specs.len() == MAX_TOOLS {
            let fix = format!("Choose at most {MAX_TOOLS} in `tools.pinned`.");
            return self.withhold(source, Trouble::plain("tools.too_many", fix).of(name));
        }
        // The user's own tool takes the place of a built-in one that is off.
        if let Some(at) = self.off.iter().position(|off| off.name == name) {
            self.off.remove(at);
            self.off_sources.remove(at);
        }
        let Ready { spec, schema, parameters_json, tool } = ready.clone();
        let chosen_risk = settings.risk.get(&name).copied();
        self.entries.push(Entry {
            source: source.into(),
            schema,
            parameters_json,
            tool,
            chosen_risk,
        });
        self.specs.push(Spec { name, ..spec });
    }

    fn withhold(&mut self, source: &str, off: Off) {
        self.off.push(off);
        self.off_sources.push(source.into());
    }

    pub fn specs(&self) -> &[Spec] {
        &self.specs
    }

    /// Those of the wanted that a prompt has room for. Phrases and descriptions reach the rest too.
    pub fn offered(
        &self,
        is_wanted: impl Fn(&Spec) -> bool,
        fit: impl Fn(&[Offered]) -> bool,
    ) -> Vec<Offered<'_>> {
        let mut tools = self.needed(is_wanted, fit);
        tools.truncate(MAX_OFFERED);
        tools
    }

    /// Without as many spare tools as it takes for the rest to fit.
    fn needed(
        &self,
        is_wanted: impl Fn(&Spec) -> bool,
        fit: impl Fn(&[Offered]) -> bool,
    ) -> Vec<Offered<'_>> {
        let wanted = self.specs.iter().zip(&self.entries).filter(|(spec, _)| is_wanted(spec));
        let mut tools = Vec::from_iter(wanted.map(|(spec, entry)| Offered {
            name: &spec.name,
            description: &spec.description,
            parameters_json: &entry.parameters_json,
        }));
        for spare in &self.spare {
            if tools.len() <= MAX_OFFERED && fit(&tools) {
                break;
            }
            tools.retain(|tool| tool.name != *spare);
        }
        tools
    }

    /// The names of the armed tools from one source.
    pub fn names_from(&self, source: &str) -> impl Iterator<Item = &str> {
        let armed = self.specs.iter().zip(&self.entries);
        armed.filter(move |(_, entry)| entry.source == source).map(|(spec, _)| &*spec.name)
    }

    pub fn house(&self) -> &[Entity] {
        &self.house
    }

    pub fn off(&self) -> &[Off] {
        &self.off
    }

    pub fn assess(&self, call: &ToolCall, language: Language) -> Result<Assessed, ToolError> {
        self.assess_in("", call, language)
    }

    /// For a speaker in that room.
    pub fn assess_in(
        &self,
        room: &str,
        call: &ToolCall,
        language: Language,
    ) -> Result<Assessed, ToolError> {
        let (spec, entry) = self.find(&call.name)?;
        let mut call = entry.schema.check(call)?;
        if let Some(settled) = entry.tool.settle(call.arguments(), language, room)? {
            call = call.settled(settled);
        }
        let arguments = call.arguments();
        entry.tool.vet(arguments)?;
        let action = brief(&entry.tool.action(arguments, language), MAX_ACTION_CHARS);
        Ok(Assessed {
            risk: entry.risk(arguments),
            spoken_action: entry
                .tool
                .spoken_action(arguments, language)
                .unwrap_or_else(|| action.clone()),
            action,
            call,
            filler: spec.filler.as_ref().map(|filler| filler.said_in(language)),
            spec: spec.clone(),
            source: entry.source.clone(),
        })
    }

    /// The tool for a call that was assessed earlier, if what was agreed to still holds.
    pub fn tool_for(&self, agreed: &Assessed) -> Result<Arc<dyn Tool>, ToolError> {
        let now = self.assess(&agreed.call, Language::ENGLISH)?;
        if now.source != agreed.source || now.risk > agreed.risk {
            return Err(ToolError::Changed);
        }
        Ok(self.find(&agreed.call.name)?.1.tool.clone())
    }

    pub fn listing(&self) -> Vec<Listed> {
        let armed = self.specs.iter().zip(&self.entries).map(|(spec, entry)| Listed {
            name: spec.name.clone(),
            source: entry.source.clone(),
            description: spec.description.clone(),
            risk: Some(entry.risk(&json!({}))),
            off: None,
        });
        let off = self.off.iter().zip(&self.off_sources).map(|(off, source)| Listed {
            name: off.name.clone(),
            source: source.clone(),
            description: String::new(),
            risk: None,
            off: Some(format!("{} {}", off.reason, off.fix)),
        });
        armed.chain(off).collect()
    }

    fn find(&self, name: &str) -> Result<(&Spec, &Entry), ToolError> {
        let found = self.specs.iter().zip(&self.entries).find(|(spec, _)| spec.name == name);
        found.ok_or_else(|| self.why_not(name))
    }

    fn why_not(&self, name: &str) -> ToolError {
        if let Some(off) = self.off.iter().find(|off| off.name == name) {
            return ToolError::Off(Trouble::new(off.reason.clone(), &off.fix));
        }
        let name = brief(name, 64);
        let likeness = |spec: &&Spec| strsim::jaro_winkler(&name, &spec.name);
        let nearest = self.specs.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match nearest.filter(|spec| likeness(spec) > 0.85) {
            Some(spec) => ToolError::Misspelt { name, nearest: spec.name.clone() },
            None => ToolError::Unknown { name },
        }
    }
}

impl Entry {
    fn risk(&self, arguments: &Value) -> Risk {
        match self.tool.is_guarded(arguments) {
            true => Risk::High,
            false => self.chosen_risk.unwrap_or_else(|| self.tool.risk(arguments)),
        }
    }
}

impl fmt::Debug for Armed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.specs.iter().map(|spec| &spec.name)).finish()
    }
}
