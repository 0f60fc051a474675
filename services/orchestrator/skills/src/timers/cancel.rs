//! Stopping a ring, skipping a day, and cancelling. A repeat goes only if that was plainly meant.

use antiphon_language::{
    Language,
    times::{Day, Span, say},
};
use antiphon_store::{Alarm, AlarmKind};
use antiphon_tools::{Caller, Outcome, Question};
use jiff::{SignedDuration, ZonedDateTime, civil::Date};
use serde_json::{Value, json};

use super::{
    alarm::{LONGEST_S, MOST_NAMED, card, particulars},
    alarms::Alarms,
    arguments,
    change::{Change, none_found, report},
    finding::{MOST_WEIGHED, Picked},
    schedule::{coming_ms, days_within, moved_on, without_days},
    snooze::is_here,
    which::Which,
};

/// For this long after a ring has ended, "turn off the alarm" is still about it.
const ECHO: SignedDuration = SignedDuration::from_mins(1);
/// More reminders or alarms than this are cancelled only after a yes.
const MOST_UNASKED: usize = 2;

impl Alarms {
    pub(super) async fn cancel(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let (language, is_a_skip) = (caller.language, arguments["skip"] == true);
        let mut which = self.which(arguments, now, language).await?;
        // Reminders and alarms are meant only when they are named.
        if !which.is_named() {
            which.kind.get_or_insert(if is_a_skip { AlarmKind::Alarm } else { AlarmKind::Timer });
        }
        let may_be_a_ring = [&which.day, &which.order, &which.choice].iter().all(|it| it.is_none());
        if which.is_all() && which.day.is_none() {
            // Thousands are not loaded just to ask about them.
            let few = self.find(&which, Some(MOST_WEIGHED), caller, now).await?;
            if few.unloaded > 0
                && few.is_counted
                && let Some(question) = ask_all(few.alarms.len() + few.unloaded, &which, caller)
            {
                return Ok(question);
            }
        } else if may_be_a_ring
            && !is_a_skip
            && caller.agreed.is_none()
            && let Some(stopped) = self.stop_rings(&which, caller, now).await?
        {
            return Ok(stopped);
        }
        let meant = match self.pick(&which, &|_| true, caller, now).await? {
            Picked::Nothing => return Ok(none_found(Change::Cancel, &which, caller)),
            Picked::Unclear(question) => return Ok(*question),
            Picked::Meant(meant) => meant,
        };
        let days = |alarm: &Alarm| days_to_skip(alarm, &which, is_a_skip, now);
        let (skipped, gone): (Vec<_>, Vec<_>) = meant.iter().partition(|it| !days(it).is_empty());
        let is_named = |alarm| {
            let is_picked =
                [&which.label, &which.at, &which.order, &which.choice].map(Option::is_some);
            arguments["only_off"] != true
                && (is_picked.contains(&true) && which.day.is_none() || which.is_its_repeat(alarm))
        };
        let most = if gone.iter().any(|it| it.is_reminder) { MOST_UNASKED } else { MOST_NAMED };
        let question = match gone[..] {
            [one] if one.repeat().is_some() && !is_named(one) => {
                let action = language.say("timers.for_good", particulars(one, now, language));
                ask(action, format!("id {}", one.id.unwrap_or_default()), caller)
            }
            [_, _, ..] if gone.len() > most || gone.iter().any(|it| it.repeat().is_some()) => {
                ask_all(gone.len(), &which, caller)
            }
            _ => None,
        };
        if let Some(question) = question {
            return Ok(question);
        }
        let left = |alarm: &Alarm| without_days(alarm, &days(alarm), now.timestamp());
        self.settle(&meant, skipped.iter().copied().filter_map(left).collect()).await?;

        let gone = Vec::from_iter(gone.into_iter().cloned());
        let mut outcome = match gone.is_empty() {
            true => Outcome::default(),
            false => report(Change::Cancel, &gone, caller, now),
        };
        let mut said = Vec::from_iter(Some(outcome.content).filter(|it| !it.is_empty()));
        for alarm in skipped.iter().take(MOST_NAMED) {
            said.push(will_not_ring(alarm, &days(alarm), now, language));
        }
        match skipped[..] {
            [one] if gone.is_empty() => {
                said.extend(left(one).map(|it| next(&it, now, language)));
            }
            _ if skipped.len() > MOST_NAMED => {
                said.push(language.say("timers.skipped_all", json!({"count": skipped.len()})));
            }
            _ => {}
        }
        outcome.content = said.join(" ");
        Ok(outcome)
    }

