//! What is stored: old databases, great numbers, and edits by id.

use std::path::Path;

use antiphon_language::times::{Repeat, Span};
use antiphon_store::{Alarm, AlarmKind, Refused};
use antiphon_tools::Caller;
use jiff::{
    Timestamp,
    civil::{date, time},
    tz::TimeZone,
};
use serde_json::json;

use super::{at, caller, open, rung, say};
use crate::timers::{AlarmDraft, within};

fn draft(label: &str, hour: i8, repeat: Option<Repeat>) -> AlarmDraft {
    AlarmDraft {
        id: None,
        kind: AlarmKind::Reminder,
        label: label.into(),
        room: String::new(),
        time: time(hour, 0, 0, 0),
        date: None,
        repeat,
        zone: TimeZone::get("America/New_York").unwrap(),
    }
}

#[tokio::test]
async fn what_schema_7_stored_is_listed_moved_and_rings() {
    let home = tempfile::tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../store/src/tests/released");
    let database = home.path().join("antiphon.db");
    std::fs::copy(fixture.join("schema-7.db"), &database).unwrap();
    // That release kept an alarm as a reminder with these words.
    let old = rusqlite::Connection::open(database).unwrap();
    let add =
        "INSERT INTO alarms (name, is_reminder, due_ms, is_paused, conversation_id, device_id)
        SELECT 'Your alarm', 1, due_ms + 60000, 0, conversation_id, device_id
        FROM alarms WHERE is_reminder RETURNING due_ms";
    let due_ms: i64 = old.query_row(add, [], |row| row.get(0)).unwrap();
    drop(old);

    let alarms = open(home.path());
    let now = Timestamp::from_millisecond(due_ms).unwrap().duration_since(at(0)).as_secs() - 660;
    for (tool, arguments, answer) in [
        ("timer_status", json!({"kind": "reminder"}), "Your reminder “call Zoë” is due in 10 min"),
        ("timer_status", json!({"kind": "alarm"}), "Your alarm is set for"),
        ("timer_status", json!({"label": "pasta"}), "Your pasta timer is paused"),
        ("move_alarm", json!({"label": "zoe", "add_seconds": 600}), "Moved your reminder “call Z"),
    ] {
        let said = say(&alarms, now, tool, arguments).await;
        assert!(said.starts_with(answer), "{said}");
    }
    let [alarm] = &rung(&alarms, now + 661, true).await[..] else { panic!("only the alarm rings") };
    assert!(alarm.starts_with("This is your") && alarm.ends_with("alarm."), "{alarm}");
    assert!(rung(&alarms, now + 1190, true).await.is_empty());
    assert_eq!(rung(&alarms, now + 1201, true).await, ["Here is your reminder: call Zoë."]);
}

#[tokio::test]
async fn among_thousands_the_right_one_is_found_and_few_are_said() {
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    let reminder = |label: String, minutes: i64| Alarm {
        label,
        is_reminder: true,
        due_ms: at(minutes * 60).as_millisecond(),
        ..Alarm::default()
    };
    let many = (1..=12_000).map(|n| reminder(format!("feed goat {n}"), n));
    let last = reminder("feed goats".into(), 20_000);
    alarms.store.put_alarms(many.chain([last]).collect()).await.unwrap();
    for (tool, arguments, answer) in [
        (
            "timer_status",
            json!({"kind": "reminder"}),
            "You have 12001 reminders. Here are the next",
        ),
        ("timer_status", json!({"kind": "reminder", "day": "tomorrow"}), "You have 1440 reminders"),
        ("timer_status", json!({"label": "feed"}), "You have at least"),
        (
            "timer_status",
            json!({"kind": "reminder", "order": "last"}),
            "Your reminder “feed goats”",
        ),
        ("cancel_timer", json!({"label": "feed"}), "Which one: the reminder “feed goat 1”, or"),
        (
            "cancel_timer",
            json!({"label": "goat 9000"}),
            "Cancelled your reminder “feed goat 9000”.",
        ),
        ("cancel_timer", json!({"label": "feed goats"}), "Cancelled your reminder “feed goats”."),
        ("set_timer", json!({"seconds": 60}), "Timer set"),
    ] {
        let said = say(&alarms, 0, tool, arguments).await;
        assert!(said.starts_with(answer) && said.len() < 300, "{said}");
    }
    let (page, total) = alarms.page(&[AlarmKind::Reminder], "GOAT 1199", 1, 3).await.unwrap();
    let page = Vec::from_iter(page.iter().map(|alarm| &*alarm.label));
    assert_eq!((page, total), (vec!["feed goat 11990", "feed goat 11991", "feed goat 11992"], 11));
    assert_eq!(alarms.due(at(86_400)).await.unwrap().0.len(), 200);

    let all = json!({"kind": "reminder", "all": true});
    let asked =
        alarms.obey("cancel_timer", &all, &caller(), at(0)).await.unwrap().question.unwrap();
    assert_eq!(asked.action, "cancel all 11999 reminders");
    let agreed = Caller { agreed: Some(asked.subject), ..caller() };
    let done = alarms.obey("cancel_timer", &all, &agreed, at(0)).await.unwrap();
    assert_eq!(done.content, "Cancelled all 11999.");
    assert_eq!(alarms.store.count_alarms().await.unwrap(), 1);
}

