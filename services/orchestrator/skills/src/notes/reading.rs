//! `read_note`, and a note's lines as they are read out.

use antiphon_language::{
    Language,
    wording::{brief, sentence},
};
use antiphon_tools::{Caller, MAX_CONTENT_CHARS, Outcome, Risk, Spec, Tool, Trouble};
use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{
    active::{Notebook, today},
    vault,
};
use crate::support::{arguments::text, wording::could_not};

pub const NAME: &str = "read_note";
/// Of a longer note the end is read, where the newest words are.
const SPOKEN_CHARS: usize = 1000;

const MAX_NAMED: usize = 5;

pub struct Read(pub Notebook);

impl Read {
    /// Reads the newest, and names a few more.
    async fn all(&self, caller: &Caller) -> Outcome {
        let notes = self.0.notes.clone();
        let titles = spawn_blocking(move || vault::titles(&notes)).await.unwrap_or_default();
        let Some((newest, others)) = titles.split_first() else {
            return Outcome::said(caller.language.line("notes.no_folder"));
        };
        let read = self.run(json!({"title": newest}), caller).await;
        let (words, named) = (read.spoken.as_ref().unwrap_or(&read.content), others.iter());
        let named = Vec::from_iter(named.take(MAX_NAMED));
        let values = json!({"words": words, "count": others.len(), "titles": named});
        if others.is_empty() {
            read
        } else {
            Outcome::said(caller.language.say("notes.others", values))
        }
    }
}

#[async_trait]
impl Tool for Read {
    fn spec(&self) -> Spec {
        let title = json!({"type": "string", "description": "Leave it out for the open one."});
        let parameters = Spec::object(json!({"title": title, "all": {"type": "boolean"}}), &[]);
        Spec { only_reads: true, ..Spec::new(NAME, "Read one of the user's notes.", parameters) }
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("notes.to_read", json!({"title": text(arguments, "title")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        if arguments["all"] == true {
            return self.all(caller).await;
        }
        let (notes, language) = (self.0.notes.clone(), caller.language);
        let meant = match self.0.meant(&arguments, caller).await {
            Ok(meant) => meant,
            Err(error) => return could_not(error),
        };
        let name = meant.clone().unwrap_or_else(|| today(caller));
        let read = spawn_blocking(move || vault::whole(&notes, &name)).await;
        let note = match read.unwrap_or_else(|error| Err(error.into())) {
            Ok(Some(note)) => note,
            // One that has just been opened has no file until its first words.
            Ok(None) if meant.is_some() && text(&arguments, "title").is_empty() => {
                vault::Match { title: meant.unwrap_or_default(), lines: Vec::new() }
            }
            Ok(None) => {
                return Outcome::said(language.say("notes.missing", json!({"title": meant})));
            }
            Err(error) => {
                let fix = format!("Check {} ({error}).", self.0.notes.folder.display());
                return Trouble::plain("notes.not_read", fix).into();
            }
        };
        let (told, shown) =
            (end(&note.lines, SPOKEN_CHARS), end(&note.lines, MAX_CONTENT_CHARS - 300));
        let key = if told.len() < note.lines.len() { "notes.ends" } else { "notes.says" };
        let spoken = Some(aloud(key, &note.title, told, SPOKEN_CHARS * 5 / 4, language));
        Outcome { spoken, ..Outcome::said(format!("## {}\n{}", note.title, shown.join("\n"))) }
    }
}

/// The last lines that fit, and at least one.
fn end(lines: &[String], mut room: usize) -> &[String] {
    let fitting = lines.iter().rev().map_while(|line| {
        room = room.checked_sub(line.chars().count() + 2)?;
        Some(())
    });
    &lines[lines.len().saturating_sub(fitting.count().max(1))..]
}

/// Without their Markdown. `key` is that of the reply, unless there are no words.
pub fn aloud(key: &str, title: &str, lines: &[String], most: usize, language: Language) -> String {
    let plain = lines.iter().map(|line| {
        let line = line.trim_start_matches(['#', '>', '-', '*', '+', ' ']);
        let line = ["[ ]", "[x]", "[[", "]]"]
            .iter()
            .fold(line.to_owned(), |plain, mark| plain.replace(mark, ""));
        line.trim().to_owned()
    });
    let plain = plain.filter(|line| !line.is_empty() && line != title).map(|line| sentence(&line));
    let words = brief(&plain.collect::<Vec<_>>().join(" "), most);
    let date = title.parse::<jiff::civil::Date>().ok();
    let (day, month) = date.map(|date| (date.day(), date.month())).unzip();
    let reply = if words.is_empty() { "notes.empty" } else { key };
    language.say(reply, json!({"title": title, "day": day, "month": month, "words": words}))
}