    /// None if nothing that fits rings, is snoozed or has only just been stopped.
    async fn stop_rings(
        &self,
        which: &Which,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Option<Outcome>> {
        let (language, instant) = (caller.language, now.timestamp());
        let mut rung = self.ringing_now(which, now, language).await?;
        let mut echoes = which.among(self.lately.rung_within(ECHO, instant), now, language);
        if rung.iter().chain(&echoes).any(|alarm| is_here(alarm, caller)) {
            rung.retain(|alarm| is_here(alarm, caller));
            echoes.retain(|alarm| is_here(alarm, caller));
        }
        if rung.is_empty() && echoes.is_empty() {
            rung = self.snoozing(which, caller, now).await?;
            // Of two that are snoozed, neither is stopped on a guess.
            rung.truncate(if rung.len() == 1 { 1 } else { 0 });
        }
        let Some(one) = rung.last().or(echoes.last()) else { return Ok(None) };
        if !rung.is_empty() {
            self.end_rings(&rung, instant).await?;
        } else if one.repeat().is_some() {
            // Whoever says it once more may well want the repeat to go, and is asked.
            self.lately.forget_rings(&echoes);
        }
        let off = language.say("timers.stopped", particulars(one, now, language));
        let said = [Some(off), moved_on(one, instant).map(|it| next(&it, now, language))];
        let said = Vec::from_iter(said.into_iter().flatten()).join(" ");
        Ok(Some(Outcome { card: Some(card(one, "cancelled", instant)), ..Outcome::said(said) }))
    }
}

/// Empty if all of it is to go.
fn days_to_skip(alarm: &Alarm, which: &Which, is_a_skip: bool, now: &ZonedDateTime) -> Vec<Date> {
    let (Some(repeat), instant) = (alarm.repeat(), now.timestamp()) else { return Vec::new() };
    let Some(day) = which.day.as_deref().and_then(arguments::day) else {
        let is_once = is_a_skip || which.order.as_deref() == Some("next");
        let coming = coming_ms(alarm, instant);
        return if is_once {
            days_within(alarm, &(coming..coming + 1), instant)
        } else {
            Vec::new()
        };
    };
    // "My Monday alarm", which rings on no other day.
    if !is_a_skip && matches!(day, Day::Weekday(own) if repeat.weekdays() == [own]) {
        return Vec::new();
    }
    let a_year =
        |span: std::ops::Range<i64>| span.start..span.end.min(span.start + LONGEST_S * 1000);
    let mut days = which.spans(now).into_iter().map(|it| days_within(alarm, &a_year(it), instant));
    days.find(|days| !days.is_empty()).unwrap_or_default()
}

fn will_not_ring(alarm: &Alarm, days: &[Date], now: &ZonedDateTime, language: Language) -> String {
    let span = days.first().zip(days.last()).and_then(|(a, b)| Span::of_days(*a, *b, now));
    let mut values = particulars(alarm, now, language);
    values["days"] = span.map(|span| say::span(language, now.date(), &span)).into();
    language.say("timers.skipped", values)
}

fn next(alarm: &Alarm, now: &ZonedDateTime, language: Language) -> String {
    language.say("timers.next", particulars(alarm, now, language))
}

fn ask_all(count: usize, which: &Which, caller: &Caller) -> Option<Outcome> {
    let values = json!({"count": count, "kind": which.kind});
    ask(caller.language.say("timers.cancel_all", values), format!("all {count}"), caller)
}

/// None once just that has been agreed to.
fn ask(action: String, subject: String, caller: &Caller) -> Option<Outcome> {
    let question = Some(Question { action, subject });
    let question = question.filter(|it| caller.agreed.as_ref() != Some(&it.subject));
    question.is_some().then(|| Outcome { question, ..Outcome::default() })
}
