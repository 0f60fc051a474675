//! Finding what rings or has just rung, and making it ring again later.

use antiphon_language::{Language, times::say};
use antiphon_store::{Alarm, AlarmKind, AlarmSearch};
use antiphon_tools::{Caller, Outcome};
use jiff::{SignedDuration, ZonedDateTime};
use serde_json::Value;

use super::{
    alarm::{card, is_ringing, particulars},
    alarms::{Alarms, full},
    arguments::milliseconds,
    change::{Change, none_found},
    finding::{MOST_WEIGHED, Picked},
    schedule::snoozed,
    which::{Which, prefer},
};

pub const SNOOZE_MS: i64 = 10 * 60_000;
/// For this long after its ring has ended, one can still be snoozed.
const AFTERWARDS: SignedDuration = SignedDuration::from_mins(10);

impl Alarms {
    pub(super) async fn snooze_by_words(
        &self,
        arguments: &Value,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Outcome> {
        let (language, instant) = (caller.language, now.timestamp());
        let which = self.which(arguments, now, language).await?;
        let mut groups = vec![
            self.ringing_now(&which, now, language).await?,
            self.lately_rung(&which, now, language),
            self.snoozing(&which, caller, now).await?,
        ];
        groups.retain(|group| !group.is_empty());
        // The speaker's own, just stopped, comes before one that rings in another room.
        prefer(&mut groups, |group| group.iter().any(|alarm| is_here(alarm, caller)));
        let mut meant = groups.into_iter().next().unwrap_or_default();
        prefer(&mut meant, |alarm| is_here(alarm, caller));
        let (alarm, is_early) = match meant.into_iter().max_by_key(|alarm| alarm.due_ms) {
            Some(alarm) => (alarm, false),
            None if !which.is_narrow() => {
                return Ok(Outcome::failure(language.line("timers.nothing_rings")));
            }
            None => match self.pick(&which, &|it| !it.is_paused, caller, now).await? {
                Picked::Nothing => return Ok(none_found(Change::Cancel, &which, caller)),
                Picked::Unclear(question) => return Ok(*question),
                Picked::Meant(mut meant) => (meant.swap_remove(0), true),
            },
        };
        let is_gone = self.store.alarm(alarm.id.unwrap_or_default()).await?.is_none();
        if is_gone && !self.make_room(instant).await? {
            return Ok(full().into());
        }
        // One that has yet to ring is put off by that long.
        let ms = milliseconds(arguments, "seconds").unwrap_or(SNOOZE_MS);
        let ahead_ms = if is_early { (alarm.due_ms - instant.as_millisecond()).max(0) } else { 0 };
        let alarm = snoozed(&alarm, ahead_ms + ms, now);
        self.keep(vec![alarm.clone()]).await?;
        self.lately.note_meant(caller, &alarm);
        let mut values = particulars(&alarm, now, language);
        values["length"] = say::length(language, ms, usize::MAX).into();
        let said = language.say("timers.snoozed", values);
        Ok(Outcome { card: Some(card(&alarm, "running", instant)), ..Outcome::said(said) })
    }

    pub(super) async fn ringing_now(
        &self,
        which: &Which,
        now: &ZonedDateTime,
        spoken: Language,
    ) -> anyhow::Result<Vec<Alarm>> {
        let now_ms = now.timestamp().as_millisecond();
        let (mut due, _) = self.store.due_alarms(now_ms, MOST_WEIGHED as u32).await?;
        due.retain(|alarm| is_ringing(alarm, now.timestamp()));
        let own = which.among(due.clone(), now, spoken);
        // To whoever hears it, a timer's ring is "the alarm" too.
        let is_any = own.is_empty() && which.kind == Some(AlarmKind::Alarm) && !which.is_narrow();
        Ok(if is_any { due.into_iter().filter(|it| !it.is_reminder).collect() } else { own })
    }

    /// The newest first.
    pub(super) fn lately_rung(
        &self,
        which: &Which,
        now: &ZonedDateTime,
        spoken: Language,
    ) -> Vec<Alarm> {
        let mut rung =
            which.among(self.lately.rung_within(AFTERWARDS, now.timestamp()), now, spoken);
        rung.sort_by_key(|alarm| -alarm.due_ms);
        rung
    }

    pub(super) async fn snoozing(
        &self,
        which: &Which,
        caller: &Caller,
        now: &ZonedDateTime,
    ) -> anyhow::Result<Vec<Alarm>> {
        if which.kind == Some(AlarmKind::Timer) {
            return Ok(Vec::new());
        }
        let (most, spoken) = (Some(MOST_WEIGHED), caller.language);
        let search = AlarmSearch { only_snoozed: true, most, ..which.search(now, spoken) };
        Ok(which.among(self.store.find_alarms(search).await?.alarms, now, spoken))
    }
}

/// It was set in the caller's conversation, or for the caller's room.
pub(super) fn is_here(alarm: &Alarm, caller: &Caller) -> bool {
    alarm.asker.conversation_id == caller.conversation_id
        || !alarm.room.is_empty() && alarm.room == caller.room
}
