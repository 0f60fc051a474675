//! From English words to what is said back. It is 6 PM on Friday, March 8.

use super::converse;

#[tokio::test]
async fn a_timer_is_found_by_its_length_and_never_by_a_part_of_it() {
    let script = "Set a timer for 1 hour and 10 minutes => Timer set for 1 hour and 10 minutes.
        Cancel the 10 minute timer => There is no 10 minute timer.
        Set a timer for 90 minutes => Timer set…
        Set a timer for half an hour => Timer set…
        Set a rice timer for 30 minutes => Your rice timer is set for 30 minutes.
        Cancel the 90 minute timer => Cancelled your 1 hour 30 minute timer.
        Cancel the half hour timer => Cancelled your 30 minute timer.
        Cancel the half hour timer => Cancelled your rice timer.
        +4200 => Your 1 hour 10 minute timer is done.";
    converse("en", script).await;
}

#[tokio::test]
async fn a_timer_is_found_by_its_whole_name_or_its_order() {
    let script = "Set a green tea timer for 2 minutes => Your green tea…
        Set a tea timer for 4 minutes => Your tea…
        Remind me in an hour to buy coffee => I will remind you in 1 hour: buy coffee.
        Cancel the coffee timer => There is no coffee timer.
        Cancel the tea timer => Cancelled your tea timer.
        Start a timer for 1 hour => Timer set…
        +60
        Start another timer for 1 hour => Timer set…
        Cancel the 1 hour timer => Which one: the first 1 hour timer, or the second 1 hour timer?
        Pause the second 1 hour timer => Paused your 1 hour timer.
        Cancel the first timer => Cancelled your green tea timer.
        Timer status => Your 1 hour timer has 59 minutes left. Your 1 hour timer is paused with 1 hour left.
        Cancel the third timer => There is no such timer.
        Cancel the last timer => Cancelled your 1 hour timer.
        Resume the timer => There is no paused timer.
        How long is left on the timer? => Your 1 hour timer has 59 minutes left.";
    converse("en", script).await;
}

#[tokio::test]
async fn a_timer_is_found_by_its_room() {
    let script = "@Kitchen
        Set a timer for 5 minutes => Timer set…
        @Office
        Set a timer for 6 minutes => Timer set…
        Pause the timer => Paused your 6 minute timer.
        Pause the kitchen timer => Paused your 5 minute timer.
        Cancel the timer in the bedroom => There is no timer in the Bedroom.
        Cancel all timers in the kitchen => Cancelled your 5 minute timer.";
    converse("en", script).await;
}

#[tokio::test]
async fn cooking_goes_on_from_the_last_request() {
    let script = "Set a pasta timer for twelve minutes => Your pasta timer is set for 12 minutes.
        Set another one for the sauce, twenty minutes => Your sauce timer is set for 20 minutes.
        Actually, make it fifteen minutes => Your sauce timer is now set for 15 minutes.
        +120
        How long on the pasta? => Your pasta timer has 10 minutes left.
        Add two minutes to the pasta timer => Added 2 minutes to your pasta timer. It has 12 minutes left.
        Pause it => Paused your pasta timer.
        Take a minute off => Took 1 minute off your pasta timer. It has 11 minutes left.
        Resume it => Resumed your pasta timer.
        Take an hour off the sauce timer => Your sauce timer has only 13 minutes left.
        Add 366 days to the sauce timer => A timer can run for 366 days at most.
        Restart the 12 minute timer => Restarted your pasta timer. It has 12 minutes left.
        And one for the eggs => ask For how long?
        Six minutes => Your eggs timer is set for 6 minutes.
        Cancel it => Cancelled your eggs timer.
        +720 => Your pasta timer is done.
        +60 => Your sauce timer is done.";
    converse("en", script).await;
}

