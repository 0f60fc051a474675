//! `set_mood`: the expression that a client's face shows.

use antiphon_language::Language;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use serde_json::{Value, json};

use crate::support::arguments::text;

/// Each with what is said.
const MOODS: [(&str, &str); 10] = [
    ("neutral", "Back to my usual face."),
    ("happy", "Here's my happy face."),
    ("sad", "Here's my sad face."),
    ("angry", "Here's my angry face."),
    ("surprised", "Here's my surprised face."),
    ("thinking", "Here's my thinking face."),
    ("sleepy", "Here's my sleepy face."),
    ("love", "Here's my loving face."),
    ("fear", "Here's my frightened face."),
    ("disgust", "Here's my disgusted face."),
];

pub struct Mood;

#[async_trait]
impl Tool for Mood {
    fn spec(&self) -> Spec {
        let properties = json!({"mood": {"type": "string", "enum": MOODS.map(|(mood, _)| mood)}});
        let description = "Change the expression on your face, only when the user asks for one.";
        Spec::new("set_mood", description, Spec::object(properties, &["mood"]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, _: Language) -> String {
        format!("change my mood to {}", text(arguments, "mood"))
    }

    async fn run(&self, arguments: Value, _: &Caller) -> Outcome {
        let wanted = MOODS.into_iter().find(|(mood, _)| *mood == text(&arguments, "mood"));
        let (mood, said) = wanted.unwrap_or(MOODS[0]);
        Outcome { card: Some(json!({"type": "mood", "mood": mood})), ..Outcome::said(said) }
    }
}
