//! Model-written. It is noon on Monday, June 15, 2026.

use antiphon_intents::Kind;

use crate::tests::world::World;

const TOLD: &str = "What is the date in six weeks? >> 6 weeks from today is Monday, July 27, 2026.";

#[test]
fn that_day_is_the_one_that_was_told() {
    World::new().check(&format!(
        "{TOLD} / Put the boiler service in the calendar that day at 9 am => calendar_add Boiler service on July 27 2026 at 9 am
        {TOLD} / Set an alarm for eight that morning => set_reminder true 08:00 2026-07-27
        {TOLD} / Remind me the day before to fill the tank / 5 pm => set_reminder 17:00 2026-07-26 fill the tank
        {TOLD} / Tell me a joke / Remind me that day at 4 pm to pay => set_reminder 16:00 2026-07-27 pay
        {TOLD} / What's in my calendar that weekend? => calendar_read from August 1 2026 to August 2 2026
        {TOLD} / How many sleeps is that? => work_out how many sleeps until July 27 2026
        {TOLD} / What day is it? => get_date
        The fete is on the fourth of July, what day is that? => work_out what day is July 4 2026"
    ));
}

#[test]
fn a_day_that_is_not_known_is_asked_for() {
    World::new().check(
        "Put the boiler service in the calendar that day at 9 am | Set an alarm that day at 9 am => ask On which day?",
    );
}

#[test]
fn an_amount_that_was_told_is_converted() {
    World::new().check(
        "How warm is the office? >> The Desk Sensor is 19 degrees. / What's that in Fahrenheit? => work_out 19 degrees in fahrenheit
        Weather tomorrow >> It will be between minus 2 and 6 degrees. / In Fahrenheit => work_out minus 2 degrees in fahrenheit + work_out 6 degrees in fahrenheit
        How tall is it? >> It is 31 inches by 9. / How many centimetres is that? => work_out 31 inches in centimetres + work_out 9 inches in centimetres
        How tall is it? >> It is 31 inches. / What's that in French? | What's that in Fahrenheit? => chat",
    );
}

#[test]
fn an_errand_is_not_left_as_it() {
    World::new().check(
        "Add passport photos to my to-do list / Remind me about it at 5 pm => set_reminder 17:00 passport photos
        Which bin goes out? / Remind me at 5 pm to put it out => set_reminder 17:00 put the bin out
        Remind me about it at 5 pm => ask What should I remind you of?",
    );
}

#[test]
fn an_event_is_told_in_pieces_and_mended() {
    World { kind: Kind::Calendar, ..World::new() }.check(
        "Put the school fair in the diary, it's on Saturday, two till four => calendar_add School fair on Saturday; two till four
        The garage rang. Eye test, the twenty-third, ten past nine. Calendar please => doubt calendar_add Eye test the twenty-third; ten past nine
        Add yoga to my calendar on Friday at six / Sorry, not Friday, Thursday => calendar_change Yoga Thursday…
        Cancel both | Cheers for all that => chat",
    );
}
