use std::{path::Path, sync::Arc};

use antiphon_language::Language;
use antiphon_store::{Alarm, Store};
use antiphon_tools::{Armed, Caller, ToolCall};
use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Value, json};

use super::{Alarms, alarms::MAX_ALARMS, ringing};
use crate::tests::{bench::Bench, world::World};

/// Friday evening in New York, two days before its clocks go forward.
fn at(seconds: i64) -> Timestamp {
    "2030-03-08T23:00:00Z".parse::<Timestamp>().unwrap() + jiff::SignedDuration::from_secs(seconds)
}

fn open(home: &Path) -> Arc<Alarms> {
    Alarms::new(Arc::new(Store::open(home).unwrap()))
}

async fn say(alarms: &Alarms, seconds: i64, tool: &str, arguments: Value) -> String {
    let caller = Caller { time_zone: Some("America/New_York".into()), ..Caller::default() };
    let outcome = alarms.obey(tool, &arguments, &caller, at(seconds)).await;
    outcome.map_or_else(|error| error.to_string(), |outcome| outcome.content)
}

async fn rung(alarms: &Alarms, seconds: i64, anyone_there: bool) -> Vec<String> {
    let now = at(seconds).to_zoned_datetime(TimeZone::get("America/New_York").unwrap());
    let mut heard = Vec::new();
    for alarm in alarms.due(at(seconds)).await.unwrap().0.iter().filter(|_| anyone_there) {
        heard.push(ringing(alarm, &now).0);
        alarms.remove(alarm.id.unwrap()).await.unwrap();
    }
    heard
}

#[tokio::test]
async fn a_timer_survives_a_restart_and_rings_once_when_someone_can_hear() {
    let home = tempfile::tempdir().unwrap();
    let set = say(&open(home.path()), 0, "set_timer", json!({"seconds": 90})).await;
    assert_eq!(set, "Timer set for 1 minute and 30 seconds.");
    let alarms = open(home.path());
    assert!(rung(&alarms, 89, true).await.is_empty() && rung(&alarms, 90, false).await.is_empty());
    let late = ["Your 1 minute 30 second timer finished 2 minutes ago."];
    assert_eq!(rung(&alarms, 220, true).await, late);
    assert!(rung(&alarms, 221, true).await.is_empty());
}

#[tokio::test]
async fn what_nobody_heard_says_when_it_was_due_and_only_a_timer_runs_out() {
    const DAY: i64 = 86_400;
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    let set_both = async || {
        say(&alarms, 0, "set_timer", json!({"seconds": 60, "label": "tea"})).await;
        say(&alarms, 0, "set_reminder", json!({"seconds": 120, "text": "call Sam"})).await;
    };
    set_both().await;
    let late = [
        "Your tea timer finished 3 days ago, on Friday, March 8, at 6:01 PM.",
        "Here is a reminder from 3 days ago, on Friday, March 8, at 6:02 PM: call Sam.",
    ];
    assert_eq!(rung(&alarms, 3 * DAY + 120, true).await, late);
    set_both().await;
    let [only] = &rung(&alarms, 31 * DAY, true).await[..] else { panic!("the timer is dropped") };
    assert!(only.ends_with("call Sam."), "{only}");
}

#[tokio::test]
async fn timers_that_rang_unheard_are_in_nobodys_way() {
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    let old =
        Alarm { name: "old timer".into(), due_ms: at(60).as_millisecond(), ..Alarm::default() };
    alarms.store.put_alarms(vec![old; MAX_ALARMS]).await.unwrap();
    let tea = json!({"seconds": 600, "label": "tea"});
    for (seconds, tool, arguments, answer) in [
        (0, "set_timer", tea.clone(), "200 timers and reminders are set"),
        (120, "set_timer", tea, "Your tea timer is set"),
        (120, "timer_status", json!({}), "Your tea timer has 10 minutes left. Your old timer was"),
        (120, "pause_timer", json!({}), "Paused your tea timer."),
        (120, "cancel_timer", json!({}), "Cancelled your tea timer."),
        (120, "cancel_timer", json!({"all": true}), "Cancelled all 199."),
    ] {
        let said = say(&alarms, seconds, tool, arguments).await;
        assert!(said.contains(answer), "{said}");
    }
}

#[tokio::test]
async fn pausing_stops_the_clock_and_nothing_is_cancelled_on_a_guess() {
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    say(&alarms, 0, "set_timer", json!({"seconds": 600, "label": "Eggs timer"})).await;
    say(&alarms, 0, "set_timer", json!({"seconds": 300})).await;
    say(&alarms, 0, "set_reminder", json!({"seconds": 5000, "text": "call Åsa."})).await;
    for (seconds, tool, arguments, answer) in [
        (
            1,
            "cancel_timer",
            json!({}),
            "Say it again with its name: the 5 minute timer, or the Eggs timer.",
        ),
        (1, "cancel_timer", json!({"label": "tea"}), "There is no timer or reminder called tea."),
        (1, "cancel_timer", json!({"label": "5 minutes"}), "Cancelled your 5 minute timer."),
        (60, "pause_timer", json!({}), "Paused your Eggs timer."),
        (
            900,
            "timer_status",
            json!({"label": "egg"}),
            "Your Eggs timer is paused with 9 minutes left.",
        ),
        (900, "resume_timer", json!({}), "Resumed your Eggs timer."),
        (
            930,
            "timer_status",
            json!({"label": "timers"}),
            "Your Eggs timer has 8 minutes and 30 seconds left.",
        ),
        (930, "cancel_timer", json!({"all": true}), "Cancelled your Eggs timer."),
    ] {
        assert_eq!(say(&alarms, seconds, tool, arguments).await, answer);
    }
    assert_eq!(rung(&alarms, 5000, true).await, ["Here is your reminder: call Åsa."]);
}