#[tokio::test]
async fn an_alarm_can_be_asked_about_and_picked() {
    let script = "Remind me tomorrow at noon to test the smoke alarm => I will remind you tomorrow at 12:00 PM: test the smoke alarm.
        Cancel my alarm => There is no alarm.
        Are any alarms set? => There is no alarm.
        Set alarm for one PM => Your alarm is set for tomorrow at 1:00 PM.
        When is my alarm? => Your alarm is set for tomorrow at 1:00 PM.
        Wake me at 6 => Your alarm is set for tomorrow at 6:00 AM.
        And another one for 6:30 am => Your alarm is set for tomorrow at 6:30 AM.
        Set an alarm for Monday at 7 pm => Your alarm is set for Monday, March 11, at 7:00 PM.
        When is my next alarm? => Your alarm is set for tomorrow at 6:00 AM.
        Cancel the 6 am alarm => Cancelled your 6:00 AM alarm.
        Cancel my alarm for tomorrow => Which one: the 1:00 PM alarm, or the 6:30 AM alarm?
        Cancel tomorrow morning's alarm => Cancelled your 6:30 AM alarm.
        What alarms do I have? => Your alarm is set for tomorrow at 1:00 PM. Your alarm is set for Monday…
        Cancel the 7 o'clock alarm => Cancelled your 7:00 PM alarm.
        Cancel all timers => There is no timer.
        Cancel all alarms => Cancelled your 1:00 PM alarm.
        What reminders do I have? => Your reminder “test the smoke alarm” is due tomorrow at 12:00 PM.
        Cancel the smoke alarm reminder => Cancelled your reminder “test the smoke alarm”.
        Set an alarm for tonight at 9:30 => Your alarm is set for today at 9:30 PM.
        +12600 => This is your 9:30 PM alarm.";
    converse("en", script).await;
}

#[tokio::test]
async fn which_one_is_answered_by_an_order_a_name_a_length_or_a_time() {
    let script = "Set a green tea timer for 2 minutes => Your green tea…
        Set a black tea timer for 4 minutes => Your black tea…
        Set a timer for 5 minutes for the mac and cheese => Your mac and cheese timer is set for 5 minutes.
        Pause the tea timer => Which one: the green tea timer, or the black tea timer?
        Green => Paused your green tea timer.
        Pause the timer => Which one: the black tea timer, or the mac and cheese timer?
        The second one => Paused your mac and cheese timer.
        The first one => chat
        Add a minute to the timer => Which one…
        The 4 minute one => Added 1 minute to your black tea timer…
        Cancel the timer => Which one…
        Tell me a joke => chat
        Cancel the timer => Which one…
        Thanks => chat
        Cancel the timer => Which one…
        No => say Okay.
        Cancel the timer => Which one…
        The black tea timer, please => Cancelled your black tea timer.
        Cancel the timer => Which one…
        Mac and cheese => Cancelled your mac and cheese timer.
        Set a timer for 1 hour => Timer set…
        Set another timer for 1 hour => Timer set…
        Cancel the 1 hour timer => Which one…
        The second => Cancelled your 1 hour timer.
        Cancel the timer => Which one…
        Both => Cancelled all 2.
        Wake me at 6 => Your alarm…
        Set an alarm for 7 pm => Your alarm…
        Cancel my alarm => Which one…
        The 7 pm one => Cancelled your 7:00 PM alarm.";
    converse("en", script).await;
}

#[tokio::test]
async fn which_one_is_answered_in_each_language() {
    for (code, set, cancel, second, cancelled) in [
        (
            "de",
            "Timer für N Minuten",
            "Timer abbrechen",
            "Den zweiten",
            "Dein Timer für 6 Minuten ist gelöscht.",
        ),
        (
            "fr",
            "Minuteur de N minutes",
            "Annule le minuteur",
            "Le deuxième",
            "Ton minuteur de 6 minutes est annulé.",
        ),
        (
            "es",
            "Temporizador de N minutos",
            "Cancela el temporizador",
            "El segundo",
            "He cancelado tu temporizador de 6 minutos.",
        ),
        (
            "nl",
            "Timer voor N minuten",
            "Annuleer de timer",
            "De tweede",
            "Je timer van 6 minuten is geannuleerd.",
        ),
        (
            "pt",
            "Temporizador de N minutos",
            "Cancela o temporizador",
            "O segundo",
            "Cancelei o temporizador de 6 minutos.",
        ),
    ] {
        let [five, six] = ["5", "6"].map(|minutes| set.replace('N', minutes));
        let script = format!("{five} => …\n{six} => …\n{cancel} => …\n{second} => {cancelled}");
        converse(code, &script).await;
    }
}

#[tokio::test]
async fn a_reminder_may_go_on_after_its_time() {
    let script = "Remind me to call Sam at 7 pm and wish him luck => I will remind you today at 7:00 PM: call Sam and wish him luck.
        Remind me to check the oven in ten minutes and baste the bird => I will remind you in 10 minutes: check the oven and baste the bird.
        Remind me to book a table for 7 pm and tell Sam => ask When?
        Remind me to call Sam at 7 pm and at 8 pm => ask When?";
    converse("en", script).await;
}
