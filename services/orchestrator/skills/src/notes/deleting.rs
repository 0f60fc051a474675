//! `delete_note`. It takes one line out of a note, after a yes to a question that quotes it.

use antiphon_language::{Language, telling::language_of, wording::brief};
use antiphon_tools::{Caller, Outcome, Question, Risk, Spec, Tool};
use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{
    active::{Notebook, today},
    vault,
};
use crate::support::{arguments::text, wording::could_not};

pub const NAME: &str = "delete_note";
const QUOTED_CHARS: usize = 200;

pub struct Delete(pub Notebook);

impl Delete {
    /// Asks about the line that has the words, or else the last of the note that is being taken.
    async fn offer(&self, about: String, caller: &Caller) -> anyhow::Result<Outcome> {
        let (notes, language) = (self.0.notes.clone(), caller.language);
        let current = self.0.meant(&Value::Null, caller).await?.unwrap_or_else(|| today(caller));
        let found = spawn_blocking(move || match &*about {
            "" => vault::last_line(&notes, &current),
            about => vault::line_about(&notes, about, language_of(about, language)),
        });
        let Some((title, line)) = found.await?? else {
            return Ok(Outcome::failure(language.line("notes.nothing")));
        };
        let action = say("notes.to_delete", &line, language);
        // A title is a file's name, and so has no slash.
        let question = Some(Question { action, subject: format!("{title}/{line}") });
        Ok(Outcome { question, ..Outcome::default() })
    }

    async fn delete(&self, subject: &str, language: Language) -> anyhow::Result<Outcome> {
        let (title, line) = subject.split_once('/').unwrap_or_default();
        let (notes, title, words) = (self.0.notes.clone(), title.to_owned(), line.to_owned());
        Ok(match spawn_blocking(move || vault::remove_line(&notes, &title, &words)).await?? {
            true => Outcome::said(say("notes.deleted", line, language)),
            false => Outcome::failure(language.line("notes.nothing")),
        })
    }
}

fn say(key: &str, words: &str, language: Language) -> String {
    language.say(key, json!({"words": brief(words, QUOTED_CHARS)}))
}

#[async_trait]
impl Tool for Delete {
    fn spec(&self) -> Spec {
        let about = json!({"type": "string", "description": "Leave it out for the newest."});
        let parameters = Spec::object(json!({"about": about}), &[]);
        Spec::new(NAME, "Delete one line of the user's notes.", parameters)
    }

    /// It asks for itself, once it knows which line is meant.
    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        say("notes.to_delete", text(arguments, "about"), language)
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let outcome = match &caller.agreed {
            Some(subject) => self.delete(subject, caller.language).await,
            None => self.offer(text(&arguments, "about").into(), caller).await,
        };
        outcome.unwrap_or_else(could_not)
    }
}
