//! Timers and reminders as tools.

use std::sync::Arc;

use antiphon_language::{Language, lengths};
use antiphon_store::Refused;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{alarms::Alarms, timer::Change};
use crate::support::{foreign, wording::could_not};

const LONGEST_S: u32 = 366 * 86_400;

struct AlarmTool {
    alarms: Arc<Alarms>,
    spec: Spec,
}

#[async_trait]
impl Tool for AlarmTool {
    fn spec(&self) -> Spec {
        self.spec.clone()
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        self.spoken_action(arguments, language)
            .unwrap_or_else(|| foreign::action(&self.spec.name, arguments))
    }

    fn spoken_action(&self, arguments: &Value, _: Language) -> Option<String> {
        let verb = self.spec.name.strip_suffix("_timer")?;
        let label = arguments["label"].as_str().map_or(String::new(), |label| format!("{label} "));
        Some(match (verb, arguments["seconds"].as_i64()) {
            ("set", Some(seconds)) => {
                let length = lengths::length(seconds.saturating_mul(1000), usize::MAX);
                format!("set the {label}timer for {length}")
            }
            ("cancel", _) if arguments["all"] == true => "cancel all timers".into(),
            ("cancel" | "pause" | "resume", _) => format!("{verb} the {label}timer"),
            _ => return None,
        })
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let outcome = self.alarms.obey(&self.spec.name, &arguments, caller, Timestamp::now());
        outcome.await.unwrap_or_else(|error| match error.downcast() {
            Ok(Refused(cause)) => Outcome::failure(format!("I could not, because {cause}.")),
            Err(error) => could_not(error),
        })
    }
}

impl Alarms {
    pub fn tools(self: &Arc<Self>) -> Vec<Arc<dyn Tool>> {
        let seconds = json!({"type": "number", "minimum": 1, "maximum": LONGEST_S});
        let label = json!({"type": "string", "maxLength": 100, "description": "Such as pasta"});
        let which = json!({"label": label, "all": {"type": "boolean"}});
        let reminder = json!({
            "text": {"type": "string", "minLength": 1, "maxLength": 500},
            "seconds": seconds,
            "at": {"type": "string", "maxLength": 5, "description": "HH:MM, on the 24-hour clock"},
            "day": {
                "type": "string", "maxLength": 10,
                "description": "today, tomorrow, a weekday or YYYY-MM-DD",
            },
        });
        let tools: [(_, _, _, &[&str]); 6] = [
            (
                "set_timer",
                "Start a timer",
                json!({"seconds": seconds, "label": label}),
                &["seconds"],
            ),
            ("cancel_timer", "Cancel a timer, or a reminder by its words", which.clone(), &[]),
            ("pause_timer", "Pause a timer", which.clone(), &[]),
            ("resume_timer", "Resume a paused timer", which, &[]),
            ("timer_status", "List timers and reminders", json!({"label": label}), &[]),
            (
                "set_reminder",
                "Set a reminder, `seconds` from now or `at` a time",
                reminder,
                &["text"],
            ),
        ];
        let tool = |(name, description, properties, required)| -> Arc<dyn Tool> {
            let spec = Spec::new(name, description, Spec::object(properties, required));
            Arc::new(AlarmTool { alarms: self.clone(), spec })
        };
        tools.map(tool).into()
    }

    pub(super) async fn obey(
        &self,
        tool: &str,
        arguments: &Value,
        caller: &Caller,
        now: Timestamp,
    ) -> anyhow::Result<Outcome> {
        let _turn = self.turn.lock().await;
        self.changed.notify_one();
        let label = arguments["label"].as_str().unwrap_or_default().trim();
        let change = |change| self.change(change, label, arguments["all"] == true, now);
        match tool {
            "set_timer" => {
                let seconds = arguments["seconds"].as_f64().unwrap_or_default();
                self.set_timer(seconds, label, caller, now).await
            }
            "set_reminder" => self.set_reminder(arguments, caller, now).await,
            "cancel_timer" => change(Change::Cancel).await,
            "pause_timer" => change(Change::Pause).await,
            "resume_timer" => change(Change::Resume).await,
            _ => self.status(label, now).await,
        }
    }
}
