//! `save_note` and `search_notes`.

use std::sync::Arc;

use antiphon_language::{Language, telling::language_of};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool, ToolError, Trouble};
use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{
    active::{Notebook, today},
    catalogue::Catalogue,
    reading,
    vault::{self, Found, Match},
};
use crate::support::arguments::{not_blank, some_text, text};

const MATCHES: usize = 5;
const SPOKEN_CHARS: usize = 300;

pub struct Save(pub Notebook);

#[async_trait]
impl Tool for Save {
    fn spec(&self) -> Spec {
        let title = "A note to add to, or to start. Leave it out for the open one, or today's.";
        let properties = json!({
            "text": some_text("What to write down, in Markdown."),
            "title": {"type": "string", "description": title},
        });
        let description = "Write something in the user's notes.";
        Spec::new("save_note", description, Spec::object(properties, &["text"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        not_blank(arguments, "text")
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let (words, title) = (text(arguments, "text"), text(arguments, "title"));
        language.say("notes.to_save", json!({"words": words, "title": title}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (notes, words) = (self.0.notes.clone(), text(&arguments, "text").to_owned());
        // The words matter more than their place, and the reply names that.
        let title = self.0.meant(&arguments, caller).await.unwrap_or_default();
        let name = title.clone().unwrap_or_else(|| today(caller));
        let saved = spawn_blocking(move || vault::append(&notes, &name, &words)).await;
        match saved.unwrap_or_else(|error| Err(error.into())) {
            Ok(_) if title.is_none() => Outcome::said(caller.language.line("notes.added_today")),
            Ok(title) => Outcome::said(caller.language.say("notes.added", json!({"title": title}))),
            Err(error) => {
                let fix = format!(
                    "Check `tools.notes.folder`, {} ({error}).",
                    self.0.notes.folder.display()
                );
                Trouble::plain("notes.not_saved", fix).into()
            }
        }
    }
}

pub struct Search(pub Arc<Catalogue>);

#[async_trait]
impl Tool for Search {
    fn spec(&self) -> Spec {
        let properties = json!({"query": some_text("A few words that the note would hold.")});
        Spec::new("search_notes", "Search the user's notes.", Spec::object(properties, &["query"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        not_blank(arguments, "query")
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("notes.to_search", json!({"words": text(arguments, "query")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (notes, query) = (self.0.clone(), text(&arguments, "query").to_owned());
        if let Err(error) = notes.folder.read_dir() {
            let fix =
                format!("Save one, or check `tools.notes.folder`, {}.", notes.folder.display());
            return Trouble::plain("notes.no_folder", format!("{fix} ({error})")).into();
        }
        let (language, spoken_in) = (caller.language, language_of(&query, caller.language));
        let found = spawn_blocking(move || vault::search(&notes, &query, MATCHES, spoken_in)).await;
        let Ok(Found { matches, complete }) = found else {
            return Outcome::failure(language.line("notes.broke_off"));
        };
        let partly =
            &if complete { String::new() } else { format!(" {}", language.line("notes.partly")) };
        let Some(best) = matches.first() else {
            return Outcome::said(language.line("notes.nothing") + partly);
        };
        let excerpts =
            matches.iter().map(|note| format!("## {}\n{}\n", note.title, note.lines.join("\n")));
        let content = excerpts.collect::<String>() + partly;
        let titles: Vec<_> = matches.iter().map(|found| &found.title).collect();
        let card = Some(json!({"type": "notes", "titles": titles}));
        Outcome { spoken: Some(aloud(best, language) + partly), card, ..Outcome::said(content) }
    }
}

/// The matching line; or, for a heading or a list, what follows too.
fn aloud(Match { title, lines }: &Match, language: Language) -> String {
    let is_a_day = title.parse::<jiff::civil::Date>().is_ok();
    let is_prose = lines.first().is_some_and(|line| line.starts_with(char::is_alphanumeric));
    let most = if is_prose && is_a_day { 1 } else { lines.len() };
    reading::aloud("notes.says", title, &lines[..most], SPOKEN_CHARS, language)
}
