use antiphon_language::Language;
use antiphon_store::Alarm;
use antiphon_tools::{Armed, ToolCall};
use serde_json::json;

use super::{at, open, rung, say};
use crate::{tests::bench::Bench, timers::alarms::MAX_ALARMS};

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
    let old = Alarm { label: "old".into(), due_ms: at(60).as_millisecond(), ..Alarm::default() };
    alarms.store.put_alarms(vec![old; MAX_ALARMS]).await.unwrap();
    let tea = json!({"seconds": 600, "label": "tea"});
    for (seconds, tool, arguments, answer) in [
        (0, "set_timer", tea.clone(), "20000 timers and reminders are set"),
        (3600, "set_timer", tea, "Your tea timer is set"),
        (3600, "timer_status", json!({}), "few. Your tea timer has 10 minutes left. Your old"),
        (3600, "pause_timer", json!({}), "Paused your tea timer."),
        (3600, "cancel_timer", json!({}), "Cancelled your tea timer."),
        (3600, "timer_status", json!({}), "You have 19999 timers"),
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
        (1, "cancel_timer", json!({}), "Which one: the Eggs timer, or the 5 minute timer?"),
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

#[tokio::test]
async fn a_model_may_put_the_kind_in_the_label() {
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    for text in ["test the smoke alarm", "call Zoë", "call Sam"] {
        say(&alarms, 0, "set_reminder", json!({"seconds": 600, "text": text})).await;
    }
    for (tool, arguments, answer) in [
        ("cancel_timer", json!({"label": "alarm"}), "There is no alarm."),
        (
            "cancel_timer",
            json!({"label": "smoke alarm"}),
            "Cancelled your reminder “test the smoke",
        ),
        (
            "cancel_timer",
            json!({"label": "reminder to call Zoë"}),
            "Cancelled your reminder “call Z",
        ),
        ("cancel_timer", json!({"label": "", "all": true}), "There is no timer."),
        ("timer_status", json!({"label": "reminder"}), "Your reminder “call Sam” is due in 10"),
        ("set_reminder", json!({"seconds": 60}), "I could not, because I need to be told what"),
        ("change_timer", json!({"seconds": 5, "add_seconds": 5}), "I need to be told one thing"),
    ] {
        let said = say(&alarms, 0, tool, arguments).await;
        assert!(said.starts_with(answer), "{said}");
    }
}
