//! The `list_*` tools. Each finds its list by name when it runs, and its reply names that list.

mod add;
mod change;
mod read;
mod recent;
mod request;
mod search;
mod whole;

use std::{sync::Arc, time::Duration};

use antiphon_language::Language;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use serde_json::{Value, json};

pub use self::recent::{Recent, THAT_LIST};
use self::request::{Request, called, items};
use super::{Lists, MAX_ITEM_CHARS, title::Title};
use crate::support::arguments::{not_blank, text};

/// How many items are read out at a time, unless more are asked for.
pub const SPOKEN: usize = 10;
/// In one call. With Home Assistant each takes a call of its own.
pub const MAX_AT_ONCE: usize = 50;
/// As a `position`, the one open item of a list that has no other.
pub const THE_ONLY_ONE: i64 = 0;
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Add,
    Read,
    Tick,
    Remove,
    Clear,
    Create,
    Delete,
    Names,
}

impl Deed {
    pub const ALL: [Self; 8] = [
        Self::Add,
        Self::Read,
        Self::Tick,
        Self::Remove,
        Self::Clear,
        Self::Create,
        Self::Delete,
        Self::Names,
    ];

    pub const fn tool(self) -> &'static str {
        match self {
            Self::Add => "list_add",
            Self::Read => "list_read",
            Self::Tick => "list_tick",
            Self::Remove => "list_remove",
            Self::Clear => "list_clear",
            Self::Create => "list_create",
            Self::Delete => "list_delete",
            Self::Names => "list_names",
        }
    }

    pub fn of(tool: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|deed| deed.tool() == tool)
    }

    fn only_reads(self) -> bool {
        matches!(self, Self::Read | Self::Names)
    }
}

pub struct ListTool {
    pub deed: Deed,
    pub lists: Lists,
    /// Of the lists that are kept here.
    pub names: Vec<String>,
    pub recent: Arc<Recent>,
}

#[async_trait]
impl Tool for ListTool {
    fn spec(&self) -> Spec {
        let words = json!({"type": "string", "minLength": 1, "maxLength": MAX_ITEM_CHARS});
        let items = json!({"type": "array", "items": words, "maxItems": MAX_AT_ONCE});
        let list = json!({"type": "string", "description": "Its name, if the user gave one."});
        let position = json!({"type": "integer", "description": "1 is the first, -1 the last."});
        let flag = json!({"type": "boolean"});
        let (description, properties, required): (_, _, &[_]) = match self.deed {
            Deed::Add => (
                "Add to a shopping, to-do or other list.",
                json!({"items": items, "list": list}),
                &["items"],
            ),
            Deed::Read => (
                "Read a list from a position on, or look for one item.",
                json!({
                    "list": list, "item": words, "position": position,
                    "count": {"type": "integer", "minimum": 1, "maximum": MAX_AT_ONCE},
                }),
                &[],
            ),
            Deed::Tick => (
                "Tick items off a list, or untick them.",
                json!({"items": items, "position": position, "list": list, "untick": flag}),
                &[],
            ),
            Deed::Remove => (
                "Remove items from a list.",
                json!({"items": items, "position": position, "list": list}),
                &[],
            ),
            Deed::Clear => ("Empty a list.", json!({"list": list, "only_ticked": flag}), &[]),
            Deed::Create => ("Start a new list.", json!({"list": {"type": "string"}}), &["list"]),
            Deed::Delete => ("Delete a whole list.", json!({"list": list}), &[]),
            Deed::Names => ("Name the user's lists.", json!({}), &[]),
        };
        Spec {
            timeout: TIMEOUT,
            only_reads: self.deed.only_reads(),
            names: self.names.clone(),
            ..Spec::new(self.deed.tool(), description, Spec::object(properties, required))
        }
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        match self.deed {
            Deed::Create => not_blank(arguments, "list"),
            Deed::Add | Deed::Tick | Deed::Remove
                if items(arguments).is_empty() && arguments["position"].is_null() =>
            {
                Err(ToolError::Blank { argument: "items" })
            }
            _ => Ok(()),
        }
    }

    /// What removes much asks for itself, once it knows what that is.
    fn risk(&self, arguments: &Value) -> Risk {
        if self.is_guarded(arguments) { Risk::High } else { Risk::Safe }
    }

    fn is_guarded(&self, arguments: &Value) -> bool {
        matches!(self.deed, Deed::Add | Deed::Tick | Deed::Remove | Deed::Clear)
            && self.lists.may_be_guarded(&Title::of(text(arguments, "list")))
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let key = match self.deed {
            Deed::Add => "lists.to_add",
            Deed::Read | Deed::Names => "lists.to_read",
            Deed::Tick if arguments["untick"] == true => "lists.to_untick",
            Deed::Tick => "lists.to_tick",
            Deed::Remove => "lists.to_remove",
            Deed::Clear if arguments["only_ticked"] == true => "lists.to_clear_ticked",
            Deed::Clear => "lists.to_clear",
            Deed::Create => "lists.to_create",
            Deed::Delete => "lists.to_delete",
        };
        let mut items = items(arguments);
        items.extend(arguments["position"].as_i64().map(|position| format!("#{position}")));
        let said = Some(text(arguments, "list")).filter(|it| *it != THAT_LIST).unwrap_or_default();
        let name = Title::of(said).usual.map_or_else(|| said.into(), |it| it.name(language));
        language.say(key, json!({"items": items, "list": called(&name, language), "count": 0}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let work = async {
            let request = Request::new(&self.lists, &self.recent, &arguments, caller).await?;
            let outcome = match self.deed {
                Deed::Add => add::add(&request).await,
                Deed::Read => read::read(&request).await,
                Deed::Tick if arguments["untick"] == true => {
                    change::change(&request, change::Change::Untick).await
                }
                Deed::Tick => change::change(&request, change::Change::Tick).await,
                Deed::Remove => change::change(&request, change::Change::Remove).await,
                Deed::Clear => whole::clear(&request).await,
                Deed::Create => whole::create(&request).await,
                Deed::Delete => whole::delete(&request).await,
                Deed::Names => Ok(whole::names(&request)),
            };
            outcome.map(|outcome| request.owning_up(outcome))
        };
        work.await.unwrap_or_else(|stop: request::Stop| *stop.0)
    }
}
