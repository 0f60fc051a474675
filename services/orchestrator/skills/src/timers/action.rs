//! A call in words, to follow "Shall I".

use antiphon_language::{Language, times::say};
use antiphon_store::AlarmKind;
use serde_json::{Value, json};

use super::{
    alarm::title_of,
    arguments::{milliseconds, text, time},
    change::Change,
    which::Which,
};

pub fn action(tool: &str, arguments: &Value, language: Language) -> Option<String> {
    let which = Which::read(arguments);
    let mut which = which.plainer(language).unwrap_or(which);
    let (reply, values) = match tool {
        "set_timer" => {
            let title = title_of(AlarmKind::Timer, text(arguments, "label"), None, None, language);
            let change = Change::Restart(Some(milliseconds(arguments, "seconds")?));
            let values = json!({"kind": AlarmKind::Timer, "title": title});
            ("timers.action", change.told(values, language))
        }
        "set_reminder" => {
            let is_alarm = arguments["alarm"] == true;
            let kind = if is_alarm { AlarmKind::Alarm } else { AlarmKind::Reminder };
            let clock = time(text(arguments, "at"));
            let title = title_of(kind, text(arguments, "text"), None, clock, language);
            ("timers.to_do", json!({"kind": kind, "title": title, "change": "set"}))
        }
        "move_alarm" | "snooze_alarm" => {
            which.kind.get_or_insert(AlarmKind::Alarm);
            let mut values = which.particulars(language);
            values["change"] = if tool == "move_alarm" { "move" } else { "snooze" }.into();
            let to = time(text(arguments, "to")).filter(|_| arguments["or_to"].is_null());
            values["clock"] = to.map(|to| say::clock(language, to)).unwrap_or_default().into();
            ("timers.to_do", values)
        }
        _ if arguments["skip"] == true => {
            let mut values = which.particulars(language);
            values["change"] = "skip".into();
            ("timers.to_do", values)
        }
        _ => {
            let change = Change::of(tool, arguments)?;
            ("timers.action", change.told(which.particulars(language), language))
        }
    };
    Some(language.say(reply, values))
}