#[tokio::test]
async fn an_edit_keeps_skipped_days_and_bad_input_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let (alarms, daily) = (open(home.path()), Some(Repeat::DAILY));
    let changes = alarms.changes();
    let id = alarms.put(draft("pills", 9, daily), at(0)).await.unwrap().id;
    assert!(changes.has_changed().unwrap());
    say(&alarms, 0, "cancel_timer", json!({"label": "pills", "skip": true})).await;
    let renamed = AlarmDraft { id, date: Some(date(2030, 3, 9)), ..draft("vitamins", 9, daily) };
    let renamed = alarms.put(renamed, at(0)).await.unwrap();
    assert_eq!((renamed.id, renamed.due_ms), (id, at(38 * 3600).as_millisecond()));

    let once = alarms.put(draft("tea", 19, None), at(0)).await.unwrap();
    let overdue =
        AlarmDraft { id: once.id, date: Some(date(2030, 3, 8)), ..draft("chai", 19, None) };
    assert_eq!(alarms.put(overdue, at(7200)).await.unwrap().due_ms, once.due_ms);

    for bad in [
        draft(" ", 9, None),
        draft(&"x".repeat(501), 9, None),
        AlarmDraft { id: Some(99), ..draft("x", 9, None) },
        AlarmDraft { date: Some(date(2030, 3, 7)), ..draft("x", 9, None) },
        AlarmDraft { kind: AlarmKind::Timer, ..draft("x", 9, None) },
    ] {
        assert!(alarms.put(bad, at(0)).await.unwrap_err().is::<Refused>());
    }
    assert!(alarms.stop(id.unwrap(), at(0)).await.unwrap_err().is::<Refused>());
    assert!(alarms.snooze(id.unwrap(), None, at(0)).await.unwrap_err().is::<Refused>());
}

#[tokio::test]
async fn an_edit_spares_a_snooze_and_a_new_room_counts_as_a_new_request() {
    let home = tempfile::tempdir().unwrap();
    let (alarms, daily) = (open(home.path()), Some(Repeat::DAILY));
    let set = alarms.put(draft("pills", 19, daily), at(0)).await.unwrap();
    let snoozed = alarms.snooze(set.id.unwrap(), None, at(3600)).await.unwrap();
    let edit = |room: &str, hour| AlarmDraft {
        id: set.id,
        room: room.into(),
        ..draft("vitamins", hour, daily)
    };

    let renamed = alarms.put(edit("", 19), at(3660)).await.unwrap();
    assert_eq!((renamed.due_ms, renamed.is_snoozed), (snoozed.due_ms, true));
    assert_eq!(renamed.asker.asked_ms, at(0).as_millisecond());

    let rehoused = alarms.put(edit("Office", 19), at(3720)).await.unwrap();
    assert_eq!((rehoused.due_ms, rehoused.is_snoozed), (snoozed.due_ms, true));
    assert_eq!(rehoused.asker.asked_ms, at(3720).as_millisecond());

    let moved = alarms.put(edit("Office", 20), at(3780)).await.unwrap();
    assert_eq!((moved.due_ms, moved.is_snoozed), (at(7200).as_millisecond(), false));

    say(&alarms, 3800, "cancel_timer", json!({"label": "vitamins", "skip": true})).await;
    let still_skipped = alarms.put(edit("Office", 21), at(3900)).await.unwrap();
    assert_eq!(still_skipped.due_ms, at(27 * 3600).as_millisecond());
}

#[tokio::test]
async fn a_span_has_the_repeats_that_fall_in_it() {
    let home = tempfile::tempdir().unwrap();
    let alarms = open(home.path());
    let tuesday = date(2030, 3, 12);
    for draft in [
        draft("swim", 8, Some(Repeat::WEEKENDS)),
        draft("pills", 20, Some(Repeat::DAILY)),
        draft("tomorrow only", 9, None),
        AlarmDraft { date: Some(tuesday), ..draft("bins", 7, None) },
    ] {
        alarms.put(draft, at(0)).await.unwrap();
    }
    let span = Span::of_days(tuesday, tuesday, &at(0).to_zoned_datetime(caller().zone())).unwrap();
    for (most, wanted) in [(5, &[(7, "bins"), (20, "pills")][..]), (1, &[(7, "bins")])] {
        let (found, total) = within(&alarms.store, &span, most).await.unwrap();
        let found = Vec::from_iter(found.iter().map(|(at, alarm)| (at.hour(), &*alarm.label)));
        assert_eq!((&found[..], total), (wanted, 2));
    }
}
