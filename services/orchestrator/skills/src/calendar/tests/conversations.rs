use antiphon_tools::{Risk, Tool, ToolCall};
use serde_json::{Value, json};

use super::{ADD, Home, READ, REMOVE, calendar, fake_with, parts};

const EDITABLE: u8 = 7;

fn family() -> [Value; 2] {
    [calendar("Family", EDITABLE), calendar("Secret", EDITABLE)]
}

#[tokio::test]
async fn each_conversation_goes_as_it_is_written() {
    for (heading, script) in parts("conversations.txt") {
        let (code, topic) = heading.split_once(": ").unwrap();
        let calendars = match topic.starts_with("several") {
            true => {
                vec![calendar("Family", EDITABLE), calendar("Work", 3), calendar("Holidays", 0)]
            }
            false => family().to_vec(),
        };
        let fake = fake_with(&calendars).await;
        Home::on(&fake, |_| ()).await.converse(code, &script).await;
    }
}

#[tokio::test]
async fn a_speaker_in_another_zone_gets_their_own_days_and_hours() {
    let fake = fake_with(&family()).await;
    let mut home = Home::on(&fake, |_| ()).await;
    home.caller.time_zone = Some("Asia/Tokyo".into());
    let script = "What's on on Wednesday? => On Wednesday, March 6 you have Dentist at 12:30 AM and Budget review at 4:30 AM.
        What's on on Thursday? => On Thursday, March 7 you have Mia's birthday all day and Yoga at 8:00 AM.
        What's on on Friday? => There is nothing in your calendar on Friday, March 8.
        Schedule training every Tuesday at 7 am => Added Training to the Family calendar, tomorrow from 7:00 AM to 8:00 AM, repeating every Tuesday.
        Add a meeting on the first Tuesday of every month at 7 am => I can't repeat it like that…
        Add Kai's birthday on March 9 => Added Kai's birthday to the Family calendar, all day on Saturday, March 9.";
    home.converse("en", script).await;
    let training = json!({"summary": "Training", "dtstart": "2030-03-04T22:00:00Z", "dtend": "2030-03-04T23:00:00Z", "rrule": "FREQ=WEEKLY;BYDAY=MO"});
    let birthday =
        json!({"summary": "Kai's birthday", "dtstart": "2030-03-09", "dtend": "2030-03-10"});
    let calls = fake.get("calls").await;
    assert_eq!([&calls[0]["data"], &calls[1]["data"]], [&training, &birthday]);
}

#[tokio::test]
async fn reminders_are_told_with_a_day_and_stand_in_for_a_calendar() {
    let home = Home::of(Default::default(), Box::new(()));
    let script = "What's on tomorrow? => No calendar is connected. You have no reminders tomorrow.
        Add the vet to my calendar on March 5, 2099 at 4 pm => Shall I set a reminder for Vet on Thursday, March 5, at 4:00 PM, since no calendar is connected?
        YES => …
        What's on March 5, 2099? => No calendar is connected. You have a reminder on Thursday, March 5: Vet at 4:00 PM.";
    home.converse("en", script).await;

    let fake = fake_with(&family()).await;
    let home = Home { store: home.store.clone(), ..Home::on(&fake, |_| ()).await };
    let script = "What's on March 5, 2099? => There is nothing in your calendar on Thursday, March 5. You have a reminder: Vet at 4:00 PM.";
    home.converse("en", script).await;
}

#[tokio::test]
async fn what_is_not_exposed_or_allowed_is_refused_with_the_fix() {
    let fake = fake_with(&[calendar("Secret", EDITABLE)]).await;
    let script = "What's on tomorrow? => Home Assistant has not exposed a calendar to me. You can do that in its Settings, under Voice assistants. You have no reminders tomorrow.
        Add a meeting tomorrow at 4 => Home Assistant has not exposed a calendar to me.…
        Clear my calendar => Home Assistant has not exposed a calendar to me.…";
    Home::on(&fake, |_| ()).await.converse("en", script).await;

    fake.put("things", json!(family())).await;
    let home = Home::on(&fake, |it| it.services = Some(vec!["light.*".into()])).await;
    let script = "What's my next event? => Lunch with Sam…
        Add a meeting tomorrow at 4 => I'm not allowed…
        Cancel my next event => I'm not allowed…";
    home.converse("en", script).await;
    assert_eq!(fake.get("calls").await, json!([]));

    let home = Home::on(&fake, |it| it.guarded = vec!["calendar.family".into()]).await;
    let risks = [READ, ADD, REMOVE].map(|name| home.tool(name).risk(&json!({})));
    assert_eq!(risks, [Risk::Safe, Risk::High, Risk::High]);
}

#[tokio::test]
async fn a_calendar_that_fails_is_owned_up_to() {
    let mut broken = calendar("Work", 0);
    broken["state"] = "unavailable".into();
    let fake = fake_with(&[calendar("Family", EDITABLE), broken]).await;
    let script = "What's on on Friday? => There is nothing in your calendar on Friday, March 8. I couldn't read Work, so there may be more.
        What's on my work calendar? => Home Assistant had an error.";
    Home::on(&fake, |_| ()).await.converse("en", script).await;
}

#[tokio::test]
async fn a_removal_that_fails_midway_says_how_far_it_got() {
    let fake = fake_with(&family()).await;
    let home = Home::on(&fake, |_| ()).await;
    let call = ToolCall::new(REMOVE, json!({"when": "tomorrow", "which": "all"}));
    let agreed = home.run(&call, &home.caller).await.question.map(|it| it.subject);
    home.converse("en", "Cancel the budget review => Shall I…\nYES => Removed…").await;
    let outcome = home.run(&call, &antiphon_tools::Caller { agreed, ..home.caller.clone() }).await;
    assert!(outcome.failed);
    assert_eq!(
        outcome.spoken.unwrap(),
        "I removed only 1 of the 2. Home Assistant refused the request."
    );
}

#[tokio::test]
async fn of_ten_thousand_events_few_are_said_and_none_is_removed_unnamed() {
    let fake = fake_with(&family()).await;
    let first: jiff::Timestamp = "2030-03-05T05:00:00Z".parse().unwrap();
    let events = (0..10_000).map(|n| {
        let [start, end] = [0, 20].map(|minutes| (first + jiff::SignedDuration::from_mins(n * 30 + minutes)).to_string());
        json!({"summary": format!("Slot {n}"), "start": {"dateTime": start}, "end": {"dateTime": end}, "uid": n.to_string()})
    });
    fake.put("events", json!({"calendar.family": Vec::from_iter(events)})).await;
    let home = Home::on(&fake, |_| ()).await;
    let script = "What's on tomorrow? => Tomorrow you have 48 events: Slot 0 at 12:00 AM, Slot 1 at 12:30 AM, Slot 2 at 1:00 AM, Slot 3 at 1:30 AM, Slot 4 at 2:00 AM, Slot 5 at 2:30 AM and 42 more.
        Clear my calendar => That is 10000 events, and I remove at most 50 at once. Please name a shorter time.";
    home.converse("en", script).await;
    let outcome = home.run(&ToolCall::new(READ, json!({"when": "this month"})), &home.caller).await;
    assert_eq!(outcome.card.unwrap()["events"].as_array().unwrap().len(), 20);
}
