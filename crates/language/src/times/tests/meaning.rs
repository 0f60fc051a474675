//! What a sentence means, said on Monday, 4 March 2030, at 10:00.

use jiff::ZonedDateTime;

use super::*;

fn now() -> ZonedDateTime {
    TODAY.at(10, 0, 0, 0).in_tz("Europe/Berlin").unwrap()
}

fn short(at: &ZonedDateTime) -> String {
    at.strftime("%m-%d %H:%M").to_string()
}

fn moment(said: &Utterance, guess: Guess) -> Option<String> {
    Some(match scan(said)?.when.moment(&now(), guess) {
        Ok(Moment { at, repeat: Some(rule), .. }) => format!("{} {rule}", short(&at)),
        Ok(Moment { at, .. }) => short(&at),
        Err(lack) => format!("{lack:?}"),
    })
}

#[test]
fn a_moment_is_read_or_its_lack_is_named() {
    check(include_str!("moments.txt"), |said| moment(said, Guess::Never));
}

#[test]
fn half_of_the_day_is_guessed_as_the_caller_chooses() {
    let guesses = [Guess::Soonest, Guess::Waking, Guess::Daytime];
    check(
        "en: at five => 03-04 17:00, 03-05 05:00, 03-04 17:00
        en: at nine => 03-04 21:00, 03-05 09:00, 03-05 09:00
        en: at two => 03-04 14:00, 03-04 14:00, 03-04 14:00
        en: tomorrow at half six => 03-05 18:30, 03-05 06:30, 03-05 18:30
        en: tomorrow at twelve => 03-05 12:00, 03-05 12:00, 03-05 12:00
        en: today at 7 => 03-04 19:00, 03-04 19:00, 03-04 19:00",
        |said| Some(guesses.map(|guess| moment(said, guess).unwrap()).join(", ")),
    );
}

#[test]
fn a_span_is_read() {
    check(include_str!("spans.txt"), |said| {
        let span = scan(said)?.when.span(&now())?;
        Some(format!("{} to {}", short(&span.start), short(&span.end)))
    });
}

#[test]
fn an_event_has_an_end_or_takes_whole_days() {
    check(
        "en: lunch tomorrow from 12 to 2 | tomorrow at noon for two hours | tomorrow between twelve and two pm => 03-05 12:00 to 03-05 14:00
        en: friday 2 to 4 pm | friday at 2 pm until 4 => 03-08 14:00 to 03-08 16:00
        en: friday from 11 to 1 pm => 03-08 11:00 to 03-08 13:00
        en: party on friday from 9 pm to 2 am | friday night from 9 till 2 => 03-08 21:00 to 03-09 02:00
        en: dentist on friday at 3 => 03-08 15:00
        en: birthday may two | birthday every year on the second of may => 2030-05-02 to 2030-05-02
        en: away from the 3rd to the 5th of May | away for three days from May 3 => 2030-05-03 to 2030-05-05
        en: camping this weekend => 2030-03-09 to 2030-03-10
        en: dentist next week | dentist => Day
        en: dentist tomorrow morning => Time
        en: dentist yesterday => Past",
        |said| {
            Some(match scan(said)?.when.event(&now()) {
                Ok(Event::Timed { start, end: None }) => short(&start),
                Ok(Event::Timed { start, end: Some(end) }) => {
                    format!("{} to {}", short(&start), short(&end))
                }
                Ok(Event::AllDay { first, last }) => format!("{first} to {last}"),
                Err(lack) => format!("{lack:?}"),
            })
        },
    );
}

#[test]
fn what_is_no_time_is_left_as_the_title() {
    check(
        "en: tomorrow, call Sam at six thirty p. m. every week | call Sam on the first => call Sam
        en: tonight at 8 iron a shirt for Monday | iron a shirt for Monday at 6 pm tomorrow => iron a shirt for Monday
        en: Call Sam tomorrow. Bring cake | Call Sam at 6 p.m.. Bring cake => Call Sam. Bring cake
        en: at 6 pm pack for tomorrow => pack for tomorrow
        en: book a table for 4 on Friday => book a table for 4
        en: movie night on the first floor tomorrow => movie night on the first floor
        en: my first appointment | my first appointment today => my first appointment
        en: on Friday buy 2 to 3 eggs => buy 2 to 3 eggs
        en: tea at 10 Downing Street at 4 pm => tea at 10 Downing Street
        en: prepare tomorrow's meeting tonight => prepare tomorrow's meeting
        de: morgen um halb 8 Zahnarzt | Zahnarzt jeden Freitag von 9 bis 10 Uhr => Zahnarzt
        fr: demain à 8 heures dentiste | dentiste tous les vendredis de 9h à 10h => dentiste
        es: mañana a las 8 dentista | dentista los viernes de 9 a 10 => dentista
        nl: morgen om half 8 tandarts | tandarts elke vrijdag van 9 tot 10 uur => tandarts
        pt: amanhã às 8 dentista | dentista às sextas das 9 às 10 => dentista",
        |said| Some(scan(said)?.rest(said.text)),
    );
}

#[test]
fn an_answer_is_a_time_and_nothing_else() {
    let asked = scan(&Utterance::new("tomorrow", Language::ENGLISH)).unwrap().when;
    check(
        "en: seven | make it 7, please | um, about seven o'clock => 03-05 07:00
        en: ten to eight => 03-05 07:50
        en: seven p. m. | 19:00 | tomorrow at 7 in the evening => 03-05 19:00
        en: seven dwarfs | never mind | Friday at 7 => none",
        |said| {
            Some(short(&asked.clone().and(answer(said)?)?.moment(&now(), Guess::Daytime).ok()?.at))
        },
    );
    check(
        "en: 10:30 | 2030-03-04T10:30 | half past ten am => 03-04 10:30
        de: 9:00 | morgen um 9 Uhr morgens | tomorrow at 9 am => 03-05 09:00
        en: 25:00 | 2030-02-30T10:00 | 2030-03-08 => none",
        |said| {
            Some(short(&written(said.text, said.language)?.moment(&now(), Guess::Never).ok()?.at))
        },
    );
}

#[test]
fn a_rule_that_cannot_be_kept_is_refused() {
    check(
        "en: daily | RRULE:FREQ=DAILY; | freq=daily;interval=1 => FREQ=DAILY
        en: weekends | FREQ=DAILY;BYDAY=SU,SA => FREQ=WEEKLY;BYDAY=SA,SU
        en: FREQ=YEARLY;BYMONTHDAY=29;BYMONTH=2;UNTIL=20400101T000000Z => FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29;UNTIL=20400101
        en: FREQ=SECONDLY | FREQ=DAILY;INTERVAL=0 | FREQ=DAILY;COUNT=3 | FREQ=MONTHLY;BYDAY=5MO | often => none
        en: FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30 | FREQ=YEARLY;BYMONTH=13 | FREQ=HOURLY;BYDAY=MO | FREQ=MONTHLY;BYDAY=é => none",
        |said| Some(said.text.parse::<Repeat>().ok()?.to_string()),
    );
}