#[tokio::test]
async fn a_reminder_is_for_the_next_such_time_on_the_callers_clock() {
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    for (time, day, answer) in [
        ("9:00", "Sunday", "on Sunday, March 10, at 9:00 AM"),
        ("18:30", "", "today at 6:30 PM"),
        ("17:30", "", "tomorrow at 5:30 PM"),
        ("17:30", "friday", "on Friday, March 15, at 5:30 PM"),
        ("17:30", "today", "already passed"),
        ("17:30", "2029-01-01", "already passed"),
        ("17:30", "someday", "which day"),
        ("25:00", "", "the time"),
    ] {
        let said =
            say(&alarms, 0, "set_reminder", json!({"text": "x", "at": time, "day": day})).await;
        assert!(said.contains(answer), "{said}");
    }
    // Sunday at nine is 38 hours away, not 39.
    assert_eq!(rung(&alarms, 38 * 3600 - 1, true).await.len(), 2);
    assert_eq!(rung(&alarms, 38 * 3600, true).await, ["Here is your reminder: x."]);
}

#[test]
fn timer_requests() {
    World::new().check(
        "Set a timer for 30 seconds. | start a thirty-second timer | Timer for half a minute => set_timer 30
        Set a timer for 1 and a half hours | set a timer for an hour and a half => set_timer 5400
        set timer for 1h30m | set a timer for 1½ hours | set a timer for 1.5 hours => set_timer 5400
        create a timer for one hour and thirty minutes | set a timer for one hour thirty => set_timer 5400
        set a timer for forty five minutes | set a timer for three quarters of an hour => set_timer 2700
        Set a timer for a hundred and twenty seconds | set a timer for a couple of minutes => set_timer 120
        set a timer for two point five minutes | Set a timer for 2 minutes, 30 seconds. => set_timer 150
        Set a pasta timer for 8 minutes | set an 8 minute timer for the pasta => set_timer pasta 480
        set a timer called pasta for eight minutes | Pasta timer, eight minutes. => set_timer pasta 480
        Set a timer for 0 seconds => say…
        Add five minutes to the timer => unable…
        Cancel all timers. | stop all of my timers => cancel_timer true
        Cancel the timer | Stop my timer. | turn off the timer => cancel_timer
        Cancel the pasta timer | cancel the timer for the pasta => cancel_timer pasta
        Cancel the five minute timer => cancel_timer 5 minute
        Pause timer. => pause_timer
        Resume the timer | unpause my timer => resume_timer
        Timer status. | status of my timers | How much time is left on the timer? => timer_status
        How long is left on the tea timer? => timer_status tea",
    );
}

#[test]
fn reminder_requests() {
    World::new().check(
        "Remind me in 10 minutes to call Zoë. | Remind me to call Zoë in ten minutes => set_reminder 600 call Zoë
        In ten minutes, remind me to call Zoë | set a reminder for 10 minutes to call Zoë => set_reminder 600 call Zoë
        Remind me at 5:30 p.m. to leave | remind me to leave at half past five in the afternoon => set_reminder 17:30 leave
        Remind me to leave at 17.30 | remind me this evening at five thirty to leave => set_reminder 17:30 leave
        Remind me tomorrow at 9am to vote | remind me tomorrow to vote at nine A.M. => set_reminder 09:00 tomorrow vote
        Remind me to pay rent on March 3rd at noon => set_reminder 12:00 2027-03-03 pay rent
        Remind me on the twenty second of June at 12 AM to look up => set_reminder 00:00 2026-06-22 look up
        Remind me at a quarter to one pm to eat => set_reminder 12:45 eat
        Remind me in an hour to say thank you => set_reminder 3600 say thank you
        Remind me at 4 pm that the match is at 5 => set_reminder 16:00 the match is at 5
        Wake me up at seven oh five | set an alarm for 7:05 am => set_reminder 07:05 Your alarm
        Remind me to stretch every day at 3 pm | remind me to pay next week at 3 pm => unable…
        Cancel the reminder to call Zoë => cancel_timer reminder call Zoë
        What reminders do I have? => timer_status reminder",
    );
}

#[tokio::test]
async fn a_limit_is_named_as_a_person_would() {
    let home = tempfile::tempdir().unwrap();
    let bench = Bench::new(open(home.path()).tools(), |_, _| ()).await;
    let far = bench.assess("set_reminder", json!({"text": "call Sam", "seconds": 367 * 86_400}));
    assert_eq!(far.unwrap_err().spoken(Default::default()), "The time has to be at most 366 days.");
    let past = json!({"text": "x", "at": "9:00", "day": "2020-01-01"});
    let said = bench.say("set_reminder", past).await;
    assert_eq!(said, "I could not, because that time has already passed.");
}

#[test]
fn calls_are_put_in_words() {
    let home = tempfile::tempdir().unwrap();
    let armed = Armed::of(open(home.path()).tools(), Vec::new());
    let action = |name, arguments| {
        armed.assess(&ToolCall::new(name, arguments), Language::ENGLISH).unwrap().spoken_action
    };
    let set = action("set_timer", json!({"seconds": 240, "label": "tea"}));
    assert_eq!(set, "set the tea timer for 4 minutes");
    assert_eq!(action("cancel_timer", json!({"all": true})), "cancel all timers");
}
