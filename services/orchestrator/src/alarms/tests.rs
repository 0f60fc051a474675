use std::{cell::RefCell, path::Path};

use antiphon_tools::Caller;
use serde_json::json;

use super::*;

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
    let heard = RefCell::new(Vec::new());
    let announce = |_, text, _| {
        heard.borrow_mut().extend(anyone_there.then_some(text));
        std::future::ready(anyone_there)
    };
    while alarms.ring(at(seconds), &announce).await.unwrap().is_zero() {}
    heard.into_inner()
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
