//! What leans on the request before, and timers that go by a label alone. Model-written.

use super::converse;
use crate::tests::world::World;

/// Each utterance comes straight after `before`.
fn after(before: &str, table: &str) {
    let line = |line: &str| {
        format!("{before} / {}\n", line.trim().replace(" | ", &format!(" | {before} / ")))
    };
    World::new().check(&String::from_iter(table.lines().map(line)));
}

#[test]
fn one_of_the_reminders_is_not_a_thing_in_the_house() {
    after(
        "What are my reminders?",
        "Drop the office one | Bin the office one, that's sorted | Oh, get rid of the office one because I went | I don't need the office one any more | I've been, so scrap the office one => cancel_timer reminder office
        Lose the one about the kitchen => cancel_timer reminder the kitchen
        Scrap the office one, I'm not going tomorrow => doubt cancel_timer reminder office
        Shift the bedroom one to 4 pm | make the bedroom one 4 pm instead => move_alarm reminder bedroom 16:00
        Push the second one back an hour => move_alarm 3600 reminder second
        Move the bin one to 4 pm => move_alarm reminder bin 16:00
        Move the drop off one to 4 pm => move_alarm reminder drop off 16:00
        The bin one | The bin reminder => chat
        Switch the vet one off => cancel_timer reminder vet true
        Postpone the vet one / Friday => move_alarm reminder vet friday
        When's the vet one? | What about the vet one? => timer_status reminder vet
        Delete them all | get rid of both of them => cancel_timer true reminder
        Add one for 5 pm to ring the vet => set_reminder 17:00 ring the vet
        Don't drop the office one => say All right, I've changed nothing.
        What time is it? => get_time
        Turn off the bed light | Turn off that bed light => home_control…",
    );
    after(
        "What reminders do I have tomorrow?",
        "Ditch the first one => cancel_timer tomorrow reminder first",
    );
}

#[test]
fn an_alarm_that_was_asked_about_is_moved_or_joined_by_another() {
    after(
        "Is there an alarm for tomorrow?",
        "Argh, push it back twenty minutes | put it back by twenty minutes, I'm shattered | Can you knock it back twenty minutes? | push it back / twenty minutes => move_alarm 1200 tomorrow alarm
        Hmm, bring it forward a quarter of an hour | move it up fifteen minutes | bring that forward / fifteen minutes => move_alarm -900 tomorrow alarm
        Turn it off | switch it off for tomorrow => cancel_timer tomorrow alarm true
        Get rid of it => cancel_timer tomorrow alarm
        Cancel the 6 am one => cancel_timer 06:00 alarm
        Okay, give me one for ten to seven tomorrow morning | set one for 6:50 am tomorrow | Put one on for tomorrow at 6:50 am then | I need one at 6:50 tomorrow morning => set_reminder true 06:50 tomorrow
        Set one => ask When?
        Make one for 8 am on Friday => set_reminder true 08:00 friday
        Move it to one pm => move_alarm tomorrow alarm 13:00",
    );
}

#[test]
fn a_timer_is_pointed_at() {
    after(
        "What timers are running?",
        "Pause the rice one | hold the rice one a second => pause_timer rice
        Stop the rice one | drop the rice one, it's cooked => cancel_timer timer rice
        Add two minutes to the rice one => change_timer 120 rice
        How long's left on the rice one? | What about the rice one? => timer_status timer rice
        Cancel the ten minute one => cancel_timer 600
        Set one for ten minutes => set_timer 600",
    );
    after(
        "Set a timer for an hour",
        "Another ten minutes | and ten minutes. | stick another ten on it => change_timer 600 last\nCancel that => cancel_timer last",
    );
    after(
        "Pause the piano timer",
        "Carry on | okay, keep going | start it again | Right, set it going again | I'm back, carry on with it => resume_timer piano
        Get rid of it => cancel_timer piano",
    );
    World::new().check(
        "Carry on with the piano timer | start the piano timer up again | get my piano timer going again | put the piano timer back on => resume_timer piano
        Give us forty minutes for piano practice => set_timer piano practice 2400
        Time the eggs for six minutes | give the eggs six minutes | stick a timer on for the eggs, six minutes => set_timer eggs 360
        Tell me when ten minutes is up | put ten minutes on the clock => set_timer 600
        Give the eggs another two minutes => change_timer 120 eggs",
    );
}

#[test]
fn a_timer_goes_by_what_is_said_around_it() {
    World::new().check(
        "The rice takes twelve minutes, could you time that? | My rice needs 12 minutes so set a timer | The rice has to simmer for twelve minutes, time it => set_timer rice 720
        The rice takes twelve minutes | The rice is done => chat
        The rice is done, so cancel that timer | The rice is done, you can forget that timer | The rice is done, forget that timer | The rice's ready, you can scrap its timer | I've taken the rice out, stop that timer => cancel_timer timer rice
        Is my time up? | Has our time run out yet? => timer_status timer
        Are my ten minutes up? | Has the ten minutes passed yet? | Has it been ten minutes yet? => timer_status timer 600",
    );
    after(
        "How long is left on the rice?",
        "Give it another half an hour | it needs thirty minutes more | give them half an hour longer => change_timer 1800 rice",
    );
}

#[test]
fn an_alarm_is_given_another_time_instead() {
    after(
        "Is my alarm set?",
        "Can we make it ten to seven in the morning instead? | make that 6:50 am instead => move_alarm alarm 06:50",
    );
}

#[tokio::test]
async fn a_bare_date_is_a_reminders_day_and_waking_may_be_needed() {
    let script = "Remind me to pay the rent on the twelfth at nine in the morning => I will remind you on Tuesday, March 12, at 9:00 AM: pay the rent.
        Remind me to ring Jo at 4 pm on the twenty-first => I will remind you on Thursday, March 21, at 4:00 PM: ring Jo.
        Remind me at 4 pm to ring Al on the twelfth => I will remind you on Tuesday, March 12, at 4:00 PM: ring Al.
        Remind me on the twelfth at 5 pm to ring Di => I will remind you on Tuesday, March 12, at 5:00 PM: ring Di.
        Remind me to meet Bo on the third floor at 4 pm => I will remind you tomorrow at 4:00 PM: meet Bo on the third floor.
        Remind me to book a table for the twelfth at 4 pm => I will remind you tomorrow at 4:00 PM: book a table for the twelfth.
        Remind me to see Ed on the twelfth about the roof at 4 pm => ask On which day?
        Never mind => say…
        On Mondays we need waking up at six => Your alarm is set for every Monday at 6:00 AM…
        Is my alarm set? => Your alarm…
        Could we make it quarter past six instead? => Moved your…";
    converse("en", script).await;
}

#[tokio::test]
async fn a_new_length_and_a_reminder_are_told_as_what_they_are() {
    let script = "Set a timer for 20 minutes => Timer set…
        Make it thirty => Your timer is now set for 30 minutes.
        Remind me every day at 9 am to feed the fish => I will remind you every day at 9:00 AM: feed the fish. The next one is tomorrow at 9:00 AM.
        Remind me tomorrow at noon to tidy the office => I will…
        List my reminders => Your…
        Drop the office one, I've done it => Cancelled your reminder “tidy the office”.";
    converse("en", script).await;
}
