//! What English words come to. The world's today is Monday, June 15, 2026.

use antiphon_tools::Entity;

use crate::tests::world::World;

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
        Add five minutes to the timer | extend the timer by 5 minutes => change_timer 300
        Take a minute off the tea timer => change_timer -60 tea
        Restart the timer | reset my timer => change_timer true
        Count down from 10 seconds | time ten seconds | set a second timer for ten seconds => set_timer 10
        Set a timer for 4 => doubt set_timer 240
        Set a second timer | start a new timer => ask For how long?
        Sam wants a pasta timer for five minutes => chat
        Cancel all timers. | stop all of my timers => cancel_timer true
        Cancel the timer | Stop my timer. | turn off the timer => cancel_timer
        Cancel the pasta timer | cancel the timer for the pasta => cancel_timer timer pasta
        Cancel the five minute timer => cancel_timer 300
        Pause timer. => pause_timer
        Resume the timer | unpause my timer => resume_timer
        Timer status. | status of my timers | How much time is left on the timer? => timer_status timer
        How long is left on the tea timer? => timer_status timer tea",
    );
}

#[test]
fn reminder_requests() {
    World::new().check(
        "Remind me in 10 minutes to call Zoë. | Remind me to call Zoë in ten minutes => set_reminder 600 call Zoë
        In ten minutes, remind me to call Zoë | set a reminder for 10 minutes to call Zoë => set_reminder 600 call Zoë
        Remind me at 5:30 p.m. to leave | remind me to leave at half past five in the afternoon => set_reminder 17:30 leave
        Remind me to leave at 17.30 => set_reminder 17:30 leave
        Remind me this evening at five thirty to leave => set_reminder 17:30 today leave
        Remind me tomorrow at 9am to vote | remind me tomorrow to vote at nine A.M. => set_reminder 09:00 tomorrow vote
        Remind me to pay rent on March 3rd at noon => set_reminder 12:00 2027-03-03 pay rent
        Remind me on the twenty second of June at 12 AM to look up => set_reminder 00:00 2026-06-22 look up
        Remind me at a quarter to one pm to eat => set_reminder 12:45 eat
        Remind me in an hour to say thank you => set_reminder 3600 say thank you
        Remind me at 4 pm that the match is at 5 => set_reminder 16:00 the match is at 5
        Wake me up at seven oh five | set an alarm for 7:05 am => set_reminder true 07:05
        Cancel the reminder to call Zoë => cancel_timer reminder call Zoë
        What reminders do I have? => timer_status reminder",
    );
}

#[test]
fn other_wordings_reach_a_timer_and_talk_does_not() {
    let world = World::new();
    world.check(
        "Is the pasta timer done? | How's the pasta timer doing? | How long until the pasta is done? => timer_status timer pasta
        Add 2 minutes to the pasta | put two more minutes on the pasta timer => change_timer 120 pasta
        Set a timer for 5 minutes / add five more minutes => change_timer 300 last
        Set a timer for 5 minutes / No, make it ten | set a timer for 5 minutes / no, ten minutes => change_timer last 600
        Set a timer for 30 seconds / make it 45 => change_timer last 45
        What alarms do I have? / Cancel the second one => cancel_timer alarm second
        What are my reminders? | List all my reminders => timer_status reminder
        What is an alarm? | What is a reminder? | Did you cancel the timer? | How much longer? => chat",
    );
    for text in ["What is left on the shopping list?", "How long on the coffee maker?"] {
        assert!(!world.hear(text).contains("timer_status"), "{text}");
    }
}

#[test]
fn a_day_in_the_errand_is_not_the_reminders() {
    World::new().check(
        "Remind me tonight at 8 to iron a shirt for Monday => set_reminder 20:00 today iron a shirt for Monday
        Remind me at 6 pm to pack for tomorrow => set_reminder 18:00 pack for tomorrow
        Remind me at 7 pm to book a table for Friday => set_reminder 19:00 book a table for Friday
        Remind me at 7 pm to plan for next week => set_reminder 19:00 plan for next week
        Remind me at 7 pm that the bins go out tomorrow => set_reminder 19:00 the bins go out tomorrow
        Remind me at 7 pm to pack for the day after tomorrow => set_reminder 19:00 pack for the day after tomorrow
        Remind me at 9 pm to say good night | remind me to say good night at 9 pm => set_reminder 21:00 say good night
        Remind me at 9 am to call Sam tomorrow | set a reminder to call Sam for tomorrow at 9 am => set_reminder 09:00 tomorrow call Sam
        Remind me to book a table for Friday at 7 pm | remind me that the match is at 5 => ask When?
        Remind me to turn the heating on tomorrow at 5 pm => set_reminder 17:00 tomorrow turn the heating on
        Remind me at 5 pm not to eat | remind me not to eat at 5 pm => set_reminder 17:00 not to eat
        Remind me to book a table for Friday / at noon => set_reminder 12:00 book a table for Friday
        Remind me at 5 pm to call Sam tomorrow about the car => ask On which day?
        Remind me at 5 pm to call Sam tomorrow about the car / tomorrow => set_reminder 17:00 tomorrow call Sam tomorrow about the car",
    );
}

#[test]
fn a_time_falls_on_the_day_that_was_meant() {
    World::new().check(
        "Remind me tomorrow night at 1 to look up => set_reminder 01:00 2026-06-17 look up
        Remind me on Friday night at midnight to look up => set_reminder 00:00 saturday look up
        Remind me tonight at 1 to look up => set_reminder 01:00 look up
        Remind me next Monday at 5 pm to call Sam => set_reminder 17:00 2026-06-22 call Sam
        Remind me on Monday at 5 pm to call Sam => set_reminder 17:00 monday call Sam
        Remind me at 07:30 pm to call Sam => set_reminder 19:30 call Sam
        Remind me on February 30th at noon to call Sam => say There is no such date.",
    );
}

#[test]
fn an_alarm_takes_its_time_in_any_order() {
    World::new().check(
        "Set an alarm for tonight at 9:30 | set an alarm for 9:30 tonight => set_reminder true 21:30 today
        Set an alarm for this evening at 6 | set an alarm at 6 for tonight => set_reminder true 18:00 today
        Set an alarm for tomorrow morning at 7 | set a 7 am alarm for tomorrow => set_reminder true 07:00 tomorrow
        Wake me tomorrow at 7 | tomorrow wake me up at 7 | set an alarm for tomorrow for 7 am => set_reminder true 07:00 tomorrow
        Set alarm for one PM => set_reminder true 13:00
        Set an alarm for 20 minutes | wake me in twenty minutes => set_reminder true 1200
        Set an alarm for 6 am called gym => set_reminder true 06:00 gym
        Set an alarm for 7 | wake me at 12 => ask Is that AM or PM?
        Set an alarm for 7 / 7:30 pm => set_reminder true 19:30
        Set an alarm for 19:00 in the morning / 7 am => set_reminder true 07:00
        Set a reminder / call Sam at 5 pm => set_reminder 17:00 call Sam",
    );
}

#[test]
fn the_alarm_is_left_to_a_house_that_has_one() {
    let mut world = World::new();
    world.check("Is the alarm set? => timer_status alarm\nSet the alarm => ask When?");
    world.house.push(Entity { id: "alarm_control_panel.home".into(), ..Entity::default() });
    world.check(
        "Is my alarm set? => timer_status alarm\nSet the alarm for 7 am => set_reminder true 07:00",
    );
    assert_ne!(world.hear("Is the alarm set?"), "timer_status alarm");
    assert_ne!(world.hear("Turn off the alarm"), "cancel_timer alarm");
}
