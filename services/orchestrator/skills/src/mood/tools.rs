//! `set_mood`: the expression that a client's face shows.

use antiphon_language::Language;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use serde_json::{Value, json};

use crate::support::arguments::text;

const MOODS: [&str; 10] = [
    "neutral",
    "happy",
    "sad",
    "angry",
    "surprised",
    "thinking",
    "sleepy",
    "love",
    "fear",
    "disgust",
];

pub struct Mood;

#[async_trait]
impl Tool for Mood {
    fn spec(&self) -> Spec {
        let properties = json!({"mood": {"type": "string", "enum": MOODS}});
        let description = "Change the expression on your face, only when the user asks for one.";
        Spec::new("set_mood", description, Spec::object(properties, &["mood"]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("mood.to_show", json!({"mood": text(arguments, "mood")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let mood = text(&arguments, "mood");
        let said = caller.language.say("mood.shown", json!({"mood": mood}));
        Outcome { card: Some(json!({"type": "mood", "mood": mood})), ..Outcome::said(said) }
    }
}
