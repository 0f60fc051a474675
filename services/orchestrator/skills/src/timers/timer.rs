//! Setting a timer.

use antiphon_language::times::say;
use antiphon_store::{Alarm, AlarmKind};
use antiphon_tools::{Caller, Outcome};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    alarm::title_of, alarms::Alarms, arguments::milliseconds, label::without_noun, published,
};

impl Alarms {
    pub(super) async fn set_timer(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: Timestamp,
    ) -> anyhow::Result<Outcome> {
        let (ms, language) = (milliseconds(arguments, "seconds").unwrap_or(0), caller.language);
        let label = arguments["label"].as_str().unwrap_or_default().trim();
        let label = match without_noun(label, language) {
            Some((AlarmKind::Timer, rest)) => rest,
            _ => label,
        };
        let title = title_of(AlarmKind::Timer, label, Some(ms), None, language);
        let length = say::length(language, ms, usize::MAX);
        let said = published::reply(caller, json!({})).unwrap_or_else(|| {
            language.say("timers.set", json!({"label": label, "title": title, "length": length}))
        });
        let timer = Alarm {
            name: title,
            label: label.into(),
            length_ms: ms,
            due_ms: now.as_millisecond() + ms,
            ..Alarm::default()
        };
        self.add(timer, said, caller, now).await
    }
}
