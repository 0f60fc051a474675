//! Seeded cases, most of them within days of a change of the clocks.

use jiff::{
    SignedDuration, Timestamp, ToSpan, ZonedDateTime,
    civil::{DateTime, Time, time},
    tz::TimeZone,
};

use super::*;

const CASES: usize = 256;
/// Lord Howe moves by half an hour, Santiago and Havana at midnight, and Apia left out a whole day.
const ZONES: [&str; 9] = [
    "Europe/Berlin",
    "Europe/Dublin",
    "America/New_York",
    "America/Santiago",
    "America/Havana",
    "Australia/Lord_Howe",
    "Pacific/Apia",
    "Pacific/Chatham",
    "Asia/Kathmandu",
];
const CODES: [&str; 6] = ["en", "de", "fr", "es", "nl", "pt"];
const DAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

struct Dice(fastrand::Rng);

impl Dice {
    fn cases(count: usize) -> impl Iterator<Item = Self> {
        (0..count as u64).map(|seed| Self(fastrand::Rng::with_seed(seed)))
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.0.usize(..all.len())]
    }

    fn now(&mut self) -> ZonedDateTime {
        let name = self.pick(&ZONES);
        let zone = TimeZone::get(name).unwrap();
        let any = Timestamp::from_second(self.0.i64(1_300_000_000..2_000_000_000)).unwrap();
        let any = if name == "Pacific/Apia" { "2011-12-01T00:00Z".parse().unwrap() } else { any };
        let change = zone.following(any).next().map_or(any, |it| it.timestamp());
        let reach = self.pick(&[7200, 100_000, 400_000, 15_000_000]);
        (change + SignedDuration::from_secs(self.0.i64(-reach..reach / 2))).to_zoned_datetime(zone)
    }

    /// Half are in the hours in which clocks change.
    fn time(&mut self) -> Time {
        let hour = if self.0.bool() { self.pick(&[23, 0, 1, 2, 3]) } else { self.0.i8(0..24) };
        time(hour, self.pick(&[0, 5, 15, 30, 45, 59]), 0, 0)
    }

    fn repeat(&mut self) -> Repeat {
        let days = self.0.u8(1..127);
        let days = Vec::from_iter((0..7).filter(|it| days >> it & 1 == 1).map(|it| DAYS[it]));
        let on = match self.0.bool() {
            true => format!("BYMONTHDAY={}", self.pick(&[1, 2, 15, 23, 28, 29, -1])),
            false => format!("BYDAY={}{}", self.pick(&[1, 2, 3, 4, -1]), self.pick(&DAYS)),
        };
        let rule = match self.0.u8(..6) {
            0 => "DAILY".into(),
            1 | 2 => format!("WEEKLY;BYDAY={}", days.join(",")),
            3 => format!("MONTHLY;{on}"),
            4 => format!("MONTHLY;BYMONTHDAY={}", self.pick(&[30, 31])),
            _ => format!("YEARLY;BYMONTH={};{on}", self.pick(&[2, 2, 3, 10, 12])),
        };
        format!("FREQ={rule};INTERVAL={}", self.pick(&[1, 1, 2, 3])).parse().unwrap()
    }
}

fn read(text: &str, language: Language) -> When {
    let scan = scan(&Utterance::new(text, language)).unwrap_or_else(|| panic!("{text}"));
    assert_eq!(scan.rest(text), "", "{text}");
    scan.when
}

fn zoned(local: DateTime, now: &ZonedDateTime) -> ZonedDateTime {
    local.to_zoned_datetime(now.time_zone().clone()).unwrap()
}

