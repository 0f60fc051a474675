//! The note that "note that…" goes to. It belongs to one device, and lapses, so that whoever speaks
//! there next week finds their words in that day's note.

use std::sync::Arc;

use antiphon_language::{Language, wording::capitalised};
use antiphon_store::Store;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{catalogue::Catalogue, vault};
use crate::support::{arguments::text, wording::could_not};

pub const NAME: &str = "active_note";
/// From its last use. The packs' replies say so too.
const LAPSES_AFTER: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone)]
pub struct Notebook {
    pub notes: Arc<Catalogue>,
    pub store: Arc<Store>,
}

impl Notebook {
    /// Its title. Asking for it is a use.
    pub async fn active(&self, caller: &Caller, now: Timestamp) -> anyhow::Result<Option<String>> {
        let title = self.store.active_note(writer(caller), now.as_millisecond()).await?;
        if let Some(title) = &title {
            // On a full disk it lapses sooner.
            let _ = self.activate(title, caller, now).await;
        }
        Ok(title)
    }

    pub async fn activate(
        &self,
        title: &str,
        caller: &Caller,
        now: Timestamp,
    ) -> anyhow::Result<()> {
        let until = now.saturating_add(LAPSES_AFTER)?.as_millisecond();
        self.store.set_active_note(writer(caller), title.into(), until).await
    }

    /// The note that was named, or else the active one. None for today's.
    pub async fn meant(
        &self,
        arguments: &Value,
        caller: &Caller,
    ) -> anyhow::Result<Option<String>> {
        match text(arguments, "title") {
            "" => self.active(caller, Timestamp::now()).await,
            title => Ok(Some(title.to_owned()).filter(|title| *title != today(caller))),
        }
    }
}

/// The title of today's note.
pub fn today(caller: &Caller) -> String {
    Timestamp::now().to_zoned_datetime(caller.zone()).date().to_string()
}

/// A device with no name is a new one at each connection, so its conversation stands for it.
fn writer(caller: &Caller) -> String {
    match &*caller.device_name {
        "" => format!("conversation {}", caller.conversation_id),
        name => format!("device {name}"),
    }
}

pub struct Active(pub Notebook);

#[async_trait]
impl Tool for Active {
    fn spec(&self) -> Spec {
        let properties = json!({"title": {"type": "string"}, "close": {"type": "boolean"}});
        let description = "Open the note that later notes go to, or close it. With no arguments, \
            tell which is open.";
        Spec::new(NAME, description, Spec::object(properties, &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let key = match text(arguments, "title") {
            _ if arguments["close"] == true => "notes.to_close",
            "" => "notes.to_read",
            _ => "notes.to_open",
        };
        language.say(key, json!({"title": text(arguments, "title")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (Self(notebook), now) = (self, Timestamp::now());
        let said = text(&arguments, "title");
        let closes = arguments["close"] == true || said == today(caller);
        let work = async {
            if !closes && !said.is_empty() {
                let (notes, name) = (notebook.notes.clone(), capitalised(said));
                let (title, is_new) = spawn_blocking(move || vault::title(&notes, &name)).await?;
                notebook.activate(&title, caller, now).await?;
                return Ok(("notes.opened", json!({"title": title, "is_new": is_new})));
            }
            let Some(title) = notebook.active(caller, now).await? else {
                return Ok(("notes.inactive", json!({})));
            };
            if closes {
                notebook.store.close_active_note(writer(caller)).await?;
            }
            Ok((if closes { "notes.closed" } else { "notes.active" }, json!({"title": title})))
        };
        work.await
            .map_or_else(could_not, |(key, values)| Outcome::said(caller.language.say(key, values)))
    }
}
