//! Alarms and reminders over days. It starts at 6 PM on Friday, March 8, in New York, whose clocks
//! go forward on Sunday.

use antiphon_language::times::Repeat;
use antiphon_store::AlarmKind;
use jiff::{SignedDuration, ToSpan, civil::time, tz::TimeZone};
use proptest::prelude::*;
use serde_json::json;

use super::{at, converse, open, rung, say};
use crate::timers::AlarmDraft;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

#[tokio::test]
async fn a_ringing_repeat_is_stopped_or_snoozed_and_keeps_its_schedule() {
    let script = "Wake me at 7 every day => Your alarm is set for every day at 7:00 AM. It next rings tomorrow at 7:00 AM.
        Snooze => Nothing is ringing, so there is nothing to snooze.
        ~46800 => This is your 7:00 AM alarm.
        Snooze => Snoozed your 7:00 AM alarm for 10 minutes.
        When is my alarm? => Your 7:00 AM alarm is snoozed, and rings again in 10 minutes.
        +599
        +1 => This is your 7:00 AM alarm.
        Five more minutes => Snoozed your 7:00 AM alarm for 5 minutes.
        ~300 => This is your 7:00 AM alarm.
        Delete the alarm => Your 7:00 AM alarm is off. It next rings tomorrow at 7:00 AM.
        +81899
        ~1 => This is your 7:00 AM alarm.
        Snooze for an hour => Snoozed your 7:00 AM alarm for 1 hour.
        +120
        Turn off the alarm => Your 7:00 AM alarm is off. It next rings tomorrow at 7:00 AM.
        +3600
        Turn off the 7 am alarm => shall cancel for good your 7:00 AM alarm, which rings every day at 7:00 AM
        Cancel my alarm => shall cancel for good…
        ! => Cancelled your 7:00 AM alarm.
        When is my alarm? => There is no alarm.";
    converse("en", script).await;
}

#[tokio::test]
async fn what_has_just_rung_is_meant_and_not_what_is_still_to_come() {
    let script = "Set an alarm for 6:01 pm => Your alarm…
        Set an alarm for 9 pm => Your alarm…
        Set a tea timer for 3 minutes => Your tea…
        Set a rice timer for an hour => Your rice…
        +60 => This is your 6:01 PM alarm.
        Turn off the alarm => Your 6:01 PM alarm is off.
        ~120 => Your tea timer is done.
        Stop the timer => Your tea timer is off.
        Snooze the tea timer for two minutes => Snoozed your tea timer for 2 minutes.
        +120 => Your tea timer is done.
        Remind me in a minute to call Sam => I will…
        +60 => Here is your reminder: call Sam.
        Remind me again in 20 minutes => Snoozed your reminder “call Sam” for 20 minutes.
        +1200 => Here is your reminder: call Sam.
        +601
        Snooze => Nothing is ringing…
        What alarms do I have? => Your alarm is set for today at 9:00 PM.
        Timer status => Your rice timer has…";
    converse("en", script).await;
}

#[tokio::test]
async fn one_day_is_skipped_or_moved_and_the_others_stay() {
    let script = "Wake me at 7 on weekdays => Your alarm is set for every weekday at 7:00 AM. It next rings on Monday, March 11, at 7:00 AM.
        Skip my alarm tomorrow => There is no such alarm.
        Cancel my alarm for Monday => Your 7:00 AM alarm will not ring on Monday, March 11. It next rings on Tuesday, March 12, at 7:00 AM.
        Do I have an alarm on Monday? => You have no alarms on Monday, March 11.
        Move Tuesday's alarm to 8 => Moved your 7:00 AM alarm to Tuesday, March 12, at 8:00 AM. The other days stay as they were.
        Make it half an hour later => Moved your 8:00 AM alarm to Tuesday, March 12, at 8:30 AM.
        Move my 7 o'clock alarm to 7:15 => Moved your 7:00 AM alarm to every weekday at 7:15 AM. It next rings on Wednesday, March 13, at 7:15 AM.
        +307799
        +1 => This is your 8:30 AM alarm.
        +81900 => This is your 7:15 AM alarm.
        +120
        Skip the next alarm => Your 7:15 AM alarm will not ring tomorrow. It next rings on Friday, March 15, at 7:15 AM.
        Skip my alarm next week => Your 7:15 AM alarm will not ring from Monday, March 18…
        +172680 => This is your 7:15 AM alarm.
        When is my next alarm? => Your alarm is set for Monday, March 25, at 7:15 AM.
        +120
        Delete my weekend alarm => There is no such alarm.
        Delete my weekday alarm => Cancelled your 7:15 AM alarm.";
    converse("en", script).await;
}

#[tokio::test]
async fn a_move_across_midnight_takes_its_days_along() {
    let script = "Set an alarm for 11:45 pm every Friday => Your alarm is set for every Friday at 11:45 PM…
        Make it half an hour later => Moved your 11:45 PM alarm to every Saturday at 12:15 AM. It next rings tomorrow at 12:15 AM.
        Make it an hour earlier => Moved your 12:15 AM alarm to every Friday at 11:15 PM. It next rings today at 11:15 PM.
        Cancel my Friday alarm => shall cancel for good…
        Remind me at 11:50 pm to lock up => I will…
        Make it twenty minutes later => Moved your reminder “lock up” to tomorrow at 12:10 AM.
        Make it seven hours earlier => I could not, because that time has already passed.
        Move the lock up reminder to Monday => Moved your reminder “lock up” to Monday, March 11, at 12:10 AM.";
    converse("en", script).await;
}

