//! Setting a timer, and finding the one that a request means.

use antiphon_language::{lengths, words::parts};
use antiphon_store::Alarm;
use antiphon_tools::{Caller, Outcome};
use jiff::Timestamp;

use super::{
    alarm::{card, is_due, left_ms, title},
    alarms::Alarms,
};
use crate::news::asker;

/// More than this many are counted, not named.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Cancel,
    Pause,
    Resume,
}

impl Alarms {
    pub(super) async fn set_timer(
        &self,
        seconds: f64,
        label: &str,
        caller: &Caller,
        now: Timestamp,
    ) -> anyhow::Result<Outcome> {
        let (ms, label) = ((seconds * 1000.0) as i64, label.trim_end_matches("timer").trim());
        let (name, length) = (lengths::adjective(ms), lengths::length(ms, usize::MAX));
        let timer = Alarm {
            name: format!("{} timer", if label.is_empty() { &name } else { label }),
            due_ms: now.as_millisecond() + ms,
            asker: asker(caller, now),
            ..Alarm::default()
        };
        let card = Some(card(&self.add(timer, now).await?, "running", now));
        let said = match label {
            "" => format!("Timer set for {length}."),
            _ => format!("Your {label} timer is set for {length}."),
        };
        Ok(Outcome { card, ..Outcome::said(said) })
    }

    /// Reminders are meant only when the label names them.
    pub(super) async fn change(
        &self,
        change: Change,
        label: &str,
        all: bool,
        now: Timestamp,
    ) -> anyhow::Result<Outcome> {
        let mut meant = self.named(label).await?;
        meant.retain(|alarm| match change {
            Change::Cancel => !alarm.is_reminder || !label.is_empty(),
            Change::Pause => !alarm.is_reminder && !alarm.is_paused && !is_due(alarm, now),
            Change::Resume => alarm.is_paused,
        });
        // Beside a timer that runs, "the timer" is not one that rang unheard.
        if !all && meant.iter().any(|alarm| !is_due(alarm, now)) {
            meant.retain(|alarm| !is_due(alarm, now));
        }
        let (sought, done, state) = match change {
            Change::Cancel => ("", "Cancelled", "cancelled"),
            Change::Pause => ("running ", "Paused", "paused"),
            Change::Resume => ("paused ", "Resumed", "running"),
        };
        if meant.is_empty() {
            return Ok(Outcome::failure(none_found(sought, label)));
        }
        if meant.len() > 1 && !all {
            let choices =
                meant.iter().take(MOST_NAMED).map(|alarm| format!("the {}", title(alarm)));
            let choices = choices.collect::<Vec<_>>().join(", or ");
            return Ok(Outcome::failure(format!("Say it again with its name: {choices}.")));
        }
        if change == Change::Cancel {
            self.store.remove_alarms(&meant).await?;
        } else {
            for alarm in &mut meant {
                let left_ms = left_ms(alarm, now);
                alarm.is_paused = change == Change::Pause;
                alarm.due_ms = left_ms + if alarm.is_paused { 0 } else { now.as_millisecond() };
            }
            self.store.put_alarms(meant.clone()).await?;
        }
        Ok(match &meant[..] {
            [one] => Outcome {
                card: Some(card(one, state, now)),
                ..Outcome::said(format!("{done} your {}.", title(one)))
            },
            all => {
                let timers = Vec::from_iter(all.iter().map(|alarm| card(alarm, state, now)));
                let card = Some(serde_json::json!({"type": "timers", "timers": timers}));
                Outcome { card, ..Outcome::said(format!("{done} all {}.", all.len())) }
            }
        })
    }

    pub(super) async fn status(&self, label: &str, now: Timestamp) -> anyhow::Result<Outcome> {
        let mut meant = self.named(label).await?;
        meant.sort_by_key(|alarm| is_due(alarm, now));
        let sentence = |alarm: &Alarm| {
            let (title, left) = (title(alarm), lengths::length(left_ms(alarm, now).abs(), 2));
            match (alarm.is_reminder, alarm.is_paused) {
                _ if is_due(alarm, now) => format!("Your {title} was due {left} ago."),
                (true, _) => format!("Your {title} is due in {left}."),
                (_, true) => format!("Your {title} is paused with {left} left."),
                _ => format!("Your {title} has {left} left."),
            }
        };
        let mut said: Vec<_> = meant.iter().take(MOST_NAMED).map(sentence).collect();
        match meant.len() - said.len() {
            0 if meant.is_empty() => said.push(none_found("", label)),
            0 => {}
            more => said.push(format!("That leaves {more} more.")),
        }
        Ok(Outcome::said(said.join(" ")))
    }

    /// Those whose title has every word of the label, singular or plural.
    async fn named(&self, label: &str) -> anyhow::Result<Vec<Alarm>> {
        let words = |text: &str| -> Vec<String> {
            parts(text).iter().map(|word| word.trim_end_matches('s').into()).collect()
        };
        let (sought, mut alarms) = (words(label), self.store.alarms().await?);
        alarms.retain(|alarm| sought.iter().all(|word| words(&title(alarm)).contains(word)));
        Ok(alarms)
    }
}

fn none_found(kind: &str, label: &str) -> String {
    match label {
        "" => format!("There is no {kind}timer."),
        _ => format!("There is no {kind}timer or reminder called {label}."),
    }
}