#[test]
fn a_day_and_time_that_was_said_is_read_back() {
    for mut dice in Dice::cases(CASES) {
        let (now, language) = (dice.now(), Language::of(dice.pick(&CODES)));
        let ahead: i64 = dice.pick(&[1, 1, 2, 3, 6, 7, 8, 30, 200, 360]);
        let then = (now.date() + ahead.days()).to_datetime(dice.time());
        let text = say::day_and_time(language, now.date(), then);
        let when = read(&text, language);
        // Other languages say "7:30" for the morning, which is also heard for the evening.
        let when = match when.clock.unwrap().is_clear() || !when.parts.is_empty() {
            true => when,
            false => When { parts: vec![Part::Morning], ..when },
        };
        let moment = when.moment(&now, Guess::Never);
        assert_eq!(
            moment.map(|it| (it.local, it.at)),
            Ok((then, zoned(then, &now))),
            "{text}, {now}"
        );
    }
}

#[test]
fn a_time_lands_on_the_day_that_was_meant() {
    for mut dice in Dice::cases(CASES) {
        let (now, time, english) = (dice.now(), dice.time(), Language::ENGLISH);
        let (clock, weekday) = (say::clock(english, time), (now.date() + dice.0.i64(0..7).days()));
        let (name, weekday) = (weekday.strftime("%A").to_string(), weekday.weekday());
        let moment = |day: &str| {
            read(&format!("{day} at {clock}"), english).moment(&now, Guess::Never).unwrap()
        };
        let (bare, named, next) = (moment(""), moment(&name), moment(&format!("next {name}")));
        for (it, most_days) in [(&bare, 1), (&named, 7), (&next, 7)] {
            assert!(it.at > now && it.local.time() == time, "{it:?}, {now}");
            assert!((it.local.date() - now.date()).get_days() <= most_days, "{it:?}, {now}");
        }
        assert!(named.local.weekday() == weekday && next.local.weekday() == weekday);
        assert!(next.local.date() > now.date() && named.at <= next.at, "{next:?}, {now}");
        let today = zoned(now.date().to_datetime(time), &now);
        assert!(today <= now || bare.at <= today, "{bare:?}, {now}");
    }
}

/// Whether the rule names the date, worked out by itself and the slow way.
fn falls_on(rule: &str, first: Date, date: Date) -> bool {
    let part = |name: &str| rule.split(';').find_map(|it| it.strip_prefix(name));
    let number = |name| part(name).map(|it| it.parse::<i32>().unwrap());
    let monday = |it: Date| it - i64::from(it.weekday().to_monday_zero_offset()).days();
    let years = i32::from(date.year() - first.year());
    let units = match part("FREQ=").unwrap() {
        "DAILY" => (date - first).get_days(),
        "WEEKLY" => (monday(date) - monday(first)).get_days() / 7,
        "MONTHLY" => years * 12 + i32::from(date.month() - first.month()),
        _ => years,
    };
    let (day, last) = (i32::from(date.day()), i32::from(date.days_in_month()));
    let code = DAYS[date.weekday().to_monday_zero_offset() as usize];
    let mut codes = vec![code.into(), format!("{}{code}", (day + 6) / 7)];
    codes.extend((day + 7 > last).then(|| format!("-1{code}")));
    units % number("INTERVAL=").unwrap_or(1) == 0
        && number("BYMONTH=").is_none_or(|month| month == i32::from(date.month()))
        && number("BYMONTHDAY=").is_none_or(|it| day == if it < 0 { last } else { it.min(last) })
        && part("BYDAY=").is_none_or(|all| all.split(',').any(|it| codes.contains(&it.into())))
}

#[test]
fn a_repeat_never_skips_or_doubles() {
    for mut dice in Dice::cases(CASES) {
        let (now, repeat, time) = (dice.now(), dice.repeat(), dice.time());
        let (rule, first) = (repeat.to_string(), now.date() - dice.0.i64(-3..400).days());
        let dates = first.series(1.day()).filter(|date| falls_on(&rule, first, *date));
        let all = dates.map(|date| zoned(date.to_datetime(time), &now)).filter(|it| *it > now);
        let mut wanted = Vec::from_iter(all.take(if rule.contains("YEARLY") { 2 } else { 9 }));
        // Apia's lost day falls on the next.
        wanted.dedup();
        let mut after = now.clone();
        for due in wanted {
            let just_before = due.checked_sub(SignedDuration::from_secs(1)).unwrap();
            for after in [&after, &just_before] {
                let next = repeat.next(first.to_datetime(time), after);
                assert_eq!(next.as_ref(), Some(&due), "{rule} from {first} {time}, after {after}");
            }
            after = due;
        }
    }
}

