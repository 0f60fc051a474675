//! Saying what is set, and how long it has to go.

use antiphon_language::{Language, times::say};
use antiphon_store::{Alarm, AlarmKind};
use antiphon_tools::{Caller, Outcome};
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::{
    alarm::{MOST_NAMED, is_due, left_ms, particulars},
    alarms::Alarms,
    finding::MOST_WEIGHED,
    published,
    schedule::{coming_ms, first_within},
    which::Which,
};

/// Of a long list, this many follow the count.
const FIRST_FEW: usize = 3;

impl Alarms {
    pub(super) async fn status(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let (language, instant) = (caller.language, now.timestamp());
        let which = self.which(arguments, now, language).await?;
        let mut found = self.find(&which, Some(MOST_WEIGHED), caller, now).await?;
        if found.unloaded > 0 && found.alarms.len() <= MOST_NAMED {
            found = self.find(&which, None, caller, now).await?;
        }
        let (mut meant, spans) = (which.by_order(&found.alarms, now), which.spans(now));
        // A repeat is told by the ring that was asked about.
        for alarm in &mut meant {
            let within = spans.iter().find_map(|span| first_within(alarm, span, instant));
            alarm.due_ms = within.unwrap_or(coming_ms(alarm, instant));
        }
        // A few are said in the order that "the second one" counts by. Of many, the soonest are.
        let is_long = meant.len() > MOST_NAMED;
        if is_long {
            meant.sort_by_key(|alarm| (alarm.is_paused, left_ms(alarm, instant)));
        }
        meant.sort_by_key(|alarm| is_due(alarm, instant));

        let coming = meant.iter().filter(|alarm| !is_due(alarm, instant));
        let timers = Vec::from_iter(coming.map(|timer| published::timer(timer, instant)));
        let theirs = match timers.is_empty() && which.is_narrow() {
            true => published::error(caller, "timer_not_found"),
            false => published::reply(caller, json!({"timers": timers})),
        };
        let mut said = Vec::new();
        if is_long {
            let count = meant.len() + if found.is_counted { found.unloaded } else { 0 };
            let at_least = found.unloaded > 0 && !found.is_counted;
            let values = json!({"count": count, "kind": which.kind, "at_least": at_least});
            said.push(language.say("timers.count", values));
            meant.truncate(FIRST_FEW);
        }
        let is_one_ring = which.day.is_some() || which.order.as_deref() == Some("next");
        said.extend(meant.iter().map(|alarm| sentence(alarm, is_one_ring, now, language)));
        match &meant[..] {
            [] => {
                said.push(nothing(&which, now, language));
                // "The bird" may be what was set as "chicken".
                if which.kind == Some(AlarmKind::Timer) && which.label.is_some() {
                    let any = Which::read(&json!({"kind": "timer"}));
                    let others = self.find(&any, Some(FIRST_FEW), caller, now).await?.alarms;
                    said.extend(others.iter().map(|it| sentence(it, false, now, language)));
                }
            }
            [one] if one.repeat().is_some() && !is_one_ring && !one.is_snoozed => {
                said.push(language.say("timers.next", particulars(one, now, language)));
            }
            _ => {}
        }
        Ok(Outcome::said(theirs.unwrap_or_else(|| said.join(" "))))
    }
}

fn sentence(alarm: &Alarm, is_one_ring: bool, now: &ZonedDateTime, language: Language) -> String {
    let mut values = particulars(alarm, now, language);
    let reply = match (alarm.is_reminder, alarm.is_paused) {
        _ if is_due(alarm, now.timestamp()) => "timers.was_due",
        _ if alarm.is_snoozed && !is_one_ring => "timers.is_snoozed",
        (true, _) => "timers.is_due",
        (_, true) => "timers.is_paused",
        _ => "timers.is_running",
    };
    if alarm.repeat().is_some() && !is_one_ring && reply == "timers.is_due" {
        (values["when"], values["is_near"]) = (values["every"].clone(), false.into());
    }
    language.say(reply, values)
}

fn nothing(which: &Which, now: &ZonedDateTime, language: Language) -> String {
    let is_only_days = which.is_all_searched(now) && which.kind != Some(AlarmKind::Timer);
    match which.days(now).first().filter(|_| is_only_days && which.kind.is_some()) {
        Some(days) => {
            let days = say::span(language, now.date(), days);
            language.say("timers.none_then", json!({"kind": which.kind, "days": days}))
        }
        None => language.say("timers.none", which.particulars(language)),
    }
}
