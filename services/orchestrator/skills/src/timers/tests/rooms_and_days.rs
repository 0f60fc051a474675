//! A change to one ring leaves the others alone. It starts at 6 PM on a Friday.

use super::converse;

#[tokio::test]
async fn moving_the_ring_that_has_come_spares_tomorrows() {
    let script = "Wake me at 7 every day => Your alarm…
        +46800 => This is your 7:00 AM alarm.
        Move my alarm to 7:30 am today => Moved your 7:00 AM alarm to today at 7:30 AM…
        +1800 => This is your 7:30 AM alarm.
        +81000 => This is your 7:00 AM alarm.";
    converse("en", script).await;
}

#[tokio::test]
async fn skipping_another_day_spares_a_snooze() {
    let script = "Wake me at 7 every day => Your alarm…
        ~46800 => This is your 7:00 AM alarm.
        Snooze => Snoozed…
        Skip my alarm tomorrow => Your 7:00 AM alarm will not ring tomorrow…
        +600 => This is your 7:00 AM alarm.
        +86400
        +82200 => This is your 7:00 AM alarm.";
    converse("en", script).await;
}

#[tokio::test]
async fn a_weekly_reminder_goes_only_after_a_yes_if_its_day_is_named() {
    let script = "Remind me every Tuesday at 7 pm to water the fern => I will…
        Cancel the fern reminder on Tuesday => shall cancel for good…";
    converse("en", script).await;
}

#[tokio::test]
async fn moving_one_ring_of_several_in_a_day_spares_the_rest() {
    let script = "Remind me every two hours to stretch => I will…
        Move the next reminder to 9 pm => Moved…
        +7200
        +3600 => Here is your reminder: stretch.
        +3600 => Here is your reminder: stretch.";
    converse("en", script).await;
}

#[tokio::test]
async fn another_rooms_ring_goes_on() {
    let script = "@Attic
        Set an alarm for 6:01 pm => Your alarm…
        @Office
        Set an alarm for 6:02 pm => Your alarm…
        ~120 => Your 6:01 PM alarm…
        @Attic
        Turn off the alarm => Your 6:01 PM alarm is off.
        Five more minutes => Snoozed your 6:01 PM alarm for 5 minutes.
        +1 => This is your 6:02 PM alarm.";
    converse("en", script).await;
}
