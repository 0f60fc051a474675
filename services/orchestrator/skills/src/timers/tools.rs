//! Timers, reminders and alarms as tools.

use std::sync::Arc;

use antiphon_language::{Language, Line};
use antiphon_store::AlarmKind;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    action::action,
    alarm::LONGEST_S,
    alarms::Alarms,
    change::Change,
    reminder::MAX_TEXT_CHARS,
    which::{ORDINALS, PARTS, SAME},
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
        action(&self.spec.name, arguments, language)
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
        let clock = now.to_zoned_datetime(caller.zone());
        match (tool, Change::of(tool, arguments)) {
            ("cancel_timer", _) => self.cancel(arguments, caller, &clock).await,
            ("move_alarm", _) => self.reschedule(arguments, caller, &clock).await,
            ("snooze_alarm", _) => self.snooze_by_words(arguments, caller, &clock).await,
            (_, Some(change)) => self.change(change, arguments, caller, &clock).await,
            ("set_timer", _) => self.set_timer(arguments, caller, now).await,
            ("set_reminder", _) => self.set_reminder(arguments, caller, &clock).await,
            ("timer_status", _) => self.status(arguments, caller, &clock).await,
            _ => Ok(Line::plain("timers.needs_a_change").into()),
        }
    }
}

fn specs() -> [Spec; 9] {
    let text = |most: usize, about: &str| json!({"type": "string", "maxLength": most, "description": about});
    let flag = |about: &str| json!({"type": "boolean", "description": about});
    let (seconds, yes) =
        (json!({"type": "number", "minimum": 1, "maximum": LONGEST_S}), json!({"type": "boolean"}));
    let shift = json!({"type": "number", "minimum": -LONGEST_S, "maximum": LONGEST_S});
    let label = text(MAX_TEXT_CHARS, "Such as pasta");
    let at = text(5, "HH:MM, on the 24-hour clock");
    let day = text(10, "today, tomorrow, a weekday or YYYY-MM-DD");
    let repeat = text(120, "daily, weekdays, weekends or an RRULE");
    let orders = [&ORDINALS[..], &["last", "next", SAME]].concat();
    let join = |parts: &[&Value]| {
        let fields = parts.iter().filter_map(|part| part.as_object()).flatten();
        Value::Object(fields.map(|(name, schema)| (name.clone(), schema.clone())).collect())
    };
    let one = json!({
        "label": label, "order": {"type": "string", "enum": orders},
        "choice": {"type": "string", "enum": orders, "description": "Of those just offered"},
    });
    let timers = json!({
        "all": yes, "room": text(100, "Where it was set"),
        "length": {"type": "number", "description": "The seconds that it was set for"},
    });
    let kinds = [AlarmKind::Timer, AlarmKind::Reminder, AlarmKind::Alarm];
    let then = json!({
        "kind": {"type": "string", "enum": kinds}, "at": at, "or_at": at, "day": day,
        "until": text(10, "The last day"), "repeat": repeat,
        "part": {"type": "string", "enum": PARTS.map(|(name, ..)| name)},
    });
    let cancel = json!({
        "skip": flag("Only a repeat's next day, or `day`"),
        "only_off": flag("The user said to turn it off, not to delete it"),
    });
    let change = json!({"add_seconds": shift, "seconds": seconds, "restart": yes});
    let to = json!({
        "to": at, "or_to": at, "to_day": day, "to_repeat": repeat,
        "add_seconds": shift, "seconds": seconds,
    });
    let reminder = json!({
        "text": {"type": "string", "minLength": 1, "maxLength": MAX_TEXT_CHARS},
        "seconds": seconds, "at": at, "day": day, "repeat": repeat, "alarm": yes,
    });
    let timer = json!({"seconds": seconds, "label": text(100, "Such as pasta")});
    let tools: [(_, _, _, &[&str]); 9] = [
        ("set_timer", "Start a timer", timer, &["seconds"]),
        (
            "cancel_timer",
            "Stop what rings, or cancel a timer, an alarm, or a reminder by its words",
            join(&[&one, &timers, &then, &cancel]),
            &[],
        ),
        ("pause_timer", "Pause a timer", join(&[&one, &timers]), &[]),
        ("resume_timer", "Resume a paused timer", join(&[&one, &timers]), &[]),
        (
            "change_timer",
            "Add time to a timer (negative to shorten), give it new `seconds`, or restart it",
            join(&[&one, &timers, &change]),
            &[],
        ),
        ("timer_status", "List timers, reminders and alarms", join(&[&one, &timers, &then]), &[]),
        (
            "set_reminder",
            "Set a reminder with `text`, or an alarm, `seconds` from now or `at` a time",
            reminder,
            &[],
        ),
        (
            "move_alarm",
            "Move an alarm or a reminder `to` a time, by `add_seconds`, or to `seconds` from now",
            join(&[&one, &then, &to]),
            &[],
        ),
        (
            "snooze_alarm",
            "Snooze what rings or has just rung",
            join(&[&one, &then, &json!({"seconds": seconds})]),
            &[],
        ),
    ];
    tools.map(|(name, about, properties, required)| {
        Spec::new(name, about, Spec::object(properties, required))
    })
}