#[test]
fn minutes_and_hours_keep_their_distance_when_the_clocks_change() {
    for mut dice in Dice::cases(CASES) {
        let (now, minutes) = (dice.now(), dice.pick(&[20, 60, 90, 480]));
        let when = read(&format!("every {minutes} minutes"), Language::ENGLISH);
        let Moment { mut at, local, repeat } = when.moment(&now, Guess::Never).unwrap();
        assert_eq!(at.duration_since(&now).as_mins(), minutes);
        for round in 0..40 {
            let next = repeat.unwrap().next(local, &at).unwrap();
            // A first time in a doubled hour is kept as the earlier of the two.
            let waited = next.duration_since(&at).as_mins();
            assert!(waited == minutes || round == 0 && waited < minutes, "{at}, {next}");
            at = next;
        }
    }
}

#[test]
fn a_repeat_is_read_back_from_its_words_and_from_its_rule() {
    for mut dice in Dice::cases(CASES) {
        let (now, repeat, language) = (dice.now(), dice.repeat(), Language::of(dice.pick(&CODES)));
        assert_eq!(repeat.to_string().parse(), Ok(repeat));
        let text = say::repeat(language, repeat);
        let when = When { clock: Some(dice.time().into()), ..read(&text, language) };
        let moment = when.moment(&now, Guess::Never).unwrap_or_else(|it| panic!("{text}: {it:?}"));
        assert_eq!(moment.repeat, Some(repeat), "{text}, {now}");
        assert!(falls_on(&repeat.to_string(), moment.local.date(), moment.local.date()), "{text}");
        assert_eq!(repeat.next(moment.local, &now), Some(moment.at), "{text}, {now}");
    }
}

#[test]
fn spans_meet_with_no_gap_and_are_read_back() {
    for mut dice in Dice::cases(CASES) {
        let (now, language) = (dice.now(), Language::of(dice.pick(&CODES)));
        let span = |text: &str, language| read(text, language).span(&now).unwrap();
        let (this, next) = dice.pick(&[
            ("yesterday", "today"),
            ("today", "tomorrow"),
            ("this week", "next week"),
            ("this month", "next month"),
            ("tomorrow morning", "tomorrow afternoon"),
        ]);
        let [one, other] = [this, next].map(|text| span(text, Language::ENGLISH));
        assert_eq!(one.end, other.start, "{this}, {now}");
        assert!(!this.starts_with("th") && this != "today" || one.contains(now.timestamp()));
        let is_lost =
            |it: &Span| now.time_zone().iana_name() == Some("Pacific/Apia") && it.start.day() == 31;
        if !is_lost(&other) {
            let text = say::span(language, now.date(), &other);
            assert_eq!(span(&text, language), other, "{text}, {now}");
        }
    }
}

#[test]
fn a_time_in_the_doubled_hour_is_still_to_come_while_it_is_shown_again() {
    let now: ZonedDateTime = "2030-10-27T02:10+01:00[Europe/Berlin]".parse().unwrap();
    let at =
        |text| read(text, Language::ENGLISH).moment(&now, Guess::Never).unwrap().at.to_string();
    assert_eq!(at("at 2:30 am"), "2030-10-27T02:30:00+01:00[Europe/Berlin]");
    assert_eq!(at("tonight at 3"), "2030-10-27T03:00:00+01:00[Europe/Berlin]");
    assert_eq!(at("every day at 2:30 am"), "2030-10-28T02:30:00+01:00[Europe/Berlin]");
}