#[tokio::test]
async fn reminders_repeat_and_are_listed_by_their_days() {
    let script = "Remind me every Tuesday at 7 pm to put the bins out => I will remind you every Tuesday at 7:00 PM: put the bins out. The next one is on Tuesday, March 12, at 7:00 PM.
        Remind me on Sunday at noon to call Sam => I will…
        Remind me on Monday at noon to call Sam => I will…
        What reminders do I have this weekend? => Your reminder “call Sam” is due on Sunday, March 10, at 12:00 PM.
        What reminders do I have on March 19th? => Your reminder “put the bins out” is due on Tuesday, March 19, at 7:00 PM.
        When is my reminder to call Sam on Monday? => Your reminder “call Sam” is due on Monday, March 11, at 12:00 PM.
        Do I have any reminders tomorrow? => You have no reminders tomorrow.
        Move the reminder to call Sam to 1 pm => Which one: the first reminder “call Sam” on Sunday, March 10, at 12:00 PM, or the second…
        Monday => Moved your reminder “call Sam” to Monday, March 11, at 1:00 PM.
        Snooze the bins reminder for an hour => Snoozed your reminder “put the bins out” for 1 hour.
        Delete all my reminders => shall cancel all 3 reminders
        Delete all reminders for Sunday => Cancelled your reminder “call Sam”.
        Stop reminding me about the bins => Your reminder “put the bins out” is off…
        +120
        Stop reminding me about the bins => Cancelled your reminder “put the bins out”.";
    converse("en", script).await;
}

#[tokio::test]
async fn a_repeat_that_was_missed_is_said_once_and_goes_on() {
    let home = tempfile::tempdir().unwrap();
    let daily = json!({"alarm": true, "at": "07:00", "repeat": "daily"});
    say(&open(home.path()), 0, "set_reminder", daily).await;
    let alarms = open(home.path());
    let next = say(&alarms, 5 * DAY, "timer_status", json!({"order": "next"})).await;
    assert_eq!(next, "Your alarm is set for tomorrow at 7:00 AM.");
    assert_eq!(rung(&alarms, 5 * DAY, true).await, ["Your 7:00 AM alarm went off 12 hours ago."]);
    assert!(rung(&alarms, 5 * DAY + 1, true).await.is_empty());
    // Nobody hears the next, and the one after it is on time all the same.
    let (owed, wait) = alarms.due(at(5 * DAY + 12 * HOUR)).await.unwrap();
    assert_eq!((owed.len(), wait.unwrap().as_secs()), (1, DAY as u64));
    assert_eq!(rung(&alarms, 6 * DAY + 12 * HOUR, true).await, ["This is your 7:00 AM alarm."]);
    // A late word that the old ring is over does not touch the new one.
    alarms.heard(&owed[0], at(7 * DAY + 12 * HOUR)).await.unwrap();
    assert_eq!(rung(&alarms, 7 * DAY + 12 * HOUR, true).await.len(), 1);
}

#[tokio::test]
async fn a_time_that_the_clocks_skip_rings_late_once_and_is_then_itself_again() {
    let script = "Set an alarm for 2:30 am every day => Your alarm…
        +30600 => This is your 2:30 AM alarm.
        +86399
        +1 => This is your 2:30 AM alarm.
        +82799
        +1 => This is your 2:30 AM alarm.";
    converse("en", script).await;
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default()
    })]

    /// Each start is a few days before that zone's clocks change.
    #[test]
    fn a_daily_alarm_rings_once_a_day_whatever_is_snoozed_or_missed(
        (zone, start) in prop::sample::select(vec![
            ("Europe/Berlin", "2030-03-28"), ("Europe/Berlin", "2030-10-24"),
            ("America/New_York", "2030-10-31"), ("Australia/Lord_Howe", "2030-04-04"),
        ]),
        hour in 0..4i8,
        fates in prop::collection::vec(0..3, 6),
    ) {
        let (zone, time) = (TimeZone::get(zone).unwrap(), time(hour, 30, 0, 0));
        let days = start.parse::<jiff::civil::Date>().unwrap().series(1.day());
        let mut rings = days.map(|day| day.to_datetime(time).to_zoned_datetime(zone.clone()).unwrap());
        let (home, mut now) = (tempfile::tempdir().unwrap(), rings.next().unwrap().timestamp());
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            let (alarms, kind, repeat) = (open(home.path()), AlarmKind::Alarm, Some(Repeat::DAILY));
            let (label, room, zone) = (String::new(), String::new(), zone.clone());
            let draft = AlarmDraft { id: None, kind, label, room, time, date: None, repeat, zone };
            let id = alarms.put(draft, now).await.unwrap().id.unwrap();
            for (fate, ring) in fates.into_iter().zip(rings) {
                now += alarms.due(now).await.unwrap().1.unwrap();
                let (due, _) = alarms.due(now).await.unwrap();
                assert_eq!((now, due[0].due_ms), (ring.timestamp(), now.as_millisecond()));
                if fate == 1 {
                    alarms.snooze(id, None, now).await.unwrap();
                    now += SignedDuration::from_mins(10);
                }
                if fate > 0 {
                    alarms.stop(id, now).await.unwrap();
                }
            }
        });
    }
}
