//! Timers and reminders as tools.

use std::sync::Arc;

use antiphon_tools::{Caller, Outcome, Tool};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{alarms::Alarms, timer::Change};
use crate::support::safe_tool::safe_tool;

const LONGEST_S: u32 = 366 * 86_400;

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
        let tool = |(name, description, properties, required)| {
            let alarms = self.clone();
            safe_tool(name, description, properties, required, move |arguments, caller| {
                let alarms = alarms.clone();
                async move { alarms.obey(name, &arguments, &caller, Timestamp::now()).await }
            })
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
