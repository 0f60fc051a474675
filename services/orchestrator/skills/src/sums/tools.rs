//! `work_out`.

use antiphon_language::{Language, grammar::Utterance};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{MAX_CHARS, WORK_OUT, answer_to};
use crate::support::arguments::{not_blank, some_text, text};

pub struct Calculate;

#[async_trait]
impl Tool for Calculate {
    fn spec(&self) -> Spec {
        let description = "Works out a sum, a percentage, a unit or kitchen conversion, a date, a \
            spelling, or the time in another place.";
        let question = some_text(
            "Such as \"(3 + 4) * 12\", \"4 oz in grams\", \
             \"days until May 3\" or \"time in Tokyo\"",
        );
        Spec::new(WORK_OUT, description, Spec::object(json!({"question": question}), &["question"]))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        not_blank(arguments, "question")
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        language.say("sums.to_work_out", json!({"words": text(arguments, "question")}))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let now = Timestamp::now().to_zoned_datetime(caller.zone());
        let read =
            |language| answer_to(&Utterance::new(text(&arguments, "question"), language), &now);
        let answer = read(caller.language).or_else(|| read(Language::ENGLISH));
        answer.map(Outcome::said).unwrap_or_else(|| {
            let cannot = caller.language.line("sums.cannot");
            let fix =
                format!("Ask one plain question, with its numbers, in {MAX_CHARS} characters.");
            let failure = Outcome::failure(format!("{cannot} {fix}"));
            Outcome { spoken: Some(cannot), ..failure }
        })
    }
}
