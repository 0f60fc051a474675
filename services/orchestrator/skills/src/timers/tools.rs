//! Timers, reminders and alarms as tools.

use std::sync::Arc;

use antiphon_language::{Language, Line};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    alarm::{Kind, LONGEST_S},
    alarms::Alarms,
    change::Change,
    timer::milliseconds,
    which::{ORDINALS, PARTS, Which},
};
use crate::support::{foreign, wording::could_not};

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
            .unwrap_or_else(|| foreign::action(&self.spec.name, arguments, language))
    }

    fn spoken_action(&self, arguments: &Value, language: Language) -> Option<String> {
        let label = arguments["label"].as_str().unwrap_or_default();
        let values = match &*self.spec.name {
            "set_timer" => {
                let title = Kind::Timer.title(label, None, None, language);
                let values = json!({"kind": Kind::Timer, "title": title});
                Change::Restart(Some(milliseconds(arguments, "seconds")?)).told(values, language)
            }
            tool => {
                let values = Which::read(arguments, &[], language).particulars(language);
                Change::of(tool, arguments)?.told(values, language)
            }
        };
        Some(language.say("timers.action", values))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let outcome = self.alarms.obey(&self.spec.name, &arguments, caller, Timestamp::now());
        outcome.await.unwrap_or_else(could_not)
    }
}

impl Alarms {
    pub fn tools(self: &Arc<Self>) -> Vec<Arc<dyn Tool>> {
        let tool = |spec| -> Arc<dyn Tool> { Arc::new(AlarmTool { alarms: self.clone(), spec }) };
        specs().map(tool).into()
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
        let clock = now.to_zoned_datetime(caller.zone());
        match (tool, Change::of(tool, arguments)) {
            (_, Some(change)) => self.change(change, arguments, caller, &clock).await,
            ("set_timer", _) => self.set_timer(arguments, caller, now).await,
            ("set_reminder", _) => self.set_reminder(arguments, caller, &clock).await,
            ("timer_status", _) => self.status(arguments, caller, &clock).await,
            _ => Ok(Line::plain("timers.needs_a_change").into()),
        }
    }
}

fn specs() -> [Spec; 7] {
    let text = |most: usize, about: &str| json!({"type": "string", "maxLength": most, "description": about});
    let (seconds, yes) =
        (json!({"type": "number", "minimum": 1, "maximum": LONGEST_S}), json!({"type": "boolean"}));
    let label = text(100, "Such as pasta");
    let at = text(5, "HH:MM, on the 24-hour clock");
    let day = text(10, "today, tomorrow, a weekday or YYYY-MM-DD");
    let orders = [&ORDINALS[..], &["last", "next"]].concat();
    let timers = json!({
        "label": label, "all": yes, "room": text(100, "Where it was set"),
        "length": {"type": "number", "description": "The seconds that it was set for"},
        "order": {"type": "string", "enum": orders},
        "choice": {"type": "string", "enum": orders, "description": "Of those just offered"},
    });
    let with = |mut more: Value| {
        for (name, schema) in timers.as_object().into_iter().flatten() {
            more[name] = schema.clone();
        }
        more
    };
    let any = with(json!({
        "kind": {"type": "string", "enum": [Kind::Timer, Kind::Reminder, Kind::Alarm]},
        "at": at, "or_at": at, "day": day,
        "part": {"type": "string", "enum": PARTS.map(|(name, ..)| name)},
    }));
    let change = with(json!({
        "add_seconds": {"type": "number", "minimum": -LONGEST_S, "maximum": LONGEST_S},
        "seconds": seconds, "restart": yes,
    }));
    let reminder = json!({
        "text": {"type": "string", "minLength": 1, "maxLength": 500},
        "seconds": seconds, "at": at, "day": day, "alarm": yes,
    });
    let tools: [(_, _, _, &[&str]); 7] = [
        ("set_timer", "Start a timer", json!({"seconds": seconds, "label": label}), &["seconds"]),
        ("cancel_timer", "Cancel a timer, an alarm, or a reminder by its words", any.clone(), &[]),
        ("pause_timer", "Pause a timer", timers.clone(), &[]),
        ("resume_timer", "Resume a paused timer", timers.clone(), &[]),
        (
            "change_timer",
            "Add time to a timer (negative to shorten), give it new `seconds`, or restart it",
            change,
            &[],
        ),
        ("timer_status", "List timers, reminders and alarms", any, &[]),
        (
            "set_reminder",
            "Set a reminder with `text`, or an alarm, `seconds` from now or `at` a time",
            reminder,
            &[],
        ),
    ];
    tools.map(|(name, about, properties, required)| {
        Spec::new(name, about, Spec::object(properties, required))
    })
}
