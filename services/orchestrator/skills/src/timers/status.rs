//! Saying what is set, and how long it has to go.

use antiphon_store::Alarm;
use antiphon_tools::{Caller, Outcome};
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::{
    alarm::{MOST_NAMED, is_due, left_ms, particulars},
    alarms::Alarms,
    published,
    which::Which,
};

impl Alarms {
    pub(super) async fn status(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let (stored, language) = (self.store.alarms().await?, caller.language);
        let (which, instant) = (Which::read(arguments, &stored, language), now.timestamp());
        let mut meant = which.by_order(&which.among(stored, now, language), now);
        // A few are said in the order that "the second one" counts by. Of many, the soonest are.
        if meant.len() > MOST_NAMED {
            meant.sort_by_key(|alarm| (alarm.is_paused, left_ms(alarm, instant)));
        }
        meant.sort_by_key(|alarm| is_due(alarm, instant));

        let coming = meant.iter().filter(|alarm| !is_due(alarm, instant));
        let timers = Vec::from_iter(coming.map(|timer| published::timer(timer, instant)));
        let theirs = match timers.is_empty() && which.is_narrow() {
            true => published::error(caller, "timer_not_found"),
            false => published::reply(caller, json!({"timers": timers})),
        };
        let sentence = |alarm: &Alarm| {
            let reply = match (alarm.is_reminder, alarm.is_paused) {
                _ if is_due(alarm, instant) => "timers.was_due",
                (true, _) => "timers.is_due",
                (_, true) => "timers.is_paused",
                _ => "timers.is_running",
            };
            language.say(reply, particulars(alarm, now, language))
        };
        let mut said = Vec::from_iter(meant.iter().take(MOST_NAMED).map(sentence));
        match meant.len() - said.len() {
            0 if meant.is_empty() => {
                said.push(language.say("timers.none", which.particulars(language)))
            }
            0 => {}
            more => said.push(language.say("timers.more", json!({"count": more}))),
        }
        Ok(Outcome::said(theirs.unwrap_or_else(|| said.join(" "))))
    }
}
