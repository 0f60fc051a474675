//! `save_note` and `search_notes`.

use std::path::PathBuf;

use antiphon_language::{
    Language,
    wording::{brief, sentence},
};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool, ToolError, Trouble};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::vault::{self, Found, Match};
use crate::support::arguments::{not_blank, some_text, text};

const MATCHES: usize = 5;
const SPOKEN_CHARS: usize = 300;

pub struct Save(pub PathBuf);

#[async_trait]
impl Tool for Save {
    fn spec(&self) -> Spec {
        let title = "A note to add to, or to start. Leave it out for today's note.";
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

    fn action(&self, arguments: &Value, _: Language) -> String {
        match (text(arguments, "text"), text(arguments, "title")) {
            (words, "") => format!("write “{words}” in today's note"),
            (words, title) => format!("write “{words}” in the note {title}"),
        }
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (folder, words) = (self.0.clone(), text(&arguments, "text").to_owned());
        let today = Timestamp::now().to_zoned_datetime(caller.zone()).date().to_string();
        let title = Some(text(&arguments, "title")).filter(|title| !title.is_empty());
        let name = title.unwrap_or(&today).to_owned();
        let saved = spawn_blocking(move || vault::append(&folder, &name, &words)).await;
        match saved.unwrap_or_else(|error| Err(error.into())) {
            Ok(_) if title.is_none() => Outcome::said("I've added that to today's note."),
            Ok(title) => Outcome::said(format!("I've added that to the note {title}.")),
            Err(error) => {
                let fix = format!("Check `tools.notes.folder`, {} ({error}).", self.0.display());
                Trouble::plain("notes.not_saved", fix).into()
            }
        }
    }
}

pub struct Search(pub PathBuf);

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

    fn action(&self, arguments: &Value, _: Language) -> String {
        format!("search your notes for “{}”", text(arguments, "query"))
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let (folder, query) = (self.0.clone(), text(&arguments, "query").to_owned());
        if let Err(error) = folder.read_dir() {
            let fix = format!("Save one, or check `tools.notes.folder`, {}.", folder.display());
            return Trouble::plain("notes.no_folder", format!("{fix} ({error})")).into();
        }
        let found = spawn_blocking(move || vault::search(&folder, &query, MATCHES)).await;
        let Ok(Found { matches, complete }) = found else {
            return Outcome::failure("The search of your notes broke off.");
        };
        let partly = if complete { "" } else { " I had time to search only some of them." };
        let Some(best) = matches.first() else {
            return Outcome::said(format!("I found nothing about that in your notes.{partly}"));
        };
        let excerpts =
            matches.iter().map(|note| format!("## {}\n{}\n", note.title, note.lines.join("\n")));
        let content = excerpts.collect::<String>() + partly;
        let titles: Vec<_> = matches.iter().map(|found| &found.title).collect();
        let card = Some(json!({"type": "notes", "titles": titles}));
        Outcome { spoken: Some(aloud(best) + partly), card, ..Outcome::said(content) }
    }
}

/// The matching line; or, for a heading or a list, what follows too.
fn aloud(Match { title, lines }: &Match) -> String {
    let name = match title.parse::<jiff::civil::Date>() {
        Ok(day) => day.strftime("from %B %-d").to_string(),
        Err(_) => title.clone(),
    };
    let is_prose = lines.first().is_some_and(|line| line.starts_with(char::is_alphanumeric));
    let most = if is_prose && name != *title { 1 } else { lines.len() };
    let plain = lines[..most].iter().map(|line| {
        let line = line.trim_start_matches(['#', '>', '-', '*', '+', ' ']);
        let line = ["[ ]", "[x]", "[[", "]]"]
            .iter()
            .fold(line.to_owned(), |plain, mark| plain.replace(mark, ""));
        line.trim().to_owned()
    });
    let plain = plain.filter(|line| !line.is_empty() && line != title).map(|line| sentence(&line));
    match brief(&plain.collect::<Vec<_>>().join(" "), SPOKEN_CHARS) {
        words if words.is_empty() => format!("Your note {name} is empty."),
        words => format!("Your note {name} says: {words}"),
    }
}
